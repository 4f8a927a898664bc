"""Effects on hands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.game import Event
from engine.prod.effects.action import ONE_CARD, RIVALS, Action, Picking, fitting, taken_up
from engine.prod.vocabulary import ANY, Need, Target

if TYPE_CHECKING:
    from engine.prod.computer import Outlook
    from engine.prod.state import State
    from engine.prod.table import Table

MOST_SALVAGE_KINDS = 12  # each is a button

_LOOK = 0.12  # the worth of seeing a hand and picking from it


class Draw(Action):
    name, icon = "draw", "cards"
    counted, filtered, changes_hands = True, "cards", True

    def resolve(self, table: Table, targets: list[int], named: str) -> None:
        for target in targets:
            if self.only == ANY:
                _tell_of_drawn(table, target, table.draw(target, self.count))
            else:
                _draw_these(
                    table, target, table.take_topmost(table.draw_pile, self.count, self.only)
                )

    def own_gain(self, outlook: Outlook, pick: str) -> float:
        return -1.0 if outlook.has_plenty else ONE_CARD * self.count

    def rival_loss(self, outlook: Outlook, seat: int, pick: str) -> float:
        return -ONE_CARD * self.count


class Peek(Picking):
    name, icon = "peek", "crystal-ball"
    targets, usual_target = ("self",), "self"
    counted = changes_hands = True
    source, verb = "deck", "take"

    def prepare(self, table: Table, target: int) -> None:
        table.refill_deck()
        if seen := self.offered(table, target):
            table.note(Event("peek", target, amount=len(seen)))

    def offered(self, state: State | Table, target: int) -> list[str]:
        return list(state.draw_pile[-self.count :])

    def settle(self, table: Table, target: int, kind: str) -> None:
        _draw_these(table, target, list(table.take_all(table.draw_pile, [kind])))

    def own_gain(self, outlook: Outlook, pick: str) -> float:
        return -1.0 if outlook.has_plenty else ONE_CARD * self.count**0.5


class Salvage(Picking):
    name, icon = "salvage", "layers-search"
    usual_target, filtered, changes_hands = "self", "cards", True
    source, verb = "discard", "take"

    def offered(self, state: State | Table, target: int) -> list[str]:
        """The topmost card of each kind."""
        found: dict[str, str] = {}
        for card in map(state.deck.cards.__getitem__, reversed(state.discard)):
            if card.category if self.only == ANY else self.only.fits(card):
                found.setdefault(card.kind, card.id)
        return list(found.values())[:MOST_SALVAGE_KINDS]

    def finds(self, state: State, target: int) -> bool:
        return bool(self.offered(state, target))

    def need(self, who: Target) -> Need:
        return "discards"

    def settle(self, table: Table, target: int, kind: str) -> None:
        salvaged = table.take_all(table.discard, [kind])
        table.hands[target] += salvaged
        table.note(Event("salvage", target, cards=salvaged))

    def own_gain(self, outlook: Outlook, pick: str) -> float:
        if not pick:
            return -1.0 if outlook.has_plenty else ONE_CARD
        outlook.receive(pick)
        return 0.0

    def rival_loss(self, outlook: Outlook, seat: int, pick: str) -> float:
        return -ONE_CARD


class _FromHand(Picking):
    counted, filtered, pickable, changes_hands = True, "cards", True, True
    source = "hand"

    def offered(self, state: State | Table, target: int) -> list[str]:
        return fitting(state, state.hands[target], self.only)

    def prepare(self, table: Table, target: int) -> None:
        if target != table.turn and self.offered(table, target):
            table.note(Event("review" if self.only == ANY else "review_some", table.turn, target))

    def finds(self, state: State, target: int) -> bool:
        # Whether any of the cards fit is a secret.
        return bool(state.hands[target]) or not (self.picking or self.two_sided)

    def need(self, who: Target) -> Need:
        return "any-effect" if who == "self" else "rival-cards"

    def rival_loss(self, outlook: Outlook, seat: int, pick: str) -> float:
        return _LOOK if self.picking else ONE_CARD * min(self.count, outlook.view.hand_sizes[seat])


class DiscardCards(_FromHand):
    name, icon = "discard_cards", "content-cut"
    verb = "drop"

    def settle(self, table: Table, target: int, kind: str) -> None:
        dropped = table.take_all(table.hands[target], [kind])
        table.discard += dropped
        own = target == table.turn
        table.note(
            Event("discard" if own else "drop", table.turn, None if own else target, dropped)
        )

    def resolve(self, table: Table, targets: list[int], named: str) -> None:
        for target in targets:
            cards = table.take_by_lot(table.hands[target], self.count or 1, self.only)
            table.throw_away(cards, target)

    def own_gain(self, outlook: Outlook, pick: str) -> float:
        return 0.0 if self.picking else outlook.gain_by_losing(self.count)


class ReviewHand(DiscardCards):
    name, icon = "review", "file-eye"
    targets, usual_target, two_sided = RIVALS, "chosen", True
    counted = pickable = False


class Steal(_FromHand):
    name, icon = "steal", "magnet-on"
    targets, usual_target, two_sided = RIVALS, "chosen", True
    verb = "take"

    def settle(self, table: Table, target: int, kind: str) -> None:
        _steal(table, target, table.take_all(table.hands[target], [kind]))

    def resolve(self, table: Table, targets: list[int], named: str) -> None:
        for target in targets:
            if stolen := table.take_by_lot(table.hands[target], self.count, self.only):
                _steal(table, target, tuple(stolen))

    def spoils(self, outlook: Outlook, seat: int) -> float:
        if self.picking:
            return _LOOK
        return outlook.gain_by_getting(min(self.count, outlook.view.hand_sizes[seat]))


class Redraw(Action):
    name, icon = "redraw", "delete-forever"
    counted = changes_hands = True

    def resolve(self, table: Table, targets: list[int], named: str) -> None:
        table.redraw(targets, self.count)

    def own_gain(self, outlook: Outlook, pick: str) -> float:
        outlook.hand.clear()
        return 0.0

    def rival_loss(self, outlook: Outlook, seat: int, pick: str) -> float:
        return ONE_CARD * (outlook.view.hand_sizes[seat] - self.count)


class PassHands(Action):
    name, icon = "pass_hands", "source-merge"
    targets, usual_target = ("everyone",), "everyone"
    goes_round = changes_hands = True

    def resolve(self, table: Table, targets: list[int], named: str) -> None:
        for giver, taker, hand in taken_up(table.hands, targets):
            table.hands[taker] += hand
            table.note(Event("pass_hand", giver, taker, amount=len(hand)))

    def own_gain(self, outlook: Outlook, pick: str) -> float:
        outlook.hand.clear()
        return 0.0


def _draw_these(table: Table, seat: int, cards: list[str]) -> None:
    table.hands[seat] += cards
    _tell_of_drawn(table, seat, tuple(cards))


def _tell_of_drawn(table: Table, seat: int, cards: tuple[str, ...]) -> None:
    if cards:
        table.note(Event("extra_cards", seat, amount=len(cards)))
        table.note(Event("draw", seat, cards=cards, seen_by=(seat,)))


def _steal(table: Table, target: int, stolen: tuple[str, ...]) -> None:
    seat = table.turn
    table.hands[seat] += stolen
    table.note(Event("theft", seat, target, amount=len(stolen)))
    table.note(Event("steal", seat, target, stolen, seen_by=(seat, target)))
