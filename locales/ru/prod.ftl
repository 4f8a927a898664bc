### Prod Down at the table. $name, $target and $who are players; the cards are in prod-cards.ftl.

prod-title = Прод упал
prod-pitch = Закидывай соперников Багами. Соберёшь три у себя — выбываешь.
prod-length = до { $length } ⭐
prod-score = ⭐{ $score }
prod-winner = { $names } — легенда продакшна!

## The board

prod-heading = Раунд { $round } · игра до { $goal } ⭐
prod-legend = <i>🃏 карты · 🐞 Баги · ⭐ Репутация</i>
prod-player-out = 💀 прод лежит · { $stars } { $name }
prod-player-gone = 🚪 вне игры · { $stars } { $name }
prod-player-frozen = ↳ 🧊 нельзя атаковать
prod-player-in-meeting = ↳ 💤 теряет следующий ход
prod-piles = Колода: { $deck } · сброс: { $discard }
prod-stack = ⚔️ Атака: { $name } → { $target }
prod-now-turn = ▶️ Ходит <b>{ $name }</b>
prod-now-extra = ▶️ <b>{ $name }</b> делает ещё одно действие
prod-now-throw_in = ▶️ Остальные могут подкинуть Баг
prod-now-defence = ▶️ Защищается <b>{ $name }</b>
prod-now-choice = ▶️ { $target } показывает карты, <b>{ $name }</b> выбирает, какую сбросить
prod-round-won = <b>Раунд { $round } выигрывает { $name }</b>: +1 ⭐
prod-round-drawn = <b>Раунд { $round } — ничья</b>: прод упал у всех
prod-round-last-out =
    { $count ->
        [1] 💀 Напоследок выбывает { $names }
       *[other] 💀 Вместе выбывают { $names }
    }

## The hand

prod-face-bug = 🔴 Баг { $category }
prod-face-tool = 🔵 Инструмент { $category }
prod-hand = <b>Твои карты</b>
prod-hand-empty = У тебя нет карт.
prod-reviewed = <b>{ $target } держит</b> (видишь только ты)
prod-ask-turn = 👉 <b>Твой ход.</b> Выбери одно действие.
prod-ask-turn-only = 👉 <b>Твой ход.</b> Сыграть нечем, так что пропускай.
prod-ask-throw_in = 👉 <b>Подкинешь Баг?</b> Цель: { $target }
prod-ask-throw_in-only = 👉 Под атакой { $target }, но подкинуть тебе нечего. Пасуй, чтобы не ждать.
prod-ask-defence = 👉 <b>Тебя атакуют!</b> Защищайся или прими Баг.
prod-ask-defence-only = 👉 <b>Тебя атакуют</b>, а отбиться нечем.
prod-ask-choice = 👉 <b>Какую из этих карт сбросить?</b>
prod-ask-passed = Ты пасуешь. Ждём остальных.
prod-ask-out = 💀 Твой прод упал. Наблюдай отсюда: в новом раунде ты снова в игре.
prod-ask-gone = 🚪 Ты больше не в этой игре.
prod-ask-come-back = 👉 <b>Тебя ждут.</b> Нажми «Назад», чтобы ответить.
prod-step-attack-target = 👉 <b>Кого атакуешь Багом { $category }?</b>
prod-step-attack-bugs = 👉 <b>Сколько Багов { $category }?</b> Цель: { $target }
prod-step-aimed = Цель: { $target }
prod-step-target = 👉 <b>На кого сыграть?</b>
prod-step-audit = 👉 <b>Какую категорию назовёшь?</b>
prod-step-salvage = 👉 <b>Что возьмёшь из сброса?</b>
prod-step-confirm = 👉 <b>Играешь эту карту?</b>
prod-warn-card = ⚠️ <b>Эта карта даст тебе третий Баг, и ты выбудешь!</b>
prod-warn-pick = ⚠️ <b>Выбор с пометкой 💀 даст тебе третий Баг, и ты выбудешь!</b>
prod-warn-stack = ⚠️ Третий Баг — и ты выбываешь.
prod-warn-redeal = ⚠️ Остальные уже пропустили ход с полной рукой. Пропустишь и ты — все сбросят карты и доберут по { $count }.

## Buttons

prod-button-back = ‹ Назад
prod-button-play = Сыграть
prod-button-skip = ⏭ Пропустить ход
prod-button-skip-redeal = 🔄 Пропустить: всем новые карты
prod-button-bugs =
    { $count ->
        [one] ⚔️ { $count } Баг
        [few] ⚔️ { $count } Бага
       *[many] ⚔️ { $count } Багов
    }
prod-button-throw = 🔥 Подкинуть { $category }
prod-button-pass = Пас
prod-button-tool = 🛡 Отбить { $category }
prod-button-senior = Senior Dev → { $target }
prod-button-accept = 🐞 Принять Баг { $category }
prod-button-accept-last = Принять и выбыть

## Looking things up

prod-look-pile = 🗑 Сброс
prod-look-cards = 📖 Карты
prod-look-bugs = 🐞 Стол
prod-pile-tools = <b>Инструменты в сбросе</b>
prod-pile-title = <b>Весь сброс ({ $count })</b>, новые сверху
prod-pile-empty = Сброс пуст.
prod-bugs-title = <b>Баги на столе</b>, новые снизу

## Events

prod-event-deal = 🎲 Раунд { $round } начинает { $name }
prod-event-skip = ⏭ { $name } пропускает ход
prod-event-standstill = 🔄 Никто не ходит: всем новые карты
prod-event-turn_lost = 💤 { $name } остаётся без хода
prod-event-attack =
    { $count ->
        [1] ⚔️ { $name } атакует → { $target }: { $category }
       *[other] ⚔️ { $name } атакует → { $target }: { $category } ×{ $count }
    }
prod-event-throw_in = 🔥 { $name } подкидывает { $category }
prod-event-tool =
    { $count ->
        [1] 🛡 { $name } отбивает { $category }: «{ $card }»
       *[other] 🛡 { $name } отбивает { $category } ×{ $count }: «{ $card }»
    }
prod-event-senior_dev = 🧙 { $name } зовёт Senior Dev → { $target }
prod-event-accept = 🐞 { $name } принимает Баг ({ $count }/{ $fatal })
prod-event-out = 💀 { $name } выбывает: прод упал!
prod-event-leave = 🚪 { $name } покидает игру
prod-event-round_over = ⭐ { $name } выигрывает раунд { $round }
prod-event-round_drawn = 🤝 Раунд { $round } — ничья
prod-event-salvage = ↳ { $name } берёт: { $cards }
prod-event-steal = 🤫 { $target } → { $name }: { $cards }
prod-event-drop = ↳ { $target } теряет: { $cards }
prod-event-play = { $mark } { $name } играет «{ $card }»: { $outcome }
prod-event-play-own = { $mark } «{ $card }»: { $outcome }

## What a played card does. $who is a player's name or one of the first three.

prod-who-everyone = каждый
prod-who-others = каждый соперник
prod-who-leaders = каждый лидер
prod-effect-discard_bugs =
    { $count ->
        [1] { $who } сбрасывает Баг со стола
       *[other] { $who } сбрасывает со стола до { $count } Багов
    }
prod-effect-clear_bugs = { $who } сбрасывает все свои Баги со стола
prod-effect-get_bugs =
    { $count ->
        [one] { $who } получает { $count } Баг
        [few] { $who } получает { $count } Бага
       *[many] { $who } получает { $count } Багов
    }
prod-effect-audit = { $who } сбрасывает Инструмент { $category } или получает Баг
prod-effect-draw =
    { $count ->
        [one] { $who } добирает { $count } карту
        [few] { $who } добирает { $count } карты
       *[many] { $who } добирает { $count } карт
    }
prod-effect-discard_cards =
    { $count ->
        [one] { $who } сбрасывает наугад { $count } карту
        [few] { $who } сбрасывает наугад { $count } карты
       *[many] { $who } сбрасывает наугад { $count } карт
    }
prod-effect-redraw = { $who } сбрасывает все карты и добирает { $count }
prod-effect-lose_turn = { $who } теряет следующий ход
prod-effect-freeze = { $who } под защитой от атак до своего хода
prod-effect-salvage = { $who } роется в сбросе
prod-effect-move_bugs =
    { $count ->
        [1] { $who } получает чужой Баг
       *[other] { $who } получает до { $count } чужих Багов
    }
prod-effect-swap_bugs = { $name } и { $who } меняются Багами на столе
prod-effect-steal =
    { $count ->
        [one] { $who } отдаёт наугад { $count } карту
        [few] { $who } отдаёт наугад { $count } карты
       *[many] { $who } отдаёт наугад { $count } карт
    }
prod-effect-review = { $who } показывает свои карты
prod-effect-pass_hands = все передают свои карты дальше по кругу
prod-effect-pass_bugs = все передают Баги на столе дальше по кругу

## Lessons and hints

prod-lesson-turn = Атакуй Багами, сыграй 🟢 Фичу или 🟡 Хаос либо пропусти ход. Кто соберёт три Бага, выбывает; кто останется, выигрывает раунд.
prod-lesson-throw_in = Пока в атаке один Баг, можно подкинуть второй, любой категории. Место одно, так что не зевай.
prod-lesson-defence = Инструмент отбивает Баги своей категории. Принятый Баг ложится тебе на стол, а ты добираешь карту, если их у тебя меньше 6.
prod-lesson-choice = Сбрось то, что будет тебе мешать: Senior Dev или Инструмент против твоих Багов.
prod-hint-attack = Атакуй: { $what } ×{ $count } → { $target }
prod-hint-play = Сыграй «{ $what }»
prod-hint-skip = Пропусти ход
prod-hint-throw = Подкинь Баг { $what }
prod-hint-pass = Пасуй
prod-hint-tool = Отбейся Инструментом { $what }
prod-hint-senior = Позови Senior Dev
prod-hint-accept = Прими Баг
prod-hint-drop = Сбрось: { $what }

## Stats and awards

prod-figure-throw_in = Подкинуто Багов: { $count }
prod-figure-senior_dev = Senior Dev выручает: { $count }
prod-figure-fix = Отбито Багов: { $count }
prod-figure-knockout = Обрушено чужих продов: { $count }
prod-figure-chaos = Сыграно карт Хаоса: { $count }
prod-figure-own_goal = Выстрелов себе в ногу: { $count }
prod-award-own_goal = 🦶 <b>Своими руками</b>: { $name } (выстрелов себе в ногу: { $count })
prod-award-senior_dev = 🧙 <b>Гений делегирования</b>: { $name } (вызовов Senior Dev: { $count })
prod-award-knockout = 💥 <b>Причина инцидента</b>: { $name } (обрушено продов: { $count })
prod-award-throw_in = 🔥 <b>Командный дух</b>: { $name } (подкинуто Багов: { $count })
prod-award-chaos = 🌪 <b>Стихийное бедствие</b>: { $name } (карт Хаоса: { $count })
prod-award-fix = 🧯 <b>Пожарная команда</b>: { $name } (отбито Багов: { $count })
prod-award-accept = 🧲 <b>Магнит для Багов</b>: { $name } (принято Багов: { $count })
