"""Seeded games of every package under `engine`, for tests to look through."""

import pkgutil
import random
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

import engine
from engine.game import Options
from engine.record import LEAVE, Record
from tgbot.decks.edition import built_in
from tgbot.games import GAMES as SPECS

GAMES = {
    package.name: import_module(f"engine.{package.name}").GAME
    for package in pkgutil.iter_modules(engine.__path__)
    if package.ispkg
}

_DECKS = {name: built_in(SPECS[name]).deck for name in GAMES}
_MOVE_LIMIT = 20_000


class Turn(NamedTuple):
    before: Any
    seat: int
    move: Any  # None when the seat leaves
    after: Any
    events: Any

    @property
    def code(self):
        return LEAVE if self.move is None else self.move.code


class Playout(NamedTuple):
    game: Any
    deck: Any
    players: int
    options: Options
    seed: str
    turns: list[Turn]

    @property
    def states(self):
        return [self.turns[0].before, *(turn.after for turn in self.turns)]

    @property
    def record(self):
        return Record(
            game=self.game.id,
            deck=self.deck.model_dump(mode="json"),
            options=self.options,
            players=self.players,
            seed=self.seed,
            moves=[(turn.seat, turn.code) for turn in self.turns],
            outcome=self.game.outcome(self.turns[-1].after),
        )


@cache
def playout(game_id, players, seed=0, *, full=False, switches=(), leaving=0.0, idling=0.0):
    """A game of random moves: a quick one, unless it is `full`.

    `leaving` is the chance that someone leaves in place of a move, and `idling` the chance that a
    move is the default one.
    """
    game, rng = GAMES[game_id], random.Random(f"{game_id}:{players}:{seed}")

    def pick(items):
        # Only `random()` is promised to give the same numbers on every Python.
        return items[int(rng.random() * len(items))]

    deck, options = _DECKS[game_id], Options(game.lengths[-1 if full else 0], switches)
    game_seed = "".join(pick("0123456789abcdef") for _ in range(32))
    state = game.new(players, deck, options, game_seed)
    present, turns = list(range(players)), []
    while game.outcome(state) is None:
        assert len(turns) < _MOVE_LIMIT, "the game does not end"
        if rng.random() < leaving:
            seat, move = pick(present), None
            present.remove(seat)
            after, events = game.leave(state, seat)
        else:
            seat = pick(game.waiting_for(state))
            if rng.random() < idling:
                move = game.default_move(game.view(state, seat))
            else:
                move = pick(sorted(game.legal_moves(state, seat), key=lambda move: move.code))
            after, events = game.apply(state, seat, move)
        turns.append(Turn(state, seat, move, after, events))
        state = after
    return Playout(game, deck, players, options, game_seed, turns)
