"""What Features and Chaos do. Each change that one makes is an event of its own."""

from collections.abc import Sequence
from typing import assert_never

from engine.game import Event
from engine.prod.cards import CATEGORIES, Card
from engine.prod.moves import Move
from engine.prod.rounds import end_action, knock_out
from engine.prod.state import NOBODY, Review, Seats, clockwise
from engine.prod.table import Table


def affected(
    card: Card, seat: int, chosen: int | None, playing: Seats, reputation: Sequence[int]
) -> list[int]:
    """A card's targets, in the order in which they are served (R6)."""
    if chosen is not None:
        return [chosen]
    if card.target == "self":
        return [seat]
    if card.target == "others":
        playing -= {seat}
    elif card.target == "leaders":
        most = max(reputation[other] for other in playing)
        playing = frozenset(other for other in playing if reputation[other] == most)
    return clockwise(playing, seat)


def play(table: Table, card: Card, move: Move) -> None:
    table.skipped = NOBODY
    audited = CATEGORIES.index(move.pick) if card.effect == "audit" else 0
    table.note(Event(card.type, table.turn, move.target, (card.id,), amount=audited))
    targets = affected(card, table.turn, move.target, table.playing, table.reputation)
    told = len(table.events)
    _resolve(table, card, targets, move.pick)
    if len(table.events) == told:
        table.note(Event("no_effect"))
    if table.review:
        table.ask()
    else:
        _finish(table, card)


def drop(table: Table, review: Review, kind: str) -> None:
    dropped = table.take_all(table.hands[review.target], [kind])
    table.discard += dropped
    table.note(Event("drop", table.turn, review.target, dropped))
    end_review(table, review)


def end_review(table: Table, review: Review) -> None:
    table.review = None
    _finish(table, table.deck.cards[review.card])


def _finish(table: Table, card: Card) -> None:
    table.discard.append(card.id)
    knock_out(table, table.turn)
    end_action(table, extra_action=card.extra_action)


def _resolve(table: Table, card: Card, targets: list[int], pick: str) -> None:
    seat, hands, bugs = table.turn, table.hands, table.bugs
    first = targets[0]
    assert card.effect
    match card.effect:
        case "discard_bugs":
            for target in targets:
                _discard(table, "discard_bugs", target, _newest(bugs[target], card.amount))
        case "clear_bugs":
            for target in targets:
                _discard(table, "discard_bugs", target, _newest(bugs[target], len(bugs[target])))
        case "get_bugs":
            for target in targets:
                _get_bugs(table, target, card.amount)
        case "audit":
            _audit(table, targets, pick)
        case "draw":
            for target in targets:
                _draw(table, target, card.amount)
        case "discard_cards":
            for target in targets:
                _discard(table, "discard", target, table.take_by_lot(hands[target], card.amount))
        case "redraw":
            table.redraw(targets, card.amount)
        case "lose_turn":
            table.in_meeting |= set(targets)
            table.events += [Event("lose_turn", target) for target in targets]
        case "freeze":
            table.frozen |= {seat}
            table.note(Event("freeze", seat))
        case "salvage":
            salvaged = table.take_all(table.discard, [pick])
            hands[seat] += salvaged
            table.note(Event("salvage", seat, cards=salvaged))
        case "move_bugs":
            _give_bugs(table, seat, first, _newest(bugs[seat], card.amount))
        case "swap_bugs":
            _pass_bugs(table, [seat, first])
        case "steal":
            stolen = tuple(table.take_by_lot(hands[first], card.amount))
            hands[seat] += stolen
            table.note(Event("theft", seat, first, amount=len(stolen)))
            table.note(Event("steal", seat, first, stolen, seen_by=(seat, first)))
        case "review":
            table.review = Review(card.id, first)
            table.note(Event("review", seat, first))
        case "pass_hands":
            for giver, taker, hand in _taken_up(hands, targets):
                hands[taker] += hand
                table.note(Event("pass_hand", giver, taker, amount=len(hand)))
        case "pass_bugs":
            _pass_bugs(table, targets)
        case _:
            assert_never(card.effect)


def _newest(bugs: list[str], count: int) -> list[str]:
    taken = bugs[-count:]
    del bugs[-count:]
    return taken


def _discard(table: Table, told_as: str, seat: int, cards: list[str]) -> None:
    if cards:
        table.discard += cards
        table.note(Event(told_as, seat, cards=tuple(cards)))


def _draw(table: Table, seat: int, count: int) -> None:
    if drawn := table.draw(seat, count):
        table.note(Event("extra_cards", seat, amount=len(drawn)))
        table.note(Event("draw", seat, cards=drawn, seen_by=(seat,)))


def _get_bugs(table: Table, seat: int, count: int) -> None:
    found = [bug for _ in range(count) if (bug := table.nearest_bug())]
    table.land(found, seat, "get_bugs")


def _audit(table: Table, targets: list[int], category: str) -> None:
    for target in targets:
        if tool := table.take(table.hands[target], f"{category}_tool"):
            _discard(table, "discard", target, [tool])
        else:
            _get_bugs(table, target, 1)


def _give_bugs(table: Table, giver: int, taker: int, bugs: list[str]) -> None:
    if bugs:
        # Told in full, since the giver is rid even of one that does not land.
        table.note(Event("give_bugs", giver, taker, tuple(bugs)))
        table.land(bugs, taker)


def _pass_bugs(table: Table, seats: list[int]) -> None:
    for giver, taker, bugs in _taken_up(table.bugs, seats):
        _give_bugs(table, giver, taker, bugs)


def _taken_up(piles: list[list[str]], seats: list[int]) -> list[tuple[int, int, list[str]]]:
    """Empties these seats' piles, and returns each with its owner and the next of the seats."""
    taken = list(zip(seats, [*seats[1:], seats[0]], [piles[seat] for seat in seats], strict=True))
    for seat in seats:
        piles[seat] = []
    return taken
