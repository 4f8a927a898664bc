### The Mini App. It also shows many texts of the chat.

# Plain text with no variables: the page has these before it has a connection.
app-page =
    .title = Столик
    .connecting = Розкладаємо карти…
    .reconnecting = Відновлюємо зв’язок…
    .forged = Ця сторінка відкривається з Telegram. Перейди в чат із ботом і натисни кнопку меню або 📱 під своїми картами.
    .expired = Вхід через Telegram діє добу, і цей час минув. Закрий застосунок і відкрий знову. Якщо не допоможе, перезапусти Telegram. А грати можна й у чаті.
    .too-old = Браузер на цьому пристрої застарий для застосунку. Грай у чаті з ботом: там та сама гра.
    .unloaded = Застосунок не завантажився. Закрий його й відкрий знову або грай у чаті з ботом.
    .too-many = Відкрито забагато вікон застосунку. Закрий зайві.
    .full = У застосунку зараз забагато гравців. Грай у чаті з ботом або зачекай, доки звільниться місце.
    .tables = Мої столи
    .history = Історія
    .rules = Правила
    .hint = Підказка
    .hinted = Порада комп’ютера
    .close = Закрити
    .cancel = Скасувати вибір
    .next = Граємо далі
    .rematch = Реванш
    .to-chat = Повернутися в чат
    .hand = Твої карти
    .you = ти
    .to-move = ходить
    .attacked = відбиває атаку
    .face-down = Карта сорочкою догори
    .time-left = Час на хід
    .game-ends = До кінця гри
    .not-asked = Зараз не твій хід.
    .solo = Гра з комп’ютером
    .rivals = Суперники
    .fewer = Менше суперників
    .more = Більше суперників
    .level = Рівень
    .easy = { level-easy }
    .hard = { level-hard }
    .length = Гра
    .variant = Варіант
    .deal = Роздати карти
    .friends = Щоб грати з друзями, надішли боту /invite або додай його до групи.

app-no-seat = Ти не граєш за цим столом, або гру вже завершено. Щоб приєднатися, натисни «Я граю» в групі чи відкрий запрошення.
app-lobby = Ти за столом. Щойно в чаті роздадуть карти, гра з’явиться тут.
app-in-chat = У цю гру можна грати лише в чаті.
app-rematch-in-chat = Реванш і запис гри — у чаті.
app-status =
    .lobby = Чекаємо на роздачу
    .asked = Твій хід
app-round = Раунд { $round }
app-left = поза грою
app-deck = Колода
app-discards = Скид
app-own-cards = { app-page.hand }
app-cards =
    { $count ->
        [one] { $count } карта
        [few] { $count } карти
       *[many] { $count } карт
    }
