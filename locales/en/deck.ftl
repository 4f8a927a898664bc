### /deck: a group's own cards.

deck-built-in = built-in
deck-named = “{ $name }”
deck-title = 🃏 <b>{ $game }</b>, deck: <b>{ $deck }</b>
deck-how = An admin can put in the group’s own cards, by a spreadsheet, and their own pictures. Anyone can get the deck to print.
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
deck-failed = The bot could not finish with the file, and nothing has changed. Please try again.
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

## Cards' own pictures

button-deck-pictures = 🖼 Pictures
art-coming = I’ll explain in your chat with the bot.
art-how =
    🖼 <b>Pictures for the deck of { $group }</b>
    Send me a photo or an image file, with a card’s name as its caption. You see the card before anything changes. A wide picture fits best.
art-list = These cards have one. A tap takes it off.
art-no-card = 🖼 The deck has no card called “{ $caption }”. Send the picture again, with a card’s name as its caption.
    .guess = Did you mean “{ $card }”?
art-refused = ❌ The picture for “{ $card }” is not taken: { $cause }
art-too-large = the file is larger than { $limit } MB.
art-too-many-pixels = the picture has more than { $limit } megapixels.
art-broken = the file is damaged, or is not a JPEG, PNG or WebP picture.
art-preview = This is how “{ $card }” would look in <b>{ $group }</b>.
art-applied = ✅ “{ $card }” has this picture in new games.
art-taken-off = “{ $card }” has its icon again in new games.
button-art-off = 🗑 Take the picture off
    .present = 🗑 Take the present one off

## Print

button-print = 🖨 Print on A4
    .letter = 🖨 On Letter
print-coming = ⏳ Drawing the cards. The PDF comes to your chat with the bot within a minute or two.
print-how = Print at 100%, on both sides, turning on the long edge. Cut along the marks.
