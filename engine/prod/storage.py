"""A state as compact JSON: a list that starts with its format's number.

A pile is one byte a card, in hex: the card's place in `Deck.ids`. The order of the fields is the
stored format, so a change to it needs a new number and a reader for the old one.
"""

import json
from collections.abc import Callable
from typing import Any

from engine.prod.area import Pile
from engine.prod.cards import Deck
from engine.prod.state import Attack, Crunch, PendingPick, RoundEnd, State

_FORMAT = 3
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def dump(state: State) -> str:
    place = state.deck.places.__getitem__

    def packed(pile: Pile) -> str:
        return bytes(map(place, pile)).hex()

    attack = state.attack
    marks = state.playing, state.gone, state.frozen, state.in_meeting, state.skipped, state.passed
    return _encode(
        [
            _FORMAT,
            state.seed,
            [state.goal, state.lots, state.decision, state.round, state.starter, state.turn],
            state.extra_action,
            state.reputation,
            list(map(packed, state.hands)),
            list(map(packed, state.bugs)),
            [packed(state.draw_pile), packed(state.discard)],
            list(map(sorted, marks)),
            attack and [*attack[:2], packed(attack.stack), *attack[3:]],
            state.review,
            state.last_round,
            state.winner,
            state.crunch and [sorted(state.crunch.probation), state.crunch.laps],
            state.last_call,
            [state.outlasted, state.outlasted_now],
            state.actions,
        ]
    )


def load(stored: str, deck: Deck) -> State:
    card = deck.ids.__getitem__

    def unpacked(pile: str) -> Pile:
        return tuple(map(card, bytes.fromhex(pile)))

    try:
        state = _read(json.loads(stored), deck, unpacked)
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise ValueError(f"Not a stored game of Prod Down: {error}") from error
    piles = *state.hands, *state.bugs, state.draw_pile, state.discard
    in_play = len(state.attack.stack) if state.attack else bool(state.review)
    if sum(map(len, piles)) + in_play != len(deck.pack):
        raise ValueError("The stored game of Prod Down does not fit its deck")
    return state


def _read(fields: Any, deck: Deck, unpacked: Callable[[str], Pile]) -> State:
    if fields[0] == 1:  # it did not count who outlasted whom
        fields += [None, False, [[0] * len(fields[4])] * 2]
    if fields[0] in (1, 2):
        fields.append(0)
    elif fields[0] != _FORMAT:
        raise ValueError("unknown format")
    seed, numbers, extra_action, reputation, hands, bugs, piles, marks = fields[1:9]
    attack, review, last_round, winner, crunch, last_call, outlasted, actions = fields[9:]
    goal, lots, decision, round_number, starter, turn = numbers
    draw_pile, discard = map(unpacked, piles)
    playing, gone, frozen, in_meeting, skipped, passed = map(frozenset, marks)
    return State(
        deck=deck,
        seed=seed,
        goal=goal,
        reputation=tuple(reputation),
        hands=tuple(map(unpacked, hands)),
        bugs=tuple(map(unpacked, bugs)),
        draw_pile=draw_pile,
        discard=discard,
        lots=lots,
        decision=decision,
        round=round_number,
        starter=starter,
        turn=turn,
        extra_action=extra_action,
        playing=playing,
        gone=gone,
        frozen=frozen,
        in_meeting=in_meeting,
        skipped=skipped,
        passed=passed,
        attack=attack and Attack(attack[0], attack[1], unpacked(attack[2]), *attack[3:]),
        review=review and PendingPick(*review),
        last_round=last_round and RoundEnd(last_round[0], last_round[1], tuple(last_round[2])),
        winner=winner,
        crunch=crunch and Crunch(frozenset(crunch[0]), crunch[1]),
        last_call=last_call,
        outlasted=tuple(outlasted[0]),
        outlasted_now=tuple(outlasted[1]),
        actions=actions,
    )
