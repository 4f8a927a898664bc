"""The chat's part in a write that changes a game night, or a table of one."""

from pydantic import Field

from tgbot.chat.delivery import nights
from tgbot.chat.delivery.enqueue import ChatWrites
from tgbot.chat.delivery.queue import ChatRef, Rank
from tgbot.chat.screen_state import ScreenState, screen_name, screen_state
from tgbot.nights.news import NightNews
from tgbot.store import Document
from tgbot.support.clock import HOUR
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork


class Followers(Document):
    """The people who watch a night's table in their own chats. Named by the table."""

    kind = "followers"
    lifetime = HOUR  # longer than any such table

    users: list[int] = Field(default_factory=list)


async def follow(uow: UnitOfWork, night_id: str, user: int, table_id: str) -> None:
    """With no table, their message shows the standings again."""
    screen = await screen_state(uow, night_id, user)
    if screen.menu and (former := await uow.tx.get(Followers, screen.menu)):
        former.users = [each for each in former.users if each != user]
    if table_id:
        (await uow.tx.get_or(table_id, Followers())).users.append(user)
    screen.menu, screen.tapped_at = table_id, uow.now
    ChatWrites.of(uow.tx).repaint(ChatRef("person", user))


async def join_write(uow: UnitOfWork, merge_seconds: float) -> None:
    for table_id in uow.openly_changed:
        if (table := await uow.tx.get(Table, table_id)) and table.venue.fixture:
            await _repaint_onlookers(uow, table, merge_seconds)
    if news := NightNews.if_any(uow):
        await _pass_on(uow, news, merge_seconds)


async def _repaint_onlookers(uow: UnitOfWork, table: Table, merge_seconds: float) -> None:
    chats, fixture = ChatWrites.of(uow.tx), table.venue.fixture
    if fixture and not fixture.heat and table.venue.group_id:
        chats.repaint(ChatRef("group", table.venue.group_id))
    followers = await uow.tx.get(Followers, table.id)
    for at, user in enumerate(users := followers.users if followers else []):
        chats.repaint(ChatRef("person", user), within=merge_seconds * (1 + at / len(users)))


async def _pass_on(uow: UnitOfWork, news: NightNews, merge_seconds: float) -> None:
    chats, alerted = ChatWrites.of(uow.tx), {viewer for _, viewer in news.alerted}
    # Spread out, or a whole night's standings would come before the next prompt at any table.
    for at, viewer in enumerate(news.viewers):
        rank = Rank.RESULT if viewer in alerted else Rank.ONLOOKER
        chats.repaint(ChatRef(*viewer), rank, within=merge_seconds * at / len(news.viewers))
    await uow.tx.preload(*(ScreenState.key(screen_name(id, v.id)) for id, v in news.alerted))
    for night_id, viewer in news.alerted:
        (await screen_state(uow, night_id, viewer.id)).resends += 1
    for night_id, viewer in news.departures:
        uow.tx.delete(ScreenState, screen_name(night_id, viewer.id))
    for notice in news.notices:
        for name in nights.slots_of(news.changed[notice.night], notice):
            chats.put(ChatRef(*notice.viewer), notice, name)
