### `stolyk replay`

replay-player = Player { $number }
replay-move = ── Move { $number } · { $name } · { $code }
replay-leave = ── Move { $number } · { $name } leaves the game
replay-last = ── Move { $number } · this round is made the last
replay-checked = Every move is legal, and the result is as recorded.
