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
            [you] { $condition }, то { $does }, а иначе { $other }.
           *[they] { $who }, { $condition }, { $does }, а иначе { $other }.
        }
prod-does-name-category = Назови категорию.
prod-does-again = Затем сделай ещё одно действие.
prod-does-type =
    .bug = { -bug-effect }
    .tool = { -tool-effect }

prod-does-who =
    .self = Ты
    .chosen = Выбранный игрок
    .others = Каждый соперник
    .everyone = Каждый
    .leaders = Каждый лидер по Репутации
    .leaders-rival = Соперник с самой высокой Репутацией
    .next = Следующий игрок
    .previous = Предыдущий игрок
    .most_bugs = Каждый игрок с наибольшим числом Багов
    .most_bugs-rival = Соперник с наибольшим числом Багов
    .fewest_bugs = Каждый игрок с наименьшим числом Багов
    .fewest_bugs-rival = Соперник с наименьшим числом Багов

prod-does-if =
    .hand =
        { $person ->
            [you] Если держишь в руке { $what }
           *[they] если держит в руке { $what }
        }
    .table =
        { $person ->
            [you] Если у тебя на столе есть { $what }
           *[they] если у него на столе есть { $what }
        }
    .at-least =
        { $person ->
            [you] Если у тебя на столе есть хотя бы { $what }
           *[they] если у него на столе есть хотя бы { $what }
        }

prod-does =
    .nothing =
        { $person ->
            [you] ничего не делаешь
           *[they] ничего не делает
        }
    .get_bugs =
        { $person ->
            [you] получаешь { $what }
           *[they] получает { $what }
        }
    .discard_bugs =
        { $person ->
            [you] сбрасываешь со стола { $what }
           *[they] сбрасывает со стола { $what }
        }
    .clear_bugs =
        { $person ->
            [you] сбрасываешь со стола { $what }
           *[they] сбрасывает со стола { $what }
        }
    .move_bugs = забирает с твоего стола { $what }
    .swap_bugs = меняется с тобой Багами на столе
    .pass_bugs = передаёт свои Баги следующему игроку
    .audit =
        { $person ->
            [you] сбрасываешь Инструмент этой категории, а без него получаешь Баг
           *[they] сбрасывает Инструмент этой категории, а без него получает Баг
        }
    .draw =
        { $person ->
            [you] добираешь { $what }
           *[they] добирает { $what }
        }
    .peek-picked = смотришь { $what } сверху колоды и берёшь одну
    .salvage = берёт из сброса наугад { $what }
    .salvage-picked =
        { $person ->
            [you] берёшь из сброса { $what } на свой выбор
           *[they] берёт из сброса { $what } на твой выбор
        }
    .discard_cards =
        { $person ->
            [you] сбрасываешь из руки наугад { $what }
           *[they] сбрасывает из руки наугад { $what }
        }
    .discard_cards-picked =
        { $person ->
            [you] сбрасываешь из руки { $what } на свой выбор
           *[they] сбрасывает из руки { $what } на твой выбор
        }
    .steal = отдаёт тебе из руки наугад { $what }
    .steal-picked = отдаёт тебе из руки { $what } на твой выбор
    .review = сбрасывает из руки наугад { $what }
    .review-picked = сбрасывает из руки { $what } на твой выбор
    .redraw =
        { $person ->
            [you] сбрасываешь всю руку и добираешь { $what }
           *[they] сбрасывает всю руку и добирает { $what }
        }
    .pass_hands = передаёт всю руку следующему игроку
    .swap_hands = меняется с тобой картами в руке
    .gain_reputation =
        { $person ->
            [you] получаешь 1 Репутацию
           *[they] получает 1 Репутацию
        }
    .lose_reputation =
        { $person ->
            [you] теряешь 1 Репутацию
           *[they] теряет 1 Репутацию
        }
    .lose_turn =
        { $person ->
            [you] теряешь следующий ход
           *[they] теряет следующий ход
        }
    .freeze =
        { $person ->
            [you] получаешь иммунитет к атакам до своего хода
           *[they] получает иммунитет к атакам до своего хода
        }

prod-does-cards =
    .card =
        { $count ->
            [1] карту
            [one] { $count } карту
            [few] { $count } карты
           *[many] { $count } карт
        }
    .bug =
        { $count ->
            [0] все Баги
            [1] Баг
            [one] { $count } Баг
            [few] { $count } Бага
           *[many] { $count } Багов
        }
    .tool =
        { $count ->
            [1] Инструмент
            [one] { $count } Инструмент
            [few] { $count } Инструмента
           *[many] { $count } Инструментов
        }
    .feature =
        { $count ->
            [1] Фичу
            [one] { $count } Фичу
            [few] { $count } Фичи
           *[many] { $count } Фич
        }
    .chaos =
        { $count ->
            [1] карту Хаоса
            [one] { $count } карту Хаоса
            [few] { $count } карты Хаоса
           *[many] { $count } карт Хаоса
        }
    .bug-or-tool = Баг или Инструмент
    .of-category = { $cards } категории { $category }

# To check an author's text against the card's steps.
prod-number-words =
    .n2 = два две двух двумя оба обе дважды
    .n3 = три трёх трех тремя трижды
    .n4 = четыре четырёх четырех
    .n5 = пять пяти
    .n6 = шесть шести
    .n7 = семь семи
    .n8 = восемь восьми
    .n9 = девять девяти
    .n10 = десять десяти
