"""A Feature or Chaos, step by step. Each change that it makes is an event of its own."""

from engine.game import Event
from engine.prod.area import fitting
from engine.prod.cards import MOST_ACTIONS, Card
from engine.prod.moves import Move
from engine.prod.rounds import end_action, knock_out
from engine.prod.seating import NOBODY
from engine.prod.state import PendingPick
from engine.prod.steps import Condition
from engine.prod.vocabulary import CATEGORIES
from engine.prod.working_state import WorkingState


def play(work: WorkingState, card: Card, move: Move) -> None:
    work.skipped = NOBODY
    named = CATEGORIES.index(move.pick) if card.names_category else 0
    work.note(Event(card.type, work.turn, move.target, (card.id,), amount=named))
    told = len(work.events)
    _take_steps(work, card, 0, move.target, move.pick)
    if work.review:
        work.ask()
        return
    if len(work.events) == told:
        work.note(Event("no_effect"))
    _put_away(work, card)
    _go_on(work, card)


def pick(work: WorkingState, review: PendingPick, kind: str) -> None:
    review.action(work.deck).settle(work, review.target, kind)
    end_pick(work, review, review.step + 1)


def end_pick(work: WorkingState, review: PendingPick, next_step: int | None = None) -> None:
    """With no `next_step`, the rest of the card is called off (R10)."""
    card, told, work.review = work.deck.cards[review.card], len(work.events), None
    if next_step:
        _take_steps(work, card, next_step, review.chosen, "")
    _put_away(work, card)
    if len(work.events) > told:  # which a reader could not otherwise trace to the card
        work.events.insert(told, Event("goes_on", work.turn, cards=(card.id,)))
    _go_on(work, card)


def _put_away(work: WorkingState, card: Card) -> None:
    work.discard.append(card.id)
    knock_out(work, work.turn)


def _go_on(work: WorkingState, card: Card) -> None:
    # Only steps can bring a played card back, and old records may hold a turn of any length.
    spent = work.actions >= MOST_ACTIONS and not card.effect
    end_action(work, extra_action=card.extra_action and not spent)


def _take_steps(
    work: WorkingState, card: Card, first: int, chosen: int | None, answer: str
) -> None:
    """Up to the last, or to one that waits for a pick."""
    for number, step in enumerate(card.steps[first:], first):
        bugs = list(map(len, work.bugs))
        targets = step.targets(work.turn, chosen, work.playing, work.reputation, bugs)
        if step.condition:
            batches = [([each], _meets(work, each, step.condition)) for each in targets]
        else:
            batches = [(targets, True)]
        for seats, met in batches:
            if not (seats and (action := step.then if met else step.otherwise)):
                continue
            if len(targets) > 1 or not (picking := action.picking):
                action.resolve(work, seats, answer)
            elif answer:
                picking.settle(work, seats[0], answer)
            else:
                picking.prepare(work, seats[0])
                if picking.offered(work, seats[0]):
                    later = chosen if number + 1 < len(card.steps) else None
                    work.review = PendingPick(card.id, seats[0], number, not met, later)
                    return


def _meets(work: WorkingState, seat: int, condition: Condition) -> bool:
    pile = work.hands[seat] if condition.where == "hand" else work.bugs[seat]
    return len(fitting(work, pile, condition.only)) >= condition.least
