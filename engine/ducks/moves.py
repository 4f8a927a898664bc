"""The moves: a play together with its draw, or a quack."""

import re
from collections.abc import Iterator
from itertools import combinations, groupby
from typing import NamedTuple

from engine.ducks.cards import HAND_SIZE, NEXT_IN_COLOUR, PLAYERS, VALUE, Cards, split
from engine.game import InvalidMoveError

CENTRE = -1
SHORTEST_RUN = 3

_CODE = re.compile(rf"((?:[ryb][0-9]){{1,{HAND_SIZE}}})(?:\.([c0-{PLAYERS[-1] - 1}]))?")


class Move(NamedTuple):
    cards: Cards  # as they are laid, so the last ends on top
    source: int | None = None  # CENTRE or a neighbour's seat; None when no card is left in hand

    @property
    def code(self) -> str:
        if not self.cards:
            return "quack"
        play = "".join(self.cards)
        if self.source is None:
            return play
        return f"{play}.{'c' if self.source == CENTRE else self.source}"


QUACK = Move(())


def parse_move(code: str) -> Move:
    if code == QUACK.code:
        return QUACK
    match = _CODE.fullmatch(code)
    if match is None:
        raise InvalidMoveError(f"{code!r} is not a move of Ducks")
    play, source = match.groups()
    if source is None:
        return Move(split(play))
    return Move(split(play), CENTRE if source == "c" else int(source))


def is_run(play: Cards) -> bool:
    return VALUE[play[0]] != VALUE[play[-1]]


def runs_in(hand: Cards) -> Iterator[Cards]:
    """Every run in a sorted hand, each from its lowest card up."""
    for lowest in dict.fromkeys(hand):
        run: Cards = (lowest,)
        while (following := NEXT_IN_COLOUR[run[-1]]) in hand:
            run += (following,)
            if len(run) >= SHORTEST_RUN:
                yield run


def values_in(hand: Cards) -> list[Cards]:
    """A sorted hand, parted into its cards of each value."""
    return [tuple(cards) for _, cards in groupby(hand, VALUE.__getitem__)]


def plays_in(hand: Cards) -> tuple[Cards, ...]:
    """Every play in a sorted hand, once for each card that may end on top."""
    plays = [
        (*cards[:top], *cards[top + 1 :], cards[top])
        for equals in values_in(hand)
        for size in range(1, len(equals) + 1)
        for cards in combinations(equals, size)
        for top in range(size)
    ]
    for run in runs_in(hand):
        plays += run, run[::-1]
    return tuple(dict.fromkeys(plays))
