### What else finds an article of Prod Down in /rules. Commas or lines part the names.
### Case, punctuation, spaces and the order of words do not count, and any language finds it.

prod-aliases-game = прод, продакшн, продакшен

## Topics. A line holds the forms of one word, and the article uses at least one of them.

prod-aliases-play =
    ход, ходы, ходить
    раунд, раунды, раунда
    рука, руке
    колода, колоды
    добрать, добери, добирать, добор
    пропустить, пропусти, пропустить ход, пропуск, пропуск хода
    сброс, сброса, сбросить, стопка сброса
    стол, столе, баги на столе, баг на столе, третий баг
    выбыть, выбываешь, выбывает, выбыл, выбыла, выбывание, 💀
    репутация, репутацию, репутации, репа, ⭐
    ничья, ничью
    легенда, легенда продакшна
prod-aliases-attack =
    атака, атаки, атаковать, атакуй, нападение
    стопка, стопку, стопка атаки
    цель
    подкинуть, подкинь, подкидывать, подкидывание, подкинуть баг, докинуть
    пас, пасовать, пасуй
    защита, защиты, защищаться, защититься
    отбить, отбивает, отбиться, отбить баг
    принять, прими, принять баг, принять и выбыть
    компенсация, компенсации, компенсацию, карта компенсации
prod-aliases-details =
    время, таймер
    новые карты, всем новые карты, пересдача
prod-aliases-crunch =
    испытательный, испытательный срок, 🔰
    легаси, легаси-баги, легаси код
    дедлайн, просрочка
prod-aliases-tips = совет, советы
prod-aliases-anatomy =
    как читать карту
    тип, тип карты
    эффект
prod-aliases-cards = карты, карта, карт
prod-aliases-categories = категория, категорию, категории

## Types and categories. Any name of a type, with any name of a category, finds those cards.

prod-aliases-bug = баг, баги, багов, бага, 🔴, 🐞
prod-aliases-tool = инструмент, инструменты, инструментов, тул, тулза, тулзы, 🔵, 🛡
prod-aliases-feature = фича, фичи, фичу, фич, 🟢
prod-aliases-chaos = хаос, хаосы, хаоса, карта хаоса, карты хаоса, 🟡
# Only with a category, as on buttons.
prod-aliases-with-category =
    .bug = подкинуть, подкинуть баг, принять баг
    .tool = отбить
prod-aliases-backend = бэкенд, бэкенда, бэк, бакенд, бэкендный, бэкендовые
prod-aliases-frontend = фронтенд, фронтенда, фронт, фронтендный, фронтендовые
prod-aliases-infra = инфра, инфры, инфраструктура
prod-aliases-security = секьюрити, секурити, безопасность, безопасности

## Cards, by their ids in deck.toml

prod-aliases-senior_dev = сеньор, сеньора, сеньоры, сеньор дев, синьор, синьора, синьор дев, сениор, сениор дев, синиор

prod-aliases-hotfix = хотфиксы, горячий фикс, фикс
prod-aliases-refactoring = рефактор
prod-aliases-git_blame = гит блейм, блейм
prod-aliases-code_review = ревью, ревью кода, ривью
prod-aliases-stack_overflow = стек оверфлоу, стак оверфлоу, стек оверфлов, оверфлоу
prod-aliases-coffee = кофеёк, кофейку, кофи
prod-aliases-headhunter = хантер, рекрутер
prod-aliases-code_freeze = фриз, заморозка, заморозка кода
prod-aliases-meeting = митинг, мит, совещание, встреча, созвоны

prod-aliases-friday_deploy = пятница, пятницу, деплой, пятничный деплой, фрайдей деплой
prod-aliases-audit = аудитор
prod-aliases-merge_conflict = мердж, мерж, мерж-конфликт, конфликт, конфликт слияния
prod-aliases-reorg = реорг
prod-aliases-force_push = форс пуш, форс, пуш
prod-aliases-budget_cuts = бюджет, урезание бюджета, сокращение бюджета, баджет катс
prod-aliases-hype = хайпы
prod-aliases-rm_rf = рм рф, эрэм эрэф
prod-aliases-rewrite = переписать, с нуля, переписывание, рерайт

prod-aliases-backend_bug_1 = нулл поинтер, нул поинтер, налл поинтер
prod-aliases-backend_bug_2 = утечка, мемори лик
prod-aliases-backend_bug_3 = гонка, рейс кондишн
prod-aliases-frontend_bug_2 = андефайнд
prod-aliases-frontend_bug_4 = корс
prod-aliases-frontend_bug_7 = сафари
prod-aliases-infra_bug_1 = днс
prod-aliases-infra_bug_3 = оом киллер
prod-aliases-infra_bug_5 = краш луп
prod-aliases-security_bug_1 = инъекция
prod-aliases-security_bug_6 = зеро дей, зиро дей
prod-aliases-security_bug_7 = ддос, дудос
prod-aliases-backend_tool_2 = тесты
prod-aliases-frontend_tool_1 = девтулз, девтулс
prod-aliases-frontend_tool_2 = тайпскрипт
prod-aliases-frontend_tool_4 = флексбокс
prod-aliases-security_tool_1 = фаервол
