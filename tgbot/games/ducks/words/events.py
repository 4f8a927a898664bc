"""A move in words: the play, where its draw came from, and the points if it ends the round."""

from collections.abc import Iterator, Sequence

from engine.ducks.cards import QUACK_LIMIT, total
from engine.ducks.rules import TURN_LIMIT, Happening
from engine.ducks.state import Ending
from engine.ducks.view import View
from engine.game import Event
from tgbot.games.ducks.words.faces import face, faces
from tgbot.narration.game_words import Line, RenderContext

_ENDINGS = frozenset(Ending)


def tell(ctx: RenderContext[View], events: Sequence[Event]) -> list[Line]:
    drawn = faces(card for event in events if event.kind == Happening.DRAW for card in event.cards)
    told = []
    for event in events:
        key = f"ducks-event-{event.kind}"
        if event.kind == Happening.SWAP:
            *played, taken = event.cards
            told.append(
                ctx.line(key, event.seat, event.target, cards=faces(played), taken=face(taken))
            )
        elif event.kind in (Happening.PLAY, Happening.RESHUFFLE):
            told.append(ctx.line(key, event.seat, cards=faces(event.cards), taken=drawn))
        elif event.kind in _ENDINGS:
            told += _ending(ctx, event)
    return told


def _ending(ctx: RenderContext[View], event: Event) -> Iterator[Line]:
    end, too_high = ctx.view.last_round, event.amount > QUACK_LIMIT
    assert end
    yield ctx.line(
        "ducks-event-high-quack" if too_high else f"ducks-event-{event.kind}",
        event.seat,
        cards=faces(event.cards),
        sum=event.amount,
        limit=QUACK_LIMIT,
        turns=TURN_LIMIT,
    )._replace(lasting=True)
    if end.ending is not Ending.TURN_LIMIT:
        key = "ducks-event-penalty" if end.winner is None else "ducks-event-lifebuoy"
        yield ctx.line(key, end.seat, points=end.lifebuoy)._replace(lasting=True)
    for seat, _, banked in end.hands:
        if banked:
            line = ctx.line("ducks-event-banked", seat, cards=faces(banked), points=total(banked))
            yield line._replace(lasting=line.mine)
