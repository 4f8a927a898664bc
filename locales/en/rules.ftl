### The /rules reference: what all games share.

rules-front =
    📖 <b>Rules</b>

    Choose a game to see how it is played and every card in it.

    To go straight to a card, put its name after the command.
rules-near = 🔎 <code>{ $query }</code>: is it one of these?
rules-unknown =
    🔎 <code>{ $query }</code>: no game or card has that name.

    Choose a game to browse its cards.
rules-copies =
    { $count ->
        [one] { $count } copy in the deck
       *[other] { $count } copies in the deck
    }

## Buttons

rules-all = 📖 All games
rules-back = ↩️ Contents
rules-previous = ‹ Previous
rules-next = Next ›
rules-earlier-sheet = ‹ { $sheet } of { $count }
rules-later-sheet = { $sheet } of { $count } ›
