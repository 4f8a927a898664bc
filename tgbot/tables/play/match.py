"""A game in progress. Taps, timeouts and computer players all move through here."""

import time
from collections.abc import Collection, Sequence
from functools import partial
from typing import Any, Self

from engine.game import Decision, Event
from engine.record import LAST, LEAVE
from tgbot.decks.edition import Edition
from tgbot.support.offload import weighing
from tgbot.tables import quiet
from tgbot.tables.guided import next_cue
from tgbot.tables.model.log import LogEntry, Note, note, secret_note
from tgbot.tables.model.notice import News
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Seat, Table
from tgbot.tables.model.venue import Viewer
from tgbot.tables.play import ending, latecomers
from tgbot.tables.play.timing import Timing
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.view import state_of

MOST_ROUND_MOVES = 2000  # an author's deck may allow no end; `closed-endless-game` names it
SLICE_SECONDS = 0.01  # of the computers' play in one write, since other tables wait meanwhile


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
        self._began_with_computers_alone = self.computers_alone
        self._began_waiting = self.waiting

    @classmethod
    async def at(cls, uow: UnitOfWork, table: Table) -> Self:
        return cls(uow, table, await uow.core.decks.of(table))

    @property
    def decision(self) -> Decision:
        return self.game.decision(self.state)

    @property
    def waiting(self) -> tuple[int, ...]:
        return self.game.waiting_for(self.state)

    @property
    def computers_alone(self) -> bool:
        return self.table.has_computers_alone(self.game, self.state)

    @property
    def timing(self) -> Timing:
        return Timing(self.uow, self.table, self.game, self.state)

    def view(self, place: int) -> Any:
        return self.game.view(self.state, place)

    def scripted_move(self, place: int) -> Any | None:
        """In a guided round, the one move that this seat is to make."""
        cue = next_cue(self.table, self.game, self.state)
        return self.game.parse_move(cue.code) if cue and cue.seat == place else None

    def person_moves(self, place: int, move: Any) -> None:
        seat = self.table.seats[place]
        seat.misses, seat.news_from = 0, self.play.log.end
        seat.forced_taps += self.game.forced_answer(self.state, place) is not None
        seat.own_moves += not self.decision.window
        self._move(place, move)
        self.table.note_look(seat)

    async def computer_choice(self, place: int, *, easy: bool = False) -> Any:
        if (move := self.scripted_move(place)) is not None:
            return move
        choose = self.game.easy_move if easy else self.game.computer_move
        moves = self.game.legal_moves(self.state, place)
        return await weighing(moves, partial(choose, self.view(place)))

    async def computer_moves(self, place: int) -> None:
        seat = self.table.seats[place]
        # After the cutoff the moves count as their players' own.
        seat.computer_moves += not self.decision.window and self.play.cutoff != "past"
        self._move(place, await self.computer_choice(place, easy=seat.easy))

    def auto_answers(self, place: int) -> None:
        """To the others it is a tap. Its player may not be looking, so their news stays."""
        kind: Note = "auto-pass" if self.decision.window else "auto-answer"
        if (move := self.game.forced_answer(self.state, place)) is None:
            kind, move = "passed-on", self.game.default_move(self.view(place))
        self._move(place, move, [secret_note(kind, place)])

    def timer_moves(self, place: int, *, again: bool = False) -> None:
        notes = []
        if not (self.decision.window or again):
            notes = [note("timeout", place)]
        elif self.decision.window and len(self.game.legal_moves(self.state, place)) > 1:
            # Who has passed is secret, and so is who had a choice.
            notes = [secret_note("missed-window", place)]
        self._move(place, self.game.default_move(self.view(place)), notes)

    async def _hurry_on(self) -> None:
        """Play a slice of a round that has no person in it. Its timer brings the next at once."""
        until = time.monotonic() + SLICE_SECONDS
        while self.waiting and self.computers_alone and not self._is_endless:
            await self.computer_moves(self.waiting[0])
            if time.monotonic() > until:
                break

    @property
    def _is_endless(self) -> bool:
        return self.play.round_moves >= MOST_ROUND_MOVES

    def remove(self, place: int, *, kicked: bool) -> None:
        self.table.seats[place].left = True
        state, events = self.game.leave(self.state, place)
        # The rules know only that a seat leaves, and the note says how.
        rest = [event for event in events if event.kind != LEAVE]
        self._advance(place, LEAVE, state, [note("kicked" if kicked else "left", place), *rest])
        if kicked and self.game.outcome(state):
            self.play.unranked = "kicks"

    async def call_last_round(self, *, by_limit: bool = False) -> None:
        self.play.by_limit = by_limit
        self.state = self.game.call_last_round(self.state)
        self.play.state, self.play.last_call = self.game.dump(self.state), True
        self.uow.tx.add_move(self.table.id, 0, LAST)
        self.note("last-round", None)
        await self._tell_onlookers("last-round", self.table)

    def step_away(self, place: int) -> None:
        seat = self.table.seats[place]
        seat.away = True
        if seat.user is not None:
            self.uow.asked.add(Viewer("person", seat.user))
        self.note("away", place)

    def note(self, kind: Note, place: int | None) -> None:
        self._log(LogEntry([note(kind, place)]))

    def _move(self, place: int, move: Any, notes: Sequence[Event] = ()) -> None:
        self.table.seats[place].answered_in = self.decision.number
        self.uow.moves_made.append(self.game.id)
        self.play.round_moves += 1
        state, events = self.game.apply(self.state, place, move)
        self._advance(place, move.code, state, [*notes, *events])

    def _advance(self, place: int, code: str, state: Any, events: Sequence[Event]) -> None:
        decides = self.game.last_round(state) != self.game.last_round(self.state)
        self.state = state
        self.play.state = self.game.dump(state)
        self.uow.tx.add_move(self.table.id, place, code)
        if events or decides:
            self._log(LogEntry(events, decides))
        for doer, feat in self.game.feats(events):
            feats = self.table.seats[doer].feats
            feats[feat] = feats.get(feat, 0) + 1
        if user := self.table.seats[place].user:
            self.uow.announce(Viewer("person", user), table_id=self.table.id)
        if decides:
            self.play.opening = self.decision.number
            self.play.round_moves, self.play.skipping = 0, self.play.cutoff == "past"
            for seat in self.table.seats:
                seat.predecessor = None
            self._ended_rounds.append(ended := self.table.model_copy(deep=True))
            assert ended.play
            ended.play.log.keep_last(1)

    def _log(self, entry: LogEntry) -> None:
        self._news |= any(event.visible_to(None) for event in entry.events)
        self.play.log.add(entry)

    async def settle(self) -> None:
        """Carry the game on to the next thing that it must wait for."""
        people = self.table.people.values()
        self.play.paused = self.play.cutoff_at is None and all(s.away for s in self._awaited)
        if not self.play.paused and (self.play.skipping or not self.uow.core.computer_delay):
            await self._hurry_on()

        for table in self._ended_rounds:
            await self._tell_onlookers("round-over", table)

        if outcome := self.game.outcome(self.state):
            await ending.finish(self.uow, self.table, outcome)
        elif not people:
            await ending.close(self.uow, self.table, "deserted")
        elif self._is_endless:
            await ending.close(self.uow, self.table, "endless")
        else:
            if self._ended_rounds:
                for place in await latecomers.take_seats(self.uow, self.table):
                    self.note("took-over", place)
            if self.decision.number != self.play.decision:
                self._ask()
            if self.timing.keep_limit():
                await self.call_last_round(by_limit=True)
            self.timing.set_timers(
                await quiet.hours_by_place(self.uow, self.table),
                just_left_alone=not self._began_with_computers_alone,
            )
            if self._news and not self.play.skipping:  # its result tells it all
                self.uow.touch(self.table)
            else:
                self.uow.tx.set_timer(self.table.id, self.table.due_at)

    @property
    def _awaited(self) -> Collection[Seat]:
        """The game pauses if all these people are away. A slow one is not played out for them."""
        seats = self.table.seats
        places = self.game.in_game(self.state) if self.table.options.slow else ()
        return [seats[at] for at in places if seats[at].user] or self.table.people.values()

    async def _tell_onlookers(self, news: News, table: Table) -> None:
        """The players read it in their own views."""
        await self.uow.tell([each for each in table.audience if each.user is None], news, table)

    def _ask(self) -> None:
        play, decision = self.play, self.decision
        play.decision = decision.number
        play.deadline = play.computer_at = None
        play.answers_at = {}
        if decision.window:
            play.last_window = decision.number
        self._news = True
        self.uow.tx.clear_receipts(self.table.id)
        for place in self.waiting:
            seat = self.table.seats[place]
            seat.asked_in = decision.number
            seat.passes_on &= decision.kind != "turn"
            if seat.user is not None and not seat.away:
                self.uow.asked.add(Viewer("person", seat.user))
        if decision.kind != "turn" and not self.table.venue.is_practice:
            self.uow.bystanders |= {
                Viewer("person", seat.user)
                for place, seat in enumerate(self.table.seats)
                if seat.user and place not in (*self._began_waiting, *self.waiting)
            }
