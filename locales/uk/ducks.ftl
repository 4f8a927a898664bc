### Ducks at the table. $name moves and reads `.you`; $target, whose pile it is, reads `.at-you`.

## The game

ducks-title = Качки
ducks-pitch = Скидай карти й крякай, коли твоя сума найменша.
ducks-length = { $length ->
    [one] { $length } раунд
    [few] { $length } раунди
   *[many] { $length } раундів
}
ducks-switch-all_bank = Очки за найстаршу карту
    .about = Наприкінці раунду інші гравці теж отримують очки за свою найстаршу карту — крім тих, у кого найбільша сума.
ducks-score = { $score ->
    [one] { $score } очко
    [few] { $score } очки
   *[many] { $score } очок
}
ducks-winner = { $count ->
    [1] Перемагає { $names }!
   *[other] Перемогу ділять { $names }!
}

## The table

ducks-heading = Раунд { $round }/{ $rounds } · 🛟 +{ $green } або { $red }
ducks-legend = <i>Скид · 🃏 карти · 🛟 очки</i>
ducks-place = { $top } 🃏{ $cards } 🛟{ $score } { $name }
ducks-place-gone = 🚪 поза грою: { $name }
ducks-no-pile = ▫️–
ducks-turn = Ходить <b>{ $name }</b>

## Moves

ducks-event-play = { $name } скидає { $cards }, бере з колоди
    .you = Ти скидаєш { $cards }, з колоди береш { $taken }
ducks-event-swap = { $name } скидає { $cards }, бере { $taken } (стос: { $target })
    .you = Ти скидаєш { $cards }, береш { $taken } (стос: { $target })
    .at-you = { $name } скидає { $cards } і <b>бере { $taken } з твого стосу</b>
ducks-event-reshuffle = 🔄 Скид перетасовано в нову колоду
ducks-event-right-quack = 🦆 { $name } крякає: сума { $sum } — найменша
    .you = 🦆 Ти крякаєш: сума { $sum } — найменша
ducks-event-wrong-quack = 💦 { $name } крякає дарма: у когось теж { $sum } або менше
    .you = 💦 Ти крякаєш дарма: у когось теж { $sum } або менше
ducks-event-high-quack = 💦 { $name } крякає дарма: сума { $sum } більша за { $limit }
    .you = 💦 Ти крякаєш дарма: сума { $sum } більша за { $limit }
ducks-event-last-card = 🏁 { $name } скидає все: { $cards }
    .you = 🏁 Ти скидаєш усе: { $cards }
ducks-event-turn-limit =
    { $turns ->
        [one] 💤 Усі зробили по { $turns } ходу
        [few] 💤 Усі зробили по { $turns } ходи
       *[many] 💤 Усі зробили по { $turns } ходів
    }
ducks-event-lifebuoy = ↳ { $name } бере круг: +{ $points }
    .you = ↳ <b>Ти береш круг: +{ $points }</b>
ducks-event-penalty = ↳ { $name } отримує штраф: { $points }
    .you = ↳ <b>Ти отримуєш штраф: { $points }</b>
ducks-event-banked = ↳ { $name } кладе під рушничок { $cards }: +{ $points }
    .you = ↳ <b>Ти кладеш під рушничок { $cards }: +{ $points }</b>

## The end of a round

ducks-round-won = 🛟 <b>Раунд { $round } виграє { $name }</b>
    .you = 🛟 <b>Ти виграєш раунд { $round }</b>
ducks-round-unwon = 🛟 <b>Раунд { $round } — без переможця</b>
ducks-open-hand = { $name }: { $cards }{"\u00A0=\u00A0"}<b>{ $sum }</b>

## The hand

ducks-hand =
    Твої карти, сума <b>{ $sum }</b>:
    { $cards }
ducks-ask-play = <b>Твій хід.</b> Що скидаєш?
ducks-only-centre = Потім візьмеш карту з колоди.
ducks-ask-quack = Або крякай, якщо твоя сума найменша.
ducks-chosen = Скидаєш { $cards }, лишається сума { $rest }.
ducks-on-top = Зверху ляже { $card } — її зможуть узяти.
ducks-ask-draw = <b>Яку карту береш?</b>
ducks-doubt = ⚠️ Твоя сума більша за { $limit }, тож крякнеш дарма й отримаєш штраф { $red }.

ducks-quack = 🦆 Кря!
ducks-quack-anyway = Усе одно крякнути
ducks-go-out = 🏁 Скинути все й виграти раунд
ducks-draw-centre = Взяти з колоди наосліп
ducks-draw-pile = Взяти { $card } · { $name }
ducks-add = Ще { $cards }
ducks-put-on-top = { $card } зверху

ducks-lesson-turn = Скинь карту, кілька одного номіналу або ряд від 3 одного кольору, тоді візьми одну. Очки дає «Кря!» з найменшою сумою (до { $limit }): круг 🛟 і твоя найстарша карта. За порожню руку — теж круг.
ducks-lesson-quack = Якщо твоя сума менша за всі інші, «Кря!» дасть очки за круг 🛟 і найстаршу карту. Якщо ні — штраф.

## Stats and awards

ducks-figure-right-quack = Влучних «Кря!»: { $count }
ducks-figure-wrong-quack = Хибних «Кря!»: { $count }
ducks-figure-last-card = Раундів із порожньою рукою: { $count }
ducks-figure-run = Зібраних рядів: { $count }

ducks-award-bold-quack = 😎 Сталеві нерви: { $name } — { $count ->
    [one] { $count } влучне
    [few] { $count } влучні
   *[many] { $count } влучних
} «Кря!» із сумою рівно 10
ducks-award-wrong-quack = 💦 Фальстарт: { $name } — { $count ->
    [one] { $count } хибне
    [few] { $count } хибні
   *[many] { $count } хибних
} «Кря!»
ducks-award-right-quack = 🦆 Голос ставка: { $name } — { $count ->
    [one] { $count } влучне
    [few] { $count } влучні
   *[many] { $count } влучних
} «Кря!»
ducks-award-last-card = 🏁 Як з качки вода: { $name } — { $count ->
    [one] { $count } раунд
    [few] { $count } раунди
   *[many] { $count } раундів
} із порожньою рукою
ducks-award-big-play = 🌊 Велика хвиля: { $name } — { $count ->
    [one] { $count } хід
    [few] { $count } ходи
   *[many] { $count } ходів
} від 4 карт
ducks-award-run = 🐥 Каченята рядочком: { $name } — { $count ->
    [one] { $count } ряд
    [few] { $count } ряди
   *[many] { $count } рядів
}
ducks-award-pinch = 🍞 Спритний дзьоб: { $name } — { $count ->
    [one] { $count } карта
    [few] { $count } карти
   *[many] { $count } карт
} від сусідів

## The Mini App

ducks-app-heading = <b>Раунд { $round }</b> із { $rounds }
ducks-app-sum = Сума: { $sum }
ducks-app-lifebuoy = Круг
ducks-app-pile = Зверху стосу
    .empty = Стос порожній
    .whole = Стос, згори донизу
ducks-app-taken = Узяті в сусідів і досі в руці
ducks-app-towel = Під рушничком
ducks-app-short-run = Ряд — це від трьох карт поспіль. <b>Додай ще.</b>

## Навчальний раунд

ducks-guide-set = Тобі потрібна найменша сума. Однакові номінали йдуть разом: скинь { $cards }. Потім візьми в сусіда { $taken } — складеться ряд.
ducks-guide-run = Три й більше карт одного кольору поспіль — це ряд: скинь { $cards }. У сусідів карти великі, тож бери з колоди.
ducks-guide-single = Можна скинути й одну карту. Позбудься найстаршої, { $cards }, і знову візьми з колоди.
ducks-guide-quack = Твоя сума — лише { $sum }, тож крякай! Виграєш, коли в тебе не більше { $limit } і менше, ніж у всіх. Інакше — штраф.
ducks-ask-only-quack = <b>Твій хід.</b>
