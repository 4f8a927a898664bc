### Ducks in /rules. A .title is a button.

ducks-rules =
    Get rid of your cards, or cry <b>“Quack!”</b> once you believe that your hand is the lowest.

    For 2 to 5 players.

    <i>An unofficial version of Duck by Johannes Krenner (HUCH!, 2020).</i>
ducks-rules-play =
    🎯 <b>How to play</b>

    Everyone gets a hand of 7 cards. On your turn, either <b>play</b> or <b>quack</b>.

    You play face up on your own discard pile, then draw one card: from the deck in the centre, or the top of a neighbour’s pile. Never from your own.

    A round ends with a quack, or when someone plays their last card, which wins the 🛟 lifebuoy.

    Points go under your towel, and make your score. Most points after 5 rounds wins; a quick game has 2.
    .title = 🎯 How to play
ducks-rules-plays =
    🦆 <b>Three kinds of play</b>

    <b>One card</b>, any: 🔴7
    <b>A set</b> of one value: 🔴4 ⭐4 🔷4
    <b>A run</b> of three or more in one colour: 🔷2 🔷3 🔷4

    You choose which card ends on top for your neighbours: any of a set, or either end of a run.
    .title = 🦆 What to play
ducks-rules-quack =
    📣 <b>“Quack!”</b>

    Instead of playing, claim that the sum of your hand is <b>10 or less</b> and <b>lower than every other</b>. All hands are shown.

    ✅ <b>Right:</b> you score the lifebuoy’s green side, plus your highest card.

    ❌ <b>Wrong</b>, even by a tie: you take its red side as a penalty.
    .title = 📣 Quack!
ducks-rules-lifebuoys =
    🛟 <b>Lifebuoys</b>

    Each round is played for one. The green side goes to its winner, the red side to a wrong quack.

    { $list }
    .title = 🛟 Lifebuoys
ducks-rules-lifebuoy = Round { $round }: +{ $green } or { $red }
ducks-rules-details =
    🔍 <b>Fine print</b>

    • Taking a pile’s top card uncovers the one below.
    • Cards under towels stay out of later rounds.
    • The table option “{ ducks-switch-all_bank }” lets the others also bank their highest card when a round ends, except for the highest sum and a wrong quacker.
    • Equal totals share the win.
    • A round that reaches 30 turns each has no winner.
    • When time runs out, you play your highest card and draw from the centre.
    .title = 🔍 Fine print
ducks-rules-tips =
    💡 <b>Tips</b>

    • You draw after every play, so only sets and runs shrink your hand.
    • A high card that completes a set can beat a low one.
    • Remember what your neighbours take, and do not leave them more of it.
    • Before you quack, count the others’ cards: a short hand is often a low one.
    • Quack early. Every turn lowers their sums too.
    .title = 💡 Tips
ducks-rules-anatomy =
    🖼 <b>How to read a card</b>

    <b>1. Value.</b> It adds to your hand’s sum, and equal values make a set.
    <b>2. Colour</b>, each with its shape: 🔴 red circle, ⭐ yellow star, 🔷 blue diamond. It matters only in a run.
    .title = 🖼 Card anatomy
ducks-rules-cards =
    { $count ->
        [one] 🃏 <b>The deck: { $count } card</b>
       *[other] 🃏 <b>The deck: { $count } cards</b>
    }
    .title = 🃏 All cards
ducks-rules-worth = It adds { $value } to your hand’s sum, or to your score once it is under your towel.

## Plain text, also drawn on pictures

ducks-rules-duck =
    .r = Red { $value }
    .y = Yellow { $value }
    .b = Blue { $value }
ducks-rules-part =
    .value = Value
    .colour = Colour and its shape
ducks-rules-kind =
    .single = One card
    .set = One value
    .run = Three or more in a row, one colour
ducks-rules-side =
    .green = For winning the round
    .red = For a wrong quack
