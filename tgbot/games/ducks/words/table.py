"""What lies open on the table, and what was laid open when a round ended."""

from engine.ducks.cards import Cards, total
from engine.ducks.state import Ending
from engine.ducks.view import View
from tgbot.games.ducks.words.faces import faces
from tgbot.narration.game_words import RenderContext
from tgbot.narration.text import lines


def status(ctx: RenderContext[View]) -> str:
    return ctx.line("ducks-turn", ctx.view.turn).text


def verdict(ctx: RenderContext[View]) -> str:
    end = ctx.view.last_round
    assert end
    key = "ducks-round-unwon" if end.winner is None else "ducks-round-won"
    return ctx.line(key, end.winner, round=end.number).text


def showdown(ctx: RenderContext[View]) -> str:
    assert ctx.view.last_round
    return lines(
        *(open_hand(ctx, seat, hand) for seat, hand, _ in ctx.view.last_round.hands if hand)
    )


def open_hand(ctx: RenderContext[View], seat: int, hand: Cards) -> str:
    return ctx.tr("ducks-open-hand", name=ctx.names[seat], cards=faces(hand), sum=total(hand))


def lifebuoy_taken(view: View) -> str | None:
    """The name of the picture of the last round's lifebuoy, on the side that it fell."""
    end = view.last_round
    if end is None or end.ending is Ending.TURN_LIMIT:
        return None
    return f"lifebuoy-{'red' if end.winner is None else 'green'}-{end.number}"
