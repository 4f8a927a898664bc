"""What a hand says has happened, and History."""

import re
from itertools import islice

import pytest

from tests.engine.prod.position import Position
from tests.tgbot.tabletop import Tabletop, labels, news, plain
from tgbot.chat.screens.table import table
from tgbot.narration.story import story_texts
from tgbot.playground.markup import parse_html

BUG = "infra_bug"
FILLER = "backend_tool " * 5 + "security_tool " * 5 + "frontend_tool " * 5


def at(*hands, **position):
    return Tabletop.at(Position(*hands, **{"top": FILLER} | position).state)


def history(top, place):
    """Its pages, from the first that opens."""
    pages = [top.hand(place, "history")]
    while earlier := [b for b in pages[-1].keyboard[0] if "Earlier" in b.label]:
        pages.append(top.hand(place, earlier[0].data.rpartition(":")[2]))
    return [plain(page) for page in pages]


def test_a_hand_is_read_from_the_bottom():
    top = at("hype hotfix", "infra_tool coffee", "", reputation=(0, 1, 0)).play("p.hype")
    top.learnt[1].add("turn")
    assert plain(top.hand(1)).splitlines() == [
        "🐞 Prod Down · Friday games club",
        "Round 1 · to 3 ⭐ · deck: 89",
        "🃏 cards · 🐞 Bugs · ⭐ Reputation",
        "🃏0 🐞0/3 ⭐0 Cy",
        "🃏6 🐞0/3 ⭐0 Ann",
        "🟡 Ann plays “Hype”",
        "↳ You get: Security Bug (1/3)",
        "🃏2 🐞1/3 ⭐1 Bob (you)",
        "🔵 Tools: Infra",
        "",
        "👉 Your turn. ⏳ 00:01:00 UTC",
    ]
    assert labels(top.hand(1)) == [["🟢 Coffee", "⏭ Skip"], ["History", "Cards", "Table", "Rules"]]


def test_all_that_touched_me_stays_with_the_three_latest_other_lines_and_a_count_in_the_gap():
    top = at("meeting", "", "", "", "").play("p.meeting.4", *["skip"] * 5)
    assert news(top.hand(4)) == [
        "🟢 Ann plays “Meeting”",
        "↳ You lose your next turn",
        "…1 more event in History",
        "⏭ Cy skips",
        "⏭ Dee skips",
        "💤 You sit this turn out",
        "⏭ Ann skips",
        "⏭ Bob skips",
    ]


def test_my_move_clears_the_news_before_it():
    top = at("", "", "").play("skip", "skip")
    assert news(top.hand(1)) == ["⏭ You skip", "🃏 You draw: Backend Tool"]


def test_whoever_goes_out_is_told_why_until_they_move_again_and_rounds_have_their_own_headings():
    top = at(f"{BUG} {BUG}", "", "friday_deploy", bugs=(2, 2, 0)).play(
        "attack.infra.1.x2", "accept"
    )
    cause = "💀 You’re out: Ann attacks with “Region Down”"
    assert cause in news(top.hand(1))

    top.play("p.friday_deploy")

    told = news(top.hand(1))
    assert told[0] == "⭐ Cy wins round 1: +1" and told[-1] == "🎲 Round 2: a new deal"
    assert told.index(cause) < told.index("🟡 Cy plays “Friday Deploy”")
    assert "💀 Ann is out" in told


def test_a_move_that_the_timer_made_is_explained_at_my_next_turn_even_in_the_next_round():
    top = at("", "friday_deploy", "", bugs=(2, 0, 2))
    top.match.timer_moves(0)
    top.play("p.friday_deploy", "skip", "skip")
    assert top.match.waiting == (0,)
    assert "⌛ Your time is up, so I move for you\n⏭ You skip" in plain(top.hand(0))


def test_only_whoever_could_have_thrown_in_learns_that_the_window_ran_out():
    top = at(BUG, "", BUG, "").play("attack.infra.1.x1")
    for place in (2, 3):
        top.match.timer_moves(place)
    screens = [*map(top.hand, range(4)), table(top.context(None))]
    assert ["you pass" in plain(screen) for screen in screens] == [0, 0, 1, 0, 0]


def test_a_long_absence_still_fits_one_message():
    top = Tabletop("prod", 2)
    for _ in range(200):
        top.match.timer_moves(top.match.waiting[0])
    assert len(plain(top.hand(0))) < 2000 and "in History" in plain(top.hand(0))


def test_history_holds_every_move_of_two_rounds_from_the_newest_back_and_never_mixes_them():
    top, attacks = Tabletop("prod", 3, names=("Ann", "Bob", "Cy")), {}
    for _ in top.turns():
        state = top.match.state
        if state.attack and not state.attack.answered and state.attack.sender == state.turn:
            attacks.setdefault(state.round, set()).add(
                (state.lots, len(state.draw_pile), state.turn)
            )
        if state.round == 3 and len(attacks.get(3, ())) == 2:
            break
    pages = history(top, 0)

    rounds = [int(page.split("History · round ")[1][0]) for page in pages]
    assert rounds == sorted(rounds, reverse=True) and set(rounds) == {2, 3} and len(rounds) > 2
    for number in (2, 3):
        text = "".join(page for page, of in zip(pages, rounds, strict=True) if of == number)
        assert text.count("⚔️") == len(attacks[number])
        assert ("round 2" in text) == (number == 2)


def test_history_keeps_a_secret_to_those_who_share_it():
    top = at("headhunter", "senior_dev", "").play("p.headhunter.1")
    assert ["Senior Dev" in history(top, place)[0] for place in range(3)] == [True, True, False]
    assert "↳ Ann takes a card from Bob" in history(top, 2)[0]


def test_a_look_says_that_i_am_out_or_awaited():
    top = at("", "", "", out=[2])
    for look in ("history", "rules", "pile"):
        assert plain(top.hand(2, look)).endswith("You’re out of this round.")
        assert "It’s your move" in plain(top.hand(0, look))
        assert top.hand(0, look).keyboard[-1][0].data == "u:table::"


def test_the_groups_table_tells_only_of_this_round():
    top = at("friday_deploy", "", "", bugs=(0, 2, 2)).play("p.friday_deploy", "skip")
    assert news(table(top.context(None))) == ["⏭ Bob skips"]


def test_a_sentence_marks_the_computer_only_to_tell_it_from_a_namesake():
    top = at("", "", "").play("skip")
    computer = top.table.seats[0]
    computer.user, computer.robot = None, 1
    assert news(top.hand(1)) == ["⏭ Byte skips"] and "🤖 Byte" in plain(top.hand(1))
    top.table.seats[2].name = "Byte"
    assert news(top.hand(1)) == ["⏭ 🤖 Byte skips"]


def test_my_attack_is_told_with_its_throw_in():
    top = at(BUG, "infra_tool", "frontend_bug", "")
    top.play("attack.infra.1.x1", "2:throw.frontend", "tool.infra", "accept", *["skip"] * 3)
    told = "\n".join(news(top.hand(0)))
    assert re.search("You attack.*\n.*Cy throws in.*\n.*Bob.*Infra.*\n.*Bob accepts", told)


def as_pattern(moves):
    """Matches any news in which a mark stands wherever, and only where, something is left out."""
    gap, pattern = "(?:…\n)", ""
    for move in moves:
        whole = "".join(re.escape(line) + "\n" for line in move)
        part = "".join(f"(?:{re.escape(line)}\n)?" for line in move)
        pattern += f"(?:{whole}|{part}{gap}|(?<=…\n)|\\A)" if move else ""
    return pattern


@pytest.mark.parametrize(("game", "players"), [("prod", 3), ("prod", 8), ("ducks", 5)])
@pytest.mark.parametrize("style", ["sensible", "random"])
def test_no_move_is_dropped_between_two_others_without_a_mark(game, players, style):
    top, checked = Tabletop(game, players), 0
    for place in islice(top.turns(style), 200):
        ctx = top.context(place)
        entries = [*ctx.play.lead_up, *ctx.play.news]
        if not any(entry.is_past for entry in entries):
            moves = [[parse_html(t).text for t in story_texts(ctx, entry)] for entry in entries]
            told = "".join(f"{line}\n" for line in news(top.hand(place)))
            told = re.sub("^….*| …$", lambda m: "\n…" if m[0] == " …" else "…", told, flags=re.M)
            assert re.fullmatch(as_pattern(moves), told), told
            checked += 1
    assert checked > 20


@pytest.mark.parametrize("players", [3, 8])
def test_an_attack_is_told_whole_or_not_at_all(players):
    top, attacks = Tabletop("prod", players), 0
    for place in islice(top.turns("random"), 300):
        if any(entry.is_past for entry in top.context(place).play.news):
            continue
        for screen in (top.hand(place), table(top.context(None))):
            told = "\n".join(news(screen))
            for attack in re.findall("⚔️[^⚔]*?accepts", told):
                assert "…" not in attack
                attacks += 1
    assert attacks > 20
