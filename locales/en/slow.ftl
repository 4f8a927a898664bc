### Slow games, in the chat and in the Mini App.

play-slow-words = slow slowly
lobby-slow = 🐢 Slow game
    .about = 🐢 <b>Slow game:</b> move when you have a minute. Clocks stop at night.
slow-place = 🐢 { $place }
    .numbered = 🐢 { $place }, no. { $number }
slow-game = 🐢 Slow game no. { $number }: { $names }
slow-dealt =
    The cards are dealt: { $names }.
    The game goes on in private chats, and this table is free. To look in: /table@{ $bot }
slow-last-round = 🏁 This round is now the last in slow game no. { $number }.
slow-list = 🐢 <b>Slow games</b>
    .none = No slow game is on here now.
    .paused = ⏸ Paused
slow-own = 🐢 <b>Your slow games.</b> Tap one for its hand.
    .waiting =
        { $count ->
            [0] None of them waits for you.
            [one] 👉 { $count } waits for you.
           *[other] 👉 { $count } wait for you.
        }
hand-reminder = ⏰ <b>Your time is running out.</b>
auto-warning = ⚡ <i>When you have no choice, I answer for you in a few minutes. That speed can hint at your hand. To turn it off: /settings</i>
button-pass-on = ⏭ Pass until my turn
    .off = ↩️ Ask me to throw in again
passing-on = I pass for you until your next turn. The others are not told.
    .off = I’ll ask you about throw-ins again.

## Quiet hours

quiet-hours =
    🌙 Quiet hours in slow games:
    <b>{ $start }–{ $end }</b>
    .none = 🌙 You have no quiet hours in slow games.
quiet-about = In those hours your clock stops, and my messages make no sound. A deadline that is already running stays as it is.
quiet-zone = 🌐 They go by { $zone }. To change that: /timezone
    .none = 🌐 They go by the group’s time zone. To set your own: /timezone
button-quiet = 🌙 Quiet hours
    .start = From { $start }
    .end = Until { $end }
    .none = No quiet hours
    .usual = { $start }–{ $end }
own-settings-auto-slow = In slow games I do that until you turn it off.
button-auto-never = Don’t answer in slow games
