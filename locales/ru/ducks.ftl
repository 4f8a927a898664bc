### Ducks at the table. $name moves and reads `.you`; $target, whose pile it is, reads `.at-you`.

## The game

ducks-title = Утки
ducks-pitch = Сбрасывай карты и крякай, когда твоя сумма самая маленькая.
ducks-length = { $length ->
    [one] { $length } раунд
    [few] { $length } раунда
   *[many] { $length } раундов
}
ducks-switch-all_bank = Очки за старшую карту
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
ducks-legend = <i>Сброс · 🃏 карты · 🛟 очки</i>
ducks-place = { $top } 🃏{ $cards } 🛟{ $score } { $name }
ducks-place-gone = 🚪 вне игры: { $name }
ducks-no-pile = ▫️–
ducks-turn = Ходит <b>{ $name }</b>

## Moves

ducks-event-play = { $name } сбрасывает { $cards }, берёт из колоды
    .you = Ты сбрасываешь { $cards }, из колоды берёшь { $taken }
ducks-event-swap = { $name } сбрасывает { $cards }, берёт { $taken } (стопка: { $target })
    .you = Ты сбрасываешь { $cards }, берёшь { $taken } (стопка: { $target })
    .at-you = { $name } сбрасывает { $cards } и <b>берёт { $taken } из твоей стопки</b>
ducks-event-reshuffle = 🔄 Сброс замешан в новую колоду
ducks-event-right-quack = 🦆 { $name } крякает: сумма { $sum } — наименьшая
    .you = 🦆 Ты крякаешь: сумма { $sum } — наименьшая
ducks-event-wrong-quack = 💦 { $name } крякает зря: у кого-то тоже { $sum } или меньше
    .you = 💦 Ты крякаешь зря: у кого-то тоже { $sum } или меньше
ducks-event-high-quack = 💦 { $name } крякает зря: сумма { $sum } больше { $limit }
    .you = 💦 Ты крякаешь зря: сумма { $sum } больше { $limit }
ducks-event-last-card = 🏁 { $name } сбрасывает всё: { $cards }
    .you = 🏁 Ты сбрасываешь всё: { $cards }
ducks-event-turn-limit =
    { $turns ->
        [one] 💤 Все сделали по { $turns } ходу
        [few] 💤 Все сделали по { $turns } хода
       *[many] 💤 Все сделали по { $turns } ходов
    }
ducks-event-lifebuoy = ↳ { $name } берёт круг: +{ $points }
    .you = ↳ <b>Ты берёшь круг: +{ $points }</b>
ducks-event-penalty = ↳ { $name } получает штраф: { $points }
    .you = ↳ <b>Ты получаешь штраф: { $points }</b>
ducks-event-banked = ↳ { $name } прячет под полотенчико { $cards }: +{ $points }
    .you = ↳ <b>Ты прячешь под полотенчико { $cards }: +{ $points }</b>

## The end of a round

ducks-round-won = 🛟 <b>Раунд { $round } выигрывает { $name }</b>
    .you = 🛟 <b>Ты выигрываешь раунд { $round }</b>
ducks-round-unwon = 🛟 <b>Раунд { $round } — без победителя</b>
ducks-open-hand = { $name }: { $cards }{"\u00A0=\u00A0"}<b>{ $sum }</b>

## The hand

ducks-hand =
    Твои карты, сумма <b>{ $sum }</b>:
    { $cards }
ducks-ask-play = <b>Твой ход.</b> Что сбрасываешь?
ducks-only-centre = Потом возьмёшь карту из колоды.
ducks-ask-quack = Или крякай, если у тебя меньше всех.
ducks-chosen = Сбрасываешь { $cards }, остаётся сумма { $rest }.
ducks-on-top = Сверху ляжет { $card } — её смогут взять.
ducks-ask-draw = <b>Какую карту берёшь?</b>
ducks-doubt = ⚠️ Твоя сумма больше { $limit }, так что крякнешь зря и получишь штраф { $red }.

ducks-quack = 🦆 Кря!
ducks-quack-anyway = Всё равно крякнуть
ducks-go-out = 🏁 Сбросить всё и выиграть раунд
ducks-draw-centre = Взять из колоды вслепую
ducks-draw-pile = Взять { $card } · { $name }
ducks-add = Ещё { $cards }
ducks-put-on-top = { $card } наверх

ducks-lesson-turn = Сбрось карту, несколько одного номинала или ряд от 3 одного цвета, потом возьми одну. Очки даёт «Кря!» с наименьшей суммой (до { $limit }): круг 🛟 и твоя старшая карта. За пустую руку — тоже круг.
ducks-lesson-quack = Если твоя сумма самая маленькая, «Кря!» даст очки за круг 🛟 и старшую карту. Если нет — штраф.

## Stats and awards

ducks-figure-right-quack = Верных «Кря!»: { $count }
ducks-figure-wrong-quack = Неверных «Кря!»: { $count }
ducks-figure-last-card = Раундов с пустой рукой: { $count }
ducks-figure-run = Собранных рядов: { $count }

ducks-award-bold-quack = 😎 Стальные нервы: { $name } — { $count ->
    [one] { $count } верное
    [few] { $count } верных
   *[many] { $count } верных
} «Кря!» с суммой ровно 10
ducks-award-wrong-quack = 💦 Фальстарт: { $name } — { $count ->
    [one] { $count } неверное
    [few] { $count } неверных
   *[many] { $count } неверных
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

## The Mini App

ducks-app-heading = <b>Раунд { $round }</b> из { $rounds }
ducks-app-sum = Сумма: { $sum }
ducks-app-lifebuoy = Круг
ducks-app-pile = Сверху стопки
    .empty = Стопка пуста
    .whole = Стопка, сверху вниз
ducks-app-taken = Взяты у соседей и ещё на руках
ducks-app-towel = Под полотенчиком
ducks-app-short-run = Ряд — это от трёх карт подряд. <b>Добавь ещё.</b>

## Учебный раунд

ducks-guide-set = Тебе нужна наименьшая сумма. Одинаковые номиналы идут вместе: сбрось { $cards }. Потом возьми у соседа { $taken } — получится ряд.
ducks-guide-run = Три и больше карт одного цвета подряд — это ряд: сбрось { $cards }. У соседей карты крупные, так что бери из колоды.
ducks-guide-single = Можно сбросить и одну карту. Избавься от старшей, { $cards }, и снова возьми из колоды.
ducks-guide-quack = Твоя сумма — всего { $sum }, так что крякай! Выиграешь, если у тебя не больше { $limit } и меньше, чем у всех. Иначе — штраф.
ducks-ask-only-quack = <b>Твой ход.</b>
