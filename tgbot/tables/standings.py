"""A person's figures, and a group's ladder."""

from datetime import UTC, datetime
from types import MappingProxyType

from pydantic import Field

from tgbot.store.document import Document, StoredModel, format_number
from tgbot.tables import migrations
from tgbot.tables.table import Seat, Table
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.venue import GroupVenue


class Figures(StoredModel):
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    feats: dict[str, int] = Field(default_factory=dict)


class Stats(Document):
    kind = "stats"

    by_game: dict[str, Figures] = Field(default_factory=dict)


class LadderRow(StoredModel):
    name: str = ""  # as it was given
    games: int = 0
    wins: int = 0


LadderRows = dict[str, dict[int, LadderRow]]  # by game, then by user


class Ladder(Document):
    kind = "ladder"
    migrations = MappingProxyType({1: migrations.ladder_1})

    format: int = format_number(2)
    all_time: LadderRows = Field(default_factory=dict)
    month: str = ""
    monthly: LadderRows = Field(default_factory=dict)

    def of_month(self, now: float) -> LadderRows:
        return self.monthly if self.month == _month(now) else {}

    def erase(self, user: int) -> None:
        for rows in (*self.all_time.values(), *self.monthly.values()):
            rows.pop(user, None)


def _month(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).strftime("%Y-%m")


async def count_game(uow: UnitOfWork, table: Table, seat: Seat, *, won: bool) -> None:
    """Count a game for one person. It shares a write with the seat's end, so it happens once."""
    assert seat.user is not None and table.play
    stats = await uow.tx.get_or(seat.user, Stats())
    figures = stats.by_game.setdefault(table.game, Figures())
    figures.games += 1
    figures.wins += won
    figures.streak = figures.streak + 1 if won else 0
    figures.best_streak = max(figures.best_streak, figures.streak)
    for feat, count in seat.feats.items():
        figures.feats[feat] = figures.feats.get(feat, 0) + count

    if not (isinstance(table.venue, GroupVenue) and table.play.ranked):
        return
    group = await uow.group(table.venue.chat_id)
    (await uow.person(seat.user)).note_group(group)
    ladder = await uow.tx.get_or(group.first_id, Ladder())
    ladder.monthly, ladder.month = ladder.of_month(uow.now), _month(uow.now)
    for rows in (ladder.all_time, ladder.monthly):
        row = rows.setdefault(table.game, {}).setdefault(seat.user, LadderRow())
        row.name = seat.name
        row.games += 1
        row.wins += won
