"""The words after /night, in any order and any of our languages.

Each word is first turned into its meaning, so that «у пт о 7 вечора» reads `at weekday4 at 7 pm`.
"""

import re
from datetime import time
from functools import cache
from typing import NamedTuple

from babel.dates import get_month_names

from engine.game import AnyGame
from tgbot.chat.handlers.play_words import titles_of
from tgbot.chat.screens.game_screens import Games
from tgbot.nights.schedule import DayOfYear, LocalTime, Weekday, When
from tgbot.support.clock import DAY, HOUR, MINUTE
from tgbot.support.i18n import LOCALES, translator_for
from tgbot.tables.model.refusal import Refusal

_TOKEN = re.compile(r"(?P<number>\d+(?:[:.,/-]\d+)*)|[^\W\d_]+")
_UNSPOKEN = re.compile(r"['’ʼ`]|(?<=[ap])\.(?=m\b)")  # п’ятниця, p.m.
_LONGEST_QUOTED = 24

_AMOUNT = r"\d+(?:[.,]\d+)?"
_DELAY = re.compile(
    rf"(?P<marked> in)?(?:(?P<days> {_AMOUNT}|) days)?(?:(?P<hours> {_AMOUNT}|) hours)?"
    rf"(?:(?P<minutes> {_AMOUNT})(?: minutes|(?<=hours \d\d)))? "
)
_CLOCK = re.compile(r" (\d\d?)(?: hours)?(?:[:., -]?(\d\d)(?: minutes| hours)?)? ")
_DAY, _MONTH = r"(?P<day>\d\d?)", r"(?P<month>0?[1-9]|1[0-2])"
_DATES = (
    rf"(?P<year>\d{{4}})-{_MONTH}-{_DAY}",
    rf"{_DAY}[./]{_MONTH}[./](?P<year>(?:\d\d){{1,2}})",
    rf"{_DAY} month{_MONTH}(?: (?P<year>\d{{4}}))?",
    rf"month{_MONTH} {_DAY}(?: (?P<year>\d{{4}}))?",
)


class NightWords(NamedTuple):
    game: AnyGame | None  # None: no word points to one
    when: When | None
    weekly: bool


class _Phrase:
    """Meanings, with a space on either side of each. What is understood is taken out."""

    def __init__(self, meanings: list[str]) -> None:
        self.rest = "".join(f" {each}" for each in meanings if each != "skip") + " "

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.search(f" (?:{pattern})(?= )", self.rest):
            self.rest = self.rest[: found.start()] + self.rest[found.end() :]
        return found

    def take_all(self, meaning: str) -> bool:
        return sum(1 for _ in iter(lambda: self.take(meaning), None)) > 0


def read(words: str | None, games: Games) -> NightWords:
    titles, game, meanings = titles_of(games), None, []
    for token in _TOKEN.finditer(_UNSPOKEN.sub("", (words or "").casefold())):
        if token["number"] or token[0] in _meanings():
            meanings.append(token["number"] or _meanings()[token[0]])
        elif token[0] in titles:
            game = games[titles[token[0]]].game
        else:
            raise Refusal("night-word", word=token[0][:_LONGEST_QUOTED], games=" | ".join(games))
    phrase = _Phrase(meanings)
    weekly = phrase.take_all("weekly")
    return NightWords(game, _when(phrase), weekly)


@cache
def _meanings() -> dict[str, str]:
    meanings = {
        name.casefold().rstrip("."): f"month{number}"
        for locale in LOCALES
        for width in ("wide", "abbreviated")
        for number, name in get_month_names(width, locale=locale).items()
    }
    for locale in LOCALES:
        for line in translator_for(locale)("night-words").splitlines():
            meaning, _, words = line.partition(" = ")
            meanings |= dict.fromkeys(words.split(), meaning)
    return meanings


def _when(phrase: _Phrase) -> When | None:
    if (delay := _delay(phrase.rest)) is not None:
        return delay
    phrase.take_all("at")
    if not phrase.rest.strip():
        return None
    if phrase.rest == " now ":
        return 0
    day = _day(phrase)
    return LocalTime(_clock(phrase), day)


def _delay(phrase: str) -> float | None:
    if not (found := _DELAY.fullmatch(phrase)):
        return None
    units = {"days": DAY, "hours": HOUR, "minutes": MINUTE}
    amounts = {  # "in an hour" has no number
        name: float(found[name].replace(",", ".") or 1) for name in units if found[name] is not None
    }
    if not found["marked"] and "days" not in amounts and 12 < amounts.get("hours", 0) < 24:
        raise Refusal("time-unclear")  # 19h30 may be half past seven
    return sum(units[name] * amount for name, amount in amounts.items()) if amounts else None


def _day(phrase: _Phrase) -> int | Weekday | DayOfYear | None:
    is_next, weekday = phrase.take_all("next"), phrase.take(r"weekday(\d)")
    # 20.10 alone is a time, and beside another number a date.
    short = [f"{_DAY}[./]{_MONTH}"] if len(re.findall(r" \d", phrase.rest)) > 1 else []
    if date := next(filter(None, map(phrase.take, (*_DATES, *short))), None):
        year = date.groupdict().get("year")
        return DayOfYear(
            int(date["day"]), int(date["month"]), int(year[-2:]) + 2000 if year else None
        )
    if weekday:
        return Weekday(int(weekday[1]), not_today=is_next)
    if is_next:
        raise Refusal("time-unclear")
    if ahead := phrase.take(r"in (\d{1,4}) days"):
        return int(ahead[1])
    return 1 if phrase.take("tomorrow") else 0 if phrase.take("today") else None


def _clock(phrase: _Phrase) -> time:
    halves = {found[1] for found in iter(lambda: phrase.take("(?:in )?(am|pm|late)"), None)}
    if not (found := _CLOCK.fullmatch(phrase.rest)):
        raise Refusal("time-unclear")
    hour, minute = int(found[1]), int(found[2] or 0)
    if "am" in halves and hour <= 12:
        hour %= 12
    elif "pm" in halves and 0 < hour <= 12:
        hour = hour % 12 + 12
    elif "late" in halves and 6 <= hour <= 12:
        hour = (hour + 12) % 24
    is_either_half = not (halves or found[2]) and 0 < hour < 12
    if is_either_half or hour > 23 or minute > 59:
        raise Refusal("time-unclear")
    return time(hour, minute)
