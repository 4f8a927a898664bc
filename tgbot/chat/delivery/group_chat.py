"""What the chat front end keeps about a group."""

from types import MappingProxyType

from tgbot.chat.delivery.enqueue import ChatWrites
from tgbot.chat.delivery.queue import ChatRef
from tgbot.chat.screen_state import screen_name, screen_state
from tgbot.store import Document
from tgbot.store.document import format_number, only_additions
from tgbot.support.clock import WEEK
from tgbot.tables import presence
from tgbot.tables.admin import admission
from tgbot.tables.model.group import Group
from tgbot.tables.unit_of_work import UnitOfWork

GREETING = "greeting"  # its name in the outbox
GREETING_KEY = f"letter:{GREETING}"
FAREWELL, LEAVING = "farewell", "leaving"
FAREWELL_KEY = f"letter:{FAREWELL}"


class Farewell(Document):
    """The group has been told that the bot does not serve it."""

    kind = "farewell"
    lifetime = WEEK


class GroupChat(Document):
    kind = "groupchat"
    migrations = MappingProxyType({1: only_additions})

    format: int = format_number(2)
    greeted: bool = False
    greeting_at: float = 0  # until then it waits in the outbox
    owed_greeting: bool = False  # its General topic refused it
    membership_at: float = 0  # the date of the last change to the bot's membership
    anonymous_asked_at: float = 0  # when an anonymous admin last called up buttons for admins


async def group_chat(uow: UnitOfWork, group: Group) -> GroupChat:
    return await uow.tx.get_or(group.chat_id, GroupChat())


async def owe_greeting(uow: UnitOfWork, chat_id: int) -> None:
    chat = await group_chat(uow, await uow.group(chat_id))
    chat.greeted, chat.owed_greeting = False, True


def withdraw_farewell(uow: UnitOfWork, chat_id: int) -> None:
    uow.tx.delete(Farewell, chat_id)
    for name in (FAREWELL, LEAVING):
        ChatWrites.of(uow.tx).withdraw(ChatRef("group", chat_id), f"letter:{name}")


async def move_group(uow: UnitOfWork, old_id: int, new_id: int) -> None:
    """Follow a group into a supergroup."""
    old, new = await uow.group(old_id), await uow.group(new_id)
    if old is new:
        return
    was, now = await group_chat(uow, old), await group_chat(uow, new)
    if was.greeted:  # the news of the bot's being in the supergroup may have come first
        ChatWrites.of(uow.tx).withdraw(ChatRef("group", new_id), GREETING_KEY)
        now.greeting_at = 0
    now.greeted, now.membership_at = now.greeted or was.greeted, was.membership_at
    uow.tx.delete(GroupChat, old.chat_id)
    for table in await uow.tables(old):
        screen = await screen_state(uow, table.id, old.chat_id)
        uow.tx.put(screen_name(table.id, new_id), screen)
    await presence.group_moved(uow, old_id, new_id)
    if admission.is_listed(uow, await uow.group(new_id)):  # until now it looked like a stranger
        withdraw_farewell(uow, new_id)
    ChatWrites.of(uow.tx).repaint(ChatRef("group", old_id))
