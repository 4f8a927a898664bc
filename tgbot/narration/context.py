"""One viewer's table, with all that it takes to put it into words."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from tgbot.decks.edition import Edition
from tgbot.narration.game_words import GameWords, RenderContext
from tgbot.narration.move_tree import MoveStep
from tgbot.narration.naming import bare_name, group_title, seat_names
from tgbot.support.i18n import Translator
from tgbot.tables.view import OwnView, PlayView, TableView


@dataclass
class Narration(ABC):
    table: TableView
    edition: Edition
    tr: Translator  # with the texts of the table's deck
    # What the game's own code gets. `narrator` has the names that sentences use.
    render: RenderContext[Any] = field(init=False)
    narrator: RenderContext[Any] = field(init=False)

    def __post_init__(self) -> None:
        table, tr = self.table, self.tr
        view, place = table.play and table.play.view, table.own.place if table.own else None
        labels, marked, in_sentences = seat_names(tuple(table.seats), tr.locale)
        cue = table.play.cue if table.play else None
        self.render = RenderContext(view, place, tr, marked, labels, cue)
        self.narrator = RenderContext(view, place, tr, in_sentences, labels, cue)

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

    @property
    def past(self) -> Self:
        """For the last finished round, which a latecomer's seat played under another name."""
        table, seats = self.table, self.play.last_round_seats
        if not seats:
            return self
        own = table.own if table.own and seats[table.own.place].has_person else None
        play = self.play._replace(last_round_seats=())
        return replace(self, table=table._replace(seats=seats, own=own, play=play))

    @property
    def venue_name(self) -> str:
        """Plain text."""
        name, number = self._place_name, self.table.slow_number
        if not self.table.options.slow:
            return name
        return self.tr("slow-place.numbered" if number else "slow-place", place=name, number=number)

    @property
    def _place_name(self) -> str:
        table, tr = self.table, self.tr
        if table.venue == "group":
            return group_title(table.title, tr)
        if fixture := table.fixture:
            key = "night-place" if fixture.heat else "night-place.final"
            return tr(key, heat=fixture.heat, table=fixture.table)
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

    @property
    def move_tree(self) -> MoveStep[Any]:
        """The viewer's. In a guided round it leads to one move."""
        return self.words.offered(self.render)

    def lesson(self, learnt: Collection[str] = ()) -> str:
        """What someone in their first game needs to know now, if anything."""
        if self.own.away:
            return ""
        line = self._guidance() if self.table.is_guided else self._first_lesson(learnt)
        return line and self.tr("lesson", line=line)

    @property
    def pause_line(self) -> str:
        return self.tr("table-paused.slow" if self.table.options.slow else "table-paused")

    def _guidance(self) -> str:
        play = self.play
        if play.cue:
            return self.words.guidance(self.narrator, play.cue)
        return "" if play.asked or play.outcome else self.tr("guide-watch")

    def _first_lesson(self, learnt: Collection[str]) -> str:
        own, words = self.own, self.words
        name = own.first_game and words.lesson_for(self.play.view)
        if not name or name in learnt or (own.was_guided and name in words.guided_lessons):
            return ""
        return words.lesson(self.tr, name)

    @property
    def primer(self) -> Sequence[str]:
        """The articles of the rules that a player can open from the table."""

        def write() -> list[str]:
            articles = self.words.articles(self.edition.deck, self.tr)
            return [article.text for article in articles if article.id in self.words.primer]

        return self.edition.cached(("primer", self.tr.locale), write)
