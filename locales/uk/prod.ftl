### Prod Down at the table. The cards are in prod-cards.ftl.
### $name does something, to $target. That player reads `.you`, and the target `.at-you`.
### `.several` is for the players in $names.

prod-title = Прод упав
prod-pitch = Закидай суперників Багами. Збереш три на своєму столі — вибуваєш.
prod-length = до { $length } ⭐
prod-switch-crunch = Кранч
    .about = <b>Кранч</b>, власний варіант Столика: короткі раунди, ніхто не нудьгує.
    .words = кранч
prod-score = ⭐{ $score }
prod-winner =
    { $count ->
        [1] { $names } — легенда продакшну!
       *[other] { $names } — легенди продакшну!
    }
prod-tie-break = <i>За рівних ⭐ місця — за кількістю пережитих суперників.</i>

## The board

prod-heading = Раунд { $round } · до { $goal } ⭐ · колода: { $deck }
prod-legend = <i>🃏 карти · 🐞 Баги · ⭐ Репутація</i>
prod-legend-probation = <i>🔰 випробувальний: без 3-го Бага</i>
prod-laps-left =
    { $count ->
        [1] ⏰ Дедлайн наприкінці цього кола
        [one] ⏰ До дедлайну { $count } коло
        [few] ⏰ До дедлайну { $count } кола
       *[many] ⏰ До дедлайну { $count } кіл
    }
prod-overdue = ⏰ Прострочено: щокола всім Баг
prod-player-out = 💀 прод лежить { $stars } { $name }
prod-player-legacy = 💀 легасі 🐞{ $count } { $stars } { $name }
prod-player-gone = 🚪 поза грою { $stars } { $name }
prod-player-frozen = 🧊 імунітет
prod-player-in-meeting = 💤 без ходу
prod-now-turn = Ходить <b>{ $name }</b>
prod-now-extra = <b>{ $name }</b> робить ще одну дію
prod-now-throw_in =
    ⚔️ Під атакою { $name }: { $stack }
    Решта може докинути Баг
    .you =
        ⚔️ Ти під атакою: { $stack }
        Решта може докинути Баг
prod-now-defence = Захищається <b>{ $name }</b>: { $stack }
prod-now-choice = <b>{ $name }</b> обирає, що скине { $target }
    .at-you = <b>{ $name }</b> обирає, що скинеш ти
prod-now-pick = <b>{ $name }</b> обирає карту
prod-round-won = ⭐ <b>Раунд { $round } виграє { $name }</b>: +1
    .you = ⭐ <b>Ти виграєш раунд { $round }</b>: +1
prod-round-drawn = 🤝 <b>Раунд { $round } — нічия</b>

## The hand

prod-name-bug = Баг { $category }
prod-name-tool = Інструмент { $category }
prod-hand-bug = 🔴 Баги: { $categories }
prod-hand-legacy = 🔴 Легасі-Баги: { $categories }
prod-hand-tool = 🔵 Інструменти: { $categories }
prod-needs-own-bugs = 🚫 { $cards }: твій стіл без Багів
prod-needs-rival-bugs = 🚫 { $cards }: у суперників немає Багів на столі
prod-needs-rival-cards = 🚫 { $cards }: у суперників немає карт
prod-needs-free-rival = 🚫 { $cards }: усі суперники вже без ходу
prod-needs-discards = 🚫 { $cards }: у скиді нічого взяти
prod-needs-open-rival = 🚫 { $cards }: усі суперники мають імунітет
prod-needs-any-effect = 🚫 { $cards }: зараз нічого не змінить
prod-senior-late = 🚫 Кликати Senior Dev пізно: ти вже захищаєшся
prod-ask-turn = <b>Твій хід.</b>
prod-ask-turn-only = <b>Твій хід</b>, але зіграти нічим.
prod-ask-extra = <b>У тебе ще одна дія.</b>
prod-ask-throw_in = <b>Докинеш Баг?</b> → { $target }
prod-ask-legacy = <b>Докинеш легасі?</b> → { $target }
prod-ask-throw_in-only = Докинути нічого.
prod-ask-defence = <b>Відбивай</b> { $stack }
prod-ask-defence-only = <b>Нічим відбити</b> { $stack }
prod-ask-drop-hand = { $target } має ці карти. <b>Яку скинути?</b>
    .at-you = <b>Яку зі своїх карт скинеш?</b>
prod-ask-take-hand = { $target } має ці карти. <b>Яку забереш?</b>
prod-ask-take-discard = <b>Що отримає зі скиду { $target }?</b>
    .at-you = <b>Що візьмеш зі скиду?</b>
prod-ask-take-deck = Ось верхні карти колоди. <b>Яку береш?</b>
prod-ask-passed = Ти пасуєш. Чекаємо на решту.
prod-ask-out = 💀 Ти поза грою до нового раунду.
prod-ask-out-legacy = 💀 Ти поза грою, але можеш докидати свої Баги.
prod-ask-out-last = 💀 Ти поза грою, а цей раунд може стати останнім.
prod-ask-out-final = 💀 Ти вибуваєш до кінця гри.
prod-step-attack-target = <b>Кого атакуєш Багом { $category }?</b>
prod-step-attack-bugs = <b>Скільки Багів { $category }?</b> Ціль: { $target }
prod-step-aimed = Ціль: { $target }
prod-step-target = <b>На кого зіграти?</b>
prod-step-category = <b>Яку категорію назвеш?</b>
prod-step-discards = <b>Що візьмеш зі скиду?</b>
prod-step-confirm = <b>Граєш цю карту?</b>
prod-warn-card = ⚠️ <b>Ця карта дасть тобі третій Баг, і ти вибудеш!</b>
    .maybe = ⚠️ <b>Ця карта може дати тобі третій Баг, і тоді ти вибудеш!</b>
prod-warn-pick = ⚠️ <b>Вибір із позначкою 💀 дасть тобі третій Баг, і ти вибудеш!</b>
    .maybe = ⚠️ <b>Вибір із позначкою 💀 може дати тобі третій Баг, і тоді ти вибудеш!</b>
prod-warn-stack = ⚠️ Третій Баг — і ти вибуваєш.
prod-warn-probation = 🔰 Випробувальний термін, третій Баг піде у скид: { $names }
    .you = 🔰 У тебе випробувальний термін: третій Баг піде у скид.
prod-warn-redeal = ⚠️ Решта вже пропустила хід із повною рукою. Пропустиш і ти — усі скинуть карти й доберуть по { $count }.

## Buttons

prod-button-play = Зіграти
prod-button-more = Ще карти…
prod-button-skip = ⏭ Пропустити
prod-button-skip-redeal = 🔄 Пропустити: усім нові карти
prod-button-bugs =
    { $count ->
        [one] ⚔️ { $count } Баг
        [few] ⚔️ { $count } Баги
       *[many] ⚔️ { $count } Багів
    }
prod-button-pass = Пас
prod-button-tool = 🛡 Відбити { $category }
prod-button-senior = Senior Dev → { $target }
prod-button-accept = 🐞 Прийняти
prod-button-accept-first = 🐞 Прийняти { $category }
prod-button-accept-last = Прийняти й вибути
prod-button-accept-spared = 🔰 Прийняти: піде у скид

## Looking things up

prod-look-pile = Стіл
prod-look-cards = Карти
prod-pile-tools = <b>Інструменти у скиді</b>
prod-pile-title = <b>Увесь скид ({ $count })</b>, нові вгорі
prod-pile-empty = Скид порожній.
prod-bugs-title = <b>Баги на столі</b>, нові внизу

## Moves

prod-event-skip = ⏭ { $name } пропускає хід
    .you = ⏭ Ти пропускаєш хід
prod-event-attack = ⚔️ { $name } атакує → { $target }: { $categories }
    .you = ⚔️ Твоя атака → { $target }: { $categories }
    .at-you = ⚔️ <b>{ $name } атакує тебе:</b> { $categories }
prod-event-throw_in = 🔥 { $name } докидає { $categories }
    .you = 🔥 Ти докидаєш { $categories }
    .at-you = 🔥 <b>{ $name } докидає тобі</b> { $categories }
prod-event-tool =
    { $amount ->
        [1] 🛡 { $name } відбиває { $categories }: «{ $card }»
       *[other] 🛡 { $name } відбиває { $categories } ×{ $amount }: «{ $card }»
    }
    .you =
        { $amount ->
            [1] 🛡 Ти відбиваєш { $categories }: «{ $card }»
           *[other] 🛡 Ти відбиваєш { $categories } ×{ $amount }: «{ $card }»
        }
prod-event-senior_dev = 🧙 { $name } кличе Senior Dev → { $target }
    .you = 🧙 Ти кличеш Senior Dev → { $target }
    .at-you = 🧙 <b>{ $name } кличе Senior Dev, і атака переходить на тебе</b>
prod-event-accept = 🐞 { $name } приймає { $categories } ({ $amount }/{ $fatal })
    .you = 🐞 Ти приймаєш { $cards } ({ $amount }/{ $fatal })
prod-event-play = { $mark } { $name } грає «{ $card }»
    .you = { $mark } Ти граєш «{ $card }»
prod-event-play_naming = { $mark } { $name } грає «{ $card }»: { $category }
    .you = { $mark } Ти граєш «{ $card }»: { $category }
prod-event-drop = 🗑 { $name } обирає, і { $target } скидає: { $cards }
    .you = 🗑 Ти обираєш, і { $target } скидає: { $cards }
    .at-you = 🗑 <b>{ $name } скидає твою карту:</b> { $cards }

## What comes of a move

prod-event-draw =
    .you = 🃏 Ти добираєш: { $cards }
prod-event-compensation =
    .you = ↳ Твоя компенсація: { $cards }
prod-event-standstill = 🔄 Ніхто не ходить, тож усім нові карти
prod-event-turn_lost = 💤 { $name } лишається без ходу
    .you = 💤 <b>Ти лишаєшся без ходу</b>
prod-event-deadline = ⏰ Дедлайн: усім по Багу
prod-event-deadline_bug =
    .you = ⏰ <b>Дедлайн: ти отримуєш { $cards } ({ $amount }/{ $fatal })</b>
prod-event-reprieve = ⏰ Дедлайн перенесено: він вибив би всіх
prod-event-no_effect = ↳ Нічого не змінюється
prod-event-spared = 🔰 { $name } уникає Бага: { $categories }
    .you = 🔰 <b>Тебе рятує випробувальний термін:</b> { $cards } іде у скид
prod-event-get_bugs = ↳ { $name } отримує { $cards } ({ $amount }/{ $fatal })
    .you = ↳ <b>Ти отримуєш { $cards } ({ $amount }/{ $fatal })</b>
    .several =
        { $count ->
            [1] ↳ По Багу отримують { $names }
            [one] ↳ По { $count } Багу отримують { $names }
            [few] ↳ По { $count } Баги отримують { $names }
           *[many] ↳ По { $count } Багів отримують { $names }
        }
prod-event-discard_bugs = ↳ { $name } скидає зі столу { $cards }
    .you = ↳ <b>Ти скидаєш зі столу</b> { $cards }
    .several =
        { $count ->
            [1] ↳ По Багу зі столу скидають { $names }
            [one] ↳ По { $count } Багу зі столу скидають { $names }
            [few] ↳ По { $count } Баги зі столу скидають { $names }
           *[many] ↳ По { $count } Багів зі столу скидають { $names }
        }
prod-event-give_bugs = ↳ { $name } віддає { $cards } → { $target }
    .you = ↳ <b>Ти віддаєш</b> { $cards } → { $target }
    .at-you = ↳ <b>{ $name } кладе тобі на стіл</b> { $cards }
prod-event-discard = ↳ { $name } скидає: { $cards }
    .you = ↳ <b>Ти скидаєш:</b> { $cards }
    .several = ↳ { $names } скидають: { $cards }
prod-event-redraw = ↳ { $name } скидає всі карти й бере { $count }
    .you = ↳ <b>Ти скидаєш усі карти й береш { $count }</b>
    .several = ↳ { $names } скидають усі карти й беруть по { $count }
prod-event-extra_cards =
    { $count ->
        [one] ↳ { $name } добирає { $count } карту
        [few] ↳ { $name } добирає { $count } карти
       *[many] ↳ { $name } добирає { $count } карт
    }
    .several =
        { $count ->
            [one] ↳ { $names } добирають по { $count } карті
            [few] ↳ { $names } добирають по { $count } карти
           *[many] ↳ { $names } добирають по { $count } карт
        }
prod-event-pass_hand = ↳ { $name } віддає свої карти → { $target }
    .you = ↳ <b>Усі твої карти забирає { $target }</b>
    .at-you = ↳ <b>{ $name } віддає тобі свої карти</b>
prod-event-lose_turn = ↳ { $name } втрачає наступний хід
    .you = ↳ <b>Ти втрачаєш наступний хід</b>
    .several = ↳ { $names } втрачають наступний хід
prod-event-freeze = ↳ { $name } має імунітет до свого ходу
    .you = ↳ До твого ходу тебе не атакують
    .several = ↳ { $names } мають імунітет до свого ходу
prod-event-gain_reputation = ↳ { $name } здобуває Репутацію: +1 ⭐
    .you = ↳ <b>Ти здобуваєш Репутацію: +1 ⭐</b>
    .several = ↳ { $names } здобувають Репутацію: +1 ⭐
prod-event-lose_reputation = ↳ { $name } втрачає Репутацію: −1 ⭐
    .you = ↳ <b>Ти втрачаєш Репутацію: −1 ⭐</b>
    .several = ↳ { $names } втрачають Репутацію: −1 ⭐
prod-event-salvage = ↳ { $name } бере зі скиду { $cards }
    .you = ↳ Ти береш зі скиду { $cards }
prod-event-theft =
    { $count ->
        [one] ↳ { $target } віддає { $count } карту, її бере { $name }
        [few] ↳ { $target } віддає { $count } карти, їх бере { $name }
       *[many] ↳ { $target } віддає { $count } карт, їх бере { $name }
    }
prod-event-steal =
    .you = ↳ { $target } віддає тобі: { $cards }
    .at-you = ↳ <b>{ $name } забирає в тебе:</b> { $cards }
prod-event-review = ↳ { $target } показує свої карти
    .at-you = ↳ <b>{ $name } бачить твої карти</b>
prod-event-review_some = ↳ { $target } показує відповідні карти
    .at-you = ↳ <b>{ $name } бачить твої відповідні карти</b>
prod-event-peek = ↳ { $name } дивиться верхні карти колоди
    .you = ↳ Ти дивишся верхні карти колоди
prod-event-goes_on = ↳ Карта «{ $card }» діє далі
prod-event-out = 💀 { $name } вибуває
    .you = 💀 <b>Твій прод упав! Ти вибуваєш</b>
    .several = 💀 Вибувають { $names }
prod-event-out_by_attack = 💀 { $name } вибуває через Баг «{ $card }» (атакує { $target })
    .you = 💀 <b>Твій прод упав!</b> Баг «{ $card }», атакує { $target }
    .at-you = 💀 { $name } вибуває через твій Баг «{ $card }»
prod-event-out_by_deadline = 💀 Через дедлайн вибуває { $name }
    .you = 💀 <b>Твій прод упав!</b> Третій Баг — від дедлайну
    .several = 💀 Через дедлайн вибувають { $names }

## Lessons

prod-lesson-turn = Атакуй ⚔️ Багом або зіграй карту. Три Баги на столі — і гравець вибуває.
prod-lesson-throw_in = Хто перший натисне, докине другий Баг, будь-якої категорії.
prod-lesson-defence = Інструмент відбиває Баги своєї категорії. Прийнятий лишається в тебе.
prod-lesson-choice = Скинь те, що тобі заважатиме: Senior Dev або Інструмент проти твоїх Багів.

## Stats and awards

prod-figure-throw_in = Докинуто Багів: { $count }
prod-figure-senior_dev = Викликів Senior Dev: { $count }
prod-figure-fix = Відбито Багів: { $count }
prod-figure-knockout = Покладено чужих продів: { $count }
prod-figure-chaos = Зіграно карт Хаосу: { $count }
prod-figure-own_goal = Пострілів собі в ногу: { $count }
prod-award-own_goal = 🦶 <b>Своїми руками</b>: { $name } (пострілів собі в ногу: { $count })
prod-award-senior_dev = 🧙 <b>Геній делегування</b>: { $name } (викликів Senior Dev: { $count })
prod-award-knockout = 💥 <b>Причина інциденту</b>: { $name } (покладено продів: { $count })
prod-award-throw_in = 🔥 <b>Командний дух</b>: { $name } (докинуто Багів: { $count })
prod-award-chaos = 🌪 <b>Стихійне лихо</b>: { $name } (карт Хаосу: { $count })
prod-award-fix = 🧯 <b>Пожежна команда</b>: { $name } (відбито Багів: { $count })
prod-award-accept = 🧲 <b>Магніт для Багів</b>: { $name } (прийнято Багів: { $count })

## The Mini App

prod-app-heading = <b>Раунд { $round }</b> · до { $goal } ⭐
prod-app-reputation = Репутація: { $count }
prod-app-bugs = Багів на столі: { $count } із { $fatal }
prod-app-stack = Атака → { $target }
prod-app-mark =
    .gone = поза грою
    .out = прод лежить до кінця раунду
    .attacker = атакує
    .probation = випробувальний термін: без третього Бага
    .frozen = має імунітет до атак
    .in-meeting = пропускає наступний хід
prod-app-attack =
    { $count ->
        [1] <b>Кого атакуєш Багом { $category }?</b>
       *[other] <b>Кого атакуєш двома Багами { $category }?</b>
    }
prod-app-drop = 🗑 Скинути
    .ask = <b>Скинути цю карту?</b>
prod-app-take = 🃏 Узяти
    .ask = <b>Узяти цю карту?</b>
prod-app-why =
    .turn = 🚫 Це карта для захисту: збережи її до атаки на тебе.
    .throw_in = 🚫 Докинути можна лише Баг.
    .defence = 🚫 Від атаки рятує лише Інструмент або Senior Dev.
    .category = 🚫 Цей Інструмент відбиває Баги іншої категорії.
    .choice = 🚫 Спершу обери одну з карт на столі.

## Навчальний раунд

prod-guide-attack = Хто має три Баги на столі, вибуває, а останній перемагає. Атакуй суперника: зіграй { $card }.
prod-guide-throw = Коли один суперник атакує іншого, можна додати другий Баг. Докинь { $card }.
prod-guide-tool = Тебе атакують! Інструмент відбиває Баги своєї категорії, тож зіграй { $card }.
prod-guide-accept = Проти цього Бага Інструмента немає, тож прийми його. Він лишиться на твоєму столі, а ти добереш карту.
prod-guide-feature = Замість атаки можна зіграти Фічу. Зіграй «{ $card }»: твій Баг стане для суперника третім.
prod-guide-senior = Senior Dev передає всю атаку наступному гравцеві. Поклич його — і третій Баг полетить в останнього суперника.
