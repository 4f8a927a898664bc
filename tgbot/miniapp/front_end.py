"""The Mini App's part in each of the core's writes."""

from tgbot.store import Document
from tgbot.store.document import Json
from tgbot.support.clock import MINUTE
from tgbot.tables.model.group import Group
from tgbot.tables.model.notice import CloseReason
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork


class EndedTable(Document):
    """A table's last state. The write that ends it deletes it, and a page may be offline."""

    kind = "ending"
    lifetime = 15 * MINUTE

    table: str
    closed: CloseReason | None = None  # why it has no winner


class AppFrontEnd:
    async def join_write(self, uow: UnitOfWork) -> None:
        for viewer in uow.changed:
            if viewer.user is not None:
                uow.tx.signal(str(viewer.user))
        ends = {t.id: notice for t, notice in uow.notices if notice.news in ("game-over", "closed")}
        for table_id, notice in ends.items():
            uow.tx.put(
                table_id, EndedTable.model_validate({"table": notice.table, "closed": notice.why})
            )

    async def adopt(self, uow: UnitOfWork, document: Table | Group, former: Json) -> None:
        """No older format kept anything for the app."""
