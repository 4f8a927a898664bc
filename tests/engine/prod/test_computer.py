"""The computer plays by the tips. Its strength is measured in tests/bench."""

import pytest

from engine.prod import GAME
from tests.engine.prod.playouts import WILD_SEEDS, playout, wild_deck
from tests.engine.prod.position import FULL, Position, with_card

PAIR = "backend_bug backend_bug"
FIVE = "reorg reorg hype rm_rf audit"


def choices(game):
    """What the computer does here, whatever its lot."""
    view = game.view(game.waiting[0])
    return {GAME.computer_move(view._replace(lot=str(lot))).code for lot in range(12)}


@pytest.mark.parametrize(("bugs", "move"), [(0, "accept"), (2, "senior")])
def test_it_saves_senior_dev_for_a_crisis(bugs, move):
    game = Position("backend_bug", "senior_dev", FULL, FIVE, bugs=[0, bugs])
    assert choices(game.play("attack.backend.1.x1", "2:pass", "3:pass")) == {move}


def test_it_defends_with_a_tool_before_senior_dev():
    game = Position(PAIR, "senior_dev backend_tool", FULL, bugs=[0, 2])
    assert choices(game.play("attack.backend.1.x2")) == {"tool.backend"}


@pytest.mark.parametrize("category", ["backend", "infra"])
def test_it_attacks_where_the_tools_are_gone(category):
    game = Position("backend_bug infra_bug", FIVE, discard=f"{category}_tool " * 4)
    assert choices(game) == {f"attack.{category}.1.x1"}


def test_it_finishes_off_the_weak():
    assert choices(Position(PAIR, FULL, FIVE, bugs=[0, 0, 1])) == {"attack.backend.2.x2"}


@pytest.mark.parametrize(("reputation", "leader"), [((0, 2, 0), 1), ((0, 0, 2), 2)])
def test_it_gangs_up_on_the_leader(reputation, leader):
    game = Position("backend_bug", FULL, f"{FIVE} audit", reputation=reputation)
    assert choices(game) == {f"attack.backend.{leader}.x1"}


def test_it_favours_no_seat_among_equals():
    game = Position("meeting", FULL, f"{FIVE} audit")
    assert choices(game) == {"p.meeting.1", "p.meeting.2"}


def test_it_throws_in_on_a_player_in_trouble():
    game = Position("backend_bug", FULL, "infra_bug", bugs=[0, 1]).play("attack.backend.1.x1")
    assert choices(game) == {"throw.infra"}


def test_it_does_not_knock_itself_out():
    assert choices(Position("friday_deploy hype audit", "", bugs=[2, 2])) == {"skip"}


def test_it_wins_the_round_when_it_can():
    assert choices(Position("friday_deploy hotfix", FULL, bugs=[1, 2])) == {"p.friday_deploy"}


def test_it_cures_itself_when_in_danger():
    assert choices(Position(f"hotfix {PAIR}", FULL, FIVE, bugs=[2])) == {"p.hotfix"}


def test_it_audits_the_category_that_it_can_pass():
    assert choices(Position("audit infra_tool", FIVE, bugs=[2, 1])) == {"p.audit.infra"}


def test_it_discards_the_best_card_of_a_reviewed_hand():
    game = Position("code_review", "infra_bug senior_dev hype").play("p.code_review.1")
    assert choices(game) == {"drop.senior_dev"}


@pytest.mark.parametrize(("target", "move"), [("others", "p.custom"), ("self", "skip")])
def test_it_judges_a_new_card_by_its_effect(target, move):
    deck = with_card(effect="get_bugs", target=target, count=2)
    assert choices(Position("custom", FULL, deck=deck)) == {move}


@pytest.mark.parametrize("seed", WILD_SEEDS)
def test_computers_finish_a_game_with_any_valid_deck(seed):
    game = playout(2 + seed % 7, seed, wild_deck(seed), choose=GAME.computer_move)
    assert all(moves < 3000 for moves, _ in enumerate(game))
