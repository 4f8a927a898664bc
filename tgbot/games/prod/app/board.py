"""Prod Down's cards, seats and piles as the page draws them."""

from collections.abc import Sequence
from html import escape
from importlib.resources import files
from itertools import compress

from engine.game import Event
from engine.prod.cards import FATAL_BUGS, Deck
from engine.prod.view import View
from tgbot.games.prod.app.flights import DISCARD, STACK, flights
from tgbot.games.prod.app.steps import held_cards, steps
from tgbot.games.prod.pictures.icons import CATEGORY_ICONS, TYPE_ICONS, icon_of
from tgbot.games.prod.words import faces
from tgbot.games.prod.words.table import tools_gone
from tgbot.miniapp.frames import Face, Held, Moment, Pile, Role, Section, Side
from tgbot.miniapp.game_board import GameBoard, draw_pile, figure, seat_at
from tgbot.narration.game_words import RenderContext
from tgbot.support.i18n import Translator, kept

_PLAYS = {"attack", "throw_in", "tool", "senior_dev", "feature", "chaos"}
_MARKS = {
    "gone": "exit-run",
    "out": "skull",
    "attacker": "sword-cross",
    "probation": "shield-half-full",
    "frozen": "snowflake",
    "in-meeting": "sleep",
}


class ProdBoard(GameBoard[Deck, View]):
    static = files(__package__)

    steps = staticmethod(steps)
    flights = staticmethod(flights)

    def face(self, deck: Deck, card: str, tr: Translator) -> Face:
        found, name = deck.cards[card], faces.name(tr, card)
        category = faces.category(tr, found.category) if found.category else ""
        return {
            "label": f"{faces.listed(tr, deck, [card])}: {name}" if category else name,
            "type": found.type,
            "type_name": tr(f"prod-rules-type.{found.type}"),
            "type_icon": TYPE_ICONS[found.type],
            "category": category,
            "category_icon": CATEGORY_ICONS[found.category] if found.category else "",
            "icon": icon_of(found),
            "name": name,
            "effect": faces.effect(tr, found),
            "quip": faces.quip(tr, found),
        }

    def cover(self, deck: Deck) -> Sequence[str]:
        first = {card.type: card.id for card in reversed(list(deck.cards.values()))}
        return [first[each] for each in ("tool", "feature", "bug") if each in first]

    def heading(self, ctx: RenderContext[View]) -> str:
        return ctx.tr("prod-app-heading", round=ctx.view.round, goal=ctx.view.goal)

    def side(self, ctx: RenderContext[View], seat: int) -> Side:
        view, attack, playing = ctx.view, ctx.view.attack, seat in ctx.view.playing
        role: Role = "" if playing else "out"
        if playing and attack:
            role = "attacked" if seat == attack.target else ""
        elif playing and seat == view.turn and view.winner is None:
            role = "to-move"
        marks = (  # in the order of _MARKS
            seat in view.gone,
            not playing and seat not in view.gone,
            attack is not None and seat == attack.sender,
            view.on_probation(seat),
            seat in view.frozen,
            seat in view.in_meeting,
        )
        counts = view.hand_sizes[seat], view.reputation[seat]
        return _side(ctx.tr, role, marks, view.bugs[seat], *counts)

    def piles(self, ctx: RenderContext[View]) -> Sequence[Pile]:
        view, tr, size = ctx.view, ctx.tr, ctx.view.draw_pile_size
        aimed = tr("prod-app-stack", target=ctx.labels[view.attack.target]) if view.attack else ""
        stack = view.attack.stack if view.attack else ()
        return [
            draw_pile(tr, size),
            Pile(
                spot=DISCARD,
                label=tr("app-discards"),
                count=len(view.discard),
                cards=view.discard[-1:],
                opens=True,
            ),
            Pile(spot=STACK, label=aimed, count=None, cards=stack, opens=bool(stack)),
        ]

    def hand(self, view: View) -> Sequence[Held]:
        return [{"card": card.id, "kind": card.kind} for card in held_cards(view)]

    def shown_card(self, events: Sequence[Event]) -> str | None:
        return events[0].cards[0] if events and events[0].kind in _PLAYS else None

    def moment(self, ctx: RenderContext[View], events: Sequence[Event]) -> Moment | None:
        down = [event.seat for event in events if event.kind == "out" and event.seat is not None]
        if down:
            names = ", ".join(ctx.names[seat] for seat in down)
            key = "app-moment.own-down" if ctx.seat in down else "app-moment.down"
            return Moment(name="down", icon="server-off", caption=ctx.tr(key, names=names))
        if events and events[0].kind == "senior_dev" and events[0].target is not None:
            caption = ctx.tr("app-moment.senior", name=ctx.names[events[0].target])
            return Moment(name="senior", icon="wizard-hat", caption=caption)
        return None

    def puts_out(self, events: Sequence[Event], seat: int) -> bool:
        return any(event.kind == "out" and event.seat == seat for event in events)

    def look(self, ctx: RenderContext[View], spot: str) -> Sequence[Section]:
        view, tr = ctx.view, ctx.tr
        if spot == STACK:
            return [{"cards": view.attack.stack if view.attack else ()}]
        if spot == DISCARD:
            count = len(view.discard)
            title = tr("prod-pile-title", count=count) if count else tr("prod-pile-empty")
            return [
                {"title": tr("prod-pile-tools"), "lines": ["\n".join(tools_gone(ctx))]},
                {"title": title, "cards": view.discard[::-1]},
            ]
        if (seat := seat_at(spot, len(view.bugs))) is None:
            return []
        side = self.side(ctx, seat)
        facts = [escape(each["label"]) for each in (*side["figures"], *side["marks"])]
        sections: list[Section] = [
            {"lines": [" · ".join(facts)]},
            {"title": side["cards_label"], "cards": view.bugs[seat]},
        ]
        if seat == view.seat and view.hand:
            sections.append(
                {"title": tr("app-own-cards"), "cards": [c.id for c in held_cards(view)]}
            )
        return sections


@kept
def _side(
    tr: Translator, role: Role, marks: Sequence[bool], bugs: Sequence[str], cards: int, stars: int
) -> Side:
    held = [] if role == "out" else [figure("cards", tr("app-cards", count=cards), cards)]
    return {
        "figures": [*held, figure("star", tr("prod-app-reputation", count=stars), stars)],
        "marks": [figure(_MARKS[n], tr(f"prod-app-mark.{n}")) for n in compress(_MARKS, marks)],
        "cards": bugs,
        "cards_label": tr("prod-app-bugs", count=len(bugs), fatal=FATAL_BUGS),
        "slots": 0 if role == "out" else FATAL_BUGS,
        "role": role,
    }
