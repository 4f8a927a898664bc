"""Deadlines, quiet hours, the reminder and absence."""

import pytest

from tests.engine.prod.position import FULL, Position
from tests.tgbot.harness import hand, lobby_button, refusal, trophies, ways_to_move
from tests.tgbot.slow.days import ATTACK, at, play_on, rings, slow_prod, wait_until
from tgbot.support.clock import DAY, HOUR, MINUTE, WEEK


async def second_is_asked_at(harness, moment, *settings):
    group, users = await harness.game("ducks slow")
    for text in settings:
        await harness.say(users[1], text)
    await wait_until(harness, moment)
    await play_on(harness, users[0])
    return group, users


async def deadline(harness, user):
    return (await harness.table(user)).play.deadline


async def test_by_day_one_notification_and_one_reminder_come(harness):
    _, (_, user) = await second_is_asked_at(harness, at(0, 15))
    assert await deadline(harness, user) == at(1, 14)

    await wait_until(harness, at(1, 13.9))

    assert rings(harness, user.chat, at(0, 11)) == [at(0, 15), at(1, 12)]
    assert hand(user).text.startswith("⏰") and ways_to_move(user)
    await harness.move(user)
    assert "⏰ Your time" not in hand(user).text


async def test_at_night_the_hand_changes_silently_and_calls_in_the_morning(harness):
    night = at(0, 23, "Asia/Tokyo")
    _, (_, user) = await second_is_asked_at(harness, night, "/timezone Tokyo")
    assert ways_to_move(user)

    await harness.wait(18 * HOUR)

    assert rings(harness, user.chat, night) == [at(1, 9, "Asia/Tokyo")]
    assert await deadline(harness, user) == at(1, 21, "Asia/Tokyo")


async def test_a_move_made_at_night_needs_no_morning_call(harness):
    _, (_, user) = await second_is_asked_at(harness, at(0, 16), "/timezone Tokyo")
    await play_on(harness, user)
    await harness.wait(11 * HOUR)
    assert rings(harness, user.chat, at(0, 11)) == []


async def test_several_games_ring_once_in_the_morning(harness):
    users = await harness.people(2)
    group = await harness.group(users)
    await wait_until(harness, at(0, 23))
    for _ in range(3):
        await harness.deal(group, users, "ducks slow")

    await wait_until(harness, at(1, 12))

    assert rings(harness, users[0].chat, at(0, 23)) == [at(1, 9)]
    assert len([m for m in users[0].chat.bot_messages if m.sent_at >= at(1, 9)]) == 3


async def test_nothing_of_a_slow_game_makes_a_sound_at_night(harness):
    users = await harness.people(3)
    group = await harness.group(users)
    lobby = await harness.lobby(group, users, "ducks slow")
    await wait_until(harness, at(0, 23))

    await harness.tap(users[0], lobby_button(lobby, "start"))
    await harness.choose(users[0], await harness.say(users[0], "/kick", group), "Ірина", "Yes")
    await harness.play_out(group, users[:2])

    assert all(trophies(user.chat) for user in users[:2]) and "kicked" in users[2].chat.last.text
    assert not any(rings(harness, user.chat, at(0, 23)) for user in users)
    assert trophies(group)[0].silent and group.find("cards are dealt").silent


async def test_the_zone_is_ones_own_or_else_the_groups(harness):
    users = await harness.people(2)
    group = await harness.group(users)
    await harness.say(users[0], "/timezone Lisbon", group)
    await harness.say(users[1], "/timezone Dubai")
    await wait_until(harness, at(0, 12))
    await harness.deal(group, users, "ducks slow")
    assert await deadline(harness, users[0]) == at(0, 22, "Europe/Lisbon")

    await play_on(harness, users[0])

    assert await deadline(harness, users[0]) == at(1, 13, "Asia/Dubai")


async def test_changing_the_zone_or_the_hours_moves_the_call_but_no_deadline(harness):
    group, (_, user) = await second_is_asked_at(harness, at(0, 16), "/timezone Tokyo")
    due = await deadline(harness, user)

    await harness.choose(user, await harness.say(user, "/settings"), "Quiet hours", "Until 08:00")
    await wait_until(harness, at(1, 8.5, "Asia/Tokyo"))
    assert rings(harness, user.chat, at(0, 17)) == [at(1, 8, "Asia/Tokyo")]
    for zone in ("Lisbon", "New York", "Los Angeles", "Auckland", "Tokyo"):
        await harness.say(user, f"/timezone {zone}")
        await harness.say(group.admin, f"/timezone {zone}", group)
        assert await deadline(harness, user) == due

    await wait_until(harness, due + 1)
    assert "I move for you" in hand(user).text


async def test_quiet_hours_have_a_limit_and_can_be_turned_off(harness):
    (user,) = await harness.people(1)
    page = await harness.say(user, "/settings")
    assert "22:00–09:00" in page.text
    await harness.choose(user, page, "Quiet hours", "From 21", "From 20", "From 19")
    assert (await harness.choose(user, page, "From 18")).text == refusal("quiet-too-long", count=14)
    await harness.choose(user, page, "No quiet")

    await wait_until(harness, at(0, 23))
    await harness.say(user, "/invite ducks slow")
    await harness.say(user, "/addbot")
    await harness.tap(user, lobby_button(user.chat.last, "first"))
    await harness.say(user, "/go")

    assert await deadline(harness, user) == at(1, 11)


async def test_the_computer_takes_a_seat_only_after_two_missed_deadlines(harness):
    _, (absent, other) = await harness.game("ducks slow")
    for misses in (1, 2):
        await wait_until(harness, await deadline(harness, absent) + 1)
        assert (await harness.table(other)).seats[0].away == (misses == 2)
        await play_on(harness, other)
    assert hand(absent).button("I’m back")


async def test_blocking_the_bot_neither_costs_the_seat_nor_stops_the_clock(harness):
    _, (absent, other) = await harness.game("ducks slow")
    await play_on(harness, absent)
    await harness.do(harness.telegram.block(absent))
    await play_on(harness, other)
    due = await deadline(harness, other)
    await wait_until(harness, due - 1)
    assert not (await harness.table(other)).seats[0].away and not ways_to_move(other)

    await harness.wait(2)

    assert ways_to_move(other)


@pytest.mark.parametrize(("reputation", "waits"), [((2, 0, 0), True), ((0, 0, 0), False)])
async def test_the_computer_plays_no_game_out_for_those_who_are_still_in_it(
    harness, reputation, waits
):
    hands = FULL, "backend_tool " * 2, ""
    _, users = await slow_prod(harness, *hands, out=(2,), reputation=reputation)
    while not all(seat.away for seat in (await harness.table(users[2])).seats[:2]):
        await wait_until(harness, await deadline(harness, users[2]) + 0.5)

    assert (await harness.table(users[2])).play.paused == waits
    if waits:
        await harness.wait(2 * WEEK)
        assert "everyone who is still in is away" in hand(users[2]).text
        await harness.tap(users[0], hand(users[0]).button("I’m back"))
        assert not (await harness.table(users[2])).play.paused


async def test_downtime_is_given_back_in_waking_time(harness):
    _, (user, _) = await harness.game("ducks slow")
    await wait_until(harness, at(0, 21))
    await harness.be_down(3 * HOUR)
    assert await deadline(harness, user) == at(1, 10) and ways_to_move(user)


async def test_a_long_timer_at_an_ordinary_table_gets_a_reminder_and_a_longer_window(harness):
    users = await harness.people(3)
    group = await harness.group(users)
    await harness.choose(users[0], await harness.say(users[0], "/settings", group), "Time", "1 h")
    await wait_until(harness, began := at(0, 23))
    await harness.deal(group, users, "prod")
    await harness.wait(55 * MINUTE)
    assert rings(harness, users[0].chat, began + MINUTE) == [began + 50 * MINUTE]

    await harness.set_position(users[0], Position("infra_bug", "", "infra_bug").state)
    await harness.play(users[0], ATTACK)

    assert await deadline(harness, users[0]) == harness.clock.now + 10 * MINUTE


async def test_its_lobby_stays_open_for_a_day(harness):
    users = await harness.people(1)
    lobby = await harness.lobby(await harness.group(users), users, "slow")
    await harness.wait(DAY - 1)
    assert lobby.buttons
    await harness.wait(2)
    assert "idle day" in lobby.text
