import pytest

from tests.tgbot.harness import buttons, hand, lobby_button, refusal, trophies
from tests.tgbot.nights.evening import Evening, card, night_button
from tgbot.nights import schedule
from tgbot.support.clock import DAY, MINUTE


def start_of(night):
    return f"{schedule.local(night.starts_at, night.zone):%a %d.%m %H:%M}"


async def test_one_message_has_the_game_the_time_its_zone_and_who_is_coming(harness):
    evening = await Evening.of(harness, 3)
    before = len(evening.group.bot_messages)

    await evening.sign_up("fri 19:30 ducks")
    await evening.tap(evening.users[1], "leave")

    (message,) = evening.group.bot_messages[before:]
    for part in ("Ducks", "Friday, 19 March, 19:30", "Europe/Kyiv", "Coming: 2\nGuest 1, Guest 3"):
        assert part in message.text
    (when,) = (each for each in message.entities if each["type"] == "date_time")
    assert when["unix_time"] == (await evening.night()).starts_at
    assert card(evening.users[1]) is None and "19:30" in card(evening.users[2]).text


async def test_with_no_time_the_host_picks_a_usual_one(harness):
    evening = await (await Evening.of(harness, 2)).sign_up("")
    friday = evening.board.button("Fri 20:00")

    assert (await harness.tap(evening.users[1], friday)).text == refusal("host-only")
    await harness.tap(evening.host, friday)

    assert start_of(await evening.night()) == "Fri 19.03 20:00"
    assert not night_button(evening.board, "at")


async def test_a_night_that_gets_no_time_is_off_after_a_day(harness):
    evening = await (await Evening.of(harness, 2)).sign_up("")
    await harness.wait(DAY + 1)
    assert "nobody has chosen a time" in evening.group.last.text and not evening.board


async def test_signing_up_leads_a_stranger_to_start(harness):
    evening = await (await Evening.of(harness, 1)).sign_up()
    stranger = harness.telegram.add_user("Stranger", "en")
    await harness.do(harness.telegram.join(stranger, evening.group))

    answer = await evening.tap(stranger, "join")
    assert "Stranger, open the bot" in evening.board.text
    await harness.follow(stranger, answer.url)

    assert "⚠️" not in evening.board.text and "Coming: 2" in evening.board.text
    assert [message.text for message in stranger.chat.bot_messages] == [card(stranger).text]


@pytest.mark.parametrize(
    ("words", "reason", "details"),
    [
        ("11:00", "time-past", {"zone": "Europe/Kyiv", "time": "12:00"}),
        ("28.03 3:30", "time-skipped", {"zone": "Europe/Kyiv", "time": "03:30"}),
        ("31d", "time-far", {"count": 30}),
        ("at 7", "time-unclear", {}),
    ],
)
async def test_a_bad_time_opens_nothing(harness, words, reason, details):
    evening = await Evening.of(harness, 1)
    assert (await evening.say(f"/night {words}")).text == refusal(reason, **details)
    assert await evening.nights() == []


async def test_times_are_read_in_the_groups_zone_and_shown_in_ones_own(harness_with):
    harness = await harness_with(timezone="Europe/Warsaw")
    evening = await Evening.of(harness, 2)
    assert "Europe/Warsaw, where it is now 11:00" in (await evening.say("/timezone")).text
    assert (await evening.say("/timezone Mars")).text == refusal("unknown-zone")

    await evening.say("/timezone new york")
    await harness.say(evening.users[1], "/timezone Київ")
    await evening.sign_up("9:00")

    assert "09:00 in America/New_York" in evening.board.text
    assert "15:00 in Europe/Kyiv" in card(evening.users[1]).text


async def test_admins_only_holds_for_nights_and_the_zone(harness):
    evening = await Evening.of(harness, 1)
    settings = await evening.say("/settings", evening.group.admin)
    await harness.tap(evening.group.admin, settings.button("Admins only"))

    for command in ("/night 19:30", "/timezone UTC"):
        assert (await evening.say(command)).text == refusal("admins-only")
    await evening.say("/night 19:30", evening.group.admin)
    await evening.tap(evening.host, "join")

    assert "Coming: 2" in evening.board.text


async def test_a_group_has_one_night_running_and_one_scheduled(harness):
    evening = await (await Evening.of(harness, 6)).sign_up()
    other = evening.users[1]
    assert (await evening.say("/night 20:00", other)).text == refusal("night-scheduled")

    await evening.say("/go")
    assert (await evening.say("/night now", other)).text == refusal("night-running")
    await evening.say("/night 20:00", other)

    assert (await evening.say("/night 21:00", evening.users[2])).text == refusal("night-scheduled")
    assert [night.stage for night in await evening.nights()] == ["heat", "sign-up"]


@pytest.mark.parametrize("by", ["command", "button"])
async def test_those_who_signed_up_are_told_of_a_move(harness, by):
    evening = await (await Evening.of(harness, 2)).sign_up()
    guest, old = evening.users[1], card(evening.users[1])

    if by == "command":
        await evening.say("/night sat 20:00", evening.group.admin)
    else:
        assert (await evening.tap(guest, "manage")).text == refusal("host-only")
        await harness.choose(evening.host, evening.board, "Change", "Sat 20:00")

    assert start_of(await evening.night()) == "Sat 20.03 20:00"
    assert card(guest) is not old and not card(guest).silent
    assert "has changed" in card(guest).text and "Saturday" in card(guest).text
    assert "Saturday" in evening.board.text and not night_button(evening.board, "at")


async def test_the_host_cancels_after_a_question_and_the_guests_are_told(harness):
    evening = await (await Evening.of(harness, 2)).sign_up()
    guest, join = evening.users[1], night_button(evening.board, "join")
    assert (await evening.say("/stop", guest)).text == refusal("host-only")

    yes = (await evening.say("/stop")).button("Yes")
    assert (await harness.tap(guest, yes)).text == refusal("not-your-question")
    await harness.tap(evening.host, yes)

    assert "cancelled" in guest.chat.last.text and not guest.chat.last.silent
    assert not card(guest) and not evening.board
    assert (await harness.tap(guest, join)).text == refusal("night-over")


async def test_a_yes_to_cancelling_a_sign_up_does_not_stop_games(harness):
    evening = await (await Evening.of(harness, 6)).sign_up()
    yes = (await evening.say("/stop")).button("Yes")
    await evening.say("/go")
    assert (await harness.tap(evening.host, yes)).text == refusal("old-question")


async def test_a_tables_commands_mean_the_night_only_where_there_is_no_table(harness):
    evening = await (await Evening.of(harness, 3)).sign_up(users=[])
    _, second, third = evening.users
    old = evening.board

    await evening.say("/join", second)
    await evening.say("/join", third)
    await evening.say("/leave", second)
    await evening.say("/table", second)
    assert evening.board is evening.group.last is not old
    assert "Guest 1, Guest 3" in evening.board.text

    lobby = await evening.say("/play")
    await evening.say("/join", second)
    assert "Guest 2" in lobby.text and "Guest 2" not in evening.board.text


async def test_a_reminder_comes_15_minutes_before_and_the_roll_call_on_time(harness):
    evening = await (await Evening.of(harness, 6)).sign_up()
    guest, start = evening.users[1], (await evening.night()).starts_at
    signed_up = card(guest)

    await evening.wait_until(start - 15 * MINUTE - 1)
    assert card(guest) is signed_up and signed_up.silent
    await harness.wait(2)
    reminder = card(guest)
    assert "start soon" in reminder.text and not reminder.silent
    await evening.wait_until(start + 1)

    assert card(guest) is not reminder and not card(guest).silent
    assert [button.label for button in card(guest).buttons] == ["🙋 Here"]


async def test_the_roll_call_ends_when_all_are_here(harness):
    evening = await (await Evening.of(harness, 6)).sign_up("ducks 5m")
    await harness.wait(5 * MINUTE + 1)

    await evening.answer_roll(evening.users[:-1])
    assert "Here: 5 of 6" in evening.board.text and not hand(evening.host)
    await evening.answer_roll(evening.users[-1:])

    assert all(map(hand, evening.users))


async def test_whoever_misses_the_roll_call_or_comes_late_joins_the_next_heat(harness):
    evening = await Evening.of(harness, 8)
    *punctual, slow, late = evening.users
    await evening.sign_up("ducks 5m", [*punctual[1:], slow])
    await harness.wait(5 * MINUTE + 1)
    await evening.answer_roll(punctual)

    await harness.wait(3 * MINUTE - 5)
    assert not hand(evening.host)
    await harness.wait(5)
    assert all(map(hand, punctual)) and "sitting out" in card(slow).text

    await evening.answer_roll([slow])
    await evening.say("/join", late)
    assert "from the next heat" in card(late).text
    await evening.next_heat()
    assert all(map(hand, evening.users))


@pytest.mark.parametrize("count", [2, 5])
async def test_two_to_five_play_one_ordinary_table(harness, count):
    evening = await (await Evening.of(harness, count)).begin()

    assert (await harness.table(evening.host)).venue.kind == "group"
    assert evening.group.find("one ordinary table") and not evening.board
    await harness.do(evening.finishing((await harness.table(evening.host)).id))

    assert trophies(evening.group)[0].button("Rematch")


async def test_their_table_is_played_in_private_if_the_topic_has_one(harness):
    evening = await Evening.of(harness, 3)
    await evening.sign_up("ducks 5m", evening.users[1:2])
    lobby = await evening.say("/play", evening.users[2])
    await harness.wait(5 * MINUTE + 1)

    await evening.answer_roll(evening.users[:2])

    assert all(map(hand, evening.users[:2])) and buttons(lobby, "l")
    assert "in their private chats" in evening.group.last.text


async def test_one_person_alone_cancels_it(harness):
    evening = await (await Evening.of(harness, 1)).sign_up("5m")
    assert (await evening.say("/go")).text == refusal("night-too-few")
    await harness.wait(5 * MINUTE + 1)
    await evening.answer_roll([evening.host])
    await harness.wait(3 * MINUTE)
    assert "fewer than two" in evening.group.last.text
    assert "fewer than two" in evening.host.chat.last.text


async def test_a_full_lobby_suggests_a_night_now_and_its_people_move_over(harness):
    evening = await Evening.of(harness, 7)
    lobby = await harness.lobby(evening.group, evening.users[:4])
    assert not any("night" in button.label for button in lobby.buttons)
    await harness.tap(evening.users[4], lobby_button(lobby, "join"))
    assert "/night" in (await harness.tap(evening.users[5], lobby_button(lobby, "join"))).text

    await harness.tap(evening.host, lobby.button("Game night now"))
    assert "Here: 5 of 5" in evening.board.text
    for user in evening.users[5:]:
        await evening.tap(user, "join")
    await evening.tap(evening.host, "start")

    assert sorted(map(len, await evening.tables())) == [3, 4]


async def test_a_weekly_night_keeps_its_hour_and_stops_after_two_that_nobody_came_to(harness):
    evening = await (await Evening.of(harness, 6)).sign_up("ducks fri 19:30 weekly")
    await evening.say("/go")
    trophy = await evening.finish()
    assert evening.group.bot_messages[-2:] == [trophy, evening.board]

    starts = []
    while "Every week" in getattr(evening.group.last, "text", ""):
        night = (await evening.nights())[-1]
        starts.append(start_of(night))
        await evening.wait_until(night.starts_at + 4 * MINUTE)

    assert starts == ["Fri 26.03 19:30", "Fri 02.04 19:30"]
    assert "two weeks in a row" in evening.group.last.text
    await harness.wait(2 * DAY)
    assert not [key for key in await harness.keys() if "night" in key or "agenda" in key]


@pytest.mark.parametrize(
    ("answer", "left"), [("Only this week", ["Fri 26.03 19:30"]), ("Every week", [])]
)
async def test_a_weekly_night_is_cancelled_for_one_week_or_for_good(harness, answer, left):
    evening = await (await Evening.of(harness, 1)).sign_up("fri 19:30 weekly")
    await harness.choose(evening.host, await evening.say("/stop"), answer)
    assert [start_of(each) for each in await evening.nights() if not each.ending] == left


async def test_a_weekly_night_that_is_put_off_for_a_while_keeps_its_later_weeks(harness):
    evening = await (await Evening.of(harness, 1)).sign_up("12:10 weekly")
    await evening.say("/night 30m")
    await harness.wait(40 * MINUTE)
    assert list(map(start_of, await evening.nights())) == ["Wed 17.03 12:30", "Wed 24.03 12:10"]
