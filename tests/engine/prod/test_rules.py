"""One test or more for each numbered rule of docs/prod-down.md."""

from collections import Counter

import pytest

from engine.game import IllegalMoveError, Options, Outcome, RoundResult
from engine.prod import GAME
from tests.engine.prod.position import DECK, FULL, SEED, Position
from tests.engine.prod.secrets import cards_in

PAIR = "backend_bug backend_bug"
FIVE = "coffee coffee coffee meeting meeting"


def timed_out(game):
    return GAME.default_move(game.view(game.waiting[0])).code


def test_p1_the_deck_has_99_cards():
    cards = [DECK.cards[card] for card in DECK.pack]
    types = {"bug": 36, "tool": 20, "senior_dev": 2, "feature": 25, "chaos": 16}
    assert Counter(card.type for card in cards) == types
    per_category = Counter((card.type, card.category) for card in cards if card.category)
    assert {(kind, count) for (kind, _), count in per_category.items()} == {("bug", 9), ("tool", 5)}


def test_p2_bugs_and_tools_have_names_but_only_the_category_matters():
    game = Position(PAIR, "")
    assert len(set(game.state.hands[0])) == 2
    assert game.moves(0) == {"attack.backend.1.x1", "attack.backend.1.x2", "skip"}
    assert {card.type for card in DECK.cards.values() if card.category} == {"bug", "tool"}


def test_p3_hands_are_secret_and_the_rest_is_open():
    game = Position("hotfix", "coffee audit", bugs=[0, 2], discard="reorg", reputation=(1, 2))
    view = game.view(0)
    assert (view.hand, view.hand_sizes, view.reputation) == (("hotfix",), (1, 2), (1, 2))
    assert (view.bugs, view.discard) == (game.state.bugs, ("reorg",))
    assert "coffee" not in repr(view._replace(deck=None))
    assert game.view(None).hand == ()


def test_p4_played_cards_are_discarded_but_an_accepted_bug_is_not():
    game = Position("backend_bug", "backend_tool", "infra_bug")
    game.play("attack.backend.1.x1", "throw.infra", "tool.backend", "accept")
    assert game.discard == ["backend_bug", "backend_tool"]
    assert game.kinds(game.state.bugs[1]) == ["infra_bug"]


def test_p4_an_empty_deck_is_replaced_by_the_shuffled_discard_pile():
    game = Position("", "", discard=f"{FULL} {FIVE}", bare=True)
    discarded = game.state.discard
    game.play("skip")
    reshuffled = game.state.draw_pile + game.state.hands[0]
    assert (game.sizes, game.discard) == ([1, 0], [])
    assert sorted(reshuffled) == sorted(discarded)
    assert reshuffled != discarded


def test_p5_every_round_is_dealt_afresh_and_only_reputation_carries_over():
    game = Position("backend_bug", "", bugs=[1, 2], discard="reorg", reputation=(0, 1))
    game.play("attack.backend.1.x1", "accept")
    assert (game.sizes, game.bugs, game.discard) == ([6, 6], [0, 0], [])
    assert (game.state.reputation, game.decision.round) == ((1, 1), 2)
    assert cards_in(game.state) == Counter(DECK.pack)


def test_p6_a_volunteer_starts_and_play_goes_clockwise():
    state = GAME.new(3, DECK, Options(3, starter=2), SEED)
    assert GAME.waiting_for(state) == (2,)
    assert Position("", "", "", turn=2).play("skip").waiting == (0,)


def test_p6_the_next_round_starts_clockwise_from_the_last_starter():
    game = Position("friday_deploy", "", "", bugs=[0, 2, 2], starter=1).play("p.friday_deploy")
    assert game.waiting == (2,)


def test_p7_a_third_bug_puts_a_player_out_at_once():
    game = Position(PAIR, "hotfix", "infra_bug", bugs=[0, 2]).play("attack.backend.1.x2", "accept")
    assert (game.playing, game.sizes[1], game.bugs[1]) == ((0, 2), 0, 0)
    assert len(game.discard) == 5
    assert game.moves(2) == {"attack.infra.0.x1", "skip"}


def test_p8_the_last_player_in_gains_reputation():
    game = Position("friday_deploy", "", "", bugs=[2, 1, 2]).play("p.friday_deploy")
    assert (game.state.reputation, GAME.last_round(game.state)) == ((0, 1, 0), RoundResult(1, 1))


def test_p8_when_all_go_out_together_nobody_gains():
    game = Position("friday_deploy", "", bugs=[2, 2]).play("p.friday_deploy")
    assert (game.state.reputation, GAME.last_round(game.state)) == ((0, 0), RoundResult(1, None))


def test_p9_the_first_to_three_reputation_wins():
    game = Position("backend_bug", "", bugs=[0, 2], reputation=(2, 2))
    game.play("attack.backend.1.x1", "accept")
    assert (GAME.outcome(game.state), game.waiting) == (Outcome((0,), (3, 2)), ())


def test_p10_a_turn_is_one_attack_one_card_or_a_skip():
    game = Position("infra_bug infra_tool senior_dev code_freeze reorg", "")
    assert game.moves(0) == {"attack.infra.1.x1", "p.code_freeze", "p.reorg", "skip"}
    assert game.moves(1) == set()
    assert game.play("p.reorg").waiting == (1,)


def test_p11_the_attacker_draws_only_when_the_attack_is_over_and_defending_is_no_turn():
    game = Position(PAIR, "").play("attack.backend.1.x2", "accept")
    assert game.sizes[0] == 0
    assert game.play("accept").sizes[0] == 6
    assert (game.waiting, game.decision.kind) == ((1,), "turn")


def test_p12_a_full_hand_draws_nothing():
    assert Position(FULL, "").play("skip").sizes[0] == 6
    assert Position(f"{FULL} reorg reorg", "").play("p.reorg").sizes[0] == 7
    assert Position("backend_bug", FULL).play("attack.backend.1.x1", "accept").sizes[1] == 6


def test_p13_an_attack_is_one_or_two_bugs_of_one_category():
    game = Position(f"{PAIR} backend_bug infra_bug", "")
    attacks = {"attack.backend.1.x1", "attack.backend.1.x2", "attack.infra.1.x1"}
    assert game.moves(0) == attacks | {"skip"}


def test_p14_anyone_else_may_throw_in_a_bug_of_any_category_up_to_two():
    game = Position("backend_bug", "", "infra_bug", "frontend_bug").play("attack.backend.1.x1")
    assert game.play("3:throw.frontend").stack == ["backend_bug", "frontend_bug"]
    with pytest.raises(IllegalMoveError):
        game.play("2:throw.infra")


def test_p15_one_tool_clears_every_bug_of_its_category():
    game = Position(PAIR, "backend_tool").play("attack.backend.1.x2", "tool.backend")
    assert (game.bugs, game.discard) == ([0, 0], ["backend_bug", "backend_bug", "backend_tool"])


def test_p15_a_tool_leaves_the_bug_of_another_category():
    game = Position("security_bug", "backend_tool infra_tool", "backend_bug")
    game.play("attack.security.1.x1", "throw.backend")
    assert game.moves(1) == {"tool.backend", "accept"}
    assert game.play("tool.backend").stack == ["security_bug"]


def test_p16_bugs_are_accepted_one_at_a_time_each_with_its_compensation():
    game = Position(PAIR, "").play("attack.backend.1.x2", "accept")
    assert (game.bugs[1], game.sizes[1], game.decision.follows_on) == (1, 1, True)
    game.play("accept")
    assert (game.bugs[1], game.sizes[1]) == (2, 2)


def test_p17_senior_dev_passes_the_whole_stack_clockwise():
    game = Position(PAIR, "senior_dev", "backend_tool").play("attack.backend.1.x2", "senior")
    assert (game.stack, game.moves(2)) == (PAIR.split(), {"tool.backend", "accept"})
    assert not game.decision.follows_on


@pytest.mark.parametrize("players", [1, 9])
def test_r1_two_to_eight_play(players):
    with pytest.raises(ValueError, match="2 to 8 players"):
        GAME.new(players, DECK, Options(3), SEED)


def test_r1_without_a_volunteer_the_starter_is_drawn_by_lot():
    games = [GAME.new(3, DECK, Options(3), f"{number:032x}") for number in range(20)]
    assert {GAME.waiting_for(state) for state in games} == {(0,), (1,), (2,)}


def test_r1_a_quick_game_is_played_to_one_reputation():
    game = Position("backend_bug", "", bugs=[0, 2], goal=1).play("attack.backend.1.x1", "accept")
    assert GAME.outcome(game.state).winners == (0,)


def test_r2_an_action_draws_up_to_six_and_a_skip_draws_one():
    assert Position("reorg", "").play("p.reorg").sizes == [6, 0]
    assert Position("reorg", "").play("skip").sizes == [2, 0]


def test_r2_defending_and_throwing_in_draw_nothing():
    game = Position("backend_bug", "backend_tool", "backend_bug")
    assert game.play("attack.backend.1.x1", "throw.backend", "tool.backend").sizes == [6, 0, 0]


def test_r3_the_window_asks_everyone_else_still_in_whatever_they_hold():
    game = Position("backend_bug", "", "", "", "infra_bug", out=[2]).play("attack.backend.1.x1")
    assert (game.waiting, game.decision.window) == ((3, 4), True)
    assert (game.moves(3), game.moves(4)) == ({"pass"}, {"throw.infra", "pass"})


def test_r3_no_window_opens_for_two_bugs_or_with_nobody_else():
    assert Position(PAIR, "", "").play("attack.backend.1.x2").decision.kind == "defence"
    assert Position(PAIR, "").play("attack.backend.1.x1").decision.kind == "defence"


def test_r3_a_pass_is_hidden_and_the_last_one_closes_the_window():
    game = Position("backend_bug", "", "", "").play("attack.backend.1.x1")

    def outside():
        return game.decision, [game.view(seat) for seat in (None, 0, 1, 3)]

    before = outside()
    game.play("2:pass")
    assert (outside(), game.events, game.moves(2)) == (before, [], set())
    assert (game.play("3:pass").decision.kind, game.waiting) == ("defence", (1,))


def test_r4_a_defender_may_keep_a_tool_and_accepts_the_oldest_bug_first():
    game = Position("backend_bug", "backend_tool", "infra_bug")
    game.play("attack.backend.1.x1", "throw.infra", "accept")
    assert (game.kinds(game.state.bugs[1]), game.stack) == (["backend_bug"], ["infra_bug"])


def test_r4_a_tool_drawn_as_compensation_may_clear_what_remains():
    game = Position(PAIR, "", top="backend_tool").play("attack.backend.1.x2", "accept")
    assert game.play("tool.backend").bugs == [0, 1]


def test_r4_the_rest_of_the_stack_is_discarded_when_the_defender_goes_out():
    game = Position(PAIR, "", "", bugs=[0, 2]).play("attack.backend.1.x2", "accept")
    assert (game.discard.count("backend_bug"), game.bugs, game.waiting) == (2, [0, 0, 0], (2,))


def test_r5_senior_dev_is_no_tool_for_a_cards_effect():
    assert Position("audit", "senior_dev").play("p.audit.infra").bugs[1] == 1
    assert Position("stack_overflow", "", discard="senior_dev").moves(0) == {"skip"}


def test_r5_senior_dev_is_only_a_first_answer():
    game = Position(PAIR, "senior_dev", top="reorg").play("attack.backend.1.x2", "accept")
    assert game.moves(1) == {"accept"}


def test_r5_senior_dev_skips_who_is_out_may_hit_the_attacker_and_opens_no_window():
    game = Position("backend_bug senior_dev", "infra_bug", "senior_dev", "", out=[3])
    game.play("attack.backend.2.x1", "pass", "senior")
    assert (game.waiting, game.decision.kind) == ((0,), "defence")
    assert (game.play("senior").waiting, game.decision.kind) == ((1,), "defence")


def test_r6_a_placed_bug_is_no_attack_and_is_the_nearest_to_the_top_served_clockwise():
    top = "hotfix infra_bug coffee backend_bug frontend_bug"
    game = Position("infra_tool", "friday_deploy", "", top=top, turn=1).play("p.friday_deploy")
    table = [game.kinds(bugs) for bugs in game.state.bugs]
    assert table == [["frontend_bug"], ["infra_bug"], ["backend_bug"]]
    assert (game.sizes, game.decision.kind) == ([1, 6, 0], "turn")


def test_r6_with_no_bug_in_the_deck_it_comes_from_the_discard_pile_or_not_at_all():
    game = Position("friday_deploy", "", top=FULL, discard="infra_bug", bare=True)
    assert game.play("p.friday_deploy").bugs == [1, 0]


def test_r6_the_whole_card_is_resolved_before_anyone_goes_out():
    game = Position("friday_deploy", "", "", bugs=[2, 2, 0], top="infra_bug", bare=True)
    assert game.play("p.friday_deploy").playing == (1, 2)  # seat 0's Bugs came too late to be dealt


def test_r7_a_card_is_discarded_after_its_effect():
    game = Position(f"{FULL} hotfix", "", bugs=["infra_bug"]).play("p.hotfix")
    assert game.discard == ["infra_bug", "hotfix"]


def test_r7_a_card_whose_needs_are_not_met_cannot_be_played():
    cards = "hotfix refactoring git_blame code_review stack_overflow headhunter meeting"
    assert Position(cards, "", in_meeting=frozenset({1})).moves(0) == {"skip"}


def test_r7_everyone_is_every_player_still_in():
    assert Position("friday_deploy", "", "", out=[1]).play("p.friday_deploy").bugs == [1, 0, 1]


def test_r8_when_all_skip_with_full_hands_all_get_new_ones():
    game = Position(FULL, f"{FIVE} reorg audit")
    assert not game.view(0).skip_redeals
    assert game.play("skip").view(1).skip_redeals
    assert (game.play("skip").sizes, len(game.discard), game.waiting) == ([6, 6], 13, (0,))
    assert not game.view(0).skip_redeals


@pytest.mark.parametrize("move", ["skip", "p.meeting.0"])
def test_r8_any_other_turn_breaks_the_row(move):
    game = Position(FULL, FIVE, "audit audit reorg reorg hype rm_rf")
    assert game.play("skip", move, "skip").state.skipped == {2}


def test_r9_with_both_piles_empty_a_draw_gives_nothing():
    assert Position("", "", bare=True).play("skip").sizes == [0, 0]


def test_r9_a_player_who_goes_out_on_their_own_turn_draws_nothing():
    game = Position("friday_deploy", "", "", bugs=[2]).play("p.friday_deploy")
    assert (game.sizes[0], game.waiting) == (0, (1,))


def test_r10_a_leaver_is_out_and_their_turn_passes():
    game = Position("hotfix", "", "", bugs=[1]).leave(0)
    assert (game.playing, game.waiting, len(game.discard)) == ((1, 2), (1,), 2)
    with pytest.raises(IllegalMoveError):
        game.leave(0)


def test_r10_a_bystanders_leaving_keeps_the_question_open():
    game = Position("backend_bug", "", "", "", "")
    assert game.decision == game.leave(4).decision
    assert game.play("attack.backend.1.x1", "2:pass").decision == game.leave(2).decision


def test_r10_the_window_closes_when_the_last_one_asked_leaves():
    game = Position("backend_bug", "", "", "").play("attack.backend.1.x1", "2:pass")
    assert game.leave(3).decision.kind == "defence"


def test_r10_a_stack_aimed_at_a_leaver_is_discarded():
    game = Position(PAIR, "", "").play("attack.backend.1.x2").leave(1)
    assert (game.discard, game.sizes[0], game.waiting) == (PAIR.split(), 6, (2,))


def test_r10_an_attack_that_a_leaver_opened_plays_on():
    game = Position(PAIR, "", "").play("attack.backend.2.x2").leave(0).play("accept", "accept")
    assert (game.bugs, game.sizes[0], game.waiting) == ([0, 0, 2], 0, (1,))


@pytest.mark.parametrize(("leaver", "next_turn"), [(0, 1), (1, 2)])
def test_r10_a_pending_choice_by_or_about_a_leaver_is_cancelled(leaver, next_turn):
    game = Position("code_review", "hotfix", "").play("p.code_review.1").leave(leaver)
    assert (game.decision.kind, game.waiting) == ("turn", (next_turn,))
    assert "code_review" in game.discard


def test_r10_with_one_player_left_in_the_round_ends_and_the_start_skips_leavers():
    game = Position("", PAIR, "", out=[2], turn=1).play("attack.backend.0.x2").leave(1)
    assert (game.state.reputation, game.waiting, game.sizes) == ((1, 0, 0), (2,), [6, 0, 6])


def test_r10_the_last_player_left_in_the_game_wins_it():
    game = Position("", "", reputation=(2, 0)).leave(0)
    assert GAME.outcome(game.state).winners == (1,)
    with pytest.raises(IllegalMoveError):
        game.leave(1)


def test_r11_coffee_is_discarded_first_and_the_extra_action_decides_the_draw():
    game = Position("coffee reorg", "").play("p.coffee")
    assert (game.discard, game.sizes[0]) == (["coffee"], 3)
    assert game.play("skip").sizes[0] == 4
    assert Position("coffee reorg", "").play("p.coffee", "p.reorg").sizes[0] == 6


def test_r11_a_lost_turn_ends_a_code_freeze():
    game = Position("code_freeze", "meeting infra_bug").play("p.code_freeze", "p.meeting.0")
    assert "attack.infra.0.x1" in game.moves(1)


def test_r11_a_lost_turn_neither_counts_toward_r8_nor_resets_it():
    game = Position(FULL, f"{FIVE} reorg", in_meeting=frozenset({1})).play("skip", "skip")
    assert game.discard == []
    assert len(game.play("skip").discard) == 12


def test_r11_meetings_and_freezes_are_open_and_end_with_the_round():
    marks = {"frozen": frozenset({1}), "in_meeting": frozenset({1})}
    game = Position("friday_deploy", "", bugs=[2], **marks)
    assert game.view(None).frozen == game.view(None).in_meeting == {1}
    assert game.play("p.friday_deploy").state.frozen == game.state.in_meeting == set()


def test_r12_when_time_runs_out_a_turn_is_skipped_and_a_throw_in_passed():
    game = Position("backend_bug", "", "infra_bug")
    assert timed_out(game) == "skip"
    assert timed_out(game.play("attack.backend.1.x1")) == "pass"


@pytest.mark.parametrize(
    ("hand", "bugs", "move"),
    [
        ("senior_dev backend_tool", 2, "tool.backend"),
        ("senior_dev", 0, "accept"),
        ("senior_dev", 1, "senior"),
        ("infra_tool", 2, "accept"),
    ],
)
def test_r12_a_late_defender_plays_tools_and_senior_dev_only_to_survive(hand, bugs, move):
    assert timed_out(Position(PAIR, hand, bugs=[0, bugs]).play("attack.backend.1.x2")) == move


def test_r12_senior_dev_comes_before_a_tool_that_would_not_save_the_defender():
    game = Position("backend_bug", "senior_dev backend_tool", "infra_bug", bugs=[0, 2])
    assert timed_out(game.play("attack.backend.1.x1", "throw.infra")) == "senior"


def test_r12_a_pending_choice_is_made_by_lot():
    games = [Position("code_review", "hotfix reorg", decision=number) for number in range(12)]
    choices = {timed_out(game.play("p.code_review.1")) for game in games}
    assert choices == {"drop.hotfix", "drop.reorg"}


def called_last(game):
    game.state = GAME.call_last_round(game.state)
    return game


def test_r13_after_the_last_round_the_most_reputation_wins_short_of_the_goal():
    game = called_last(Position("friday_deploy", "", "", bugs=[0, 2, 2], reputation=(0, 2, 0)))
    assert GAME.outcome(game.play("p.friday_deploy").state) == Outcome((1,), (1, 2, 0))
    assert GAME.places(game.state) == (2, 1, 3)


def test_r13_level_players_are_placed_by_the_rivals_outlasted_and_then_by_the_last_round():
    def places(outlasted):
        game = Position(f"{PAIR} friday_deploy", "", "", "", bugs=[0, 2, 2, 2], outlasted=outlasted)
        game.play("attack.backend.1.x2", "accept", "skip", "skip")
        return GAME.places(called_last(game).play("p.friday_deploy").state)

    assert places((0, 0, 0, 0)) == (1, 4, 2, 2), "those who go out together share a place"
    assert places((0, 2, 0, 0)) == (1, 2, 3, 3)
    assert places((0, 1, 0, 1)) == (1, 4, 3, 2)


def test_r13_a_drawn_last_round_can_leave_the_win_shared():
    game = called_last(Position("friday_deploy", "", bugs=[2, 2])).play("p.friday_deploy")
    assert GAME.outcome(game.state) == Outcome((0, 1), (0, 0))


def test_r13_a_leaver_is_outlasted_once_and_comes_last():
    game = Position("friday_deploy", "", "", bugs=[0, 2, 0], reputation=(0, 0, 2)).leave(2)
    game = called_last(game).play("p.friday_deploy")
    assert (game.state.outlasted, GAME.places(game.state)) == ((2, 1, 0), (1, 2, 3))
