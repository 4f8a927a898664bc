### What else finds an article of Ducks in /rules. Commas or lines part the names.
### Case, punctuation, spaces and the order of words do not count, and any language finds it.

ducks-aliases-game = качка, качку, качечки, каченята

## Topics. A line holds the forms of one word, and the article uses at least one of them.

ducks-aliases-play =
    хід, ходи, ходити
    раунд, раунди, раундів
    рука, руці
    колода, колоди
    взяти, узяти, брати, береш, добрати
    скид, скиду, стос, стос скиду
    сусід, сусіди, сусіда
    остання карта, останню карту
    рушничок, рушник, рушнички, під рушничок
    очки, очко, очок
    рахунок
    швидка гра, швидкій грі
ducks-aliases-plays =
    скинути, скидати, що можна скинути
    одна карта, одну карту
    один номінал, одного номіналу, однакові, пара, сет
    ряд, ряди, рядів, від трьох поспіль
    зверху, верхня карта
ducks-aliases-quack =
    кря, кря-кря, крякнути, крякати, крякай, хибне кря, влучне кря
    сума, суми, суму, сума руки
    штраф, штрафи
    найстарша карта, найстаршу карту
ducks-aliases-lifebuoys =
    круг, круги, рятувальний круг, рятувальні круги, 🛟
    зелений бік, червоний бік, зелений круг
ducks-aliases-details =
    час, таймер
    { ducks-switch-all_bank }, очки й для решти
    без переможця
ducks-aliases-tips = порада, поради
ducks-aliases-anatomy =
    як читати карту
    номінал, номінали, номіналу
    колір, кольори, масть
    фігура, фігури
    червона, червоний, червоні, червоне коло, 🔴
    жовта, жовтий, жовті, жовта зірка, зірка, ⭐
    синя, синій, сині, синій ромб, ромб, 🔷
ducks-aliases-cards = карти, карта, карт

## Cards. Any name of a colour, with any name of a value, finds the card.

ducks-aliases-colour =
    .r = червона, червоний, червону, червоні, коло
    .y = жовта, жовтий, жовту, жовті, зірка, 🟡
    .b = синя, синій, синю, сині, блакитна, ромб, 🔵
ducks-aliases-value-0 = нуль, нулик, нулі
ducks-aliases-value-1 = один, одиниця, одиницю, одиничка, одиниці
ducks-aliases-value-2 = два, двійка, двійку, двійки
ducks-aliases-value-3 = три, трійка, трійку, трійки
ducks-aliases-value-4 = чотири, четвірка, четвірку, четвірки
ducks-aliases-value-5 = п’ять, п’ятірка, п’ятірку, п’ятірки
ducks-aliases-value-6 = шість, шістка, шістку, шістки
ducks-aliases-value-7 = сім, сімка, сімку, сімки
ducks-aliases-value-8 = вісім, вісімка, вісімку, вісімки
ducks-aliases-value-9 = дев’ять, дев’ятка, дев’ятку, дев’ятки
