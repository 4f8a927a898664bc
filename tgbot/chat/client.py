"""The Bot API client, and what its answers tell of the token and of Telegram's clock."""

import asyncio
import os
import re
import ssl
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from email.utils import parsedate_to_datetime
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import certifi
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.base import BaseSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import AiogramError, TelegramNetworkError, TelegramUnauthorizedError
from aiogram.methods import Response, TelegramMethod
from aiogram.types import InputFile
from aiohttp import (
    BytesPayload,
    ClientError,
    ClientSession,
    ClientTimeout,
    DummyCookieJar,
    FormData,
    TCPConnector,
)
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError

from tgbot.chat.failures import failure_of
from tgbot.chat.methods import EditText, GetFile, Sent, TextCall
from tgbot.support import metrics
from tgbot.support.clock import HOUR, MINUTE, Clock
from tgbot.support.json_depth import load_json

TELEGRAM_URL = "https://api.telegram.org"
CALL_SECONDS = 30  # Telegram sleeps through up to 8 s of its own limits, and may be slow besides
CONNECT_SECONDS = 5
LEAST_SKEW = MINUTE  # a smaller difference may be only a slow call

# A garbled body escapes aiogram as UnicodeDecodeError.
CALL_ERRORS = (AiogramError, UnicodeDecodeError)
_SUCCESS = re.compile(rb'\{"ok": ?true,')
_NETWORK_ERRORS = (
    ClientError,
    OSError,
    EOFError,
    ProxyError,
    ProxyConnectionError,
    ProxyTimeoutError,
)


class Session(BaseSession):
    """aiogram's own takes no HTTP proxy, hides the headers, and is slow to open and to close."""

    def __init__(self, api: TelegramAPIServer, proxy: str | None, clock: Clock) -> None:
        super().__init__(api=api, json_loads=load_json)
        # No limit on connections: calls that hang must not hold up other chats.
        options: dict[str, Any] = {"limit": 0, "ttl_dns_cache": HOUR}
        if "https:" in f"{api.base} {proxy}".lower():
            options["ssl"] = _trust()
        socks = _socks(proxy) if proxy and proxy.startswith("socks") else None
        self._http = ClientSession(
            connector=ProxyConnector.from_url(socks, rdns=True, **options)
            if socks
            else TCPConnector(**options),
            proxy=None if socks else proxy,
            cookie_jar=DummyCookieJar(),
        )
        self._clock = clock
        self._response_types: dict[type, Any] = {}
        self._last_header = ""
        self._ahead_of_header = 0.0
        self.token_refused = False
        self.skew = 0.0  # how far this machine's clock is ahead of Telegram's

    async def close(self) -> None:
        await self._http.close()

    def _body(self, bot: Bot, method: TelegramMethod[Any]) -> Any:
        if isinstance(method, TextCall):
            body = method.model_dump_json(exclude_none=True).encode()
            return BytesPayload(body, content_type="application/json")
        form, files = FormData(quote_fields=False), dict[str, InputFile]()
        for name, value in method.model_dump(warnings=False).items():
            if prepared := self.prepare_value(value, bot, files):
                form.add_field(name, prepared)
        for name, file in files.items():
            form.add_field(name, file.read(bot), filename=file.filename)
        return form

    async def make_request(
        self,
        bot: Bot,
        method: TelegramMethod[Any],
        timeout: int | None = None,  # noqa: ASYNC109
    ) -> Any:
        if type(method) not in self._response_types:
            # Unless it is held, the collector drops this type, and rebuilding it stalls the bot.
            self._response_types[type(method)] = Response.__class_getitem__(method.__returning__)
        name = method.__api_method__
        try:
            result = await self._post(bot, method, timeout or CALL_SECONDS)
        except Exception as error:
            metrics.BOT_API_CALLS.labels(name, failure_of(error)).inc()
            self.token_refused |= isinstance(error, TelegramUnauthorizedError)
            raise
        metrics.BOT_API_CALLS.labels(name, "ok").inc()
        self.token_refused = False
        if isinstance(result, Sent) and result.date and name.startswith("send"):
            self._note_skew(self._clock() - result.date)
        return result

    async def _post(self, bot: Bot, method: TelegramMethod[Any], seconds: float) -> Any:
        try:
            async with self._http.post(
                self.api.api_url(bot.token, method.__api_method__),
                data=self._body(bot, method),
                timeout=_timeout(seconds),
            ) as response:
                content = await response.read()
        except _NETWORK_ERRORS as error:
            raise TelegramNetworkError(method, type(error).__name__) from error
        self._read_date(response.headers.get("Date", ""))
        # The answer to an edit repeats the whole message, and the bot needs none of it.
        if isinstance(method, EditText) and _SUCCESS.match(content):
            return True
        try:
            return self.check_response(bot, method, response.status, content.decode()).result
        except AiogramError as error:
            error.add_note(f"HTTP {response.status}")
            raise

    async def stream_content(self, url: str, *_: Any, **__: Any) -> AsyncGenerator[bytes, None]:
        async with self._http.get(
            url, timeout=_timeout(CALL_SECONDS), raise_for_status=True
        ) as response:
            async for part in response.content.iter_any():
                yield part

    def _read_date(self, header: str) -> None:
        """The header may be a proxy's, so it tells only how far this machine's clock has moved."""
        if header == self._last_header:
            return
        self._last_header = header
        with suppress(ValueError):
            ahead = self._clock() - parsedate_to_datetime(header).timestamp()
            if abs(moved := ahead - self._ahead_of_header) >= LEAST_SKEW:
                self._ahead_of_header = ahead
                self._note_skew(self.skew + moved)

    def _note_skew(self, skew: float) -> None:
        if abs(skew - self.skew) >= LEAST_SKEW:
            self.skew = round(skew) if abs(skew) >= LEAST_SKEW else 0


@cache
def _timeout(seconds: float) -> ClientTimeout:
    return ClientTimeout(total=seconds, sock_connect=CONNECT_SECONDS)


def _trust() -> ssl.SSLContext:
    """The system's certificates honour SSL_CERT_FILE, and certifi serves where there are none."""
    trust = ssl.create_default_context()
    trust.load_verify_locations(certifi.where())
    return trust


def _socks(proxy: str) -> str:
    """The proxy always resolves names, and the library knows no scheme that says so."""
    parts = urlsplit(proxy)
    return parts._replace(scheme="socks4" if "4" in parts.scheme else "socks5").geturl()


def connect(
    token: str,
    api_url: str | None,
    *,
    test: bool = False,
    proxy: str | None = None,
    clock: Clock = time.time,
) -> Bot:
    root, environment = (api_url or TELEGRAM_URL).rstrip("/"), "/test" if test else ""
    api = TelegramAPIServer(
        base=f"{root}/bot{{token}}{environment}/{{method}}",
        file=f"{root}/file/bot{{token}}{environment}/{{path}}",
    )
    return Bot(token, Session(api, proxy, clock), DefaultBotProperties(parse_mode="HTML"))


def session_of(bot: Bot) -> Session:
    assert isinstance(bot.session, Session)
    return bot.session


async def download(bot: Bot, file_id: str, most: int) -> bytes:
    """A file's first `most` bytes. An error names no address, since that holds the token."""
    file, content = await bot(asked := GetFile(file_id=file_id)), b""
    url = bot.session.api.file_url(bot.token, file.file_path)
    try:
        if _is_on_this_disk(bot, path := Path(file.file_path)):
            return await asyncio.to_thread(_start_of, path, most)
        async with aclosing(bot.session.stream_content(url)) as parts:
            async for part in parts:
                if len(content := content + part) >= most:
                    break
    except _NETWORK_ERRORS as error:
        raise TelegramNetworkError(asked, type(error).__name__) from None
    return content[:most]


def _is_on_this_disk(bot: Bot, path: Path) -> bool:
    """A self-hosted server names a file on its disk, and serves it only with a proxy before it."""
    self_hosted = not bot.session.api.base.startswith(f"{TELEGRAM_URL}/")
    return self_hosted and path.is_absolute() and os.access(path, os.R_OK)


def _start_of(path: Path, most: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most)
