### What else finds an article of Ducks in /rules. Commas or lines part the names.
### Case, punctuation, spaces and the order of words do not count, and any language finds it.

ducks-aliases-game = утка, утку, уточки, утята

## Topics. A line holds the forms of one word, and the article uses at least one of them.

ducks-aliases-play =
    ход, ходы, ходить
    раунд, раунды, раундов
    рука, руке
    колода, колоды
    взять, брать, берёшь, добрать
    сброс, сброса, стопка, стопка сброса
    сосед, соседи, соседа
    последняя карта, последнюю карту
    полотенчико, полотенце, полотенчик, под полотенчико
    очки, очко, очков
    счёт
    быстрая игра, быстрой игре
ducks-aliases-plays =
    сбросить, сбрасывать, что можно сбросить
    одна карта, одну карту
    один номинал, одного номинала, одинаковые, пара, сет
    ряд, ряды, рядов, от трёх подряд
    сверху, наверх, верхняя карта
ducks-aliases-quack =
    кря, кря-кря, крякнуть, крякать, крякай, неверное кря, напрасное кря, верное кря
    сумма, суммы, сумму, сумма руки
    штраф, штрафы
    старшая карта, старшую карту
ducks-aliases-lifebuoys =
    круг, круги, спасательный круг, спасательные круги, 🛟
    зелёная сторона, красная сторона, зелёный круг
ducks-aliases-details =
    время, таймер
    { ducks-switch-all_bank }, очки и остальным
    без победителя
ducks-aliases-tips = совет, советы
ducks-aliases-anatomy =
    как читать карту
    номинал, номиналы, номинала
    цвет, цвета, масть
    фигура, фигуры
    красная, красный, красные, красный круг, 🔴
    жёлтая, жёлтый, жёлтые, жёлтая звезда, звезда, ⭐
    синяя, синий, синие, синий ромб, ромб, 🔷
ducks-aliases-cards = карты, карта, карт

## Cards. Any name of a colour, with any name of a value, finds the card.

ducks-aliases-colour =
    .r = красная, красный, красную, красные
    .y = жёлтая, жёлтый, жёлтую, жёлтые, звезда, 🟡
    .b = синяя, синий, синюю, синие, голубая, ромб, 🔵
ducks-aliases-value-0 = ноль, нуль, нолик, нули
ducks-aliases-value-1 = один, единица, единицу, единичка, единицы
ducks-aliases-value-2 = два, двойка, двойку, двойки
ducks-aliases-value-3 = три, тройка, тройку, тройки
ducks-aliases-value-4 = четыре, четвёрка, четвёрку, четвёрки
ducks-aliases-value-5 = пять, пятёрка, пятёрку, пятёрки
ducks-aliases-value-6 = шесть, шестёрка, шестёрку, шестёрки
ducks-aliases-value-7 = семь, семёрка, семёрку, семёрки
ducks-aliases-value-8 = восемь, восьмёрка, восьмёрку, восьмёрки
ducks-aliases-value-9 = девять, девятка, девятку, девятки
