"""How a night ends, and what follows it."""

from tgbot.nights import champions, news, opening
from tgbot.nights.model import KEPT_SECONDS, Agenda, Ending, Night
from tgbot.nights.standings import standings
from tgbot.tables.model.venue import Viewer
from tgbot.tables.play import ending as table_ending
from tgbot.tables.unit_of_work import UnitOfWork

MOST_EMPTY_NIGHTS = 2


async def end(uow: UnitOfWork, night: Night, why: Ending, *, goes_on: bool = True) -> None:
    """With `goes_on`, a weekly night is followed by the next."""
    open_tables, night.ending = night.open_tables, why
    night.enter("over", uow.now, KEPT_SECONDS)
    for each in open_tables:
        each.is_over = True
        if table := await uow.find_table(each.id):
            await table_ending.close(uow, table, "stopped")
    if why == "champion":
        await champions.add(uow, night, standings(night)[0])
    # Those who now sit at its one table need no word of that.
    untold = ("left", "here") if why.startswith("one-table") else ("left",)
    told = (each.user for each in night.guests if each.attendance not in untold)
    news.tell(uow, night, "ended", [night.viewer, *(Viewer("person", u) for u in told if u)])
    await news.publish(uow, night, night.guests)
    if goes_on and night.weekly:
        weekly = night.weekly.model_copy()
        if night.heat or any(guest.is_here for guest in night.guests):
            weekly.empty_nights = 0
        elif why == "too-few":
            weekly.empty_nights += 1
        night.ends_series = weekly.empty_nights >= MOST_EMPTY_NIGHTS
        if not night.ends_series:
            await opening.open_next_week(uow, night, weekly)


async def delete(uow: UnitOfWork, night: Night) -> None:
    users = {user for user in (night.host, *(guest.user for guest in night.guests)) if user}
    await uow.tx.preload(*map(Agenda.key, users))
    for viewer in (night.viewer, *(Viewer("person", user) for user in users)):
        await news.take_off_agenda(uow, night, viewer)
    uow.tx.delete(Night, night.id)
    uow.tx.set_organizer_timer(news.QUEUE, night.id, None)
