"""Names as they are drawn: plain text, on one short line. They are stored as they were given."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from tgbot.support.spelling import CYRILLIC_TWINS

_OWN_MARKS = str.maketrans("", "", "🤖🐣🏆")
# Telegram makes links of these, so each becomes its look-alike. A domain may end in an emoji.
_TAMED = {"/": "∕", "@": "＠", "#": "＃", "$": "＄"}
_DOMAIN_DOT = re.compile(r"(?<=[^\s.])\.(?=[^\s.,:;!?»”)])")
_LINK_SIGN = re.compile(r"(?<!\w)[/#$](?=[^\W\d])|@(?=\w)|(?<=:)/(?=/)")
# Letters, marks and reserved characters that draw nothing.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u2065\u2800\u3164\ufe0e\ufe0f\uffa0\ufff0-\ufff8"
    "\U000e0000-\U000e00ff\U000e01f0-\U000e0fff]"
)
# What picks a way to draw its neighbours, and so may change nothing that can be seen.
_STYLING = re.compile("[\u180b-\u180f\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"

# Emoji by the grammar of Unicode's UTS #51, with whole blocks so that next year's ones fit too.
_PICTOGRAPH = (
    "[©®‼⁉™ℹ↔-↪⌚-⏺Ⓜ▪-➿⤴⤵⬅-⭕〰〽㊗㊙\U0001f000-\U0001f1e5\U0001f200-\U0001faff]"
    "(?:\ufe0f?[\U0001f3fb-\U0001f3ff]|[\ufe0e\ufe0f])?"  # a skin tone, or a style
)
_JOINED = f"{_PICTOGRAPH}(?:\u200d{_PICTOGRAPH}){{0,3}}"  # none has more than four parts
_KEYCAP = "[0-9#*]\ufe0f?\u20e3"
_COUNTRY_FLAG = "[\U0001f1e6-\U0001f1ff]{1,2}"
# Any other tags are drawn as the bare black flag.
_REGION_FLAGS = [
    "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in f"{region}\x7f")
    for region in ("gbeng", "gbsct", "gbwls")
]
_PIECE = re.compile(f"(?P<emoji>{'|'.join([*_REGION_FLAGS, _COUNTRY_FLAG, _KEYCAP, _JOINED])})|.")


@lru_cache(maxsize=4096)
def plain_name(raw: str, width: int = 16) -> str:
    """At most `width` columns, where an emoji takes two. Empty if nothing in it can be seen."""
    kept: list[str] = []
    marks = 0
    for piece in _PIECE.finditer(_visible(raw)):
        text = _TAMED.get(piece[0], piece[0])
        if unicodedata.category(text[0]).startswith("M"):
            # A tower of accents climbs over the lines above it.
            marks += 1
            if marks > 2 or not kept or kept[-1] == " ":
                continue
        elif text == " " and (not kept or kept[-1] == " "):
            continue
        else:
            marks = 0
            width -= _columns(text, emoji=bool(piece["emoji"]))
            if width < 0:
                kept.append("…")
                break
        kept.append(text)
    name = _DOMAIN_DOT.sub("․", "".join(kept).strip())
    if any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name):
        return _ISOLATE + name + _END_ISOLATE
    return name


def unlinked(text: str) -> str:
    """An author's text, changed only where Telegram would make a link of it."""
    return _DOMAIN_DOT.sub("․", _LINK_SIGN.sub(lambda sign: _TAMED[sign[0]], text))


def _visible(raw: str) -> str:
    """A pass of its own, since what a dropped character kept apart may now be one emoji."""
    pieces = _PIECE.finditer(" ".join(raw.split()).translate(_OWN_MARKS))
    seen = "".join(piece[0] for piece in pieces if piece["emoji"] or not _is_blank(piece[0]))
    return unicodedata.normalize("NFC", seen)


def _is_blank(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf", "Cs", "Co") or bool(_BLANK.match(char))


def _columns(text: str, *, emoji: bool) -> int:
    # An old symbol such as ★ or © is narrow while it stands alone.
    if emoji and (len(text) > 1 or text > "\uffff"):
        return 2
    return 2 if unicodedata.east_asian_width(text) in "WF" else 1


def _look(name: str) -> str:
    folded = unicodedata.normalize("NFKC", plain_name(name)).casefold().translate(CYRILLIC_TWINS)
    return _STYLING.sub("", folded)


def numbered_look(name: str, twin: int) -> str:
    """The same for any two that a reader could not tell apart."""
    return _look(name) + _suffix(twin)


def twin_number(name: str, others: Iterable[tuple[str, int]]) -> int:
    """The lowest number that tells this name from the others, each with its own number."""
    taken = {numbered_look(other, twin) for other, twin in others}
    return next(n for n in range(1, len(taken) + 2) if numbered_look(name, n) not in taken)


def _suffix(twin: int) -> str:
    return f" {twin}" if twin > 1 else ""


def told_apart(name: str, twin: int) -> str:
    return name + _suffix(twin)
