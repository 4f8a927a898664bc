from engine.ducks import GAME
from tests.engine.ducks.positions import changed, position

FULL_HAND = "y2 y3 y4 y5 y6 y7 b8"


def choice(state):
    return GAME.computer_move(GAME.view(state, 0))


def test_it_goes_out_when_it_can():
    assert choice(position("r6 r7 r8", FULL_HAND)).code in ("r6r7r8", "r8r7r6")


def test_it_sheds_a_whole_run():
    assert sorted(choice(position("r5 r6 r7 b1 y8", FULL_HAND)).cards) == ["r5", "r6", "r7"]


def test_it_takes_a_high_card_that_builds_a_play():
    assert choice(position("r5 r6 b8 y1", f"{FULL_HAND} | r7")).code == "b8.1"


def test_it_draws_blind_rather_than_take_a_useless_high_card():
    assert choice(position("r1 b3 b8", f"{FULL_HAND} | r7")).code == "b8.c"


def test_it_quacks_on_a_sum_that_full_hands_will_hardly_beat():
    assert choice(position("r1 b3 y5", FULL_HAND, FULL_HAND)).code == "quack"


def test_it_holds_the_same_sum_back_against_a_short_hand():
    state = changed(position("r1 b3 y5", FULL_HAND, "r7 r8"), 2, turns=5)
    assert choice(state).code != "quack"


def test_it_never_quacks_above_ten():
    assert choice(position("r5 b6", f"{FULL_HAND} || {FULL_HAND}")).code != "quack"


def test_it_remembers_what_was_taken_openly_when_it_weighs_a_quack():
    assert choice(position("r2 b4", "r7 || r7")).code == "quack"
    assert choice(position("r2 b4", "r1 || r1")).code != "quack"


def test_it_does_not_feed_a_neighbour_the_value_that_they_collect():
    assert choice(position("r1 y3 r7 b8", FULL_HAND)).cards == ("b8",)
    assert choice(position("r1 y3 r7 b8", f"{FULL_HAND} || b8")).cards == ("r7",)


def test_it_covers_the_low_end_of_a_run():
    assert choice(position("b2 b3 b4 b5 r1 y6", FULL_HAND)).cards[-1] == "b5"
