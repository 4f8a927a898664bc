"""Opening a slow game, and its place among a group's and a person's other games."""

import pytest

from tests.tgbot.harness import buttons, hand, lobby_button, refusal, trophies, ways_to_move
from tests.tgbot.slow.days import play_on
from tgbot.chat.screens import phone
from tgbot.support.clock import DAY, HOUR, WEEK
from tgbot.tables.model.options import TableOptions

SLOW_PROD = TableOptions(length=1, switches=("crunch",), turn_seconds=12 * HOUR, slow=True)


def fits(message):
    return phone.line_count(message.html) + 2 * len(message.keyboard) <= phone.LINES


async def options(harness, user):
    return (await harness.table(user)).options


@pytest.mark.parametrize("command", ["/invite slow", "/play повільна", "/invite прод медленно"])
async def test_a_slow_game_is_quick_with_crunch_and_twelve_hours(harness, command):
    (user,) = await harness.people(1)
    lobby = await harness.say(user, command)
    assert await options(harness, user) == SLOW_PROD
    assert "12 h of waking time" in lobby.text


async def test_a_lobby_changes_its_pace_and_keeps_it_through_other_changes(harness):
    users = await harness.people(2)
    group = await harness.group(users)
    lobby = await harness.lobby(group, users, "prod 20m")
    await harness.choose(users[0], lobby, "Options", "Time", "Slow game")
    assert await options(harness, users[0]) == SLOW_PROD and "days" in lobby.text

    await harness.choose(users[0], lobby, "6 h", "Back", "Ducks", "Prod")
    await harness.choose(users[0], await harness.say(users[0], "/settings", group), "Time", "5 min")
    assert await options(harness, users[0]) == SLOW_PROD.with_timer(6 * HOUR)
    limit = lobby_button(lobby, "limit", value=20)
    assert (await harness.tap(users[0], limit)).text == refusal("slow-no-limit")

    await harness.choose(users[0], lobby, "Time", "Slow game")
    assert await options(harness, users[0]) == TableOptions(length=3, turn_seconds=300)


@pytest.mark.parametrize("game", ["prod", "ducks"])
async def test_the_group_hears_only_of_the_start_and_the_winner(harness, game):
    users = await harness.people(3)
    group = await harness.group(users, forum=True)
    topic = harness.telegram.add_topic(group)
    await harness.deal(group, users, f"{game} slow", topic)

    trophy = await harness.play_out(group, users)

    _greeting, start, last = group.bot_messages
    assert "cards are dealt" in start.text and last is trophy and "no. 1" in trophy.text
    assert start.topic == trophy.topic == topic
    assert not trophy.silent and all([m.silent for m in trophies(u.chat)] == [True] for u in users)
    assert len(await harness.ladder(group, game)) == 3
    await harness.tap(users[1], trophies(users[1].chat)[0].button("Rematch"))
    assert "Slow game" in group.last.text and group.last.topic == topic


async def test_commands_mean_the_live_table_and_else_ask_which(harness):
    users = await harness.people(3)
    group, host = await harness.group(users), users[0]
    await harness.deal(group, users, "prod slow")
    assert "no. 1" in (await harness.say(host, "/stop", group)).text
    await harness.deal(group, users[1:], "ducks slow")
    await harness.say(host, "/night 1d", group)
    await harness.deal(group, users, "ducks")
    await harness.choose(host, await harness.say(host, "/stop", group), "Yes")

    asked = await harness.say(host, "/stop", group)

    assert [b.label for b in asked.buttons] == ["🐢 1", "🐢 2", "🌙 16 Jan, 10:00", "Never mind"]
    assert (await harness.choose(users[1], asked, "🐢 2")).text == refusal("not-your-question")
    assert (await harness.choose(host, asked, "🐢 2")).text == refusal("host-or-idle")
    await harness.choose(host, asked, "🐢 1", "Yes")
    assert "stopped" in asked.text and not await harness.table(host)
    await harness.say(users[1], "/last", group)
    assert "no. 2" in (await harness.say(users[2], "/leave", group)).text


async def test_last_and_join_reach_a_slow_game(harness):
    users = await harness.people(2)
    group = await harness.group(users)
    await harness.lobby(group, users[:1], "prod slow")
    for command in ("/addbot", "/go"):
        await harness.say(users[0], command, group)
    assert "computer’s seat" in (await harness.say(users[1], "/join", group)).text
    assert "now the last" in (await harness.say(users[0], "/last", group)).text


async def test_table_lists_the_slow_games_and_shows_one(harness):
    *users, fan = await harness.people(3)
    group, other = await harness.group([*users, fan]), await harness.group([*users, fan])
    await harness.deal(group, users, "ducks slow")
    await play_on(harness, users[0])

    listed = await harness.say(fan, "/table", group)
    assert "1. 🦆 Оля, Тарас" in listed.text
    (look,) = buttons(listed, "L")
    await harness.tap(fan, look)
    assert "Round 1" in listed.text and "(you)" not in listed.text and fits(listed)
    await harness.choose(fan, listed, "Back")
    assert "Slow games" in listed.text

    await harness.tap(fan, other.last.made_up_button(look.data))
    assert "No slow game" in other.last.text


@pytest.mark.parametrize("where", ["group", "invitation"])
async def test_only_the_host_can_stop_it_until_it_has_been_idle_for_a_week(harness, where):
    host, guest = users = await harness.people(2)
    group = await harness.group(users) if where == "group" else None
    if group:
        await harness.deal(group, users, "ducks slow")
    else:
        await harness.invitation(users, "ducks slow")
        await harness.say(host, "/go")
    while not (await harness.table(host)).play.paused:
        await harness.wait(DAY)
    await harness.wait((await harness.table(host)).active_at + WEEK - 1 - harness.clock.now)
    assert not (await harness.say(guest, "/stop", group)).button("Yes, stop")

    await harness.wait(2)
    await harness.choose(guest, await harness.say(guest, "/stop", group), "Yes, stop")

    assert not await harness.table(host)


async def test_a_person_has_ten_besides_three_tables_and_a_group_twenty(harness):
    users = await harness.people(5)
    group = await harness.group(users)
    for pair in (users[:2], users[2:4]):
        for _ in range(10):
            await harness.deal(group, pair, "ducks slow")
    assert (
        refusal("too-many-slow-tables", count=10)
        in (await harness.say(users[0], "/invite slow")).text
    )
    refused = await harness.say(users[4], "/play slow", group)
    assert refusal("too-many-group-slow-tables", count=20) in refused.text
    await harness.say(users[4], "/night 1d", group)
    for command in ("/table", "/stop"):
        await harness.say(users[4], command, group)
        assert fits(group.find("20. 🦆"))

    await harness.say(users[0], "/play ducks")
    lobby = await harness.say(users[0], "/invite")
    await harness.deal(group, users[:2], "ducks")

    assert len((await harness.uow().person(users[0].id)).tables) == 13
    assert fits(await harness.say(users[0], "/leave"))
    answer = await harness.tap(users[0], lobby_button(lobby, "slow", value=1))
    assert answer.text == refusal("no-room-at-that-pace")


async def test_a_slow_invitation_leaves_room_for_a_live_one(harness):
    (user,) = await harness.people(1)
    await harness.say(user, "/invite slow")
    live = await harness.say(user, "/invite")
    assert not (await options(harness, user)).slow
    assert (await harness.tap(user, lobby_button(live, "slow", value=1))).text == refusal(
        "invitation-open"
    )


async def test_hand_brings_the_games_that_wait_and_lists_the_rest(harness):
    users = await harness.people(2)
    group = await harness.group(users)
    for order in (users[::-1], users, users[::-1]):
        await harness.deal(group, order, "ducks slow")
    before = users[0].chat.last.id

    await harness.say(users[0], "/hand")

    listed, waiting = [m for m in users[0].chat.bot_messages if m.id > before]
    assert "no. 2" in waiting.text and ways_to_move(users[0], waiting)
    assert [b.label[0] + b.label[-1] for b in listed.buttons] == ["👉2", "🦆1", "🦆3"]
    await harness.tap(users[0], listed.buttons[2])
    assert "no. 3" in hand(users[0]).text


async def test_it_follows_its_group_into_a_supergroup(harness):
    group, users = await harness.game("ducks slow")
    await harness.do(harness.telegram.migrate(group, group.admin))
    group = harness.telegram.world.chats[(await harness.table(users[0])).venue.chat_id]

    assert "1. 🦆" in (await harness.say(users[0], "/table", group)).text
    await harness.play_out(group, users)
    assert not (await harness.uow().group(group.id)).slow_tables


async def test_it_goes_on_undisturbed_when_the_bot_is_removed(harness):
    group, users = await harness.game("ducks slow")
    await harness.do(harness.telegram.remove_bot(group, group.admin))
    assert not users[1].chat.find("no longer write")
    await harness.play_out(users[0].chat, users)
