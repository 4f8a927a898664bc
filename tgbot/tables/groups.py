"""What happens to a group as a whole: its language, its new id, the bot's place in it."""

from tgbot.tables import ending
from tgbot.tables.chats import Group, Person
from tgbot.tables.refusal import Refusal
from tgbot.tables.table import Table
from tgbot.tables.unit_of_work import UnitOfWork

MOST_WATCHERS = 100


async def set_locale(uow: UnitOfWork, group: Group, locale: str) -> None:
    group.locale = locale
    for table in await uow.tables(group):
        table.locale = locale
        uow.repaint(table)


def watch(group: Group, person: Person) -> None:
    if person.id in group.watchers:
        return
    if len(group.watchers) >= MOST_WATCHERS:
        raise Refusal("too-many-watchers", count=MOST_WATCHERS)
    group.watchers.append(person.id)
    person.note_group(group)


def unwatch(group: Group, user: int) -> bool:
    was_watching = user in group.watchers
    if was_watching:
        group.watchers.remove(user)
    return was_watching


async def migrate(uow: UnitOfWork, old_id: int, new_id: int) -> None:
    """The group became a supergroup. Telegram says so several times, in any order."""
    old, early = await uow.group(old_id), await uow.group(new_id)
    if old is early:
        return
    moved = old.model_copy(update={"chat_id": new_id}, deep=True)
    for table in await uow.tables(early):
        if table.topic in moved.tables:
            await ending.close(uow, table, "stopped")
    moved.tables = early.tables | moved.tables
    moved.greeted |= early.greeted
    uow.tx.put(new_id, moved)
    # Buttons sent before the move still name the old chat.
    uow.tx.put(old_id, Group(chat_id=old_id, first_id=old_id, locale=old.locale, moved_to=new_id))
    uow.tx.repaint(old_id)
    for table in await uow.tables(moved):
        table.chat_id, table.cut_off = new_id, False
        uow.tx.repaint(new_id)


async def cut_off(uow: UnitOfWork, chat_id: int, topic: int | None = None) -> None:
    """The bot cannot write to the group, or to one topic. Games go on in private."""
    group = await uow.group(chat_id)
    if group.chat_id != chat_id:
        return
    for table in await uow.tables(group):
        if table.cut_off or topic not in (None, table.topic):
            continue
        table.cut_off = True
        for table_view in [] if table.told_cut_off else await uow.table_views(table):
            uow.notifier.cut_off(uow, table_view)
        table.told_cut_off = True
        if not table.play:
            await ending.close(uow, table, "cut-off")


def reconnect(uow: UnitOfWork, table: Table) -> None:
    """There are signs of life from the group, so try it again."""
    if table.cut_off:
        table.cut_off = False
        uow.repaint(table)
