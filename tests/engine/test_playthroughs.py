"""One recorded game of each kind, so that any change to the rules shows as a diff.

After a change that is meant, rewrite the files and read their diff:

    python -m tests.engine.test_playthroughs

Such a change also means that the records of games played before it may no longer replay.
"""

from pathlib import Path

import pytest

from tests.engine.playouts import GAMES, playout

PLAYERS = 3


def path_of(game_id):
    return Path(__file__).parent / game_id / "playthrough.txt"


def told(event):
    facts = [
        f"{name}={' '.join(map(str, value)) if isinstance(value, tuple) else value}"
        for name, value in event._asdict().items()
        if name != "kind" and value != event._field_defaults[name]
    ]
    return f"  {event.kind}: {', '.join(facts)}".rstrip(": ")


def playthrough(game_id):
    played = playout(game_id, PLAYERS, "playthrough", full=True)
    game, start = played.game, played.states[0]
    lines = [f"{game_id}, {PLAYERS} players, {played.options}", f"state {game.dump(start)}"]
    for turn in played.turns:
        decision = game.decision(turn.before)
        legal = sorted(move.code for move in game.legal_moves(turn.before, turn.seat))
        lines += [
            "",
            f"{decision.number}. {decision.kind}: seat {turn.seat} makes {turn.code}",
            f"  out of: {' '.join(legal)}",
            *map(told, turn.events),
        ]
        if (result := game.last_round(turn.after)) != game.last_round(turn.before):
            lines += ["", str(result), f"state {game.dump(turn.after)}"]
    return "\n".join([*lines, "", str(played.record.outcome), ""])


@pytest.mark.parametrize("game_id", GAMES)
def test_the_game_goes_as_recorded(game_id):
    recorded = path_of(game_id).read_text(encoding="utf-8")
    assert playthrough(game_id).splitlines() == recorded.splitlines(), __doc__


if __name__ == "__main__":
    for name in GAMES:
        path_of(name).write_text(playthrough(name), encoding="utf-8", newline="\n")
