"""How seats are told apart: by an avatar, and by a name that is cut where it matters least."""

import re
from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

from tgbot.miniapp.frames import Portrait
from tgbot.narration.naming import bare_name, label_of
from tgbot.support.i18n import translator_for
from tgbot.tables.view import SeatView

HUES, SHAPES = 8, 6  # as `avatars.css` has them
_FITS = 7  # letters that the smallest seat surely shows
_HEAD, _TAIL = 2, 4


@lru_cache(maxsize=1024)
def portraits(seats: tuple[SeatView, ...], locale: str) -> Sequence[Portrait]:
    """An avatar follows from its player's name, unless an earlier seat has that very one."""
    tr, taken = translator_for(locale), set[int]()
    names, drawn = [bare_name(seat, tr) for seat in seats], []
    for seat, name in zip(seats, names, strict=True):
        look = crc32(f"{seat.name} {seat.twin} {seat.robot}".encode(errors="replace"))
        while (look := look % (HUES * SHAPES)) in taken:
            look += HUES + 1
        taken.add(look)
        label = label_of(seat, tr)
        drawn.append(
            Portrait(
                name=label,
                short=label.removesuffix(name) + _shortened(name, names),
                initials="".join(re.findall(r"\b[^\W_]", name)[:2]).upper() or "?",
                hue=look % HUES,
                shape=look // HUES,
            )
        )
    return drawn


def _shortened(name: str, names: Sequence[str]) -> str:
    """The page cuts a name's end. If names begin alike, the middle goes instead."""
    alike = max((_letters_alike(name, other) for other in names if other != name), default=0)
    if alike < _FITS or len(name) <= _FITS:
        return name
    return f"{name[:_HEAD]}…{name[min(alike - 1, len(name) - _TAIL) :]}"


def _letters_alike(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))
