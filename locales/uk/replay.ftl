### `stolyk replay`

replay-player = Гравець { $number }
replay-move = ── Хід { $number } · { $name } · { $code }
replay-leave = ── Хід { $number } · { $name } виходить із гри
replay-last = ── Хід { $number } · цей раунд стає останнім
replay-checked = Усі ходи за правилами, результат збігається із записом.
