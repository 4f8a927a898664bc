"""What Ducks promises beyond its rules: decisions, open takes, feats and storage."""

import pytest

from engine.ducks import GAME
from tests.engine.ducks.positions import DECK, after, cards, left, new, position


def test_a_leaver_closes_the_decision_only_on_their_own_turn():
    state = new(4)
    assert GAME.decision(left(state, 1)) == GAME.decision(state)
    assert GAME.decision(left(state, 0)).number > GAME.decision(state).number
    assert GAME.waiting_for(left(state, 0)) == (1,)


def test_a_card_taken_openly_is_known_until_such_a_card_is_played():
    state = after(position("r1 b3 r8", "r2 r7 | b3"), "r8.1")
    assert GAME.view(state, 1).places[0].taken == cards("b3")
    assert GAME.view(after(state, "r7.c", "b3.c"), 1).places[0].taken == ()


@pytest.mark.parametrize(
    ("hand", "code", "feats"),
    [
        ("r1 r8", "r8.c", set()),
        ("r1 r8", "r8.1", {"pinch"}),
        ("r1 r8", "quack", {"right-quack"}),
        ("r2 r8", "quack", {"right-quack", "bold-quack"}),
        ("r3 r8", "quack", {"wrong-quack"}),
        ("r1 r2 r3 b8", "r3r2r1.1", {"run", "pinch"}),
        ("r1 r1 y1 b1", "r1r1y1b1", {"big-play", "last-card"}),
    ],
)
def test_feats(hand, code, feats):
    _, events = GAME.apply(position(hand, "y7 y8 | b0"), 0, GAME.parse_move(code))
    assert sorted(GAME.feats(events)) == sorted((0, feat) for feat in feats)


def test_a_state_of_format_1_loads_and_plays_on():
    stored = (
        '[1,["0123456789abcdef0123456789abcdef",2,0],[135,2,1,0,9],'
        '[["r1b3","y7","b3",1,"r4",6,0],["y5b6","r8","",2,"",0,0]],"y1y2",'
        '[1,"right-quack",0,6,[[0,"r4","r4"],[1,"b7",""]]]]'
    )
    assert GAME.outcome(after(GAME.load(stored, DECK), "quack")).scores == (20, 0)


def test_a_newer_format_is_refused():
    with pytest.raises(ValueError, match="unknown format 2"):
        GAME.load(GAME.dump(new()).replace("[1,", "[2,", 1), DECK)
