"""Stolyk installed outside the checkout. It needs a package index, so it runs only by name:

.venv/bin/pytest tests/deploy/check_installed.py
"""

import io
import subprocess
import sys

import pytest
from aiohttp import ClientSession
from PIL import Image

from tests.app_client import release_of
from tests.deploy.layout import ask
from tests.deploy.play import Party
from tests.redis_server import free_port
from tests.replicas import ROOT, Replica, settings_for
from tgbot.games import GAMES
from tgbot.miniapp.assets import Assets


@pytest.fixture(scope="module", params=["wheel", "git"])
def stolyk_run(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)

    def run(*command):
        subprocess.run(command, cwd=folder, check=True)

    source = f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
        [source] = folder.glob("*.whl")
    run(sys.executable, "-m", "venv", "venv")
    run("venv/bin/pip", "install", "--quiet", "--constraint", ROOT / "constraints.txt", source)
    return (str(folder / "venv/bin/stolyk"), "run")


@pytest.fixture(autouse=True)
def _no_way_to_the_checkout(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.mark.parametrize("game", ["prod", "ducks"])
async def test_it_plays_a_game_and_draws_a_card(tmp_path, stolyk_run, telegram, game):
    with Replica(tmp_path, settings_for(telegram, None), stolyk_run) as replica:
        await replica.healthy()
        party = Party(telegram)
        await party.deal(f"{game} quick")
        await party.play_out()

        reader = party.users[0]
        telegram.say(reader, "/rules хотфікс").send()
        photo = await party.until(
            lambda: next((m.photo for m in reader.chat.bot_messages if m.photo), None)
        )

    Image.open(io.BytesIO(photo.content)).verify()
    assert '"level": "error"' not in replica.log


async def test_it_serves_the_playground(tmp_path, stolyk_run):
    with Replica(tmp_path, {"webhook_url": None}, stolyk_run) as replica:
        await replica.healthy()
        for file in (ROOT / "tgbot/playground/static").iterdir():
            path = "/" if file.name == "index.html" else f"/static/{file.name}"
            assert (await ask("GET", replica.url + path)).status == 200, path


async def test_it_serves_the_app(tmp_path, stolyk_run, telegram):
    url = f"http://127.0.0.1:{(port := free_port())}/app"
    settings = settings_for(telegram, None, app_url=url, port=port)
    with Replica(tmp_path, settings, stolyk_run) as replica:
        await replica.healthy()
        async with ClientSession() as http:
            assert await release_of(http, url) == Assets(url, GAMES, "uk", False).release
