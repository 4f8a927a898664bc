### The text that the bot writes for a card whose author has not: a sentence for each step.
### $person is `you` for the card's player, and $what is one of prod-does-cards.

prod-does-step = { $who } { $does }.
    .if =
        { $person ->
            [you] { $condition }, то { $does }.
           *[they] { $who }, { $condition }, { $does }.
        }
    .if-else =
        { $person ->
            [you] { $condition }, то { $does }, а інакше { $other }.
           *[they] { $who }, { $condition }, { $does }, а інакше { $other }.
        }
prod-does-name-category = Назви категорію.
prod-does-again = Потім зроби ще одну дію.
prod-does-type =
    .bug = { -bug-effect }
    .tool = { -tool-effect }

prod-does-who =
    .self = Ти
    .chosen = Обраний гравець
    .others = Кожен суперник
    .everyone = Кожен
    .leaders = Кожен лідер за Репутацією
    .leaders-rival = Суперник із найвищою Репутацією
    .next = Наступний гравець
    .previous = Попередній гравець
    .most_bugs = Кожен гравець із найбільшою кількістю Багів
    .most_bugs-rival = Суперник із найбільшою кількістю Багів
    .fewest_bugs = Кожен гравець із найменшою кількістю Багів
    .fewest_bugs-rival = Суперник із найменшою кількістю Багів

prod-does-if =
    .hand =
        { $person ->
            [you] Якщо маєш в руці { $what }
           *[they] якщо має в руці { $what }
        }
    .table =
        { $person ->
            [you] Якщо маєш на столі { $what }
           *[they] якщо має на столі { $what }
        }
    .at-least =
        { $person ->
            [you] Якщо маєш на столі щонайменше { $what }
           *[they] якщо має на столі щонайменше { $what }
        }

prod-does =
    .nothing =
        { $person ->
            [you] нічого не робиш
           *[they] нічого не робить
        }
    .get_bugs =
        { $person ->
            [you] отримуєш { $what }
           *[they] отримує { $what }
        }
    .discard_bugs =
        { $person ->
            [you] скидаєш зі столу { $what }
           *[they] скидає зі столу { $what }
        }
    .clear_bugs =
        { $person ->
            [you] скидаєш зі столу { $what }
           *[they] скидає зі столу { $what }
        }
    .move_bugs = забирає з твого столу { $what }
    .swap_bugs = міняється з тобою Багами на столі
    .pass_bugs = передає свої Баги наступному гравцеві
    .audit =
        { $person ->
            [you] скидаєш Інструмент цієї категорії, а без нього отримуєш Баг
           *[they] скидає Інструмент цієї категорії, а без нього отримує Баг
        }
    .draw =
        { $person ->
            [you] добираєш { $what }
           *[they] добирає { $what }
        }
    .peek-picked = дивишся { $what } згори колоди й береш одну
    .salvage = бере зі скиду навмання { $what }
    .salvage-picked =
        { $person ->
            [you] береш зі скиду { $what } на свій вибір
           *[they] бере зі скиду { $what } на твій вибір
        }
    .discard_cards =
        { $person ->
            [you] скидаєш із руки навмання { $what }
           *[they] скидає з руки навмання { $what }
        }
    .discard_cards-picked =
        { $person ->
            [you] скидаєш із руки { $what } на свій вибір
           *[they] скидає з руки { $what } на твій вибір
        }
    .steal = віддає тобі з руки навмання { $what }
    .steal-picked = віддає тобі з руки { $what } на твій вибір
    .review = скидає з руки навмання { $what }
    .review-picked = скидає з руки { $what } на твій вибір
    .redraw =
        { $person ->
            [you] скидаєш усю руку й добираєш { $what }
           *[they] скидає всю руку й добирає { $what }
        }
    .pass_hands = передає всю руку наступному гравцеві
    .swap_hands = міняється з тобою картами в руці
    .gain_reputation =
        { $person ->
            [you] здобуваєш 1 Репутацію
           *[they] здобуває 1 Репутацію
        }
    .lose_reputation =
        { $person ->
            [you] втрачаєш 1 Репутацію
           *[they] втрачає 1 Репутацію
        }
    .lose_turn =
        { $person ->
            [you] втрачаєш наступний хід
           *[they] втрачає наступний хід
        }
    .freeze =
        { $person ->
            [you] маєш імунітет від атак до свого ходу
           *[they] має імунітет від атак до свого ходу
        }

prod-does-cards =
    .card =
        { $count ->
            [1] карту
            [one] { $count } карту
            [few] { $count } карти
           *[many] { $count } карт
        }
    .bug =
        { $count ->
            [0] всі Баги
            [1] Баг
            [one] { $count } Баг
            [few] { $count } Баги
           *[many] { $count } Багів
        }
    .tool =
        { $count ->
            [1] Інструмент
            [one] { $count } Інструмент
            [few] { $count } Інструменти
           *[many] { $count } Інструментів
        }
    .feature =
        { $count ->
            [1] Фічу
            [one] { $count } Фічу
            [few] { $count } Фічі
           *[many] { $count } Фіч
        }
    .chaos =
        { $count ->
            [1] карту Хаосу
            [one] { $count } карту Хаосу
            [few] { $count } карти Хаосу
           *[many] { $count } карт Хаосу
        }
    .bug-or-tool = Баг чи Інструмент
    .of-category = { $cards } категорії { $category }

# To check an author's text against the card's steps.
prod-number-words =
    .n2 = два дві двох двома обидва обидві двічі
    .n3 = три трьох трьома тричі
    .n4 = чотири чотирьох
    .n5 = п’ять п’яти
    .n6 = шість шести
    .n7 = сім семи
    .n8 = вісім восьми
    .n9 = дев’ять дев’яти
    .n10 = десять десяти
