"""Random games, with the built-in deck or with one that strains every limit."""

import random
from contextlib import suppress
from itertools import product
from typing import get_args

from pydantic import ValidationError

from engine.game import Options
from engine.prod import GAME
from engine.prod.cards import MAX_COUNT, MAX_KINDS, Deck, Effect, Target
from tests.engine.prod.position import DECK, with_card


def _every_entry():
    for effect, target, count in product(get_args(Effect), get_args(Target), (None, 2, MAX_COUNT)):
        entry = {"effect": effect, "target": target, "count": count}
        with suppress(ValidationError):
            with_card(**entry)
            yield entry


EVERY_ENTRY = list(_every_entry())


def wild_deck(seed):
    """As many kinds of card as a deck may have, with the longest ids."""
    rng = random.Random(seed)
    chaos = {
        f"wild_{number:015}": {"copies": 2, "extra_action": rng.random() < 0.3, **entry}
        for number, entry in enumerate(rng.sample(EVERY_ENTRY, MAX_KINDS))
    }
    return Deck.model_validate(DECK.model_dump() | {"features": {}, "chaos": chaos})


def playout(players, seed, deck=DECK, length=1, choose=None):
    """Each state of a game with the events that led to it. Now and then a player leaves."""
    rng = random.Random(seed)
    state, events = GAME.new(players, deck, Options(length), f"{seed:032x}"), []
    while GAME.outcome(state) is None:
        yield state, events
        seat = rng.choice(GAME.waiting_for(state))
        view = GAME.view(state, seat)
        if rng.random() < 0.005:
            state, events = GAME.leave(state, rng.choice(GAME.in_round(state)))
        else:
            state, events = GAME.apply(state, seat, (choose or _by_lot(rng))(view))
    yield state, events


def _by_lot(rng):
    return lambda view: rng.choice(view.moves)
