"""The order in which players finish a game (R13)."""

from engine.game import ranked
from engine.prod.state import State


def places(state: State) -> tuple[int, ...]:
    stayed = [seat not in state.gone for seat in range(len(state.hands))]
    merits = zip(stayed, state.reputation, state.outlasted, state.outlasted_now, strict=True)
    return ranked(list(merits))


def winners(state: State) -> tuple[int, ...]:
    return tuple(seat for seat, place in enumerate(places(state)) if place == 1)
