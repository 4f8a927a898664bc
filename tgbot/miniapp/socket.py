"""One WebSocket, and the limits that keep it from harming others."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from enum import IntEnum

from aiohttp import WSMessage, WSMsgType, web
from pydantic import ValidationError
from pydantic_core import to_json

from tgbot.miniapp.requests import REQUESTS, Request
from tgbot.support.clock import Clock

FRAME_BYTES = 8 * 1024
FRAMES_A_SECOND = 20
FRAME_BURST = 40
HELLO_SECONDS = 5
SILENT_SECONDS = 15  # the page says `here` every 4
STALLED_SECONDS = 5  # for a client to take a frame, once the buffers before it are full
_CLOSING_SECONDS = 1
_MOST_UNSENT_BYTES = 16 * 1024  # well under the amount at which a write would wait


class Close(IntEnum):
    """Why a socket is closed. `static/connection.js` knows what to do about each."""

    LEFT = 1000
    NOT_UNDERSTOOD = 1008
    TRY_AGAIN = 1013
    OUTDATED = 4000
    FORGED = 4001
    EXPIRED = 4002
    TOO_MANY = 4003
    TOO_FAST = 4004
    FULL = 4005


class ClosingError(Exception):
    def __init__(self, code: Close) -> None:
        super().__init__(code.name)
        self.code = code


class Socket:
    def __init__(self, request: web.Request, clock: Clock) -> None:
        self.response = web.WebSocketResponse(
            max_msg_size=FRAME_BYTES + 1,
            compress=False,  # it would keep some 300 KB for each socket
            autoping=False,  # it would answer any number of pings
        )
        self._request = request
        self._clock = clock
        self._busy_until = 0.0

    async def open(self) -> None:
        await self.response.prepare(self._request)

    async def receive(self, within: float) -> Request:
        try:
            async with asyncio.timeout(within):
                while (message := await self._counted()).type in (WSMsgType.PING, WSMsgType.PONG):
                    if message.type is WSMsgType.PING:
                        await self.response.pong(message.data)
        except (TimeoutError, ConnectionError):
            raise ClosingError(Close.TRY_AGAIN) from None
        if message.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
            raise ClosingError(Close.LEFT)
        try:
            return REQUESTS.validate_json(message.data)
        except ValidationError:  # its text quotes the frame, which may hold launch data
            raise ClosingError(Close.NOT_UNDERSTOOD) from None

    async def _counted(self) -> WSMessage:
        message = await self.response.receive()
        now = self._clock()
        self._busy_until = max(self._busy_until, now) + 1 / FRAMES_A_SECOND
        if self._busy_until - now > (FRAME_BURST + 0.5) / FRAMES_A_SECOND:
            raise ClosingError(Close.TOO_FAST)
        return message

    def forgive(self) -> None:
        """The last frame does not count toward the limit."""
        self._busy_until -= 1 / FRAMES_A_SECOND

    async def send(self, frame: Mapping[str, object]) -> None:
        try:
            async with asyncio.timeout(STALLED_SECONDS):
                await self.response.send_frame(to_json(frame), WSMsgType.TEXT)
        except (TimeoutError, ConnectionError):
            raise ClosingError(Close.TRY_AGAIN) from None

    async def push(self, frame: bytes) -> None:
        """One frame for many sockets. It waits for none, but drops one that has fallen behind."""
        transport = self._request.transport
        if transport and transport.get_write_buffer_size() > _MOST_UNSENT_BYTES:
            transport.abort()
        elif not self.response.closed:
            with suppress(ConnectionError):  # its own reader finds that out
                await self.response.send_frame(frame, WSMsgType.TEXT)

    async def close(self, code: Close) -> None:
        transport = self._request.transport
        with suppress(TimeoutError, ConnectionError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                await self.response.close(code=code)
        if transport and transport.get_write_buffer_size():
            transport.abort()  # or it would stay open until the client had read all
