"""The Mini App's part in each of the core's writes."""

from tgbot.miniapp import topics
from tgbot.nights.news import NightNews
from tgbot.store.document import Json
from tgbot.tables.model.group import Group
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork


class AppFrontEnd:
    async def join_write(self, uow: UnitOfWork) -> None:
        nights = NightNews.if_any(uow) or NightNews()
        for viewer in uow.changed | nights.viewers:
            if viewer.user is not None:
                uow.tx.signal(topics.of_person(viewer.user))
        for table_id in {*uow.openly_changed, *nights.changed, *(t.id for t, _ in uow.departures)}:
            uow.tx.signal(topics.of_table(table_id))
        for key in uow.rematches:
            uow.tx.signal(topics.of_rematch(key))

    async def adopt(self, uow: UnitOfWork, document: Table | Group, former: Json) -> None:
        """No older format kept anything for the app."""
