"""Time that a player could not use is given back: the bot was down, or their prompt not shown."""

from collections.abc import Iterable, Sequence

from tgbot.store.timers import Span
from tgbot.support.clock import MINUTE
from tgbot.tables import quiet
from tgbot.tables.play.match import Match
from tgbot.tables.transaction import Receipt

LATE_SECONDS = 5
LATE_SHARE = 0.15  # of a timer so short that LATE_SECONDS would be much of it
LEAST_SECONDS = 30  # that are left once the trouble is over, unless the timer is shorter
LONGEST_WAIT_FOR_ONE_PLAYER = 10 * MINUTE


async def gives_more_time(match: Match, outages: Sequence[Span]) -> bool:
    """Asked when the deadline has come. False if it stands."""
    play, table, now = match.play, match.table, match.uow.now
    assert play.deadline is not None
    if match.decision.window and play.restarts:
        return False

    seconds = play.allowed or match.timing.seconds_to_answer
    late = min(LATE_SECONDS, LATE_SHARE * seconds) if match.decision.window else LATE_SECONDS
    lost = list(outages)
    if now - play.deadline > LATE_SECONDS:
        lost.append(Span(play.deadline, now))
    present = [user for user, seat in table.people.items() if not seat.away]
    if table.options.slow:  # whoever shuts the bot out keeps their seat there, and their clock runs
        present = [user for user in present if (await match.uow.person(user)).reachable]
    receipts = await match.uow.tx.receipts(table.id, play.decision, present)
    for place in match.waiting:
        if (receipt := receipts.get(table.seats[place].user or 0)) is None:
            continue
        unseen = _unseen(receipt, play.asked_at, now)
        if (
            receipt.shown_at is None
            and now - unseen[-1].start > LONGEST_WAIT_FOR_ONE_PLAYER
            and any(each.shown_at for each in receipts.values())
        ):
            # Telegram works for the others, and they have waited long enough.
            if not table.options.slow:
                match.step_away(place)
            return not table.options.slow
        # The usual wait for pacing is no reason to move a deadline that people can see.
        lost += [span for span in unseen if span.end - play.asked_at > late]

    if (deadline := fair_deadline(play.asked_at, seconds, lost)) <= now:
        return False
    hours = await quiet.hours_by_place(match.uow, table)
    waking = (hours[at].after(now, deadline - now) for at in hours if at in match.waiting)
    # A window's is everyone's, and must not tell who is left in it.
    play.deadline = deadline if match.decision.window else max(waking, default=deadline)
    play.restarts += 1
    match.uow.announce_to_all(table)
    return True


def has_lost_time(match: Match, place: int, outages: Sequence[Span]) -> bool:
    """Asked when one player's time in a window is up."""
    asked_at, own = match.play.asked_at, match.play.own_deadlines[place]
    return fair_deadline(asked_at, own - asked_at, outages) > max(match.uow.now, own + LATE_SECONDS)


def _unseen(receipt: Receipt, asked_at: float, now: float) -> list[Span]:
    """Before the prompt first came, and while a menu that was needed did not."""
    first = min(receipt.first_at or now, receipt.shown_at or now)
    if receipt.held_at is None or first == (receipt.shown_at or now):
        return [Span(asked_at, first)]
    return [Span(asked_at, first), Span(receipt.held_at, receipt.shown_at or now)]


def fair_deadline(start: float, seconds: float, lost: Iterable[Span]) -> float:
    deadline, counted_to = start + seconds, start
    for span in sorted(lost):
        if span.end > counted_to:
            deadline += span.end - max(span.start, counted_to)
            counted_to = span.end
    return max(deadline, counted_to + min(seconds, LEAST_SECONDS))
