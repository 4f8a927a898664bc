"""The chat's part in each of the core's writes: chats to repaint, and notices in their outboxes."""

from tgbot.chat import migrations, night_writes
from tgbot.chat.delivery import resend
from tgbot.chat.delivery.enqueue import ChatWrites
from tgbot.chat.delivery.group_chat import GroupChat
from tgbot.chat.delivery.notices import slots_of
from tgbot.chat.delivery.queue import ChatRef
from tgbot.chat.screen_state import ScreenState, screen_name, screen_state
from tgbot.store.document import Json
from tgbot.tables.model.group import Group
from tgbot.tables.model.notice import Notice
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork


class ChatFrontEnd:
    def __init__(self, merge_seconds: float = 0) -> None:
        self._merge_seconds = merge_seconds

    async def join_write(self, uow: UnitOfWork) -> None:
        chats = ChatWrites.of(uow.tx)
        for viewer, table_id in uow.changed.items():
            within = self._merge_seconds if viewer in uow.bystanders else 0
            chats.repaint(ChatRef(*viewer), within=within, table_id=table_id)
        for viewer in uow.asked:
            chats.hurry(ChatRef(*viewer))
        for table, notice in await _worth_sending(uow):
            for name in slots_of(table, notice):
                chats.put(ChatRef(*notice.viewer), notice, name)
        for table, user in uow.arrivals:
            await _tell_host(uow, table, user)
        for table, viewer in uow.watches:
            # They have left the chat, so no earlier tap shows that they are looking at it.
            (await screen_state(uow, table.id, viewer.id)).tapped_at = 0
        for table, viewer in uow.departures:
            uow.tx.delete(ScreenState, screen_name(table.id, viewer.id))
        await night_writes.join_write(uow, self._merge_seconds)
        for chat_id in uow.erased_groups:
            uow.tx.delete(GroupChat, chat_id)
            chats.erase(ChatRef("group", chat_id))

    async def adopt(self, uow: UnitOfWork, document: Table | Group, former: Json) -> None:
        if former["format"] != 1:
            return
        if isinstance(document, Table):
            await migrations.adopt_table_1(uow, document, former)
        else:
            await migrations.adopt_group_1(uow, document, former)


async def _tell_host(uow: UnitOfWork, table: Table, friend: int) -> None:
    """An edit is silent, and the host has gone off to share the link."""
    host = table.seat_numbered(table.host)
    user = None if table.venue.shared_chat or table.play or not host else host.user
    if user and user != friend and table.id not in await uow.tx.watched(user):
        await resend.send_again(uow, ChatRef("person", user), table.id)


async def _worth_sending(uow: UnitOfWork) -> list[tuple[Table, Notice]]:
    """Any command makes the bot try a lost group again, and players hear of the loss only once."""
    lost = {table.id: table for table, notice in uow.notices if notice.news == "cut-off"}
    told = set()
    for table in lost.values():
        screen = await screen_state(uow, table.id, table.group_venue.chat_id)
        if screen.told_cut_off:
            told.add(table.id)
        screen.told_cut_off = True
    return [
        (t, notice) for t, notice in uow.notices if notice.news != "cut-off" or t.id not in told
    ]
