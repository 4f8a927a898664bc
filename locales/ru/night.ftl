### Game nights, in the chat and in the Mini App.

night-title = 🌙 Игровой вечер
night-label = 🌙 Следующий вечер
    .running = 🌙 Вечер, который идёт
night-place = тур { $heat }, стол { $table }
    .final = финал
night-pitch = Три тура за малыми столами, затем финал лучшей четвёрки. Это примерно полчаса.
night-when = 🕒 { $when }
night-zone = 🌐 { $time } по времени { $zone }
night-weekly = 🔁 Каждую неделю
night-pick-time = 🕒 Когда? Хост выбирает время ({ $zone }) или пишет своё: <code>/night@{ $bot } пт 19:30</code>
night-no-time = 🕒 Время ещё выбирает хост.
night-move = 🕒 Чтобы перенести вечер, выбери время ({ $zone }) или напиши своё: <code>/night@{ $bot } пт 19:30</code>
night-coming = <b>Придут: { $count }</b>
night-nobody = В списке пока никого нет.
night-more = …и ещё { $count }
night-here = <b>На месте: { $here } из { $count }</b>
night-awaited = <b>Ещё не отозвались:</b>
night-stage =
    .sign-up = Идёт запись
    .roll-call = Перекличка
    .heat = Тур { $heat } из { $heats }
    .break = После тура { $heat } из { $heats }
    .final = Финал
    .over = Вечер завершён
night-countdown = ⏳ Раздача { $when }
    .plain = в { $time } UTC
night-countdown-final = ⏳ Финал начнётся { $when }
    .plain = в { $time } UTC
night-table = ▶️ { $table }. { $names }
    .over = ✅ { $table }. { $names }
night-tables-open = ▶️ Играют столы: { $tables }
night-tables-over = ✅ Доиграли: { $tables }
night-table-name = Стол { $table }
night-standings = <b>Таблица</b>
night-row = { $rank }. { $name } — { $points }
    .final = { $rank }. { $name } — { $points }, финал
    .left = { $rank }. { $name } — { $points }, вне игры
night-rule = <i>Очки за тур: от { $most } за первое место до 0 за последнее. При равенстве решают победы, затем сила соперников, затем очередь записи.</i>
    .final = <i>Первые места определяет финал. При равенстве очков решают победы, затем сила соперников, затем очередь записи.</i>
night-own =
    .signed-up = ✅ Ты в списке. В начале попрошу нажать «Я здесь».
    .moved = 📣 <b>Планы изменились.</b> Ты по-прежнему в списке.
    .reminded = ⏰ <b>Скоро начинаем.</b> Попрошу нажать «Я здесь».
    .expected = 👉 <b>Начинаем!</b> Нажми «Я здесь», чтобы получить карты.
    .here = ✅ Ты на месте. Ждём остальных.
    .absent = 💤 Ты сейчас не играешь. Нажми «Я здесь», чтобы играть дальше.
    .busy = ⚠️ У тебя слишком много столов для ещё одного. Выйди из-за какого-нибудь: /leave
    .next = Ты играешь со следующего тура.
    .waiting = Твой стол доиграл. Новые карты придут сами.
    .last = Твои туры позади. В финале играет лучшая четвёрка.
    .watching = Лучшая четвёрка играет за победу.
    .too-late = Последний тур роздан без тебя.
night-own-place = Твоё место: { $rank } из { $count }.
night-champion = { $name } выигрывает вечер!
night-players =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
        [many] { $count } игроков
       *[other] { $count } игрока
    }
night-ended =
    .one-table = На туры людей мало, поэтому игра идёт за одним обычным столом.
    .one-table-apart = На туры людей мало, поэтому игра идёт за одним столом, в личных чатах.
    .too-few = Вечер не состоится: на месте меньше двух человек.
    .missed = Вечер пропущен: бот не работал, когда пора было начинать.
    .expired = Вечер не состоится: время так и не выбрано.
    .stopped = Вечер отменён.
    .deserted = Вечер завершён: все разошлись.
night-series-over = Две недели подряд никого нет, поэтому еженедельные вечера я больше не объявляю. Возобновить их: /night
night-kicked = 🥾 Хост или админ исключает тебя из этого вечера.
night-joined = Ты в списке!
    .here = Ты в игре! Карты придут в личный чат.
night-left = 🚪 Ты больше не участвуешь в этом вечере.
night-ask-stop = ⏹ Отменить вечер? Всех, кто в списке, я предупрежу.
    .running = ⏹ Остановить вечер? Все его игры закончатся, и победителя не будет.
night-ask-kick = 🥾 { $name }: исключить из вечера? Я об этом сообщу, а вернуться будет нельзя.
night-ask-kick-who = 🚪 Кого исключить из вечера?
night-ask-leave = 🚪 Уходишь с вечера? Очки сохранятся, и к следующему туру можно вернуться.
    .sign-up = 🚪 Вычеркнуть тебя из списка?
night-leaves-too = Очков за этот стол не будет, а следующие туры ты пропускаешь, пока не вернёшься.
night-kick-done = 🥾 { $name } выбывает из вечера.
night-suggestion = 🌙 Вас больше? /night@{ $bot }
night-mark =
    .expected = ещё нет
    .absent = пропускает
night-option-time = Время
    .about = По времени { $zone }. Другое время можно написать в группе, после /night.
night-skip-week = Отменить только эту неделю
button-night = 🌙 Вас больше? Игровой вечер сейчас
button-night-join = 🙋 Я буду
button-night-leave = Не смогу
button-night-here = 🙋 Я здесь
button-night-manage = ⚙️ Изменить
button-night-start = ▶️ Раздать сейчас
button-night-now = Сейчас
button-night-soon = Через { $count } мин
button-night-cancel = ⏹ Отменить вечер
button-night-stop = Да, отменить
    .series = Все недели
    .week = Только эту неделю
button-night-leave-yes = Уйти с вечера
button-night-standings = 📊 Таблица
button-night-next-table = Другой стол ›
button-night-again = 🌙 Ещё один вечер

## Time zones

timezone-group = 🌐 Часовой пояс группы — <b>{ $zone }</b>, там сейчас { $time }.
timezone-own = 🌐 Твой часовой пояс — <b>{ $zone }</b>, там сейчас { $time }.
timezone-how = Чтобы изменить, назови пояс или его город: <code>{ $command } Europe/Warsaw</code>
timezone-night-stays = Запланированный вечер начнётся в тот же момент, что и раньше.

## The pages of /top

top-rating = ⭐ <b>Мастерство</b>
top-rating-about = <i>Важно каждое место за столом и сила соперников. Все начинают с { $start }.</i>
top-rating-place = { $rank }. { $name } — { $rating }
top-champions = 🌙 <b>Победители игровых вечеров</b>
top-champions-none = Пока никого. Устроить вечер: /night@{ $bot }
top-champion = { $date } { $game } { $name }
button-rating = ⭐ Мастерство
button-champions = 🌙 Победители

## Words after /night

# Each line has a meaning, as `night_words.py` reads it, and then its words, with no apostrophes.
night-words =
    skip = эту этот это эта и по игра игру игровой пожалуйста прямо го е
    at = в во на к
    in = через
    minutes = м мин минута минуту минуты минут
    hours = ч час часа часов часам
    days = д дн день дня дней сутки
    0.5 = пол
    30 minutes = полчаса
    1.5 = полтора
    am = утра утром
    pm = вечер вечера вечером днём днем
    late = ночи ночью
    12:00 = полдень
    now = сейчас щас немедленно
    today = сегодня
    tomorrow = завтра
    in 2 days = послезавтра
    next = следующий следующую следующее следующая след
    weekly = еженедельно еженедельный каждый каждую каждое неделю
    weekday0 = пн пон понедельник
    weekday1 = вт вторник
    weekday2 = ср среда среду
    weekday3 = чт чет четверг
    weekday4 = пт пятн пятница пятницу
    weekday5 = сб суб суббота субботу
    weekday6 = вс вск воскр воскресенье
    weekly weekday0 = понедельникам
    weekly weekday1 = вторникам
    weekly weekday2 = средам
    weekly weekday3 = четвергам
    weekly weekday4 = пятницам
    weekly weekday5 = субботам
    weekly weekday6 = воскресеньям
