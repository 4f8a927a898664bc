"""A person's figures, and a group's ladder."""

from datetime import UTC, datetime

from pydantic import Field

from tgbot.store.document import Document, Part
from tgbot.tables.desk import Desk
from tgbot.tables.table import Seat, Table


class Figures(Part):
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    feats: dict[str, int] = Field(default_factory=dict)


class Stats(Document):
    kind = "stats"

    by_game: dict[str, Figures] = Field(default_factory=dict)


class Rung(Part):
    name: str = ""
    games: int = 0
    wins: int = 0


Rungs = dict[str, dict[int, Rung]]  # by game, then by user


class Ladder(Document):
    kind = "ladder"

    all_time: Rungs = Field(default_factory=dict)
    month: str = ""
    monthly: Rungs = Field(default_factory=dict)

    def of_month(self, now: float) -> Rungs:
        return self.monthly if self.month == _month(now) else {}

    def erase(self, user: int) -> None:
        for rungs in (*self.all_time.values(), *self.monthly.values()):
            rungs.pop(user, None)


def _month(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).strftime("%Y-%m")


async def count_game(desk: Desk, table: Table, seat: Seat, *, won: bool) -> None:
    """Count a game for one person. It shares a write with the seat's end, so it happens once."""
    assert seat.user is not None and table.play
    stats = await desk.tx.get_or(seat.user, Stats())
    figures = stats.by_game.setdefault(table.game, Figures())
    figures.games += 1
    figures.wins += won
    figures.streak = figures.streak + 1 if won else 0
    figures.best_streak = max(figures.best_streak, figures.streak)
    for feat, count in seat.feats.items():
        figures.feats[feat] = figures.feats.get(feat, 0) + count

    if not (table.chat_id and table.play.ranked):
        return
    group = await desk.group(table.chat_id)
    (await desk.person(seat.user)).note_group(group)
    ladder = await desk.tx.get_or(group.first_id, Ladder())
    ladder.monthly, ladder.month = ladder.of_month(desk.now), _month(desk.now)
    for rungs in (ladder.all_time, ladder.monthly):
        rung = rungs.setdefault(table.game, {}).setdefault(seat.user, Rung())
        rung.name = seat.name
        rung.games += 1
        rung.wins += won
