"""Who may move, and how."""

from collections.abc import Iterable, Iterator

from engine.game import Decision
from engine.prod.cards import SENIOR_DEV, STACK_SIZE, Card
from engine.prod.effects.action import Picking
from engine.prod.moves import ACCEPT, PASS, SENIOR, SKIP, Move
from engine.prod.seating import clockwise
from engine.prod.state import Attack, State, involved
from engine.prod.steps import Step
from engine.prod.vocabulary import ANY, CATEGORIES, Need


def decision(state: State) -> Decision:
    number, attack = state.decision, state.attack
    if attack and attack.window:
        return Decision(number, state.round, "throw_in", window=True)
    if attack:
        return Decision(number, state.round, "defence", follows_on=attack.answered)
    if state.review:
        return Decision(number, state.round, "choice", follows_on=True)
    return Decision(number, state.round, "turn")


def waiting_for(state: State) -> tuple[int, ...]:
    attack = state.attack
    if state.winner is not None:
        return ()
    if attack and attack.window:
        asked = involved(state.playing, state.bugs) - {attack.sender, attack.target}
        return tuple(sorted(asked - state.passed))
    return (attack.target if attack else state.turn,)


def legal_moves(state: State, seat: int) -> tuple[Move, ...]:
    if seat not in waiting_for(state):
        return ()
    if state.review:
        action = state.review.action(state.deck)
        return tuple(
            Move(action.verb, kind) for kind in _offered(state, action, state.review.target)
        )
    held = _kinds(state, state.hands[seat] if seat in state.playing else state.bugs[seat])
    if not state.attack:
        return (*_attacks(state, seat, held), *_plays(state, seat), SKIP)
    if state.attack.window:
        return (*(Move("throw", name) for name in CATEGORIES if f"{name}_bug" in held), PASS)
    return (*_defences(state, state.attack, held), ACCEPT)


def _kinds(state: State, pile: Iterable[str]) -> list[str]:
    cards = state.deck.cards
    return [cards[card].kind for card in pile]


def _attacks(state: State, seat: int, held: list[str]) -> Iterator[Move]:
    targets = clockwise(state.playing - state.frozen - {seat}, seat)
    for category in CATEGORIES:
        if most := min(held.count(f"{category}_bug"), STACK_SIZE):
            for target in targets:
                for bugs in range(1, most + 1):
                    yield Move("attack", category, target, bugs)


def _defences(state: State, attack: Attack, held: list[str]) -> Iterator[Move]:
    for category in dict.fromkeys(state.deck.cards[bug].category for bug in attack.stack):
        if category and f"{category}_tool" in held:
            yield Move("tool", category)
    if SENIOR_DEV in held and not attack.answered:
        yield SENIOR


def _plays(state: State, seat: int) -> Iterator[Move]:
    for card_id in sorted(set(state.hands[seat])):
        card = state.deck.cards[card_id]
        if not card.steps:
            continue
        aimed, picks = any(step.who == "chosen" for step in card.steps), _picks(state, card)
        for target in clockwise(state.playing - {seat}, seat) if aimed else [None]:
            if any(_may_act(state, step, target) for step in card.steps):
                for pick in picks:
                    yield Move("play", card_id, target, pick=pick)


def _may_act(state: State, step: Step, chosen: int | None) -> bool:
    """It reads only what lies open, so that the legal moves betray no hand (S5)."""
    if step.condition or not step.then:
        return True
    if step.who in ("others", "everyone", "leaders") and not step.then.two_sided:
        return True
    bugs = list(map(len, state.bugs))
    targets = step.targets(state.turn, chosen, state.playing, state.reputation, bugs)
    return any(step.then.finds(state, target) for target in targets)


def need_of(card: Card) -> Need:
    """What is lacking when a Bug, Feature or Chaos cannot be played on its holder's turn."""
    if not card.steps:
        return "open-rival"
    (action, *others), who = card.actions, card.steps[0].who
    plain = not others and action.only == ANY and who in ("self", "chosen")
    return action.need(who) if plain else "any-effect"


def _picks(state: State, card: Card) -> list[str]:
    if card.names_category:
        return [category for category in CATEGORIES if category in state.deck.categories]
    # A plain card's pick among open cards is part of its move. Any other is a decision of its own.
    if card.effect and (action := card.actions[0].picking) and action.source == "discard":
        return _offered(state, action, state.turn)
    return [""]


def _offered(state: State, action: Picking, target: int) -> list[str]:
    return sorted(set(_kinds(state, action.offered(state, target))))
