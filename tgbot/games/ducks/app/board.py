"""Ducks' cards, seats and piles. A lifebuoy is drawn as a card, named as its picture is."""

from collections.abc import Iterator, Sequence
from importlib.resources import files

from engine.ducks.cards import VALUE, Deck, total
from engine.ducks.rules import Happening
from engine.ducks.state import Ending
from engine.ducks.view import View
from engine.game import Event
from tgbot.games.ducks.app.steps import steps
from tgbot.games.ducks.pictures.cards import HATS
from tgbot.games.ducks.words.reference import lifebuoy_list
from tgbot.miniapp.frames import Face, Flight, Held, Moment, Pile, Section, Side
from tgbot.miniapp.game_board import DECK, GameBoard, draw_pile, figure, seat_at, seat_spot
from tgbot.narration.game_words import RenderContext
from tgbot.support.i18n import Translator, kept

_LIFEBUOY, _MIDDLE = "lifebuoy", "middle"


class DucksBoard(GameBoard[Deck, View]):
    static = files(__package__)

    steps = staticmethod(steps)

    def face(self, deck: Deck, card: str, tr: Translator) -> Face:
        if card in VALUE:
            colour, value = card[0], VALUE[card]
            label = tr(f"ducks-rules-duck.{colour}", value=value)
            return {"label": label, "colour": colour, "value": value, "hat": HATS[value]}
        _, side, number = card.split("-")
        lifebuoy = deck.lifebuoys[int(number) - 1]
        points = lifebuoy.green if side == "green" else lifebuoy.red
        worth = f"{points:+}".replace("-", "\N{MINUS SIGN}")
        return {"label": f"{tr(f'ducks-rules-side.{side}')}: {worth}", "side": side, "worth": worth}

    def cover(self, deck: Deck) -> Sequence[str]:
        middle = len(deck.kinds) // 2
        return [card.id for card in deck.kinds[middle - 2 :: 4][:3]]

    def heading(self, ctx: RenderContext[View]) -> str:
        return ctx.tr("ducks-app-heading", round=ctx.view.round, rounds=ctx.view.rounds)

    def side(self, ctx: RenderContext[View], seat: int) -> Side:
        view, tr, place = ctx.view, ctx.tr, ctx.view.places[seat]
        if place.gone:
            gone = figure("exit-run", tr("app-left"))
            return Side(figures=[], marks=[gone], cards=(), cards_label="", slots=0, role="out")
        own = total(view.hand) if seat == view.seat else None
        return _side(tr, seat == view.turn, place.pile[-1:], place.hand_size, place.score, own)

    def piles(self, ctx: RenderContext[View]) -> Sequence[Pile]:
        view, tr = ctx.view, ctx.tr
        dealt = sum(place.hand_size + len(place.pile) + len(place.towel) for place in view.places)
        size = len(view.deck.pile) - dealt
        sides = [f"lifebuoy-{side}-{view.round}" for side in ("green", "red")]
        return [
            draw_pile(tr, size),
            Pile(
                spot=_LIFEBUOY, label=tr("ducks-app-lifebuoy"), count=None, cards=sides, opens=True
            ),
        ]

    def hand(self, view: View) -> Sequence[Held]:
        return [{"card": card, "kind": card} for card in view.hand]

    def flights(self, view: View, events: Sequence[Event]) -> Sequence[Flight]:
        return [flight for event in events for flight in _flights(event)]

    def moment(self, ctx: RenderContext[View], events: Sequence[Event]) -> Moment | None:
        for event in events:
            if event.kind in (Ending.RIGHT_QUACK, Ending.WRONG_QUACK) and event.seat is not None:
                caption = ctx.tr(f"app-moment.{event.kind}", name=ctx.names[event.seat])
                return Moment(name=str(event.kind), icon="duck", caption=caption)
        return None

    def look(self, ctx: RenderContext[View], spot: str) -> Sequence[Section]:
        view, tr = ctx.view, ctx.tr
        if spot == _LIFEBUOY:
            return [
                {"lines": [*tr("ducks-rules-quack").split("\n\n"), lifebuoy_list(view.deck, tr)]}
            ]
        if (seat := seat_at(spot, len(view.places))) is None:
            return []
        place, own = view.places[seat], view.hand if seat == view.seat else ()
        piles = {
            "app-own-cards": own,
            "ducks-app-pile.whole": place.pile[::-1],
            "ducks-app-taken": () if own else place.taken,
            "ducks-app-towel": place.towel,
        }
        facts = " · ".join(each["label"] for each in self.side(ctx, seat)["figures"])
        shown = [Section(title=tr(key), cards=cards) for key, cards in piles.items() if cards]
        return [{"lines": [facts or tr("app-left")]}, *shown]

    def shown_hand(self, ctx: RenderContext[View], seat: int) -> tuple[Sequence[str], str]:
        assert ctx.view.last_round
        hand = next((shown.hand for shown in ctx.view.last_round.hands if shown.seat == seat), ())
        return hand, ctx.tr("ducks-app-sum", sum=total(hand)) if hand else ""


@kept
def _side(
    tr: Translator, to_move: bool, top: Sequence[str], cards: int, score: int, own: int | None
) -> Side:
    """`own` is the sum of the hand, for its holder."""
    return {
        "figures": [
            *([] if own is None else [figure("sigma", tr("ducks-app-sum", sum=own), own)]),
            figure("cards", tr("app-cards", count=cards), cards),
            figure("lifebuoy", tr("ducks-score", score=score), score),
        ],
        "marks": [],
        "cards": top,
        "cards_label": tr("ducks-app-pile" if top else "ducks-app-pile.empty"),
        "slots": 1,
        "role": "to-move" if to_move else "",
    }


def _flights(event: Event) -> Iterator[Flight]:
    own = seat_spot(event.seat)
    if event.kind in (Happening.PLAY, Ending.LAST_CARD):
        yield {"cards": event.cards, "path": [own, _MIDDLE, own]}
    if event.kind == Happening.PLAY:
        yield {"cards": [None], "path": [DECK, own]}
    elif event.kind == Happening.SWAP:
        yield {"cards": event.cards[:-1], "path": [own, _MIDDLE, own]}
        yield {"cards": event.cards[-1:], "path": [seat_spot(event.target), own]}
