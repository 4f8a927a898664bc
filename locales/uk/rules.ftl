### The /rules reference: what all games share.

rules-front =
    📖 <b>Правила</b>

    Обери гру: розповім, як грати, і покажу всі карти.

    Щоб одразу відкрити карту, напиши її назву після команди.
rules-near = 🔎 <code>{ $query }</code> — може, щось із цього?
rules-unknown =
    🔎 <code>{ $query }</code> — гри чи карти з такою назвою немає.

    Обери гру й переглянь її карти.
rules-copies =
    { $count ->
        [one] { $count } карта в колоді
        [few] { $count } карти в колоді
       *[many] { $count } карт у колоді
    }

## Buttons

rules-all = 📖 Усі ігри
rules-back = ↩️ Зміст
rules-previous = ‹ Назад
rules-next = Далі ›
rules-earlier-sheet = ‹ { $sheet } з { $count }
rules-later-sheet = { $sheet } з { $count } ›
