"""Finding nights, and what a write tells the front ends of them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, Self

from tgbot.nights.model import Agenda, Guest, Night, NightNotice
from tgbot.store import UnreadableError
from tgbot.tables.model.venue import Viewer
from tgbot.tables.unit_of_work import UnitOfWork, report_unreadable

QUEUE = "due:nights"


@dataclass
class NightNews:
    changed: dict[str, Night] = field(default_factory=dict)
    viewers: dict[Viewer, None] = field(default_factory=dict)  # whose own screen has changed
    alerted: list[tuple[str, Viewer]] = field(default_factory=list)  # who must notice which night
    departures: list[tuple[str, Viewer]] = field(default_factory=list)  # no longer shown it
    notices: list[NightNotice] = field(default_factory=list)

    @classmethod
    def if_any(cls, uow: UnitOfWork) -> Self | None:
        return uow.organizers_news.get(cls)

    @classmethod
    def of(cls, uow: UnitOfWork) -> Self:
        if cls not in uow.organizers_news:
            uow.organizers_news[cls] = cls()
        news: Self = uow.organizers_news[cls]
        return news


async def readable(uow: UnitOfWork, night_id: str) -> Night | None:
    try:
        return await uow.tx.get(Night, night_id)
    except UnreadableError as error:
        report_unreadable(error)
        return None


async def nights_of(uow: UnitOfWork, chat_id: int, *, ended_too: bool = False) -> list[Night]:
    """A group's or a person's, a running one first. One that cannot be read holds up no other."""
    agenda, nights = await uow.tx.get(Agenda, chat_id), []
    for night_id in agenda.nights if agenda else ():
        night = await readable(uow, night_id)
        if night and (ended_too or night.stage != "over"):
            nights.append(night)
    return sorted(nights, key=lambda night: not night.is_running)


async def shown_to(uow: UnitOfWork, user: int) -> list[str]:
    """The nights that they are in, while they are at none of their tables."""
    agenda = await uow.tx.get(Agenda, user)
    return agenda.shown if agenda else []


async def publish(
    uow: UnitOfWork, night: Night, guests: Iterable[Guest] = (), *, alert: bool = False
) -> None:
    """The night has changed, for its group and for these guests. An `alert` notifies them."""
    news, is_on = NightNews.of(uow), night.stage != "over"
    news.changed[night.id] = night
    uow.tx.set_organizer_timer(QUEUE, night.id, night.due_at)
    await put_on_agenda(uow, night, night.viewer, is_shown=is_on)
    people = {guest.user: guest for guest in guests if guest.user}
    await uow.tx.preload(*map(Agenda.key, people))
    for user, guest in people.items():
        is_shown = is_on and guest.attendance != "left" and not night.table_of(guest)
        await put_on_agenda(uow, night, viewer := Viewer("person", user), is_shown=is_shown)
        if alert and is_shown:
            news.alerted.append((night.id, viewer))


def alert_group(uow: UnitOfWork, night: Night) -> None:
    NightNews.of(uow).alerted.append((night.id, night.viewer))


def tell(
    uow: UnitOfWork, night: Night, news: Literal["ended", "kicked"], viewers: Iterable[Viewer]
) -> None:
    notices = (NightNotice(news=news, night=night.id, viewer=each, at=uow.now) for each in viewers)
    NightNews.of(uow).notices += notices


async def put_on_agenda(uow: UnitOfWork, night: Night, viewer: Viewer, *, is_shown: bool) -> None:
    agenda, news = await uow.tx.get_or(viewer.id, Agenda()), NightNews.of(uow)
    if night.id not in agenda.nights:
        agenda.nights.append(night.id)
    if is_shown or night.id in agenda.shown:
        news.viewers[viewer] = None
    if is_shown and night.id not in agenda.shown:
        agenda.shown.append(night.id)
    elif not is_shown and night.id in agenda.shown:
        agenda.shown.remove(night.id)
        news.departures.append((night.id, viewer))


async def take_off_agenda(uow: UnitOfWork, night: Night, viewer: Viewer) -> None:
    await put_on_agenda(uow, night, viewer, is_shown=False)
    agenda = await uow.tx.get_or(viewer.id, Agenda())
    agenda.nights.remove(night.id)
    if not agenda.nights:
        uow.tx.delete(Agenda, viewer.id)
