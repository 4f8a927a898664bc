"""Cards made of steps: a test for each ruling, and for each card that authors have asked for."""

import re
from pathlib import Path
from typing import get_args

import pytest
from pydantic import ValidationError

import engine
import tgbot
from engine.prod import GAME
from engine.prod.cards import MOST_ACTIONS
from engine.prod.effects import EFFECTS, Effect
from engine.prod.forecast import Forecast
from engine.prod.state import Crunch
from tests.engine.prod.position import Position, deck_with, with_card

BUG = {"effect": "get_bugs", "count": 1}
DRAW = {"effect": "draw", "count": 1}
TOOL_OR_BUG = {
    "target": "everyone",
    "when": {"holds": "tool"},
    "effect": "discard_cards",
    "count": 1,
    "only": "tool",
    "otherwise": BUG,
}
TAKE = {"effect": "steal", "count": 1, "picked": True}


def at(steps, hand="", *rivals, **position):
    """The card gives an extra action, so that no draw at the turn's end hides what it did."""
    deck = with_card(steps=steps, extra_action=True)
    return Position(f"custom {hand}", *(rivals or [""]), deck=deck, **position)


def plays(position):
    return {code for code in position.moves(0) if code.startswith("p.")}


def test_everyone_discards_any_tool_or_gets_a_bug():
    position = at([TOOL_OR_BUG], "", "infra_tool hotfix", "senior_dev").play("p.custom")
    assert (position.bugs, position.hand(1)) == ([1, 0, 1], ["hotfix"])


def test_whoever_has_a_security_bug_gets_another():
    step = BUG | {"target": "everyone", "when": {"has_bug": "security"}, "only": "security"}
    position = at([step], "", "", "", bugs=("infra_bug", "security_bug", ""), top="infra_bug")
    position.play("p.custom")
    assert list(map(position.kinds, position.state.bugs)) == [
        ["infra_bug"],
        ["security_bug"] * 2,
        [],
    ]


def test_see_a_hand_and_take_the_card_you_like():
    position = at([TAKE], "", "senior_dev hotfix", "coffee").play("p.custom.1")
    assert position.moves(0) == {"take.senior_dev", "take.hotfix"}
    assert position.view(2).reviewed == position.view(None).reviewed == ()
    position.play("take.senior_dev")
    assert (position.hand(0), position.hand(1)) == (["senior_dev"], ["hotfix"])
    assert not any(event.cards for event in position.events if event.visible_to(2))


def test_take_a_tool_from_the_discard_pile():
    step = {"effect": "salvage", "only": "tool"}
    assert not plays(at([step], discard="infra_bug senior_dev"))
    position = at([step], discard="infra_bug infra_tool backend_tool").play("p.custom")
    assert position.moves(0) == {"take.infra_tool", "take.backend_tool"}
    assert position.play("take.infra_tool").hand(0) == ["infra_tool"]


def test_get_a_bug_then_draw_three_and_act_again():
    position = at([BUG, DRAW | {"count": 3}]).play("p.custom")
    assert (position.bugs, position.sizes, position.waiting) == ([1, 0], [3, 0], (0,))


@pytest.mark.parametrize(
    ("bugs", "after"), [((2, 2, 0, 1), [1, 2, 1, 1]), ((1, 2, 1, 1), [0, 2, 2, 1])]
)
def test_the_player_with_the_fewest_bugs_takes_one_of_yours(bugs, after):
    step = {"target": "fewest_bugs", "effect": "move_bugs", "count": 1}
    assert at([step], "", "", "", "", bugs=bugs).play("p.custom").bugs == after


def test_s1_steps_run_in_order_and_a_third_bug_counts_only_after_the_last():
    position = at([BUG, {"effect": "clear_bugs"}], bugs=(2, 0))
    assert not position.view(0).may_put_me_out(GAME.parse_move("p.custom"))
    assert position.play("p.custom").bugs == [0, 0] and position.playing == (0, 1)


def test_s1_a_step_that_finds_nothing_does_nothing_and_the_next_goes_on():
    position = at([{"effect": "clear_bugs"}, {"effect": "salvage"}, DRAW]).play("p.custom")
    assert position.sizes == [1, 0]


@pytest.mark.parametrize(
    ("target", "served"),
    [("next", [2]), ("previous", [4]), ("most_bugs", [0, 3]), ("fewest_bugs", [2, 4])],
)
def test_s2_targets(target, served):
    position = at([DRAW | {"target": target}], "", "", "", "", "", bugs=(2, 0, 1, 2, 1), out=(1,))
    forecast = Forecast(position.view(0), GAME.parse_move("p.custom"))
    assert [each.seat for each in forecast.served] == served
    assert [seat for seat, size in enumerate(position.play("p.custom").sizes) if size] == served


def test_s2_a_steps_targets_are_found_when_it_begins():
    position = at([BUG | {"target": "chosen"}, DRAW | {"target": "most_bugs"}], "", "", "")
    assert position.play("p.custom.2").sizes == [0, 0, 1]


def test_s3_a_condition_is_tested_for_all_before_anyone_is_served():
    step = {
        "target": "others",
        "when": {"bugs": 1},
        "effect": "steal",
        "count": 1,
        "otherwise": BUG,
    }
    position = at([step], "", "hotfix", "coffee", bugs=(0, 1, 0)).play("p.custom")
    assert (position.hand(0), position.bugs) == (["hotfix"], [0, 1, 1])


def test_s3_the_card_in_play_is_not_in_the_hand():
    step = {"when": {"holds": "chaos"}, "otherwise": BUG}
    assert at([step]).play("p.custom").bugs == [1, 0]
    assert at([step], "custom").play("p.custom").bugs == [0, 0]


def test_s4_with_several_targets_the_lot_picks():
    step = TAKE | {"target": "others"}
    assert at([step], "", "hotfix", "coffee").play("p.custom").hand(0) == ["coffee", "hotfix"]
    assert at([step], "", "hotfix").play("p.custom").decision.kind == "choice"


def test_s4_a_pick_shows_only_the_cards_that_fit_and_the_card_goes_on_after_it():
    steps = [TAKE | {"only": "tool"}, BUG | {"target": "chosen"}]
    position = at(steps, "", "", "infra_tool senior_dev").play("p.custom.2")
    assert position.kinds(position.view(0).reviewed) == ["infra_tool"]
    position.state = GAME.load(GAME.dump(position.state), position.state.deck)
    assert position.play("take.infra_tool").bugs == [0, 0, 1]
    assert at(steps, "", "", "senior_dev").play("p.custom.2").bugs == [0, 0, 1]


def test_s4_a_pick_is_made_by_lot_when_time_runs_out():
    position = at([{"effect": "discard_cards", "count": 1, "picked": True}], "hotfix coffee")
    assert GAME.default_move(position.play("p.custom").view(0)).code in {
        "drop.hotfix",
        "drop.coffee",
    }


@pytest.mark.parametrize("leaver", [0, 1])
def test_s4_leaving_calls_off_the_pick_and_the_rest_of_the_card(leaver):
    position = at([TAKE, BUG | {"target": "everyone"}], "", "hotfix", "", "").play("p.custom.1")
    assert position.leave(leaver).bugs == [0] * 4 and position.decision.kind == "turn"


def test_s4_a_round_ends_when_the_last_rival_leaves_during_a_look_at_the_deck():
    position = at([{"effect": "peek", "count": 2}]).play("p.custom")
    assert GAME.outcome(position.leave(1).state).winners == (0,)


def test_s5_legal_targets_do_not_betray_who_holds_a_tool():
    hands = ("", "infra_tool", "hotfix", "")
    assert plays(at([TAKE | {"only": "tool"}], *hands)) == {"p.custom.1", "p.custom.2"}
    assert len(plays(at([TOOL_OR_BUG | {"target": "chosen"}], *hands))) == 3


def test_s5_a_card_cannot_be_played_if_every_step_is_sure_to_find_nothing():
    steps = [{"effect": "clear_bugs", "only": "infra"}, {"target": "next"} | TAKE]
    assert not plays(at(steps, bugs=("backend_bug", "")))
    assert plays(at(steps, bugs=("infra_bug", ""))) and plays(at(steps, "", "hotfix"))


def test_s6_a_look_at_the_deck_keeps_one_card_and_leaves_the_rest_as_they_lay():
    position = at([{"effect": "peek", "count": 3}], top="hotfix coffee hype meeting")
    assert position.play("p.custom").moves(0) == {"take.hotfix", "take.coffee", "take.hype"}
    assert position.play("take.coffee").hand(0) == ["coffee"]
    assert position.state.draw_pile[-3:] == ("meeting", "hype", "hotfix")


def test_s6_a_draw_with_a_filter_takes_the_topmost_that_fit():
    position = at([DRAW | {"only": "tool"}], top="hotfix backend_tool infra_tool")
    assert position.play("p.custom").hand(0) == ["backend_tool"]


def test_s7_cards_that_bring_each_other_back_do_not_make_an_endless_turn():
    position = at([{"effect": "salvage", "only": "chaos"}], discard="custom")
    for _ in range(MOST_ACTIONS + 1):
        assert position.waiting == (0,)
        position.play("p.custom", "take.custom")
    assert position.waiting == (1,)


@pytest.mark.parametrize(
    ("steps", "hand", "sure", "possible"),
    [
        ([TOOL_OR_BUG], "", True, True),
        ([TOOL_OR_BUG], "infra_tool", False, False),
        ([{"effect": "discard_cards", "count": 1}, TOOL_OR_BUG], "infra_tool hotfix", False, True),
        ([BUG | {"target": "most_bugs"}], "", True, True),
        ([BUG | {"target": "fewest_bugs"}], "", False, False),
    ],
)
def test_the_warning_follows_from_the_steps(steps, hand, sure, possible):
    view, move = at(steps, hand, bugs=(2, 0)).view(0), GAME.parse_move("p.custom")
    assert (view.puts_me_out(move), view.may_put_me_out(move)) == (sure, possible)
    if possible:
        assert move not in (GAME.computer_move(view), GAME.easy_move(view))


def test_probation_spares_a_bug_at_each_step():
    steps = [BUG | {"target": "next"}, {"target": "next", "effect": "discard_bugs", "count": 1}]
    position = at(steps, bugs=(0, 2), crunch=Crunch(frozenset({1})))
    view, move = position.view(0), GAME.parse_move("p.custom")
    assert (view.spares(move), view.bugs_after(move)) == ([1], [0, 1])
    assert position.play("p.custom").bugs == [0, 1]


def test_the_computer_picks_the_best_card_and_aims_a_conditional_bug_where_it_lands():
    position = at([TAKE], "", "hype senior_dev infra_bug").play("p.custom.1")
    assert GAME.computer_move(position.view(0)).code == "take.senior_dev"
    step = BUG | {"target": "chosen", "when": {"has_bug": "infra"}}
    position = at([step], "", "", "", bugs=("", "backend_bug backend_bug", "infra_bug infra_bug"))
    assert GAME.computer_move(position.view(0)).code == "p.custom.2"


def test_a_card_in_the_old_form_keeps_its_attributes_and_its_dump():
    entry = {"effect": "steal", "target": "chosen", "count": 2, "extra_action": False}
    for deck in (with_card(**entry), with_card(steps=[{"effect": "steal", "count": 2}])):
        card = deck.cards["custom"]
        assert (card.effect, card.target, card.amount) == ("steal", "chosen", 2)
        assert deck.model_dump()["chaos"]["custom"] == {"copies": 2, **entry}
        assert list(deck.model_dump()) == ["senior_devs", "categories", "features", "chaos"]


def test_names_of_bugs_can_have_any_copies():
    infra = {"bugs": 4, "tools": 5, "bug_names": 3, "bug_copies": [1, 0, 3]}
    cards = deck_with(categories={"infra": infra}).cards
    assert [cards[f"infra_bug_{n}"].copies for n in (1, 3)] == [1, 3] and "infra_bug_2" not in cards
    with pytest.raises(ValidationError, match="3 numbers that add up to 5"):
        deck_with(categories={"infra": infra | {"bugs": 5}})


@pytest.mark.parametrize(
    ("steps", "where", "cause"),
    [
        ([DRAW] * 4, (), "at most 3"),
        ([{"target": "next"}], (0, "effect"), "missing"),
        ([TAKE, {"effect": "peek", "count": 2}], (1, "effect"), "one choice"),
        ([{"effect": "audit"}, TAKE], (1, "effect"), "one choice"),
        ([TAKE | {"count": 2}], (0, "count"), "one card"),
        ([DRAW | {"picked": True}], (0, "picked"), "no lot"),
        ([BUG | {"only": "tool"}], (0, "only"), "about Bugs"),
        ([{"effect": "freeze", "only": "bug"}], (0, "only"), "no filter"),
        ([TAKE | {"target": "self"}], (0, "target"), "chosen, others"),
        ([DRAW | {"otherwise": BUG}], (0, "when"), "missing"),
        ([DRAW | {"when": {"bugs": 1, "holds": "bug"}}], (0, "when"), "one of"),
        ([{"effect": "pass_bugs", "when": {"bugs": 1}}], (0, "when"), "whole table"),
    ],
)
def test_a_mistake_names_its_step(steps, where, cause):
    with pytest.raises(ValidationError) as caught:
        with_card(steps=steps)
    (error,) = caught.value.errors()
    assert error["loc"] == ("chaos", "custom", "steps", *where) and cause in error["msg"]


def test_only_the_effects_themselves_know_their_names():
    """Events have kinds of the same names, so what is looked for is a test of an effect."""
    assert set(EFFECTS) == set(get_args(Effect))
    branch = re.compile(
        r"(effect|action\.name) (==|!=|in [({])|match .*\.effect|isinstance\(\w*action"
    )
    sources = [*Path(engine.__file__).parent.glob("prod/*.py")]
    sources += Path(tgbot.__file__).parent.glob("games/prod/**/*.py")
    found = [
        p.name for p in sources for line in p.read_text("utf-8").splitlines() if branch.search(line)
    ]
    assert len(sources) > 40 and found == []
