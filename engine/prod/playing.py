"""A Feature or Chaos, step by step. Each change that it makes is an event of its own."""

from engine.game import Event
from engine.prod.cards import MOST_ACTIONS, Card
from engine.prod.effects.action import fitting
from engine.prod.moves import Move
from engine.prod.rounds import end_action, knock_out
from engine.prod.seating import NOBODY
from engine.prod.state import Review
from engine.prod.steps import Condition
from engine.prod.table import Table
from engine.prod.vocabulary import CATEGORIES


def play(table: Table, card: Card, move: Move) -> None:
    table.skipped = NOBODY
    named = CATEGORIES.index(move.pick) if card.names_category else 0
    table.note(Event(card.type, table.turn, move.target, (card.id,), amount=named))
    told = len(table.events)
    _take_steps(table, card, 0, move.target, move.pick)
    if table.review:
        table.ask()
        return
    if len(table.events) == told:
        table.note(Event("no_effect"))
    _put_away(table, card)
    _go_on(table, card)


def pick(table: Table, review: Review, kind: str) -> None:
    review.action(table.deck).settle(table, review.target, kind)
    end_review(table, review, review.step + 1)


def end_review(table: Table, review: Review, next_step: int | None = None) -> None:
    """With no `next_step`, the rest of the card is called off (R10)."""
    card, told, table.review = table.deck.cards[review.card], len(table.events), None
    if next_step:
        _take_steps(table, card, next_step, review.chosen, "")
    _put_away(table, card)
    if len(table.events) > told:  # which a reader could not otherwise trace to the card
        table.events.insert(told, Event("goes_on", table.turn, cards=(card.id,)))
    _go_on(table, card)


def _put_away(table: Table, card: Card) -> None:
    table.discard.append(card.id)
    knock_out(table, table.turn)


def _go_on(table: Table, card: Card) -> None:
    # Only steps can bring a played card back, and old records may hold a turn of any length.
    spent = table.actions >= MOST_ACTIONS and not card.effect
    end_action(table, extra_action=card.extra_action and not spent)


def _take_steps(table: Table, card: Card, first: int, chosen: int | None, answer: str) -> None:
    """Up to the last, or to one that waits for a pick."""
    for number, step in enumerate(card.steps[first:], first):
        bugs = list(map(len, table.bugs))
        targets = step.targets(table.turn, chosen, table.playing, table.reputation, bugs)
        if step.condition:
            batches = [([each], _meets(table, each, step.condition)) for each in targets]
        else:
            batches = [(targets, True)]
        for seats, met in batches:
            if not (seats and (action := step.then if met else step.otherwise)):
                continue
            if len(targets) > 1 or not (picking := action.picking):
                action.resolve(table, seats, answer)
            elif answer:
                picking.settle(table, seats[0], answer)
            else:
                picking.prepare(table, seats[0])
                if picking.offered(table, seats[0]):
                    later = chosen if number + 1 < len(card.steps) else None
                    table.review = Review(card.id, seats[0], number, not met, later)
                    return


def _meets(table: Table, seat: int, condition: Condition) -> bool:
    pile = table.hands[seat] if condition.where == "hand" else table.bugs[seat]
    return len(fitting(table, pile, condition.only)) >= condition.least
