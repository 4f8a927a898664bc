"""Where the cards of a move go."""

from collections.abc import Sequence

from engine.game import Event
from engine.prod.view import View
from tgbot.miniapp.frames import Flight
from tgbot.miniapp.game_board import DECK, seat_spot

DISCARD, STACK = "discard", "stack"

_DOER, _TARGET = "doer", "target"
_PATHS = {
    "attack": (_DOER, _TARGET, STACK),
    "throw_in": (_DOER, STACK),
    "tool": (_DOER, STACK, DISCARD),
    "senior_dev": (_DOER, STACK, _TARGET),
    "accept": (STACK, _DOER),
    "spared": (_DOER, DISCARD),
    "feature": (_DOER, STACK, DISCARD),
    "chaos": (_DOER, STACK, DISCARD),
    "get_bugs": (DECK, _DOER),
    "deadline_bug": (DECK, _DOER),
    "discard_bugs": (_DOER, DISCARD),
    "discard": (_DOER, DISCARD),
    "drop": (_TARGET, DISCARD),
    "give_bugs": (_DOER, _TARGET),
    "salvage": (DISCARD, _DOER),
    # These name no card, and so fly face down.
    "pass_hand": (_DOER, _TARGET),
    "theft": (_TARGET, _DOER),
    "extra_cards": (DECK, _DOER),
    "redraw": (DECK, _DOER),
}


def flights(view: View, events: Sequence[Event]) -> list[Flight]:
    return [_flight(event) for event in events if event.kind in _PATHS]


def _flight(event: Event) -> Flight:
    seats = {_DOER: seat_spot(event.seat), _TARGET: seat_spot(event.target)}
    path = [seats.get(spot, spot) for spot in _PATHS[event.kind]]
    return {"cards": event.cards or [None] * event.amount, "path": path}
