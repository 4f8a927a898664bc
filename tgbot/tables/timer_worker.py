"""Fires timers: moves for the computer, keeps deadlines, and clears what is abandoned."""

from math import inf

from tgbot.store import UnreadableError, timers
from tgbot.support import metrics
from tgbot.support.clock import DAY, MINUTE
from tgbot.support.worker import Worker
from tgbot.tables.admin import retention
from tgbot.tables.play import ending
from tgbot.tables.play.match import Match
from tgbot.tables.unit_of_work import Core, UnitOfWork, report_unreadable

LATE_SECONDS = 5
LATE_SHARE = 0.15  # of a timer so short that LATE_SECONDS would be much of it
MISSES_TO_BE_AWAY = 2
LONGEST_WAIT_FOR_ONE_PLAYER = 10 * MINUTE


class TimerWorker(Worker):
    def __init__(self, core: Core) -> None:
        super().__init__(core.store.alarms[timers.TABLES], core.clock, timers.PULSE_SECONDS)
        self._core = core

    async def claim(self, most: int) -> float:
        now = self._clock()
        claim = await timers.claim(self._core.store, now, most)
        metrics.LIVE_TABLES.set(claim.tables)
        for table_id, due in claim.due.items():
            metrics.TIMER_LAG.observe(now - due)
            self.start(self._fire(table_id, claim.up_since))
        for chat_id in claim.groups:
            self.start(self._erase(chat_id))
        return claim.next_due

    async def _erase(self, chat_id: int) -> None:
        try:
            await self._core.transact(lambda uow: retention.erase_group(uow, chat_id))
        except UnreadableError as error:
            report_unreadable(error)
            uow = UnitOfWork(self._core)
            uow.tx.set_group_timer(chat_id, uow.now + DAY)
            await uow.tx.commit()

    async def _fire(self, table_id: str, up_since: float) -> None:
        try:
            await self._core.transact(lambda uow: self._attend(uow, table_id, up_since))
        except UnreadableError as error:
            report_unreadable(error)
            # A newer replica may be able to read it.
            uow = UnitOfWork(self._core)
            uow.tx.set_timer(table_id, uow.now + MINUTE)
            await uow.tx.commit()

    async def _attend(self, uow: UnitOfWork, table_id: str, up_since: float) -> None:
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
        if answering:
            match.auto_answers(answering[0])
        elif match.play.computer_at == table.due_at:
            # One at a time: the others in a window find it closed, or their timer still due.
            match.computer_moves(next(at for at in match.waiting if table.seats[at].by_computer))
        elif overdue and not await self._gives_more_time(match, up_since):
            _time_out(match)
        await match.settle()

    async def _gives_more_time(self, match: Match, up_since: float) -> bool:
        """Restart a timer that ran while the bot was down or the prompt was not on screen."""
        play, table, now = match.play, match.table, match.uow.now
        assert play.deadline is not None
        if match.decision.window and play.restarts:
            return False

        seconds = match.timing.seconds_to_answer
        late = min(LATE_SECONDS, LATE_SHARE * seconds) if match.decision.window else LATE_SECONDS
        fair_start = now if now - play.deadline > LATE_SECONDS else up_since
        receipts = await match.uow.tx.receipts(table.id, play.decision)
        shown = {user: receipts.get(user) for user, seat in table.people.items() if not seat.away}
        for place in match.waiting:
            seat = table.seats[place]
            if seat.user not in shown:
                continue
            if (shown_at := shown[seat.user]) is not None:
                # The usual wait for pacing is no reason to move a deadline that people can see.
                if shown_at - play.asked_at > late:
                    fair_start = max(fair_start, shown_at)
            elif now - play.asked_at > LONGEST_WAIT_FOR_ONE_PLAYER and any(shown.values()):
                # Telegram works for the others, and they have waited long enough.
                match.step_away(place)
                return True
            else:
                fair_start = now

        if fair_start + seconds <= now:
            return False
        play.deadline = fair_start + seconds
        play.restarts += 1
        match.uow.announce(*table.viewers)
        return True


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
