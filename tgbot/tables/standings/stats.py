"""A person's figures, and which games count for a group's ladder."""

from pydantic import Field

from engine.game import Outcome
from tgbot.store.document import Document, StoredModel
from tgbot.tables.model.table import ANONYMOUS, Seat, Table, Unranked
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.venue_rules import rules_at


class Figures(StoredModel):
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    feats: dict[str, int] = Field(default_factory=dict)


class Stats(Document):
    kind = "stats"

    by_game: dict[str, Figures] = Field(default_factory=dict)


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
    if table.is_guided:
        return
    stats = await uow.tx.get_or(seat.user, Stats())
    figures = stats.by_game.setdefault(table.game, Figures())
    figures.games += 1
    figures.wins += won
    figures.streak = figures.streak + 1 if won else 0
    figures.best_streak = max(figures.best_streak, figures.streak)
    for feat, count in seat.feats.items():
        figures.feats[feat] = figures.feats.get(feat, 0) + count

    if table.play.ranked and not (table.play.unranked or seat.kicked):
        await rules_at(uow, table).count_result(seat, won=won)
