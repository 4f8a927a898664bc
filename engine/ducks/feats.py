"""What stats and awards count."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from engine.ducks.cards import QUACK_LIMIT, Cards
from engine.ducks.moves import is_run
from engine.ducks.rules import Happening
from engine.ducks.state import Ending
from engine.game import Event

_BIG_PLAY = 4


class Feat(StrEnum):
    RIGHT_QUACK = "right-quack"
    WRONG_QUACK = "wrong-quack"
    BOLD_QUACK = "bold-quack"  # right, with the highest sum that can be
    LAST_CARD = "last-card"
    BIG_PLAY = "big-play"
    RUN = "run"
    PINCH = "pinch"  # a card taken from a neighbour's pile


def feats(events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    for event in events:
        if event.seat is not None:
            yield from ((event.seat, feat.value) for feat in _of_event(event))


def _of_event(event: Event) -> Iterator[Feat]:
    match event.kind:
        case Ending.RIGHT_QUACK:
            yield Feat.RIGHT_QUACK
            if event.amount == QUACK_LIMIT:
                yield Feat.BOLD_QUACK
        case Ending.WRONG_QUACK:
            yield Feat.WRONG_QUACK
        case Ending.LAST_CARD:
            yield Feat.LAST_CARD
            yield from _of_play(event.cards)
        case Happening.PLAY:
            yield from _of_play(event.cards)
        case Happening.SWAP:
            yield Feat.PINCH
            yield from _of_play(event.cards[:-1])


def _of_play(play: Cards) -> Iterator[Feat]:
    if len(play) >= _BIG_PLAY:
        yield Feat.BIG_PLAY
    if is_run(play):
        yield Feat.RUN
