### The deck of Prod Down as a spreadsheet, in plain text.
### Bars part the spellings of a keyword. The first is the one that the bot writes.

prod-sheet-column =
    .type = Type | Card type
    .name = Name | Title | Card | Card name
    .copies = Copies | Quantity | Qty
    .category = Category
    .who = Who | Target
    .what = What happens | What | Action | Does
    .count = How many | Number | Amount
    .which = Which cards | Which | Filter | Only
    .if = If | Condition | When
    .otherwise = Otherwise | Else
    .otherwise-count = Otherwise: how many | Else count | Else how many
    .otherwise-which = Otherwise: which cards | Otherwise which | Else which
    .again = Act again | Extra action
    .effect = Text | Description | Card text
    .quip = Joke | Flavour | Flavor
    .icon = Icon | Picture
    .id = Id

prod-sheet-type =
    .feature = Feature | Features
    .chaos = Chaos | Chaos card
    .bug = Bug | Bugs
    .tool = Tool | Tools
    .senior_dev = Senior Dev | Defence
    .category = Category name

prod-sheet-target =
    .self = the card’s player | you | me | player | yourself
    .chosen = a chosen player | chosen player | another player | one player
    .everyone = everyone | all | everybody | each player | all players
    .others = each rival | everyone else | rivals | all others | other players
    .next = the next player | next player
    .previous = the previous player | previous player
    .leaders = most Reputation | leader
    .most_bugs = most Bugs
    .fewest_bugs = fewest Bugs | least Bugs

prod-sheet-effect =
    .get_bugs = gets Bugs | get a Bug | gets a Bug | get Bug
    .discard_bugs = discards table Bugs | discards Bugs | discard a Bug | discards a Bug
    .clear_bugs = discards all table Bugs | discards all Bugs | discard all Bugs
    .move_bugs = takes your Bugs | takes your Bug | take your Bugs
    .swap_bugs = swaps Bugs with you | swaps Bugs
    .pass_bugs = passes Bugs on | passes Bugs
    .draw = draws cards | draws | draw cards | draws a card | draw a card
    .peek = looks at the deck’s top, keeps one | look at the top cards
    .salvage = takes a card from the discards | takes from the discard pile | take from the discard pile
    .discard_cards = discards random cards | discards cards | discards | discard
    .discard_cards-picked = discards a card that you pick
    .steal = gives you random cards | steals
    .steal-picked = gives you a card that you pick
    .review = shows the hand, you discard a card
    .redraw = discards the hand and draws anew | new hand
    .pass_hands = passes the hand on | passes hand
    .swap_hands = swaps hands with you | swaps hands | swap hands | swap hands with a player
    .gain_reputation = gains Reputation | gain Reputation | gains 1 Reputation | gain one Reputation | gains one Reputation | gain 1 Reputation
    .lose_reputation = loses Reputation | lose Reputation | loses 1 Reputation | lose one Reputation | loses one Reputation | lose 1 Reputation
    .lose_turn = loses a turn | lose a turn | skips a turn | skip a turn | misses a turn
    .freeze = is immune until their turn | immune | immunity
    .audit = Tool of a named category, or a Bug
    .nothing = nothing | none

prod-sheet-condition =
    .bugs =
        { $count ->
            [one] has at least { $count } Bug | has a Bug | has Bugs | { $count }+ Bugs | at least { $count } Bug
           *[other] has at least { $count } Bugs | has { $count }+ Bugs | { $count }+ Bugs | at least { $count } Bugs
        }
    .has_bug = has a table Bug: { $what } | has a { $what } table Bug | has table Bug { $what }
    .holds = holds: { $what } | holds a { $what } | has in hand { $what } | has a { $what } in hand

prod-sheet-answer =
    .yes = yes | y | true | 1 | x
    .no = no | n | false | 0

# A title, a paragraph a line, and the heading of the examples.
prod-sheet-help =
    How to write a card
    One row is one card. Add rows, change them or delete them. A new card needs only a Type, a Name and What happens; most cells have a list to choose from.
    A step says Who it is about and What happens to them. An empty Who is the card’s player, or a chosen player if the effect needs a rival. Empty Copies and How many mean 1. Which cards narrows the effect down to a type or a category.
    If is tested for each of those players. Whoever fails it gets what stands in Otherwise. A step that finds nothing does nothing.
    A card has up to three steps: the second and third are further right. It can ask its player for one target and one choice. When a step has several targets, the lot picks the cards.
    Leave Text empty, and the bot writes it from the steps, in every language. The Joke and the Icon are optional too. Leave Id alone.
    Rows of Bugs and Tools change their names, jokes and copies, but not what they do. Without any such rows, the built-in ones are used.
    A card cannot be played out of turn, wait for something to happen, or change the direction of play or the hand limit.
    Examples to copy

prod-sheet-example =
    .snoop = Snoop
    .dumpster = Dumpster Dive
    .all_nighter = All-Nighter
    .delegate = Delegate
    .roadmap = Roadmap
    .licences = Licence Check
    .pentest = Pentest

prod-sheet-mistake =
    .needs-effect = choose what happens in this step.
    .no-count = this effect takes no number. Clear the cell.
    .no-filter = this effect does not depend on which cards they are. Clear the cell.
    .bugs-only = this effect is about Bugs. Choose a category, or clear the cell.
    .pick-one = only one card can be picked. Put 1, or choose the random effect.
    .needs-condition = “Otherwise” needs a condition.
    .bad-target = “{ $effect }” cannot happen to this target. Choose another, or clear the cell.
    .no-condition = “{ $effect }” takes the whole table, so it can have no condition.
    .two-choices = a card can ask its player for one choice, and this is a second.
    .no-steps = only a Feature or Chaos has steps. Change the type, or clear the cell.
    .no-category = only a Bug or Tool has a category. Did you mean the column “Which cards”?
    .bad-id = an id is up to 20 small Latin letters, digits and _. Clear the cell, and the bot will make one.
    .row-twice = the sheet already has such a row.
    .many-names = a category has room for { $limit } names of this type. Give another row more copies.
    .many-copies = the category has too many cards of this type: { $count }. The most is { $limit }.
    .many-kinds = There are too many different Features and Chaos cards: { $count }. The most is { $limit }.
    .many-cards = The deck has too many cards: { $count }. The most is { $limit }.
    .few-cards = The deck has too few cards to deal: { $count }. The least is { $limit }.
    .few-bugs = The deck has too few Bugs for a round to end: { $count }. The least is { $limit }.

prod-sheet-same-name = row { $row } has a card of the same name.
prod-sheet-outworn = this is the text of a built-in card that does something else, so the bot has written a new one from the steps.
prod-deck-text-idle = ⚠️ “{ $card }”: a text does not change what a Bug, a Tool or Senior Dev does. For rules of your own, make a Feature or Chaos with steps.
prod-deck-totals = Cards: { $total }. Bugs: { $bug }, Tools: { $tool }, Senior Dev: { $senior_dev }, Features: { $feature }, Chaos: { $chaos }.
