"""A table's options, and the one check of them."""

from typing import Self

from pydantic import ConfigDict

from engine.game import AnyGame
from tgbot.store.document import StoredModel
from tgbot.support.clock import DAY, HOUR, MINUTE, WEEK
from tgbot.tables.model.refusal import Refusal

TURN_CHOICES = (30, MINUTE, 2 * MINUTE, 5 * MINUTE, HOUR, DAY, 0)
LIMIT_CHOICES = (0, 10, 20, 40)  # minutes
BREAK_MINUTES = 20  # the limit that one tap gives
LONGEST_LIMIT = 180
IDLE_SECONDS = 15 * MINUTE
SLOW_TURN = 12 * HOUR  # of waking time, as are the choices
SLOW_TURN_CHOICES = (3 * HOUR, 6 * HOUR, SLOW_TURN, 18 * HOUR)


class TableOptions(StoredModel):
    model_config = ConfigDict(frozen=True)

    length: int
    switches: tuple[str, ...] = ()
    turn_seconds: float  # 0: turns are not timed
    minutes: int = 0  # the game's time limit, if it has one
    slow: bool = False  # played over days

    @property
    def idle_seconds(self) -> int:
        """After so long with no move, anyone may stop the game."""
        return WEEK if self.slow else IDLE_SECONDS if self.turn_seconds else DAY

    @property
    def has_long_timer(self) -> bool:
        """So its players put the phone away between moves."""
        return self.turn_seconds >= HOUR

    def slowed(self, game: AnyGame) -> Self:
        """As a slow game is by default."""
        switches = tuple(sorted({*self.switches, *game.hurry_switches}))
        return type(self)(
            length=game.lengths[0], switches=switches, turn_seconds=SLOW_TURN, slow=True
        )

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
    if options.slow and options.turn_seconds not in SLOW_TURN_CHOICES:
        raise Refusal("unknown-button")
    if options.slow and options.minutes:
        raise Refusal("slow-no-limit")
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
