"""From the first page to a rematch, through the socket alone."""

import pytest

from tests.engine.prod.position import Position
from tests.tgbot.harness import hand, refusal

TERMS = {"game": "prod", "length": 1, "switches": [], "rivals": 2, "easy": True}


def lobby(client):
    return client.last("lobby")["lobby"]


def address(client):
    """As the link that it shares names the table."""
    return lobby(client)["share"][0].partition("=")[2].removeprefix("i_")


async def arrange(client, name, **details):
    return (await client.ask("arrange", table=lobby(client)["id"], name=name, **details))["text"]


async def menu(client):
    return {item["label"]: item for item in (await client.ask("menu", "menu"))["items"]}


async def confirm(client, table_id, item):
    named = {key: item[key] for key in ("name", "seat", "stakes")}
    return (await client.ask("confirm", table=table_id, **named))["text"]


async def win(harness, user):
    await harness.set_position(user, Position("friday_deploy", "", bugs=(0, 2), goal=1).state)
    await harness.play_unseen(user, "p.friday_deploy")


async def test_two_who_never_pressed_start_play_a_game_and_its_rematch(harness, connect):
    olya, taras = (harness.telegram.add_user(name, "en") for name in ("Оля", "Тарас"))
    host = await connect(olya, "")
    await host.ask("invite", **TERMS)
    guest = await connect(taras, address(host))
    assert [each["name"] for each in lobby(guest)["commands"]] == ["join"]

    await arrange(guest, "join")
    await harness.settle()
    assert await arrange(guest, "deal") == refusal("own-host-only")
    assert not await arrange(host, "deal")
    await win(harness, olya)
    first = (await guest.until(lambda: guest.last("sequel") and guest.scene))["id"]

    await host.ask("rematch", table=first)
    await harness.settle()
    assert await guest.until(lambda: guest.last("sequel")["accepted"]) == [0]
    await guest.ask("rematch", table=first)
    await harness.settle()
    assert not await arrange(host, "deal")
    await harness.settle()

    await guest.until(lambda: guest.scene["id"] != first)
    assert not any(seat.away for seat in (await harness.table(taras)).seats)
    assert not olya.chat.bot_messages + taras.chat.bot_messages


async def test_one_whom_the_bot_cannot_call_is_away_once_they_close_the_app(harness, connect):
    (olya,), kim = await harness.people(1), harness.telegram.add_user("Kim", "en")
    link = await harness.invitation([olya])
    client = await connect(kim, link.partition("i_")[2])
    await arrange(client, "join")
    await harness.settle()
    assert "2. Kim" in olya.chat.last.text and not olya.chat.last.silent
    await harness.say(olya, "/go")

    await client.close()
    await harness.unwatched(kim)

    assert "🤖 Kim" in hand(olya).text


async def test_a_groups_lobby_is_arranged_with_the_rights_of_the_chat(harness, connect):
    olya, _ = users = await harness.people(2)
    group = await harness.group(users)
    await harness.lobby(group, [olya], "prod")
    table = (await harness.table(olya)).id
    host, member, admin = [await connect(user, table) for user in (*users, group.admin)]

    async def option(client, name, value):
        return (await client.ask("option", table=table, name=name, value=value))["text"]

    assert (
        await option(member, "timer", 30)
        == await arrange(member, "addbot")
        == refusal("join-first")
    )
    for name, value in (("game", "ducks"), ("length", 2), ("switch-on", "all_bank"), ("limit", 10)):
        assert not await option(host, name, value)
    assert not await option(admin, "timer", 30)
    for name, value in (("length", 99), ("timer", 0.5), ("game", 1), ("colour", "red")):
        assert await option(host, name, value) == refusal("unknown-button")
    for client, name in (
        (member, "join"),
        (member, "addeasy"),
        (host, "addbot"),
        (member, "first"),
    ):
        assert not await arrange(client, name)
    await arrange(host, "dropbot", seat=3)
    await harness.settle()

    await admin.until(
        lambda: [s["name"] for s in lobby(admin)["seats"]][1:] == ["Тарас", "🤖 Pixel"]
    )
    assert tuple(dict((await harness.table(olya)).options).values())[:4] == (
        2,
        ("all_bank",),
        30,
        10,
    )
    assert "Тарас — goes first" in group.last.text


async def test_a_long_game_is_offered_in_two_lengths(harness, connect):
    users = await harness.people(6)
    await harness.lobby(await harness.group(users), users, "prod")
    client = await connect(users[0])
    assert [each["label"].split(":")[0] for each in lobby(client)["commands"]] == [
        "⚡ Short game",
        "▶️ Full game",
    ]
    await arrange(client, "deal-shorter")
    assert client.scene["ends_at"] == harness.clock.now + 20 * 60


async def test_the_menu_has_what_each_may_do_and_the_core_checks_again(harness, connect):
    group, (olya, taras, ira) = await harness.game("prod", 3)
    table = (await harness.table(olya)).id
    host, guest, admin = [await connect(user, table) for user in (olya, taras, group.admin)]
    own, last = ["Hand my seat to the computer", "Leave the table"], "Make this the last round"
    powers = ["Stop the game", "Remove: Тарас", "Remove: Ірина"]
    items = await menu(host)
    assert list(items) == [last, *own, *powers] and list(await menu(guest)) == own
    assert set(await menu(admin)) == {last, *powers, "Remove: Оля"}

    assert await confirm(guest, table, items["Remove: Ірина"]) == refusal("host-only")
    assert not await confirm(host, table, items["Remove: Ірина"])
    # That kick would now end the game, which its question did not say.
    assert await confirm(host, table, items["Remove: Тарас"]) == refusal("old-question")
    assert not await confirm(host, table, items[last])
    assert not await harness.table(ira) and "Last round" in host.scene["banner"]

    await confirm(guest, table, (await menu(guest))["Leave the table"])
    assert guest.last("home")["home"]["note"] == ""
    assert (await host.until(lambda: host.last("table")["result"]))["verdict"] == "You win!"


async def test_home_lists_who_waits_first_and_then_what_has_ended(harness, connect):
    _, (olya, taras) = await harness.prod("", "")
    await win(harness, olya)
    await harness.invitation([taras])
    await harness.say(taras, "/play ducks")
    client = await connect(taras, "")

    assert [table["status"] for table in client.last("home")["home"]["tables"]] == [
        "Your move",
        "Waiting for the deal",
        "The game is over",
    ]
    for name, words in (("stats", "Games: 1 · wins: 0"), ("ducks", "How to play")):
        assert words in str((await client.ask("look", "sheet", name=name))["sections"])


@pytest.mark.parametrize("game", ["prod", "ducks"])
async def test_a_guided_round_offers_one_move_at_a_time_and_says_why(harness, connect, game):
    (olya,) = await harness.people(1)
    client = await connect(olya, "")
    assert all(each["has_guide"] for each in client.last("home")["home"]["games"])
    await client.ask("guide", **TERMS | {"game": game})
    lessons = set()
    while await harness.table(olya):
        harness.clock.now += 0.1
        match = await harness.match(olya)
        await client.until(lambda match=match: client.scene["decision"] == match.decision.number)
        if 0 in match.waiting:
            (only,) = client.moves
            lessons.add(client.scene["tip"])
            assert not (await client.move(only))["refused"]
        else:
            await harness.wait(1.5)

    result = await client.until(lambda: client.last("table")["result"])
    assert result["won"] and len(lessons) >= 4
    offers = (await connect(olya, "")).last("home")["home"]["games"]
    assert [each["has_guide"] for each in offers] == [each["game"] != game for each in offers]
