"""Names as they are drawn: plain text, on one short line. They are stored as they were given."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# Telegram makes links of these, so each becomes its look-alike. 🤖 and 🏆 are the bot's own marks.
_TAMED = str.maketrans({"/": "∕", "@": "＠", "#": "＃", "$": "＄", "🤖": None, "🏆": None})
_DOMAIN_DOT = re.compile(r"(?<=\w)\.(?=\w)")
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\u034f\u17b4\u17b5"  # letters and marks that draw nothing
_CYRILLIC_TWINS = str.maketrans("аевікмнорстух", "aebikmhopctyx")
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


@lru_cache(maxsize=4096)
def plain_name(raw: str, width: int = 16) -> str:
    """At most `width` columns, where an emoji takes two. Empty if nothing in it can be seen."""
    kept: list[str] = []
    marks = 0
    for char in unicodedata.normalize("NFC", " ".join(raw.split())).translate(_TAMED):
        category = unicodedata.category(char)
        if category in ("Cc", "Cf", "Cs", "Co") or char in _BLANKS:
            continue
        if category.startswith("M"):
            # A tower of accents climbs over the lines above it.
            marks += 1
            if marks > 2 or not kept or kept[-1] == " ":
                continue
        elif char == " " and (not kept or kept[-1] == " "):
            continue
        else:
            marks = 0
            width -= 2 if unicodedata.east_asian_width(char) in "WF" else 1
            if width < 0:
                kept.append("…")
                break
        kept.append(char)
    name = _DOMAIN_DOT.sub("․", "".join(kept).strip())
    if any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name):
        return _ISOLATE + name + _END_ISOLATE
    return name


def _look(name: str) -> str:
    folded = unicodedata.normalize("NFKC", plain_name(name)).casefold().translate(_CYRILLIC_TWINS)
    return folded.replace("\ufe0f", "")


def twin_number(name: str, others: Iterable[tuple[str, int]]) -> int:
    """The lowest number that tells this name from the others, each with its own number."""
    taken = {_look(other) + _suffix(twin) for other, twin in others}
    return next(n for n in range(1, len(taken) + 2) if _look(name) + _suffix(n) not in taken)


def _suffix(twin: int) -> str:
    return f" {twin}" if twin > 1 else ""


def told_apart(name: str, twin: int) -> str:
    return name + _suffix(twin)
