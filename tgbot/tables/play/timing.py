"""When a game's timers are due: the deadline, moves that are made for players, the last call."""

import secrets
from collections.abc import Mapping
from typing import Any

from engine.game import AnyGame
from engine.pace import last_call_after
from tgbot.support.clock import HOUR, MINUTE
from tgbot.tables.model.quiet_hours import QuietHours
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork

READING_SECONDS = 10  # added to a round's first turn, for the result of the round before
# Of COMPUTER_DELAY, once no person is left in the round: the first pause, and the later ones.
FIRST_PAUSE, QUICK_PACE = 2, 2 / 3
AUTO_PAUSE = 3.4  # of COMPUTER_DELAY, at most: 2 to 5 s by default
SLOW_AUTO_PAUSE = 400  # likewise, in a slow game: 4 to 10 minutes
WINDOW_SHARE, LONGEST_SLOW_WINDOW = 1 / 6, 2 * HOUR  # of a long timer

_SHORTEST_AUTO_PAUSE = 0.4  # of the longest
_random = secrets.SystemRandom()


class Timing:
    def __init__(self, uow: UnitOfWork, table: Table, game: AnyGame, state: Any) -> None:
        assert table.play
        self._core, self._now = uow.core, uow.now
        self._table, self._play = table, table.play
        self._game, self._state = game, state
        self._decision = game.decision(state)
        self._practice = table.venue.is_practice

    @property
    def seconds_to_answer(self) -> float:
        """0: there is no limit."""
        decision, options = self._decision, self._table.options
        seconds = options.turn_seconds
        if self._practice:
            return 0
        if decision.window and options.slow:
            return min(seconds * WINDOW_SHARE, LONGEST_SLOW_WINDOW)
        if decision.window:
            return max(self._core.throw_in_seconds, seconds * WINDOW_SHARE * options.has_long_timer)
        return seconds and seconds + READING_SECONDS * (decision.number == self._play.opening)

    def keep_limit(self) -> bool:
        """Stop the time limit's clock for a pause. True if it is time to call the last round."""
        play, now = self._play, self._now
        play.last_call_at = None
        if play.ends_at is None or self._game.is_last_round(self._state):
            return False
        if play.paused:
            play.paused_at = now if play.paused_at is None else play.paused_at
            return False
        if play.paused_at is not None:
            play.ends_at, play.paused_at = play.ends_at + now - play.paused_at, None
        limit = self._table.options.minutes * MINUTE
        due = play.ends_at - limit + last_call_after(limit, self._decision.round)
        play.last_call_at = due if due > now else None
        return due <= now

    def set_timers(self, hours: Mapping[int, QuietHours], *, just_left_alone: bool) -> None:
        """`hours` are by place."""
        play, now, seats = self._play, self._now, self._table.seats
        waiting = () if play.paused else self._game.waiting_for(self._state)
        asked = [seats[place] for place in waiting]
        alone = self._table.has_computers_alone(self._game, self._state)

        # Alone, one is not raced to a throw-in either.
        is_computers = (all if self._practice else any)(seat.by_computer for seat in asked)
        if not (asked and (is_computers or play.cutoff == "past")):
            play.computer_at = None
        elif play.skipping:
            play.computer_at = now
        elif play.computer_at is None:
            pace = (FIRST_PAUSE if just_left_alone else QUICK_PACE) if alone else 1
            play.computer_at = now + self._core.computer_delay * pace

        play.answers_at = {
            place: play.answers_at.get(place) or now + self._auto_pause()
            for place in waiting
            if self._is_answered_for(place)
        }

        # A window keeps its deadline whoever is left in it, since who has passed is secret.
        timed = any(self._decision.window or not seat.by_computer for seat in asked)
        if not (timed and self.seconds_to_answer) or alone:
            play.deadline = None
        elif play.deadline is None:
            self._start_clock({place: hours[place] for place in waiting if place in hours})
        play.own_deadlines = {
            place: at
            for place, at in play.own_deadlines.items()
            if place in waiting and at < (play.deadline or 0)
        }

    def _is_answered_for(self, place: int) -> bool:
        seat = self._table.seats[place]
        if seat.by_computer:
            return False
        if seat.passes_on and self._decision.window:
            return True
        answers = self._table.answers_for(seat)
        return answers and self._game.forced_answer(self._state, place) is not None

    def _start_clock(self, hours: Mapping[int, QuietHours]) -> None:
        """It is not set again if someone changes their hours, so that cannot stall a game."""
        play, now, seconds = self._play, self._now, self.seconds_to_answer
        play.own_deadlines = {place: own.after(now, seconds) for place, own in hours.items()}
        play.deadline = max(play.own_deadlines.values(), default=now + seconds)
        play.asked_at, play.restarts = now, 0
        play.allowed = play.deadline - now if hours else 0

    def _auto_pause(self) -> float:
        """Like a person's, and well before the deadline."""
        pause = SLOW_AUTO_PAUSE if self._table.options.slow else AUTO_PAUSE
        longest = pause * self._core.computer_delay
        if self.seconds_to_answer:
            longest = min(longest, self.seconds_to_answer / 2)
        return longest * _random.uniform(_SHORTEST_AUTO_PAUSE, 1)
