"""Telegram's HTML, turned into plain text and entities, or refused."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from tgbot.playground.errors import ApiError, bad_request

Entity = dict[str, Any]  # a MessageEntity: offsets and lengths are in UTF-16 units

_STYLES = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "tg-spoiler": "spoiler",
    "code": "code",
    "pre": "pre",
}
_ATTRIBUTE = r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?"""
_TAG = re.compile(rf"<(/?)([^\s<>]*)((?:\s+{_ATTRIBUTE})*)\s*>")
_ESCAPE = re.compile(r"&(?:(lt|gt|amp|quot)|#(\d{1,7})|#x([0-9a-fA-F]{1,6}))(?!\w);?")
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_LINK = re.compile(r"(?:https?|tg)://\S+")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
_AUTOMATIC = re.compile(
    r"(?<![\w/<>])(?:"
    r"(?P<url>https?://[^\s<>]*[\w/]|[^\s.,:;!?()«»“”/@]+\.[A-Za-z]{2,}\b)"
    r"|(?P<bot_command>/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/]))"
    r"|(?P<mention>@[A-Za-z0-9_]{4,32}(?!\w)))"
)
_MAY_LINK = re.compile(r"/[A-Za-z_/]|@|\.[A-Za-z]")
_NO_LINKS_INSIDE = {"code", "pre", "text_link", "text_mention"}


class Formatted(NamedTuple):
    text: str
    entities: tuple[Entity, ...] = ()


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def parse_plain(text: str) -> Formatted:
    return _finish(text, [])


@lru_cache(maxsize=256)
def parse_html(html: str) -> Formatted:
    pieces: list[str] = []
    entities: list[Entity] = []
    unclosed: list[tuple[str, int, Entity | None]] = []
    position = length = 0
    while (start := html.find("<", position)) >= 0:
        pieces.append(_unescape(html[position:start]))
        length += utf16_length(pieces[-1])
        tag = _TAG.match(html, start)
        if tag is None:
            raise _unparsable(f"Unclosed start tag at byte offset {len(html[:start].encode())}")
        name, position = tag[2].lower(), tag.end()
        if not tag[1]:
            unclosed.append((name, length, _entity(name, _attributes(tag[3]))))
            continue
        if not unclosed:
            raise _unparsable(f'Unexpected end tag "</{name}>"')
        expected, offset, entity = unclosed.pop()
        if name and name != expected:
            raise _unparsable(f'Unmatched end tag, expected "</{expected}>", found "</{name}>"')
        if entity:
            entities.append(entity | {"offset": offset, "length": length - offset})
    if unclosed:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{unclosed[-1][0]}"')
    return _finish("".join(pieces) + _unescape(html[position:]), entities[::-1])


def _unparsable(cause: str) -> ApiError:
    return bad_request(f"can't parse entities: {cause}")


def _unescape(text: str) -> str:
    return _ESCAPE.sub(_character, text) if "&" in text else text


def _character(escape: re.Match[str]) -> str:
    if escape[1]:
        return _NAMED[escape[1]]
    code = int(escape[2]) if escape[2] else int(escape[3], 16)
    return chr(code) if 0 < code <= 0x10FFFF else escape[0]


def _attributes(source: str) -> dict[str, str]:
    found = re.findall(_ATTRIBUTE, source) if source else ()
    return {name.lower(): _unescape("".join(value)) for name, *value in found}


def _entity(tag: str, attributes: dict[str, str]) -> Entity | None:
    if tag in _STYLES:
        return {"type": _STYLES[tag]}
    match tag:
        case "a":
            return _link(attributes.get("href", ""))
        case "blockquote":
            return {"type": "expandable_blockquote" if "expandable" in attributes else tag}
        case "span":
            if attributes.get("class") != "tg-spoiler":
                raise _unparsable('Tag "span" must have class "tg-spoiler"')
            return {"type": "spoiler"}
        case "tg-time":
            unix, style = attributes.get("unix", ""), attributes.get("format", "")
            if not unix.isdecimal() or not _TIME_FORMAT.fullmatch(style):
                raise _unparsable("Invalid date or date format specified")
            return {"type": "date_time", "unix_time": int(unix), "date_time_format": style}
    raise _unparsable(f'Unsupported start tag "{tag}"')


def _link(url: str) -> Entity | None:
    if mention := re.fullmatch(r"tg://user\?id=(\d+)", url):
        user = {"id": int(mention[1]), "is_bot": False, "first_name": ""}
        return {"type": "text_mention", "user": user}
    # Telegram keeps the text of a link that it cannot follow.
    return {"type": "text_link", "url": url} if _LINK.fullmatch(url) else None


def _finish(raw: str, marked: list[Entity]) -> Formatted:
    """Trims the text, and links its commands, mentions, URLs and bare domains."""
    text = raw.strip()
    cut, size = len(raw) - len(raw.lstrip()), utf16_length(text)
    entities = []
    for entity in marked:
        start = max(entity["offset"] - cut, 0)
        end = min(entity["offset"] + entity["length"] - cut, size)
        if start < end:
            entities.append(entity | {"offset": start, "length": end - start})
    for found in _AUTOMATIC.finditer(text) if _MAY_LINK.search(text) else ():
        offset = utf16_length(text[: found.start()])
        if not any(
            each["type"] in _NO_LINKS_INSIDE and 0 <= offset - each["offset"] < each["length"]
            for each in entities
        ):
            length = utf16_length(found[0])
            entities.append({"type": found.lastgroup, "offset": offset, "length": length})
    entities.sort(key=lambda entity: (entity["offset"], -entity["length"]))
    return Formatted(text, tuple(entities))
