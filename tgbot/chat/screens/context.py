"""What the screens of a table are drawn from."""

from dataclasses import dataclass
from typing import Any

from tgbot.chat.screens.app_links import AppLinks
from tgbot.chat.screens.game_screens import Games, GameScreens
from tgbot.chat.screens.parts import game_name
from tgbot.narration.context import Narration
from tgbot.narration.naming import html


@dataclass
class TableContext(Narration):
    games: Games
    bot: str  # its username
    app: AppLinks | None = None  # if there is a Mini App, and it shows this game
    own_timer: float = 0  # the operator's default, in seconds

    @property
    def words(self) -> GameScreens[Any, Any]:
        return self.games[self.table.game].screens

    @property
    def title(self) -> str:
        """The first line of a table's message. In private it names the group."""
        is_placed = self.table.own or self.table.fixture or self.table.slow_number
        name = self.name if is_placed else game_name(self.games[self.table.game], self.tr)
        return f"<b>{html(name)}</b>"

    @property
    def short_title(self) -> str:
        """For a hand that has no room for both the title and the heading."""
        venue = f"{self.words.emoji} {html(self.venue_name)}"
        if self.play.last_call:
            return self.tr("short-title.last", place=venue)
        return self.tr("short-title", place=venue, round=self.play.decision.round)
