"""A program written against the first release's `engine`. It must run unchanged on every later one.

`python -m tests.upgrade.engine_program` prints what `samples/engine.json` holds.
"""

import hashlib
import json
import tomllib
from importlib.resources import files

from engine import ducks, prod
from engine.game import Game, Options
from engine.record import LEAVE, Record, replay

GAMES = (prod.GAME, ducks.GAME)
TABLES = ((2, 0), (3, 1), (5, 2))  # players, and the seed's number


def play(game: Game, players: int, number: int) -> dict:
    source = (files("engine") / game.id / "deck.toml").read_text(encoding="utf-8")
    deck, seed = game.deck_model.model_validate(tomllib.loads(source)), f"{number:032x}"
    length, switches, starter = options = Options(game.lengths[0], (), number % 2 or None)
    state, moves, feats = game.new(players, deck, options, seed), [], []
    while game.outcome(state) is None:
        _number, _round, _kind, _window, _follows_on = game.decision(state)
        seat = game.waiting_for(state)[-1]
        if players == 5 and len(moves) == 6:
            (state, events), code = game.leave(state, seat), LEAVE
        else:
            choose = game.default_move if len(moves) % 7 == 3 else game.computer_move
            code = choose(game.view(state, seat)).code
            assert game.parse_move(code) in game.legal_moves(state, seat)
            state, events = game.apply(state, seat, game.parse_move(code))
        for _kind, _seat, _target, _cards, _amount, _seen_by in events:
            pass
        feats += game.feats(events)
        moves.append((seat, code))
        state = game.load(game.dump(state), deck)

    winners, scores = outcome = game.outcome(state)
    rounds, _winner = game.last_round(state)
    record = Record(
        game=game.id,
        deck=deck.model_dump(mode="json"),
        options=Options(length, switches, starter),
        players=players,
        seed=seed,
        moves=moves,
        outcome=outcome,
    )
    *_, (steps, _seat, _code, end, _events) = replay(game, record)
    assert end == state
    return {
        "moves": " ".join(f"{seat}:{code}" for seat, code in moves),
        "feats": hashlib.sha256(json.dumps(feats).encode()).hexdigest()[:16],
        "end": [steps, rounds, list(winners), list(scores)],
        "view": list(game.view(state, None)._fields),
    }


def results() -> dict:
    return {f"{game.id} {table}": play(game, *table) for game in GAMES for table in TABLES}


if __name__ == "__main__":
    print(json.dumps(results(), indent=1))
