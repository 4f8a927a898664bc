"""`stolyk replay`: a game's record, move by move, with all hands open."""

import html
import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import typer
from fluent.syntax import parse
from fluent.syntax.ast import FunctionReference
from pydantic import ValidationError
from pydantic_core import from_json

from engine import record as records
from engine.game import Outcome
from engine.record import LAST, LEAVE, Record, RecordError, Step
from tgbot.cli.options import locale_named
from tgbot.decks.edition import Edition
from tgbot.decks.entries import nodes
from tgbot.decks.source import MAX_BYTES as MAX_TEXT
from tgbot.games import GAMES
from tgbot.narration.game_words import RenderContext
from tgbot.narration.text import lines, paragraphs
from tgbot.support.i18n import LOCALES, MissingTextError, Translator

MAX_MEGABYTES = 2

_LONGEST_CAUSE = 300
_MOST_VALUES = 10_000  # beside the moves; the largest deck has under half as many
_TAG = re.compile(r"<[^<>]*>")
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_HARMLESS = "\n\N{ZERO WIDTH JOINER}"


def replay(file: Path, lang: str) -> None:
    locale = locale_named(lang)
    try:
        for passage in _told(_read(file), locale):
            typer.echo(_printable(html.unescape(_TAG.sub("", passage))) + "\n")
    except RecordError as error:
        line = f"{file}: {error!s:.{_LONGEST_CAUSE}}"
        typer.echo(_printable(line).replace("\n", " "), err=True)
        raise typer.Exit(1) from error


def _read(file: Path) -> Record:
    limit = MAX_MEGABYTES * 2**20
    try:
        with file.open("rb") as stream:
            content = stream.read(limit + 1)
    except OSError as error:
        raise RecordError(f"cannot be read: {error.strerror}") from error
    if len(content) > limit:
        raise RecordError(f"not a game record: it is larger than {MAX_MEGABYTES} MB")
    try:
        # The standard library knows JSON's encodings, with and without a BOM.
        text = content.decode(json.detect_encoding(content))
        if _is_sprawling(text):
            raise RecordError("not a game record: it has too many fields")
        record = Record.model_validate_json(text)
    except UnicodeDecodeError as error:
        raise RecordError("not a game record: it is not UTF-8 text") from error
    except ValidationError as error:
        raise RecordError(f"not a game record: {records.first_mistake(error)}") from error
    if record.game not in GAMES:
        raise RecordError(f"the game {record.game!r} is none of {', '.join(GAMES)}")
    if any(len(source) > MAX_TEXT for source in record.texts.values()):
        raise RecordError(f"the deck's texts are longer than {MAX_TEXT} characters")
    return record


def _is_sprawling(text: str) -> bool:
    """Validation keeps a kilobyte for each wrong value, and stops early only among the moves."""
    try:
        fields = from_json(text)
    except ValueError:
        return False  # which validation puts into words
    values = [v for key, v in fields.items() if key != "moves"] if isinstance(fields, dict) else []
    for value in values:
        if len(values) > _MOST_VALUES:
            return True
        if isinstance(value, dict | list):
            values += value.values() if isinstance(value, dict) else value
    return False


def _told(record: Record, locale: str) -> Iterator[str]:
    # A record brings its own Fluent source, which nothing has checked.
    sources = {each: record.texts[each] for each in LOCALES if record.texts.get(each)}
    try:
        if any(
            isinstance(node, FunctionReference) for node in nodes([*map(parse, sources.values())])
        ):
            raise RecordError("the deck's texts are broken: they may not call functions")
        tr = Edition(GAMES[record.game].game, None, sources).translator(locale)
        yield from _Replay(record, tr).passages()
    except (MissingTextError, ArithmeticError, RecursionError, ValueError) as error:
        if isinstance(error, RecordError) or not sources:
            raise
        raise RecordError(f"the deck's texts are broken: {error}") from error


class _Replay:
    def __init__(self, record: Record, tr: Translator) -> None:
        self.record = record
        self.screens = GAMES[record.game].screens
        self.game = GAMES[record.game].game
        self.tr = tr
        self.names = [
            self.tr("replay-player", number=seat + 1) for seat in range(self.game.players[-1])
        ]

    def passages(self) -> Iterator[str]:
        before = None
        for step in records.replay(self.game, self.record):
            yield paragraphs(self._move(step), *self._position(step.state, before))
            before = step.state
        if outcome := self.game.outcome(before):
            yield self._ending(outcome, self.game.places(before))

    def _move(self, step: Step) -> str:
        if step.seat is None or step.code is None:
            return f"{self.screens.emoji} {self.tr(f'{self.game.id}-title')}"
        if step.code == LAST:
            return self.tr("replay-last", number=str(step.number))
        key = "replay-leave" if step.code == LEAVE else "replay-move"
        onlooker = self._context(step.state, None)
        seen = [event for event in step.events if event.visible_to(None)]
        return lines(
            self.tr(key, number=str(step.number), name=self.names[step.seat], code=step.code),
            *(line.text for line in self.screens.tell(onlooker, seen)),
        )

    def _position(self, state: Any, before: Any) -> Iterator[str]:
        game, screens, onlooker = self.game, self.screens, self._context(state, None)
        new_round = before is None or game.last_round(state) != game.last_round(before)
        if new_round and before is not None:
            yield lines(screens.showdown(onlooker), screens.verdict(onlooker))
        if game.outcome(state) is None:
            seats = range(self.record.players)
            yield lines(
                screens.heading(onlooker),
                screens.banner(onlooker),
                self.tr(f"{game.id}-legend") if new_round else None,
                *(screens.player(onlooker, seat) for seat in seats),
                screens.status_line(onlooker),
            )
            yield screens.open_hands([self._context(state, seat) for seat in seats])

    def _ending(self, outcome: Outcome, places: Sequence[int]) -> str:
        winners = ", ".join(self.names[seat] for seat in outcome.winners)
        return lines(
            self.tr(f"{self.game.id}-winner", names=winners, count=len(outcome.winners)),
            *(
                self.tr(
                    "standing",
                    rank=places[seat],
                    name=self.names[seat],
                    score=self.tr(f"{self.game.id}-score", score=outcome.scores[seat]),
                )
                for seat in sorted(range(len(places)), key=places.__getitem__)
            ),
            self.tr("replay-checked"),
        )

    def _context(self, state: Any, seat: int | None) -> RenderContext[Any]:
        names = self.names[: self.record.players]
        return RenderContext(self.game.view(state, seat), None, self.tr, names, names)


def _printable(text: str) -> str:
    """The text with all that could steer a terminal spelled out."""
    return "".join(
        ascii(char)[1:-1]
        if char not in _HARMLESS and unicodedata.category(char) in _UNPRINTABLE
        else char
        for char in text
    )
