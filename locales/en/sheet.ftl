### Reading a spreadsheet, in plain text. A cause in small letters follows its row and column.

sheet-tab =
    .cards = Cards
    .help = Help
    .lists = Lists
sheet-step = Step { $step }: { $header }
    .word = step

sheet-at = Row { $row }: { $cause }
    .cell = Row { $row }, column { $letter } “{ $header }”: { $cause }
    .letter = Row { $row }, column { $letter }: { $cause }
    .header = Row { $row }, column “{ $header }”: { $cause }
sheet-guess = { $cause } Did you mean “{ $guess }”?
sheet-and-more = There may be more. Mend these first.

sheet-unreadable = This file is not a sheet that the bot can read. Save it as .xlsx with no password, or as .csv in UTF-8.
sheet-too-large = The file is larger than { $limit } MB.
    .unpacked = Unpacked, the file is larger than { $limit } MB.
    .tabs = The file has too many tabs. The most is { $limit }.
    .rows = The sheet has too many rows. The most is { $limit }.
    .columns = The sheet has too many columns. The most is { $limit }.
sheet-no-header = The sheet has no row of headers, such as “Type”, “Name” and “What happens”.
sheet-no-rows = The sheet has no cards under its headers.
sheet-many-tabs = Several tabs have cards: { $tabs }. Put them all on one.

sheet-column-unknown = there is no column “{ $header }”.
sheet-column-twice = “{ $header }” is already in column { $letter }. For another step or language, add its number or code to the header.
sheet-column-missing = the column “{ $header }” is missing.
sheet-column-unread = the bot does not read this column.
sheet-row-too-long = this cell has no header. A text with a comma or a semicolon must be in quotes.
sheet-empty = this must be filled in.
sheet-word-unknown = the bot does not know “{ $text }”.
    .list = the bot does not know “{ $text }”. Choose from the list in the bot’s own sheet.
sheet-number = this must be a whole number from { $least } to { $most }, not “{ $text }”.
sheet-long = the text is too long. Characters: { $count }; the most is { $limit }.
sheet-spoilt = the spreadsheet has turned this into “{ $text }”. Type it again with an apostrophe before it.
sheet-uncalculated = the file has this formula but not its result. Open the file in a spreadsheet and save it, or type the value.
sheet-overlong = this cell holds far more text than fits on a card.
sheet-hidden-rows =
    { $count ->
        [1] this row is hidden, but the bot reads it. To leave a card out, delete its row or give it 0 copies.
       *[other] { $count } rows are hidden, starting with this one, but the bot reads them. To leave a card out, delete its row or give it 0 copies.
    }
sheet-hidden-column = this column is hidden, but the bot reads it.

deck-card-text = Text: { $text }
deck-card-does = Does: { $does }
deck-numbers-differ = ⚠️ “{ $card }”: the numbers in its text differ from what it does.
deck-text-shared = ⚠️ “{ $card }”: another card has the same text, but does something else. Rewrite the text, or remove it and the bot will write one.
deck-left-out =
    { $count ->
        [one] ⚠️ The sheet replaces the whole deck, so { $count } card is gone: { $cards }
       *[other] ⚠️ The sheet replaces the whole deck, so { $count } cards are gone: { $cards }
    }
deck-backup = The edited file that was here is kept as { $file }
