language-name = Українська
language-words = українська українською укр ua ukr ukrainian украинский

## The bot's profile. Plain text.

bot-about = Карткові ігри для групового чату: «Прод упав» і «Качки».
bot-description = Столик — карткові ігри просто в Telegram. Додай мене до групи й грай із друзями або спробуй проти комп’ютера. Стіл — у групі, карти — в особистому чаті, правила підкажу під час гри.

## Command menus. Plain text.

group-command-play = Зібрати гру
group-command-night = Влаштувати ігровий вечір
group-command-join = Сісти за стіл
group-command-addbot = Додати комп’ютер
group-command-go = Почати гру
group-command-table = Показати стіл і повільні ігри
group-command-last = Зробити цей раунд останнім
group-command-leave = Вийти з гри
group-command-kick = Вилучити гравця
group-command-stop = Зупинити гру
group-command-rules = Правила й карти
group-command-top = Рейтинг групи
group-command-stats = Моя статистика
group-command-notify = Покликати мене на гру
group-command-settings = Налаштування
group-command-deck = Власні карти групи
group-command-lang = Мова групи
group-command-timezone = Часовий пояс групи
group-command-privacy = Що я зберігаю
group-command-help = Довідка
private-command-start = На початок
private-command-play = Грати з комп’ютером
private-command-invite = Запросити друзів посиланням
private-command-hand = Показати мої карти
private-command-last = Зробити цей раунд останнім
private-command-leave = Вийти з гри
private-command-kick = Вилучити гравця з моєї гри
private-command-stop = Зупинити мою гру
private-command-rules = Правила й карти
private-command-stats = Моя статистика
private-command-settings = Мова та сповіщення
private-command-lang = Моя мова
private-command-timezone = Мій часовий пояс
private-command-privacy = Що я зберігаю
private-command-forget = Стерти мої дані
private-command-help = Довідка

## First words

greeting = 👋 Привіт! Я Столик. Гра йде тут, а карти я надсилаю кожному особисто.
start =
    🃏 Я Столик: «Прод упав» і «Качки».
    Грай із комп’ютером, із друзями за посиланням або в групі.
    Правила підкажу під час гри.
solo-choose = У що граємо?
solo-rivals = Суперників: <b>{ $count }</b> · рівень: <b>{ $level }</b>
solo-fewer = { $game }: щонайбільше { $count }
level-easy = 🐣 Легкий
level-hard = 🤖 Складний
help-group =
    ℹ️ Тисни «Грати» або надішли /play@{ $bot }. Карти прийдуть в особистий чат.
    🐢 На кілька днів: /play@{ $bot } повільна
help-private =
    ℹ️ Тут твої карти та ігри з комп’ютером. Щоб грати з друзями, надішли /invite або додай мене до групи.
    🐢 На кілька днів: /invite повільна
not-understood = Я розумію лише кнопки й команди. Твої карти — /hand, усе інше — /help.
trial-message = 🩺 Перевірка бота. Це повідомлення зникне.
button-play = 🃏 Грати
button-first-game = 🐣 Спробувати легку швидку гру
button-solo = 🤖 Грати з комп’ютером
button-invite = 🔗 Запросити друзів
button-add-to-group = 👥 Додати до групи
button-rules = 📖 Правила
button-close = ✖️ Закрити
rules-sent = Це відповідь комусь іншому, тож твою сторінку надсилаю в особистий чат.
button-solo-quick = { $game } · швидка гра
button-solo-full = { $game } · повна гра
# Words after a command: for a quick game, to skip, after a limit's number, and for an Easy computer.
play-quick-words = швидка швидко швидку
play-filler-words = в у на гра гру партія партію будь ласка
play-minute-words = х хв хвилина хвилину хвилини хвилин
addbot-easy-words = легкий легко простий
play-lobby-open = Гру вже збирають. Приєднуйся: /join@{ $bot }
play-game-running = Тут уже грають. Показати стіл: /table@{ $bot }
invitation-shown = У тебе вже є відкрите запрошення. Гру можна змінити його кнопками, а скасувати — командою /stop.

## Language and settings

lang-group = 🌐 Мова групи — українська.
lang-private =
    🌐 Спілкуємося українською.
    «Автоматично» — це мова столу під час гри та мова Telegram поза нею.
button-language-auto = Автоматично
settings-title = ⚙️ <b>Налаштування ще не розпочатих ігор</b>
settings-game = { $game }: { $length }
settings-no-limit = 🏁 Час на гру не обмежено
settings-everyone = Збирати гру та змінювати налаштування можуть усі.
settings-admins-only = Збирати гру та змінювати налаштування можуть лише адміни.
button-admins-only = Лише адміни
own-settings-title = ⚙️ <b>Твої налаштування</b>
own-settings-loud = 🔔 Сповіщаю, коли можна докинути карту.
own-settings-muted = 🔕 Не сповіщаю, коли можна докинути карту.
own-settings-auto = Відповідаю за тебе, коли вибору немає: пасую без Багів, приймаю без захисту. Для інших це звичайний хід, але швидка відповідь може натякнути на твої карти.
button-mute = 🔕 Вимкнути ці сповіщення
button-unmute = 🔔 Увімкнути ці сповіщення
button-auto-setting = Відповідати за мене

## Standings

stats-title = 📊 <b>Статистика · { $name }</b>
stats-none = Зіграних ігор поки немає.
stats-games = Ігор: { $games } · перемог: { $wins }
stats-streak = Перемог поспіль: { $streak } (рекорд — { $best })
top-month = 📈 <b>Рейтинг за цей місяць</b>
top-all-time = 📈 <b>Рейтинг за весь час</b>
top-none = Поки порожньо. Зараховуються ігри, у яких щонайменше двоє людей.
top-place = { $rank }. { $name } — перемог: { $wins } з { $games }
button-month = Цей місяць
button-all-time = Весь час
record-sent = Надсилаю запис в особистий чат.
record-caption =
    📜 Запис гри: усі ходи, без імен. Додай його до повідомлення про помилку або переглянь із відкритими картами:
    <code>stolyk replay { $file }</code>
privacy-title = 🔒 <b>Що я зберігаю</b>
privacy-person = <b>Про тебе:</b> Telegram ID, мову, налаштування, статистику та ім’я в рейтингах груп, доки ти їх не зітреш. Твоїх повідомлень не зберігаю.
privacy-games = <b>Про гру чи вечір:</b> гравців і карти — добу після кінця, а ходи, без імен, — тиждень.
privacy-group = <b>Про групу:</b> назву, налаштування, власні карти, рейтинг і переможців, поки я в ній, і ще { $days ->
        [one] { $days } день
        [few] { $days } дні
        [many] { $days } днів
       *[other] { $days } дня
    } по тому.
privacy-erase = Щоб стерти свої дані, надішли /forget мені в особистий чат. Лишаться тільки резервні копії та блокування, якщо воно є. Дані доступні власникові бота; більше нікому я їх не передаю.
ask-forget = Стерти твою статистику, місця в рейтингах, налаштування й підписки? З поточних ігор ти вийдеш. Повернути нічого не вдасться.
button-forget = Стерти все
forgotten = Готово, твої дані стерто.

## The next game

watch = 🔔 { $name }, напишу тобі, щойно тут збиратимуть наступну гру.
watch-after-game = 🔔 { $name }, гра вже триває. Покличу тебе на наступну.
late-join = 🙋 { $name }, з наступного раунду граєш замість комп’ютера, з його рахунком. Якщо гра скінчиться раніше, покличу на нову.
late-waiting = 🙋 Ти в черзі на місце комп’ютера в групі «{ $group }». Карти з’являться тут, щойно почнеться наступний раунд.
late-cancelled = Гаразд, місце лишається комп’ютеру.
watch-press-start = Для цього відкрий бота й натисни «Розпочати».
watch-ready = 🔔 Тепер я можу покликати тебе на гру.
call =
    🔔 У групі «{ $group }» збирають гру:
    { $game }
    .rematch =
        🔁 { $name } пропонує реванш:
        { $game }
call-dealt =
    У групі «{ $group }» гра вже почалася:
    { $game }
    .rematch =
        Реванш уже почався:
        { $game }
call-closed =
    У групі «{ $group }» гру скасовано:
    { $game }
    .rematch =
        Реванш скасовано:
        { $game }
button-unwatch = 🔕 Не кликати мене
unwatched = Гаразд, не кликатиму.
