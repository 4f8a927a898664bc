"""A state as compact JSON. Each list of cards is one string of their ids."""

import json
from typing import Any

from engine.ducks.cards import Deck, split
from engine.ducks.state import Ending, Player, RoundEnd, Shown, State

_FORMAT = 1
_join = "".join


def dump(state: State) -> str:
    players = [
        [_join(hand), _join(pile), _join(taken), turns, _join(towel), lifebuoys, int(gone)]
        for hand, pile, taken, turns, towel, lifebuoys, gone in state.players
    ]
    last_round = None
    if end := state.last_round:
        hands = [[seat, _join(hand), _join(banked)] for seat, hand, banked in end.hands]
        last_round = [end.number, end.ending, end.seat, end.lifebuoy, hands]
    setup = [state.seed, state.rounds, int(state.all_bank)]
    progress = [state.lots, state.round, state.starter, state.turn, state.decision]
    stored = [_FORMAT, setup, progress, players, _join(state.centre), last_round]
    return json.dumps(stored, separators=(",", ":"))


def load(stored: str, deck: Deck) -> State:
    try:
        return _state(json.loads(stored), deck)
    except (TypeError, LookupError, ValueError) as error:
        raise ValueError(f"not a stored game of Ducks: {error}") from error


def _state(stored: Any, deck: Deck) -> State:
    if stored[0] != _FORMAT:
        raise ValueError(f"unknown format {stored[0]!r}")
    _, setup, progress, players, centre, last_round = stored
    seed, rounds, all_bank = setup
    lots, round_, starter, turn, decision = progress
    state = State(
        deck=deck,
        seed=seed,
        lots=lots,
        rounds=rounds,
        all_bank=bool(all_bank),
        players=tuple(map(_player, players)),
        centre=split(centre),
        round=round_,
        starter=starter,
        turn=turn,
        decision=decision,
        last_round=last_round and _round_end(last_round),
    )
    if not 1 <= round_ <= rounds <= len(deck.lifebuoys):
        raise ValueError(f"no round {round_} of {rounds}")
    if not state.present or turn not in (None, *state.present):
        raise ValueError("nobody can move")
    return state


def _player(stored: Any) -> Player:
    hand, pile, taken, turns, towel, lifebuoys, gone = stored
    return Player(
        split(hand), split(pile), split(taken), turns, split(towel), lifebuoys, bool(gone)
    )


def _round_end(stored: Any) -> RoundEnd:
    number, ending, seat, lifebuoy, hands = stored
    shown = tuple(Shown(other, split(hand), split(banked)) for other, hand, banked in hands)
    return RoundEnd(number, Ending(ending), seat, lifebuoy, shown)
