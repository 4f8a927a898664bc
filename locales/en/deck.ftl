### /deck: a group's own cards.

deck-built-in = built-in
deck-named = “{ $name }”
deck-title = 🃏 <b>{ $game }</b>, deck: <b>{ $deck }</b>
deck-how = An admin can put in the group’s own cards: get the deck as a spreadsheet, edit it, and send it back.
deck-no-uploads = This bot takes no new decks.
deck-in-private = 📄 The bot reads sheets only in a private chat. Tap “Get the sheet”, and send your file there.
deck-would-forget = The bot remembers one previous deck. Choose a new one or the built-in one, and it forgets { $deck }.
deck-forgotten = The bot no longer keeps the deck { $deck } for the group. To play it again, send its sheet.
button-deck-sheet = 📄 Get the sheet
button-deck-back = ↩️ Back to { $deck }
button-deck-built-in = ↩️ The built-in deck

deck-sheet-coming = The sheet is on its way to your chat with the bot.
deck-sheet =
    The deck of <b>{ $group }</b>. One row is one card, and the Help tab has examples.

    Add your cards, and send the file back here as .xlsx or .csv. Its name becomes the deck’s.
deck-reading = ⏳ Reading the sheet and trying the cards out…
deck-failed = The bot could not finish with the sheet, and nothing has changed. Please try again.
deck-not-fetched = The bot could not get the file from Telegram. Send it again. If that does not help, tell the bot’s owner.
deck-mistakes = ❌ <b>The sheet needs mending</b>
deck-more-mistakes =
    { $count ->
        [one] There is { $count } more mistake.
       *[other] There are { $count } more mistakes.
    }
deck-send-again = Send the file here again when it is ready.
deck-endless = With these cards a game may never end: in a trial, one went on for hours. Add Bugs, or take out some of the cards that remove them, fill hands or take Reputation away.

deck-picture = Your cards
deck-preview = ✅ <b>Deck { $deck }</b> for { $group }
deck-own-cards = New or changed cards: { $count }.
deck-balance = Trial by computers (players: { $players }, games: { $games })
    .minutes = A quick game takes { $minutes } min; with the built-in deck, { $usual }.
    .draws = Drawn rounds: { $percent }%.
    .strongest = Their players win most often: { $cards }. Chance is { $percent }%.
    .idle = Never played: { $cards }
deck-warnings = ⚠️ Warnings: { $count }. They are on the next page.
button-deck-cards = 📖 What the cards do
button-deck-try = 🎮 Try it solo
button-deck-apply = ✅ Apply to the group
deck-applied = Done: new games in <b>{ $group }</b> use this deck. To go back, send /deck there.
deck-changed = 🃏 <b>{ $game }</b> has a new deck here: <b>{ $deck }</b>. Deal it with /play@{ $bot }
