"""A table's last state. The write that ends a table deletes it, but its players may look back."""

from types import MappingProxyType

from tgbot.store.document import Document, format_number, only_additions
from tgbot.support.clock import DAY
from tgbot.tables.model.notice import CloseReason
from tgbot.tables.model.table import Table


class EndedTable(Document):
    kind = "ending"
    lifetime = DAY
    migrations = MappingProxyType({1: only_additions})

    format: int = format_number(2)
    table: str  # as it was stored, so that it keeps its own format number
    closed: CloseReason | None = None  # why it has no winner

    def unpacked(self, table_id: str) -> Table:
        return Table.from_json(self.table, table_id)
