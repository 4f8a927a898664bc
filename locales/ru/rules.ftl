### The /rules reference: what all games share.

rules-front =
    📖 <b>Правила</b>

    Выбери игру: расскажу, как играть, и покажу все карты.

    Чтобы сразу открыть карту, напиши её название после команды.
rules-near = 🔎 <code>{ $query }</code> — может, что-то из этого?
rules-unknown =
    🔎 <code>{ $query }</code> — нет ни такой игры, ни карты.

    Выбери игру и полистай её карты.
rules-copies =
    { $count ->
        [one] { $count } карта в колоде
        [few] { $count } карты в колоде
       *[many] { $count } карт в колоде
    }

## Buttons

rules-all = 📖 Все игры
rules-back = ↩️ К списку
rules-previous = ‹ Назад
rules-next = Дальше ›
rules-earlier-sheet = ‹ { $sheet } из { $count }
rules-later-sheet = { $sheet } из { $count } ›
