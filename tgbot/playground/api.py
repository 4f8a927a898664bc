"""The Bot API over HTTP: checks the token, applies faults and limits, and records each call."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from email.utils import formatdate
from functools import partial
from pathlib import Path

from aiohttp import web

from tgbot.playground.calls import Call, CallLog
from tgbot.playground.errors import ApiError, bad_request, too_many_requests
from tgbot.playground.faults import Fault, Faults, RateLimits
from tgbot.playground.messaging import Messaging
from tgbot.playground.params import Params, read_request
from tgbot.playground.profile import Profile
from tgbot.playground.update_sender import UpdateSender
from tgbot.playground.world import Group, Json, World

_UPLOAD_BYTES = 50 * 1024 * 1024
_GARBAGE = b"<html>\xff\xfe not JSON"
_RATE_LIMITED = ("send", "edit", "deleteMessage")


class BotApi:
    def __init__(self, world: World, token: str) -> None:
        self._world = world
        self.token = token
        self.test_environment = False  # whether the token is of that one
        self.local_folder: Path | None = None  # of a self-hosted server, which serves no files
        self.on_leaving: Callable[[Group], object] = lambda _: None
        self.log = CallLog()
        self.faults = Faults()
        self.limits = RateLimits(world.clock)
        self.profile = profile = Profile(world)
        self.update_sender = update_sender = UpdateSender(world, self._ride)
        self._messaging = messaging = Messaging(world)
        self._methods: dict[str, Callable[[Params], object]] = {
            "getMe": profile.get_me,
            "setMyCommands": profile.set_my_commands,
            "getMyCommands": profile.get_my_commands,
            "setMyDescription": partial(profile.set_description, "description"),
            "getMyDescription": partial(profile.get_description, "description"),
            "setMyShortDescription": partial(profile.set_description, "short_description"),
            "getMyShortDescription": partial(profile.get_description, "short_description"),
            "setChatMenuButton": profile.set_menu_button,
            "getChatMenuButton": profile.get_menu_button,
            "setWebhook": update_sender.set_webhook,
            "deleteWebhook": update_sender.delete_webhook,
            "getWebhookInfo": update_sender.get_webhook_info,
            "getUpdates": update_sender.get_updates,
            "sendMessage": messaging.send_message,
            "sendPhoto": messaging.send_photo,
            "sendDocument": messaging.send_document,
            "editMessageText": messaging.edit_message_text,
            "editMessageReplyMarkup": messaging.edit_message_reply_markup,
            "editMessageMedia": messaging.edit_message_media,
            "deleteMessage": messaging.delete_message,
            "answerCallbackQuery": messaging.answer_callback_query,
            "getFile": self._get_file,
            "getChatMember": messaging.get_chat_member,
            "leaveChat": self._leave_chat,
        }
        self.app = web.Application(client_max_size=_UPLOAD_BYTES)
        self.app.router.add_route("*", "/bot{token}/{test:(?:test/)?}{method}", self._handle)
        self.app.router.add_get("/file/bot{token}/{test:(?:test/)?}documents/{id}", self._download)

    def _leave_chat(self, params: Params) -> bool:
        self.on_leaving(self._messaging.joined_group(params))
        return True

    def _get_file(self, params: Params) -> Json:
        found = self._messaging.get_file(params)
        if self.local_folder:
            path = self.local_folder / self.token / found["file_path"]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(self._world.files[found["file_id"]].content)
            found["file_path"] = str(path)
        return found

    async def _download(self, request: web.Request) -> web.Response:
        file = self._world.files.get(request.match_info["id"])
        if request.match_info["token"] != self.token or self.local_folder or not file:
            raise web.HTTPNotFound
        return web.Response(body=file.content)

    async def _handle(self, request: web.Request) -> web.Response:
        response = await self._answer(request)
        response.headers["Date"] = formatdate(self._world.clock(), usegmt=True)
        return response

    async def _answer(self, request: web.Request) -> web.Response:
        method, token, test = (request.match_info[name] for name in ("method", "token", "test"))
        try:
            if token != self.token or bool(test) != self.test_environment:
                raise ApiError(401, "Unauthorized")
            params = await read_request(request)
            fault = self.faults.draw(method, _id(params, "chat_id"))
            if fault and fault.kind != "slow":
                return await self._fail(request, method, params, fault)
            if method == "getUpdates":
                await self.update_sender.wait_for_updates(params)
            if seconds := (fault and fault.seconds) or self.faults.draw_latency():
                result = await self._slowly(method, params, seconds)
            else:
                result = self._call(method, params)
            return web.json_response({"ok": True, "result": result})
        except ApiError as refusal:
            body = {"ok": False, "error_code": refusal.code, "description": refusal.description}
            if refusal.parameters:
                body["parameters"] = refusal.parameters
            return web.json_response(body, status=refusal.code)

    async def _slowly(self, method: str, params: Params, seconds: float) -> object:
        due = asyncio.get_running_loop().time() + seconds
        try:
            await asyncio.sleep(seconds)
        except asyncio.CancelledError:  # its caller has hung up, which does not stop it
            self._land_later(method, params, due - asyncio.get_running_loop().time())
            raise
        return self._call(method, params)

    def _land_later(self, method: str, params: Params, seconds: float | None) -> None:
        def land() -> None:
            if land in self.faults.late_calls:
                self.faults.late_calls.remove(land)
                with suppress(ApiError):
                    self._run(method, params)

        self.faults.late_calls.append(land)
        if seconds is not None:
            asyncio.get_running_loop().call_later(seconds, land)

    def _ride(self, params: Params) -> None:
        with suppress(ApiError):  # the bot never learns the result; the log has it
            self._call(params.text("method"), params, riding=True)

    def _call(self, method: str, params: Params, riding: bool = False) -> object:
        try:
            result = self._run(method, params)
        except ApiError as refusal:
            self._record(method, params, refusal.code, refusal.description, riding=riding)
            raise
        self._record(method, params, 200, "", result, riding)
        return result

    def _run(self, method: str, params: Params) -> object:
        if method not in self._methods:
            raise ApiError(404, "Not Found")
        if method.startswith(_RATE_LIMITED):
            self.limits.spend(params.number("chat_id"))
        return self._methods[method](params)

    async def _fail(
        self, request: web.Request, method: str, params: Params, fault: Fault
    ) -> web.Response:
        result = None
        if fault.landed:
            with suppress(ApiError):
                result = self._run(method, params)
        refusal = {
            "429": too_many_requests(fault.retry_after),
            "400": bad_request(fault.cause),
            "5xx": ApiError(502, "Bad Gateway"),
        }.get(fault.kind)
        if refusal:
            self._record(method, params, refusal.code, refusal.description, result)
            raise refusal
        self._record(method, params, 0, fault.kind, result)
        if fault.kind == "timeout":
            await asyncio.sleep(self.faults.hang_seconds)
        if fault.kind == "late":
            self._land_later(method, params, fault.seconds)
        if fault.kind in ("timeout", "late") and request.transport:
            request.transport.abort()
        return web.Response(body=_GARBAGE, content_type="text/html")

    def _record(
        self,
        method: str,
        params: Params,
        status: int,
        error: str,
        result: object = None,
        riding: bool = False,
    ) -> None:
        message_id = _id(Params(result) if isinstance(result, dict) else params, "message_id")
        now, chat_id = self._world.clock(), _id(params, "chat_id")
        self.log.add(Call(now, method, chat_id, status, error, params, message_id, riding))
        self._world.changed()


def _id(params: Params, name: str) -> int | None:
    with suppress(ApiError):
        return params.number(name) or None
    return None
