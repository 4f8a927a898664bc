### Prod Down at the table. The cards are in prod-cards.ftl.
### $name does something, to $target. That player reads `.you`, and the target `.at-you`.
### `.several` is for the players in $names.

prod-title = Прод упал
prod-pitch = Закидывай соперников Багами. Соберёшь три у себя — выбываешь.
prod-length = до { $length } ⭐
prod-switch-crunch = Кранч
    .about = <b>Кранч</b>, особый вариант Столика: короткие раунды, никто не скучает.
    .words = кранч
prod-score = ⭐{ $score }
prod-winner =
    { $count ->
        [1] { $names } — легенда продакшна!
       *[other] { $names } — легенды продакшна!
    }
prod-tie-break = <i>При равных ⭐ места — по числу пережитых соперников.</i>

## The board

prod-heading = Раунд { $round } · до { $goal } ⭐ · колода: { $deck }
prod-legend = <i>🃏 карты · 🐞 Баги · ⭐ Репутация</i>
prod-legend-probation = <i>🔰 испытательный: без 3-го Бага</i>
prod-laps-left =
    { $count ->
        [1] ⏰ Дедлайн в конце этого круга
        [one] ⏰ До дедлайна { $count } круг
        [few] ⏰ До дедлайна { $count } круга
       *[many] ⏰ До дедлайна { $count } кругов
    }
prod-overdue = ⏰ Просрочка: каждый круг всем Баг
prod-player-out = 💀 прод лежит { $stars } { $name }
prod-player-legacy = 💀 легаси 🐞{ $count } { $stars } { $name }
prod-player-gone = 🚪 вне игры { $stars } { $name }
prod-player-frozen = 🧊 иммунитет
prod-player-in-meeting = 💤 без хода
prod-now-turn = Ходит <b>{ $name }</b>
prod-now-extra = <b>{ $name }</b> делает ещё одно действие
prod-now-throw_in =
    ⚔️ Под атакой { $name }: { $stack }
    Остальные могут подкинуть Баг
    .you =
        ⚔️ Ты под атакой: { $stack }
        Остальные могут подкинуть Баг
prod-now-defence = Защищается <b>{ $name }</b>: { $stack }
prod-now-choice = <b>{ $name }</b> выбирает, что сбросит { $target }
    .at-you = <b>{ $name }</b> выбирает, что сбросишь ты
prod-now-pick = <b>{ $name }</b> выбирает карту
prod-round-won = ⭐ <b>Раунд { $round } выигрывает { $name }</b>: +1
    .you = ⭐ <b>Ты выигрываешь раунд { $round }</b>: +1
prod-round-drawn = 🤝 <b>Раунд { $round } — ничья</b>

## The hand

prod-name-bug = Баг { $category }
prod-name-tool = Инструмент { $category }
prod-hand-bug = 🔴 Баги: { $categories }
prod-hand-legacy = 🔴 Легаси-Баги: { $categories }
prod-hand-tool = 🔵 Инструменты: { $categories }
prod-needs-own-bugs = 🚫 { $cards }: твой стол без Багов
prod-needs-rival-bugs = 🚫 { $cards }: у соперников нет Багов на столе
prod-needs-rival-cards = 🚫 { $cards }: у соперников нет карт
prod-needs-free-rival = 🚫 { $cards }: все соперники уже без хода
prod-needs-discards = 🚫 { $cards }: в сбросе нечего взять
prod-needs-open-rival = 🚫 { $cards }: у всех соперников иммунитет
prod-needs-any-effect = 🚫 { $cards }: сейчас ничего не изменит
prod-senior-late = 🚫 Звать Senior Dev поздно: ты уже защищаешься
prod-ask-turn = <b>Твой ход.</b>
prod-ask-turn-only = <b>Твой ход</b>, но сыграть нечем.
prod-ask-extra = <b>Ещё одно действие.</b>
prod-ask-throw_in = <b>Подкинешь Баг?</b> → { $target }
prod-ask-legacy = <b>Подкинешь легаси?</b> → { $target }
prod-ask-throw_in-only = Подкинуть нечего.
prod-ask-defence = <b>Отбивай</b> { $stack }
prod-ask-defence-only = <b>Нечем отбить</b> { $stack }
prod-ask-drop-hand = { $target } держит эти карты. <b>Какую сбросить?</b>
    .at-you = <b>Какую из своих карт сбросишь?</b>
prod-ask-take-hand = { $target } держит эти карты. <b>Какую заберёшь?</b>
prod-ask-take-discard = <b>Что получит из сброса { $target }?</b>
    .at-you = <b>Что возьмёшь из сброса?</b>
prod-ask-take-deck = Вот верхние карты колоды. <b>Какую берёшь?</b>
prod-ask-passed = Ты пасуешь. Ждём остальных.
prod-ask-out = 💀 Ты вне игры до нового раунда.
prod-ask-out-legacy = 💀 Ты вне игры, но можешь подкидывать свои Баги.
prod-ask-out-last = 💀 Ты вне игры, а этот раунд может стать последним.
prod-ask-out-final = 💀 Ты выбываешь до конца игры.
prod-step-attack-target = <b>Кого атакуешь Багом { $category }?</b>
prod-step-attack-bugs = <b>Сколько Багов { $category }?</b> Цель: { $target }
prod-step-aimed = Цель: { $target }
prod-step-target = <b>На кого сыграть?</b>
prod-step-category = <b>Какую категорию назовёшь?</b>
prod-step-discards = <b>Что возьмёшь из сброса?</b>
prod-step-confirm = <b>Играешь эту карту?</b>
prod-warn-card = ⚠️ <b>Эта карта даст тебе третий Баг, и ты выбудешь!</b>
    .maybe = ⚠️ <b>Эта карта может дать тебе третий Баг, и тогда ты выбудешь!</b>
prod-warn-pick = ⚠️ <b>Выбор с пометкой 💀 даст тебе третий Баг, и ты выбудешь!</b>
    .maybe = ⚠️ <b>Выбор с пометкой 💀 может дать тебе третий Баг, и тогда ты выбудешь!</b>
prod-warn-stack = ⚠️ Третий Баг — и ты выбываешь.
prod-warn-probation = 🔰 Испытательный срок, третий Баг уйдёт в сброс: { $names }
    .you = 🔰 У тебя испытательный срок: третий Баг уйдёт в сброс.
prod-warn-redeal = ⚠️ Остальные уже пропустили ход с полной рукой. Пропустишь и ты — все сбросят карты и доберут по { $count }.

## Buttons

prod-button-play = Сыграть
prod-button-more = Ещё карты…
prod-button-skip = ⏭ Пропустить
prod-button-skip-redeal = 🔄 Пропустить: всем новые карты
prod-button-bugs =
    { $count ->
        [one] ⚔️ { $count } Баг
        [few] ⚔️ { $count } Бага
       *[many] ⚔️ { $count } Багов
    }
prod-button-pass = Пас
prod-button-tool = 🛡 Отбить { $category }
prod-button-senior = Senior Dev → { $target }
prod-button-accept = 🐞 Принять
prod-button-accept-first = 🐞 Принять { $category }
prod-button-accept-last = Принять и выбыть
prod-button-accept-spared = 🔰 Принять: уйдёт в сброс

## Looking things up

prod-look-pile = Стол
prod-look-cards = Карты
prod-pile-tools = <b>Инструменты в сбросе</b>
prod-pile-title = <b>Весь сброс ({ $count })</b>, новые сверху
prod-pile-empty = Сброс пуст.
prod-bugs-title = <b>Баги на столе</b>, новые снизу

## Moves

prod-event-skip = ⏭ { $name } пропускает ход
    .you = ⏭ Ты пропускаешь ход
prod-event-attack = ⚔️ { $name } атакует → { $target }: { $categories }
    .you = ⚔️ Твоя атака → { $target }: { $categories }
    .at-you = ⚔️ <b>{ $name } атакует тебя:</b> { $categories }
prod-event-throw_in = 🔥 { $name } подкидывает { $categories }
    .you = 🔥 Ты подкидываешь { $categories }
    .at-you = 🔥 <b>{ $name } подкидывает тебе</b> { $categories }
prod-event-tool =
    { $amount ->
        [1] 🛡 { $name } отбивает { $categories }: «{ $card }»
       *[other] 🛡 { $name } отбивает { $categories } ×{ $amount }: «{ $card }»
    }
    .you =
        { $amount ->
            [1] 🛡 Ты отбиваешь { $categories }: «{ $card }»
           *[other] 🛡 Ты отбиваешь { $categories } ×{ $amount }: «{ $card }»
        }
prod-event-senior_dev = 🧙 { $name } зовёт Senior Dev → { $target }
    .you = 🧙 Ты зовёшь Senior Dev → { $target }
    .at-you = 🧙 <b>{ $name } зовёт Senior Dev, и атака переходит на тебя</b>
prod-event-accept = 🐞 { $name } принимает { $categories } ({ $amount }/{ $fatal })
    .you = 🐞 Ты принимаешь { $cards } ({ $amount }/{ $fatal })
prod-event-play = { $mark } { $name } играет «{ $card }»
    .you = { $mark } Ты играешь «{ $card }»
prod-event-play_naming = { $mark } { $name } играет «{ $card }»: { $category }
    .you = { $mark } Ты играешь «{ $card }»: { $category }
prod-event-drop = 🗑 { $name } выбирает, и { $target } сбрасывает: { $cards }
    .you = 🗑 Ты выбираешь, и { $target } сбрасывает: { $cards }
    .at-you = 🗑 <b>{ $name } сбрасывает твою карту:</b> { $cards }

## What comes of a move

prod-event-draw =
    .you = 🃏 Ты добираешь: { $cards }
prod-event-compensation =
    .you = ↳ Твоя компенсация: { $cards }
prod-event-standstill = 🔄 Никто не ходит, и всем сдают заново
prod-event-turn_lost = 💤 { $name } остаётся без хода
    .you = 💤 <b>Ты остаёшься без хода</b>
prod-event-deadline = ⏰ Дедлайн: всем по Багу
prod-event-deadline_bug =
    .you = ⏰ <b>Дедлайн: ты получаешь { $cards } ({ $amount }/{ $fatal })</b>
prod-event-reprieve = ⏰ Дедлайн перенесён: он выбил бы всех
prod-event-no_effect = ↳ Ничего не меняется
prod-event-spared = 🔰 { $name } избегает Бага: { $categories }
    .you = 🔰 <b>Тебя спасает испытательный срок:</b> { $cards } уходит в сброс
prod-event-get_bugs = ↳ { $name } получает { $cards } ({ $amount }/{ $fatal })
    .you = ↳ <b>Ты получаешь { $cards } ({ $amount }/{ $fatal })</b>
    .several =
        { $count ->
            [1] ↳ По Багу получают { $names }
            [one] ↳ По { $count } Багу получают { $names }
            [few] ↳ По { $count } Бага получают { $names }
           *[many] ↳ По { $count } Багов получают { $names }
        }
prod-event-discard_bugs = ↳ { $name } убирает со стола { $cards }
    .you = ↳ <b>Ты убираешь со стола</b> { $cards }
    .several =
        { $count ->
            [1] ↳ По Багу со стола убирают { $names }
            [one] ↳ По { $count } Багу со стола убирают { $names }
            [few] ↳ По { $count } Бага со стола убирают { $names }
           *[many] ↳ По { $count } Багов со стола убирают { $names }
        }
prod-event-give_bugs = ↳ { $name } отдаёт { $cards } → { $target }
    .you = ↳ <b>Ты отдаёшь</b> { $cards } → { $target }
    .at-you = ↳ <b>{ $name } кладёт тебе на стол</b> { $cards }
prod-event-discard = ↳ { $name } сбрасывает: { $cards }
    .you = ↳ <b>Ты сбрасываешь:</b> { $cards }
    .several = ↳ { $names } сбрасывают: { $cards }
prod-event-redraw = ↳ { $name } сбрасывает все карты и берёт { $count }
    .you = ↳ <b>Ты сбрасываешь всё и берёшь { $count }</b>
    .several = ↳ { $names } сбрасывают все карты и берут по { $count }
prod-event-extra_cards =
    { $count ->
        [one] ↳ { $name } добирает { $count } карту
        [few] ↳ { $name } добирает { $count } карты
       *[many] ↳ { $name } добирает { $count } карт
    }
    .several =
        { $count ->
            [one] ↳ { $names } добирают по { $count } карте
            [few] ↳ { $names } добирают по { $count } карты
           *[many] ↳ { $names } добирают по { $count } карт
        }
prod-event-pass_hand = ↳ { $name } отдаёт свои карты → { $target }
    .you = ↳ <b>Все твои карты забирает { $target }</b>
    .at-you = ↳ <b>{ $name } отдаёт тебе свои карты</b>
prod-event-lose_turn = ↳ { $name } теряет следующий ход
    .you = ↳ <b>Ты теряешь следующий ход</b>
    .several = ↳ { $names } теряют следующий ход
prod-event-freeze = ↳ { $name } получает иммунитет до своего хода
    .you = ↳ До твоего хода тебя не атакуют
    .several = ↳ { $names } получают иммунитет до своего хода
prod-event-gain_reputation = ↳ { $name } получает Репутацию: +1 ⭐
    .you = ↳ <b>Ты получаешь Репутацию: +1 ⭐</b>
    .several = ↳ { $names } получают Репутацию: +1 ⭐
prod-event-lose_reputation = ↳ { $name } теряет Репутацию: −1 ⭐
    .you = ↳ <b>Ты теряешь Репутацию: −1 ⭐</b>
    .several = ↳ { $names } теряют Репутацию: −1 ⭐
prod-event-salvage = ↳ { $name } берёт из сброса { $cards }
    .you = ↳ Ты берёшь из сброса { $cards }
prod-event-theft =
    { $count ->
        [one] ↳ { $target } отдаёт { $count } карту, её берёт { $name }
        [few] ↳ { $target } отдаёт { $count } карты, их берёт { $name }
       *[many] ↳ { $target } отдаёт { $count } карт, их берёт { $name }
    }
prod-event-steal =
    .you = ↳ { $target } отдаёт тебе: { $cards }
    .at-you = ↳ <b>{ $name } забирает у тебя:</b> { $cards }
prod-event-review = ↳ { $target } показывает свои карты
    .at-you = ↳ <b>{ $name } видит твои карты</b>
prod-event-review_some = ↳ { $target } показывает подходящие карты
    .at-you = ↳ <b>{ $name } видит твои подходящие карты</b>
prod-event-peek = ↳ { $name } смотрит верхние карты колоды
    .you = ↳ Ты смотришь верхние карты колоды
prod-event-goes_on = ↳ Карта «{ $card }» действует дальше
prod-event-out = 💀 { $name } выбывает
    .you = 💀 <b>Твой прод упал! Ты выбываешь</b>
    .several = 💀 Выбывают { $names }
prod-event-out_by_attack = 💀 { $name } выбывает из-за Бага «{ $card }» (атакует { $target })
    .you = 💀 <b>Твой прод упал!</b> Баг «{ $card }», атакует { $target }
    .at-you = 💀 { $name } выбывает из-за твоего Бага «{ $card }»
prod-event-out_by_deadline = 💀 Из-за дедлайна выбывает { $name }
    .you = 💀 <b>Твой прод упал!</b> Третий Баг — от дедлайна
    .several = 💀 Из-за дедлайна выбывают { $names }

## Lessons

prod-lesson-turn = Атакуй ⚔️ Багом или сыграй карту. С тремя Багами на столе выбывают.
prod-lesson-throw_in = Кто первым нажмёт, подкинет второй Баг, любой категории.
prod-lesson-defence = Инструмент отбивает Баги своей категории. Принятый остаётся у тебя.
prod-lesson-choice = Сбрось то, что будет тебе мешать: Senior Dev или Инструмент против твоих Багов.

## Stats and awards

prod-figure-throw_in = Подкинуто Багов: { $count }
prod-figure-senior_dev = Вызовов Senior Dev: { $count }
prod-figure-fix = Отбито Багов: { $count }
prod-figure-knockout = Положено чужих продов: { $count }
prod-figure-chaos = Сыграно карт Хаоса: { $count }
prod-figure-own_goal = Выстрелов себе в ногу: { $count }
prod-award-own_goal = 🦶 <b>Своими руками</b>: { $name } (выстрелов себе в ногу: { $count })
prod-award-senior_dev = 🧙 <b>Гений делегирования</b>: { $name } (вызовов Senior Dev: { $count })
prod-award-knockout = 💥 <b>Причина инцидента</b>: { $name } (положено продов: { $count })
prod-award-throw_in = 🔥 <b>Командный дух</b>: { $name } (подкинуто Багов: { $count })
prod-award-chaos = 🌪 <b>Стихийное бедствие</b>: { $name } (карт Хаоса: { $count })
prod-award-fix = 🧯 <b>Пожарная команда</b>: { $name } (отбито Багов: { $count })
prod-award-accept = 🧲 <b>Магнит для Багов</b>: { $name } (принято Багов: { $count })

## The Mini App

prod-app-heading = <b>Раунд { $round }</b> · до { $goal } ⭐
prod-app-reputation = Репутация: { $count }
prod-app-bugs = Багов на столе: { $count } из { $fatal }
prod-app-stack = Атака → { $target }
prod-app-mark =
    .gone = вне игры
    .out = прод лежит до конца раунда
    .attacker = атакует
    .probation = на испытательном сроке: без третьего Бага
    .frozen = с иммунитетом к атакам
    .in-meeting = пропускает следующий ход
prod-app-attack =
    { $count ->
        [1] <b>Кого атакуешь Багом { $category }?</b>
       *[other] <b>Кого атакуешь двумя Багами { $category }?</b>
    }
prod-app-drop = 🗑 Сбросить
    .ask = <b>Сбросить эту карту?</b>
prod-app-take = 🃏 Взять
    .ask = <b>Взять эту карту?</b>
prod-app-why =
    .turn = 🚫 Это карта для защиты: сохрани её до атаки на тебя.
    .throw_in = 🚫 Подкинуть можно только Баг.
    .defence = 🚫 От атаки спасает только Инструмент или Senior Dev.
    .category = 🚫 Этот Инструмент отбивает Баги другой категории.
    .choice = 🚫 Сначала выбери одну из карт на столе.

## Учебный раунд

prod-guide-attack = С тремя Багами на столе выбывают, а последний побеждает. Атакуй соперника: сыграй { $card }.
prod-guide-throw = Когда один соперник атакует другого, можно добавить второй Баг. Подкинь { $card }.
prod-guide-tool = Тебя атакуют! Инструмент отбивает Баги своей категории, так что сыграй { $card }.
prod-guide-accept = Против этого Бага Инструмента нет, так что прими его. Он останется на твоём столе, а ты доберёшь карту.
prod-guide-feature = Вместо атаки можно сыграть Фичу. Сыграй «{ $card }»: твой Баг станет для соперника третьим.
prod-guide-senior = Senior Dev передаёт всю атаку следующему игроку. Позови его — и третий Баг полетит в последнего соперника.
