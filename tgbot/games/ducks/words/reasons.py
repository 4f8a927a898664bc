"""Why a move is advised. Each sentence is chosen by a fact that the player can check."""

from engine.ducks.cards import QUACK_LIMIT, VALUE, Cards, in_order, total, without
from engine.ducks.moves import CENTRE, QUACK, Move, plays_in
from engine.ducks.odds import quack_odds
from engine.ducks.view import View
from tgbot.games.ducks.words.faces import face
from tgbot.narration.game_words import RenderContext

_LIKELY = 0.6
_LOW_CARD = 2


def reason(ctx: RenderContext[View], move: Move) -> str:
    view, rest = ctx.view, without(ctx.view.hand, move.cards)
    if move == QUACK:
        own = total(view.hand)
        is_likely = own <= QUACK_LIMIT and quack_odds(view)[own] >= _LIKELY
        return ctx.tr(f"ducks-reason-quack.{'likely' if is_likely else 'bold'}", sum=own)
    if move.source is None:
        return ctx.tr("ducks-reason-out")
    if move.source == CENTRE:
        name = _shed(move.cards, rest)
        return ctx.tr(f"ducks-reason-shed.{name}", sum=total(rest))
    taken = view.places[move.source].pile[-1]
    hand = in_order((*rest, taken))
    return ctx.tr(f"ducks-reason-take.{_take(hand, taken)}", card=face(taken), sum=total(hand))


def _shed(play: Cards, rest: Cards) -> str:
    if len(play) > 1:
        return "several"
    higher = {card for card in rest if VALUE[card] > total(play)}
    if not higher:
        return "highest"
    return "odd" if higher <= _in_sets_and_runs(rest) else "plain"


def _take(hand: Cards, taken: str) -> str:
    """`hand` is the one after the move."""
    if any(len(play) == len(hand) for play in plays_in(hand)):
        return "out"
    if sum(VALUE[card] == VALUE[taken] for card in hand) > 1:
        return "set"
    if taken in _in_sets_and_runs(hand):
        return "run"
    if total(hand) <= QUACK_LIMIT:
        return "quack"
    return "low" if VALUE[taken] <= _LOW_CARD else "sure"


def _in_sets_and_runs(hand: Cards) -> set[str]:
    return {card for play in plays_in(hand) if len(play) > 1 for card in play}
