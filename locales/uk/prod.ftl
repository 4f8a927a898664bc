### Prod Down at the table. $name, $target and $who are players; the cards are in prod-cards.ftl.

prod-title = Прод упав
prod-pitch = Закидай суперників Багами. Збереш три на своєму столі — вибуваєш.
prod-length = до { $length } ⭐
prod-score = ⭐{ $score }
prod-winner = { $names } — легенда продакшну!

## The board

prod-heading = Раунд { $round } · гра до { $goal } ⭐
prod-legend = <i>🃏 карти · 🐞 Баги · ⭐ Репутація</i>
prod-player-out = 💀 прод лежить · { $stars } { $name }
prod-player-gone = 🚪 поза грою · { $stars } { $name }
prod-player-frozen = ↳ 🧊 не можна атакувати
prod-player-in-meeting = ↳ 💤 втрачає наступний хід
prod-piles = Колода: { $deck } · скид: { $discard }
prod-stack = ⚔️ Атака: { $name } → { $target }
prod-now-turn = ▶️ Ходить <b>{ $name }</b>
prod-now-extra = ▶️ <b>{ $name }</b> робить ще одну дію
prod-now-throw_in = ▶️ Решта може докинути Баг
prod-now-defence = ▶️ Захищається <b>{ $name }</b>
prod-now-choice = ▶️ { $target } показує карти, <b>{ $name }</b> обирає, яку скинути
prod-round-won = <b>Раунд { $round } виграє { $name }</b>: +1 ⭐
prod-round-drawn = <b>Раунд { $round } — нічия</b>: прод упав у всіх
prod-round-last-out =
    { $count ->
        [1] 💀 Наостанок вибуває { $names }
       *[other] 💀 Разом вибувають { $names }
    }

## The hand

prod-face-bug = 🔴 Баг { $category }
prod-face-tool = 🔵 Інструмент { $category }
prod-hand = <b>Твої карти</b>
prod-hand-empty = У тебе немає карт.
prod-reviewed = <b>{ $target } тримає</b> (бачиш лише ти)
prod-ask-turn = 👉 <b>Твій хід.</b> Обери одну дію.
prod-ask-turn-only = 👉 <b>Твій хід.</b> Зіграти нічим, тож пропускай.
prod-ask-throw_in = 👉 <b>Докинеш Баг?</b> Ціль: { $target }
prod-ask-throw_in-only = 👉 Під атакою { $target }, але докинути тобі нічого. Пасуй, щоб не чекати.
prod-ask-defence = 👉 <b>Тебе атакують!</b> Захищайся або прийми Баг.
prod-ask-defence-only = 👉 <b>Тебе атакують</b>, а відбитися нічим.
prod-ask-choice = 👉 <b>Яку з цих карт скинути?</b>
prod-ask-passed = Ти пасуєш. Чекаємо на решту.
prod-ask-out = 💀 Твій прод упав. Спостерігай звідси: у новому раунді ти знову в грі.
prod-ask-gone = 🚪 Ти більше не в цій грі.
prod-ask-come-back = 👉 <b>На тебе чекають.</b> Тисни «Назад», щоб відповісти.
prod-step-attack-target = 👉 <b>Кого атакуєш Багом { $category }?</b>
prod-step-attack-bugs = 👉 <b>Скільки Багів { $category }?</b> Ціль: { $target }
prod-step-aimed = Ціль: { $target }
prod-step-target = 👉 <b>На кого зіграти?</b>
prod-step-audit = 👉 <b>Яку категорію назвеш?</b>
prod-step-salvage = 👉 <b>Що візьмеш зі скиду?</b>
prod-step-confirm = 👉 <b>Граєш цю карту?</b>
prod-warn-card = ⚠️ <b>Ця карта дасть тобі третій Баг, і ти вибудеш!</b>
prod-warn-pick = ⚠️ <b>Вибір із позначкою 💀 дасть тобі третій Баг, і ти вибудеш!</b>
prod-warn-stack = ⚠️ Третій Баг — і ти вибуваєш.
prod-warn-redeal = ⚠️ Решта вже пропустила хід із повною рукою. Пропустиш і ти — усі скинуть карти й доберуть по { $count }.

## Buttons

prod-button-back = ‹ Назад
prod-button-play = Зіграти
prod-button-skip = ⏭ Пропустити хід
prod-button-skip-redeal = 🔄 Пропустити: усім нові карти
prod-button-bugs =
    { $count ->
        [one] ⚔️ { $count } Баг
        [few] ⚔️ { $count } Баги
       *[many] ⚔️ { $count } Багів
    }
prod-button-throw = 🔥 Докинути { $category }
prod-button-pass = Пас
prod-button-tool = 🛡 Відбити { $category }
prod-button-senior = Senior Dev → { $target }
prod-button-accept = 🐞 Прийняти Баг { $category }
prod-button-accept-last = Прийняти й вибути

## Looking things up

prod-look-pile = 🗑 Скид
prod-look-cards = 📖 Карти
prod-look-bugs = 🐞 Стіл
prod-pile-tools = <b>Інструменти у скиді</b>
prod-pile-title = <b>Увесь скид ({ $count })</b>, нові вгорі
prod-pile-empty = Скид порожній.
prod-bugs-title = <b>Баги на столі</b>, нові внизу

## Events

prod-event-deal = 🎲 Раунд { $round } починає { $name }
prod-event-skip = ⏭ { $name } пропускає хід
prod-event-standstill = 🔄 Ніхто не ходить: усім нові карти
prod-event-turn_lost = 💤 { $name } лишається без ходу
prod-event-attack =
    { $count ->
        [1] ⚔️ { $name } атакує → { $target }: { $category }
       *[other] ⚔️ { $name } атакує → { $target }: { $category } ×{ $count }
    }
prod-event-throw_in = 🔥 { $name } докидає { $category }
prod-event-tool =
    { $count ->
        [1] 🛡 { $name } відбиває { $category }: «{ $card }»
       *[other] 🛡 { $name } відбиває { $category } ×{ $count }: «{ $card }»
    }
prod-event-senior_dev = 🧙 { $name } кличе Senior Dev → { $target }
prod-event-accept = 🐞 { $name } приймає Баг ({ $count }/{ $fatal })
prod-event-out = 💀 { $name } вибуває: прод упав!
prod-event-leave = 🚪 { $name } залишає гру
prod-event-round_over = ⭐ { $name } виграє раунд { $round }
prod-event-round_drawn = 🤝 Раунд { $round } — нічия
prod-event-salvage = ↳ { $name } бере: { $cards }
prod-event-steal = 🤫 { $target } → { $name }: { $cards }
prod-event-drop = ↳ { $target } втрачає: { $cards }
prod-event-play = { $mark } { $name } грає «{ $card }»: { $outcome }
prod-event-play-own = { $mark } «{ $card }»: { $outcome }

## What a played card does. $who is a player's name or one of the first three.

prod-who-everyone = кожен
prod-who-others = кожен суперник
prod-who-leaders = кожен лідер
prod-effect-discard_bugs =
    { $count ->
        [1] { $who } скидає Баг зі столу
       *[other] { $who } скидає зі столу до { $count } Багів
    }
prod-effect-clear_bugs = { $who } скидає всі свої Баги зі столу
prod-effect-get_bugs =
    { $count ->
        [one] { $who } отримує { $count } Баг
        [few] { $who } отримує { $count } Баги
       *[many] { $who } отримує { $count } Багів
    }
prod-effect-audit = { $who } скидає Інструмент { $category } або отримує Баг
prod-effect-draw =
    { $count ->
        [one] { $who } добирає { $count } карту
        [few] { $who } добирає { $count } карти
       *[many] { $who } добирає { $count } карт
    }
prod-effect-discard_cards =
    { $count ->
        [one] { $who } скидає навмання { $count } карту
        [few] { $who } скидає навмання { $count } карти
       *[many] { $who } скидає навмання { $count } карт
    }
prod-effect-redraw = { $who } скидає всі карти й добирає { $count }
prod-effect-lose_turn = { $who } втрачає наступний хід
prod-effect-freeze = { $who } під захистом від атак до свого ходу
prod-effect-salvage = { $who } порпається у скиді
prod-effect-move_bugs =
    { $count ->
        [1] { $who } отримує чужий Баг
       *[other] { $who } отримує до { $count } чужих Багів
    }
prod-effect-swap_bugs = { $name } і { $who } міняються Багами на столі
prod-effect-steal =
    { $count ->
        [one] { $who } віддає навмання { $count } карту
        [few] { $who } віддає навмання { $count } карти
       *[many] { $who } віддає навмання { $count } карт
    }
prod-effect-review = { $who } показує свої карти
prod-effect-pass_hands = усі передають свої карти далі по колу
prod-effect-pass_bugs = усі передають Баги на столі далі по колу

## Lessons and hints

prod-lesson-turn = Атакуй Багами, зіграй 🟢 Фічу чи 🟡 Хаос або пропусти хід. Хто збере три Баги, вибуває; хто лишиться, виграє раунд.
prod-lesson-throw_in = Поки в атаці один Баг, можна докинути другий, будь-якої категорії. Місце одне, тож не барися.
prod-lesson-defence = Інструмент відбиває Баги своєї категорії. Прийнятий Баг лягає тобі на стіл, а ти добираєш карту, якщо маєш менше ніж 6.
prod-lesson-choice = Скинь те, що тобі заважатиме: Senior Dev або Інструмент проти твоїх Багів.
prod-hint-attack = Атакуй: { $what } ×{ $count } → { $target }
prod-hint-play = Зіграй «{ $what }»
prod-hint-skip = Пропусти хід
prod-hint-throw = Докинь Баг { $what }
prod-hint-pass = Пасуй
prod-hint-tool = Відбийся Інструментом { $what }
prod-hint-senior = Поклич Senior Dev
prod-hint-accept = Прийми Баг
prod-hint-drop = Скинь: { $what }

## Stats and awards

prod-figure-throw_in = Докинуто Багів: { $count }
prod-figure-senior_dev = Senior Dev рятує: { $count }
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
