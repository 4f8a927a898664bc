"""What lies open on the table, what has just happened, and how a round ended."""

from collections.abc import Iterable

from engine.ducks.cards import QUACK_LIMIT, Cards, total
from engine.ducks.rules import TURN_LIMIT, Happening
from engine.ducks.state import Ending, RoundEnd
from engine.ducks.view import Place, View
from engine.game import Event
from tgbot.screens.games.ducks.faces import face, faces
from tgbot.screens.screen import lines
from tgbot.screens.stage import Stage


def board(stage: Stage[View]) -> str:
    view, words = stage.view, stage.words
    places = [_place(stage, seat, place) for seat, place in enumerate(view.places)]
    if view.turn is None:
        turn = None
    elif view.turn == view.seat:
        turn = words("ducks-your-turn")
    else:
        turn = words("ducks-turn", name=stage.names[view.turn])
    return lines(words("ducks-columns"), *places, turn)


def event_line(stage: Stage[View], event: Event) -> str:
    words = stage.words
    name = "" if event.seat is None else stage.names[event.seat]
    if event.kind == Happening.SWAP:
        *played, taken = event.cards
        return words("ducks-event-swap", name=name, cards=faces(played), taken=face(taken))
    return words(f"ducks-event-{event.kind}", name=name, cards=faces(event.cards))


def round_result(stage: Stage[View]) -> str:
    end, words = stage.view.last_round, stage.words
    if end is None:
        return ""
    banked = [(seat, faces(cards)) for seat, _, cards in end.hands if cards]
    scores = [(seat, str(stage.view.places[seat].score)) for seat, _, _ in end.hands]
    return lines(
        words(
            f"ducks-end-{_cause(end)}",
            round=end.number,
            name=stage.names[end.seat],
            points=end.lifebuoy,
            limit=QUACK_LIMIT,
            turns=TURN_LIMIT,
        ),
        *(open_hand(stage, seat, hand) for seat, hand, _ in end.hands if hand),
        words("ducks-banked", cards=_by_name(stage, banked)) if banked else None,
        words("ducks-scores", scores=_by_name(stage, scores)),
    )


def open_hand(stage: Stage[View], seat: int, hand: Cards) -> str:
    return stage.words(
        "ducks-open-hand", name=stage.names[seat], cards=faces(hand), sum=total(hand)
    )


def _place(stage: Stage[View], seat: int, place: Place) -> str:
    words, name = stage.words, stage.names[seat]
    if place.gone:
        return words("ducks-place-gone", name=name)
    return words(
        "ducks-place",
        top=face(place.pile[-1]) if place.pile else words("ducks-no-pile"),
        name=f"<b>{name}</b>" if seat == stage.view.turn else name,
        cards=place.hand_size,
        score=place.score,
    )


def _cause(end: RoundEnd) -> str:
    too_high = any(seat == end.seat and total(hand) > QUACK_LIMIT for seat, hand, _ in end.hands)
    return "high-quack" if end.ending is Ending.WRONG_QUACK and too_high else end.ending


def _by_name(stage: Stage[View], figures: Iterable[tuple[int, str]]) -> str:
    # A no-break space keeps each figure on the line of its name.
    return " · ".join(f"{stage.names[seat]}:\N{NO-BREAK SPACE}{figure}" for seat, figure in figures)
