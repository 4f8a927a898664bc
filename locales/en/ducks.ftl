### Ducks at the table. $name moves and reads `.you`; $target, whose pile it is, reads `.at-you`.

## The game

ducks-title = Ducks
ducks-pitch = Shed your cards and quack when your hand is the lowest.
ducks-length = { $length ->
    [one] { $length } round
   *[other] { $length } rounds
}
ducks-switch-all_bank = Points for the rest
    .about = When a round ends, the others also score their highest card, except whoever has the highest sum.
ducks-score = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
ducks-winner = { $count ->
    [1] { $names } wins!
   *[other] { $names } share the win!
}

## The table

ducks-heading = Round { $round }/{ $rounds } · 🛟 +{ $green } or { $red }
ducks-legend = <i>Pile · 🃏 cards · 🛟 points</i>
ducks-place = { $top } 🃏{ $cards } 🛟{ $score } { $name }
ducks-place-gone = 🚪 out of the game: { $name }
ducks-no-pile = ▫️–
ducks-turn = <b>{ $name }</b> to move

## Moves

ducks-event-play = { $name } plays { $cards }, draws blind
    .you = You play { $cards } and draw { $taken } from the deck
ducks-event-swap = { $name } plays { $cards }, takes { $taken } from { $target }
    .you = You play { $cards } and take { $taken } from { $target }
    .at-you = { $name } plays { $cards } and <b>takes { $taken } from your pile</b>
ducks-event-reshuffle = 🔄 The discards become a new deck
ducks-event-right-quack = 🦆 { $name } quacks: { $sum } is the lowest sum
    .you = 🦆 You quack: { $sum } is the lowest sum
ducks-event-wrong-quack = 💦 { $name } quacks in vain: another hand has { $sum } or less
    .you = 💦 You quack in vain: another hand has { $sum } or less
ducks-event-high-quack = 💦 { $name } quacks in vain: { $sum } is over { $limit }
    .you = 💦 You quack in vain: { $sum } is over { $limit }
ducks-event-last-card = 🏁 { $name } goes out with { $cards }
    .you = 🏁 You go out with { $cards }
ducks-event-turn-limit =
    { $turns ->
        [one] 💤 Everyone has had { $turns } turn
       *[other] 💤 Everyone has had { $turns } turns
    }
ducks-event-lifebuoy = ↳ { $name } takes the lifebuoy: +{ $points }
    .you = ↳ <b>You take the lifebuoy: +{ $points }</b>
ducks-event-penalty = ↳ { $name } takes a penalty: { $points }
    .you = ↳ <b>You take a penalty: { $points }</b>
ducks-event-banked = ↳ { $name } scores { $cards }: +{ $points }
    .you = ↳ <b>You score your highest, { $cards }: +{ $points }</b>

## The end of a round

ducks-round-won = 🛟 <b>{ $name } wins round { $round }</b>
    .you = 🛟 <b>You win round { $round }</b>
ducks-round-unwon = 🛟 <b>Round { $round } has no winner</b>
ducks-open-hand = { $name }: { $cards }{"\u00A0=\u00A0"}<b>{ $sum }</b>

## The hand

ducks-hand =
    Your cards add up to <b>{ $sum }</b>:
    { $cards }
ducks-ask-play = <b>Your move.</b> What do you play?
ducks-only-centre = You then draw from the deck.
ducks-ask-quack = Or quack, if your sum is the lowest.
ducks-chosen = You play { $cards }, leaving a sum of { $rest }.
ducks-on-top = { $card } goes on top, for a neighbour to take.
ducks-ask-draw = <b>Which card do you draw?</b>
ducks-doubt = ⚠️ Your sum is over { $limit }, so this quack is sure to be wrong. The penalty is { $red }.

ducks-quack = 🦆 Quack!
ducks-quack-anyway = Quack anyway
ducks-go-out = 🏁 Go out and win the round
ducks-draw-centre = Draw blind from the deck
ducks-draw-pile = Take { $card } · { $name }
ducks-add = Add { $cards }
ducks-put-on-top = { $card } on top

ducks-lesson-turn = Play a card, equal values, or a run of 3+ in one colour; then draw one. Quack with the lowest sum, { $limit } at most, to score the round’s 🛟 and your highest card. Playing your last card scores the 🛟 too.
ducks-lesson-quack = With the lowest sum of all, a quack scores the 🛟 and your highest card. With any other, it costs a penalty.

## Stats and awards

ducks-figure-right-quack = Right quacks: { $count }
ducks-figure-wrong-quack = Wrong quacks: { $count }
ducks-figure-last-card = Rounds won by going out: { $count }
ducks-figure-run = Runs played: { $count }

ducks-award-bold-quack = 😎 Nerves of steel: { $name }, { $count ->
    [one] { $count } right quack
   *[other] { $count } right quacks
} at exactly 10
ducks-award-wrong-quack = 💦 False alarm: { $name }, { $count ->
    [one] { $count } wrong quack
   *[other] { $count } wrong quacks
}
ducks-award-right-quack = 🦆 Voice of the pond: { $name }, { $count ->
    [one] { $count } right quack
   *[other] { $count } right quacks
}
ducks-award-last-card = 🏁 Water off a duck's back: { $name }, { $count ->
    [one] { $count } round
   *[other] { $count } rounds
} won by going out
ducks-award-big-play = 🌊 Big splash: { $name }, { $count ->
    [one] { $count } play
   *[other] { $count } plays
} of 4 cards or more
ducks-award-run = 🐥 Ducks in a row: { $name }, { $count ->
    [one] { $count } run
   *[other] { $count } runs
}
ducks-award-pinch = 🍞 Quick beak: { $name }, { $count ->
    [one] { $count } card
   *[other] { $count } cards
} from the neighbours

## The Mini App

ducks-app-heading = <b>Round { $round }</b> of { $rounds }
ducks-app-sum = Sum: { $sum }
ducks-app-lifebuoy = Lifebuoy
ducks-app-pile = On top of the pile
    .empty = The pile is empty
    .whole = The pile, from the top
ducks-app-taken = Taken from neighbours, and still in hand
ducks-app-towel = Scored, under the towel
ducks-app-short-run = A run takes three cards in a row. <b>Add another.</b>

## The guided round

ducks-guide-set = You want the lowest sum, and equal values go together: play { $cards }. Then draw: take a neighbour’s { $taken }, which gives you a run.
ducks-guide-run = Three or more in a row of one colour are a run: play { $cards }. The neighbours’ cards are high, so draw from the deck.
ducks-guide-single = A single card is a play too. Shed your highest, { $cards }, and draw from the deck again.
ducks-guide-quack = Your sum is just { $sum }, so quack! It wins with { $limit } or less if every other hand is higher, and otherwise costs a penalty.
ducks-ask-only-quack = <b>Your move.</b>
