## Why nothing happened. Plain text, of at most 200 characters.

refusal-stale = That button is out of date: the game has moved on.
refusal-window-closed = The throw-in is over. You keep your cards.
refusal-answered = Nothing more is needed from you. We’re waiting for the others.
refusal-not-your-move = It’s not your move.
refusal-illegal = You can’t make that move now.
refusal-repeated = That tap has already been counted.
refusal-away = The computer is playing for you. Tap “I’m back” first.
refusal-not-away = You are already playing.
refusal-not-seated = You are not at this table.
refusal-join-first = Take a seat first: tap Join.
refusal-already-seated = You already have a seat.
refusal-kicked = You were kicked from this table. You can join the next one.
refusal-already-gone = That player has already left.
refusal-table-gone = That table is closed.
refusal-not-started = The game has not begun yet.
refusal-started = The game has begun. Send /notify in the group to hear of the next one.
refusal-table-full = The table is full: it seats { $count }.
refusal-too-many-players = There are too many of you: that game seats { $count }.
refusal-too-few-players = It takes at least { $count } players. Call a friend or add the computer.
refusal-not-all-ready = Not everyone has opened the bot and pressed Start. The lobby names them at the ⚠️.
refusal-too-many-tables = You are at { $count ->
    [one] { $count } table
   *[other] { $count } tables
}, which is the most. Send me /leave in private to free one.
refusal-solo-running = You already have a solo game. /hand returns to it, and /leave ends it.
refusal-outsider = That game is only for members of its group.
refusal-no-table = There is no game here. Open a lobby: /play@{ $bot }
refusal-no-hands = You are not in a game. To play the computer: /play
refusal-lobby-open = A lobby is already open: tap its Join, or send /join.
refusal-game-running = A game is already on. /table shows it.
refusal-buttons-rest = You have just given up a table, so this button rests for you for a few minutes. Send /play@{ $bot }
refusal-unknown-game = I don’t know that game. Try: /play [{ $games }] [quick]
refusal-unknown-language = I don’t speak that language. I have: { $codes }.
refusal-unknown-button = That button no longer works.
refusal-not-your-question = That question is for someone else.
refusal-old-question = The table has changed since I asked, so nothing is done. Send the command again.
refusal-admins-only = Only the group’s admins can do that.
refusal-host-only = Only the host or a group admin can do that.
refusal-host-or-idle = Only the host or a group admin can stop the game, until it has been idle for long.
refusal-rights-unknown = I can’t check your rights just now. Try again.
refusal-anonymous = I can’t see who sent that. Use the buttons, or write as yourself.
refusal-group-only = That command works only in a group.
refusal-private-only = That command works only in private chat with me.
refusal-not-watching = You are not on the list to be called.
refusal-too-many-watchers = The list of people to call is full: it holds { $count }.
refusal-record-gone = That record is gone: I keep them for a week.
refusal-too-fast = Too fast! Wait a second and tap again.
refusal-too-soon = The buttons have just changed. Look, then tap again.
refusal-unreadable = I can’t read the saved data, but it is kept. If it is a table, a group admin can set it aside with /stop.
refusal-crash = Something broke on my side, so nothing has changed. Try again.
