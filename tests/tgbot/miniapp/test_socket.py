"""Who gets in, and the limits on a socket."""

import asyncio
import json
import socket
from urllib.parse import parse_qsl, urlencode

import pytest
from aiohttp import ClientSession, TCPConnector, WSMsgType

from tests.app_client import AppClient, release_of
from tgbot.miniapp.server import MOST_SOCKETS
from tgbot.miniapp.socket import FRAME_BURST, FRAME_BYTES, FRAMES_A_SECOND, Close
from tgbot.playground.launch import launch_data
from tgbot.support.clock import DAY, MINUTE


def changed(data, **fields):
    return urlencode({k: v for k, v in (dict(parse_qsl(data)) | fields).items() if v is not None})


FORGERIES = {
    "nothing": lambda data, other: "",
    "noise": lambda data, other: "%%%&&=",
    "no hash": lambda data, other: changed(data, hash=None),
    "a hash that is not ASCII": lambda data, other: changed(data, hash="ї" * 64),
    "another's id": lambda data, other: changed(data, user=json.dumps({"id": other.id})),
    "a later date": lambda data, other: changed(data, auth_date=2**31),
    "a second user": lambda data, other: f"{data}&user=%7B%22id%22%3A{other.id}%7D",
    "another bot's token": lambda data, other: launch_data("1:other", other, 1_800_000_000),
}


async def test_a_forged_launch_learns_nothing_and_is_not_logged(harness, connect, logs):
    _, (olya, taras) = await harness.game()
    genuine = launch_data(harness.telegram.token, olya, harness.clock.now)
    logs.clear()
    for name, forge in FORGERIES.items():
        client = await connect(olya, launch=forge(genuine, taras))
        assert (await client.close_code(), client.frames) == (Close.FORGED, []), name
    assert logs == []
    assert (await connect(olya, launch=genuine)).scene


async def test_a_launch_lasts_a_day_even_on_an_open_socket(harness, connect):
    _, (olya, _) = await harness.game()
    token, now = harness.telegram.token, harness.clock.now
    late = await connect(olya, launch=launch_data(token, olya, now - DAY - 1))
    assert (await late.close_code(), late.frames) == (Close.EXPIRED, [])

    client = await connect(olya, launch=launch_data(token, olya, now - DAY + 1))
    assert client.scene
    harness.clock.now += 2
    await client.send("here")
    assert await client.close_code() == Close.EXPIRED


async def test_a_stranger_cannot_tell_a_table_from_none(harness, connect):
    _, (olya, _) = await harness.game()
    stranger, table = harness.telegram.add_user("Stranger", "en"), await harness.table(olya)
    heard = []
    for table_id in (table.id, "no-such-table"):
        client = await connect(stranger, table_id)
        await client.ask("move", table=table_id, decision=table.play.decision, code="quack")
        await client.ask("hint", table=table_id, decision=table.play.decision)
        await client.send("look", name="history")
        await client.here()
        heard.append(client.frames)

    assert heard[0] == heard[1]
    assert "tap Join" in heard[0][0]["home"]["note"]
    assert "Оля" not in str(heard) and "Friends" not in str(heard)
    assert await harness.moves(olya) == []


async def test_a_kicked_player_sees_no_more(harness, connect):
    group, (olya, taras, _) = await harness.game(players=3)
    client = await connect(taras)
    await harness.tap(olya, (await harness.say(olya, "/kick", group)).button("Тарас"))
    await harness.tap(olya, group.button("Yes, remove"))
    await client.until(lambda: client.last("home"))
    seen = len(client.frames)

    await harness.move(olya)
    await client.here()

    assert client.frames[seen:] == [{"type": "here"}]
    assert client.last("home")["home"]["tables"] == []


async def test_an_older_release_is_told_to_reload(harness, connect):
    _, (olya, _) = await harness.game()
    client = await connect(olya, release="0ld")
    assert (await client.close_code(), client.frames) == (Close.OUTDATED, [])


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        ("{", Close.NOT_UNDERSTOOD),
        ("[" * 4000 + "]" * 4000, Close.NOT_UNDERSTOOD),
        ('{"type": "stop"}', Close.NOT_UNDERSTOOD),
        ('{"type": "open", "table": "a:b"}', Close.NOT_UNDERSTOOD),
        ('{"type": "move", "table": "a", "decision": "1", "code": ""}', Close.NOT_UNDERSTOOD),
        ('{"type": "hello", "release": ""}', Close.NOT_UNDERSTOOD),
        ('{"type": "here"}'.ljust(FRAME_BYTES + 1), 1009),
    ],
    ids=lambda value: str(value)[:24],
)
async def test_a_bad_frame_closes_its_socket_and_no_other(harness, connect, frame, code):
    _, (olya, _) = await harness.game()
    client, other = await connect(olya), await connect(olya)
    await client.socket.send_str('{"type": "here"}'.ljust(FRAME_BYTES))
    await client.until(lambda: client.last("here"))

    await client.socket.send_str(frame)

    assert await client.close_code() == code
    assert not (await other.move(other.moves[0]))["refused"]


async def test_a_flood_is_cut_off_but_a_steady_pace_is_not(harness, connect):
    _, (olya, taras) = await harness.game()
    steady, flooding = await connect(olya), await connect(taras)
    for _ in range(3 * FRAME_BURST):
        harness.clock.now += 1 / FRAMES_A_SECOND
        await steady.here()
    for _ in range(FRAME_BURST + 1):
        await flooding.send("here")
    assert await flooding.close_code() == Close.TOO_FAST
    assert len(flooding.frames) == 1 + FRAME_BURST
    await steady.here()


@pytest.mark.parametrize("kind", ["ping", "pong"])
async def test_pings_are_answered_and_count_toward_the_rate(harness, http, kind):
    url = harness.service.settings.app_url
    async with http.ws_connect(f"{url}/socket", autoping=False) as client:
        for _ in range(FRAME_BURST + 1):
            await getattr(client, kind)(b"?")
        answers = [(message.type, message.data) async for message in client]
    assert answers == [(WSMsgType.PONG, b"?")] * FRAME_BURST * (kind == "ping")
    assert client.close_code == Close.TOO_FAST


async def test_a_full_process_says_so_once_a_minute(harness_with, connect, monkeypatch, logs):
    monkeypatch.setattr("tgbot.support.open_files.limit", lambda: 4)
    small = await harness_with(app=True, redis_url=None)
    _, (olya, taras) = await small.game()
    inside = [await connect(olya, at=small) for _ in range(3)]
    logs.clear()

    for seconds in (0, MINUTE - 1, 1):
        small.clock.now += seconds
        late = await connect(taras, at=small)
        assert (await late.close_code(), late.frames) == (Close.FULL, [])

    assert [(entry["log_level"], entry["sockets"]) for entry in logs] == [("warning", 3)] * 2
    await inside.pop().close()
    for client in inside:
        await client.here()
    assert (await connect(taras, at=small)).scene


async def test_moves_follow_the_user_rate_limit(harness, harness_with, connect):
    limited = await harness_with(app=True, user_rate_limit=1, redis_url=None)
    client = await connect(limited.telegram.add_user("Оля", "en"), "", at=limited)
    answers = [await client.ask("hint", table="t", decision=0) for _ in range(6)]
    assert ["Too fast" in answer["text"] for answer in answers] == [False] * 5 + [True]


async def test_one_person_has_only_so_many_sockets(harness, connect):
    _, (olya, taras) = await harness.game()
    own = [await connect(olya) for _ in range(MOST_SOCKETS)]
    assert await (await connect(olya)).close_code() == Close.TOO_MANY
    assert (await connect(taras)).scene
    await own.pop().close()
    for client in own:
        await client.here()
    assert (await connect(olya)).scene


@pytest.mark.parametrize("greets", [False, True])
async def test_a_silent_socket_is_closed(harness, connect, http, monkeypatch, greets):
    _, (olya, _) = await harness.game()
    if greets:
        monkeypatch.setattr("tgbot.miniapp.session.SILENT_SECONDS", 0)
        client = await connect(olya)
    else:
        monkeypatch.setattr("tgbot.miniapp.server.HELLO_SECONDS", 0)
        client = AppClient(await http.ws_connect(f"{harness.service.settings.app_url}/socket"))
    assert await client.close_code() == Close.TRY_AGAIN


async def test_a_client_that_stops_reading_is_dropped(harness, connect, http, monkeypatch):
    monkeypatch.setattr("tgbot.miniapp.socket.STALLED_SECONDS", 0.1)
    _, (olya, taras) = await harness.game()
    other, url = await connect(olya), harness.service.settings.app_url

    def narrow(address):
        opened = socket.socket(*address[:3])
        opened.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        return opened

    async with ClientSession(connector=TCPConnector(socket_factory=narrow)) as deaf_http:
        deaf = await deaf_http.ws_connect(f"{url}/socket")
        launch = launch_data(harness.telegram.token, taras, harness.clock.now)
        hello = {"release": await release_of(http, url), "launch": launch}
        await deaf.send_json({"type": "hello", "table": other.scene["id"], **hello})
        await deaf.receive()
        monkeypatch.setattr("tgbot.miniapp.socket.FRAME_BURST", 10**6)
        async with asyncio.timeout(30):
            while await harness.uow().tx.watched(taras.id):
                for _ in range(20):
                    await deaf.send_json({"type": "look", "name": "rules"})
                await other.here()

    assert not (await other.move(other.moves[0]))["refused"]
