### The Mini App. It also shows many texts of the chat.

# Plain text with no variables: the page has these before it has a connection.
app-page =
    .title = Stolyk
    .connecting = Setting the table…
    .reconnecting = Reconnecting…
    .forged = This page opens from Telegram. Go to your chat with the bot, and tap its menu button or the 📱 under your hand.
    .expired = Telegram’s sign-in for this window is over a day old. Close the app and open it again. If this message comes back, restart Telegram. You can always play in the chat.
    .too-old = This device’s browser is too old for the app. Play in your chat with the bot: the whole game is there too.
    .unloaded = The app has not loaded. Close it and open it again, or play in your chat with the bot.
    .too-many = The app is open in too many windows. Close one of the others.
    .full = The app is full right now. Play in your chat with the bot, or wait: it opens as soon as there is room.
    .tables = My tables
    .history = History
    .rules = Rules
    .hint = Hint
    .hinted = The computer would tap this
    .close = Close
    .cancel = Choose again
    .next = Play on
    .rematch = Rematch
    .to-chat = Back to the chat
    .hand = Your cards
    .you = you
    .to-move = to move
    .attacked = under attack
    .face-down = Face-down card
    .time-left = Time left
    .game-ends = Until the game’s end
    .not-asked = It’s not your move.
    .solo = Play against the computer
    .rivals = Rivals
    .fewer = Fewer rivals
    .more = More rivals
    .level = Level
    .easy = { level-easy }
    .hard = { level-hard }
    .length = Game
    .variant = Variant
    .deal = Deal
    .friends = To play with friends, send /invite in the chat, or add the bot to a group.

app-no-seat = You have no seat at that table, or it has closed. To take one, tap Join in the group, or open the host’s link.
app-lobby = You have a seat. The game appears here as soon as it is dealt in the chat.
app-in-chat = This game is played only in the chat.
app-rematch-in-chat = The rematch and the game’s record are in the chat.
app-status =
    .lobby = Waiting for the deal
    .asked = Your move
app-round = Round { $round }
app-left = has left
app-deck = Deck
app-discards = Discards
app-own-cards = { app-page.hand }
app-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
