## Names. Plain text.

nameless = Incognito
nameless-group = group
solo-place = solo
invitation-place = host { $name }
    .hostless = with friends
robot-name = { $number ->
    [1] Byte
    [2] Pixel
    [3] Cache
    [4] Ping
    [5] Stack
    [6] Patch
   *[other] Link
}
timer-none = no timer
limit-none = no limit
timer-seconds = { $count } s
timer-minutes = { $count } min
timer-hours = { $count } h
timer-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}

## The lobby

lobby-players = <b>At the table</b> ({ $count }/{ $most })
lobby-seat = { $place }. { $name }
lobby-seat-first = { $place }. { $name } — goes first
lobby-length = 🎯 Game: { $length }
lobby-deck = 🃏 Deck: { $deck }
lobby-limit = 🏁 Time limit: { $minutes } min
lobby-duration = 🕒 About { $duration }
lobby-overrun = <i>A round is always played out, even past the limit.</i>
lobby-timer = ⏳ Per move: { $timer }
    .slow = ⏳ Per move: { $timer } of waking time
lobby-no-timer = ⏳ Moves are not timed
lobby-needs-players = Waiting for players. You can add the computer, too.
lobby-can-start = Everyone here? Tap Deal.
lobby-link =
    🔗 Whoever opens this link is seated:
    <code>{ $link }</code>
lobby-host-deals = You have a seat. The host deals.
share-text = { $game }: come and play!
link-replaced = Here is a new link. The old one no longer works.
lobby-press-start = ⚠️ { $count ->
    [1] { $names }, open the bot and press Start to get your cards.
   *[other] { $names }, each of you must open the bot and press Start to get cards.
}
lobby-left-out = ⚠️ { $count ->
    [1] If you deal now, { $names } is left out.
   *[other] If you deal now, { $names } are left out.
}
lobby-short-game = ⚡ The short game: { $changes }.
    .limit = a limit of { $minutes } min
    .timer = { $timer } per move
button-join = 🙋 Join
button-leave = Leave
button-share = 📤 Share
button-relink = ♻️ New link
button-open-bot = 💬 Open the bot
button-addbot = +🤖 Hard
button-addeasy = +🐣 Easy
button-dropbot = − Remove
button-first = ☝️ I go first
button-options = ⚙️ Options
button-players = 🤖 Players
button-time = ⏳ Time
button-full-game = ▶️ Full game: ≈ { $duration }
button-short-game = ⚡ Short game: ≈ { $duration }
button-start = ▶️ Deal
button-start-ready = Deal without waiting
seated = You have a seat!
hand-waiting = You have a seat. Your cards will be here as soon as the game begins.

## The table and the hand

deadline = ⏳ Time runs out { $when }
    .plain = at { $time } UTC
deadline-short = ⏳ { $when }
    .plain = { $time } UTC
game-ends = 🏁 Ends at about { $when }
    .plain = { $time } UTC
cutoff = ⏱ The computer finishes { $when }
    .plain = at { $time } UTC
last-round = 🏁 <b>Last round</b>
last-round-called = 🏁 <b>This is the last round.</b> Whoever leads when it ends wins the game.
own-name = <b>{ $name } (you)</b>
short-title = <b>{ $place } · round { $round }</b>
    .last = <b>{ $place } · 🏁 last</b>
table-host = 👑 Host: { $name }
table-paused = ⏸ Paused: everyone is away. The game will wait for a week.
    .slow = ⏸ Paused: everyone who is still in is away. The game will wait for 30 days.
table-stoppable-minutes =
    { $count ->
        [one] After { $count } minute, anyone in the group may /stop it.
       *[other] After { $count } minutes, anyone in the group may /stop it.
    }
table-stoppable-days =
    { $count ->
        [one] After { $count } day, anyone in the group may /stop it.
       *[other] After { $count } days, anyone in the group may /stop it.
    }
table-timeout = ⌛ { $name } runs out of time
    .you = ⌛ <b>Your time is up, so I move for you</b>
table-missed-window =
    .you = ⌛ Time is up, so you pass
table-auto-pass =
    .you = ⚡ No Bug, so I pass for you
table-passed-on =
    .you = ⏭ I pass for you, as you asked
table-auto-answer =
    .you = ⚡ No defence, so I answer for you
table-last-round = 🏁 <b>This round is now the last</b>
table-cutoff-near = ⏱ <b>A minute left</b>, then the computer finishes the game
table-cutoff = ⏱ <b>Time is up:</b> the computer makes the remaining moves
table-away = 💤 { $name } is away; the computer steps in
    .you = 💤 <b>The computer steps in for you</b>
table-back = 👋 { $name } is back
    .you = 👋 You are back
table-handed-over = 🤖 { $name } hands the seat to the computer
table-took-over = 🙋 { $name } takes a computer’s seat
    .you = 🙋 <b>You take a computer’s seat</b>
table-left = 🚪 { $name } leaves the game
table-kicked = 🥾 { $name } is kicked from the game
news-round = 🎲 <b>Round { $round }:</b> a new deal
news-more =
    { $count ->
        [one] <i>…{ $count } more event in History</i>
       *[other] <i>…{ $count } more events in History</i>
    }
hand-away = 💤 The computer plays for you while you’re away.
hand-mute = 🔕 To mute throw-ins: /settings
auto-offer = ⚡ <i>I can answer when you have no choice, but a quick answer can hint at your hand.</i>
auto-pending = ⚡ I’m about to answer for you.
auto-on = From now on I answer when you have no choice. /settings turns it off.
lesson = 💡 <i>{ $line }</i>
hint =
    💡 In your place, the computer taps:
    { $buttons }
hint-button = “{ $label }”
button-my-hand = 🃏 My hand
button-app = 📱 Play in the app
    .short = 📱
    .group = 📱 In the app
button-resume = ▶️ Resume
button-back-again = 👋 I’m back
button-hint = 💡 Hint
button-auto-answer = ⚡ Answer for me from now on
button-skip-to-result = ⏩ Skip to the result
button-back = ‹ Back

## Looking things up from a hand

look-history = History
look-rules = Rules
look-previous = ◀️ { $page }/{ $count }
look-next = ▶️ { $page }/{ $count }
look-asked = 👉 <b>It’s your move.</b> Tap Back.
look-out = 💀 You’re out of this round.
history-title = 📜 <b>History · round { $round }</b>
history-empty = Nobody has moved yet.
history-earlier = ◀️ Earlier
history-later = Later ▶️

## The end of a game

standing = { $rank }. { $name }: { $score }
standing-left = { $rank }. { $name }: { $score }, left
ended-by-limit = <i>The time limit ends the game, so the leader wins.</i>
ended-by-command = <i>/last ends the game early, so the leader wins.</i>
ended-by-cutoff = <i>Time ran out, so the computer made the last moves for everyone.</i>
ended-alone = <i>All the other players have left.</i>
unranked-kicks = <i>Not on the ladder: a kick decided this game.</i>
unranked-computer = <i>Not on the ladder: the computer made most of the winner’s moves.</i>
unranked-last-call = <i>Not on the ladder: the winner, or an anonymous admin, called the last round.</i>
button-rematch = 🔁 Rematch
button-record = 📜 Game record
closed-stopped-game = ⏹ The game is stopped.
closed-stopped-lobby = ⏹ The lobby is closed.
closed-expired-game = ⏹ The game is closed: nobody has come back to it.
closed-expired-lobby = ⏹ The lobby is closed after an idle hour.
    .slow = ⏹ The lobby is closed after an idle day.
closed-deserted-game = ⏹ The game is closed: all the people have left.
closed-deserted-lobby = ⏹ The lobby is closed: everyone has left.
closed-endless-game = ⏹ The game is stopped: this round has gone on for 2,000 moves, and may never end. It counts for nobody. If the deck is your own, it needs more ways to knock a player out.
closed-hostless-lobby = ⏹ The lobby is closed: its host has left, and you already have an invitation of your own.
closed-cut-off-lobby = ⏹ The lobby is closed.
cut-off-game = ⚠️ I can no longer write to the group. The game goes on here.
cut-off-lobby = ⚠️ I can no longer write to the group, so this game is off.
set-aside = The damaged table is set aside. You can open a new lobby.

## Leaving

parted-left = 🚪 You have left this table.
parted-kicked = 🥾 The host or an admin has kicked you from this table.
parted-handed-over = 🤖 The computer has your seat now.
parted-not-ready = 🚪 The game began without you.
ask-leave = 🚪 { $name }, leaving? It counts as a loss. The computer can play on with your cards.
ask-leave-last = 🚪 { $name }, leaving? The game ends, and counts as a loss.
ask-leave-which = 🚪 Which game are you leaving?
ask-which = At which table?
    .game = Which game do you mean?
ask-stop-game = ⏹ Stop the game? Nobody wins.
ask-stop-lobby = ⏹ Close this lobby?
ask-kick-who = 🚪 Who should leave the table?
ask-kick = 🥾 Remove { $name } from the table?
    .game = The game goes on without this player and their cards.
    .end = That ends the game.
    .end-ladder = That ends the game, and it will not count for the ladder.
    .person = They will be told, and cannot sit down here again.
    .person-ladder = They will be told, and it is no loss on the ladder.
button-hand-over = 🤖 Hand my seat to the computer
button-leave-game = Leave the game
button-stop = Yes, stop
button-kick = Yes, remove
button-cancel = Never mind
done-leave = 🚪 { $name } leaves the game.
done-kick = 🥾 { $name } is kicked from the table.
done-hand-over = 🤖 { $name } hands the seat to the computer.
done-stop = ⏹ The table is free.
done = Done.
cancelled = All right, nothing changes.
