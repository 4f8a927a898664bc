"""The page and its files, under names that change with their content."""

import gzip
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from html import escape
from importlib.resources import files
from importlib.resources.abc import Traversable
from string import Template
from urllib.parse import urlsplit

from aiohttp import web

from tgbot.miniapp.game_board import AppGames
from tgbot.support.i18n import LOCALES, translator_for

_STATIC = files(__package__) / "static"
_FONTS = files("tgbot.pictures") / "fonts"
_TYPES = {"js": "text/javascript", "css": "text/css", "ttf": "font/ttf", "svg": "image/svg+xml"}
_START = "miniapp/static/start.js"  # the one script that is no module
_TELEGRAM_WEB = "https://web.telegram.org https://webk.telegram.org"
FOR_GOOD = "public, max-age=31536000, immutable"


@dataclass
class _Asset:
    kind: str
    content: bytes

    @cached_property
    def packed(self) -> bytes:
        return gzip.compress(self.content, compresslevel=6, mtime=0)

    def response(self, request: web.Request, headers: Mapping[str, str]) -> web.Response:
        packs = "gzip" in request.headers.get("Accept-Encoding", "")
        return web.Response(
            body=self.packed if packs else self.content,
            content_type=self.kind,
            charset="utf-8" if self.kind.startswith("text/") else None,
            headers={
                **headers,
                **({"Content-Encoding": "gzip"} if packs else {}),
                "Vary": "Accept-Encoding",
                "X-Content-Type-Options": "nosniff",
            },
        )


class Assets:
    """A file's path is its path in `tgbot`, so that imports are the same on disk and in a page."""

    def __init__(self, url: str, games: AppGames, default_locale: str, guards_taps: bool) -> None:
        boards = {id: spec.board for id, spec in games.items() if spec.board}
        contents = dict(_walk(_STATIC, "miniapp/static")) | dict(_walk(_FONTS, "pictures/fonts"))
        for id, board in boards.items():
            contents |= _walk(board.static, f"games/{id}/app")
        contents["pictures/fonts/icons.css"] = _icon_styles().encode()
        template = (_STATIC / "index.html").read_text(encoding="utf-8")
        texts = {locale: translator_for(locale).attributes("app-page") for locale in LOCALES}
        digests = sorted((path, sha256(content).digest()) for path, content in contents.items())
        everything = repr((digests, template, texts))
        self.release = sha256(everything.encode()).hexdigest()[:12]
        self._files = {
            path: _Asset(_TYPES[path.rpartition(".")[2]], content)
            for path, content in contents.items()
        }

        base = urlsplit(url).path.rstrip("/")
        boot = {
            "release": self.release,
            "socket": f"{base}/socket",
            "art": f"{base}/art",
            "main": f"{base}/{self.release}/miniapp/static/main.js",
            "games": list(boards),
            "guards_taps": guards_taps,
            "locale": default_locale,
            "texts": texts,
        }
        root = escape(f"{base}/{self.release}")
        page = Template(template).substitute(
            locale=default_locale,
            title=escape(texts[default_locale]["title"]),
            root=root,
            links="\n".join(_links(root, contents)),
            boot=json.dumps(boot, ensure_ascii=False).replace("<", "\\u003c"),
        )
        self._page = _Asset("text/html", page.encode())
        self._page_headers = {
            "Content-Security-Policy": _policy(url),
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
            "ETag": f'W/"{sha256(page.encode()).hexdigest()[:16]}"',
        }

    async def page(self, request: web.Request) -> web.Response:
        if request.headers.get("If-None-Match") == self._page_headers["ETag"]:
            return web.Response(status=304, headers=self._page_headers)
        return self._page.response(request, self._page_headers)

    async def file(self, request: web.Request) -> web.Response:
        if not (asset := self._files.get(request.match_info["path"])):
            raise web.HTTPNotFound
        # In a rolling upgrade, a page may ask a replica of another release.
        ours = request.match_info["release"] == self.release
        return asset.response(request, {"Cache-Control": FOR_GOOD if ours else "no-store"})


def _walk(folder: Traversable, path: str) -> Iterator[tuple[str, bytes]]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from _walk(entry, f"{path}/{entry.name}")
        elif entry.name.rpartition(".")[2] in _TYPES:
            yield f"{path}/{entry.name}", entry.read_bytes()


def _icon_styles() -> str:
    icons = json.loads((_FONTS / "MaterialDesignIcons.json").read_bytes())
    return "".join(f'.icon-{name}::before{{content:"\\{code}"}}\n' for name, code in icons.items())


def _links(root: str, contents: Mapping[str, bytes]) -> Iterator[str]:
    """All at once: a module that is found only through another would cost a round trip."""
    for path in contents:
        if path.endswith(".css"):
            yield f'<link rel="stylesheet" href="{root}/{path}">'
        elif path.endswith(".js") and path != _START:
            yield f'<link rel="modulepreload" href="{root}/{path}">'


def _policy(url: str) -> str:
    parts = urlsplit(url)
    secure = parts.scheme == "https"
    # Plain http may mean a stand-in for Telegram, such as the playground.
    hosts = _TELEGRAM_WEB + ("" if secure else " http://127.0.0.1:* http://localhost:*")
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
        f"connect-src 'self' {'wss' if secure else 'ws'}://{parts.netloc}; "
        f"base-uri 'none'; form-action 'none'; frame-ancestors {hosts}"
    )
