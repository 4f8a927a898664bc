"""Takes the chat's state out of tables and groups of format 1, in the write that upgrades them."""

from contextlib import suppress

from tgbot.chat.delivery import queue
from tgbot.chat.delivery.chat_state import ChatState
from tgbot.chat.delivery.group_chat import group_chat
from tgbot.chat.screen_state import LOBBY_OPTIONS, screen_state
from tgbot.store import UnreadableError
from tgbot.store.document import Json
from tgbot.tables import presence
from tgbot.tables.model.group import Group
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork


async def adopt_group_1(uow: UnitOfWork, group: Group, former: Json) -> None:
    chat = await group_chat(uow, group)
    chat.greeted, chat.membership_at = former["greeted"], former["membership_at"]


async def adopt_table_1(uow: UnitOfWork, table: Table, former: Json) -> None:
    if former["chat_id"] is not None:
        screen = await screen_state(uow, table.id, former["chat_id"])
        screen.menu = LOBBY_OPTIONS if former["options_open"] else ""
        screen.resends, screen.told_cut_off = former["resends"], former["told_cut_off"]
    for seat in former["seats"]:
        if seat["user"] is not None:
            screen = await screen_state(uow, table.id, seat["user"])
            screen.menu, screen.tapped_at = seat["menu"], seat["tapped_at"]
            screen.resends, screen.learnt = seat["resends"], seat["learnt"] or []
            if former["play"]:
                screen.notified = former["play"]["notified"]
                await _report_shown(uow, table.id, seat["user"])
    # Delivery works out anew whom it still has to notify.
    uow.announce(*table.viewers)


async def _report_shown(uow: UnitOfWork, table_id: str, user: int) -> None:
    with suppress(UnreadableError):  # its timer starts again, which costs the player nothing
        _, former = ChatState.open(await queue.peek(uow.core.store, user) or b"{}", user)
        if former and (live := former["posted"].get(table_id)):
            presence.prompt_shown(uow, table_id, user, live["decision"], live["decision_shown_at"])
