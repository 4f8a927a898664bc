"""Output that survives a code page, as Windows gives to a redirected stream."""

import codecs
import io
import sys
import unicodedata


def spell_out_what_cannot_be_encoded() -> None:
    codecs.register_error("spell-out", _spelled_out)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="spell-out")


def _spelled_out(error: UnicodeError) -> tuple[str, int]:
    """By name, since a question mark would not tell a red duck from a blue one."""
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_in_ascii, error.object[error.start : error.end])), error.end


def _in_ascii(char: str) -> str:
    name = unicodedata.name(char, "?").lower()
    if unicodedata.category(char) in ("Mn", "Cf"):
        return ""
    return "-" if name.startswith("box drawings") or name == "minus sign" else f"[{name}]"
