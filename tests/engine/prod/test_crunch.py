"""A test or more for each rule of Crunch in docs/prod-down.md."""

import pytest

from engine.game import Options
from engine.prod import GAME
from engine.prod.state import Crunch
from tests.engine.playouts import playout
from tests.engine.prod.position import DECK, SEED, Position

PAIR = "backend_bug backend_bug"
THREE = "infra_bug infra_bug security_bug"


def crunch(*hands, probation=(), laps=0, **position):
    return Position(*hands, crunch=Crunch(frozenset(probation), laps), **position)


def kinds(game):
    return [event.kind for event in game.events if event.visible_to(None)]


def test_c1_everyone_but_the_starter_begins_each_round_on_probation():
    assert GAME.new(3, DECK, Options(3, ("crunch",), 1), SEED).crunch == Crunch(frozenset({0, 2}))
    assert GAME.new(3, DECK, Options(3), SEED).crunch is None
    game = crunch("friday_deploy", "", "", bugs=[0, 2, 2], laps=2).play("p.friday_deploy")
    assert (game.state.round, game.state.crunch) == (2, Crunch(frozenset({0, 2})))


@pytest.mark.parametrize(
    ("card", "moves"),
    [
        ("backend_bug", "attack.backend.2.x1 pass accept"),
        ("friday_deploy", "p.friday_deploy"),
        ("audit", "p.audit.infra"),
        ("git_blame", "p.git_blame.2"),
    ],
)
def test_c1_a_third_bug_is_discarded_however_it_comes(card, moves):
    game = crunch(card, "", "", bugs=[1, 0, 2], probation=[1, 2])
    own = game.state.bugs[2]
    assert game.view(0).spares(GAME.parse_move(moves.split()[0])) == [2] * (card != "audit")

    game.play(*moves.split())

    assert (game.state.bugs[2], game.playing, game.sizes[2]) == (own, (0, 1, 2), 0)
    (spared,) = (event for event in game.events if event.kind == "spared")
    assert spared.seat == 2 and spared.cards[0] in game.state.discard


def test_c1_probation_ends_with_the_first_turn_that_a_player_can_take():
    game = crunch("meeting", "", "", probation=[1, 2]).play("p.meeting.1")
    assert (game.waiting, game.state.crunch.probation) == ((2,), {1})
    assert game.play("skip", "skip").state.crunch.probation == set()


def test_c1_a_late_defender_on_probation_keeps_senior_dev():
    game = crunch(PAIR, "senior_dev", bugs=[0, 2], probation=[1]).play("attack.backend.1.x2")
    assert GAME.default_move(game.view(1)).code == "accept"


@pytest.mark.parametrize("players", GAME.players)
def test_c1_nobody_is_out_before_their_first_turn(players):
    had_a_turn = set()
    for turn in playout("prod", players, full=players < 5, switches=("crunch",)).turns:
        had_a_turn |= {(turn.before.round, turn.before.turn)}
        assert {(turn.before.round, e.seat) for e in turn.events if e.kind == "out"} <= had_a_turn


def test_c2_whoever_goes_out_keeps_their_table_bugs_and_throws_them_in_even_in_a_duel():
    game = crunch(f"{PAIR} hotfix", "frontend_bug", "hotfix", bugs=[0, 0, "infra_bug infra_bug"])
    game.play("attack.backend.2.x2", "accept")
    assert (game.playing, game.bugs, game.sizes[2]) == ((0, 1), [0, 0, 3], 0)
    assert {move.target for move in game.view(1).moves} == {0, None}

    game.play("attack.frontend.0.x1")
    assert game.moves(2) == {"throw.backend", "throw.infra", "pass"}

    game.play("throw.infra")
    assert (game.stack, game.bugs[2]) == (["frontend_bug", "infra_bug"], 2)


def test_c2_nobody_is_asked_who_has_no_legacy_left():
    game = crunch("backend_bug", "", "", out=[2]).play("attack.backend.1.x1")
    assert (game.decision.kind, GAME.involved(game.state)) == ("defence", (0, 1))


def test_c2_legacy_bugs_are_out_of_any_cards_reach():
    game = crunch("reorg", "rewrite", "", bugs=["backend_bug", 0, THREE], out=[2])
    assert game.play("p.reorg", "p.rewrite").bugs == [0, 0, 3]


def test_c2_a_leaver_keeps_nothing_and_holds_up_no_window():
    game = crunch("backend_bug", "", "", bugs=[0, 0, THREE], out=[2]).play("attack.backend.1.x1")
    assert (game.leave(2).bugs[2], game.decision.kind) == (0, "defence")


def test_c3_the_third_and_each_later_lap_gives_everyone_a_bug():
    game, counts = crunch("", "", ""), []
    for _ in range(4):
        counts.append(game.play("skip", "skip", "skip").bugs)
    assert counts == [[0] * 3, [0] * 3, [1] * 3, [2] * 3]


@pytest.mark.parametrize("starter", [{"out": [0]}, {"in_meeting": frozenset({0})}], ids=str)
def test_c3_a_lap_ends_though_the_starter_takes_no_turn(starter):
    game = crunch("", "", "", turn=2, **starter).play("skip")
    assert (game.waiting, game.state.crunch.laps) == ((1,), 1)


def test_c3_the_deadline_puts_players_out_and_can_end_the_round():
    game = crunch("", "", "", bugs=[2, 1, 0], turn=2, laps=2).play("skip")
    assert (game.playing, game.waiting, list(GAME.feats(game.events))) == ((1, 2), (1,), [])
    game.play("skip", "skip")
    assert (game.state.round, game.state.reputation) == (2, (0, 0, 1))


def test_c3_it_gives_no_bug_if_that_would_put_out_everyone():
    game = crunch("", "", bugs=[2, 2], turn=1, laps=2).play("skip")
    assert (game.bugs, kinds(game)) == ([2, 2], ["skip", "reprieve"])


def test_c3_with_too_few_bugs_left_it_puts_out_only_those_who_get_one():
    game = crunch("", "", bugs=[2, 2], turn=1, laps=2, top="hotfix infra_bug", bare=True)
    assert game.play("skip").state.reputation == (0, 1)


def test_the_computer_wastes_no_bug_on_probation():
    game = crunch("backend_bug", "", "", "", bugs=[0, 1, 2, 0], probation=[2, 3])
    assert GAME.computer_move(game.view(0)).target == 1


@pytest.mark.parametrize(("reputation", "verb"), [((0, 2, 0), "throw"), ((2, 0, 0), "pass")])
def test_the_computer_throws_its_legacy_at_the_leader_alone(reputation, verb):
    game = crunch("backend_bug", "", "", bugs=[0, 1, THREE], out=[2], reputation=reputation)
    assert GAME.computer_move(game.play("attack.backend.1.x1").view(2)).verb == verb
