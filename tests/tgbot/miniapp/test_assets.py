"""The page and its files over HTTP."""

import json
import re
from importlib.resources import files
from pathlib import Path

import pytest
from aiohttp import web

from tests.app_client import release_of
from tests.replicas import ROOT
from tgbot.games import GAMES
from tgbot.miniapp.assets import Assets
from tgbot.miniapp.server import MiniApp
from tgbot.pictures.lettering import glyph
from tgbot.playground.loopback import serve
from tgbot.support.i18n import translator_for
from tgbot.support.throttle import Throttle

SCRIPTS = "\n".join(
    path.read_text(encoding="utf-8")
    for folder in ("miniapp", "games")
    for path in Path(files("tgbot") / folder).rglob("*.js")
    if "vendor" not in path.parts
)


async def test_files_are_compressed_and_kept_for_good_only_under_their_own_release(harness, http):
    url = harness.service.settings.app_url
    release = await release_of(http, url)
    for name, kept in ((release, "public, max-age=31536000, immutable"), ("0123", "no-store")):
        async with http.get(f"{url}/{name}/miniapp/static/main.js") as file:
            assert (file.content_type, file.headers["Cache-Control"]) == ("text/javascript", kept)
            assert file.headers["Content-Encoding"] == "gzip"
    for path in ("miniapp/launch.py", "miniapp/static/index.html", "games/prod/app/steps.py", "x"):
        async with http.get(f"{url}/{release}/{path}") as file:
            assert file.status == 404
    async with http.get(url) as page:
        tag = page.headers["ETag"]
    async with http.get(url, headers={"If-None-Match": tag}) as page:
        assert page.status == 304


@pytest.mark.parametrize("path", ["", "/", "/a/b", "/a/b/"])
async def test_any_path_serves_under_a_strict_policy(harness, http, path):
    app, server = harness.service.core, web.Application()
    MiniApp(f"https://example.org{path}", "1:x", app, GAMES, Throttle(0, app.clock), str).add_to(
        server
    )
    async with serve(server) as site, http.get(site + path) as page:
        html, policy = await page.text(), page.headers["Content-Security-Policy"]
        for link in re.findall(r'(?:href|src)="(.*?)"', html):
            async with http.get(site + link) as file:
                assert file.status == 200
        socket = json.loads(re.search('id="boot">(.*?)</script>', html)[1])["socket"]
        await (await http.ws_connect(site + socket)).close()
    assert policy.startswith("default-src 'none'") and "unsafe" not in policy
    assert policy.endswith("frame-ancestors https://web.telegram.org https://webk.telegram.org")
    assert "Set-Cookie" not in page.headers


def test_the_release_follows_the_files_and_not_the_process():
    def release(games):
        return Assets("https://example.org", games, "uk", True).release

    assert release(GAMES) == release(GAMES) != release({"prod": GAMES["prod"]})


def test_the_scripts_and_the_texts_name_the_same_things():
    texts = translator_for("en").attributes("app-page")
    assert {name for name in texts if f'"{name}"' not in SCRIPTS} == set()
    assert set(re.findall(r'(?:text\(|iconButton\("[\w-]+", )"([\w-]+)"', SCRIPTS)) <= texts.keys()
    icons = set(re.findall(r'icon(?:Button)?\("([\w-]+)"', SCRIPTS))
    assert len({glyph(name) for name in icons}) > 10


def test_no_style_is_aligned_safely_which_needs_newer_browsers_than_the_docs_name():
    paths = [*ROOT.glob("tgbot/miniapp/**/*.css"), *ROOT.glob("tgbot/games/**/*.css")]
    styles = [path.read_text(encoding="utf-8") for path in paths]
    assert styles and not any(re.search(r":\s*safe\s", each) for each in styles)


def test_the_vendored_library_is_the_published_one():
    published = ROOT / "node_modules/preact/dist/preact.mjs"
    if not published.exists():
        pytest.skip("needs `npm ci`")
    ours = (files("tgbot.miniapp") / "static/vendor/preact.js").read_text(encoding="utf-8")
    assert ours == published.read_text(encoding="utf-8").partition("//# sourceMappingURL")[0]
