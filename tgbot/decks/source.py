"""An author's file as clean text, whichever editor saved it."""

import json
import unicodedata
from pathlib import Path

from tgbot.decks.findings import DeckError, in_file

MAX_BYTES = 128 * 1024
MAX_LINES = 2000
MAX_LINE_LENGTH = 500

_SAVE_AS = "save the file as UTF-8"


def read_source(path: Path) -> str:
    """The text with plain line ends and composed letters, or DeckError."""
    text = _decoded(path, _content(path)).replace("\r\n", "\n").replace("\r", "\n")
    lines = unicodedata.normalize("NFC", text).rstrip().split("\n")
    if len(lines) > MAX_LINES:
        raise DeckError(in_file(path, f"the file has {len(lines)} lines; at most {MAX_LINES}"))
    too_long = [
        in_file(
            path, f"the line has {len(line)} characters; at most {MAX_LINE_LENGTH}", line=number
        )
        for number, line in enumerate(lines, 1)
        if len(line) > MAX_LINE_LENGTH
    ]
    if too_long:
        raise DeckError(*too_long)
    return "".join(f"{_spaced(line)}\n" for line in lines)


def file_start(path: Path, most: int) -> bytes:
    try:
        if not path.is_file():  # reading a pipe could wait for ever
            raise DeckError(in_file(path, "this is not a file"))
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise DeckError(in_file(path, f"the file cannot be read: {error.strerror}")) from error


def _content(path: Path) -> bytes:
    if len(content := file_start(path, MAX_BYTES + 1)) > MAX_BYTES:
        raise DeckError(in_file(path, f"the file is larger than {MAX_BYTES // 1024} KB"))
    return content


def _decoded(path: Path, content: bytes) -> str:
    try:
        text = content.decode(json.detect_encoding(content))  # any form of Unicode
    except UnicodeDecodeError as error:
        cause = f"this is not UTF-8 (Windows-1251, perhaps); {_SAVE_AS}"
        line = content.count(b"\n", 0, error.start) + 1
        raise DeckError(in_file(path, cause, line=line)) from error
    if "\0" in text:
        raise DeckError(in_file(path, f"this is not plain text; {_SAVE_AS}"))
    return text.replace("\ufeff", "")


def _spaced(line: str) -> str:
    """Tabs and no-break spaces look like plain ones to an author, but not to the parsers."""
    text = line.lstrip().replace("\xa0", " ")
    indent = line[: len(line) - len(text)].expandtabs(4)
    return (" " * len(indent) + text).rstrip()
