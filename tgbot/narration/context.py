"""One viewer's table, with all that it takes to put it into words."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from tgbot.decks.edition import Edition
from tgbot.narration.game_words import GameWords, RenderContext
from tgbot.narration.naming import bare_name, group_title, html, label_of
from tgbot.support.i18n import Translator
from tgbot.tables.view import OwnView, PlayView, TableView


@dataclass(frozen=True)
class Narration(ABC):
    table: TableView
    edition: Edition
    tr: Translator  # with the texts of the table's deck

    @property
    @abstractmethod
    def screens(self) -> GameWords[Any, Any]: ...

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
        """What the game's own screens get."""
        labels = [label_of(seat, self.tr) for seat in self.table.seats]
        place = self.table.own.place if self.table.own else None
        return RenderContext(
            self.play.view, place, self.tr, [html(label) for label in labels], labels
        )

    @cached_property
    def narrator(self) -> RenderContext[Any]:
        """For sentences, where the computer's mark would only clutter names that differ anyway."""
        bare = [bare_name(seat, self.tr) for seat in self.table.seats]
        names = [
            html(name) if bare.count(name) == 1 else marked
            for name, marked in zip(bare, self.render.names, strict=True)
        ]
        return replace(self.render, names=names)

    @property
    def place(self) -> str:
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
        return f"{self.screens.name(self.table.game, self.tr)} · {self.place}"
