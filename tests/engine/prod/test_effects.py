"""Each Feature and Chaos, and then the same effects with other numbers and targets."""

import pytest

from tests.engine.prod.position import FULL, Position, with_card

TWO = "infra_bug backend_bug"


def table(game):
    return [game.kinds(bugs) for bugs in game.state.bugs]


def test_hotfix_discards_the_newest_table_bug():
    assert table(Position("hotfix", "", bugs=[TWO]).play("p.hotfix")) == [["infra_bug"], []]


def test_refactoring_discards_all_own_table_bugs():
    assert Position("refactoring", "", bugs=[2, 1]).play("p.refactoring").bugs == [0, 1]


def test_git_blame_moves_the_newest_table_bug():
    game = Position("git_blame", "", bugs=[TWO, "security_bug"]).play("p.git_blame.1")
    assert table(game) == [["infra_bug"], ["security_bug", "backend_bug"]]


def test_code_review_shows_a_hand_to_its_player_alone_who_discards_a_card():
    game = Position("code_review", "senior_dev infra_bug infra_bug", "").play("p.code_review.1")
    assert [len(game.view(seat).reviewed) for seat in (0, 2, None)] == [3, 0, 0]
    assert (game.decision.kind, game.decision.follows_on) == ("choice", True)
    assert game.moves(0) == {"drop.senior_dev", "drop.infra_bug"}
    assert game.play("drop.senior_dev").discard == ["senior_dev", "code_review"]
    assert (game.sizes, game.view(0).reviewed) == ([6, 2, 0], ())


def test_stack_overflow_takes_a_bug_or_tool_from_the_discard_pile_openly():
    game = Position("stack_overflow", "", discard="infra_tool hotfix infra_bug")
    assert game.moves(0) == {"p.stack_overflow.infra_bug", "p.stack_overflow.infra_tool", "skip"}
    taken = game.play("p.stack_overflow.infra_tool").events[1]
    assert (game.kinds(taken.cards), taken.visible_to(None)) == (["infra_tool"], True)
    assert taken.cards[0] in game.state.hands[0]


def test_coffee_draws_two_even_above_six_and_gives_another_action():
    game = Position(f"{FULL} coffee", "")
    number = game.decision.number
    assert (game.play("p.coffee").sizes[0], game.waiting) == (8, (0,))
    assert game.decision.number > number


def test_headhunter_takes_a_card_that_only_the_two_see():
    game = Position("headhunter", "senior_dev", "").play("p.headhunter.1")
    assert ("senior_dev" in game.state.hands[0], game.sizes) == (True, [6, 0, 0])
    assert [event.seen_by for event in game.events if event.kind == "steal"] == [(0, 1)]
    assert not [e for e in game.events if "senior_dev" in e.cards and e.visible_to(2)]


def test_code_freeze_bars_attacks_until_the_next_turn():
    game = Position("code_freeze", "infra_bug").play("p.code_freeze")
    assert not any(move.startswith("attack") for move in game.moves(1))
    assert "attack.infra.0.x1" in game.play("skip", "skip").moves(1)


def test_code_freeze_does_not_stop_senior_dev_or_card_effects():
    game = Position("code_freeze", "infra_bug git_blame", "senior_dev", bugs=[0, 1])
    assert "p.git_blame.0" in game.play("p.code_freeze").moves(1)
    assert game.play("attack.infra.2.x1", "pass", "senior").waiting == (0,)


def test_meeting_takes_away_one_turn_and_its_draw():
    game = Position("meeting", "", "").play("p.meeting.1")
    assert (game.waiting, game.sizes[1]) == ((2,), 0)
    assert game.play("skip", "skip").waiting == (1,)


def test_friday_deploy_gives_everyone_a_bug():
    assert Position("friday_deploy", "", bugs=[0, 1]).play("p.friday_deploy").bugs == [1, 2]


def test_audit_takes_one_tool_or_gives_a_bug():
    game = Position("audit", "infra_tool infra_tool", "backend_tool").play("p.audit.infra")
    assert (game.bugs, game.sizes[1:]) == ([1, 0, 1], [1, 1])


def test_merge_conflict_passes_hands_clockwise():
    game = Position("merge_conflict hype", "", "reorg", FULL, out=[1]).play("p.merge_conflict")
    assert list(map(game.hand, range(4))) == [sorted(FULL.split()), [], ["hype"], ["reorg"]]


def test_reorg_passes_table_bugs_clockwise():
    assert Position("reorg", "", "", bugs=[2, 1, 0]).play("p.reorg").bugs == [0, 2, 1]


def test_force_push_swaps_table_bugs():
    assert Position("force_push", "", "", bugs=[2, 1, 0]).play("p.force_push.2").bugs == [0, 1, 2]


def test_budget_cuts_takes_two_cards_from_everyone_or_all_they_have():
    game = Position("budget_cuts hype", FULL, "reorg").play("p.budget_cuts")
    assert (game.sizes, len(game.discard)) == ([6, 4, 0], 5)


def test_hype_gives_a_bug_to_the_leaders_among_those_still_in():
    game = Position("hype", "", "", "", reputation=(1, 2, 0, 1), out=[1])
    assert game.play("p.hype").bugs == [1, 0, 0, 1]


def test_rm_rf_gives_everyone_a_new_hand():
    game = Position("rm_rf hype", "reorg").play("p.rm_rf")
    assert (game.sizes, game.discard) == ([6, 6], ["hype", "reorg", "rm_rf"])


def test_rewrite_discards_all_table_bugs():
    assert Position("rewrite", "", bugs=[1, 2]).play("p.rewrite").bugs == [0, 0]


@pytest.mark.parametrize(
    ("target", "move", "bugs"),
    [
        ("self", "p.custom", [2, 0, 0]),
        ("chosen", "p.custom.1", [0, 2, 0]),
        ("others", "p.custom", [0, 2, 2]),
        ("everyone", "p.custom", [2, 2, 2]),
        ("leaders", "p.custom", [0, 0, 2]),
    ],
)
def test_an_effect_takes_other_targets_and_numbers(target, move, bugs):
    deck = with_card(effect="get_bugs", target=target, count=2)
    assert Position("custom", "", "", deck=deck, reputation=(0, 0, 1)).play(move).bugs == bugs


def test_any_card_may_give_an_extra_action_but_not_to_a_player_it_puts_out():
    deck = with_card(effect="get_bugs", target="everyone", count=1, extra_action=True)
    assert Position("custom", "", "", deck=deck).play("p.custom").waiting == (0,)
    assert Position("custom", "", "", deck=deck, bugs=[2]).play("p.custom").waiting == (1,)


def test_play_goes_on_when_everyone_loses_a_turn():
    deck = with_card(effect="lose_turn", target="everyone")
    assert Position("custom", "", "", deck=deck).play("p.custom").waiting == (1,)
