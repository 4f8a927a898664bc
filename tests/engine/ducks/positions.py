"""Positions of Ducks, written as text."""

from engine.ducks import GAME
from engine.ducks.cards import in_order
from engine.ducks.state import Player
from engine.game import Options
from tgbot.decks.edition import built_in
from tgbot.games import GAMES as SPECS

DECK = built_in(SPECS[GAME.id]).deck
SEED = "0123456789abcdef" * 2


def cards(text):
    return tuple(text.split())


def new(players=3, length=5, *, switches=(), starter=0, seed=SEED):
    return GAME.new(players, DECK, Options(length, switches, starter), seed)


def position(*seats, centre="y1 y2 y3", **changes):
    """Each seat is "hand | pile | what it took openly". Seat 0 is to move; a top card is last."""
    players = []
    for seat in seats:
        hand, pile, taken, *_ = map(cards, f"{seat}||".split("|"))
        players.append(Player(in_order(hand), pile, taken))
    return new(len(seats))._replace(players=tuple(players), centre=cards(centre), **changes)


def changed(state, seat, **changes):
    return state.with_player(seat, state.players[seat]._replace(**changes))


def after(state, *codes):
    """The state after these moves, each by the seat whose turn it is."""
    for code in codes:
        state, _ = GAME.apply(state, state.turn, GAME.parse_move(code))
    return state


def left(state, *seats):
    for seat in seats:
        state, _ = GAME.leave(state, seat)
    return state


def moves(state):
    return {move.code for move in GAME.legal_moves(state, state.turn)}


def plays(state):
    return {code.partition(".")[0] for code in moves(state)} - {"quack"}


def scores(state):
    return [player.score for player in state.players]
