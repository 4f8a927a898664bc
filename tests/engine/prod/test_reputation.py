"""Swapping hands, and cards that give or take Reputation: rulings S8 to S10."""

import pytest

from engine.prod import GAME
from engine.simulation import playouts, summary
from tests.engine.prod.position import Position, with_card
from tests.engine.prod.test_steps import BUG, TAKE, at, plays

SWAP = {"effect": "swap_hands"}
GAIN, LOSE = {"effect": "gain_reputation"}, {"effect": "lose_reputation"}
EVERYONE = {"target": "everyone"}


def winners(position):
    outcome = GAME.outcome(position.state)
    return outcome and outcome.winners


def test_s8_hands_are_swapped_without_the_played_card_and_no_card_is_named():
    game = at([SWAP], "hotfix", "coffee infra_bug", "").play("p.custom.1")
    assert [game.hand(0), game.hand(1)] == [["coffee", "infra_bug"], ["hotfix"]]
    assert [(e.amount, e.cards) for e in game.events[1:]] == [(1, ()), (2, ())]


def test_s8_two_empty_hands_cannot_be_swapped():
    assert plays(at([SWAP], "", "coffee", "")) == {"p.custom.1"}


def test_s9_reputation_changes_by_one_and_never_falls_below_zero():
    game = at([LOSE | EVERYONE], "", "", "", "", reputation=(0, 2, 1, 1), out=[3]).play("p.custom")
    assert game.state.reputation == (0, 1, 0, 1)
    assert [event.seat for event in game.events[1:]] == [1, 2]
    assert plays(at([LOSE | {"target": "chosen"}], "", "", "", reputation=(1, 0, 1))) == {
        "p.custom.2"
    }


def test_s9_later_steps_see_the_new_leaders():
    game = at([GAIN, BUG | {"target": "leaders"}], "", "", reputation=(0, 0)).play("p.custom")
    assert game.bugs == [1, 0]


def test_s10_reaching_the_goal_ends_the_game_in_mid_round():
    game = at([GAIN], "", "", "", reputation=(2, 0, 0)).play("p.custom")
    assert winners(game) == (0,) and game.waiting == () and GAME.last_round(game.state) is None
    assert game.state.reputation == (3, 0, 0)


def test_s10_the_goal_is_checked_only_after_the_last_step():
    assert not winners(at([GAIN, LOSE], reputation=(2, 0)).play("p.custom"))
    game = at([GAIN, TAKE], "", "coffee", "", reputation=(2, 0, 0)).play("p.custom.1")
    assert not winners(game)
    assert winners(game.play(*game.moves(0))) == (0,)


def test_s10_whoever_leaves_before_the_card_is_done_wins_nothing():
    game = at([GAIN, TAKE], "", "coffee", "", reputation=(2, 0, 0)).play("p.custom.1")
    assert not winners(game.leave(0)) and game.waiting == (1,)


@pytest.mark.parametrize(("outlasted", "first"), [((0, 0, 0), (0, 1)), ((1, 2, 5), (1,))])
def test_s10_two_at_once_are_ranked_as_at_any_end(outlasted, first):
    game = at([GAIN | EVERYONE], "", "", "", reputation=(2, 2, 0), outlasted=outlasted)
    assert winners(game.play("p.custom")) == first


def test_s10_a_card_that_also_ends_the_round_gives_its_survivor_their_point():
    game = at([GAIN, BUG], bugs=(2, 0), reputation=(2, 1)).play("p.custom")
    assert game.state.reputation == (3, 2) and winners(game) == (0,)


def chosen(steps, hand, **position):
    game = Position(f"custom {hand}", "", "", deck=with_card(steps=steps), **position)
    return GAME.computer_move(game.view(0)).code


def test_the_computer_takes_a_win_gives_none_away_and_robs_the_leader():
    assert chosen([GAIN], "infra_bug infra_bug", bugs=(0, 2, 2), reputation=(2, 0, 0)) == "p.custom"
    assert chosen([GAIN | EVERYONE], "", reputation=(1, 2, 0)) == "skip"
    assert chosen([LOSE | {"target": "chosen"}], "", reputation=(0, 1, 2)) == "p.custom.2"


@pytest.mark.parametrize(("own", "swaps"), [("", True), ("senior_dev infra_tool " * 2, False)])
def test_the_computer_swaps_a_poor_hand_and_keeps_a_good_one(own, swaps):
    game = Position(f"custom {own}", "backend_tool " * 5, deck=with_card(steps=[SWAP]))
    assert GAME.computer_move(game.view(0)).code.startswith("p.custom") == swaps


def test_a_simulation_counts_a_round_that_a_card_has_cut_short():
    played = list(playouts(GAME, with_card(**GAIN, copies=40), 4, games=5, seed=0, length=1))
    assert summary(played, 4).total_rounds == 5
