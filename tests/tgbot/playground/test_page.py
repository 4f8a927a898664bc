import json

import pytest
from aiogram.types import BufferedInputFile
from aiohttp import ClientSession
from yarl import URL

from tgbot.playground import open_playground
from tgbot.playground.scene import MAX_PLAYERS
from tgbot.support.i18n import LOCALES

OLYA, TARAS, GROUP = 1001, 1002, -1003


@pytest.fixture
async def client(playground):
    async with ClientSession(playground.url) as client:
        yield client


async def do(client, deed, **fields):
    async with client.post("/deeds", json={"deed": deed, **fields}) as response:
        return response.status, await response.text()


async def scene_where(client, predicate):
    async with client.get("/scene") as stream:
        async for line in stream.content:
            if line.startswith(b"data: ") and predicate(scene := json.loads(line[6:])):
                return scene
    raise AssertionError("The stream ended")


@pytest.mark.parametrize("locale", LOCALES)
async def test_the_page_has_all_its_texts(locale):
    async with open_playground(0, locale) as playground, ClientSession() as client:
        page = await (await client.get(playground.url, raise_for_status=True)).text()
    assert f'lang="{locale}"' in page
    assert "{{" not in page


async def test_it_is_healthy_once_begun(playground, client):
    assert (await client.get("/healthz")).status == 503
    await playground.begin()
    assert (await client.get("/healthz")).status == 200


async def test_a_busy_port_is_an_error(playground):
    with pytest.raises(OSError, match="address"):
        async with open_playground(URL(playground.url).port, "uk"):
            pass


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Host": "localhost.example.test"},
        {"Origin": "http://example.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
async def test_other_sites_are_refused(playground, client, headers):
    deed = {"deed": "add-player", "name": "Іра", "language": "uk"}
    assert (await client.post("/deeds", json=deed, headers=headers)).status == 403
    assert (await client.get("/scene", headers=headers)).status == 403
    assert len(playground.telegram.world.users) == 2


async def test_a_command_and_a_tap_reach_the_bot(client, hosted_bot):
    await do(client, "say", player=TARAS, chat=GROUP, text="/play")
    scene = await scene_where(client, lambda scene: len(scene["group"]["messages"]) == 3)
    added, _, lobby = scene["group"]["messages"]
    assert (added["service"], lobby["text"]) == ("Stolyk joins the group", "Lobby")
    _, answer = await do(client, "tap", player=OLYA, chat=GROUP, message=lobby["id"], data="Join")
    assert json.loads(answer) == {"text": "Got Join", "alert": True, "url": None}


@pytest.mark.parametrize(
    ("deed", "fields", "cause"),
    [
        ("dance", {}, "dance"),
        ("add-player", {"name": " ", "language": "uk"}, "name"),
        ("set-language", {"player": OLYA, "language": "<b>"}, "language"),
        ("say", {"player": 1, "chat": GROUP, "text": "hi"}, "no player 1"),
        ("say", {"player": OLYA, "chat": TARAS, "text": "hi"}, "no chat"),
        ("say", {"player": OLYA, "chat": GROUP, "text": "x" * 4097}, "4096"),
        ("open-link", {"player": OLYA, "url": "https://t.me/OtherBot"}, "link to the bot"),
    ],
)
async def test_a_bad_action_is_told_its_cause(client, deed, fields, cause):
    status, text = await do(client, deed, **fields)
    assert status == 400
    assert cause in text


async def test_players_are_added_up_to_a_limit(client):
    statuses = [
        (await do(client, "add-player", name="Sam", language="en"))[0]
        for _ in range(MAX_PLAYERS - 1)
    ]
    assert statuses == [200] * (MAX_PLAYERS - 2) + [400]
    scene = await scene_where(client, lambda scene: scene["full"])
    assert [player["language"] for player in scene["players"][:3]] == ["uk", "uk", "en"]


async def test_files_are_served_only_as_attachments(client, hosted_bot):
    sent = await hosted_bot.send_document(GROUP, BufferedInputFile(b"<script>", "page.html"))
    response = await client.get(f"/files/{sent.document.file_id}")
    assert await response.read() == b"<script>"
    assert response.headers["Content-Disposition"] == "attachment"
    for missing in ("/files/none", "/static/none.js", "/static/index.html"):
        assert (await client.get(missing)).status == 404
