### The /rules reference: what all games share.

rules-front =
    📖 <b>Правила</b>

    Выбери игру: расскажу, как играть, и покажу все карты.

    Чтобы сразу открыть карту, напиши её название после команды.
rules-near = 🔎 <code>{ $query }</code> — может, что-то из этого?
rules-unknown =
    🔎 <code>{ $query }</code> — игры или карты с таким названием нет.

    Выбери игру и посмотри её карты.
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
rules-next = Далее ›
rules-earlier-sheet = ‹ { $sheet } из { $count }
rules-later-sheet = { $sheet } из { $count } ›
