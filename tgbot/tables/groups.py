"""What happens to a group as a whole: its language, its new id, the bot's place in it."""

from tgbot.tables import ending
from tgbot.tables.chats import Group, Person
from tgbot.tables.desk import Desk
from tgbot.tables.refusal import Refusal
from tgbot.tables.table import Table

MOST_WATCHERS = 100


async def set_locale(desk: Desk, group: Group, locale: str) -> None:
    group.locale = locale
    for table in await desk.tables(group):
        table.locale = locale
        desk.repaint(table)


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


async def migrate(desk: Desk, old_id: int, new_id: int) -> None:
    """The group became a supergroup. Telegram says so several times, in any order."""
    old, early = await desk.group(old_id), await desk.group(new_id)
    if old is early:
        return
    moved = old.model_copy(update={"chat_id": new_id}, deep=True)
    for table in await desk.tables(early):
        if table.topic in moved.tables:
            await ending.close(desk, table, "stopped")
    moved.tables = early.tables | moved.tables
    moved.greeted |= early.greeted
    desk.tx.put(new_id, moved)
    # Buttons sent before the move still name the old chat.
    desk.tx.put(old_id, Group(chat_id=old_id, first_id=old_id, locale=old.locale, moved_to=new_id))
    desk.tx.repaint(old_id)
    for table in await desk.tables(moved):
        table.chat_id, table.cut_off = new_id, False
        desk.tx.repaint(new_id)


async def cut_off(desk: Desk, chat_id: int, topic: int | None = None) -> None:
    """The bot cannot write to the group, or to one topic. Games go on in private."""
    group = await desk.group(chat_id)
    if group.chat_id != chat_id:
        return
    for table in await desk.tables(group):
        if table.cut_off or topic not in (None, table.topic):
            continue
        table.cut_off = True
        for sight in [] if table.told_cut_off else await desk.sights(table):
            desk.herald.cut_off(desk, sight)
        table.told_cut_off = True
        if not table.play:
            await ending.close(desk, table, "cut-off")


def reconnect(desk: Desk, table: Table) -> None:
    """There are signs of life from the group, so try it again."""
    if table.cut_off:
        table.cut_off = False
        desk.repaint(table)
