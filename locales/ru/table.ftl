## Names. Plain text.

nameless = Инкогнито
nameless-group = группа
solo-place = с компьютером
invitation-place = хост { $name }
    .hostless = с друзьями
robot-name = { $number ->
    [1] Байт
    [2] Пиксель
    [3] Кеш
    [4] Пинг
    [5] Стек
    [6] Патч
   *[other] Линк
}
timer-none = без таймера
limit-none = без лимита
timer-seconds = { $count } с
timer-minutes = { $count } мин
timer-hours = { $count } ч
timer-days = { $count ->
    [one] { $count } день
    [few] { $count } дня
   *[many] { $count } дней
}

## The lobby

lobby-players = <b>За столом</b> ({ $count }/{ $most })
lobby-seat = { $place }. { $name }
lobby-seat-first = { $place }. { $name } — начинает
lobby-length = 🎯 Игра: { $length }
lobby-deck = 🃏 Колода: { $deck }
lobby-limit = 🏁 Лимит игры: { $minutes } мин
lobby-duration = 🕒 Примерно { $duration }
lobby-overrun = <i>Раунд всегда доигрывают, даже сверх лимита.</i>
lobby-timer = ⏳ На ход: { $timer }
    .slow = ⏳ На ход: { $timer }, ночь не в счёт
lobby-no-timer = ⏳ Время на ход не ограничено
lobby-needs-players = Ждём игроков. Можно добавить и компьютер.
lobby-can-start = Все в сборе? Жмите «Раздать карты».
lobby-link =
    🔗 Кто откроет, тот сядет за стол:
    <code>{ $link }</code>
lobby-host-deals = Ты за столом. Карты раздаст хост.
share-text = { $game }: садись играть!
link-replaced = Вот новая ссылка. Старая больше не работает.
lobby-press-start = ⚠️ { $count ->
    [1] { $names }, открой бота и нажми «Начать», чтобы получить карты.
   *[other] { $names }, откройте бота и нажмите «Начать», чтобы получить карты.
}
lobby-left-out = ⚠️ { $count ->
    [1] Если раздать сейчас, { $names } не сыграет.
   *[other] Если раздать сейчас, { $names } не сыграют.
}
lobby-short-game = ⚡ Короткая игра: { $changes }.
    .limit = лимит { $minutes } мин
    .timer = { $timer } на ход
button-join = 🙋 Я играю
button-leave = Выйти
button-share = 📤 Поделиться
button-relink = ♻️ Новая ссылка
button-open-bot = 💬 Открыть бота
button-addbot = +🤖 Сложный
button-addeasy = +🐣 Лёгкий
button-dropbot = − Убрать
button-first = ☝️ Я начинаю
button-options = ⚙️ Параметры
button-players = 🤖 Игроки
button-time = ⏳ Время
button-full-game = ▶️ Полная игра: ≈ { $duration }
button-short-game = ⚡ Короткая игра: ≈ { $duration }
button-start = ▶️ Раздать карты
button-start-ready = Не ждать и раздать
seated = Ты за столом!
hand-waiting = Ты за столом. Как только игра начнётся, здесь появятся твои карты.

## The table and the hand

deadline = ⏳ Время выйдет { $when }
    .plain = в { $time } UTC
deadline-short = ⏳ { $when }
    .plain = { $time } UTC
game-ends = 🏁 Конец игры около { $when }
    .plain = { $time } UTC
cutoff = ⏱ Компьютер доиграет { $when }
    .plain = в { $time } UTC
last-round = 🏁 <b>Последний раунд</b>
last-round-called = 🏁 <b>Это последний раунд.</b> Кто будет впереди после него, тот и победит.
own-name = <b>{ $name } (ты)</b>
short-title = <b>{ $place } · раунд { $round }</b>
    .last = <b>{ $place } · 🏁 финал</b>
table-host = 👑 Хост: { $name }
table-paused = ⏸ Пауза: за столом никого. Игра будет ждать неделю.
    .slow = ⏸ Пауза: все, кто ещё в игре, отошли. Игра подождёт 30 дней.
table-stoppable-minutes =
    { $count ->
        [one] Но через { $count } минуту её сможет остановить любой в группе: /stop
        [few] Но через { $count } минуты её сможет остановить любой в группе: /stop
       *[many] Но через { $count } минут её сможет остановить любой в группе: /stop
    }
table-stoppable-days =
    { $count ->
        [one] Но через { $count } день её сможет остановить любой в группе: /stop
        [few] Но через { $count } дня её сможет остановить любой в группе: /stop
       *[many] Но через { $count } дней её сможет остановить любой в группе: /stop
    }
table-timeout = ⌛ { $name } не успевает — ходит автопилот
    .you = ⌛ <b>Время вышло, хожу за тебя</b>
table-missed-window =
    .you = ⌛ Время вышло, и ты пасуешь
table-auto-pass =
    .you = ⚡ Багов нет, пасую за тебя
table-passed-on =
    .you = ⏭ Пасую за тебя, как условлено
table-auto-answer =
    .you = ⚡ Защиты нет, принимаю за тебя
table-last-round = 🏁 <b>Этот раунд станет последним</b>
table-cutoff-near = ⏱ <b>Осталась минута</b>, дальше игру доиграет компьютер
table-cutoff = ⏱ <b>Время вышло:</b> остальные ходы делает компьютер
table-away = 💤 { $name } не отвечает — играет компьютер
    .you = 💤 <b>Тебя подменяет компьютер</b>
table-back = 👋 { $name } снова в игре
    .you = 👋 Ты снова в игре
table-handed-over = 🤖 { $name } отдаёт место компьютеру
table-took-over = 🙋 { $name } играет вместо компьютера
    .you = 🙋 <b>Ты играешь вместо компьютера</b>
table-left = 🚪 { $name } покидает игру
table-kicked = 🥾 Из игры исключают: { $name }
news-round = 🎲 <b>Раунд { $round }:</b> всем новые карты
news-more =
    { $count ->
        [one] <i>…ещё { $count } событие в Истории</i>
        [few] <i>…ещё { $count } события в Истории</i>
       *[many] <i>…ещё { $count } событий в Истории</i>
    }
hand-away = 💤 Пока тебя нет, за тебя играет компьютер.
hand-mute = 🔕 Без этих уведомлений: /settings
auto-offer = ⚡ <i>Могу отвечать за тебя, когда выбора нет. Но быстрый ответ может намекнуть на твои карты.</i>
auto-pending = ⚡ Сейчас отвечу за тебя.
auto-on = Теперь отвечаю за тебя, когда выбора нет. Выключить: /settings
lesson = 💡 <i>{ $line }</i>
hint =
    💡 Компьютер на твоём месте жмёт:
    { $buttons }
hint-button = «{ $label }»
button-my-hand = 🃏 Мои карты
button-app = 📱 Играть в приложении
    .short = 📱
    .group = 📱 В приложении
button-resume = ▶️ Продолжить игру
button-back-again = 👋 Я снова здесь
button-hint = 💡 Подсказка
button-auto-answer = ⚡ Теперь отвечай за меня
button-skip-to-result = ⏩ Сразу к результату
button-back = ‹ Назад

## Looking things up from a hand

look-history = История
look-rules = Правила
look-previous = ◀️ { $page }/{ $count }
look-next = ▶️ { $page }/{ $count }
look-asked = 👉 <b>Тебя ждут.</b> Нажми «Назад».
look-out = 💀 В этом раунде ты вне игры.
history-title = 📜 <b>История · раунд { $round }</b>
history-empty = Ходов ещё не было.
history-earlier = ◀️ Раньше
history-later = Позже ▶️

## The end of a game

standing = { $rank }. { $name }: { $score }
standing-left = { $rank }. { $name }: { $score }, вне игры
ended-by-limit = <i>Игра завершена по лимиту времени, поэтому побеждает лидер.</i>
ended-by-command = <i>Игра завершена досрочно (/last), поэтому побеждает лидер.</i>
ended-by-cutoff = <i>Время вышло, поэтому последние ходы за всех сделал компьютер.</i>
ended-alone = <i>Остальные игроки вышли из игры.</i>
unranked-kicks = <i>Игра не идёт в рейтинг: на исход повлияло исключение соперников.</i>
unranked-computer = <i>Игра не идёт в рейтинг: за победителя в основном ходил компьютер.</i>
unranked-last-call = <i>Игра не идёт в рейтинг: команда /last — от победителя или анонимного админа.</i>
button-rematch = 🔁 Реванш
button-record = 📜 Запись игры
closed-stopped-game = ⏹ Игра остановлена.
closed-stopped-lobby = ⏹ Игра отменена.
closed-expired-game = ⏹ Игра закрыта: к ней давно никто не возвращается.
closed-expired-lobby = ⏹ Игра отменена: за час она так и не началась.
    .slow = ⏹ Игра отменена: за сутки никто не раздал карты.
closed-deserted-game = ⏹ Игра закрыта: за столом больше нет людей.
closed-deserted-lobby = ⏹ Игра отменена: все разошлись.
closed-endless-game = ⏹ Игра остановлена: раунд может идти вечно, ходов в нём уже 2000. Она никому не засчитана. Если колода своя, добавьте в неё карт, которые выбивают соперников.
closed-hostless-lobby = ⏹ Игра отменена: хоста за столом больше нет, а у тебя уже есть своё приглашение.
closed-cut-off-lobby = ⏹ Игра отменена.
cut-off-game = ⚠️ Я больше не могу писать в группу. Игра продолжается здесь.
cut-off-lobby = ⚠️ Я больше не могу писать в группу, поэтому эта игра не состоится.
set-aside = Повреждённый стол отложен. Можно собирать новую игру.

## Leaving

parted-left = 🚪 Ты выходишь из этой игры.
parted-kicked = 🥾 Тебя исключили из игры по решению хоста или админа.
parted-handed-over = 🤖 Теперь вместо тебя играет компьютер.
parted-not-ready = 🚪 Игра началась без тебя.
ask-leave = 🚪 { $name }, выходишь? Это засчитается как поражение. Твоими картами может доиграть компьютер.
ask-leave-last = 🚪 { $name }, выходишь? Игра закончится и засчитается как поражение.
ask-leave-which = 🚪 Из какой игры выходишь?
ask-which = За каким столом?
    .game = О какой игре речь?
ask-stop-game = ⏹ Остановить игру? Победителя не будет.
ask-stop-lobby = ⏹ Отменить эту игру?
ask-kick-who = 🚪 Кого исключить из игры?
ask-kick = 🥾 { $name } — исключить из игры?
    .game = Игра продолжится без этого игрока и его карт.
    .end = На этом игра закончится.
    .end-ladder = На этом игра закончится и не пойдёт в рейтинг.
    .person = Игрок получит уведомление и не сможет снова сесть за этот стол.
    .person-ladder = Игрок получит уведомление. Поражения в рейтинге не будет.
button-hand-over = 🤖 Отдать место компьютеру
button-leave-game = Выйти из игры
button-stop = Да, остановить
button-kick = Да, исключить
button-cancel = Нет, не надо
done-leave = 🚪 { $name } выходит из игры.
done-kick = 🥾 Из игры исключают: { $name }.
done-hand-over = 🤖 { $name } отдаёт место компьютеру.
done-stop = ⏹ Стол свободен.
done = Готово.
cancelled = Хорошо, ничего не меняю.
