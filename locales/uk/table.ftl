## Names. Plain text.

nameless = Інкогніто
nameless-group = група
solo-place = з комп’ютером
invitation-place = хост { $name }
    .hostless = з друзями
robot-name = { $number ->
    [1] Байт
    [2] Піксель
    [3] Кеш
    [4] Пінг
    [5] Стек
    [6] Патч
   *[other] Лінк
}
timer-none = без таймера
limit-none = без ліміту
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
lobby-deck = 🃏 Колода: { $deck }
lobby-limit = 🏁 Ліміт гри: { $minutes } хв
lobby-duration = 🕒 Приблизно { $duration }
lobby-overrun = <i>Раунд завжди дограють, навіть понад ліміт.</i>
lobby-timer = ⏳ На хід: { $timer }
    .slow = ⏳ На хід: { $timer }, ніч не рахується
lobby-no-timer = ⏳ Час на хід не обмежено
lobby-needs-players = Чекаємо на гравців. Можна додати й комп’ютер.
lobby-can-start = Усі зібралися? Тисніть «Роздати карти».
lobby-link =
    🔗 Хто відкриє, той сяде за стіл:
    <code>{ $link }</code>
lobby-host-deals = Ти за столом. Карти роздасть хост.
share-text = { $game }: сідай грати!
link-replaced = Ось нове посилання. Старе більше не діє.
lobby-press-start = ⚠️ { $count ->
    [1] { $names }, відкрий бота й натисни «Розпочати», щоб отримати карти.
   *[other] { $names }, відкрийте бота й натисніть «Розпочати», щоб отримати карти.
}
lobby-left-out = ⚠️ { $count ->
    [1] Якщо роздати зараз, { $names } не гратиме.
   *[other] Якщо роздати зараз, { $names } не гратимуть.
}
lobby-short-game = ⚡ Коротка гра: { $changes }.
    .limit = ліміт { $minutes } хв
    .timer = { $timer } на хід
button-join = 🙋 Я граю
button-leave = Вийти
button-share = 📤 Поділитися
button-relink = ♻️ Нове посилання
button-open-bot = 💬 Відкрити бота
button-addbot = +🤖 Складний
button-addeasy = +🐣 Легкий
button-dropbot = − Прибрати
button-first = ☝️ Я починаю
button-options = ⚙️ Параметри
button-players = 🤖 Гравці
button-time = ⏳ Час
button-full-game = ▶️ Повна гра: ≈ { $duration }
button-short-game = ⚡ Коротка гра: ≈ { $duration }
button-start = ▶️ Роздати карти
button-start-ready = Не чекати й роздати
seated = Ти за столом!
hand-waiting = Ти за столом. Щойно гра почнеться, тут з’являться твої карти.

## The table and the hand

deadline = ⏳ Час спливе { $when }
    .plain = о { $time } UTC
deadline-short = ⏳ { $when }
    .plain = { $time } UTC
game-ends = 🏁 Кінець гри близько { $when }
    .plain = { $time } UTC
cutoff = ⏱ Комп’ютер дограє { $when }
    .plain = о { $time } UTC
last-round = 🏁 <b>Останній раунд</b>
last-round-called = 🏁 <b>Це останній раунд.</b> Хто буде попереду після нього, той і виграє.
own-name = <b>{ $name } (ти)</b>
short-title = <b>{ $place } · раунд { $round }</b>
    .last = <b>{ $place } · 🏁 фінал</b>
table-host = 👑 Хост: { $name }
table-paused = ⏸ Пауза: за столом нікого. Гра чекатиме тиждень.
    .slow = ⏸ Пауза: усі, хто ще в грі, відійшли. Гра чекатиме 30 днів.
table-stoppable-minutes =
    { $count ->
        [one] Але за { $count } хвилину її зможе зупинити будь-хто з групи: /stop
        [few] Але за { $count } хвилини її зможе зупинити будь-хто з групи: /stop
       *[many] Але за { $count } хвилин її зможе зупинити будь-хто з групи: /stop
    }
table-stoppable-days =
    { $count ->
        [one] Але за { $count } добу її зможе зупинити будь-хто з групи: /stop
        [few] Але за { $count } доби її зможе зупинити будь-хто з групи: /stop
       *[many] Але за { $count } діб її зможе зупинити будь-хто з групи: /stop
    }
table-timeout = ⌛ { $name } не встигає — ходить автопілот
    .you = ⌛ <b>Час вийшов, тож ходжу за тебе</b>
table-missed-window =
    .you = ⌛ Час вийшов, тож ти пасуєш
table-auto-pass =
    .you = ⚡ Багів немає, пасую за тебе
table-passed-on =
    .you = ⏭ Пасую за тебе, як домовлено
table-auto-answer =
    .you = ⚡ Захисту немає, приймаю за тебе
table-last-round = 🏁 <b>Цей раунд стає останнім</b>
table-cutoff-near = ⏱ <b>Лишилася хвилина</b>, далі гру дограє комп’ютер
table-cutoff = ⏱ <b>Час вийшов:</b> решту ходів робить комп’ютер
table-away = 💤 { $name } не відповідає — грає комп’ютер
    .you = 💤 <b>Тебе підміняє комп’ютер</b>
table-back = 👋 { $name } знову в грі
    .you = 👋 Ти знову в грі
table-handed-over = 🤖 { $name } віддає місце комп’ютеру
table-took-over = 🙋 { $name } грає замість комп’ютера
    .you = 🙋 <b>Ти граєш замість комп’ютера</b>
table-left = 🚪 { $name } залишає гру
table-kicked = 🥾 З гри вилучено: { $name }
news-round = 🎲 <b>Раунд { $round }:</b> усім нові карти
news-more =
    { $count ->
        [one] <i>…ще { $count } подія в Історії</i>
        [few] <i>…ще { $count } події в Історії</i>
       *[many] <i>…ще { $count } подій в Історії</i>
    }
hand-away = 💤 Поки тебе немає, за тебе грає комп’ютер.
hand-mute = 🔕 Вимкнути ці сповіщення: /settings
auto-offer = ⚡ <i>Можу відповідати за тебе, коли вибору немає. Та швидка відповідь може натякнути на твої карти.</i>
auto-pending = ⚡ Зараз відповім за тебе.
auto-on = Відтепер відповідаю за тебе, коли вибору немає. Вимкнути: /settings
lesson = 💡 <i>{ $line }</i>
hint =
    💡 Комп’ютер на твоєму місці тисне:
    { $buttons }
hint-button = «{ $label }»
button-my-hand = 🃏 Мої карти
button-app = 📱 Грати в застосунку
    .short = 📱
    .group = 📱 У застосунку
button-resume = ▶️ Продовжити гру
button-back-again = 👋 Я знову тут
button-hint = 💡 Підказка
button-auto-answer = ⚡ Відтепер відповідай за мене
button-skip-to-result = ⏩ Одразу до результату
button-back = ‹ Назад

## Looking things up from a hand

look-history = Історія
look-rules = Правила
look-previous = ◀️ { $page }/{ $count }
look-next = ▶️ { $page }/{ $count }
look-asked = 👉 <b>На тебе чекають.</b> Тисни «Назад».
look-out = 💀 У цьому раунді ти поза грою.
history-title = 📜 <b>Історія · раунд { $round }</b>
history-empty = Ходів ще не було.
history-earlier = ◀️ Раніше
history-later = Пізніше ▶️

## The end of a game

standing = { $rank }. { $name }: { $score }
standing-left = { $rank }. { $name }: { $score }, поза грою
ended-by-limit = <i>Гру завершено за лімітом часу, тож перемагає лідер.</i>
ended-by-command = <i>Гру завершено достроково (/last), тож перемагає лідер.</i>
ended-by-cutoff = <i>Час вийшов, тож останні ходи за всіх зробив комп’ютер.</i>
ended-alone = <i>Решта гравців вийшла з гри.</i>
unranked-kicks = <i>Гра поза рейтингом: на результат вплинуло вилучення суперників.</i>
unranked-computer = <i>Гра поза рейтингом: за переможця здебільшого ходив комп’ютер.</i>
unranked-last-call = <i>Гра поза рейтингом: команда /last — від переможця або анонімного адміна.</i>
button-rematch = 🔁 Реванш
button-record = 📜 Запис гри
closed-stopped-game = ⏹ Гру зупинено.
closed-stopped-lobby = ⏹ Гру скасовано.
closed-expired-game = ⏹ Гру закрито: до неї давно ніхто не повертається.
closed-expired-lobby = ⏹ Гру скасовано: за годину вона так і не почалася.
    .slow = ⏹ Гру скасовано: за добу ніхто не роздав карти.
closed-deserted-game = ⏹ Гру закрито: за столом більше немає людей.
closed-deserted-lobby = ⏹ Гру скасовано: усі розійшлися.
closed-endless-game = ⏹ Гру зупинено: раунд може тривати вічно, ходів у ньому вже 2000. Її нікому не зараховано. Якщо колода власна, додайте до неї карт, що вибивають суперників.
closed-hostless-lobby = ⏹ Гру скасовано: хоста за столом більше немає, а в тебе вже є власне запрошення.
closed-cut-off-lobby = ⏹ Гру скасовано.
cut-off-game = ⚠️ Я більше не можу писати до групи. Гра триває тут.
cut-off-lobby = ⚠️ Я більше не можу писати до групи, тож ця гра не відбудеться.
set-aside = Пошкоджений стіл відкладено. Можна збирати нову гру.

## Leaving

parted-left = 🚪 Ти виходиш із цієї гри.
parted-kicked = 🥾 Тебе вилучено з гри рішенням хоста або адміна.
parted-handed-over = 🤖 Тепер замість тебе грає комп’ютер.
parted-not-ready = 🚪 Гра почалася без тебе.
ask-leave = 🚪 { $name }, виходиш? Це зарахується як поразка. Твоїми картами може дограти комп’ютер.
ask-leave-last = 🚪 { $name }, виходиш? Гра закінчиться й зарахується як поразка.
ask-leave-which = 🚪 З якої гри виходиш?
ask-which = За яким столом?
    .game = Про яку гру йдеться?
ask-stop-game = ⏹ Зупинити гру? Переможця не буде.
ask-stop-lobby = ⏹ Скасувати цю гру?
ask-kick-who = 🚪 Кого вилучити з гри?
ask-kick = 🥾 { $name } — вилучити з гри?
    .game = Гра триватиме без цього гравця та його карт.
    .end = На цьому гра закінчиться.
    .end-ladder = На цьому гра закінчиться й не потрапить до рейтингу.
    .person = Гравець отримає сповіщення й не зможе знову сісти за цей стіл.
    .person-ladder = Гравець отримає сповіщення. Поразки в рейтингу не буде.
button-hand-over = 🤖 Віддати місце комп’ютеру
button-leave-game = Вийти з гри
button-stop = Так, зупинити
button-kick = Так, вилучити
button-cancel = Ні, не треба
done-leave = 🚪 { $name } виходить із гри.
done-kick = 🥾 З гри вилучено: { $name }.
done-hand-over = 🤖 { $name } віддає місце комп’ютеру.
done-stop = ⏹ Стіл вільний.
done = Готово.
cancelled = Гаразд, нічого не змінюю.
