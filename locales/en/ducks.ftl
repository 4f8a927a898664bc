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
ducks-columns = <i>Discard · player · hand · score</i>
ducks-place = { $top } { $name } · { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
} · { ducks-score }
ducks-place-gone = 🚪 { $name } · out of the game
ducks-no-pile = ▫️–
ducks-turn = 👉 { $name } to move
ducks-your-turn = 👉 <b>Your move</b>

ducks-event-play = { $name } plays { $cards }, draws blind
ducks-event-swap = { $name } plays { $cards }, takes { $taken }
ducks-event-draw = You draw { $cards }
ducks-event-leave = 🚪 { $name } leaves the game
ducks-event-reshuffle = The discards become a new deck
ducks-event-right-quack = { $name } quacks and is right
ducks-event-wrong-quack = { $name } quacks and is wrong
ducks-event-last-card = { $name } goes out with { $cards }
ducks-event-turn-limit = The round runs out of turns

## The end of a round

ducks-end-right-quack =
    🦆 <b>Round { $round }: { $name } quacks!</b>
    The lowest sum wins 🛟 +{ $points }
ducks-end-wrong-quack =
    💦 <b>Round { $round }: { $name } quacks in vain</b>
    Another hand is as low or lower: 🛟 { $points }
ducks-end-high-quack =
    💦 <b>Round { $round }: { $name } quacks in vain</b>
    The sum is over { $limit }: 🛟 { $points }
ducks-end-last-card =
    🏁 <b>Round { $round }: { $name } goes out!</b>
    An empty hand wins 🛟 +{ $points }
ducks-end-turn-limit =
    💤 <b>Round { $round }: no winner</b>
    { $turns ->
        [one] Everyone has had { $turns } turn.
       *[other] Everyone has had { $turns } turns.
    }
ducks-open-hand = { $name }: { $cards }{"\u00A0=\u00A0"}<b>{ $sum }</b>
ducks-banked = Scored under the towel · { $cards }
ducks-scores = <b>Score</b> · { $scores }

## The hand

ducks-hand = <b>Your cards</b> · sum <b>{ $sum }</b>
ducks-ask-play = What do you play?
ducks-only-centre = You then draw from the deck.
ducks-ask-quack = Or quack, if your sum is the lowest.
ducks-chosen = You play { $cards }, leaving a sum of { $rest }.
ducks-on-top = { $card } goes on top, for a neighbour to take.
ducks-ask-draw = Which card do you draw?
ducks-doubt = ⚠️ Your sum is over { $limit }, so this quack is sure to be wrong. The penalty is { $red }.

ducks-quack = 🦆 Quack!
ducks-quack-anyway = Quack anyway
ducks-go-out = 🏁 Go out and win the round
ducks-draw-centre = Draw blind from the deck
ducks-draw-pile = Take { $card } · { $name }
ducks-add = Add { $cards }
ducks-put-on-top = { $card } on top
ducks-back = ‹ Back

ducks-lesson-turn = Get your sum down to { $limit } or less: play one card, cards of one value, or a run of 3 or more in one colour, then draw one.
ducks-lesson-quack = A quack wins the round if your sum is lower than everyone else's. If it is not, you take a penalty.

ducks-hint-quack = Quack: your sum may well be the lowest.
ducks-hint-last-card = Play all you hold and win the round.
ducks-hint-play = Play { $cards } and draw from the deck.
ducks-hint-swap = Play { $cards } and take { $taken } from your neighbour.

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
