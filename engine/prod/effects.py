"""What Features and Chaos do."""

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
    _resolve(table, card, targets, move.pick)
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
                table.discard += _newest(bugs[target], card.amount)
        case "clear_bugs":
            for target in targets:
                table.discard_all(bugs[target])
        case "get_bugs":
            for target in targets:
                for _ in range(card.amount):
                    _get_bug(table, target)
        case "audit":
            _audit(table, targets, pick)
        case "draw":
            for target in targets:
                table.draw(target, card.amount)
        case "discard_cards":
            for target in targets:
                table.discard += table.take_by_lot(hands[target], card.amount)
        case "redraw":
            table.redraw(targets, card.amount)
        case "lose_turn":
            table.in_meeting |= set(targets)
        case "freeze":
            table.frozen |= {seat}
        case "salvage":
            salvaged = table.take_all(table.discard, [pick])
            hands[seat] += salvaged
            table.note(Event("salvage", seat, cards=salvaged))
        case "move_bugs":
            bugs[first] += _newest(bugs[seat], card.amount)
        case "swap_bugs":
            bugs[seat], bugs[first] = bugs[first], bugs[seat]
        case "steal":
            stolen = tuple(table.take_by_lot(hands[first], card.amount))
            hands[seat] += stolen
            table.note(Event("steal", seat, first, stolen, seen_by=(seat, first)))
        case "review":
            table.review = Review(card.id, first)
        case "pass_hands":
            _pass_clockwise(hands, targets)
        case "pass_bugs":
            _pass_clockwise(bugs, targets)
        case _:
            assert_never(card.effect)


def _newest(bugs: list[str], count: int) -> list[str]:
    taken = bugs[-count:]
    del bugs[-count:]
    return taken


def _get_bug(table: Table, seat: int) -> None:
    for pile in (table.draw_pile, table.discard):
        for place in reversed(range(len(pile))):
            if table.deck.cards[pile[place]].type == "bug":
                table.bugs[seat].append(pile.pop(place))
                return


def _audit(table: Table, targets: list[int], category: str) -> None:
    for target in targets:
        if tool := table.take(table.hands[target], f"{category}_tool"):
            table.discard.append(tool)
        else:
            _get_bug(table, target)


def _pass_clockwise(piles: list[list[str]], seats: list[int]) -> None:
    passed = [piles[seat] for seat in seats]
    for place, seat in enumerate(seats):
        piles[seat] = passed[place - 1]
