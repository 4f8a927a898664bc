"""A group's data goes some months after the bot is removed from it."""

from tgbot.support.clock import DAY
from tgbot.tables.admin.admission import Ban
from tgbot.tables.model.group import Group
from tgbot.tables.play import ending
from tgbot.tables.standings.ladder import Ladder
from tgbot.tables.unit_of_work import UnitOfWork

KEPT_DAYS = 90


def bot_removed(uow: UnitOfWork, chat_id: int) -> None:
    uow.tx.set_group_timer(chat_id, uow.now + KEPT_DAYS * DAY)


def bot_present(uow: UnitOfWork, chat_id: int) -> None:
    uow.tx.set_group_timer(chat_id, None)


async def erase_group(uow: UnitOfWork, chat_id: int) -> None:
    """A ban stays, and so do its people's own stats."""
    uow.tx.set_group_timer(chat_id, None)
    group = await uow.group(chat_id)
    if group.chat_id != chat_id:  # it has only become a supergroup
        return
    await ending.close_all(uow, group)
    await (await Ladder.of(uow, group)).clear()
    for organizer in uow.core.organizers:
        await organizer.erase_group(uow, group)
    for digest in filter(None, (group.deck, group.previous_deck)):
        await uow.core.decks.release(uow.tx, digest, Group.key(group.first_id))
    if (ban := await uow.tx.get(Ban, group.first_id)) and not await uow.tx.get(Ban, chat_id):
        uow.tx.delete(Ban, group.first_id)  # an id that nothing will lead to any more
        uow.tx.put(chat_id, ban)
    for name in {chat_id, group.first_id}:
        uow.tx.delete(Group, name)
        uow.erased_groups.append(name)
