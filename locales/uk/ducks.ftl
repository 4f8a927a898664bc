## The game

ducks-title = Качки
ducks-pitch = Скидай карти й крякай, коли твоя сума найменша.
ducks-length = { $length ->
    [one] { $length } раунд
    [few] { $length } раунди
   *[many] { $length } раундів
}
ducks-switch-all_bank = Очки й для решти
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
ducks-columns = <i>Скид · гравець · рука · рахунок</i>
ducks-place = { $top } { $name } · { $cards ->
    [one] { $cards } карта
    [few] { $cards } карти
   *[many] { $cards } карт
} · { ducks-score }
ducks-place-gone = 🚪 { $name } · поза грою
ducks-no-pile = ▫️–
ducks-turn = 👉 Ходить { $name }
ducks-your-turn = 👉 <b>Твій хід</b>

ducks-event-play = { $name } скидає { $cards }, бере з колоди
ducks-event-swap = { $name } скидає { $cards }, бере { $taken }
ducks-event-draw = Тобі дістається { $cards }
ducks-event-leave = 🚪 { $name } залишає гру
ducks-event-reshuffle = Скид перетасовано в нову колоду
ducks-event-right-quack = { $name } крякає — і влучає
ducks-event-wrong-quack = { $name } крякає — і дарма
ducks-event-last-card = { $name } скидає останнє: { $cards }
ducks-event-turn-limit = Ходи в цьому раунді вичерпано

## The end of a round

ducks-end-right-quack =
    🦆 <b>Раунд { $round }: { $name } крякає!</b>
    Найменша сума приносить 🛟 +{ $points }
ducks-end-wrong-quack =
    💦 <b>Раунд { $round }: { $name } крякає дарма</b>
    Є така сама або менша сума: 🛟 { $points }
ducks-end-high-quack =
    💦 <b>Раунд { $round }: { $name } крякає дарма</b>
    Сума більша за { $limit }: 🛟 { $points }
ducks-end-last-card =
    🏁 <b>Раунд { $round }: { $name } скидає все!</b>
    Порожня рука приносить 🛟 +{ $points }
ducks-end-turn-limit =
    💤 <b>Раунд { $round }: без переможця</b>
    Усі зробили по { $turns ->
    [one] { $turns } ходу
    [few] { $turns } ходи
   *[many] { $turns } ходів
}.
ducks-open-hand = { $name }: { $cards }{"\u00A0=\u00A0"}<b>{ $sum }</b>
ducks-banked = Очки під рушничок · { $cards }
ducks-scores = <b>Рахунок</b> · { $scores }

## The hand

ducks-hand = <b>Твої карти</b> · сума <b>{ $sum }</b>
ducks-ask-play = Що скидаєш?
ducks-only-centre = Потім візьмеш карту з колоди.
ducks-ask-quack = Або крякай, якщо твоя сума найменша.
ducks-chosen = Скидаєш { $cards }, лишається сума { $rest }.
ducks-on-top = Зверху ляже { $card } — її зможуть узяти.
ducks-ask-draw = Яку карту береш?
ducks-doubt = ⚠️ Твоя сума більша за { $limit }, тож крякнеш дарма й отримаєш штраф { $red }.

ducks-quack = 🦆 Кря!
ducks-quack-anyway = Усе одно крякнути
ducks-go-out = 🏁 Скинути все й виграти раунд
ducks-draw-centre = Взяти з колоди наосліп
ducks-draw-pile = Взяти { $card } · { $name }
ducks-add = Ще { $cards }
ducks-put-on-top = { $card } зверху
ducks-back = ‹ Назад

ducks-lesson-turn = Збий суму до { $limit } чи нижче: скинь одну карту, кілька одного номіналу або ряд від 3 карт одного кольору, а тоді візьми одну.
ducks-lesson-quack = «Кря!» виграє раунд, якщо твоя сума менша, ніж у всіх інших. Якщо ні — отримаєш штраф.

ducks-hint-quack = Крякай: схоже, твоя сума найменша.
ducks-hint-last-card = Скинь усе, що маєш, — і раунд твій.
ducks-hint-play = Скинь { $cards } і візьми карту з колоди.
ducks-hint-swap = Скинь { $cards } і візьми { $taken } із сусіднього стосу.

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
