### Why Hint advises a move. Plain text, of at most 100 characters.

ducks-reason-out = Playing your last cards wins the round at once.
ducks-reason-quack =
    .likely = By the rivals’ cards and moves, your sum of { $sum } is probably the lowest.
    .bold = Your sum of { $sum } may be the lowest, and the lifebuoy is worth the risk.
ducks-reason-shed =
    .several = You shed several cards and draw only one, keeping a sum of { $sum } before the draw.
    .highest = No card of yours is higher, and without it your sum is { $sum } before the draw.
    .odd = Your higher cards can go later, several at a time, so shed this one now.
    .plain = This leaves a sum of { $sum }, and a lucky draw may match a higher card that you keep.
ducks-reason-take =
    .out = With { $card }, you can play your whole hand on your next turn.
    .set = { $card } matches a value that you keep, so they can go together later.
    .run = { $card } makes a run with cards that you keep, so they can go together later.
    .quack = With { $card } your sum is { $sum }, which is low enough for a quack later.
    .sure = With { $card } your sum is sure to be { $sum }, while a blind draw is a gamble.
    .low = { $card } adds little to your sum, while a blind draw may add much more.
