"""A new night, and its time."""

import secrets

from tgbot.nights import news, schedule
from tgbot.nights.model import KEPT_SECONDS, REMINDER_SECONDS, Night, Weekly
from tgbot.tables.model.group import Group
from tgbot.tables.model.venue import Viewer
from tgbot.tables.unit_of_work import UnitOfWork


async def new_night(
    uow: UnitOfWork, group: Group, topic: int, game: str, host: int | None, host_name: str
) -> Night:
    night = Night(
        id=secrets.token_urlsafe(9),
        chat_id=group.chat_id,
        topic=topic,
        title=group.title,
        locale=group.locale,
        zone=uow.zone_of(group),
        game=game,
        seed=secrets.token_hex(16),
        host=host,
        host_name=host_name,
        stage_at=uow.now,
        due_at=uow.now + KEPT_SECONDS,
    )
    uow.tx.put(night.id, night)
    if host:
        await news.put_on_agenda(uow, night, Viewer("person", host), is_shown=False)
    await news.publish(uow, night)
    return night


def set_time(night: Night, at: float, now: float) -> None:
    """A start that is nearer than the reminder gets none."""
    night.starts_at, night.is_reminded = at, False
    night.due_at = at - REMINDER_SECONDS if at - REMINDER_SECONDS > now else at
    if night.wants_weekly and not night.weekly:
        start = schedule.local(at, night.zone)
        night.weekly = Weekly(weekday=start.weekday(), clock=start.time().replace(microsecond=0))


async def open_next_week(uow: UnitOfWork, last: Night, weekly: Weekly) -> None:
    group = await uow.group(last.chat_id)
    night = await new_night(uow, group, last.topic, last.game, last.host, last.host_name)
    after = max(uow.now, last.starts_at or 0)
    night.zone = last.zone
    set_time(night, schedule.next_weekly(weekly.weekday, weekly.clock, last.zone, after), uow.now)
    night.weekly, night.wants_weekly = weekly, True
    await news.publish(uow, night)
