"""One test for each rule of docs/ducks.md, named for it."""

from collections import Counter

import pytest

from engine.ducks import GAME
from engine.ducks.cards import VALUE
from engine.game import IllegalMoveError, Outcome, RoundResult
from tests.engine.ducks.positions import (
    DECK,
    after,
    cards,
    changed,
    left,
    moves,
    new,
    plays,
    position,
    scores,
)
from tests.engine.ducks.secrets import cards_in


def towels(state):
    return [" ".join(player.towel) for player in state.players]


def timed_out(state, turns):
    for _ in range(turns):
        state = after(state, GAME.default_move(GAME.view(state, state.turn)).code)
    return state


def test_d1_a_game_has_five_rounds():
    fifth = after(new(), *["quack"] * 4)
    assert (fifth.round, GAME.outcome(fifth)) == (5, None)
    assert GAME.outcome(after(fifth, "quack"))


@pytest.mark.parametrize("players", GAME.players)
def test_d2_each_round_deals_seven_cards_each(players):
    for state in new(players), after(new(players), "quack"):
        assert [len(player.hand) for player in state.players] == [7] * players


def test_d3_on_your_turn_you_play_or_quack():
    state = position("r1 b5", "r2")
    assert moves(state) == {"r1.c", "b5.c", "quack"}
    assert not GAME.legal_moves(state, 1)


def test_d4_a_play_is_one_card_or_one_value_or_a_run_of_one_colour():
    assert plays(position("r5 b5", "r0")) == {"r5", "b5", "r5b5", "b5r5"}
    assert plays(position("r1 r2 r3", "r0")) == {"r1", "r2", "r3", "r1r2r3", "r3r2r1"}
    assert plays(position("r1 r2 b3 r4", "r0")) == {"r1", "r2", "b3", "r4"}


def test_d4_a_play_goes_on_your_own_pile():
    assert after(position("r5 b5 r1 | y7", "r0"), "r5b5.c").players[0].pile == cards("y7 r5 b5")


def test_d5_you_draw_from_the_centre_or_a_neighbour_and_never_your_own_pile():
    state = position("r1 r8 | b0", "r2 | b1", "r3 | b2", "r4 | b3", centre="y4 y5")
    assert {code for code in moves(state) if "r8" in code} == {"r8.c", "r8.1", "r8.3"}
    hands = [after(state, code).players[0].hand for code in ("r8.c", "r8.1", "r8.3")]
    assert hands == [cards("r1 y5"), cards("r1 b1"), cards("r1 b3")]


def test_d5_you_draw_only_if_you_still_hold_a_card():
    assert moves(position("r5", "r2 | b1")) == {"r5", "quack"}


@pytest.mark.parametrize(
    ("own", "other", "right"),
    [
        ("r4 b6", "r5 y6", True),
        ("r5 b6", "r8 y8", False),
        ("r4 b6", "r5 y5", False),
        ("r4 b6", "r5 y4", False),
    ],
)
def test_d6_a_quack_claims_ten_or_less_and_strictly_the_lowest(own, other, right):
    ended = after(position(own, "b7 b8", other), "quack")
    assert (GAME.last_round(ended).winner == 0) is right


def test_d6_a_quack_shows_all_hands():
    shown = GAME.view(after(position("r1", "b7 b8"), "quack"), None).last_round.hands
    assert [each.hand for each in shown] == [cards("r1"), cards("b7 b8")]


def test_d7_a_right_quack_wins_the_lifebuoy_and_your_highest_card():
    ended = after(position("r1 b4", "r8"), "quack")
    assert (scores(ended), towels(ended)) == ([6 + 4, 0], ["b4", ""])


def test_d8_a_wrong_quack_costs_the_red_side():
    ended = after(position("r1 b4", "r2"), "quack")
    assert (scores(ended), towels(ended)) == ([-2, 0], ["", ""])


def test_d9_a_round_ends_with_a_quack_or_a_last_card():
    state = position("r5 b5", "r2")
    assert [after(state, code).round for code in ("quack", "r5b5", "r5.c")] == [2, 2, 1]


def test_d10_the_most_points_after_round_five_win():
    state = changed(position("r5", "r2", round=5), 1, lifebuoys=13)
    assert GAME.outcome(after(state, "r5")) == Outcome(winners=(1,), scores=(10, 13))


def test_f1_there_are_69_cards():
    assert len(DECK.pile) == 69
    for colour in "ryb":
        values = Counter(VALUE[card] for card in DECK.pile if card[0] == colour)
        assert values == {0: 1, 8: 1} | dict.fromkeys(range(1, 8), 3)


def test_f2_the_lifebuoys_rise_from_six_to_ten():
    won = [scores(after(position("r5", "r2", round=number), "r5"))[0] for number in range(1, 6)]
    assert won == [6, 7, 8, 9, 10]


def test_f3_your_last_card_wins_the_lifebuoy():
    ended = after(position("r5 r6 r7", "r0"), "r5r6r7")
    assert (scores(ended), GAME.last_round(ended)) == ([6, 0], RoundResult(1, winner=0))


def test_f4_the_dealer_right_of_the_starter_begins_with_a_discard():
    assert [len(player.pile) for player in new(4, starter=2).players] == [0, 1, 0, 0]


def test_f5_a_card_under_a_towel_is_not_dealt_again():
    second = after(position("r8", "b7 y7"), "quack")
    assert towels(second) == ["r8", ""]
    assert cards_in(second) == Counter(DECK.pile)


def test_f6_with_all_bank_the_others_bank_too_except_the_highest_sum():
    seats = "r1", "r2 b3", "r7 b7"
    assert towels(after(position(*seats), "quack")) == ["r1", "", ""]
    assert towels(after(position(*seats, all_bank=True), "quack")) == ["r1", "b3", ""]
    assert towels(after(position(*seats, all_bank=True), "r1")) == ["", "b3", ""]
    assert (new().all_bank, new(switches=("all_bank",)).all_bank) == (False, True)


@pytest.mark.parametrize("players", [1, 6])
def test_r1_two_to_five_play(players):
    with pytest.raises(ValueError, match="2 to 5 players"):
        new(players)


def test_r1_with_two_players_both_neighbours_are_one_pile():
    codes = [move.code for move in GAME.legal_moves(position("r1 r8", "r2 | b1"), 0)]
    assert codes == ["r1.c", "r1.1", "r8.c", "r8.1", "quack"]


def test_r1_a_quick_game_is_the_first_two_rounds():
    assert GAME.outcome(after(new(2, GAME.lengths[0]), "quack", "quack")).scores == (-2, -2)


def test_r2_the_red_sides_grow_from_two_to_four():
    lost = [scores(after(position("r5", "r2", round=n), "quack"))[0] for n in range(1, 6)]
    assert lost == [-2, -2, -3, -3, -4]


def test_r3_the_first_starter_is_a_volunteer_or_drawn_by_lot():
    assert new(starter=2).turn == 2
    assert {new(starter=None, seed=f"{seed:032x}").turn for seed in range(20)} == {0, 1, 2}


def test_r3_the_turn_and_the_start_move_clockwise():
    state = position("r1 r8", "r2 r7", "r3 r6")
    assert [after(state, "r8.c").turn, after(state, "r8.c", "r7.c").turn] == [1, 2]
    assert after(state, "r8.c", "r7.c", "quack").turn == 1


def test_r4_any_part_of_a_set_is_a_play_with_any_card_on_top():
    several = {play for play in plays(position("r5 r5 b5", "r0")) if len(play) > 2}
    assert several == {"r5r5", "r5b5", "b5r5", "r5r5b5", "r5b5r5"}


def test_r4_a_run_has_either_end_on_top_and_does_not_wrap():
    runs = {play for play in plays(position("b0 b1 b6 b7 b8", "r0")) if len(play) > 2}
    assert runs == {"b6b7b8", "b8b7b6"}


def test_r5_a_quack_is_legal_on_any_hand():
    assert "quack" in moves(position("r8 y8 b8", "r0"))


def test_r6_an_empty_pile_cannot_be_drawn_from():
    with pytest.raises(IllegalMoveError):
        after(position("r1 r8", "r2"), "r8.1")


def test_r6_a_draw_uncovers_the_card_below():
    assert after(position("r1 r8", "r2 | b3 b4"), "r8.1").players[1].pile == cards("b3")


def test_r6_an_empty_centre_is_rebuilt_from_all_but_the_top_cards():
    state = after(position("r1 r8 | y5", "r2 | b3 b4 b6", centre=""), "r8.c")
    assert [player.pile for player in state.players] == [cards("r8"), cards("b6")]
    assert sorted(state.centre + state.players[0].hand) == ["b3", "b4", "r1", "y5"]


def test_r7_all_tied_for_the_highest_sum_and_a_wrong_quacker_bank_nothing():
    state = position("r3", "r2", "r7 b1", "r8", all_bank=True)
    assert towels(after(state, "quack")) == ["", "r2", "", ""]


def test_r7_the_highest_sum_may_be_the_quackers():
    state = position("r8", "r2", "r7", all_bank=True)
    assert towels(after(state, "quack")) == ["", "r2", "r7"]


def test_r8_hand_sizes_pile_tops_and_scores_are_open():
    place = GAME.view(changed(position("r1 r2 | b5", "r3"), 0, towel=("y4",)), None).places[0]
    assert (place.hand_size, place.pile[-1], place.score) == (2, "b5", 4)


def test_r8_nobody_wins_a_round_after_a_wrong_quack():
    assert GAME.last_round(after(position("r5", "r2"), "quack")) == RoundResult(1, winner=None)


def test_r8_equal_totals_share_the_game():
    state = changed(position("r5", "r2", "r3", round=5), 2, lifebuoys=6, towel=("y4",))
    assert GAME.outcome(after(state, "r5")).winners == (0, 2)


def test_r9_a_leavers_cards_are_out_and_their_neighbours_meet():
    state = left(position("r1 r4", "r0 | b1", "r7 | b2", "r8 | b3"), 1)
    assert {code for code in moves(state) if "r4" in code} == {"r4.c", "r4.2", "r4.3"}
    assert after(state, "r4.c").turn == 2
    assert GAME.last_round(after(state, "quack")).winner == 0


def test_r9_the_start_skips_a_leaver_who_gets_no_cards():
    second = after(left(new(), 1), "quack")
    assert (second.turn, second.players[1].hand, len(second.players[0].pile)) == (2, (), 1)


def test_r9_a_leaver_cannot_win():
    state = changed(position("r5", "r2", "r3", round=5), 1, lifebuoys=30)
    assert GAME.outcome(after(left(state, 1), "r5")).winners == (0,)


def test_r9_the_last_player_left_wins():
    assert GAME.outcome(left(new(), 0, 2)).winners == (1,)


def test_r10_a_timeout_plays_the_highest_card_and_draws_from_the_centre():
    state = position("r1 r7 b7", "r2 | b0")
    assert GAME.default_move(GAME.view(state, 0)).code == "b7.c"
    assert GAME.default_move(GAME.view(position("r7", "r2"), 0)).code == "r7"


def test_r10_thirty_turns_each_end_the_round_with_no_winner():
    nearly = timed_out(new(3), turns=89)
    ended = timed_out(nearly, turns=1)
    assert (GAME.last_round(nearly), GAME.last_round(ended)) == (None, RoundResult(1, None))
    assert (scores(ended), ended.lifebuoy.green) == ([0, 0, 0], 7)


def test_r11_a_round_that_is_made_the_last_ends_the_game_on_points():
    state = changed(position("r5", "r2", "r3", round=2), 1, lifebuoys=7)
    assert GAME.outcome(after(state, "r5")) is None

    ended = after(GAME.call_last_round(state), "r5")

    assert (GAME.outcome(ended).winners, GAME.places(ended)) == ((0, 1), (1, 1, 3))
