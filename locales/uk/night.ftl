### Game nights, in the chat and in the Mini App.

night-title = 🌙 Ігровий вечір
night-label = 🌙 Наступний вечір
    .running = 🌙 Вечір, що триває
night-place = тур { $heat }, стіл { $table }
    .final = фінал
night-pitch = Три тури за малими столами, а тоді фінал найкращої четвірки. Це десь пів години.
night-when = 🕒 { $when }
night-zone = 🌐 { $time } за часом { $zone }
night-weekly = 🔁 Щотижня
night-pick-time = 🕒 Коли? Хост обирає час ({ $zone }) або пише свій: <code>/night@{ $bot } пт 19:30</code>
night-no-time = 🕒 Час іще обирає хост.
night-move = 🕒 Щоб перенести вечір, обери час ({ $zone }) або напиши свій: <code>/night@{ $bot } пт 19:30</code>
night-coming = <b>Прийдуть: { $count }</b>
night-nobody = У списку ще нікого немає.
night-more = …і ще { $count }
night-here = <b>На місці: { $here } з { $count }</b>
night-awaited = <b>Ще не озвалися:</b>
night-stage =
    .sign-up = Триває запис
    .roll-call = Перекличка
    .heat = Тур { $heat } з { $heats }
    .break = Після туру { $heat } з { $heats }
    .final = Фінал
    .over = Вечір завершено
night-countdown = ⏳ Роздача { $when }
    .plain = о { $time } UTC
night-countdown-final = ⏳ Фінал почнеться { $when }
    .plain = о { $time } UTC
night-table = ▶️ { $table }. { $names }
    .over = ✅ { $table }. { $names }
night-tables-open = ▶️ Грають столи: { $tables }
night-tables-over = ✅ Дограли: { $tables }
night-table-name = Стіл { $table }
night-standings = <b>Таблиця</b>
night-row = { $rank }. { $name } — { $points }
    .final = { $rank }. { $name } — { $points }, фінал
    .left = { $rank }. { $name } — { $points }, поза грою
night-rule = <i>Очки за тур: від { $most } за перше місце до 0 за останнє. Якщо порівну, важать перемоги, далі сила суперників, далі черга запису.</i>
    .final = <i>Перші місця визначає фінал. Якщо очок порівну, важать перемоги, далі сила суперників, далі черга запису.</i>
night-own =
    .signed-up = ✅ Ти в списку. На початку попрошу натиснути «Я тут».
    .moved = 📣 <b>Плани змінилися.</b> Ти й далі в списку.
    .reminded = ⏰ <b>Скоро починаємо.</b> Попрошу натиснути «Я тут».
    .expected = 👉 <b>Починаємо!</b> Натисни «Я тут», щоб отримати карти.
    .here = ✅ Ти на місці. Чекаємо на решту.
    .absent = 💤 Ти зараз не граєш. Натисни «Я тут», щоб грати далі.
    .busy = ⚠️ У тебе забагато столів для ще одного. Вийди з-за якогось: /leave
    .next = Ти граєш із наступного туру.
    .waiting = Твій стіл дограв. Нові карти надійдуть самі.
    .last = Твої тури позаду. У фіналі грає найкраща четвірка.
    .watching = Найкраща четвірка грає за перемогу.
    .too-late = Останній тур роздано без тебе.
night-own-place = Твоє місце: { $rank } з { $count }.
night-champion = { $name } виграє вечір!
night-players =
    { $count ->
        [one] { $count } гравець
        [few] { $count } гравці
        [many] { $count } гравців
       *[other] { $count } гравця
    }
night-ended =
    .one-table = На тури людей замало, тож гра йде за одним звичайним столом.
    .one-table-apart = На тури людей замало, тож гра йде за одним столом, в особистих чатах.
    .too-few = Вечір не відбудеться: на місці менш ніж двоє.
    .missed = Вечір пропущено: бот не працював, коли треба було починати.
    .expired = Вечір не відбудеться: час так і не обрано.
    .stopped = Вечір скасовано.
    .deserted = Вечір завершено: усі розійшлися.
night-series-over = Два тижні поспіль нікого немає, тож щотижневих вечорів більше не оголошую. Відновити їх: /night
night-kicked = 🥾 Хост або адмін вилучає тебе з цього вечора.
night-joined = Ти в списку!
    .here = Ти в грі! Карти надійдуть в особистий чат.
night-left = 🚪 Ти більше не береш участі в цьому вечорі.
night-ask-stop = ⏹ Скасувати вечір? Усіх, хто в списку, я попереджу.
    .running = ⏹ Зупинити вечір? Усі його ігри закінчаться, і переможця не буде.
night-ask-kick = 🥾 { $name }: вилучити з вечора? Я про це повідомлю, а повернутися буде не можна.
night-ask-kick-who = 🚪 Кого вилучити з вечора?
night-ask-leave = 🚪 Ідеш із вечора? Очки збережуться, і до наступного туру можна повернутися.
    .sign-up = 🚪 Викреслити тебе зі списку?
night-leaves-too = Очок за цей стіл не буде, а наступні тури ти пропускаєш, доки не повернешся.
night-kick-done = 🥾 { $name } вибуває з вечора.
night-suggestion = 🌙 Вас більше? /night@{ $bot }
night-mark =
    .expected = ще немає
    .absent = пропускає
night-option-time = Час
    .about = За часом { $zone }. Інший час можна написати в групі, після /night.
night-skip-week = Скасувати лише цей тиждень
button-night = 🌙 Вас більше? Ігровий вечір зараз
button-night-join = 🙋 Я буду
button-night-leave = Не зможу
button-night-here = 🙋 Я тут
button-night-manage = ⚙️ Змінити
button-night-start = ▶️ Роздати зараз
button-night-now = Зараз
button-night-soon = За { $count } хв
button-night-cancel = ⏹ Скасувати вечір
button-night-stop = Так, скасувати
    .series = Усі тижні
    .week = Лише цей тиждень
button-night-leave-yes = Піти з вечора
button-night-standings = 📊 Таблиця
button-night-next-table = Інший стіл ›
button-night-again = 🌙 Ще один вечір

## Time zones

timezone-group = 🌐 Часовий пояс групи — <b>{ $zone }</b>, там зараз { $time }.
timezone-own = 🌐 Твій часовий пояс — <b>{ $zone }</b>, там зараз { $time }.
timezone-how = Щоб змінити, назви пояс або його місто: <code>{ $command } Europe/Warsaw</code>
timezone-night-stays = Запланований вечір почнеться тієї самої миті, що й досі.

## The pages of /top

top-rating = ⭐ <b>Майстерність</b>
top-rating-about = <i>Важить кожне місце за столом і сила суперників. Усі починають із { $start }.</i>
top-rating-place = { $rank }. { $name } — { $rating }
top-champions = 🌙 <b>Переможці ігрових вечорів</b>
top-champions-none = Поки нікого. Влаштувати вечір: /night@{ $bot }
top-champion = { $date } { $game } { $name }
button-rating = ⭐ Майстерність
button-champions = 🌙 Переможці

## Words after /night

# Each line has a meaning, as `night_words.py` reads it, and then its words, with no apostrophes.
night-words =
    skip = цю цей ця цієї цього і та по гра гру ігровий будь ласка го й ій ї е
    at = о об у в на
    in = через за
    minutes = х хв хвилина хвилину хвилини хвилин
    hours = г год година годину години годин годині
    days = д дн день дні днів добу доби
    0.5 = пів
    30 minutes = півгодини
    1.5 = півтори
    am = ранку вранці зранку
    pm = вечір вечора ввечері увечері вдень удень
    late = ночі вночі уночі
    12:00 = опівдні полудень
    now = зараз негайно
    today = сьогодні
    tomorrow = завтра узавтра взавтра
    in 2 days = післязавтра позавтра
    next = наступний наступну наступна наступної наступного
    weekly = щотижня щотижнево щотижневий кожен кожний кожну кожного кожної тиждень тижня
    weekday0 = пн пон понеділок понеділка
    weekday1 = вт вів вівторок вівторка
    weekday2 = ср середа середу середи
    weekday3 = чт чет четвер четверга
    weekday4 = пт пятн пятниця пятницю пятниці
    weekday5 = сб суб субота суботу суботи
    weekday6 = нд нед неділя неділю неділі
    weekly weekday0 = щопонеділка понеділках
    weekly weekday1 = щовівторка вівторках
    weekly weekday2 = щосереди середах
    weekly weekday3 = щочетверга четвергах
    weekly weekday4 = щопятниці пятницях
    weekly weekday5 = щосуботи суботах
    weekly weekday6 = щонеділі неділях
