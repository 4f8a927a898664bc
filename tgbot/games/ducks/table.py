"""What lies open on the table, what has just happened, and how a round ended."""

from collections.abc import Iterable

from engine.ducks.cards import QUACK_LIMIT, Cards, total
from engine.ducks.rules import TURN_LIMIT, Happening
from engine.ducks.state import Ending, RoundEnd
from engine.ducks.view import Place, View
from engine.game import Event
from tgbot.chat.screens.game_screens import RenderContext
from tgbot.chat.screens.screen import lines
from tgbot.games.ducks.faces import face, faces


def board(ctx: RenderContext[View]) -> str:
    view, tr = ctx.view, ctx.tr
    places = [_place(ctx, seat, place) for seat, place in enumerate(view.places)]
    if view.turn is None:
        turn = None
    elif view.turn == view.seat:
        turn = tr("ducks-your-turn")
    else:
        turn = tr("ducks-turn", name=ctx.names[view.turn])
    return lines(tr("ducks-columns"), *places, turn)


def event_line(ctx: RenderContext[View], event: Event) -> str:
    tr = ctx.tr
    name = "" if event.seat is None else ctx.names[event.seat]
    if event.kind == Happening.SWAP:
        *played, taken = event.cards
        return tr("ducks-event-swap", name=name, cards=faces(played), taken=face(taken))
    return tr(f"ducks-event-{event.kind}", name=name, cards=faces(event.cards))


def round_result(ctx: RenderContext[View]) -> str:
    end, tr = ctx.view.last_round, ctx.tr
    if end is None:
        return ""
    banked = [(seat, faces(cards)) for seat, _, cards in end.hands if cards]
    scores = [(seat, str(ctx.view.places[seat].score)) for seat, _, _ in end.hands]
    return lines(
        tr(
            f"ducks-end-{_cause(end)}",
            round=end.number,
            name=ctx.names[end.seat],
            points=end.lifebuoy,
            limit=QUACK_LIMIT,
            turns=TURN_LIMIT,
        ),
        *(open_hand(ctx, seat, hand) for seat, hand, _ in end.hands if hand),
        tr("ducks-banked", cards=_by_name(ctx, banked)) if banked else None,
        tr("ducks-scores", scores=_by_name(ctx, scores)),
    )


def open_hand(ctx: RenderContext[View], seat: int, hand: Cards) -> str:
    return ctx.tr("ducks-open-hand", name=ctx.names[seat], cards=faces(hand), sum=total(hand))


def _place(ctx: RenderContext[View], seat: int, place: Place) -> str:
    tr, name = ctx.tr, ctx.names[seat]
    if place.gone:
        return tr("ducks-place-gone", name=name)
    return tr(
        "ducks-place",
        top=face(place.pile[-1]) if place.pile else tr("ducks-no-pile"),
        name=f"<b>{name}</b>" if seat == ctx.view.turn else name,
        cards=place.hand_size,
        score=place.score,
    )


def _cause(end: RoundEnd) -> str:
    too_high = any(seat == end.seat and total(hand) > QUACK_LIMIT for seat, hand, _ in end.hands)
    return "high-quack" if end.ending is Ending.WRONG_QUACK and too_high else end.ending


def _by_name(ctx: RenderContext[View], figures: Iterable[tuple[int, str]]) -> str:
    # A no-break space keeps each figure on the line of its name.
    return " · ".join(f"{ctx.names[seat]}:\N{NO-BREAK SPACE}{figure}" for seat, figure in figures)
