"""Fires timers: moves for the computer, keeps deadlines, and clears what is abandoned."""

from collections.abc import Sequence
from math import inf

from tgbot.store import UnreadableError, timers
from tgbot.support import metrics
from tgbot.support.clock import DAY, MINUTE
from tgbot.support.worker import Worker
from tgbot.tables.admin import retention
from tgbot.tables.play import cutoff, ending
from tgbot.tables.play.lost_time import gives_more_time, has_lost_time
from tgbot.tables.play.match import Match
from tgbot.tables.unit_of_work import Core, UnitOfWork, report_unreadable

MISSES_TO_BE_AWAY = 2


class TimerWorker(Worker):
    def __init__(self, core: Core) -> None:
        super().__init__(core.store.alarms[timers.TABLES], core.clock, timers.PULSE_SECONDS)
        self._core = core
        self._organizers = {organizer.queue: organizer.attend for organizer in core.organizers}
        self._attendants = {timers.TABLES: _attend, timers.GROUPS: _erase, **self._organizers}
        self._firing: set[tuple[str, str]] = set()

    async def claim(self, most: int) -> float:
        now = self._clock()
        claim = await timers.claim(self._core.store, now, most, list(self._organizers))
        metrics.LIVE_TABLES.set(claim.tables)
        for queue, leased in claim.due.items():
            for name, due in leased.items():
                metrics.TIMER_LAG.observe(now - due)
                if (queue, name) not in self._firing:  # a computer can think past the lease
                    self._firing.add((queue, name))
                    self.start(self._fire(queue, name, claim.outages))
        return claim.next_due

    async def _fire(self, queue: str, name: str, outages: Sequence[timers.Span]) -> None:
        try:
            await self._core.transact(lambda uow: self._attendants[queue](uow, name, outages))
        except UnreadableError as error:
            report_unreadable(error)
            # A newer replica may be able to read it.
            uow = UnitOfWork(self._core)
            uow.tx.schedule(queue, name, uow.now + (DAY if queue == timers.GROUPS else MINUTE))
            await uow.tx.commit()
        finally:
            self._firing.discard((queue, name))


async def _erase(uow: UnitOfWork, chat_id: str, _: Sequence[timers.Span]) -> None:
    await retention.erase_group(uow, int(chat_id))


async def _attend(uow: UnitOfWork, table_id: str, outages: Sequence[timers.Span]) -> None:
    table = await uow.find_table(table_id)
    if table is None or table.due_at > uow.now:
        uow.tx.set_timer(table_id, table.due_at if table else None)
        return
    if not table.play or table.play.next_timer is None:
        await ending.close(uow, table, "expired")
        return
    match = await Match.at(uow, table)
    overdue = match.timing.seconds_to_answer and (match.play.deadline or inf) <= uow.now
    answering = [place for place, at in match.play.answers_at.items() if at == table.due_at]
    timed_out = [place for place, at in match.play.own_deadlines.items() if at == table.due_at]
    if match.play.cutoff_timer == table.due_at:
        cutoff.advance(match, outages)
    elif answering:
        match.auto_answers(answering[0])
    elif timed_out and has_lost_time(match, timed_out[0], outages):
        del match.play.own_deadlines[timed_out[0]]  # they have until the window closes
    elif timed_out:
        match.timer_moves(timed_out[0])
    elif match.play.computer_at == table.due_at:
        # One at a time: the others in a window find it closed, or their timer still due.
        computers = (at for at in match.waiting if table.seats[at].by_computer)
        await match.computer_moves(next(computers, match.waiting[0]))
    elif overdue and not await gives_more_time(match, outages):
        _time_out(match)
    await match.settle()


def _time_out(match: Match) -> None:
    if match.decision.window:
        window = match.decision.number
        while match.waiting and match.decision.number == window:
            match.timer_moves(match.waiting[0])
        return

    (place,) = match.waiting
    match.timer_moves(place)
    while match.waiting == (place,) and match.decision.follows_on:
        match.timer_moves(place, again=True)
    seat = match.table.seats[place]
    seat.misses += 1
    if seat.misses >= MISSES_TO_BE_AWAY:
        match.step_away(place)
