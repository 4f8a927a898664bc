# The playground's web page. Plain text.

playground-title = Stolyk playground
playground-hint = The real bot, on a local stand-in for Telegram. You play for everyone.
playground-offline = The playground is not running.
playground-name = Name
playground-language = Telegram language
playground-add-player = Add a player
playground-night = A night of twenty
playground-night-about = The computer plays 19 guests, who sign up for the group’s game night.
playground-group-title = Game night
playground-members =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
playground-joins = { $name } joins the group
playground-acting-as = You are:
playground-private-chat = chat with the bot
playground-not-started = The bot cannot write here until you press Start.
playground-start = Start
playground-notified = New messages with a notification
playground-commands = Commands
playground-message = Message
playground-attach = Attach a file. Text in the box becomes its caption.
playground-send = Send
playground-ok = OK
playground-no-answer = The bot has not answered this tap.
playground-app = Mini App
playground-app-back = Back
playground-app-close = Close the app
playground-may-write = Allow the bot to message you?
playground-allow = Allow
playground-cancel = Cancel
playground-writing-allowed = The bot may now message you
