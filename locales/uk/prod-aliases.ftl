### What else finds an article of Prod Down in /rules. Commas or lines part the names.
### Case, punctuation, spaces and the order of words do not count, and any language finds it.

prod-aliases-game = прод, прод впав, продакшн, продакшен

## Topics. A line holds the forms of one word, and the article uses at least one of them.

prod-aliases-play =
    хід, ходи, ходити
    раунд, раунди, раунду
    рука, руці
    колода, колоди
    добрати, добери, добирати, добір
    пропустити, пропусти, пропустити хід, пропуск, пропуск ходу
    скид, скиду, скинути, стос скиду
    стіл, столі, баги на столі, баг на столі, третій баг
    вибути, вибуваєш, вибуває, вибув, вибула, вибування, 💀
    репутація, репутацію, репутації, репа, ⭐
    нічия, нічию
    легенда, легенда продакшну
prod-aliases-attack =
    атака, атаки, атакувати, атакуй, напад
    стос, стос атаки
    ціль
    докинути, докинь, докидати, докидання, докинути баг
    пас, пасувати, пасуй
    захист, захисту, захищатися, захиститися
    відбити, відбиває, відбитися, відбити баг
    прийняти, прийми, прийняти баг, прийняти й вибути
    компенсація, компенсації, компенсацію, карта компенсації
prod-aliases-details =
    час, таймер
    нові карти, усім нові карти, перездача
prod-aliases-crunch =
    випробування, випробувальний термін, 🔰
    легасі, легасі-баги, легасі код
    дедлайн, коло, кола, прострочено
prod-aliases-tips = порада, поради
prod-aliases-anatomy =
    як читати карту
    тип, тип карти
    ефект
prod-aliases-cards = карти, карта, карт
prod-aliases-categories = категорія, категорію, категорії

## Types and categories. Any name of a type, with any name of a category, finds those cards.

prod-aliases-bug = баг, баги, багів, бага, 🔴, 🐞
prod-aliases-tool = інструмент, інструменти, інструментів, тул, тулза, тулзи, 🔵, 🛡
prod-aliases-feature = фіча, фічі, фічу, фіч, 🟢
prod-aliases-chaos = хаос, хаоси, хаосу, карта хаосу, карти хаосу, 🟡
# Only with a category, as on buttons.
prod-aliases-with-category =
    .bug = докинути, докинути баг, прийняти баг
    .tool = відбити
prod-aliases-backend = бекенд, бекенду, бек, бакенд, бекендний, бекендові
prod-aliases-frontend = фронтенд, фронтенду, фронт, фронтендний, фронтендові
prod-aliases-infra = інфра, інфри, інфраструктура
prod-aliases-security = сек’юріті, сек’юриті, секуріті, безпека, безпеки

## Cards, by their ids in deck.toml

prod-aliases-senior_dev = сеньйор, сеньйора, сеньйори, сеньйор дев, сеньор, синьйор, синьйор дев, сініор, сініор дев, сіньйор, сіньйор дев, сіньор, сеніор

prod-aliases-hotfix = хотфікси, гарячий фікс, фікс
prod-aliases-refactoring = рефактор, рефакторінг
prod-aliases-git_blame = гіт блейм, блейм
prod-aliases-code_review = рев’ю, ревю коду, код-рів’ю
prod-aliases-stack_overflow = стек оверфлоу, стак оверфлоу, стек оверфлов, оверфлоу
prod-aliases-coffee = каву, кави, кавуся, кофі
prod-aliases-headhunter = хедгантер, гедгантер, хантер, рекрутер
prod-aliases-code_freeze = фриз, фріз, код-фріз, заморозка, замороження
prod-aliases-meeting = мітінг, міт, нарада, зідзвон

prod-aliases-friday_deploy = п’ятниця, п’ятницю, деплой, деплой в п’ятницю, п’ятничний деплой, фрайдей деплой
prod-aliases-audit = аудіт, аудитор
prod-aliases-merge_conflict = мердж, мерж, мерж-конфлікт, конфлікт, конфлікт злиття
prod-aliases-reorg = реорг
prod-aliases-force_push = форс пуш, форс, пуш
prod-aliases-budget_cuts = бюджет, урізання бюджету, скорочення бюджету, баджет катс
prod-aliases-hype = гайп
prod-aliases-rm_rf = рм рф, ерем ереф
prod-aliases-rewrite = переписати, з нуля, переписування, рерайт

prod-aliases-backend_bug_1 = нул пойнтер, нал пойнтер, нул поінтер
prod-aliases-backend_bug_2 = витік, меморі лік
prod-aliases-backend_bug_3 = гонка, рейс кондишн
prod-aliases-frontend_bug_2 = андефайнд
prod-aliases-frontend_bug_4 = корс
prod-aliases-frontend_bug_7 = сафарі
prod-aliases-infra_bug_1 = днс
prod-aliases-infra_bug_3 = оом кілер
prod-aliases-infra_bug_5 = креш луп
prod-aliases-security_bug_1 = ін’єкція
prod-aliases-security_bug_6 = зеро дей, зіро дей
prod-aliases-security_bug_7 = ддос, дідос
prod-aliases-backend_tool_2 = тести
prod-aliases-frontend_tool_1 = девтулз, девтулс
prod-aliases-frontend_tool_2 = тайпскрипт
prod-aliases-frontend_tool_4 = флексбокс
prod-aliases-security_tool_1 = файрвол
