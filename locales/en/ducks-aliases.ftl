### What else finds an article of Ducks in /rules. Commas or lines part the names.
### Case, punctuation, spaces and the order of words do not count, and any language finds it.

ducks-aliases-game = duck

## Topics. A line holds the forms of one word, and the article uses at least one of them.

ducks-aliases-play =
    turn, turns
    round, rounds
    hand, hands
    deck, centre, center, centre pile
    draw, drawing, draw blind
    discard, discards, discard pile, pile
    neighbour, neighbours, neighbor, neighbors
    last card, go out, going out
    towel, towels, under the towel
    points, point
    score
    quick game
ducks-aliases-plays =
    play, plays
    one card, single
    set, sets, one value, pair
    run, runs
    on top, top card
ducks-aliases-quack =
    quack, quacks, quacking, right quack, wrong quack
    sum, sums
    penalty, penalties
    highest card
ducks-aliases-lifebuoys =
    lifebuoy, lifebuoys, buoy, life ring, 🛟
    green side, red side
ducks-aliases-details =
    time, timer, timeout
    { ducks-switch-all_bank }
    no winner
ducks-aliases-tips = tip, tips
ducks-aliases-anatomy =
    how to read a card
    value, values
    colour, colours, color, colors, suit
    shape, shapes
    red, red circle, circle, 🔴
    yellow, yellow star, star, ⭐
    blue, blue diamond, diamond, 🔷
ducks-aliases-cards = cards, card

## Cards. Any name of a colour, with any name of a value, finds the card.

ducks-aliases-colour =
    .r = red, circle
    .y = yellow, star, 🟡
    .b = blue, diamond, 🔵
ducks-aliases-value-0 = zero, zeros
ducks-aliases-value-1 = one, ones
ducks-aliases-value-2 = two, twos
ducks-aliases-value-3 = three, threes
ducks-aliases-value-4 = four, fours
ducks-aliases-value-5 = five, fives
ducks-aliases-value-6 = six, sixes
ducks-aliases-value-7 = seven, sevens
ducks-aliases-value-8 = eight, eights
ducks-aliases-value-9 = nine, nines
