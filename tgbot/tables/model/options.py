"""A table's options, and the one check of them."""

from typing import Self

from pydantic import ConfigDict

from engine.game import AnyGame
from tgbot.store.document import StoredModel
from tgbot.support.clock import DAY, HOUR, MINUTE
from tgbot.tables.model.refusal import Refusal

TURN_CHOICES = (30, MINUTE, 2 * MINUTE, 5 * MINUTE, HOUR, DAY, 0)
LIMIT_CHOICES = (0, 10, 20, 40)  # minutes
BREAK_MINUTES = 20  # the limit that one tap gives
LONGEST_LIMIT = 180
IDLE_SECONDS = 15 * MINUTE


class TableOptions(StoredModel):
    model_config = ConfigDict(frozen=True)

    length: int
    switches: tuple[str, ...] = ()
    turn_seconds: float  # 0: turns are not timed
    minutes: int = 0  # the game's time limit, if it has one

    @property
    def idle_seconds(self) -> int:
        """After so long with no move, anyone may stop the game."""
        return IDLE_SECONDS if self.turn_seconds else DAY

    def with_length(self, length: int) -> Self:
        return self.model_copy(update={"length": length})

    def with_timer(self, seconds: float) -> Self:
        return self.model_copy(update={"turn_seconds": float(seconds)})

    def with_limit(self, minutes: int) -> Self:
        return self.model_copy(update={"minutes": minutes})

    def with_switch(self, name: str, *, on: bool) -> Self:
        switches = {*self.switches, name} if on else {*self.switches} - {name}
        return self.model_copy(update={"switches": tuple(sorted(switches))})


def check(options: TableOptions, game: AnyGame, default_seconds: float) -> None:
    """Options are client input."""
    if options.length not in game.lengths or not set(options.switches) <= set(game.switches):
        raise Refusal("unknown-button")
    check_timer(options.turn_seconds, default_seconds)
    check_limit(options.minutes)
    if options.minutes and not game.has_last_call:
        raise Refusal("no-last-call")


def check_limit(minutes: int) -> None:
    if not 0 <= minutes <= LONGEST_LIMIT:
        raise Refusal("bad-limit", count=LONGEST_LIMIT)


def check_timer(seconds: float, default_seconds: float) -> None:
    # Not only the choices: a rematch may ask for what was once the operator's default.
    if seconds not in (0, default_seconds) and not TURN_CHOICES[0] <= seconds <= max(TURN_CHOICES):
        raise Refusal("unknown-button")
