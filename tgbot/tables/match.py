"""A game in progress. Taps, timeouts and computer players all move through here."""

from collections.abc import Sequence
from typing import Any, Self

from engine.game import Decision, Event
from engine.record import LEAVE
from tgbot.decks.edition import Edition
from tgbot.tables import ending
from tgbot.tables.refusal import Refusal
from tgbot.tables.table import Table
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.venue import Viewer
from tgbot.tables.view import state_of

LOG_LENGTH = 8
MOST_MOVES_AT_ONCE = 1000  # with an author's deck a round may never end, and must not hang the bot


class Match:
    """Change the game with the methods here, then `settle` it."""

    def __init__(self, uow: UnitOfWork, table: Table, edition: Edition) -> None:
        if not table.play:
            raise Refusal("not-started")
        self.uow = uow
        self.table = table
        self.play = table.play
        self.edition = edition
        self.game = edition.game
        self.state = state_of(table, edition)
        self._ended_rounds: list[Table] = []  # the table at the end of each
        self._news = False  # whether others can see what changed

    @classmethod
    async def at(cls, uow: UnitOfWork, table: Table) -> Self:
        return cls(uow, table, await uow.app.decks.of(table))

    @property
    def decision(self) -> Decision:
        return self.game.decision(self.state)

    @property
    def waiting(self) -> tuple[int, ...]:
        return self.game.waiting_for(self.state)

    def view(self, place: int) -> Any:
        return self.game.view(self.state, place)

    def move(self, place: int, move: Any) -> None:
        self.table.seats[place].answered_in = self.decision.number
        self.uow.moves_made.append(self.game.id)
        self._advance(place, move.code, *self.game.apply(self.state, place, move))

    def computer_moves(self, place: int) -> None:
        self.move(place, self.game.computer_move(self.view(place)))

    def remove(self, place: int) -> None:
        self.table.seats[place].left = True
        self._news = True
        self._advance(place, LEAVE, *self.game.leave(self.state, place))

    def step_away(self, place: int) -> None:
        self.table.seats[place].away = True
        self.note("away", place)

    def note(self, kind: str, place: int) -> None:
        """Log something that happened at the table but outside the rules."""
        self._log([Event(f"table-{kind}", place)])

    def _advance(self, place: int, code: str, state: Any, events: Sequence[Event]) -> None:
        round_before = self.game.last_round(self.state)
        self.state = state
        self.play.state = self.game.dump(state)
        self.uow.tx.add_move(self.table.id, place, code)
        self._log(events)
        for doer, feat in self.game.feats(events):
            feats = self.table.seats[doer].feats
            feats[feat] = feats.get(feat, 0) + 1
        if user := self.table.seats[place].user:
            self.uow.announce(Viewer("person", user))
        if self.game.last_round(state) != round_before:
            self._ended_rounds.append(self.table.model_copy(deep=True))

    def _log(self, events: Sequence[Event]) -> None:
        self._news |= bool(events)
        log = [*self.play.log, *events]
        # Only open events are counted: else a secret one would be seen pushing others out.
        open_at = [at for at, event in enumerate(log) if event.seen_by is None]
        self.play.log = log[open_at[-LOG_LENGTH] :] if len(open_at) > LOG_LENGTH else log

    async def settle(self) -> None:
        """Carry the game on to the next thing that it must wait for."""
        people = self.table.people.values()
        self.play.paused = all(seat.away for seat in people)
        for _ in range(MOST_MOVES_AT_ONCE):
            if self.play.paused or not self.waiting or self._person_in_round():
                break
            self.computer_moves(self.waiting[0])

        for table in self._ended_rounds:
            # Its players read the result in their own views.
            onlookers = [viewer for viewer in table.viewers if viewer.user is None]
            await self.uow.tell(onlookers, "round-over", table)

        if outcome := self.game.outcome(self.state):
            await ending.finish(self.uow, self.table, outcome)
        elif not people:
            await ending.close(self.uow, self.table, "deserted")
        else:
            if self.decision.number != self.play.decision:
                self._ask()
            self._set_timers()
            if self._news:
                self.uow.touch(self.table)
            else:
                self.uow.tx.set_timer(self.table.id, self.table.due_at)

    def _person_in_round(self) -> bool:
        seats = self.table.seats
        return any(seats[place].user is not None for place in self.game.in_round(self.state))

    def _ask(self) -> None:
        play, decision = self.play, self.decision
        play.decision = decision.number
        play.deadline = play.computer_at = None
        if decision.window:
            play.last_window = decision.number
        self._news = True
        self.uow.tx.clear_receipts(self.table.id)
        for place in self.waiting:
            self.table.seats[place].asked_in = decision.number

    @property
    def seconds_to_answer(self) -> float:
        if self.decision.window:
            return self.uow.app.throw_in_seconds
        return self.table.options.turn_seconds

    def _set_timers(self) -> None:
        play, now = self.play, self.uow.now
        asked = [] if play.paused else [self.table.seats[place] for place in self.waiting]

        if not any(seat.by_computer for seat in asked):
            play.computer_at = None
        elif play.computer_at is None:
            play.computer_at = now + self.uow.app.computer_delay

        # A window keeps its deadline whoever is left in it, since who has passed is secret.
        timed = any(self.decision.window or not seat.by_computer for seat in asked)
        if not (timed and self.seconds_to_answer):
            play.deadline = None
        elif play.deadline is None:
            play.asked_at, play.restarts = now, 0
            play.deadline = now + self.seconds_to_answer
