"""What people, seats and groups are called."""

from functools import lru_cache
from html import escape
from typing import NamedTuple

from tgbot.support.i18n import Translator, translator_for
from tgbot.support.names import plain_name, told_apart
from tgbot.tables.view import SeatView

TITLE_WIDTH = 24
EASY, HARD = "🐣", "🤖"  # the marks of the computer's levels


def html(text: str) -> str:
    return escape(text, quote=False)


def person_name(given: str, tr: Translator) -> str:
    """As plain text. No name is drawn without going through here."""
    return plain_name(given) or tr("nameless")


def group_title(given: str, tr: Translator) -> str:
    return plain_name(given, TITLE_WIDTH) or tr("nameless-group")


def bare_name(seat: SeatView, tr: Translator) -> str:
    if seat.robot:
        return tr("robot-name", number=seat.robot)
    return told_apart(person_name(seat.name, tr), seat.twin)


def label_of(seat: SeatView, tr: Translator) -> str:
    """A player's name as plain text, marked while the computer plays the seat."""
    marked = seat.robot or (seat.by_computer and not seat.left)
    return f"{EASY if seat.easy else HARD} {bare_name(seat, tr)}" if marked else bare_name(seat, tr)


class SeatNames(NamedTuple):
    labels: tuple[str, ...]  # plain text
    marked: tuple[str, ...]  # the same as HTML
    in_sentences: tuple[str, ...]  # HTML, with the computer's mark only where names would clash


@lru_cache(maxsize=1024)
def seat_names(seats: tuple[SeatView, ...], locale: str) -> SeatNames:
    tr = translator_for(locale)
    labels, bare = tuple(label_of(s, tr) for s in seats), [bare_name(s, tr) for s in seats]
    told = (name if bare.count(name) == 1 else labels[at] for at, name in enumerate(bare))
    return SeatNames(labels, tuple(map(html, labels)), tuple(map(html, told)))
