## Names. Plain text.

nameless = Инкогнито
nameless-group = группа
solo-place = с компьютером
robot-name = { $number ->
    [1] Байт
    [2] Пиксель
    [3] Кеш
    [4] Пинг
    [5] Стек
    [6] Патч
   *[other] Линк
}
timer-none = без лимита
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
lobby-duration = 🕒 Примерно { $minutes } мин
lobby-timer = ⏳ На ход: { $timer }
lobby-no-timer = ⏳ Время на ход не ограничено
lobby-needs-players = Ждём игроков. Можно добавить и компьютер.
lobby-can-start = Все в сборе? Жмите «Раздать карты».
lobby-press-start = ⚠️ { $count ->
    [1] { $names }, открой бота и нажми «Начать», чтобы получить карты.
   *[other] { $names }, откройте бота и нажмите «Начать», чтобы получить карты.
}
button-join = 🙋 Я играю
button-leave = Выйти
button-open-bot = 💬 Открыть бота
button-addbot = + 🤖 Компьютер
button-dropbot = − 🤖 Убрать
button-first = ☝️ Я начинаю
button-options = ⚙️ Параметры
button-start = ▶️ Раздать карты
button-start-ready = Не ждать и раздать
seated = Ты за столом!
hand-waiting = Ты за столом. Как только игра начнётся, здесь появятся твои карты.

## The table and the hand

deadline = ⏳ Время выйдет { $when }
deadline-time = в { $time } UTC
table-paused = ⏸ Пауза: за столом никого. Игра будет ждать неделю.
table-timeout = ⌛ { $name } не успевает — ходит автопилот
table-away = 💤 { $name } отходит — играет компьютер
table-back = 👋 { $name } снова в игре
table-handed-over = 🤖 { $name } отдаёт место компьютеру
hand-away = 💤 Пока тебя нет, за тебя играет компьютер.
hand-mute = 🔕 Выключить эти уведомления: /settings
lesson = 💡 <i>{ $line }</i>
hint =
    💡 Ход компьютера на твоём месте:
    { $move }
button-my-hand = 🃏 Мои карты
button-resume = ▶️ Продолжить игру
button-back-again = 👋 Я снова здесь
button-hint = 💡 Подсказка

## The end of a game

standing = { $rank }. { $name } — { $score }
standing-left = { $rank }. { $name } — { $score }, вне игры
button-rematch = 🔁 Реванш
button-record = 📜 Запись игры
closed-stopped-game = ⏹ Игра остановлена.
closed-stopped-lobby = ⏹ Игра отменена.
closed-expired-game = ⏹ Игра закрыта: к ней давно никто не возвращается.
closed-expired-lobby = ⏹ Игра отменена: за час она так и не началась.
closed-deserted-game = ⏹ Игра закрыта: за столом больше нет людей.
closed-deserted-lobby = ⏹ Игра отменена: все разошлись.
closed-cut-off-lobby = ⏹ Игра отменена.
cut-off-game = ⚠️ Я больше не могу писать в группу. Игра продолжается здесь.
cut-off-lobby = ⚠️ Я больше не могу писать в группу, поэтому эта игра не состоится.
set-aside = Повреждённый стол отложен. Можно собирать новую игру.

## Leaving

parted-left = 🚪 Ты больше не за этим столом.
parted-kicked = 🚪 Тебя убрали из-за стола.
parted-handed-over = 🤖 Твоё место теперь у компьютера.
parted-not-ready = 🚪 Игра началась без тебя.
ask-leave = 🚪 { $name }, выходишь? Это засчитается как поражение. Твоими картами может доиграть компьютер.
ask-leave-last = 🚪 { $name }, выходишь? Игра закончится и засчитается как поражение.
ask-leave-which = 🚪 Из какой игры выходишь?
ask-stop-game = ⏹ Остановить игру? Победителя не будет.
ask-stop-lobby = ⏹ Отменить эту игру?
ask-kick-who = 🚪 Кого убрать из-за стола?
ask-kick = 🚪 { $name } — убрать из-за стола?
button-hand-over = 🤖 Отдать место компьютеру
button-leave-game = Выйти из игры
button-stop = Да, остановить
button-kick = Да, убрать
button-cancel = Нет, не надо
done-leave = 🚪 { $name } выходит из игры.
done-hand-over = 🤖 { $name } отдаёт место компьютеру.
done-stop = ⏹ Стол свободен.
cancelled = Хорошо, ничего не меняю.
