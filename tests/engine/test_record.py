import pytest

from engine import ducks, prod
from engine.game import Options, Outcome
from engine.record import LEAVE, RecordError, replay
from tests.engine.playouts import playout

RECORD = playout("ducks", 3).record
MOVES = RECORD.moves
FIRST_SEAT, FIRST_CODE = MOVES[0]


def test_the_steps_are_the_deal_and_then_each_move():
    steps = list(replay(ducks.GAME, RECORD))
    assert [step.number for step in steps] == list(range(len(MOVES) + 1))
    assert [(step.seat, step.code) for step in steps] == [(None, None), *MOVES]


def test_leaving_is_replayed():
    left = RECORD.model_copy(
        update={"moves": [(0, LEAVE), (2, LEAVE)], "outcome": Outcome((1,), (0, 0, 0))}
    )
    assert list(replay(ducks.GAME, left))[-1].state.present == (1,)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": [MOVES[0], MOVES[0]]}, "move 2 .* is illegal: it is not this player's turn"),
        ({"moves": [(FIRST_SEAT, "r9.c")]}, "move 1 .* is illegal: r9.c is not among"),
        ({"moves": [(FIRST_SEAT, "moo")]}, "move 1 .* is illegal: 'moo' is not a move"),
        ({"moves": [(-1, LEAVE)]}, "move 1 .* no such player"),
        ({"moves": [(3, FIRST_CODE)]}, "move 1 .* no such player"),
        ({"moves": [(0, LEAVE), (0, LEAVE)]}, "move 2 .* not in the game"),
        ({"moves": [*MOVES, MOVES[0]]}, f"move {len(MOVES) + 1} .* already over"),
        ({"moves": MOVES[:3]}, "the end is missing: the game goes on after 3 moves"),
        ({"outcome": None}, "the end is missing: the record states no result"),
        ({"outcome": Outcome((0,), (99, 0, 0))}, r"result differs.*player 1 with scores \[99,"),
        ({"players": 6}, "cannot be played by 6"),
        ({"options": Options(6)}, "no length 6"),
        ({"options": Options(2, starter=3)}, "no player 4 to start"),
        ({"options": Options(2, ("fly",))}, "no option 'fly'"),
        ({"deck": RECORD.deck | {"cards": {}}}, "the deck is wrong: cards: .* too small"),
    ],
)
def test_a_wrong_record_fails_with_its_cause(change, cause):
    with pytest.raises(RecordError, match=cause):
        list(replay(ducks.GAME, RECORD.model_copy(update=change)))


def test_a_record_of_another_game_is_refused():
    with pytest.raises(RecordError, match="of 'ducks', not of 'prod'"):
        list(replay(prod.GAME, RECORD))
