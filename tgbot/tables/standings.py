"""A person's figures, and a group's ladder."""

from datetime import UTC, datetime
from types import MappingProxyType

from pydantic import Field

from engine.game import Outcome
from tgbot.names import twin_number
from tgbot.store.document import Document, StoredModel, format_number
from tgbot.tables import migrations
from tgbot.tables.table import ANONYMOUS, Seat, Table, Unranked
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
    twin: int = 1  # 2 for the second player of this name
    games: int = 0
    wins: int = 0


LadderRows = dict[str, dict[int, LadderRow]]  # by game, then by user


class Ladder(Document):
    kind = "ladder"
    migrations = MappingProxyType({1: migrations.ladder_1, 2: migrations.ladder_2})

    format: int = format_number(3)
    all_time: LadderRows = Field(default_factory=dict)
    month: str = ""
    monthly: LadderRows = Field(default_factory=dict)

    def of_month(self, now: float) -> LadderRows:
        return self.monthly if self.month == _month(now) else {}

    def twin_of(self, user: int, name: str) -> int:
        """A person keeps their number for as long as they keep their name."""
        for rows in self.all_time.values():
            if user in rows and rows[user].name == name:
                return rows[user].twin
        others = {
            (row.name, row.twin)
            for rows in self.all_time.values()
            for other, row in rows.items()
            if other != user
        }
        return twin_number(name, others)

    def erase(self, user: int) -> None:
        for rows in (*self.all_time.values(), *self.monthly.values()):
            rows.pop(user, None)


def _month(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).strftime("%Y-%m")


def why_unranked(table: Table, outcome: Outcome) -> Unranked | None:
    """A win that was not earned at the table."""
    assert table.play
    for place in outcome.winners:
        winner = table.seats[place]
        if winner.robot:
            continue
        # An anonymous admin may be any of the players.
        if table.play.last_caller in (winner.number, ANONYMOUS):
            return "last-call"
        if winner.computer_moves > winner.own_moves:
            return "computer"
        rivals = {at: s for at, s in enumerate(table.seats) if at != place and not s.robot}
        kicked = [outcome.scores[at] for at, rival in rivals.items() if rival.kicked]
        if kicked and (len(kicked) == len(rivals) or max(kicked) > outcome.scores[place]):
            return "kicks"
    return table.play.unranked


async def is_new_to(uow: UnitOfWork, user: int, game: str) -> bool:
    return game not in (await uow.tx.get_or(user, Stats())).by_game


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

    ranked = table.play.ranked and not (table.play.unranked or seat.kicked)
    if not (isinstance(table.venue, GroupVenue) and ranked):
        return
    group = await uow.group(table.venue.chat_id)
    (await uow.person(seat.user)).note_group(group)
    ladder = await uow.tx.get_or(group.first_id, Ladder())
    ladder.monthly, ladder.month = ladder.of_month(uow.now), _month(uow.now)
    twin = ladder.twin_of(seat.user, seat.name)
    for rows in (ladder.all_time, ladder.monthly):
        row = rows.setdefault(table.game, {}).setdefault(seat.user, LadderRow())
        row.name, row.twin = seat.name, twin
        row.games += 1
        row.wins += won
