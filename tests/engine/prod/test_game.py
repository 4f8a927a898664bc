"""Move codes, storage and feats, and all of it with custom decks."""

import re

import pytest

from engine.game import InvalidMoveError
from engine.prod import GAME
from tests.engine.prod.playouts import WILD_SEEDS, playout, wild_deck
from tests.engine.prod.position import DECK, SEED, Position, deck_with
from tests.engine.prod.secrets import cards_in


@pytest.mark.parametrize("seed", WILD_SEEDS)
def test_any_valid_deck_plays_to_the_end(seed):
    deck, moves = wild_deck(seed), set()
    for state, _ in playout(2 + seed % 7, seed, deck, length=2):
        assert sorted(cards_in(state).elements()) == list(deck.pack)
        assert GAME.load(GAME.dump(state), deck) == state
        for seat in GAME.waiting_for(state):
            moves.update(GAME.legal_moves(state, seat))
    for move in moves:
        assert re.fullmatch("[a-z0-9_.-]{1,36}", move.code)
        assert GAME.parse_move(move.code) == move


@pytest.mark.parametrize(
    "code",
    ["", "skip.", "skip\n", "attack.infra.1.x3", "attack.infra.8.x1", "tool.qa", "p.", "p.A"],
)
def test_other_text_is_not_a_move(code):
    with pytest.raises(InvalidMoveError):
        GAME.parse_move(code)


@pytest.mark.parametrize("stored", ["", "null", "{}", "[]", "[2]", '[1,"a"]', "[" * 100_000])
def test_other_text_is_not_a_stored_game(stored):
    with pytest.raises(ValueError, match="Not a stored game"):
        GAME.load(stored, DECK)


def test_a_stored_game_does_not_load_with_another_deck():
    with pytest.raises(ValueError, match="does not fit its deck"):
        GAME.load(GAME.dump(Position("", "").state), deck_with(senior_devs=3))


def test_lots_differ_by_viewer_and_question_and_do_not_show_the_seed():
    game = Position("", "")
    lots = [game.view(0).lot, game.view(1).lot, game.play("skip").view(0).lot]
    assert len(set(lots)) == 3
    assert SEED not in repr(game.view(0))


def feats(game, *moves):
    return [feat for move in moves for feat in GAME.feats(game.play(move).events)]


def test_a_knockout_counts_for_whoever_sent_the_stack_last():
    game = Position("infra_bug", "senior_dev", "infra_bug", bugs=[0, 0, 2])
    earned = feats(game, "attack.infra.1.x1", "throw.infra", "senior", "accept")
    assert earned == [(2, "throw_in"), (1, "senior_dev"), (2, "accept"), (1, "knockout")]


def test_each_cleared_bug_is_a_fix():
    game = Position("infra_bug infra_bug", "infra_tool")
    assert feats(game, "attack.infra.1.x2", "tool.infra") == [(1, "fix")] * 2


def test_going_out_by_ones_own_card_is_an_own_goal():
    game = Position("friday_deploy", "", bugs=[2])
    assert feats(game, "p.friday_deploy") == [(0, "chaos"), (0, "own_goal")]


def test_a_full_game_for_five_takes_over_an_hour_and_a_quick_one_minutes():
    assert GAME.minutes(5, 3) > 60
    assert 0 < GAME.minutes(2, 1) <= GAME.minutes(5, 1) <= 15
