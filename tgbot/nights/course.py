"""The course of a night: the reminder, the roll call, the heats and the final."""

from collections.abc import Sequence

from tgbot.nights import ending, heats, news
from tgbot.nights.model import (
    FEWEST_GUESTS,
    FINALISTS,
    HEATS,
    ROLL_CALL_SECONDS,
    HeatTable,
    Night,
)
from tgbot.nights.seating import TABLE_SIZES
from tgbot.nights.standings import standings
from tgbot.store import UnreadableError
from tgbot.store.timers import Span
from tgbot.support.clock import MINUTE
from tgbot.tables.play.lost_time import fair_deadline
from tgbot.tables.unit_of_work import UnitOfWork, report_unreadable

LATEST_START = 15 * MINUTE  # after its time, if the bot was down then
BREAK = 10  # of COMPUTER_DELAY: 15 s by default, to read the standings
PATIENCE = MINUTE  # between looks at whatever a night has to wait for


async def attend(uow: UnitOfWork, night: Night, outages: Sequence[Span]) -> None:
    """Its timer is due."""
    is_too_late = uow.now > max(night.due_at, night.starts_at or 0) + LATEST_START
    match night.stage:
        case "sign-up" if night.starts_at is None:
            await ending.end(uow, night, "expired")
        case "sign-up" if night.starts_at and uow.now < night.starts_at:
            night.is_reminded, night.due_at = True, night.starts_at
            await news.publish(uow, night, night.guests, alert=True)
        case "sign-up" | "roll-call" if is_too_late:
            await ending.end(uow, night, "missed")
        case "sign-up" if await has_one_running(uow, night.chat_id):
            night.due_at = uow.now + PATIENCE
        case "sign-up":
            await call_roll(uow, night)
        case "roll-call":
            night.due_at = fair_deadline(night.stage_at, ROLL_CALL_SECONDS, outages)
            if night.due_at <= uow.now or has_everyone(night):
                await begin(uow, night)
            else:
                await news.publish(uow, night, night.guests)
        case "break":
            await _go_on(uow, night)
        case "heat" | "final":
            await _give_up_lost_tables(uow, night)
        case "over":
            await ending.delete(uow, night)


async def has_one_running(uow: UnitOfWork, chat_id: int) -> bool:
    return any(night.is_running for night in await news.nights_of(uow, chat_id))


async def call_roll(uow: UnitOfWork, night: Night) -> None:
    night.enter("roll-call", uow.now, ROLL_CALL_SECONDS)
    await news.publish(uow, night, night.guests, alert=True)
    news.alert_group(uow, night)


def has_everyone(night: Night) -> bool:
    """Whether a roll call can end early. One person alone may yet be joined."""
    guests = night.guests
    return not night.stays_open and len(guests) > 1 and all(guest.is_here for guest in guests)


async def begin(uow: UnitOfWork, night: Night) -> None:
    """With those who are here."""
    for guest in night.guests:
        guest.attendance = guest.attendance if guest.is_here else "absent"
    guests = await heats.able_to_sit(uow, night)
    night.deck = (await uow.group(night.chat_id)).deck
    if len(guests) >= FEWEST_GUESTS:
        await heats.deal_heat(uow, night, guests)
    elif len(guests) > 1:
        table = await heats.deal_one_table(uow, night, guests)
        await ending.end(uow, night, "one-table" if table.venue.group_id else "one-table-apart")
    else:
        await ending.end(uow, night, "too-few")


async def table_ended(
    uow: UnitOfWork, night: Night, table: HeatTable, places: Sequence[int]
) -> None:
    heats.count_places(night, table, places)
    if night.stage == "final":
        await _crown(uow, night)
        return
    if not night.open_tables:
        night.enter("break", uow.now, BREAK * uow.core.computer_delay)
    await news.publish(uow, night, night.guests)


async def _go_on(uow: UnitOfWork, night: Night) -> None:
    """If too few are left for a heat, the final comes early. One alone wins it unopposed."""
    guests = await heats.able_to_sit(uow, night)
    finalists = [guest for guest in standings(night) if guest in guests][:FINALISTS]
    if night.heat < HEATS and len(guests) >= TABLE_SIZES[0]:
        await heats.deal_heat(uow, night, guests)
    elif len(finalists) > 1:
        await heats.deal_final(uow, night, finalists)
    else:
        for guest in finalists:
            guest.final_place = 1
        await _crown(uow, night)


async def _crown(uow: UnitOfWork, night: Night) -> None:
    has_stayed = any(guest.attendance != "left" for guest in standings(night))
    await ending.end(uow, night, "champion" if has_stayed else "deserted")


async def _give_up_lost_tables(uow: UnitOfWork, night: Night) -> None:
    """Long after the cutoff. A table that cannot be read counts as a draw, and the rest go on."""
    night.due_at = uow.now + PATIENCE
    for table in night.open_tables:
        try:
            if await uow.find_table(table.id):
                continue
        except UnreadableError as error:
            report_unreadable(error)
        await table_ended(uow, night, table, [1] * len(table.guests))
