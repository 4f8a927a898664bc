"""What one chat keeps about how it shows one table. It changes without the table's changing."""

from types import MappingProxyType

from pydantic import Field

from tgbot.store.document import SparseDocument, format_number, only_additions
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.view import OwnView

LOBBY_OPTIONS = "options"  # the one menu that a lobby had in earlier releases


class ScreenState(SparseDocument):
    kind = "screen"
    migrations = MappingProxyType({1: only_additions})

    format: int = format_number(2)
    menu: str = ""
    menu_stamp: tuple[int, int] = (-1, -1)  # the seat's `asked_in` and `answered_in` back then
    menu_round: tuple[int, bool] | None = None  # the round, and whether its player was out
    tapped_at: float = 0
    resends: int = 0  # grows when the table must come as a new message
    learnt: list[str] = Field(default_factory=list)  # the lessons that are no longer needed
    told_cut_off: bool = False  # a group's: its players know that the bot cannot write there
    notified: int = -1  # a decision that the first release had already notified of

    def open_menu(self, menu: str, own: OwnView) -> None:
        self.menu, self.menu_stamp = menu, (own.asked_in, own.answered_in)
        self.menu_round = own.round, own.out

    def learn(self, lesson: str) -> None:
        if lesson not in self.learnt:
            self.learnt.append(lesson)

    def menu_for(self, own: OwnView) -> str:
        """A hand's menu closes when its player is asked, moves or goes out, or the round ends."""
        same_round = self.menu_round in (None, (own.round, own.out))
        return (
            self.menu if same_round and self.menu_stamp == (own.asked_in, own.answered_in) else ""
        )


def screen_name(table_id: str, chat_id: int) -> str:
    return f"{table_id}:{chat_id}"  # as claim_chats.lua spells it


async def screen_state(uow: UnitOfWork, table_id: str, chat_id: int) -> ScreenState:
    return await uow.tx.get_or(screen_name(table_id, chat_id), ScreenState())
