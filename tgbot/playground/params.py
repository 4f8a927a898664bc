"""The parameters of a call, whether they came as a form, multipart or JSON."""

import json
from typing import Any, NamedTuple

from aiohttp import BodyPartReader, ClientResponse, MultipartReader, web

from tgbot.playground.errors import bad_request


class Upload(NamedTuple):
    name: str
    content: bytes


class Params(dict[str, Any]):
    def text(self, name: str) -> str:
        value = self.get(name)
        return "" if value is None else str(value)

    def number(self, name: str) -> int:
        try:
            return int(self.get(name) or 0)
        except (TypeError, ValueError):
            raise bad_request(f"{name} must be an integer") from None

    def flag(self, name: str) -> bool:
        return self.text(name).lower() in ("true", "1", "yes")

    def object(self, name: str) -> "Params":
        return Params(self._nested(name, dict) or {})

    def array(self, name: str) -> list[Any] | None:
        found: list[Any] | None = self._nested(name, list)
        return found

    def _nested(self, name: str, kind: type) -> Any:
        value = self.get(name)
        try:
            value = json.loads(value) if isinstance(value, str) else value
        except ValueError:
            raise bad_request(f"can't parse {name} JSON object") from None
        if value is not None and not isinstance(value, kind):
            raise bad_request(f"can't parse {name} JSON object")
        return value


async def read_request(request: web.Request) -> Params:
    if request.content_type == "multipart/form-data":
        return await _read_parts(await request.multipart())
    if request.content_type == "application/json":
        return _read_json(await request.read())
    return Params({**request.query, **await request.post()})


async def read_response(response: ClientResponse) -> Params:
    """The call that rides in a webhook's response; empty if there is none."""
    if response.content_type == "multipart/form-data":
        return await _read_parts(MultipartReader(response.headers, response.content))
    body = await response.read()
    return _read_json(body) if response.content_type == "application/json" else Params()


def _read_json(body: bytes) -> Params:
    return Params(body=body.decode(errors="replace") or None).object("body")


async def _read_parts(reader: MultipartReader) -> Params:
    params = Params()
    try:
        while isinstance(part := await reader.next(), BodyPartReader):
            content = bytes(await part.read())
            value = Upload(part.filename, content) if part.filename else content.decode()
            params[part.name or ""] = value
    except ValueError:
        raise bad_request("can't parse multipart body") from None
    return params
