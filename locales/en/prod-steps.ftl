### The text that the bot writes for a card whose author has not: a sentence for each step.
### $person is `you` for the card's player, and $what is one of prod-does-cards.

prod-does-step = { $who } { $does }.
    .if =
        { $person ->
            [you] { $condition }, you { $does }.
           *[they] { $who }, { $condition }, { $does }.
        }
    .if-else =
        { $person ->
            [you] { $condition }, you { $does }, and otherwise { $other }.
           *[they] { $who }, { $condition }, { $does }, and otherwise { $other }.
        }
prod-does-name-category = Name a category.
prod-does-again = Then take another action.
prod-does-type =
    .bug = { -bug-effect }
    .tool = { -tool-effect }

prod-does-who =
    .self = You
    .chosen = The player you choose
    .others = Each rival
    .everyone = Everyone
    .leaders = Each leader in Reputation
    .leaders-rival = The rival with the most Reputation
    .next = The next player
    .previous = The previous player
    .most_bugs = Each player with the most Bugs
    .most_bugs-rival = The rival with the most Bugs
    .fewest_bugs = Each player with the fewest Bugs
    .fewest_bugs-rival = The rival with the fewest Bugs

prod-does-if =
    .hand =
        { $person ->
            [you] If you hold { $what }
           *[they] if they hold { $what }
        }
    .table =
        { $person ->
            [you] If you have { $what } on the table
           *[they] if they have { $what } on the table
        }
    .at-least =
        { $person ->
            [you] If you have at least { $what } on the table
           *[they] if they have at least { $what } on the table
        }

prod-does =
    .nothing =
        { $person ->
            [you] do nothing
           *[they] does nothing
        }
    .get_bugs =
        { $person ->
            [you] get { $what }
           *[they] gets { $what }
        }
    .discard_bugs =
        { $person ->
            [you] discard { $what } from the table
           *[they] discards { $what } from the table
        }
    .clear_bugs =
        { $person ->
            [you] discard { $what } from the table
           *[they] discards { $what } from the table
        }
    .move_bugs = takes { $what } from your table
    .swap_bugs = swaps table Bugs with you
    .pass_bugs = passes their table Bugs to the next player
    .audit =
        { $person ->
            [you] discard a Tool of that category or, having none, get a Bug
           *[they] discards a Tool of that category or, having none, gets a Bug
        }
    .draw =
        { $person ->
            [you] draw { $what }
           *[they] draws { $what }
        }
    .peek-picked = look at { $what } from the top of the deck and keep one
    .salvage = takes { $what } at random from the discard pile
    .salvage-picked =
        { $person ->
            [you] take { $what } of your choice from the discard pile
           *[they] takes { $what } of your choice from the discard pile
        }
    .discard_cards =
        { $person ->
            [you] discard { $what } at random
           *[they] discards { $what } at random
        }
    .discard_cards-picked =
        { $person ->
            [you] discard { $what } of your choice from your hand
           *[they] discards { $what } of your choice from their hand
        }
    .steal = gives you { $what } at random
    .steal-picked = gives you { $what } that you pick from their hand
    .review = discards { $what } at random
    .review-picked = discards { $what } that you pick from their hand
    .redraw =
        { $person ->
            [you] discard your hand and draw { $what }
           *[they] discards their hand and draws { $what }
        }
    .pass_hands = passes their hand to the next player
    .swap_hands = swaps hands with you
    .gain_reputation =
        { $person ->
            [you] gain 1 Reputation
           *[they] gains 1 Reputation
        }
    .lose_reputation =
        { $person ->
            [you] lose 1 Reputation
           *[they] loses 1 Reputation
        }
    .lose_turn =
        { $person ->
            [you] lose your next turn
           *[they] loses their next turn
        }
    .freeze =
        { $person ->
            [you] cannot be attacked until your next turn
           *[they] cannot be attacked until their next turn
        }

prod-does-cards =
    .card =
        { $count ->
            [one] a card
           *[other] { $count } cards
        }
    .bug =
        { $count ->
            [0] all Bugs
            [one] a Bug
           *[other] { $count } Bugs
        }
    .tool =
        { $count ->
            [one] a Tool
           *[other] { $count } Tools
        }
    .feature =
        { $count ->
            [one] a Feature
           *[other] { $count } Features
        }
    .chaos =
        { $count ->
            [one] a Chaos card
           *[other] { $count } Chaos cards
        }
    .bug-or-tool = a Bug or Tool
    .of-category = { $cards } ({ $category })

# To check an author's text against the card's steps.
prod-number-words =
    .n2 = two both twice
    .n3 = three
    .n4 = four
    .n5 = five
    .n6 = six
    .n7 = seven
    .n8 = eight
    .n9 = nine
    .n10 = ten
