"""What the chat front end keeps about a group."""

from tgbot.chat.screen_state import screen_name, screen_state
from tgbot.store import ChatRef, Document
from tgbot.tables import presence
from tgbot.tables.group import Group
from tgbot.tables.unit_of_work import UnitOfWork


class GroupChat(Document):
    kind = "groupchat"

    greeted: bool = False
    membership_at: float = 0  # the date of the last change to the bot's membership


async def group_chat(uow: UnitOfWork, group: Group) -> GroupChat:
    return await uow.tx.get_or(group.chat_id, GroupChat())


async def move_group(uow: UnitOfWork, old_id: int, new_id: int) -> None:
    """Follow a group into a supergroup."""
    old, new = await uow.group(old_id), await uow.group(new_id)
    if old is new:
        return
    was, now = await group_chat(uow, old), await group_chat(uow, new)
    now.greeted, now.membership_at = now.greeted or was.greeted, was.membership_at
    uow.tx.delete(GroupChat, old.chat_id)
    for table in await uow.tables(old):
        screen = await screen_state(uow, table.id, old.chat_id)
        uow.tx.put(screen_name(table.id, new_id), screen)
    await presence.group_moved(uow, old_id, new_id)
    uow.tx.repaint(ChatRef("group", old_id))
