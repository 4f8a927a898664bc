### The cards of Prod Down, as plain text. In an effect, $count is the card's count in deck.toml.

category-backend = Backend
category-frontend = Frontend
category-infra = Infra
category-security = Security

-bug-effect = Атакуй им или подкинь. Его отобьёт Инструмент той же категории.
-tool-effect = Отбивает все Баги своей категории в стопке атаки.

## Bugs

card-backend_bug_1 =
    .name = NullPointer
    .effect = { -bug-effect }
    .quip = Тут не может быть null. Тут null.

card-backend_bug_2 =
    .name = Утечка памяти
    .effect = { -bug-effect }
    .quip = Лечится перезапуском. Каждые полчаса.

card-backend_bug_3 =
    .name = Гонка потоков
    .effect = { -bug-effect }
    .quip = Тише дальше едешь будешь.

card-backend_bug_4 =
    .name = Дедлок
    .effect = { -bug-effect }
    .quip = Утром ресурс — вечером мьютекс. Но ресурс вперёд.

card-backend_bug_5 =
    .name = Запрос N+1
    .effect = { -bug-effect }
    .quip = За каждым пельменем — отдельно в магазин.

card-backend_bug_6 =
    .name = Вечный цикл
    .effect = { -bug-effect }
    .quip = У попа была собака, у собаки — while true.

card-backend_bug_7 =
    .name = Часовые пояса
    .effect = { -bug-effect }
    .quip = Релиз сегодня. Уточните, в чьём сегодня.

card-backend_bug_8 =
    .name = Сдвиг на единицу
    .effect = { -bug-effect }
    .quip = Семь раз отмерь: с нулевого по седьмой.

card-backend_bug_9 =
    .name = Кривая миграция
    .effect = { -bug-effect }
    .quip = Данные мигрировали. Обратного билета нет.

card-frontend_bug_1 =
    .name = Вёрстка поехала
    .effect = { -bug-effect }
    .quip = Следующая остановка — за краем экрана.

card-frontend_bug_2 =
    .name = undefined
    .effect = { -bug-effect }
    .quip = С днём рождения, undefined! Тебе NaN лет.

card-frontend_bug_3 =
    .name = Война z-index
    .effect = { -bug-effect }
    .quip = Ставлю 9999. Кто больше?

card-frontend_bug_4 =
    .name = Ошибка CORS
    .effect = { -bug-effect }
    .quip = Вас много, а origin один.

card-frontend_bug_5 =
    .name = Белый экран
    .effect = { -bug-effect }
    .quip = Малевич, светлая тема.

card-frontend_bug_6 =
    .name = Старый кеш
    .effect = { -bug-effect }
    .quip = А если Ctrl+F5? А если с чувством?

card-frontend_bug_7 =
    .name = Только в Safari
    .effect = { -bug-effect }
    .quip = Не ходите, дети, в Safari гулять.

card-frontend_bug_8 =
    .name = Вечный спиннер
    .effect = { -bug-effect }
    .quip = Хочешь жить — умей вертеться.

card-frontend_bug_9 =
    .name = Тяжёлый бандл
    .effect = { -bug-effect }
    .quip = Он не толстый, у него зависимости широкие.

card-infra_bug_1 =
    .name = Опять DNS
    .effect = { -bug-effect }
    .quip = Никогда такого не было, и вот опять DNS.

card-infra_bug_2 =
    .name = Диск забит
    .effect = { -bug-effect }
    .quip = Логами о том, что кончается место.

card-infra_bug_3 =
    .name = OOM Killer
    .effect = { -bug-effect }
    .quip = Нет процесса — нет проблемы.

card-infra_bug_4 =
    .name = Ошибка 502
    .effect = { -bug-effect }
    .quip = Шлюз не плохой, у него сложный период.

card-infra_bug_5 =
    .name = CrashLoop
    .effect = { -bug-effect }
    .quip = Ванька-встанька корпоративного уровня.

card-infra_bug_6 =
    .name = Отступ в YAML
    .effect = { -bug-effect }
    .quip = Пробел влево, пробел вправо — даунтайм.

card-infra_bug_7 =
    .name = Счёт за облако
    .effect = { -bug-effect }
    .quip = Облачно, возможны осадки в виде долгов.

card-infra_bug_8 =
    .name = Регион лёг
    .effect = { -bug-effect }
    .quip = Он не упал, он прилёг. Вместе с резервным.

card-infra_bug_9 =
    .name = Экскаватор
    .effect = { -bug-effect }
    .quip = Находит оптику лучше любого прибора.

card-security_bug_1 =
    .name = SQL-инъекция
    .effect = { -bug-effect }
    .quip = Укольчик — и таблица больше не болит.

card-security_bug_2 =
    .name = XSS
    .effect = { -bug-effect }
    .quip = Нам пишет постоянный читатель alert(1).

card-security_bug_3 =
    .name = Пароль admin
    .effect = { -bug-effect }
    .quip = После взлома сменили на admin1.

card-security_bug_4 =
    .name = Ключ в репо
    .effect = { -bug-effect }
    .quip = От квартиры, где деньги лежат.

card-security_bug_5 =
    .name = Фишинг
    .effect = { -bug-effect }
    .quip = Без труда вытащили рыбку из прода.

card-security_bug_6 =
    .name = Zero-day
    .effect = { -bug-effect }
    .quip = Дней без происшествий: как в названии.

card-security_bug_7 =
    .name = DDoS
    .effect = { -bug-effect }
    .quip = Миллион посетителей, и все — «только спросить».

card-security_bug_8 =
    .name = Шифровальщик
    .effect = { -bug-effect }
    .quip = Наконец-то все данные зашифрованы.

card-security_bug_9 =
    .name = Открытый бакет
    .effect = { -bug-effect }
    .quip = День открытых данных. Круглый год.

## Tools

card-backend_tool_1 =
    .name = Отладчик
    .effect = { -tool-effect }
    .quip = Следствие опять вышло на тебя.

card-backend_tool_2 =
    .name = Юнит-тесты
    .effect = { -tool-effect }
    .quip = Не падает тот тест, который не запускали.

card-backend_tool_3 =
    .name = Профайлер
    .effect = { -tool-effect }
    .quip = Нашёл узкое место. Это весь проект.

card-backend_tool_4 =
    .name = Логи
    .effect = { -tool-effect }
    .quip = «Тут», «тут2», «да как так-то».

card-backend_tool_5 =
    .name = Резиновая утка
    .effect = { -tool-effect }
    .quip = Единственная в команде умеет слушать.

card-frontend_tool_1 =
    .name = DevTools
    .effect = { -tool-effect }
    .quip = Всё починили. Только не обновляй страницу.

card-frontend_tool_2 =
    .name = TypeScript
    .effect = { -tool-effect }
    .quip = Строгость типов смягчается наличием any.

card-frontend_tool_3 =
    .name = Линтер
    .effect = { -tool-effect }
    .quip = Откройте форточку, он опять про запятые.

card-frontend_tool_4 =
    .name = Flexbox
    .effect = { -tool-effect }
    .quip = Div по центру. Можно просить повышение.

card-frontend_tool_5 =
    .name = Полифил
    .effect = { -tool-effect }
    .quip = Костыль, но с документацией.

card-infra_tool_1 =
    .name = Перезагрузка
    .effect = { -tool-effect }
    .quip = Семь бед — один ресет.

card-infra_tool_2 =
    .name = Бэкап
    .effect = { -tool-effect }
    .quip = Он есть. Пока не попробуешь восстановить.

card-infra_tool_3 =
    .name = Откат
    .effect = { -tool-effect }
    .quip = Единственный откат, за который не сажают.

card-infra_tool_4 =
    .name = Мониторинг
    .effect = { -tool-effect }
    .quip = Теперь падаем с красивыми графиками.

card-infra_tool_5 =
    .name = Автоскейлинг
    .effect = { -tool-effect }
    .quip = Один под в поле не воин.

card-security_tool_1 =
    .name = Файрвол
    .effect = { -tool-effect }
    .quip = Вахтёр, которого не уговорить.

card-security_tool_2 =
    .name = Двухфакторка
    .effect = { -tool-effect }
    .quip = Враг не пройдёт. Ты тоже: телефон сел.

card-security_tool_3 =
    .name = Пентест
    .effect = { -tool-effect }
    .quip = Взломали, пристыдили, выставили счёт.

card-security_tool_4 =
    .name = Патч защиты
    .effect = { -tool-effect }
    .quip = Одну дыру закрыл, две проветривает.

card-security_tool_5 =
    .name = Сейф паролей
    .effect = { -tool-effect }
    .quip = Пароль в сейфе, сейф в утке, утка на стикере.

## Senior Dev

card-senior_dev =
    .name = Senior Dev
    .effect = Вместо защиты передай всю стопку атаки следующему игроку.
    .quip = «Это не ко мне, это к соседней команде».

## Features

card-hotfix =
    .name = Хотфикс
    .effect =
        { $count ->
            [1] Сбрось со стола свой последний Баг.
            [one] Сбрось со стола { $count } свой последний Баг.
            [few] Сбрось со стола { $count } своих последних Бага.
           *[many] Сбрось со стола { $count } своих последних Багов.
        }
    .quip = Хоп-хоп — и в продакшн.

card-refactoring =
    .name = Рефакторинг
    .effect = Сбрось со стола все свои Баги.
    .quip = Делает то же самое, но теперь не стыдно.

card-git_blame =
    .name = git blame
    .effect =
        { $count ->
            [1] Переложи свой последний Баг со стола другому игроку.
            [one] Переложи { $count } свой последний Баг со стола другому игроку.
            [few] Переложи { $count } своих последних Бага со стола другому игроку.
           *[many] Переложи { $count } своих последних Багов со стола другому игроку.
        }
    .quip = «Кто виноват?» решено. Осталось «что делать?».

card-code_review =
    .name = Код-ревью
    .effect = Посмотри руку другого игрока и сбрось из неё одну карту.
    .quip = Всё отлично, только перепиши.

card-stack_overflow =
    .name = Stack Overflow
    .effect = Возьми из сброса любой Баг или Инструмент и покажи всем.
    .quip = Всё уже написано до нас.

card-coffee =
    .name = Кофе
    .effect =
        { $count ->
            [one] Добери { $count } карту, даже сверх 6, и сделай ещё одно действие.
            [few] Добери { $count } карты, даже сверх 6, и сделай ещё одно действие.
           *[many] Добери { $count } карт, даже сверх 6, и сделай ещё одно действие.
        }
    .quip = Он или оно — неважно. Главное, что третий.

card-headhunter =
    .name = Хедхантер
    .effect =
        { $count ->
            [1] Забери наугад карту из руки другого игрока.
            [one] Забери наугад { $count } карту из руки другого игрока.
            [few] Забери наугад { $count } карты из руки другого игрока.
           *[many] Забери наугад { $count } карт из руки другого игрока.
        }
    .quip = «У нас дружный коллектив и печеньки».

card-code_freeze =
    .name = Код-фриз
    .effect = До твоего следующего хода тебя нельзя атаковать. Senior Dev и эффекты карт действуют.
    .quip = Работает — не трогай. Теперь официально.

card-meeting =
    .name = Созвон
    .effect = Другой игрок теряет следующий ход и не добирает за него карт.
    .quip = «Давай голосом, там на пять минут».

## Chaos

card-friday_deploy =
    .name = Деплой в пятницу
    .effect =
        { $count ->
            [1] Каждый получает Баг на стол. И ты тоже.
            [one] Каждый получает { $count } Баг на стол. И ты тоже.
            [few] Каждый получает { $count } Бага на стол. И ты тоже.
           *[many] Каждый получает { $count } Багов на стол. И ты тоже.
        }
    .quip = Планов на выходные всё равно не было.

card-audit =
    .name = Аудит
    .effect = Назови категорию. Каждый сбрасывает Инструмент этой категории, а у кого нет — получает Баг.
    .quip = Пренеприятное известие: к нам едет аудитор.

card-merge_conflict =
    .name = Мердж-конфликт
    .effect = Каждый передаёт все карты из руки следующему игроку.
    .quip = Смешались в кучу ветки, люди.

card-reorg =
    .name = Реорганизация
    .effect = Каждый передаёт свои Баги на столе следующему игроку.
    .quip = А вы, друзья, как ни садитесь…

card-force_push =
    .name = Force push
    .effect = Обменяйся Багами на столе с другим игроком.
    .quip = Против форса нет приёма.

card-budget_cuts =
    .name = Урезали бюджет
    .effect =
        { $count ->
            [one] Каждый сбрасывает из руки { $count } случайную карту.
            [few] Каждый сбрасывает из руки { $count } случайные карты.
           *[many] Каждый сбрасывает из руки { $count } случайных карт.
        }
    .quip = Вместо премии — опыт.

card-hype =
    .name = Хайп
    .effect =
        { $count ->
            [1] Лидер по Репутации в раунде получает Баг. Если таких несколько — каждый.
            [one] Лидер по Репутации в раунде получает { $count } Баг. Если таких несколько — каждый.
            [few] Лидер по Репутации в раунде получает { $count } Бага. Если таких несколько — каждый.
           *[many] Лидер по Репутации в раунде получает { $count } Багов. Если таких несколько — каждый.
        }
    .quip = Прикрутили ИИ. Зачем — спросим у него.

card-rm_rf =
    .name = rm -rf
    .effect =
        { $count ->
            [one] Каждый сбрасывает всю руку и добирает { $count } карту.
            [few] Каждый сбрасывает всю руку и добирает { $count } карты.
           *[many] Каждый сбрасывает всю руку и добирает { $count } карт.
        }
    .quip = Что-то долго удаляется эта папочка…

card-rewrite =
    .name = Переписать с нуля
    .effect = Все Баги на столе уходят в сброс: и твои, и чужие.
    .quip = Мы наш, мы новый прод построим.
