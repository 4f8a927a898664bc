"""When a game's timers are due: the deadline, moves that are made for players, the last call."""

import secrets
from typing import Any

from engine.game import AnyGame
from engine.pace import last_call_after
from tgbot.support.clock import MINUTE
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork

READING_SECONDS = 10  # added to a round's first turn, for the result of the round before
# Of COMPUTER_DELAY, once no person is left in the round: the first pause, and the later ones.
FIRST_PAUSE, QUICK_PACE = 2, 2 / 3
AUTO_PAUSE = 3.4  # of COMPUTER_DELAY, at most: 2 to 5 s by default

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
        decision, seconds = self._decision, self._table.options.turn_seconds
        if self._practice:
            return 0
        if decision.window:
            return self._core.throw_in_seconds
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

    def set_timers(self, *, just_left_alone: bool) -> None:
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
            for place, seat in zip(waiting, asked, strict=True)
            if seat.auto_answer
            and not seat.by_computer
            and self._game.forced_answer(self._state, place) is not None
        }

        # A window keeps its deadline whoever is left in it, since who has passed is secret.
        timed = any(self._decision.window or not seat.by_computer for seat in asked)
        if not (timed and self.seconds_to_answer) or alone:
            play.deadline = None
        elif play.deadline is None:
            play.asked_at, play.restarts = now, 0
            play.deadline = now + self.seconds_to_answer

    def _auto_pause(self) -> float:
        """Like a person's, and well before the deadline."""
        longest = AUTO_PAUSE * self._core.computer_delay
        if self.seconds_to_answer:
            longest = min(longest, self.seconds_to_answer / 2)
        return longest * _random.uniform(_SHORTEST_AUTO_PAUSE, 1)
