language-name = English
language-words = english eng англійська англійською английский

## The bot's profile. Plain text.

bot-about = Card games for your group chat: Prod Down and Ducks.
bot-description = Stolyk hosts card games right in Telegram. Add me to a group to play with friends, or try the computer. The table is in the group, your cards are in private chat, and I explain as we go.

## Command menus. Plain text.

group-command-play = Open a lobby
group-command-night = Hold a game night
group-command-join = Take a seat
group-command-addbot = Add a computer player
group-command-go = Start the game
group-command-table = Show the table and slow games
group-command-last = Make this round the last
group-command-leave = Leave the game
group-command-kick = Remove a player
group-command-stop = Stop the game
group-command-rules = Rules and cards
group-command-top = The group’s ladder
group-command-stats = My stats
group-command-notify = Call me to the next game
group-command-settings = Settings
group-command-deck = The group’s own cards
group-command-lang = The group’s language
group-command-timezone = The group’s time zone
group-command-privacy = What I keep
group-command-help = Help
private-command-start = Start here
private-command-play = Play the computer
private-command-invite = Invite friends by link
private-command-hand = Show my hand
private-command-last = Make this round the last
private-command-leave = Leave a game
private-command-kick = Remove a player from my table
private-command-stop = Stop my game
private-command-rules = Rules and cards
private-command-stats = My stats
private-command-settings = Language and notifications
private-command-lang = My language
private-command-timezone = My time zone
private-command-privacy = What I keep
private-command-forget = Erase my data
private-command-help = Help

## First words

greeting = 👋 Hi! I’m Stolyk. The table is here, and I send each of you your cards in private.
start =
    🃏 I’m Stolyk: Prod Down and Ducks.
    Play the computer, friends by link, or your group.
    I explain the rules as you play.
solo-choose = What shall we play?
solo-rivals = Rivals: <b>{ $count }</b> · level: <b>{ $level }</b>
solo-fewer = { $game }: at most { $count }
level-easy = 🐣 Easy
level-hard = 🤖 Hard
help-group =
    ℹ️ Tap Play or send /play@{ $bot }. Your cards come in private chat.
    🐢 Over days: /play@{ $bot } slow
help-private =
    ℹ️ Your hands and solo games are here. To play with friends, send /invite or add me to a group.
    🐢 Over days: /invite slow
not-understood = I only understand buttons and commands. /hand shows your cards, /help the rest.
trial-message = 🩺 A check of the bot. This message will be deleted.
button-play = 🃏 Play
button-first-game = 🐣 Try a quick game on Easy
button-solo = 🤖 Play against the computer
button-invite = 🔗 Invite friends
button-add-to-group = 👥 Add to a group
button-rules = 📖 Rules
button-close = ✖️ Close
rules-sent = Someone else asked this, so your page is in our private chat.
button-solo-quick = { $game } · quick game
button-solo-full = { $game } · full game
# Words after a command: for a quick game, to skip, after a limit's number, and for an Easy computer.
play-quick-words = quick
play-filler-words = a the of game please
play-minute-words = m min mins minute minutes
addbot-easy-words = easy
play-lobby-open = A lobby is already open. Take a seat: /join@{ $bot }
play-game-running = A game is already on. See the table: /table@{ $bot }
invitation-shown = You already have an open invitation. Its buttons change the game, and /stop closes it.

## Language and settings

lang-group = 🌐 This group’s language is English.
lang-private =
    🌐 We’re speaking English.
    Automatic means the table’s language in a game, and Telegram’s outside one.
button-language-auto = Automatic
settings-title = ⚙️ <b>Settings for lobbies and new games</b>
settings-game = { $game }: { $length }
settings-no-limit = 🏁 Games have no time limit
settings-everyone = Anyone can open a lobby and change settings.
settings-admins-only = Only admins can open a lobby and change settings.
button-admins-only = Admins only
own-settings-title = ⚙️ <b>Your settings</b>
own-settings-loud = 🔔 I notify you when you can throw a card in.
own-settings-muted = 🔕 I don’t notify you when you can throw a card in.
own-settings-auto = I answer for you when you have no choice: pass with no Bug, accept with no defence. Others see a tap, but a quick answer can hint at your hand.
button-mute = 🔕 Mute throw-ins
button-unmute = 🔔 Unmute throw-ins
button-auto-setting = Answer for me

## Standings

stats-title = 📊 <b>Stats · { $name }</b>
stats-none = No finished games yet.
stats-games = Games: { $games } · wins: { $wins }
stats-streak = Wins in a row: { $streak } (best: { $best })
top-month = 📈 <b>This month’s ladder</b>
top-all-time = 📈 <b>All-time ladder</b>
top-none = Nothing yet. Only games with two people or more count.
top-place = { $rank }. { $name } — { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
} of { $games }
button-month = This month
button-all-time = All time
record-sent = I’m sending the record to your private chat.
record-caption =
    📜 The game’s record: every move, no names. Attach it to a bug report, or watch it with all hands open:
    <code>stolyk replay { $file }</code>
privacy-title = 🔒 <b>What I keep</b>
privacy-person = <b>You:</b> your Telegram id, language, settings and stats, and your name in groups’ ladders, until you erase them. I keep none of your messages.
privacy-games = <b>A game or a night:</b> its players and cards for a day after it ends, and its moves, with no names, for a week.
privacy-group = <b>A group:</b> its title, settings, own cards, ladder and champions, until { $days ->
        [one] { $days } day
       *[other] { $days } days
    } after I am removed from it.
privacy-erase = To erase your data, send me /forget in private. Only a ban, if you have one, and backups stay. Whoever runs this bot can read the data; I pass it to nobody else.
ask-forget = Erase your stats, ladder places, settings and reminders? You will leave your current games. This cannot be undone.
button-forget = Erase it all
forgotten = Done. Your data is erased.

## The next game

watch = 🔔 { $name }, I’ll write to you when the next lobby opens here.
watch-after-game = 🔔 { $name }, this game has begun. I’ll call you to the next one.
late-join = 🙋 { $name }, you take a computer’s seat and score when the next round begins. If the game ends first, I’ll call you to the next one.
late-waiting = 🙋 You are in line for a computer’s seat in “{ $group }”. Your cards come here when the next round begins.
late-cancelled = All right, the computer keeps its seat.
watch-press-start = For that, open the bot and press Start.
watch-ready = 🔔 Now I can call you to a game.
call =
    🔔 A lobby is open in “{ $group }”:
    { $game }
    .rematch =
        🔁 { $name } wants a rematch:
        { $game }
call-dealt =
    The game in “{ $group }” has begun:
    { $game }
    .rematch =
        The rematch has begun:
        { $game }
call-closed =
    The lobby in “{ $group }” is closed:
    { $game }
    .rematch =
        The rematch is off:
        { $game }
button-unwatch = 🔕 Don’t call me
unwatched = All right, I won’t call you.
