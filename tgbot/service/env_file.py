"""Reads `.env` as any editor saves it, and refuses a line rather than skip it.

python-dotenv skips what it cannot parse, expands `${...}` in a password, and reads the `\\n` of
a quoted Windows path as a line break.
"""

import json
import re
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path

QUOTES = "\"'“”„‘’«»"

_MOST_BYTES = 64 * 1024
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad"))
_UNDECODED = re.compile("[\0\ufffd]")
_SETTING = re.compile(r"(?:export\s+)?(?P<name>[A-Za-z_][\w.-]*)\s*=(?P<rest>.*)", re.ASCII)
_QUOTED = re.compile(rf"[{QUOTES}](?P<value>.*?)[{QUOTES}]\s*(#.*)?")


class EnvFileError(ValueError):
    """Names the line but never quotes it, since it may hold a secret."""


def read_env_file(path: Path, known: Collection[str]) -> dict[str, str]:
    """The `known` settings, by lower-case name. Other programs' names are left alone."""
    values = {}
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", _text(path)), 1):
        line = raw.translate(_INVISIBLE).replace("\u00a0", " ").strip()
        if not line or line.startswith("#"):
            continue
        try:
            name, value = _setting(line, known)
        except EnvFileError as error:
            raise EnvFileError(f"{path}, line {number}: {error}") from None
        if value and name in known:
            values[name] = value
    return values


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(_MOST_BYTES + 1)
    except OSError as error:
        if isinstance(error, FileNotFoundError) or path.is_dir():  # a virtualenv, perhaps
            return ""
        raise EnvFileError(f"{path}: cannot be read: {error.strerror}") from None
    if len(content) > _MOST_BYTES:
        raise EnvFileError(f"{path}: is over {_MOST_BYTES // 1024} KB")
    # UTF-8, or PowerShell's UTF-16. No code page is guessed, since that could garble a secret.
    return content.decode(json.detect_encoding(content), errors="replace")


def _setting(line: str, known: Collection[str]) -> tuple[str, str]:
    if _UNDECODED.search(line.partition(" #")[0]):
        raise EnvFileError("is not UTF-8; save the file as UTF-8")
    setting = _SETTING.fullmatch(line)
    if not setting:
        raise EnvFileError("must be NAME=value, or a comment that starts with #")
    name, rest = setting["name"].lower(), setting["rest"]
    if name not in known and (close := get_close_matches(name, known, n=1, cutoff=0.85)):
        raise EnvFileError(f"{name.upper()} is no setting; did you mean {close[0].upper()}?")
    if not rest.lstrip().startswith(tuple(QUOTES)):
        return name, re.split(r"\s#", rest)[0].strip()
    if quoted := _QUOTED.fullmatch(rest.lstrip()):
        return name, quoted["value"]
    raise EnvFileError(f"{name.upper()}: the line must end at the closing quote")
