from collections import Counter
from itertools import product

import pytest

from engine import simulation
from engine.game import Options
from engine.simulation import Playout, playouts, summary
from tests.bench import efforts
from tests.engine.playouts import GAMES
from tgbot.decks.edition import built_in
from tgbot.games import GAMES as SPECS


def simulated(game, seed):
    return list(playouts(game, built_in(SPECS[game.id]).deck, players=2, games=2, seed=seed))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_seed_decides_the_games(game):
    first, second = simulated(game, seed=1)
    assert first != second
    assert [first, second] == simulated(game, seed=1) != simulated(game, seed=2)


def test_a_full_game_is_played():
    for played in simulated(GAMES["ducks"], seed=1):
        assert played.rounds == 5
        assert played.winners


def test_a_round_without_a_winner_is_drawn(monkeypatch):
    game = GAMES["ducks"]
    monkeypatch.setattr(game, "computer_move", game.default_move)
    played = simulated(game, seed=1)[0]
    assert (played.moves, played.drawn_rounds, played.cards.total()) == (300, 5, 300)


def test_an_endless_game_is_given_up(monkeypatch):
    monkeypatch.setattr(simulation, "MOVE_LIMIT", 3)
    figures = summary(simulated(GAMES["ducks"], seed=1), players=2)
    assert (figures.unfinished_games, figures.moves.most, figures.wins_by_seat) == (2, 3, [0, 0])


def test_the_summary_adds_up_games_and_splits_a_shared_win():
    figures = summary(
        [
            Playout(moves=10, rounds=2, drawn_rounds=1, winners=(0,), cards=Counter(a=1, b=2)),
            Playout(moves=20, rounds=3, drawn_rounds=0, winners=(0, 2), cards=Counter(b=3)),
        ],
        players=3,
    )
    assert figures.moves.model_dump() == {"mean": 15, "median": 15, "least": 10, "most": 20}
    assert (figures.drawn_rounds, figures.total_rounds) == (1, 5)
    assert figures.wins_by_seat == [1.5, 0, 0.5]
    assert list(figures.cards_played.items()) == [("b", 5), ("a", 1)]


def test_four_in_five_timed_crunch_games_of_seven_end_near_their_limit():
    game, deck = GAMES["prod"], built_in(SPECS["prod"]).deck
    played = playouts(game, deck, 7, games=15, seed=1, switches=("crunch",), minutes=20)
    assert summary(played, 7, minutes=20).on_time >= 0.8


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_table_has_a_recorded_effort_and_a_fresh_simulation_agrees(game):
    """Fails when the rules, the deck or the computer change: `python -m tests.bench.efforts`."""
    for players, length, switches in product(game.players, game.lengths, ((), game.switches)):
        assert game.effort(players, Options(length, switches))
    for switched in (False, True):
        fresh = efforts.measure(SPECS[game.id], 4, game.lengths[0], switched, games=30, seed=1)
        options = Options(game.lengths[0], game.switches if switched else ())
        assert game.effort(4, options) == pytest.approx(fresh, rel=0.2)
