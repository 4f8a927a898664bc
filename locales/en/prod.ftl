### Prod Down at the table. $name, $target and $who are players; the cards are in prod-cards.ftl.

prod-title = Prod Down
prod-pitch = Throw Bugs at each other’s production. Three Bugs and you’re out.
prod-length = to { $length } ⭐
prod-score = ⭐{ $score }
prod-winner = { $names } is the Legend of Production!

## The board

prod-heading = Round { $round } · first to { $goal } ⭐
prod-legend = <i>🃏 cards · 🐞 Bugs · ⭐ Reputation</i>
prod-player-out = 💀 out · { $stars } { $name }
prod-player-gone = 🚪 left · { $stars } { $name }
prod-player-frozen = ↳ 🧊 can’t be attacked
prod-player-in-meeting = ↳ 💤 loses the next turn
prod-piles = Deck: { $deck } · discard pile: { $discard }
prod-stack = ⚔️ Attack: { $name } → { $target }
prod-now-turn = ▶️ Turn: <b>{ $name }</b>
prod-now-extra = ▶️ One more action: <b>{ $name }</b>
prod-now-throw_in = ▶️ The others may throw in a Bug
prod-now-defence = ▶️ Defending: <b>{ $name }</b>
prod-now-choice = ▶️ { $target } shows their hand, and <b>{ $name }</b> picks a card to discard
prod-round-won = <b>Round { $round } goes to { $name }</b>: +1 ⭐
prod-round-drawn = <b>Round { $round } is a draw</b>: everyone’s prod is down
prod-round-last-out =
    { $count ->
        [1] 💀 Last to go down: { $names }
       *[other] 💀 Down together: { $names }
    }

## The hand

prod-face-bug = 🔴 { $category } Bug
prod-face-tool = 🔵 { $category } Tool
prod-hand = <b>Your cards</b>
prod-hand-empty = You have no cards.
prod-reviewed = <b>{ $target } holds</b> (only you see this)
prod-ask-turn = 👉 <b>Your turn.</b> Pick one action.
prod-ask-turn-only = 👉 <b>Your turn.</b> You have nothing to play, so skip.
prod-ask-throw_in = 👉 <b>Throw in a Bug?</b> Target: { $target }
prod-ask-throw_in-only = 👉 You have no Bug to throw at { $target }. Pass to keep the game moving.
prod-ask-defence = 👉 <b>You’re under attack!</b> Defend, or accept the Bug.
prod-ask-defence-only = 👉 <b>You’re under attack</b>, with nothing to defend with.
prod-ask-choice = 👉 <b>Which card do you discard?</b>
prod-ask-passed = You pass. Waiting for the others.
prod-ask-out = 💀 You’re out of this round. Watch from here until the next deal.
prod-ask-gone = 🚪 You have left this game.
prod-ask-come-back = 👉 <b>The table is waiting for you.</b> Tap Back to answer.
prod-step-attack-target = 👉 <b>Who gets the { $category } Bug?</b>
prod-step-attack-bugs = 👉 <b>How many { $category } Bugs?</b> Target: { $target }
prod-step-aimed = Target: { $target }
prod-step-target = 👉 <b>Who do you play it on?</b>
prod-step-audit = 👉 <b>Which category?</b>
prod-step-salvage = 👉 <b>What do you take?</b>
prod-step-confirm = 👉 <b>Play this card?</b>
prod-warn-card = ⚠️ <b>This card gives you a third Bug and puts you out!</b>
prod-warn-pick = ⚠️ <b>A choice marked 💀 gives you a third Bug and puts you out!</b>
prod-warn-stack = ⚠️ A third Bug puts you out.
prod-warn-redeal = ⚠️ Everyone else has skipped with a full hand. If you do too, all discard their hands and draw { $count }.

## Buttons

prod-button-back = ‹ Back
prod-button-play = Play it
prod-button-skip = ⏭ Skip the turn
prod-button-skip-redeal = 🔄 Skip: new hands for all
prod-button-bugs =
    { $count ->
        [one] ⚔️ { $count } Bug
       *[other] ⚔️ { $count } Bugs
    }
prod-button-throw = 🔥 Throw in { $category }
prod-button-pass = Pass
prod-button-tool = 🛡 Clear { $category }
prod-button-senior = Senior Dev → { $target }
prod-button-accept = 🐞 Accept the { $category } Bug
prod-button-accept-last = Accept and go out

## Looking things up

prod-look-pile = 🗑 Discards
prod-look-cards = 📖 Cards
prod-look-bugs = 🐞 Table
prod-pile-tools = <b>Tools in the discard pile</b>
prod-pile-title = <b>All discards ({ $count })</b>, newest first
prod-pile-empty = The discard pile is empty.
prod-bugs-title = <b>Table Bugs</b>, oldest first

## Events

prod-event-deal = 🎲 Round { $round }: { $name } starts
prod-event-skip = ⏭ { $name } skips
prod-event-standstill = 🔄 Everyone skips: new hands for all
prod-event-turn_lost = 💤 { $name } sits this turn out
prod-event-attack =
    { $count ->
        [1] ⚔️ { $name } attacks { $target }: { $category }
       *[other] ⚔️ { $name } attacks { $target }: { $category } ×{ $count }
    }
prod-event-throw_in = 🔥 { $name } throws in { $category }
prod-event-tool =
    { $count ->
        [1] 🛡 { $name } clears { $category }: “{ $card }”
       *[other] 🛡 { $name } clears { $category } ×{ $count }: “{ $card }”
    }
prod-event-senior_dev = 🧙 { $name } calls Senior Dev → { $target }
prod-event-accept = 🐞 { $name } accepts a Bug ({ $count }/{ $fatal })
prod-event-out = 💀 { $name } is out: prod is down!
prod-event-leave = 🚪 { $name } leaves the game
prod-event-round_over = ⭐ { $name } wins round { $round }
prod-event-round_drawn = 🤝 Round { $round } is a draw
prod-event-salvage = ↳ { $name } takes: { $cards }
prod-event-steal = 🤫 { $name } takes from { $target }: { $cards }
prod-event-drop = ↳ { $target } loses: { $cards }
prod-event-play = { $mark } { $name } plays “{ $card }”: { $outcome }
prod-event-play-own = { $mark } “{ $card }”: { $outcome }

## What a played card does. $who is a player's name or one of the first three.

prod-who-everyone = everyone
prod-who-others = everyone else
prod-who-leaders = each leader
prod-effect-discard_bugs =
    { $count ->
        [one] { $who } discards a table Bug
       *[other] { $who } discards up to { $count } table Bugs
    }
prod-effect-clear_bugs = { $who } discards all their table Bugs
prod-effect-get_bugs =
    { $count ->
        [one] { $who } gets a Bug
       *[other] { $who } gets { $count } Bugs
    }
prod-effect-audit = { $who } discards one { $category } Tool or gets a Bug
prod-effect-draw =
    { $count ->
        [one] { $who } draws a card
       *[other] { $who } draws { $count } cards
    }
prod-effect-discard_cards =
    { $count ->
        [one] { $who } discards a random card
       *[other] { $who } discards { $count } random cards
    }
prod-effect-redraw = { $who } discards their hand and draws { $count }
prod-effect-lose_turn = { $who } loses their next turn
prod-effect-freeze = { $who } is safe from attacks until their next turn
prod-effect-salvage = { $who } searches the discard pile
prod-effect-move_bugs =
    { $count ->
        [one] a table Bug moves to { $who }
       *[other] up to { $count } table Bugs move to { $who }
    }
prod-effect-swap_bugs = { $name } and { $who } swap table Bugs
prod-effect-steal =
    { $count ->
        [one] { $who } hands over a random card
       *[other] { $who } hands over { $count } random cards
    }
prod-effect-review = { $who } shows their hand
prod-effect-pass_hands = every hand goes to the next player
prod-effect-pass_bugs = table Bugs go to the next player

## Lessons and hints

prod-lesson-turn = Attack with Bugs, play a 🟢 Feature or 🟡 Chaos, or skip. The last player without three Bugs wins the round.
prod-lesson-throw_in = While an attack holds only one Bug, the first bystander to tap adds a second, of any category.
prod-lesson-defence = A Tool clears the Bugs of its category. A Bug you accept stays on your table, and brings you a card if you hold fewer than 6.
prod-lesson-choice = Discard what would get in your way: Senior Dev, or the Tool that clears your Bugs.
prod-hint-attack = Attack { $target }: { $what } ×{ $count }
prod-hint-play = Play “{ $what }”
prod-hint-skip = Skip the turn
prod-hint-throw = Throw in your { $what } Bug
prod-hint-pass = Pass
prod-hint-tool = Play your { $what } Tool
prod-hint-senior = Call Senior Dev
prod-hint-accept = Accept the Bug
prod-hint-drop = Discard: { $what }

## Stats and awards

prod-figure-throw_in = Bugs thrown in: { $count }
prod-figure-senior_dev = Senior Dev saves: { $count }
prod-figure-fix = Bugs cleared: { $count }
prod-figure-knockout = Prods taken down: { $count }
prod-figure-chaos = Chaos played: { $count }
prod-figure-own_goal = Own prod taken down: { $count }
prod-award-own_goal = 🦶 <b>Footgun</b>: { $name } (own prod taken down: { $count })
prod-award-senior_dev = 🧙 <b>Master of Delegation</b>: { $name } (Senior Dev saves: { $count })
prod-award-knockout = 💥 <b>Root Cause</b>: { $name } (prods taken down: { $count })
prod-award-throw_in = 🔥 <b>Team Player</b>: { $name } (Bugs thrown in: { $count })
prod-award-chaos = 🐒 <b>Chaos Monkey</b>: { $name } (Chaos played: { $count })
prod-award-fix = 🧯 <b>Firefighter</b>: { $name } (Bugs cleared: { $count })
prod-award-accept = 🧲 <b>Bug Magnet</b>: { $name } (Bugs accepted: { $count })
