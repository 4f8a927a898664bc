"""A table without a group."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.tgbot.harness import (
    buttons,
    hand,
    invitation_link,
    refusal,
    trophies,
    ways_to_move,
)
from tgbot.support.clock import HOUR


async def test_friends_play_by_link_and_each_gets_the_trophy_stats_and_the_record(harness):
    (olya,) = await harness.people(1)
    taras = harness.telegram.add_user("Тарас", "uk")
    await harness.tap(olya, olya.chat.button("Invite friends"))
    shared = parse_qs(urlsplit(olya.chat.button("Share").url).query)["url"][0]
    assert shared == invitation_link(olya) and re.search(r"start=i_.{12}_[0-9a-f]{24}$", shared)
    before = olya.chat.last

    await harness.do(harness.telegram.open_link(taras, shared))

    lobby = olya.chat.last
    assert lobby is not before and not lobby.silent and "2. Тарас" in lobby.text
    assert "Карти роздасть хост" in taras.chat.last.text
    assert [button.data.split(":")[2] for button in buttons(taras.chat.last, "l")] == ["leave"]
    await harness.choose(olya, lobby, "Options", "Ducks", "2 rounds", "Back", "Deal")
    await harness.play_out(olya.chat, [olya, taras])

    assert len(trophies(taras.chat)) == 1 and "ladder" not in trophies(olya.chat)[0].text
    assert "Games: 1" in (await harness.say(olya, "/stats")).text
    await harness.tap(olya, olya.chat.button("record"))
    assert olya.chat.last.document and not any("ladder" in key for key in await harness.keys())


async def test_a_link_seats_up_to_the_games_limit(harness):
    *seated, extra = await harness.people(6)
    link = await harness.invitation(seated, "ducks")
    assert (await harness.follow(extra, link)).text == refusal("table-full", count=5)


async def test_an_old_link_says_only_that_it_is_dead_or_the_game_has_begun_or_ended(harness):
    olya, taras, ira = await harness.people(3)
    old = await harness.invitation([olya, taras])
    await harness.tap(olya, olya.chat.button("New link"))
    link = invitation_link(olya)
    assert link == invitation_link(taras) != old
    assert (await harness.follow(ira, old)).text == refusal("invitation-replaced")

    await harness.say(olya, "/go")
    assert (await harness.follow(ira, link)).text == refusal("invitation-begun")
    assert await harness.follow(taras, link) is hand(taras)

    await harness.tap(olya, (await harness.say(olya, "/stop")).button("Yes"))
    assert (await harness.follow(ira, link)).text == refusal("invitation-ended")
    assert "stopped" in taras.chat.last.text


async def test_the_tables_id_seats_nobody(harness):
    olya, taras = await harness.people(2)
    await harness.invitation([olya])
    table = (await harness.table(olya)).id
    for payload in (f"j_{table}", f"i_{table}", f"i_{table}_", f"i_{table}_ключ", "i_"):
        await harness.say(taras, f"/start {payload}")
    await harness.tap(taras, taras.chat.last.made_up_button(f"l:{table}:join::0"))
    assert not await harness.table(taras)


@pytest.mark.parametrize("command", ["/go", "/addbot", "/kick", "/last"])
async def test_a_guest_has_none_of_the_hosts_commands(harness, command):
    _, taras = users = await harness.people(2)
    await harness.invitation(users)
    assert (await harness.say(taras, command)).text == refusal("own-host-only")


async def test_a_guest_has_none_of_the_hosts_buttons_until_the_host_leaves(harness):
    olya, taras = users = await harness.people(2)
    await harness.invitation(users)
    for button in buttons(olya.chat.last, "l"):
        answer = await harness.tap(taras, taras.chat.last.made_up_button(button.data))
        assert answer.text == refusal("own-host-only")
    await harness.say(olya, "/leave")
    assert taras.chat.last.button("Deal")


async def test_the_host_adds_computers_kicks_and_calls_the_last_round(harness):
    olya, taras, ira = users = await harness.people(3)
    link = await harness.invitation(users, "prod crunch 10m")
    assert "4. 🐣 Byte" in (await harness.say(olya, "/addbot easy")).text
    await harness.tap(olya, (await harness.say(olya, "/kick")).button("Ірина"))
    await harness.tap(olya, olya.chat.last.button("Yes"))
    assert (await harness.follow(ira, link)).text == refusal("kicked")

    await harness.say(olya, "/go")
    await harness.say(olya, "/last")

    assert olya.chat.last is hand(olya) and "This round is now the last" in hand(taras).text


async def test_a_person_has_one_open_invitation_and_it_expires(harness):
    (olya,) = await harness.people(1)
    link = await harness.invitation([olya])
    await harness.say(olya, "/invite prod")
    assert invitation_link(olya) == link and olya.chat.find("already have an open invitation")
    await harness.wait(HOUR)
    assert not await harness.table(olya)


async def test_a_command_that_could_mean_several_tables_asks_which(harness):
    olya, taras, ira = await harness.people(3)
    for guest in (taras, ira):
        await harness.invitation([olya, guest])
        await harness.say(olya, "/go")  # only one of them is a lobby

    await harness.tap(olya, (await harness.say(olya, "/last")).button("Ірина"))
    assert [(await harness.table(user)).play.last_call for user in (taras, ira)] == [False, True]

    question = await harness.say(olya, "/stop")
    await harness.tap(olya, question.button("Тарас"))
    await harness.tap(olya, question.button("Yes"))
    assert not await harness.table(taras) and await harness.table(ira)


async def test_timers_and_absence_work_as_in_a_group(harness):
    users = await harness.people(2)
    await harness.invitation(users)
    await harness.say(users[0], "/go")
    await harness.wait(4 * 60)
    assert all("Paused" in hand(user).text and not ways_to_move(user) for user in users)
    await harness.tap(users[1], hand(users[1]).button("back"))
    assert not (await harness.table(users[0])).play.paused


async def test_nobody_inherits_a_second_open_invitation(harness):
    olya, taras, ira, kim = await harness.people(4)
    await harness.invitation([olya])
    await harness.invitation([taras, olya, ira])
    await harness.invitation([kim, olya])

    await harness.say(taras, "/leave")
    await harness.say(kim, "/leave")

    assert (await harness.table(ira)).is_host(ira.id)
    assert olya.chat.find("you already have an invitation of your own")
    uow = harness.uow()
    tables = await uow.tables(await uow.person(olya.id))
    assert [table.is_host(olya.id) for table in tables] == [True, False]
