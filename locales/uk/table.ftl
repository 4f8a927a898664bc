## Names. Plain text.

nameless = Інкогніто
nameless-group = група
solo-place = з комп’ютером
robot-name = { $number ->
    [1] Байт
    [2] Піксель
    [3] Кеш
    [4] Пінг
    [5] Стек
    [6] Патч
   *[other] Лінк
}
timer-none = без ліміту
timer-seconds = { $count } с
timer-minutes = { $count } хв
timer-hours = { $count } год
timer-days = { $count ->
    [one] { $count } доба
    [few] { $count } доби
   *[many] { $count } діб
}

## The lobby

lobby-players = <b>За столом</b> ({ $count }/{ $most })
lobby-seat = { $place }. { $name }
lobby-seat-first = { $place }. { $name } — починає
lobby-length = 🎯 Гра: { $length }
lobby-duration = 🕒 Приблизно { $minutes } хв
lobby-timer = ⏳ На хід: { $timer }
lobby-no-timer = ⏳ Час на хід не обмежено
lobby-needs-players = Чекаємо на гравців. Можна додати й комп’ютер.
lobby-can-start = Усі зібралися? Тисніть «Роздати карти».
lobby-press-start = ⚠️ { $count ->
    [1] { $names }, відкрий бота й натисни «Розпочати», щоб отримати карти.
   *[other] { $names }, відкрийте бота й натисніть «Розпочати», щоб отримати карти.
}
button-join = 🙋 Я граю
button-leave = Вийти
button-open-bot = 💬 Відкрити бота
button-addbot = + 🤖 Комп’ютер
button-dropbot = − 🤖 Прибрати
button-first = ☝️ Я починаю
button-options = ⚙️ Параметри
button-start = ▶️ Роздати карти
button-start-ready = Не чекати й роздати
seated = Ти за столом!
hand-waiting = Ти за столом. Щойно гра почнеться, тут з’являться твої карти.

## The table and the hand

deadline = ⏳ Час спливе { $when }
deadline-time = о { $time } UTC
table-paused = ⏸ Пауза: за столом нікого. Гра чекатиме тиждень.
table-timeout = ⌛ { $name } не встигає — ходить автопілот
table-away = 💤 { $name } відходить — грає комп’ютер
table-back = 👋 { $name } знову в грі
table-handed-over = 🤖 { $name } віддає місце комп’ютеру
hand-away = 💤 Поки тебе немає, за тебе грає комп’ютер.
hand-mute = 🔕 Вимкнути ці сповіщення: /settings
lesson = 💡 <i>{ $line }</i>
hint =
    💡 Хід комп’ютера на твоєму місці:
    { $move }
button-my-hand = 🃏 Мої карти
button-resume = ▶️ Продовжити гру
button-back-again = 👋 Я знову тут
button-hint = 💡 Підказка

## The end of a game

standing = { $rank }. { $name } — { $score }
standing-left = { $rank }. { $name } — { $score }, поза грою
button-rematch = 🔁 Реванш
button-record = 📜 Запис гри
closed-stopped-game = ⏹ Гру зупинено.
closed-stopped-lobby = ⏹ Гру скасовано.
closed-expired-game = ⏹ Гру закрито: до неї давно ніхто не повертається.
closed-expired-lobby = ⏹ Гру скасовано: за годину вона так і не почалася.
closed-deserted-game = ⏹ Гру закрито: за столом більше немає людей.
closed-deserted-lobby = ⏹ Гру скасовано: усі розійшлися.
closed-cut-off-lobby = ⏹ Гру скасовано.
cut-off-game = ⚠️ Я більше не можу писати до групи. Гра триває тут.
cut-off-lobby = ⚠️ Я більше не можу писати до групи, тож ця гра не відбудеться.
set-aside = Пошкоджений стіл відкладено. Можна збирати нову гру.

## Leaving

parted-left = 🚪 Ти більше не за цим столом.
parted-kicked = 🚪 Тебе прибрали з-за столу.
parted-handed-over = 🤖 Твоє місце тепер у комп’ютера.
parted-not-ready = 🚪 Гра почалася без тебе.
ask-leave = 🚪 { $name }, виходиш? Це зарахується як поразка. Твоїми картами може дограти комп’ютер.
ask-leave-last = 🚪 { $name }, виходиш? Гра закінчиться й зарахується як поразка.
ask-leave-which = 🚪 З якої гри виходиш?
ask-stop-game = ⏹ Зупинити гру? Переможця не буде.
ask-stop-lobby = ⏹ Скасувати цю гру?
ask-kick-who = 🚪 Кого прибрати з-за столу?
ask-kick = 🚪 { $name } — прибрати з-за столу?
button-hand-over = 🤖 Віддати місце комп’ютеру
button-leave-game = Вийти з гри
button-stop = Так, зупинити
button-kick = Так, прибрати
button-cancel = Ні, не треба
done-leave = 🚪 { $name } виходить із гри.
done-hand-over = 🤖 { $name } віддає місце комп’ютеру.
done-stop = ⏹ Стіл вільний.
cancelled = Гаразд, нічого не змінюю.
