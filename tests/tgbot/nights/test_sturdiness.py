import asyncio

import pytest

from tests.tgbot.harness import hand, refusal, trophies
from tests.tgbot.nights.evening import Evening, board, card, night_button
from tgbot.nights.model import Night
from tgbot.support.clock import DAY, MINUTE
from tgbot.tables.actions import bans


async def results(evening):
    return [len(guest.results) for guest in (await evening.night()).guests]


async def test_tables_that_end_at_once_each_count_once_and_one_heat_follows(harness):
    evening = await (await Evening.of(harness, 16)).begin()

    tables = (await evening.night()).tables
    await harness.do(asyncio.gather(*(evening.finishing(table.id) for table in tables)))
    assert await results(evening) == [1] * 16
    await evening.next_heat()

    assert (await evening.night()).heat == 2
    assert len([key for key in await harness.keys() if key.startswith("table:")]) == 4


async def test_a_crowd_that_taps_at_once_is_all_signed_up(harness):
    evening = await (await Evening.of(harness, 64)).sign_up(users=[])
    join = night_button(evening.board, "join")

    taps = await harness.do(asyncio.gather(*(harness.telegram.tap(u, join) for u in evening.users)))

    assert {tap.answer.text for tap in taps} == {"You are signed up!"}
    assert "Coming: 64" in evening.board.text


async def test_a_second_go_deals_nothing(harness):
    evening = await (await Evening.of(harness, 6)).begin()
    before = (await evening.night()).tables
    assert (await evening.say("/go")).text == refusal("night-begun")
    assert (await evening.night()).tables == before


@pytest.mark.parametrize(("late", "said"), [(14, "Roll call"), (16, "The night is missed")])
async def test_after_downtime_it_starts_within_15_minutes_or_is_missed(harness, late, said):
    evening = await (await Evening.of(harness, 6)).sign_up("ducks 30m")
    await harness.be_down((30 + late) * MINUTE)
    assert said in evening.group.last.text and said in evening.host.chat.last.text


async def test_a_missed_weekly_night_is_followed_by_the_next(harness):
    evening = await (await Evening.of(harness, 1)).sign_up("19:30 weekly")
    await harness.be_down(15 * DAY)
    assert "Wednesday, 7 April, 19:30" in evening.board.text


async def test_downtime_takes_nothing_from_a_roll_call_or_a_heat(harness):
    evening = await (await Evening.of(harness, 6)).sign_up("ducks 5m")
    await harness.wait(5 * MINUTE + 10)
    await harness.be_down(10 * MINUTE)
    await harness.wait(MINUTE)
    await evening.answer_roll(evening.users)

    await harness.wait(5)
    await harness.be_down(20 * MINUTE)
    await harness.wait(5)

    assert all(hand(user) and "⏱" not in hand(user).text for user in evening.users)


async def test_whoever_leaves_a_table_gets_nothing_for_it_and_can_come_back(harness):
    evening = await (await Evening.of(harness, 8)).begin()
    leaver = evening.users[3]
    await harness.choose(leaver, await evening.say("/leave", leaver), "Leave the game")
    assert not hand(leaver) and not card(leaver)

    await evening.next_heat()
    assert (await evening.night()).guest(leaver.id).results[0].points == 0 and not hand(leaver)
    await evening.say("/join", leaver)
    await evening.next_heat()

    assert hand(leaver)


@pytest.mark.parametrize("when", ["sign-up", "heat", "break"])
@pytest.mark.parametrize("how", ["kick", "ban", "forget", "block", "leave-group"])
async def test_the_night_goes_on_without_whoever_goes(harness, how, when):
    evening = await (await Evening.of(harness, 7)).sign_up()
    gone, admin = evening.host, evening.group.admin
    if when != "sign-up":
        await evening.say("/go")
    if when == "break":
        await evening.finish_heat()

    if how == "kick":
        await harness.choose(admin, await evening.say("/kick", admin), gone.name, "Yes")
        assert (await evening.say("/join", gone)).text == refusal("night-kicked")
        assert "🥾" in gone.chat.last.text
    elif how == "ban":
        await harness.do(harness.service.core.transact(lambda uow: bans.ban_person(uow, gone.id)))
    elif how == "forget":
        await harness.choose(gone, await harness.say(gone, "/forget"), "Erase")
        stored = (await evening.night()).to_json().decode()
        assert gone.name not in stored and str(gone.id) not in stored
    elif how == "block":
        await harness.do(harness.telegram.block(gone))
    else:
        await harness.do(harness.telegram.leave(gone, evening.group))
    if when == "sign-up":
        await evening.say("/go", admin)
    await evening.next_heat()

    assert {user for table in await evening.tables() for user in table} == set(evening.users[1:])
    assert gone.name not in (await evening.finish()).text
    assert how != "forget" or not [
        key for key in await harness.keys() if f":{gone.id}" in key and "chat" not in key
    ]


async def test_a_champion_who_is_forgotten_leaves_the_lists(harness):
    evening = await (await Evening.of(harness, 6)).begin()
    await evening.finish()
    champion, other, *_ = await evening.standings()

    await harness.choose(champion, await harness.say(champion, "/forget"), "Erase")

    top = await evening.say("/top", other)
    for page in ("Rating", "Champions"):
        await harness.choose(other, top, page)
        assert champion.name not in top.text


async def test_someone_at_three_tables_sits_out_until_they_leave_one(harness):
    evening = await Evening.of(harness, 7)
    busy = evening.users[6]
    for _ in range(3):
        await harness.lobby(other := await harness.group([busy]), [busy])
    await evening.begin()
    assert not hand(busy) and "too many tables" in card(busy).text

    await harness.say(busy, "/leave", other)
    await evening.next_heat()

    assert hand(busy)


@pytest.mark.parametrize("when", ["sign-up", "heat"])
async def test_a_night_follows_its_group_into_a_supergroup(harness, when):
    evening = await (await Evening.of(harness, 6)).sign_up()
    if when == "heat":
        await evening.say("/go")

    await harness.do(harness.telegram.migrate(evening.group, evening.host))
    evening.group = evening.group.migrated_to
    await harness.wait(5)
    assert board(evening.group)
    if when == "sign-up":
        await evening.say("/go")

    assert await evening.finish() and len(await harness.ladder(evening.group)) == 6


async def test_a_night_plays_on_in_private_when_the_bot_is_removed(harness):
    evening = await (await Evening.of(harness, 6)).begin()
    await harness.do(harness.telegram.remove_bot(evening.group, evening.group.admin))
    await evening.to_final()
    await evening.finish_table()
    assert all("wins the night" in user.chat.last.text for user in evening.users)

    await harness.wait(91 * DAY)
    await harness.service.timers.catch_up()
    kinds = {key.partition(":")[0] for key in await harness.keys()}
    assert not kinds & {"night", "agenda", "champions", "skills", "rating"}


@pytest.mark.parametrize("how", ["stop", "ban"])
async def test_stopping_a_night_ends_its_games_with_no_champion(harness, how):
    evening = await (await Evening.of(harness, 6)).begin()

    async def ban(uow):
        await bans.ban_group(uow, await uow.group(evening.group.id))

    if how == "stop":
        await harness.choose(evening.host, await evening.say("/stop"), "Yes")
    else:
        await harness.do(harness.service.core.transact(ban))
    await harness.wait(30 * MINUTE)

    assert all("cancelled" in user.chat.last.text and not hand(user) for user in evening.users)
    assert not trophies(evening.group) and not evening.board


async def test_a_damaged_table_counts_as_a_draw_and_the_night_goes_on(harness, logs):
    evening = await (await Evening.of(harness, 8)).begin()
    await evening.finish_table()
    (damaged,) = (await evening.night()).open_tables
    await harness.store.call("SET", f"{harness.store.prefix}table:{damaged.id}", "{")

    await harness.wait(14 * MINUTE + 20)

    assert (await evening.night()).heat == 2 and all(map(hand, evening.users))
    logs.clear()


async def test_a_damaged_night_holds_up_neither_its_tables_nor_its_group(harness, logs):
    evening = await (await Evening.of(harness, 6)).begin()
    night = await evening.night()
    await harness.store.call("SET", harness.store.prefix + Night.key(night.id), "{")

    await harness.do(evening.finishing(night.tables[0].id))
    await evening.say("/night 20:00")

    assert "20:00" in evening.group.last.text
    logs.clear()


async def test_a_guests_chat_ends_on_the_champion_whatever_has_landed_below_their_card(harness):
    evening = await (await Evening.of(harness, 6)).begin()
    await evening.to_final()
    last = (await evening.standings())[-1]
    await harness.say(last, "/help")

    await evening.finish()

    assert "wins the night" in last.chat.last.text
