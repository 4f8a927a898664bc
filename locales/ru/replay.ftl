### `stolyk replay`

replay-player = Игрок { $number }
replay-move = ── Ход { $number } · { $name } · { $code }
replay-leave = ── Ход { $number } · { $name } выходит из игры
replay-last = ── Ход { $number } · этот раунд становится последним
replay-checked = Все ходы по правилам, результат совпадает с записью.
