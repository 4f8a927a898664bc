"""Who may move, and how."""

from collections.abc import Iterator
from typing import Literal

from engine.game import Decision
from engine.prod.cards import CATEGORIES, SENIOR_DEV, STACK_SIZE, Card
from engine.prod.moves import ACCEPT, PASS, SENIOR, SKIP, Move
from engine.prod.state import Attack, Pile, State, clockwise, involved

Need = Literal["own-bugs", "rival-bugs", "rival-cards", "free-rival", "discards", "open-rival"]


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
        seen = _kinds(state, state.hands[state.review.target])
        return tuple(Move("drop", kind) for kind in sorted(set(seen)))
    held = _kinds(state, state.hands[seat] if seat in state.playing else state.bugs[seat])
    if not state.attack:
        return (*_attacks(state, seat, held), *_plays(state, seat), SKIP)
    if state.attack.window:
        return (*(Move("throw", name) for name in CATEGORIES if f"{name}_bug" in held), PASS)
    return (*_defences(state, state.attack, held), ACCEPT)


def _kinds(state: State, pile: Pile) -> list[str]:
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
        if card.effect:
            for target in _targets(state, seat, card):
                for pick in _picks(state, card):
                    yield Move("play", card_id, target, pick=pick)


def _targets(state: State, seat: int, card: Card) -> list[int | None]:
    """Whom the card may name; None if it names nobody. Empty if its needs are not met (R7)."""
    if card.target == "chosen":
        others = clockwise(state.playing - {seat}, seat)
        return [other for other in others if _needs_met(state, card, seat, other)]
    return [None] if card.target != "self" or _needs_met(state, card, seat, seat) else []


def _needs_met(state: State, card: Card, seat: int, target: int) -> bool:
    match card.effect:
        case "discard_bugs" | "clear_bugs":
            return bool(state.bugs[target])
        case "move_bugs":
            return bool(state.bugs[seat])
        case "review" | "steal":
            return bool(state.hands[target])
        case "lose_turn":
            return target not in state.in_meeting
    return True


def need_of(card: Card) -> Need:
    """What is lacking when a Bug, Feature or Chaos cannot be played on its holder's turn."""
    match card.effect:
        case "discard_bugs" | "clear_bugs" if card.target == "chosen":
            return "rival-bugs"
        case "discard_bugs" | "clear_bugs" | "move_bugs":
            return "own-bugs"
        case "review" | "steal":
            return "rival-cards"
        case "lose_turn":
            return "free-rival"
        case "salvage":
            return "discards"
    return "open-rival"


def _picks(state: State, card: Card) -> list[str]:
    if card.effect == "audit":
        return [category for category in CATEGORIES if category in state.deck.categories]
    if card.effect == "salvage":
        discarded = map(state.deck.cards.__getitem__, state.discard)
        return sorted({found.kind for found in discarded if found.category})
    return [""]
