"""A time limit, /last, the final places, and the lobby's estimate."""

import re

import pytest

from engine.record import LAST, replay
from tests.engine.prod.position import Position
from tests.tgbot.harness import hand, lobby_button, refusal, trophies
from tgbot.games import GAMES
from tgbot.support.clock import DAY, HOUR, MINUTE
from tgbot.tables.model import estimate
from tgbot.tables.model.estimate import Company
from tgbot.tables.model.options import TableOptions
from tgbot.tables.standings.records import record_of

PROD = GAMES["prod"].game


async def untimed(harness_with, words, players=2):
    harness = await harness_with(turn_seconds=0)
    return harness, *await harness.game(words, players)


async def is_last(harness, user):
    return (await harness.table(user)).play.last_call


async def test_the_bot_calls_the_last_round_tells_everyone_and_the_record_replays(harness_with):
    harness, group, users = await untimed(harness_with, "30m prod")
    table_id, end = (await harness.table(users[0])).id, int(harness.clock.now + 30 * MINUTE)
    for screen in (group.last, hand(users[0])):
        assert f'Ends at about <tg-time unix="{end}" format="t">' in screen.html

    await harness.wait(20 * MINUTE - 1)
    assert not await is_last(harness, users[0])
    await harness.wait(1)

    call, table = group.bot_messages[-2:]
    assert "This is the last round" in call.text and "Last round" in table.text
    assert all("This round is now the last" in hand(user).text for user in users)
    await harness.play_out(group, users)
    record = await record_of(harness.uow(), table_id)
    assert record.moves[0] == (0, LAST) and list(replay(PROD, record))[-1].state.round == 1
    assert "1 win of 1" in (await harness.say(users[0], "/top", group)).text


async def test_a_later_round_is_called_later_since_rounds_have_proved_shorter(harness_with):
    harness, _, (olya, _) = await untimed(harness_with, "ducks 10m")
    await harness.play(olya, "quack")
    await harness.wait(8 * MINUTE - 1)
    assert not await is_last(harness, olya)
    await harness.wait(1)
    assert "Round 2/2" in hand(olya).text


async def test_paused_time_does_not_count(harness_with):
    harness, group, users = await untimed(harness_with, "prod 30m")
    end = (await harness.table(users[0])).play.ends_at
    for user in users:
        await harness.do(harness.telegram.block(user))
    await harness.wait(HOUR)
    assert "Ends at" not in group.last.text

    await harness.do(harness.telegram.unblock(users[0]))
    await harness.tap(users[0], group.last.button("Resume"))

    play = (await harness.table(users[0])).play
    assert (play.ends_at, play.last_call) == (end + HOUR, False)


@pytest.mark.parametrize(
    ("caller", "ranked"), [("winner", False), ("loser", True), ("admin", True), ("hidden", False)]
)
async def test_last_gives_a_winner_and_no_ladder_if_its_caller_wins(harness, caller, ranked):
    group, users = await harness.game("prod", 2)
    bugs = (2, 0) if caller == "loser" else (0, 2)
    await harness.set_position(users[0], Position("friday_deploy", "", bugs=bugs).state)
    button = hand(users[0]).button("Friday")
    sender = users[0] if caller in ("winner", "loser") else group.admin
    await harness.say(sender, "/last", group, disguise="anonymous" if caller == "hidden" else None)

    await harness.tap(users[0], button)
    await harness.tap(users[0], hand(users[0]).button("Play it"))

    assert ("Not on the ladder" not in trophies(group)[0].text) is ranked
    assert ("1 win of 1" in (await harness.say(users[0], "/top", group)).text) is ranked
    assert "Games: 1" in (await harness.say(users[0], "/stats")).text


async def test_last_says_why_it_does_nothing(harness):
    olya, taras = users = await harness.people(2)
    group = await harness.group(users)
    lobby = await harness.lobby(group, users)
    assert (await harness.say(olya, "/last", group)).text == refusal("not-started")
    await harness.tap(olya, lobby_button(lobby, "start"))
    assert (await harness.say(taras, "/last", group)).text == refusal("host-only")
    assert (await harness.say(olya, "/last")).text == refusal("no-own-table")
    await harness.say(olya, "/last", group)
    assert (await harness.say(olya, "/last", group)).text == refusal("last-already")


async def test_last_in_a_game_that_an_earlier_release_dealt_counts_its_past_rounds(harness):
    group, users = await harness.game("prod", 3)
    while (match := await harness.match(users[0])).decision.round < 2:
        await harness.move(users[match.waiting[0]])
    outlasted = match.state.outlasted

    async def age(uow):
        play = (await uow.table(match.table.id)).play
        play.dealt_at, play.state = 0, PROD.dump(match.state._replace(outlasted=(0, 0, 0)))

    await harness.service.core.transact(age)
    await harness.say(users[0], "/last", group)

    assert (await harness.match(users[0])).state.outlasted == outlasted != (0, 0, 0)


@pytest.mark.parametrize("rounds", [1, 2])
async def test_everyone_gets_a_place_and_a_tie_break_is_explained_after_round_one(harness, rounds):
    position = {"bugs": (0, 2, 2, 0), "out": [3], "outlasted": (1, 1, 1, 0), "goal": 1}
    group, users = await harness.prod("friday_deploy", "", "", "", round=rounds, **position)
    await harness.play(users[0], "p.friday_deploy")
    for chat in (group, users[3].chat):
        places = re.findall(r"^(\d)\. (\w+)", chat.last.text, re.MULTILINE)
        assert places == [("1", "Оля"), ("2", "Тарас"), ("2", "Ірина"), ("4", "Max")]
        assert ("outlasts more rivals" in chat.last.text) == (rounds > 1)
        assert [button.label for button in chat.last.keyboard[0]] == ["🔁 Rematch"]


@pytest.mark.parametrize(
    ("words", "game", "options"),
    [
        ("20m crunch quick prod", "prod", (1, ("crunch",), 60, 20)),
        ("кранч 180 хв", "prod", (3, ("crunch",), 60, 180)),
        ("1мин утки", "ducks", (5, (), 60, 1)),
        ("all_bank", "ducks", (5, ("all_bank",), 60, 0)),
    ],
)
async def test_play_takes_its_words_in_any_order_and_language(harness, words, game, options):
    (olya,) = users = await harness.people(1)
    await harness.say(olya, f"/play {words}", await harness.group(users))
    table = await harness.table(olya)
    assert (table.game, tuple(dict(table.options).values())[:4]) == (game, options)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        *(
            (words, "from 1 to 180")
            for words in ("0m", "181m", "1h", "20", "2.5m", "9" * 4000 + "m")
        ),
        ("ducks crunch", "only for another game: /play prod crunch"),
        ("10m 20m", "I don’t know"),
    ],
    ids=lambda text: text[:12],
)
async def test_wrong_words_open_nothing_and_name_the_cause(harness, words, cause):
    (olya,) = users = await harness.people(1)
    assert cause in (await harness.say(olya, f"/play {words}", await harness.group(users))).text
    assert not await harness.table(olya)


def test_the_estimate_follows_seats_options_and_the_timer():
    def minutes(people=4, computers=0, **changes):
        options = TableOptions(**{"length": 3, "turn_seconds": 60} | changes)
        return estimate.minutes(PROD, options, Company(people, computers))

    usual = minutes()
    less = [minutes(3), minutes(1, 3), minutes(length=2), minutes(switches=("crunch",))]
    assert max(*less, minutes(turn_seconds=30)) < usual < minutes(turn_seconds=300)
    assert minutes(minutes=20) == 20 and minutes(minutes=1) == pytest.approx(minutes(length=1), 0.2)
    slow = TableOptions(length=3, turn_seconds=DAY)
    assert estimate.minutes(PROD, estimate.shorter(PROD, slow, Company(8, 0)), Company(8, 0)) == 20
