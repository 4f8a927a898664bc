"""JSON of any depth. A forwarded post that the parser refused would block all updates behind it."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic_core import from_json

_DEEPEST = 100  # the parser gives up at 200 levels, and the bot reads nothing below the tenth
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


def load_json(body: str | bytes) -> Any:
    """Raises ValueError. In a document too deep to parse, the deepest parts become null."""
    try:
        return from_json(body)
    except ValueError as error:
        if "recursion" not in str(error):
            raise
    return from_json("null".join(_shallow_parts(body if isinstance(body, str) else body.decode())))


def _shallow_parts(text: str) -> Iterator[str]:
    depth = start = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        if token[0] in ("[", "{"):
            depth += 1
            if depth == _DEEPEST:
                yield text[start : token.start()]
        elif token[0] in ("]", "}"):
            if depth == _DEEPEST:
                start = token.end()
            depth -= 1
    if depth < _DEEPEST:
        yield text[start:]
