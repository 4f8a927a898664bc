## The game

ducks-title = Утки
ducks-pitch = Сбрасывай карты и крякай, когда твоя сумма меньше всех.
ducks-length = { $length ->
    [one] { $length } раунд
    [few] { $length } раунда
   *[many] { $length } раундов
}
ducks-switch-all_bank = Очки и остальным
    .about = В конце раунда остальные тоже получают очки за свою старшую карту — кроме тех, у кого самая большая сумма.
ducks-score = { $score ->
    [one] { $score } очко
    [few] { $score } очка
   *[many] { $score } очков
}
ducks-winner = { $count ->
    [1] Побеждает { $names }!
   *[other] Победу делят { $names }!
}

## The table

ducks-heading = Раунд { $round }/{ $rounds } · 🛟 +{ $green } или { $red }
ducks-columns = <i>Сброс · игрок · рука · счёт</i>
ducks-place = { $top } { $name } · { $cards ->
    [one] { $cards } карта
    [few] { $cards } карты
   *[many] { $cards } карт
} · { ducks-score }
ducks-place-gone = 🚪 { $name } · вне игры
ducks-no-pile = ▫️–
ducks-turn = 👉 Ходит { $name }
ducks-your-turn = 👉 <b>Твой ход</b>

ducks-event-play = { $name } кладёт { $cards }, берёт из колоды
ducks-event-swap = { $name } кладёт { $cards }, берёт { $taken }
ducks-event-draw = Тебе достаётся { $cards }
ducks-event-leave = 🚪 { $name } покидает игру
ducks-event-reshuffle = Сброс замешан в новую колоду
ducks-event-right-quack = { $name } крякает — и в точку
ducks-event-wrong-quack = { $name } крякает — и зря
ducks-event-last-card = { $name } кладёт последнее: { $cards }
ducks-event-turn-limit = Ходы в этом раунде закончились

## The end of a round

ducks-end-right-quack =
    🦆 <b>Раунд { $round }: { $name } крякает!</b>
    Наименьшая сумма приносит 🛟 +{ $points }
ducks-end-wrong-quack =
    💦 <b>Раунд { $round }: { $name } крякает зря</b>
    Есть такая же сумма или меньше: 🛟 { $points }
ducks-end-high-quack =
    💦 <b>Раунд { $round }: { $name } крякает зря</b>
    Сумма больше { $limit }: 🛟 { $points }
ducks-end-last-card =
    🏁 <b>Раунд { $round }: { $name } сбрасывает всё!</b>
    Пустая рука приносит 🛟 +{ $points }
ducks-end-turn-limit =
    💤 <b>Раунд { $round }: без победителя</b>
    Все сделали по { $turns ->
    [one] { $turns } ходу
    [few] { $turns } хода
   *[many] { $turns } ходов
}.
ducks-open-hand = { $name }: { $cards }{"\u00A0=\u00A0"}<b>{ $sum }</b>
ducks-banked = Очки под полотенчико · { $cards }
ducks-scores = <b>Счёт</b> · { $scores }

## The hand

ducks-hand = <b>Твои карты</b> · сумма <b>{ $sum }</b>
ducks-ask-play = Что сбрасываешь?
ducks-only-centre = Потом возьмёшь карту из колоды.
ducks-ask-quack = Или крякай, если у тебя меньше всех.
ducks-chosen = Сбрасываешь { $cards }, остаётся сумма { $rest }.
ducks-on-top = Сверху ляжет { $card } — её смогут взять.
ducks-ask-draw = Какую карту берёшь?
ducks-doubt = ⚠️ Твоя сумма больше { $limit }, так что крякнешь зря и получишь штраф { $red }.

ducks-quack = 🦆 Кря!
ducks-quack-anyway = Всё равно крякнуть
ducks-go-out = 🏁 Сбросить всё и взять раунд
ducks-draw-centre = Взять из колоды вслепую
ducks-draw-pile = Взять { $card } · { $name }
ducks-add = Ещё { $cards }
ducks-put-on-top = { $card } наверх
ducks-back = ‹ Назад

ducks-lesson-turn = Сбей сумму до { $limit } или ниже: сбрось одну карту, несколько одного номинала или ряд от 3 карт одного цвета, а потом возьми одну.
ducks-lesson-quack = «Кря!» выигрывает раунд, если твоя сумма меньше, чем у всех остальных. Если нет — получишь штраф.

ducks-hint-quack = Крякай: похоже, у тебя меньше всех.
ducks-hint-last-card = Сбрось всё, что осталось, — и раунд твой.
ducks-hint-play = Сбрось { $cards } и возьми карту из колоды.
ducks-hint-swap = Сбрось { $cards } и возьми { $taken } из соседней стопки.

## Stats and awards

ducks-figure-right-quack = Верных «Кря!»: { $count }
ducks-figure-wrong-quack = Напрасных «Кря!»: { $count }
ducks-figure-last-card = Раундов с пустой рукой: { $count }
ducks-figure-run = Собранных рядов: { $count }

ducks-award-bold-quack = 😎 Стальные нервы: { $name } — { $count ->
    [one] { $count } верное
    [few] { $count } верных
   *[many] { $count } верных
} «Кря!» с суммой ровно 10
ducks-award-wrong-quack = 💦 Фальстарт: { $name } — { $count ->
    [one] { $count } напрасное
    [few] { $count } напрасных
   *[many] { $count } напрасных
} «Кря!»
ducks-award-right-quack = 🦆 Голос пруда: { $name } — { $count ->
    [one] { $count } верное
    [few] { $count } верных
   *[many] { $count } верных
} «Кря!»
ducks-award-last-card = 🏁 Как с утки вода: { $name } — { $count ->
    [one] { $count } раунд
    [few] { $count } раунда
   *[many] { $count } раундов
} с пустой рукой
ducks-award-big-play = 🌊 Большая волна: { $name } — { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
} от 4 карт
ducks-award-run = 🐥 Утята в ряд: { $name } — { $count ->
    [one] { $count } ряд
    [few] { $count } ряда
   *[many] { $count } рядов
}
ducks-award-pinch = 🍞 Ловкий клюв: { $name } — { $count ->
    [one] { $count } карта
    [few] { $count } карты
   *[many] { $count } карт
} от соседей
