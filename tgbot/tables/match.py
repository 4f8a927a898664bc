"""A game in progress. Taps, timeouts and computer players all move through here."""

from collections.abc import Sequence
from typing import Any, Self

from engine.game import Decision, Event
from engine.record import LEAVE
from tgbot.decks.edition import Edition
from tgbot.tables import ending
from tgbot.tables.refusal import Refusal
from tgbot.tables.table import Seat, Table
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.view import state_of, view_of

LOG_LENGTH = 8
MOST_MOVES_AT_ONCE = 1000  # with an author's deck a round may never end, and must not hang the bot
ATTENTIVE_SECONDS = 30  # a player who tapped this lately is looking, and needs no notification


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
        self.table.seats[place].menu = ""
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
            self.uow.tx.repaint(user)
        round_ended = self.game.last_round(state) != round_before
        if round_ended and self.table.chat_id and not self.table.cut_off:
            self.uow.notifier.round_over(self.uow, view_of(self.table, self.edition))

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

        if outcome := self.game.outcome(self.state):
            await ending.finish(self.uow, self.table, outcome)
        elif not people:
            await ending.close(self.uow, self.table, "deserted")
        else:
            if self.decision.number != self.play.decision:
                self._ask()
            self._set_timers()
            self._notify()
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
        for place in self.waiting:
            seat = self.table.seats[place]
            seat.menu = ""
            if decision.window and not (seat.by_computer or seat.muted or self._is_looking(seat)):
                can_do_more_than_pass = len(self.game.legal_moves(self.state, place)) > 1
                seat.resends += can_do_more_than_pass

    def _is_looking(self, seat: Seat) -> bool:
        return self.uow.now < seat.tapped_at + ATTENTIVE_SECONDS

    def _notify(self) -> None:
        """Whoever must act is notified once: now, or as soon as they have stopped tapping."""
        self.play.notify_at = None
        if self.decision.window or self.play.notified == self.play.decision:
            return
        (place,) = self.waiting
        seat = self.table.seats[place]
        if seat.user is None or seat.away:
            return
        if not self._is_looking(seat):
            self.play.notified = self.play.decision
            seat.resends += 1
            self.uow.tx.repaint(seat.user)
        elif self.table.chat_id:  # alone, one may think in peace
            self.play.notify_at = seat.tapped_at + ATTENTIVE_SECONDS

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
