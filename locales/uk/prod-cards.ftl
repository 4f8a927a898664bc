### The cards of Prod Down, as plain text. In an effect, $count is the card's count in deck.toml.

category-backend = Backend
category-frontend = Frontend
category-infra = Infra
category-security = Security

-bug-effect = Атакуй ним або докинь. Його відіб’є Інструмент тієї ж категорії.
-tool-effect = Відбиває всі Баги своєї категорії у стосі атаки.

## Bugs

card-backend_bug_1 =
    .name = NullPointer
    .effect = { -bug-effect }
    .quip = Шукали значення, а знайшли сенс життя. Теж null.

card-backend_bug_2 =
    .name = Витік пам’яті
    .effect = { -bug-effect }
    .quip = Пам’ять пішла по хліб і не повернулася.

card-backend_bug_3 =
    .name = Гонка потоків
    .effect = { -bug-effect }
    .quip = Хто перший встав, того й м’ютекс.

card-backend_bug_4 =
    .name = Дедлок
    .effect = { -bug-effect }
    .quip = — Тільки після вас. — Ні, після вас.

card-backend_bug_5 =
    .name = Запит N+1
    .effect = { -bug-effect }
    .quip = По кожну картоплину — окремо в льох.

card-backend_bug_6 =
    .name = Вічний цикл
    .effect = { -bug-effect }
    .quip = Ще одна ітерація — і точно спати.

card-backend_bug_7 =
    .name = Часові пояси
    .effect = { -bug-effect }
    .quip = Реліз був завтра, а буде вчора.

card-backend_bug_8 =
    .name = Зсув на одиницю
    .effect = { -bug-effect }
    .quip = Сім разів відміряй. Вийшло вісім.

card-backend_bug_9 =
    .name = Крива міграція
    .effect = { -bug-effect }
    .quip = Дані відлетіли у вирій. Навесні не чекай.

card-frontend_bug_1 =
    .name = Поїхала верстка
    .effect = { -bug-effect }
    .quip = Поїхала й навіть не попрощалася.

card-frontend_bug_2 =
    .name = undefined
    .effect = { -bug-effect }
    .quip = Дякуємо за замовлення, undefined!

card-frontend_bug_3 =
    .name = Війна z-index
    .effect = { -bug-effect }
    .quip = Вище 9999 тільки зорі. І модалка.

card-frontend_bug_4 =
    .name = Помилка CORS
    .effect = { -bug-effect }
    .quip = Сервер не проти, та браузер не дозволяє.

card-frontend_bug_5 =
    .name = Білий екран
    .effect = { -bug-effect }
    .quip = Мінімалізм, якого ніхто не замовляв.

card-frontend_bug_6 =
    .name = Старий кеш
    .effect = { -bug-effect }
    .quip = У нас усе нове. Це ти живеш минулим.

card-frontend_bug_7 =
    .name = Тільки в Safari
    .effect = { -bug-effect }
    .quip = У всіх як у людей, а тут сафарі.

card-frontend_bug_8 =
    .name = Вічний спінер
    .effect = { -bug-effect }
    .quip = Крутиться, як може. Як і всі ми.

card-frontend_bug_9 =
    .name = Важкий бандл
    .effect = { -bug-effect }
    .quip = Сорок мегабайтів, зате яка кнопка!

card-infra_bug_1 =
    .name = Знову DNS
    .effect = { -bug-effect }
    .quip = Хто ж це зробив? Та DNS, хто ж іще.

card-infra_bug_2 =
    .name = Диск повний
    .effect = { -bug-effect }
    .quip = Увесь зайнятий логами про брак місця.

card-infra_bug_3 =
    .name = OOM Killer
    .effect = { -bug-effect }
    .quip = Прийшов, побачив, завершив.

card-infra_bug_4 =
    .name = Помилка 502
    .effect = { -bug-effect }
    .quip = Сервер пішов на базу. Буде за 15 хвилин.

card-infra_bug_5 =
    .name = CrashLoop
    .effect = { -bug-effect }
    .quip = Упав, підвівся, знову впав.

card-infra_bug_6 =
    .name = Відступ у YAML
    .effect = { -bug-effect }
    .quip = Один пробіл — і вихідних як не було.

card-infra_bug_7 =
    .name = Рахунок за хмару
    .effect = { -bug-effect }
    .quip = Хмарно, місцями банкрутство.

card-infra_bug_8 =
    .name = Регіон ліг
    .effect = { -bug-effect }
    .quip = Хмара — це чужий комп’ютер. І його вимкнули.

card-infra_bug_9 =
    .name = Екскаватор
    .effect = { -bug-effect }
    .quip = Копав город, а викопав інтернет.

card-security_bug_1 =
    .name = SQL-ін’єкція
    .effect = { -bug-effect }
    .quip = Як комарик укусить — і таблиці нема.

card-security_bug_2 =
    .name = XSS
    .effect = { -bug-effect }
    .quip = Коментар, який сам себе виконує. Мрія!

card-security_bug_3 =
    .name = Пароль admin
    .effect = { -bug-effect }
    .quip = Зате ніхто не забуде.

card-security_bug_4 =
    .name = Ключ у репо
    .effect = { -bug-effect }
    .quip = Під килимком було б надійніше.

card-security_bug_5 =
    .name = Фішинг
    .effect = { -bug-effect }
    .quip = Ловись, бухгалтере, великий і маленький.

card-security_bug_6 =
    .name = Zero-day
    .effect = { -bug-effect }
    .quip = Про дірку знають усі, крім її авторів.

card-security_bug_7 =
    .name = DDoS
    .effect = { -bug-effect }
    .quip = Нарешті мільйон користувачів! Усі — чайники.

card-security_bug_8 =
    .name = Шифрувальник
    .effect = { -bug-effect }
    .quip = Просили шифрування даних? Маєте.

card-security_bug_9 =
    .name = Відкритий бакет
    .effect = { -bug-effect }
    .quip = Заходьте, люди добрі, беріть, що бачите.

## Tools

card-backend_tool_1 =
    .name = Дебагер
    .effect = { -tool-effect }
    .quip = Детектив, у якому вбивця — ти.

card-backend_tool_2 =
    .name = Юніт-тести
    .effect = { -tool-effect }
    .quip = Зелені, як огірочки. Бо нічого не перевіряють.

card-backend_tool_3 =
    .name = Профайлер
    .effect = { -tool-effect }
    .quip = Тепер гальмує з точністю до мілісекунди.

card-backend_tool_4 =
    .name = Логи
    .effect = { -tool-effect }
    .quip = Останній запис: «сюди ніколи не дійде».

card-backend_tool_5 =
    .name = Гумова качка
    .effect = { -tool-effect }
    .quip = Слухає мовчки, а тямить більше за тімліда.

card-frontend_tool_1 =
    .name = DevTools
    .effect = { -tool-effect }
    .quip = Виправлено! До першого F5.

card-frontend_tool_2 =
    .name = TypeScript
    .effect = { -tool-effect }
    .quip = На кожну суворість знайдеться свій any.

card-frontend_tool_3 =
    .name = Лінтер
    .effect = { -tool-effect }
    .quip = Зануда, зате безкоштовний.

card-frontend_tool_4 =
    .name = Flexbox
    .effect = { -tool-effect }
    .quip = Div по центру. Мамо, я в айті!

card-frontend_tool_5 =
    .name = Поліфіл
    .effect = { -tool-effect }
    .quip = Синя ізострічка для старих браузерів.

card-infra_tool_1 =
    .name = Перезапуск
    .effect = { -tool-effect }
    .quip = Народна медицина. Допомагає від усього.

card-infra_tool_2 =
    .name = Бекап
    .effect = { -tool-effect }
    .quip = Козак без бекапу — що кінь без підкови.

card-infra_tool_3 =
    .name = Відкат
    .effect = { -tool-effect }
    .quip = Верніть як було, і ми нікому не скажемо.

card-infra_tool_4 =
    .name = Моніторинг
    .effect = { -tool-effect }
    .quip = Не спить сам і тобі не дасть.

card-infra_tool_5 =
    .name = Автоскейлінг
    .effect = { -tool-effect }
    .quip = Гуртом і запити легше бити.

card-security_tool_1 =
    .name = Фаєрвол
    .effect = { -tool-effect }
    .quip = Моя хата скраю, всі порти закриті.

card-security_tool_2 =
    .name = Двофакторка
    .effect = { -tool-effect }
    .quip = Тепер не зайде ніхто. Навіть ти.

card-security_tool_3 =
    .name = Пентест
    .effect = { -tool-effect }
    .quip = Зламали, ще й рахунок виставили.

card-security_tool_4 =
    .name = Патч безпеки
    .effect = { -tool-effect }
    .quip = Латка на латці, зате не дме.

card-security_tool_5 =
    .name = Сейф паролів
    .effect = { -tool-effect }
    .quip = Пароль від нього — на моніторі.

## Senior Dev

card-senior_dev =
    .name = Senior Dev
    .effect = Замість захисту передай увесь стос атаки наступному гравцеві.
    .quip = «Чудова задача для твого розвитку».

## Features

card-hotfix =
    .name = Хотфікс
    .effect =
        { $count ->
            [1] Скинь зі столу свій найновіший Баг.
            [one] Скинь зі столу { $count } свій найновіший Баг.
            [few] Скинь зі столу { $count } свої найновіші Баги.
           *[many] Скинь зі столу { $count } своїх найновіших Багів.
        }
    .quip = Тимчасово. Онуки перепишуть.

card-refactoring =
    .name = Рефакторинг
    .effect = Скинь зі столу всі свої Баги.
    .quip = Мало бути одне перейменування.

card-git_blame =
    .name = git blame
    .effect =
        { $count ->
            [1] Переклади свій найновіший Баг зі столу іншому гравцеві.
            [one] Переклади { $count } свій найновіший Баг зі столу іншому гравцеві.
            [few] Переклади { $count } свої найновіші Баги зі столу іншому гравцеві.
           *[many] Переклади { $count } своїх найновіших Багів зі столу іншому гравцеві.
        }
    .quip = Нема чого на компілятор нарікати…

card-code_review =
    .name = Код-рев’ю
    .effect = Зазирни в руку іншого гравця та скинь із неї одну карту.
    .quip = У чужому коді й пробіл бачиш.

card-stack_overflow =
    .name = Stack Overflow
    .effect = Візьми зі скиду будь-який Баг чи Інструмент і покажи всім.
    .quip = Чужого навчайтесь, Ctrl+C не цурайтесь.

card-coffee =
    .name = Кава
    .effect =
        { $count ->
            [one] Добери { $count } карту, навіть понад 6, і зроби ще одну дію.
            [few] Добери { $count } карти, навіть понад 6, і зроби ще одну дію.
           *[many] Добери { $count } карт, навіть понад 6, і зроби ще одну дію.
        }
    .quip = Спершу кава, потім Java.

card-headhunter =
    .name = Хедхантер
    .effect =
        { $count ->
            [1] Забери навмання карту з руки іншого гравця.
            [one] Забери навмання { $count } карту з руки іншого гравця.
            [few] Забери навмання { $count } карти з руки іншого гравця.
           *[many] Забери навмання { $count } карт з руки іншого гравця.
        }
    .quip = «Вітаю, %username%! Маємо печиво».

card-code_freeze =
    .name = Код-фриз
    .effect = До твого наступного ходу тебе не можна атакувати. Senior Dev та ефекти карт діють.
    .quip = Не чіпай, це на свята!

card-meeting =
    .name = Мітинг
    .effect = Інший гравець втрачає наступний хід і не добирає за нього карт.
    .quip = «Мене чути? А зараз? А екран видно?»

## Chaos

card-friday_deploy =
    .name = Деплой у п’ятницю
    .effect =
        { $count ->
            [1] Кожен отримує Баг на стіл. І ти теж.
            [one] Кожен отримує { $count } Баг на стіл. І ти теж.
            [few] Кожен отримує { $count } Баги на стіл. І ти теж.
           *[many] Кожен отримує { $count } Багів на стіл. І ти теж.
        }
    .quip = Хто в п’ятницю деплоїть, той у неділю плаче.

card-audit =
    .name = Аудит
    .effect = Назви категорію. Кожен скидає Інструмент цієї категорії, а хто не має — отримує Баг.
    .quip = Ховайте милиці, люди йдуть!

card-merge_conflict =
    .name = Мердж-конфлікт
    .effect = Кожен передає всі карти з руки наступному гравцеві.
    .quip = Кайдашева сім’я ділить гілку.

card-reorg =
    .name = Реорганізація
    .effect = Кожен передає свої Баги на столі наступному гравцеві.
    .quip = Ті самі граблі, тільки в іншому відділі.

card-force_push =
    .name = Force push
    .effect = Обміняйся Багами на столі з іншим гравцем.
    .quip = Сила є — історії не треба.

card-budget_cuts =
    .name = Урізали бюджет
    .effect =
        { $count ->
            [one] Кожен скидає з руки { $count } випадкову карту.
            [few] Кожен скидає з руки { $count } випадкові карти.
           *[many] Кожен скидає з руки { $count } випадкових карт.
        }
    .quip = Печиво тепер за підпискою.

card-hype =
    .name = Хайп
    .effect =
        { $count ->
            [1] Хто в раунді має найвищу Репутацію, отримує Баг. Якщо таких кілька — кожен.
            [one] Хто в раунді має найвищу Репутацію, отримує { $count } Баг. Якщо таких кілька — кожен.
            [few] Хто в раунді має найвищу Репутацію, отримує { $count } Баги. Якщо таких кілька — кожен.
           *[many] Хто в раунді має найвищу Репутацію, отримує { $count } Багів. Якщо таких кілька — кожен.
        }
    .quip = Додали ШІ в калькулятор. Тепер він вагається.

card-rm_rf =
    .name = rm -rf
    .effect =
        { $count ->
            [one] Кожен скидає всю руку й добирає { $count } карту.
            [few] Кожен скидає всю руку й добирає { $count } карти.
           *[many] Кожен скидає всю руку й добирає { $count } карт.
        }
    .quip = Ой. А це був не тестовий сервер?

card-rewrite =
    .name = Переписати з нуля
    .effect = Усі Баги на столі йдуть у скид: і твої, і чужі.
    .quip = Цього разу вже точно по-людськи.
