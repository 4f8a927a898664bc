"""One viewer's table, with all that it takes to put it into words."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tgbot.decks.edition import Edition
from tgbot.narration.game_words import GameWords, RenderContext
from tgbot.narration.naming import SeatNames, bare_name, group_title, seat_names
from tgbot.support.i18n import Translator
from tgbot.tables.view import OwnView, PlayView, TableView


@dataclass(frozen=True)
class Narration(ABC):
    table: TableView
    edition: Edition
    tr: Translator  # with the texts of the table's deck

    @property
    @abstractmethod
    def words(self) -> GameWords[Any, Any]: ...

    @property
    def play(self) -> PlayView:
        assert self.table.play
        return self.table.play

    @property
    def own(self) -> OwnView:
        assert self.table.own
        return self.table.own

    @cached_property
    def render(self) -> RenderContext[Any]:
        """What the game's own code gets."""
        return self._with(self._names.marked)

    @cached_property
    def narrator(self) -> RenderContext[Any]:
        """As `render`, with the names that sentences use."""
        return self._with(self._names.in_sentences)

    @cached_property
    def _names(self) -> SeatNames:
        return seat_names(tuple(self.table.seats), self.tr.locale)

    def _with(self, names: Sequence[str]) -> RenderContext[Any]:
        place = self.table.own.place if self.table.own else None
        return RenderContext(self.play.view, place, self.tr, names, self._names.labels)

    @property
    def venue_name(self) -> str:
        """Plain text."""
        table, tr = self.table, self.tr
        if table.venue == "group":
            return group_title(table.title, tr)
        if table.venue == "solo":
            return tr("solo-place")
        return (
            tr("invitation-place", name=self.host) if self.host else tr("invitation-place.hostless")
        )

    @property
    def host(self) -> str | None:
        """Their name, as plain text."""
        seats = (seat for seat in self.table.seats if seat.number == self.table.host)
        return next((bare_name(seat, self.tr) for seat in seats), None)

    @property
    def name(self) -> str:
        """Plain text that tells one of a person's tables from the others."""
        return f"{self.words.name(self.table.game, self.tr)} · {self.venue_name}"

    def lesson(self, learnt: Collection[str] = ()) -> str:
        """What someone in their first game needs to know now, if anything."""
        own = self.own
        name = own.first_game and not own.away and self.words.lesson_for(self.play.view)
        if not name or name in learnt:
            return ""
        return self.tr("lesson", line=self.words.lesson(self.tr, name))
