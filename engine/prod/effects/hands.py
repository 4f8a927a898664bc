"""Effects on hands."""

from engine.game import Event
from engine.prod.area import PlayArea, ReadOnlyArea, fitting
from engine.prod.effects.action import ONE_CARD, ONE_RIVAL, RIVALS, Action, Picking, taken_up
from engine.prod.effects.estimates import Appraisal
from engine.prod.vocabulary import ANY, Need, Target

MOST_SALVAGE_KINDS = 12  # each is a button

_LOOK = 0.12  # the worth of seeing a hand and picking from it


class Draw(Action):
    name, icon = "draw", "cards"
    counted, filtered, changes_hands = True, "cards", True

    def resolve(self, area: PlayArea, targets: list[int], named: str) -> None:
        for target in targets:
            if self.only == ANY:
                _tell_of_drawn(area, target, area.draw(target, self.count))
            else:
                _draw_these(area, target, area.take_topmost(area.draw_pile, self.count, self.only))

    def own_gain(self, outlook: Appraisal, pick: str) -> float:
        return -1.0 if outlook.has_plenty else ONE_CARD * self.count

    def rival_loss(self, outlook: Appraisal, seat: int, pick: str) -> float:
        return -ONE_CARD * self.count


class Peek(Picking):
    name, icon = "peek", "crystal-ball"
    targets, usual_target = ("self",), "self"
    counted = changes_hands = True
    source, verb = "deck", "take"

    def prepare(self, area: PlayArea, target: int) -> None:
        area.refill_deck()
        if seen := self.offered(area, target):
            area.note(Event("peek", target, amount=len(seen)))

    def offered(self, area: ReadOnlyArea, target: int) -> list[str]:
        return list(area.draw_pile[-self.count :])

    def settle(self, area: PlayArea, target: int, kind: str) -> None:
        _draw_these(area, target, list(area.take_all(area.draw_pile, [kind])))

    def own_gain(self, outlook: Appraisal, pick: str) -> float:
        return -1.0 if outlook.has_plenty else ONE_CARD * self.count**0.5


class Salvage(Picking):
    name, icon = "salvage", "layers-search"
    usual_target, filtered, changes_hands = "self", "cards", True
    source, verb = "discard", "take"

    def offered(self, area: ReadOnlyArea, target: int) -> list[str]:
        """The topmost card of each kind."""
        found: dict[str, str] = {}
        for card_id in reversed(area.discard):
            card = area.cards[card_id]
            if card.category if self.only == ANY else self.only.fits(card):
                found.setdefault(card.kind, card_id)
        return list(found.values())[:MOST_SALVAGE_KINDS]

    def finds(self, area: ReadOnlyArea, target: int) -> bool:
        return bool(self.offered(area, target))

    def need(self, who: Target) -> Need:
        return "discards"

    def settle(self, area: PlayArea, target: int, kind: str) -> None:
        salvaged = area.take_all(area.discard, [kind])
        area.hands[target] += salvaged
        area.note(Event("salvage", target, cards=salvaged))

    def own_gain(self, outlook: Appraisal, pick: str) -> float:
        if not pick:
            return -1.0 if outlook.has_plenty else ONE_CARD
        outlook.receive(pick)
        return 0.0

    def rival_loss(self, outlook: Appraisal, seat: int, pick: str) -> float:
        return -ONE_CARD


class _FromHand(Picking):
    counted, filtered, pickable, changes_hands = True, "cards", True, True
    source = "hand"

    def offered(self, area: ReadOnlyArea, target: int) -> list[str]:
        return fitting(area, area.hands[target], self.only)

    def prepare(self, area: PlayArea, target: int) -> None:
        if target != area.turn and self.offered(area, target):
            area.note(Event("review" if self.only == ANY else "review_some", area.turn, target))

    def finds(self, area: ReadOnlyArea, target: int) -> bool:
        # Whether any of the cards fit is a secret.
        return bool(area.hands[target]) or not (self.picking or self.two_sided)

    def need(self, who: Target) -> Need:
        return "any-effect" if who == "self" else "rival-cards"

    def rival_loss(self, outlook: Appraisal, seat: int, pick: str) -> float:
        return _LOOK if self.picking else ONE_CARD * min(self.count, outlook.hand_size(seat))


class DiscardCards(_FromHand):
    name, icon = "discard_cards", "content-cut"
    verb = "drop"

    def settle(self, area: PlayArea, target: int, kind: str) -> None:
        dropped = area.take_all(area.hands[target], [kind])
        area.discard += dropped
        own = target == area.turn
        area.note(Event("discard" if own else "drop", area.turn, None if own else target, dropped))

    def resolve(self, area: PlayArea, targets: list[int], named: str) -> None:
        for target in targets:
            cards = area.take_by_lot(area.hands[target], self.count or 1, self.only)
            area.throw_away(cards, target)

    def own_gain(self, outlook: Appraisal, pick: str) -> float:
        return 0.0 if self.picking else outlook.gain_by_losing(self.count)


class ReviewHand(DiscardCards):
    name, icon = "review", "file-eye"
    targets, usual_target, two_sided = RIVALS, "chosen", True
    counted = pickable = False


class Steal(_FromHand):
    name, icon = "steal", "magnet-on"
    targets, usual_target, two_sided = RIVALS, "chosen", True
    verb = "take"

    def settle(self, area: PlayArea, target: int, kind: str) -> None:
        _steal(area, target, area.take_all(area.hands[target], [kind]))

    def resolve(self, area: PlayArea, targets: list[int], named: str) -> None:
        for target in targets:
            if stolen := area.take_by_lot(area.hands[target], self.count, self.only):
                _steal(area, target, tuple(stolen))

    def spoils(self, outlook: Appraisal, seat: int) -> float:
        if self.picking:
            return _LOOK
        return outlook.gain_by_getting(min(self.count, outlook.hand_size(seat)))


class Redraw(Action):
    name, icon = "redraw", "delete-forever"
    counted = changes_hands = True

    def resolve(self, area: PlayArea, targets: list[int], named: str) -> None:
        area.redraw(targets, self.count)

    def own_gain(self, outlook: Appraisal, pick: str) -> float:
        outlook.lose_hand()
        return 0.0

    def rival_loss(self, outlook: Appraisal, seat: int, pick: str) -> float:
        return ONE_CARD * (outlook.hand_size(seat) - self.count)


class PassHands(Action):
    name, icon = "pass_hands", "source-merge"
    targets, usual_target = ("everyone",), "everyone"
    goes_round = changes_hands = True

    def resolve(self, area: PlayArea, targets: list[int], named: str) -> None:
        _pass_hands(area, targets)

    def own_gain(self, outlook: Appraisal, pick: str) -> float:
        outlook.lose_hand()
        return 0.0


class SwapHands(Action):
    name, icon = "swap_hands", "handshake"
    targets, usual_target, two_sided = ONE_RIVAL, "chosen", True
    changes_hands = True

    def finds(self, area: ReadOnlyArea, target: int) -> bool:
        return bool(area.hands[target]) or len(area.hands[area.turn]) > 1  # besides this card

    def resolve(self, area: PlayArea, targets: list[int], named: str) -> None:
        _pass_hands(area, [area.turn, *targets])

    def worth(self, who: Target) -> float:
        return 0.12

    def rival_loss(self, outlook: Appraisal, seat: int, pick: str) -> float:
        given = outlook.hand_size(outlook.me) - 1
        return ONE_CARD * (outlook.hand_size(seat) - given) + outlook.gain_by_losing(given)

    def spoils(self, outlook: Appraisal, seat: int) -> float:
        outlook.lose_hand()
        return 0.0


def _pass_hands(area: PlayArea, seats: list[int]) -> None:
    for giver, taker, hand in taken_up(area.hands, seats):
        area.hands[taker] += hand
        area.note(Event("pass_hand", giver, taker, amount=len(hand)))


def _draw_these(area: PlayArea, seat: int, cards: list[str]) -> None:
    area.hands[seat] += cards
    _tell_of_drawn(area, seat, tuple(cards))


def _tell_of_drawn(area: PlayArea, seat: int, cards: tuple[str, ...]) -> None:
    if cards:
        area.note(Event("extra_cards", seat, amount=len(cards)))
        area.note(Event("draw", seat, cards=cards, seen_by=(seat,)))


def _steal(area: PlayArea, target: int, stolen: tuple[str, ...]) -> None:
    seat = area.turn
    area.hands[seat] += stolen
    area.note(Event("theft", seat, target, amount=len(stolen)))
    area.note(Event("steal", seat, target, stolen, seen_by=(seat, target)))
