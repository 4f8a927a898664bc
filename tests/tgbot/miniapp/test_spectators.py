"""Who may watch a table, what they get, and reactions."""

import pytest

from tests.tgbot.harness import hand, lobby_button, refusal
from tests.tgbot.miniapp.test_lobby import confirm, menu
from tgbot.miniapp import scene
from tgbot.playground import Fault
from tgbot.tables.actions import bans

BUG = "infra_bug"


@pytest.fixture
async def game(harness):
    group, users = await harness.prod(BUG, "infra_tool", BUG)
    return group, (await harness.table(users[0])).id, users


async def member(harness, group, name="Kim", language="en"):
    user = harness.telegram.add_user(name, language)
    await harness.do(harness.telegram.join(user, group))
    return user


def learns_nothing(client):
    (frame,) = client.frames
    return "is not open to you" in frame["home"]["note"] and "Оля" not in str(frame)


async def test_a_member_follows_the_game_and_cannot_touch_it(harness, connect, game):
    group, table, (olya, *_) = game
    client = await connect(await member(harness, group), table)
    assert (client.scene["me"], client.scene["hand"], client.moves) == (None, [], [])
    calls = len(harness.calls())

    await harness.play(olya, "attack.infra.1.x1")

    await client.until(lambda: client.scene["seats"][1]["role"] == "attacked")
    [happening] = client.last("table")["happenings"]
    assert "Оля attacks Тарас" in happening["lines"][0]
    assert client.last("table")["faces"][happening["card"]]["quip"]
    assert {call.method for call in harness.calls()[calls:]} <= {
        "editMessageText",
        "sendMessage",
        "deleteMessage",
    }
    assert (await client.move("pass"))["text"] == refusal("not-seated")
    assert await menu(client) == {}


@pytest.mark.parametrize(
    ("status", "watches"), [("restricted", True), ("left", False), ("kicked", False), (None, False)]
)
async def test_nobody_outside_the_group_sees_a_name(harness, connect, game, status, watches):
    group, table, _ = game
    kim = await member(harness, group)
    if status:
        group.statuses[kim.id] = status
    else:
        await harness.service.core.transact(lambda uow: bans.ban_person(uow, kim.id))
    client = await connect(kim, table)
    assert client.scene if watches else learns_nothing(client)


async def test_watch_admits_one_whom_telegram_cannot_vouch_for(harness, connect, game):
    group, table, _ = game
    kim = await member(harness, group)
    group.statuses[kim.id] = "left"  # as a commenter is
    assert learns_nothing(await connect(kim, table))

    await harness.follow(kim, (await harness.tap(kim, group.button("Watch"))).url)

    assert kim.chat.last.button("Watch").app.endswith(f"?table={table}")
    harness.telegram.faults.fail_next(Fault("502"), method="getChatMember")
    assert (await connect(kim, table)).scene
    group.statuses[kim.id] = "kicked"
    assert learns_nothing(await connect(kim, table))


async def test_an_invitation_is_watched_by_its_current_link_alone(harness, connect):
    olya, taras, kim = await harness.people(3)
    old = (await harness.invitation([olya, taras])).partition("i_")[2]
    table, early = (await harness.table(olya)).id, await connect(kim, old)
    assert early.last("lobby") and early.last("lobby")["lobby"]["share"] is None

    await harness.tap(olya, lobby_button(olya.chat.last, "relink"))
    await early.until(lambda: early.last("home"))
    link = f"https://t.me/{harness.telegram.username}?start=i_{table}_"
    link += (await harness.table(olya)).venue.code
    await harness.say(olya, "/go")

    for address in (old, table):
        assert learns_nothing(await connect(kim, address))
    button = (await harness.follow(kim, link)).button("Watch")
    assert (await connect(kim, button.app.partition("=")[2])).scene


async def test_a_solo_game_has_no_spectators(harness, connect):
    olya, kim = await harness.people(2)
    await harness.say(olya, "/play prod")
    assert learns_nothing(await connect(kim, (await harness.table(olya)).id))


async def test_a_frame_is_drawn_once_a_language(harness, connect, game, monkeypatch):
    group, table, (olya, *_) = game
    fans = [await member(harness, group, f"Fan {number}") for number in range(4)]
    await harness.say(fans[0], "/lang uk")
    clients = [await connect(fan, table) for fan in fans]
    drawn, draw = [], scene.scene
    monkeypatch.setattr(
        scene, "scene", lambda ctx, tree: drawn.append(ctx.tr.locale) or draw(ctx, tree)
    )

    await harness.play(olya, "attack.infra.1.x1")

    for client in clients:
        await client.until(lambda client=client: len(client.frames) == 2)
    assert sorted(drawn) == ["en", "uk"] and clients[1].frames[1] == clients[2].frames[1]


async def test_one_who_comes_later_gets_every_face(harness, connect, game):
    group, table, (olya, *_) = game
    first = await connect(await member(harness, group), table)
    await harness.play(olya, "attack.infra.1.x1")
    await first.until(lambda: first.scene["piles"][2]["cards"])
    (frame,) = (await connect(await member(harness, group), table)).frames
    assert (
        frame["scene"] == first.scene and frame["scene"]["piles"][2]["cards"][0] in frame["faces"]
    )


async def test_players_see_how_many_watch_up_to_the_limit(harness, connect, game, monkeypatch):
    monkeypatch.setattr("tgbot.miniapp.spectators.MOST_SPECTATORS", 2)
    group, table, (olya, taras, _) = game
    player, fans = await connect(olya), [await member(harness, group) for _ in range(3)]

    async def counts(client, count):
        await client.until(lambda: (client.last("spectators") or {}).get("count") == count)

    first, _, twice, third = [await connect(fan, table) for fan in (*fans[:2], *fans[1:])]
    assert twice.scene and "all the spectators" in third.last("home")["home"]["note"]
    for client in (player, await connect(taras)):
        await counts(client, 2)

    await first.close()
    await counts(player, 1)
    assert (await connect(fans[2], table)).scene


async def test_the_place_of_a_spectator_who_has_vanished_runs_out(harness, connect, game):
    group, table, (olya, *_) = game
    key = f"{harness.store.prefix}spectators:{table}"
    await harness.store.call("ZADD", key, harness.clock.now + 30, 42)
    fan, player = await connect(await member(harness, group), table), await connect(olya)
    await player.until(lambda: player.last("spectators"))
    assert player.last("spectators")["count"] == 2

    harness.clock.now += 31
    await fan.here()

    await player.until(lambda: player.last("spectators")["count"] == 1)


async def test_a_spectator_gets_the_next_seat_without_leaving_the_page(harness, connect):
    (olya,) = await harness.people(1)
    group = await harness.group([olya])
    lobby = await harness.say(olya, "/play ducks", group)
    for action in ("addeasy", "first", "start"):
        await harness.tap(olya, lobby_button(lobby, action))
    table, kim = (await harness.table(olya)).id, await member(harness, group)
    client = await connect(kim, table)

    await client.ask("offer", table=table, round=1, name="next-seat")
    await confirm(client, table, (await menu(client))["Stop waiting for a seat"])
    assert not (await harness.table(olya)).play.latecomers

    answer = await client.ask("offer", table=table, round=1, name="next-seat")
    assert "when the next round begins" in answer["text"]
    await harness.play(olya, "quack")

    await client.until(lambda: client.scene["me"] == 1)
    assert client.moves and "🤖" not in hand(olya).text


async def test_a_spectator_sees_the_end_and_follows_the_next_deal(harness, connect):
    group, users = await harness.prod("friday_deploy", "", bugs=(0, 2), reputation=(2, 0))
    client = await connect(await member(harness, group), (await harness.table(users[0])).id)
    await harness.play(users[0], "p.friday_deploy")
    await client.until(lambda: client.last("sequel"))
    assert (client.last("table")["result"]["final"], client.last("table")["result"]["verdict"]) == (
        True,
        "",
    )

    await harness.deal(group, users)
    await client.here()

    assert client.last("sequel")["table"] == (await harness.table(users[0])).id


async def test_a_spectator_is_told_of_a_stop(harness, connect, game):
    group, table, (olya, *_) = game
    client = await connect(await member(harness, group), table)
    await harness.tap(olya, (await harness.say(olya, "/stop", group)).button("Yes"))
    assert "stopped" in (await client.until(lambda: client.last("notice")))["notice"]["text"]


async def test_a_reaction_reaches_its_table_alone_and_is_limited_and_never_stored(
    harness, connect, game
):
    group, table, (olya, taras, ira) = game
    sender, player, elsewhere = await connect(taras), await connect(olya), await connect(ira, "")
    fan = await connect(await member(harness, group), table)
    await player.until(lambda: player.last("spectators"))
    keys = await harness.keys()

    for _ in range(8):
        await sender.send("react", what=1)
    await sender.here()
    await fan.send("react", what=5)

    for client in (player, fan):
        await client.until(lambda client=client: (client.last("reaction") or {}).get("what") == 5)
        heard = [(f["place"], f["what"]) for f in client.frames if f["type"] == "reaction"]
        assert heard == [(1, 1)] * 5 + [(None, 5)]
    assert not elsewhere.last("reaction") and await harness.keys() == keys
    await sender.send("react", what="<b>hi</b>")
    assert await sender.close_code() == 1008


@pytest.mark.parametrize("how", ["/forget", "a ban"])
async def test_one_who_waits_at_an_invitation_can_be_taken_out_of_the_line(harness, connect, how):
    olya, kim = await harness.people(2)
    link = await harness.invitation([olya])
    for command in ("/addbot", "/go"):
        await harness.say(olya, command)
    client = await connect(kim, link.partition("i_")[2])
    await client.ask("offer", table=client.scene["id"], round=1, name="next-seat")
    assert (await harness.table(olya)).play.latecomers

    if how == "/forget":
        await harness.tap(kim, (await harness.say(kim, how)).button("Erase"))
    else:
        await harness.service.core.transact(lambda uow: bans.ban_person(uow, kim.id))

    assert not (await harness.table(olya)).play.latecomers
