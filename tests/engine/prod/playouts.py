"""Random games, with the built-in deck or with one that strains every limit."""

import random
from contextlib import suppress
from functools import cache
from itertools import product
from typing import get_args

from pydantic import ValidationError

from engine.game import Options
from engine.prod import GAME
from engine.prod.cards import MAX_KINDS, Deck
from engine.prod.effects import EFFECTS, Effect
from engine.prod.entries import MAX_COUNT, MAX_STEPS, CardEntry
from engine.prod.vocabulary import CATEGORIES, FilterName, Target
from tests.engine.prod.position import DECK


def _every_entry():
    for effect, target, count in product(get_args(Effect), get_args(Target), (None, 2, MAX_COUNT)):
        entry = {"effect": effect, "target": target, "count": count}
        with suppress(ValidationError):
            CardEntry.model_validate({"copies": 1, **entry})
            yield entry


EVERY_ENTRY = list(_every_entry())
WILD_SEEDS = range(14)  # a deck for each size of table; raise it for a deeper search


def _random_action(rng):
    effect = rng.choice(list(EFFECTS.values()))
    picked = effect.pickable and rng.random() < 0.4
    action = {"effect": effect.name, "picked": picked}
    if effect.counted:
        action["count"] = 1 if picked else rng.choice([1, 1, 1, 2, 3, MAX_COUNT])
    if effect.filtered and rng.random() < 0.4:
        action["only"] = rng.choice(
            CATEGORIES if effect.filtered == "bugs" else get_args(FilterName)
        )
    return action


def _random_step(rng):
    step = _random_action(rng)
    step["target"] = rng.choice(EFFECTS[step["effect"]].targets)
    if rng.random() < 0.4:
        conditions = {"holds": get_args(FilterName), "has_bug": CATEGORIES, "bugs": (1, 2, 3)}
        kind = rng.choice(list(conditions))
        step["when"] = {kind: rng.choice(conditions[kind])}
        if rng.random() < 0.6:
            step["otherwise"] = _random_action(rng)
            if rng.random() < 0.2:
                return {key: step[key] for key in ("target", "when", "otherwise")}
    return step


def random_card(rng):
    size = rng.randint(1, MAX_STEPS)
    while True:
        steps = [_random_step(rng) for _ in range(size)]
        with suppress(ValidationError):
            entry = {"copies": 2, "extra_action": rng.random() < 0.3, "steps": steps}
            return CardEntry.model_validate(entry)


@cache
def wild_deck(seed, kinds=MAX_KINDS):
    """As many kinds of card as a deck may have, with the longest ids."""
    rng = random.Random(seed)
    chaos = {f"wild_{number:015}": random_card(rng) for number in range(kinds)}
    sections = {
        "features": dict(list(chaos.items())[::2]),
        "chaos": dict(list(chaos.items())[1::2]),
    }
    return Deck.model_validate(DECK.model_dump() | sections)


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
