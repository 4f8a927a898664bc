### Prod Down at the table. The cards are in prod-cards.ftl.
### $name does something, to $target. That player reads `.you`, and the target `.at-you`.
### `.several` is for the players in $names.

prod-title = Prod Down
prod-pitch = Throw Bugs at each other’s production. Three Bugs and you’re out.
prod-length = to { $length } ⭐
prod-switch-crunch = Crunch
    .about = <b>Crunch</b>, Stolyk’s own variant: short rounds, and nobody sits idle.
    .words = crunch
prod-score = ⭐{ $score }
prod-winner =
    { $count ->
        [1] { $names } is the Legend of Production!
       *[other] { $names } are the Legends of Production!
    }
prod-tie-break = <i>Level on ⭐: whoever outlasts more rivals is higher.</i>

## The board

prod-heading = Round { $round } · to { $goal } ⭐ · deck: { $deck }
prod-legend = <i>🃏 cards · 🐞 Bugs · ⭐ Reputation</i>
prod-legend-probation = <i>🔰 probation: no third Bug yet</i>
prod-laps-left =
    { $count ->
        [1] ⏰ Deadline at the end of this lap
       *[other] ⏰ Deadline in { $count } laps
    }
prod-overdue = ⏰ Overdue: a Bug for all each lap
prod-player-out = 💀 out { $stars } { $name }
prod-player-legacy = 💀 legacy 🐞{ $count } { $stars } { $name }
prod-player-gone = 🚪 left { $stars } { $name }
prod-player-frozen = 🧊 immune
prod-player-in-meeting = 💤 no turn
prod-now-turn = <b>{ $name }</b> to move
prod-now-extra = <b>{ $name }</b> acts again
prod-now-throw_in =
    ⚔️ { $name } faces { $stack }
    The others may throw in a Bug
    .you =
        ⚔️ You face { $stack }
        The others may throw in a Bug
prod-now-defence = <b>{ $name }</b> defends: { $stack }
prod-now-choice = <b>{ $name }</b> picks a card for { $target } to lose
    .at-you = <b>{ $name }</b> picks a card for you to lose
prod-now-pick = <b>{ $name }</b> picks a card
prod-round-won = ⭐ <b>{ $name } wins round { $round }</b>: +1
    .you = ⭐ <b>You win round { $round }</b>: +1
prod-round-drawn = 🤝 <b>Round { $round } is a draw</b>

## The hand

prod-name-bug = { $category } Bug
prod-name-tool = { $category } Tool
prod-hand-bug = 🔴 Bugs: { $categories }
prod-hand-legacy = 🔴 Legacy Bugs: { $categories }
prod-hand-tool = 🔵 Tools: { $categories }
prod-needs-own-bugs = 🚫 { $cards }: you have no table Bug
prod-needs-rival-bugs = 🚫 { $cards }: no rival has a table Bug
prod-needs-rival-cards = 🚫 { $cards }: no rival has a card
prod-needs-free-rival = 🚫 { $cards }: every rival already loses a turn
prod-needs-discards = 🚫 { $cards }: no Bug or Tool is discarded
prod-needs-open-rival = 🚫 { $cards }: every rival is immune
prod-needs-any-effect = 🚫 { $cards }: it would do nothing now
prod-senior-late = 🚫 Too late for Senior Dev: you have begun to defend
prod-ask-turn = <b>Your turn.</b>
prod-ask-turn-only = <b>Your turn</b>, with nothing to play.
prod-ask-extra = <b>One more action.</b>
prod-ask-throw_in = <b>Throw in a Bug?</b> → { $target }
prod-ask-legacy = <b>Throw in a legacy Bug?</b> → { $target }
prod-ask-throw_in-only = No Bug to throw in.
prod-ask-defence = <b>Fend off</b> { $stack }
prod-ask-defence-only = <b>No defence</b> against { $stack }
prod-ask-drop-hand = { $target } holds these. <b>Which one do you discard?</b>
    .at-you = <b>Which of your cards do you discard?</b>
prod-ask-take-hand = { $target } holds these. <b>Which one do you take?</b>
prod-ask-take-discard = <b>What does { $target } get from the discards?</b>
    .at-you = <b>What do you take from the discards?</b>
prod-ask-take-deck = These lie on top of the deck. <b>Which one do you keep?</b>
prod-ask-passed = You pass. Waiting for the others.
prod-ask-out = 💀 You’re out until the next round.
prod-ask-out-legacy = 💀 You’re out, but you can throw in your Bugs.
prod-ask-out-last = 💀 You’re out, and this round may decide the game.
prod-ask-out-final = 💀 You’re out of the last round.
prod-step-attack-target = <b>Who gets the { $category } Bug?</b>
prod-step-attack-bugs = <b>How many { $category } Bugs?</b> Target: { $target }
prod-step-aimed = Target: { $target }
prod-step-target = <b>Who do you play it on?</b>
prod-step-category = <b>Which category?</b>
prod-step-discards = <b>What do you take?</b>
prod-step-confirm = <b>Play this card?</b>
prod-warn-card = ⚠️ <b>This card gives you a third Bug and puts you out!</b>
    .maybe = ⚠️ <b>This card may give you a third Bug and put you out!</b>
prod-warn-pick = ⚠️ <b>A choice marked 💀 gives you a third Bug and puts you out!</b>
    .maybe = ⚠️ <b>A choice marked 💀 may give you a third Bug and put you out!</b>
prod-warn-stack = ⚠️ A third Bug puts you out.
prod-warn-probation = 🔰 On probation, so a third Bug is discarded: { $names }
    .you = 🔰 You’re on probation, so a third Bug is discarded.
prod-warn-redeal = ⚠️ Everyone else has skipped with a full hand. If you do too, all discard their hands and draw { $count }.

## Buttons

prod-button-play = Play it
prod-button-more = More cards…
prod-button-skip = ⏭ Skip
prod-button-skip-redeal = 🔄 Skip: new hands for all
prod-button-bugs =
    { $count ->
        [one] ⚔️ { $count } Bug
       *[other] ⚔️ { $count } Bugs
    }
prod-button-pass = Pass
prod-button-tool = 🛡 Clear { $category }
prod-button-senior = Senior Dev → { $target }
prod-button-accept = 🐞 Accept
prod-button-accept-first = 🐞 Accept { $category }
prod-button-accept-last = Accept and go out
prod-button-accept-spared = 🔰 Accept: it’s discarded

## Looking things up

prod-look-pile = Table
prod-look-cards = Cards
prod-pile-tools = <b>Tools in the discard pile</b>
prod-pile-title = <b>All discards ({ $count })</b>, newest first
prod-pile-empty = The discard pile is empty.
prod-bugs-title = <b>Table Bugs</b>, oldest first

## Moves

prod-event-skip = ⏭ { $name } skips
    .you = ⏭ You skip
prod-event-attack = ⚔️ { $name } attacks { $target }: { $categories }
    .you = ⚔️ You attack { $target }: { $categories }
    .at-you = ⚔️ <b>{ $name } attacks you:</b> { $categories }
prod-event-throw_in = 🔥 { $name } throws in { $categories }
    .you = 🔥 You throw in { $categories }
    .at-you = 🔥 <b>{ $name } throws you</b> { $categories }
prod-event-tool =
    { $amount ->
        [1] 🛡 { $name } clears { $categories }: “{ $card }”
       *[other] 🛡 { $name } clears { $categories } ×{ $amount }: “{ $card }”
    }
    .you =
        { $amount ->
            [1] 🛡 You clear { $categories }: “{ $card }”
           *[other] 🛡 You clear { $categories } ×{ $amount }: “{ $card }”
        }
prod-event-senior_dev = 🧙 { $name } calls Senior Dev → { $target }
    .you = 🧙 You call Senior Dev → { $target }
    .at-you = 🧙 <b>{ $name } calls Senior Dev, and the attack passes to you</b>
prod-event-accept = 🐞 { $name } accepts { $categories } ({ $amount }/{ $fatal })
    .you = 🐞 You accept the { $cards } ({ $amount }/{ $fatal })
prod-event-play = { $mark } { $name } plays “{ $card }”
    .you = { $mark } You play “{ $card }”
prod-event-play_naming = { $mark } { $name } plays “{ $card }”: { $category }
    .you = { $mark } You play “{ $card }”: { $category }
prod-event-drop = 🗑 { $name } makes { $target } discard: { $cards }
    .you = 🗑 You make { $target } discard: { $cards }
    .at-you = 🗑 <b>{ $name } makes you discard:</b> { $cards }

## What comes of a move

prod-event-draw =
    .you = 🃏 You draw: { $cards }
prod-event-compensation =
    .you = ↳ As compensation you draw: { $cards }
prod-event-standstill = 🔄 Everyone skips, so all hands change
prod-event-turn_lost = 💤 { $name } sits this turn out
    .you = 💤 <b>You sit this turn out</b>
prod-event-deadline = ⏰ Deadline: everyone gets a Bug
prod-event-deadline_bug =
    .you = ⏰ <b>The deadline gives you: { $cards } ({ $amount }/{ $fatal })</b>
prod-event-reprieve = ⏰ The deadline slips: it would put everyone out
prod-event-no_effect = ↳ Nothing changes
prod-event-spared = 🔰 Probation spares { $name }: { $categories }
    .you = 🔰 <b>Probation spares you:</b> { $cards }
prod-event-get_bugs = ↳ { $name } gets: { $cards } ({ $amount }/{ $fatal })
    .you = ↳ <b>You get: { $cards } ({ $amount }/{ $fatal })</b>
    .several =
        { $count ->
            [one] ↳ { $names } get a Bug each
           *[other] ↳ { $names } get { $count } Bugs each
        }
prod-event-discard_bugs = ↳ { $name } is rid of: { $cards }
    .you = ↳ <b>You are rid of:</b> { $cards }
    .several =
        { $count ->
            [one] ↳ { $names } are rid of a Bug each
           *[other] ↳ { $names } are rid of { $count } Bugs each
        }
prod-event-give_bugs = ↳ { $name } gives { $target }: { $cards }
    .you = ↳ <b>You give { $target }:</b> { $cards }
    .at-you = ↳ <b>{ $name } puts on your table:</b> { $cards }
prod-event-discard = ↳ { $name } discards: { $cards }
    .you = ↳ <b>You discard:</b> { $cards }
    .several = ↳ { $names } discard: { $cards }
prod-event-redraw = ↳ { $name } discards all and draws { $count }
    .you = ↳ <b>You discard your hand and draw { $count }</b>
    .several = ↳ { $names } discard all and draw { $count }
prod-event-extra_cards =
    { $count ->
        [one] ↳ { $name } draws a card
       *[other] ↳ { $name } draws { $count } cards
    }
    .several =
        { $count ->
            [one] ↳ { $names } draw a card each
           *[other] ↳ { $names } draw { $count } cards each
        }
prod-event-pass_hand = ↳ { $name } passes their hand → { $target }
    .you = ↳ <b>Your hand goes to { $target }</b>
    .at-you = ↳ <b>{ $name } passes you their hand</b>
prod-event-lose_turn = ↳ { $name } loses the next turn
    .you = ↳ <b>You lose your next turn</b>
    .several = ↳ { $names } lose their next turns
prod-event-freeze = ↳ { $name } is immune until their turn
    .you = ↳ Nobody can attack you until your turn
    .several = ↳ { $names } are immune until their turns
prod-event-gain_reputation = ↳ { $name } gains Reputation: +1 ⭐
    .you = ↳ <b>You gain Reputation: +1 ⭐</b>
    .several = ↳ { $names } gain Reputation: +1 ⭐
prod-event-lose_reputation = ↳ { $name } loses Reputation: −1 ⭐
    .you = ↳ <b>You lose Reputation: −1 ⭐</b>
    .several = ↳ { $names } lose Reputation: −1 ⭐
prod-event-salvage = ↳ { $name } takes from the discards: { $cards }
    .you = ↳ You take from the discards: { $cards }
prod-event-theft =
    { $count ->
        [one] ↳ { $name } takes a card from { $target }
       *[other] ↳ { $name } takes { $count } cards from { $target }
    }
prod-event-steal =
    .you = ↳ You take from { $target }: { $cards }
    .at-you = ↳ <b>{ $name } takes from you:</b> { $cards }
prod-event-review = ↳ { $target } shows their hand
    .at-you = ↳ <b>{ $name } sees your hand</b>
prod-event-review_some = ↳ { $target } shows the cards that fit
    .at-you = ↳ <b>{ $name } sees those of your cards that fit</b>
prod-event-peek = ↳ { $name } looks at the top of the deck
    .you = ↳ You look at the top of the deck
prod-event-goes_on = ↳ “{ $card }” goes on
prod-event-out = 💀 { $name } is out
    .you = 💀 <b>You’re out: your prod is down!</b>
    .several = 💀 { $names } are out
prod-event-out_by_attack = 💀 { $name } is out: { $target } attacks with “{ $card }”
    .you = 💀 <b>You’re out:</b> { $target } attacks with “{ $card }”
    .at-you = 💀 { $name } is out: you attack with “{ $card }”
prod-event-out_by_deadline = 💀 The deadline puts out { $name }
    .you = 💀 <b>You’re out:</b> the deadline brings a third Bug
    .several = 💀 The deadline puts out { $names }

## Lessons

prod-lesson-turn = Attack with a ⚔️ Bug or play a card. Three table Bugs put a player out.
prod-lesson-throw_in = The first to tap adds a second Bug, of any category.
prod-lesson-defence = A Tool clears Bugs of its category. An accepted Bug stays with you.
prod-lesson-choice = Discard what would get in your way: Senior Dev, or the Tool that clears your Bugs.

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

## The Mini App

prod-app-heading = <b>Round { $round }</b> · to { $goal } ⭐
prod-app-reputation = Reputation: { $count }
prod-app-bugs = Table Bugs: { $count } of { $fatal }
prod-app-stack = Attack → { $target }
prod-app-mark =
    .gone = has left the game
    .out = out of this round
    .attacker = attacks
    .probation = on probation: no third Bug yet
    .frozen = cannot be attacked
    .in-meeting = loses the next turn
prod-app-attack =
    { $count ->
        [1] <b>Who gets the { $category } Bug?</b>
       *[other] <b>Who gets both { $category } Bugs?</b>
    }
prod-app-drop = 🗑 Discard it
    .ask = <b>Discard this card?</b>
prod-app-take = 🃏 Take it
    .ask = <b>Take this card?</b>
prod-app-why =
    .turn = 🚫 This card is for defence: keep it until you are attacked.
    .throw_in = 🚫 Only a Bug can be thrown in.
    .defence = 🚫 Only a Tool or Senior Dev answers an attack.
    .category = 🚫 This Tool clears another category of Bugs.
    .choice = 🚫 First pick one of the cards on the table.

## The guided round

prod-guide-attack = Three table Bugs put a player out, and the last one left wins. Attack a rival with your { $card }.
prod-guide-throw = When one rival attacks another, you may add a second Bug. Throw in your { $card }.
prod-guide-tool = You’re under attack! A Tool clears Bugs of its category, so play your { $card }.
prod-guide-accept = You have no Tool for this Bug, so accept it. It stays on your table, and you draw a card for it.
prod-guide-feature = You can play a Feature instead of attacking. Play “{ $card }”: your Bug becomes a rival’s third.
prod-guide-senior = Senior Dev passes a whole attack to the next player. Call them, and your last rival faces a third Bug.
