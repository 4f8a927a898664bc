"""What one seat, or an onlooker, may know."""

from typing import NamedTuple

from engine.ducks.cards import Cards, Deck, Lifebuoy
from engine.ducks.moves import Move
from engine.ducks.rules import legal_moves
from engine.ducks.state import RoundEnd, State


class SeenPlayer(NamedTuple):
    """What the whole table has seen of one player."""

    hand_size: int
    pile: Cards  # every card of it was laid face up
    taken: Cards
    turns: int
    towel: Cards
    score: int
    gone: bool


class View(NamedTuple):
    deck: Deck
    seat: int | None
    hand: Cards
    moves: tuple[Move, ...]
    places: tuple[SeenPlayer, ...]
    left: int | None  # the viewer's neighbours, while the viewer plays
    right: int | None
    round: int
    rounds: int
    lifebuoy: Lifebuoy
    turn: int | None
    last_round: RoundEnd | None


def view(state: State, seat: int | None) -> View:
    hand: Cards = ()
    moves: tuple[Move, ...] = ()
    left = right = None
    if seat is not None and not state.players[seat].gone:
        hand, moves = state.players[seat].hand, legal_moves(state, seat)
        left, right = state.left_of(seat), state.right_of(seat)
    places = [
        SeenPlayer(
            len(each.hand), each.pile, each.taken, each.turns, each.towel, each.score, each.gone
        )
        for each in state.players
    ]
    return View(
        state.deck,
        seat,
        hand,
        moves,
        tuple(places),
        left,
        right,
        state.round,
        state.rounds,
        state.lifebuoy,
        state.turn,
        state.last_round,
    )
