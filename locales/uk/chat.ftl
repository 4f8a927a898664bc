language-name = Українська

## The bot's profile. Plain text.

bot-about = Карткові ігри для групового чату: «Прод упав» і «Качки».
bot-description = Столик — карткові ігри просто в Telegram. Додай мене до групи й грай із друзями або спробуй проти комп’ютера. Стіл — у групі, карти — в особистому чаті, правила підкажу по ходу.

## Command menus. Plain text.

group-command-play = Зібрати гру
group-command-join = Сісти за стіл
group-command-addbot = Додати комп’ютер
group-command-go = Почати гру
group-command-table = Перенести стіл униз
group-command-leave = Вийти з гри
group-command-kick = Прибрати гравця
group-command-stop = Зупинити гру
group-command-rules = Правила й карти
group-command-top = Рейтинг групи
group-command-stats = Моя статистика
group-command-notify = Покликати мене на гру
group-command-settings = Налаштування
group-command-lang = Мова групи
group-command-help = Довідка
private-command-start = На початок
private-command-play = Грати з комп’ютером
private-command-hand = Показати мої карти
private-command-leave = Вийти з гри
private-command-rules = Правила й карти
private-command-stats = Моя статистика
private-command-settings = Мова та сповіщення
private-command-lang = Моя мова
private-command-forget = Стерти мої дані
private-command-help = Довідка

## First words

greeting = 👋 Привіт! Я Столик. Гра йде тут, а карти я надсилаю кожному особисто.
start =
    🃏 Я Столик: «Прод упав» і «Качки».
    У групі — стіл, тут — твої карти.
    Правила підкажу по ходу гри.
solo-choose = У що граємо?
help-group = ℹ️ Тисни «Грати» або надішли /play@{ $bot }. Карти прийдуть в особистий чат.
help-private = ℹ️ Тут твої карти та ігри з комп’ютером. Щоб грати з друзями, додай мене до групи.
not-understood = Я розумію лише кнопки й команди. Твої карти — /hand, усе інше — /help.
button-play = 🃏 Грати
button-solo = 🤖 Грати з комп’ютером
button-add-to-group = 👥 Додати до групи
button-rules = 📖 Правила
button-close = ✖️ Закрити
rules-sent = Це відповідь комусь іншому, тож твою сторінку надсилаю в особистий чат.
button-solo-quick = { $game } · швидка гра
button-solo-full = { $game } · повна гра
# Words that ask /play for a quick game.
play-quick-words = швидка швидко
play-lobby-open = Гру вже збирають. Приєднуйся: /join@{ $bot }
play-game-running = Тут уже грають. Показати стіл: /table@{ $bot }

## Language and settings

lang-group = 🌐 Мова групи — українська.
lang-private =
    🌐 Спілкуємося українською.
    «Автоматично» — це мова столу під час гри та мова Telegram поза нею.
button-language-auto = Автоматично
settings-title = ⚙️ <b>Налаштування нових ігор</b>
settings-game = { $game }: { $length }
settings-everyone = Збирати гру та змінювати налаштування можуть усі.
settings-admins-only = Збирати гру та змінювати налаштування можуть лише адміни.
button-admins-only = Лише адміни
own-settings-title = ⚙️ <b>Твої налаштування</b>
own-settings-loud = 🔔 Сповіщаю, коли можна докинути карту.
own-settings-muted = 🔕 Не сповіщаю, коли можна докинути карту.
button-mute = 🔕 Вимкнути ці сповіщення
button-unmute = 🔔 Увімкнути ці сповіщення

## Standings

stats-title = 📊 <b>Статистика · { $name }</b>
stats-none = Зіграних ігор поки немає.
stats-games = Ігор: { $games } · перемог: { $wins }
stats-streak = Перемог поспіль: { $streak } (рекорд — { $best })
top-month = 📈 <b>Рейтинг за цей місяць</b>
top-all-time = 📈 <b>Рейтинг за весь час</b>
top-none = Поки порожньо. Рахуються ігри, у яких щонайменше двоє людей.
top-place = { $rank }. { $name } — перемог: { $wins } з { $games }
button-month = Цей місяць
button-all-time = Весь час
record-sent = Надсилаю запис в особистий чат.
record-caption =
    📜 Запис гри: усі ходи, без імен. Додай його до повідомлення про помилку або переглянь із відкритими картами:
    <code>stolyk replay { $file }</code>
ask-forget = Стерти твою статистику, місця в рейтингах, налаштування й підписки? З поточних ігор ти вийдеш. Повернути нічого не вдасться.
button-forget = Стерти все
forgotten = Готово, твої дані стерто.

## The next game

watch = 🔔 { $name }, напишу тобі, щойно тут збиратимуть наступну гру.
watch-after-game = 🔔 { $name }, гра вже йде. Покличу тебе на наступну.
watch-press-start = Для цього відкрий бота й натисни «Розпочати».
watch-ready = 🔔 Тепер я можу покликати тебе на гру.
call =
    🔔 У групі «{ $group }» збирають гру:
    { $game }
call-dealt =
    У групі «{ $group }» гра вже почалася:
    { $game }
call-closed =
    У групі «{ $group }» гру скасовано:
    { $game }
button-unwatch = 🔕 Не кликати мене
unwatched = Гаразд, не кликатиму.
