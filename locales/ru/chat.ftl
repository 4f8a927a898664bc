language-name = Русский
language-words = русский рус rus russian російська

## The bot's profile. Plain text.

bot-about = Карточные игры для группового чата: «Прод упал» и «Утки».
bot-description = Столик — карточные игры прямо в Telegram. Добавь меня в группу и играй с друзьями или попробуй против компьютера. Стол — в группе, карты — в личном чате, правила подскажу по ходу.

## Command menus. Plain text.

group-command-play = Собрать игру
group-command-night = Устроить игровой вечер
group-command-join = Сесть за стол
group-command-addbot = Добавить компьютер
group-command-go = Начать игру
group-command-table = Показать стол и медленные игры
group-command-last = Сделать этот раунд последним
group-command-leave = Выйти из игры
group-command-kick = Исключить игрока
group-command-stop = Остановить игру
group-command-rules = Правила и карты
group-command-top = Рейтинг группы
group-command-stats = Моя статистика
group-command-notify = Позвать меня на игру
group-command-settings = Настройки
group-command-deck = Свои карты группы
group-command-lang = Язык группы
group-command-timezone = Часовой пояс группы
group-command-privacy = Что я храню
group-command-help = Справка
private-command-start = В начало
private-command-play = Играть с компьютером
private-command-invite = Пригласить друзей по ссылке
private-command-hand = Показать мои карты
private-command-last = Сделать этот раунд последним
private-command-leave = Выйти из игры
private-command-kick = Исключить игрока из моей игры
private-command-stop = Остановить мою игру
private-command-rules = Правила и карты
private-command-stats = Моя статистика
private-command-settings = Язык и уведомления
private-command-lang = Мой язык
private-command-timezone = Мой часовой пояс
private-command-privacy = Что я храню
private-command-forget = Стереть мои данные
private-command-help = Справка

## First words

greeting = 👋 Привет! Я Столик. Игра идёт здесь, а карты я присылаю каждому лично.
start =
    🃏 Я Столик: «Прод упал» и «Утки».
    Играй с компьютером, с друзьями по ссылке или в группе.
    Правила подскажу по ходу игры.
solo-choose = Во что играем?
solo-rivals = Соперников: <b>{ $count }</b> · уровень: <b>{ $level }</b>
solo-fewer = { $game }: не больше { $count }
level-easy = 🐣 Лёгкий
level-hard = 🤖 Сложный
help-group =
    ℹ️ Жми «Играть» или отправь /play@{ $bot }. Карты придут в личный чат.
    🐢 На несколько дней: /play@{ $bot } медленная
help-private =
    ℹ️ Здесь твои карты и игры с компьютером. Чтобы играть с друзьями, отправь /invite или добавь меня в группу.
    🐢 На несколько дней: /invite медленная
not-understood = Я понимаю только кнопки и команды. Твои карты — /hand, всё остальное — /help.
trial-message = 🩺 Проверка бота. Это сообщение исчезнет.
button-play = 🃏 Играть
button-first-game = 🐣 Попробовать лёгкую быструю игру
button-solo = 🤖 Играть с компьютером
button-invite = 🔗 Пригласить друзей
button-add-to-group = 👥 Добавить в группу
button-rules = 📖 Правила
button-close = ✖️ Закрыть
rules-sent = Это ответ кому-то другому, поэтому твою страницу отправляю в личный чат.
button-solo-quick = { $game } · быстрая игра
button-solo-full = { $game } · полная игра
# Words after a command: for a quick game, to skip, after a limit's number, and for an Easy computer.
play-quick-words = быстрая быстро быструю
play-filler-words = в во на игра игру партия партию пожалуйста
play-minute-words = м мин минута минуту минуты минут
addbot-easy-words = лёгкий легкий легко простой
play-lobby-open = Игру уже собирают. Присоединяйся: /join@{ $bot }
play-game-running = Здесь уже играют. Показать стол: /table@{ $bot }
invitation-shown = У тебя уже есть открытое приглашение. Игру можно изменить его кнопками, а отменить — командой /stop.

## Language and settings

lang-group = 🌐 Язык группы — русский.
lang-private =
    🌐 Общаемся по-русски.
    «Автоматически» — это язык стола во время игры и язык Telegram вне её.
button-language-auto = Автоматически
settings-title = ⚙️ <b>Настройки ещё не начатых игр</b>
settings-game = { $game }: { $length }
settings-no-limit = 🏁 Время на игру не ограничено
settings-everyone = Собирать игру и менять настройки могут все.
settings-admins-only = Собирать игру и менять настройки могут только админы.
button-admins-only = Только админы
own-settings-title = ⚙️ <b>Твои настройки</b>
own-settings-loud = 🔔 Уведомляю, когда можно подкинуть карту.
own-settings-muted = 🔕 Не уведомляю, когда можно подкинуть карту.
own-settings-auto = Отвечаю за тебя, когда выбора нет: пасую без Багов, принимаю без защиты. Для других это обычный ход, но быстрый ответ может намекнуть на твои карты.
button-mute = 🔕 Выключить эти уведомления
button-unmute = 🔔 Включить эти уведомления
button-auto-setting = Отвечать за меня

## Standings

stats-title = 📊 <b>Статистика · { $name }</b>
stats-none = Сыгранных игр пока нет.
stats-games = Игр: { $games } · побед: { $wins }
stats-streak = Побед подряд: { $streak } (рекорд — { $best })
top-month = 📈 <b>Рейтинг за этот месяц</b>
top-all-time = 📈 <b>Рейтинг за всё время</b>
top-none = Пока пусто. Считаются игры, в которых хотя бы два человека.
top-place = { $rank }. { $name } — побед: { $wins } из { $games }
button-month = Этот месяц
button-all-time = Всё время
record-sent = Отправляю запись в личный чат.
record-caption =
    📜 Запись игры: все ходы, без имён. Приложи её к сообщению об ошибке или посмотри с открытыми картами:
    <code>stolyk replay { $file }</code>
privacy-title = 🔒 <b>Что я храню</b>
privacy-person = <b>О тебе:</b> Telegram ID, язык, настройки, статистику и имя в рейтингах групп, пока ты их не сотрёшь. Твои сообщения не храню.
privacy-games = <b>Об игре или вечере:</b> игроков и карты — сутки после конца, а ходы, без имён, — неделю.
privacy-group = <b>О группе:</b> название, настройки, свои карты, рейтинг и победителей, пока я в ней, и ещё { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    } после этого.
privacy-erase = Чтобы стереть свои данные, отправь /forget мне в личный чат. Останутся только резервные копии и блокировка, если она есть. Данные доступны владельцу бота; больше я их никому не передаю.
ask-forget = Стереть твою статистику, места в рейтингах, настройки и подписки? Из текущих игр ты выйдешь. Вернуть ничего не получится.
button-forget = Стереть всё
forgotten = Готово, твои данные стёрты.

## The next game

watch = 🔔 { $name }, напишу тебе, как только здесь начнут собирать следующую игру.
watch-after-game = 🔔 { $name }, игра уже идёт. Позову тебя на следующую.
late-join = 🙋 { $name }, со следующего раунда играешь вместо компьютера, с его счётом. Если игра закончится раньше, позову на новую.
late-waiting = 🙋 Ты в очереди на место компьютера в группе «{ $group }». Карты появятся здесь, как только начнётся следующий раунд.
late-cancelled = Хорошо, место остаётся компьютеру.
watch-press-start = Для этого открой бота и нажми «Начать».
watch-ready = 🔔 Теперь я могу позвать тебя на игру.
call =
    🔔 В группе «{ $group }» собирают игру:
    { $game }
    .rematch =
        🔁 { $name } предлагает реванш:
        { $game }
call-dealt =
    В группе «{ $group }» игра уже началась:
    { $game }
    .rematch =
        Реванш уже начался:
        { $game }
call-closed =
    В группе «{ $group }» игру отменили:
    { $game }
    .rematch =
        Реванш отменён:
        { $game }
button-unwatch = 🔕 Не звать меня
unwatched = Хорошо, не буду звать.
