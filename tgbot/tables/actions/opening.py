"""Opening a lobby in a group, and asking to hear of the next one."""

from engine.game import AnyGame
from tgbot.tables import rights, room
from tgbot.tables.admin import admission
from tgbot.tables.lobby import dealing
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.options import TableOptions, check
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Table
from tgbot.tables.model.venue import GroupVenue
from tgbot.tables.unit_of_work import UnitOfWork

MOST_SUBSCRIBERS = 100


async def open_lobby(
    uow: UnitOfWork,
    actor: Actor,
    topic: int,
    game: AnyGame,
    options: TableOptions,
    *,
    by_shortcut: bool = False,
) -> Table:
    """In the actor's group, with the actor seated unless they are anonymous."""
    group = await rights.group_of(uow, actor)
    await admission.require_served(uow, group)
    check(options, game, uow.core.turn_seconds)
    if table := await uow.table_in(group, topic):
        raise Refusal("game-running" if table.play else "lobby-open")
    await rights.managed_group(uow, actor)
    if actor.user is not None:
        await rights.require_member(uow, actor, group.chat_id)
    if len(group.tables) >= room.MOST_GROUP_TABLES:
        raise Refusal("too-many-group-tables", count=room.MOST_GROUP_TABLES)
    if options.slow:
        await room.require_room_for_slow(uow, group)
    if by_shortcut and uow.now < (await uow.person(actor.id)).shortcuts_rest.get(group.first_id, 0):
        raise Refusal("buttons-rest")
    venue = GroupVenue(chat_id=group.chat_id, topic=topic, title=group.title)
    table = dealing.new_table(uow, venue, game, options, group.locale)
    table.deck, group.tables[topic] = group.deck, table.id
    if actor.user is not None:
        (await dealing.seat_person(uow, table, actor)).by_shortcut = by_shortcut
    await dealing.alert(uow, table, group.subscribers)
    uow.touch(table)
    return table


async def subscribe(uow: UnitOfWork, actor: Actor) -> None:
    group, person = await rights.group_of(uow, actor), await uow.person(actor.id)
    if person.id in group.subscribers:
        return
    if len(group.subscribers) >= MOST_SUBSCRIBERS:
        raise Refusal("too-many-watchers", count=MOST_SUBSCRIBERS)
    group.subscribers.append(person.id)
    person.note_group(group)


async def unsubscribe(uow: UnitOfWork, actor: Actor, chat_id: int) -> None:
    group = await uow.group(chat_id)
    if actor.id not in group.subscribers:
        raise Refusal("not-watching")
    group.unsubscribe(actor.id)
