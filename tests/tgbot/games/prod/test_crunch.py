"""What the screens say of Crunch."""

import pytest

from engine.prod.state import Crunch
from tests.engine.prod.position import Position
from tests.tgbot.tabletop import Tabletop, labels, news, plain
from tgbot.chat.screens import results
from tgbot.chat.screens.table import table
from tgbot.support.i18n import LOCALES

THREE = "infra_bug infra_bug security_bug"
WARNING = "On probation, so a third Bug is discarded: Bob"


def at(*hands, probation=(), laps=0, **position):
    crunch = Crunch(frozenset(probation), laps)
    return Tabletop.at(Position(*hands, crunch=crunch, **position).state)


def test_the_table_shows_probation_legacy_and_the_laps_left():
    top = at("", "", "", bugs=(0, 0, THREE), out=[2], probation=[1], laps=1)
    for screen in (table(top.context(None)), top.hand(0)):
        for part in ("Deadline in 2 laps", "Bob 🔰", "🔰 probation", "💀 legacy 🐞3 ⭐0 Cy"):
            assert part in plain(screen)
    assert "Overdue" in plain(at("", "", laps=3).hand(0))


def test_whoever_could_waste_a_card_on_probation_is_told_first():
    top = at("infra_bug git_blame", "", "infra_bug", bugs=(1, 2, 0), probation=[1, 2])
    assert WARNING in plain(top.hand(0, "attack.infra"))
    assert WARNING in plain(top.hand(0, "p.git_blame"))
    assert WARNING in plain(at("infra_bug", "", bugs=(0, 2), probation=[1]).hand(0))

    assert WARNING in plain(top.play("attack.infra.1.x1").hand(2))

    defence = top.play("pass").hand(1)
    assert "You’re on probation" in plain(defence) and "puts you out" not in plain(defence)
    assert ["🔰 Accept: it’s discarded"] in labels(defence)
    assert "🔰 Probation spares you: Infra Bug" in news(top.play("accept").hand(1))


def test_a_player_who_is_out_is_offered_their_legacy():
    top = at("backend_bug", "", "", bugs=(0, 0, THREE), out=[2])
    assert "you can throw in your Bugs" in plain(top.hand(2)) and not top.match.computers_alone
    asked = top.play("attack.backend.1.x1").hand(2)
    assert "Legacy Bugs: Infra ×2, Security" in plain(asked)
    assert labels(asked)[0] == ["🔥 Infra", "🔥 Security", "Pass"]


def test_the_deadline_is_named_as_the_cause_and_its_bug_is_the_results_picture():
    top = at("", "", bugs=(2, 0), turn=1, laps=2, top="hotfix infra_bug").play("skip")
    assert "💀 You’re out: the deadline brings a third Bug" in news(top.hand(0))
    result = results.round_result(top.context(None))
    assert "Deadline: everyone gets a Bug\n💀 The deadline puts out Ann" in plain(result)
    assert result.picture.name.startswith("card-infra_bug")


@pytest.mark.parametrize("locale", LOCALES)
def test_every_change_to_my_table_bugs_is_in_my_news(locale):
    top, causes = Tabletop("prod", 5, switches=("crunch",), length=1), set()
    for place in top.turns("random"):
        top.hand(place, locale=locale)
        for entry in top.context(None).play.news[-1:]:
            for event in entry.events:
                if event.kind in ("deadline_bug", "spared") and not entry.decides:
                    causes.add(event.kind)
                    mark = "⏰" if event.kind == "deadline_bug" else "🔰"
                    assert any(mark in line for line in news(top.hand(event.seat, locale=locale)))
    assert "deadline_bug" in causes
