"""A turn's legal moves, sorted the way a player thinks of them."""

from collections.abc import Collection

from engine.ducks.cards import Cards, in_order, total, without
from engine.ducks.moves import QUACK, Move
from engine.ducks.view import View


def moves_by_play(view: View) -> dict[Cards, list[Move]]:
    plays: dict[Cards, list[Move]] = {}
    for move in view.moves:
        if move != QUACK:
            plays.setdefault(move.cards, []).append(move)
    return plays


def ready_made(plays: Collection[Cards]) -> list[Cards]:
    """Each set and run that cannot grow, with its highest card on top; the richest first."""
    several = [play for play in plays if len(play) > 1 and play == in_order(play)]
    whole = [
        play
        for play in several
        if not any(other != play and not without(play, other) for other in several)
    ]
    return sorted(whole, key=total, reverse=True)


def other_tops(play: Cards, plays: Collection[Cards]) -> list[Cards]:
    """The same cards, laid with another of them on top."""
    return [other for other in plays if other != play and in_order(other) == in_order(play)]
