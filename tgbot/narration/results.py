"""How a round or a game has ended, and who stands where."""

from typing import NamedTuple

from engine.game import ranked
from tgbot.narration.context import Narration
from tgbot.tables.model.log import LogEntry
from tgbot.tables.view import TableView

MOST_AWARDS = 2


class Standing(NamedTuple):
    rank: int
    place: int
    score: str


def decider(ctx: Narration) -> LogEntry | None:
    """The move that has just ended the round, or the leaving that has ended the game."""
    news, last_round = ctx.play.news, ctx.play.last_round
    if ctx.play.outcome and not (last_round and last_round.number == ctx.play.decision.round):
        return news[-1] if news else None
    return next((entry for entry in reversed(news) if entry.decides), None)


def unranked(ctx: Narration) -> str | None:
    return ctx.play.unranked and ctx.tr(f"unranked-{ctx.play.unranked}")


def why_ended(ctx: Narration) -> str | None:
    """For a game that has a winner, but was not played to its goal."""
    if ctx.table.is_guided:
        return ctx.tr("guide-done")
    if sum(not seat.left for seat in ctx.table.seats) == 1:
        return ctx.tr("ended-alone")
    if ctx.play.was_cut_off:
        return ctx.tr("ended-by-cutoff")
    if ctx.play.last_call and not ctx.words.is_played_out(ctx.play.view):
        return ctx.tr(f"ended-by-{ctx.play.last_call}")
    return None


def winners(ctx: Narration) -> str:
    assert ctx.play.outcome
    names = [ctx.render.names[place] for place in ctx.play.outcome.winners]
    return ctx.tr(f"{ctx.table.game}-winner", names=", ".join(names), count=len(names))


def standings(ctx: Narration) -> tuple[list[Standing], str | None]:
    """From the leader down; and what parts equal scores, if it has parted any."""
    seats, scores, game = ctx.table.seats, ctx.words.scores(ctx.play.view), ctx.table.game
    by_score = ranked([(not seat.left, score) for seat, score in zip(seats, scores, strict=True)])
    ranks = tuple(ctx.play.ranks) or by_score
    # After one round, the order in which players went out needs no explaining.
    parted = ranks != by_score and ctx.play.decision.round > 1
    explained = parted and ctx.tr.has(f"{game}-tie-break")
    rows = [
        Standing(rank, place, ctx.tr(f"{game}-score", score=scores[place]))
        for place, rank in enumerate(ranks)
    ]
    return sorted(rows), ctx.tr(f"{game}-tie-break") if explained else None


def awards(ctx: Narration) -> list[str]:
    """Each goes to the one player who did most of something."""
    game, given = ctx.table.game, []
    for feat, least in ctx.words.awards.items():
        counts = [feats.get(feat, 0) for feats in ctx.play.feats]
        best = max(counts)
        if best >= least and counts.count(best) == 1:
            name = ctx.render.names[counts.index(best)]
            given.append(ctx.tr(f"{game}-award-{feat}", name=name, count=best))
    return given[:MOST_AWARDS]


def closed_key(table: TableView, why: str) -> str:
    if why == "expired" and table.options.slow and not table.play:
        return "closed-expired-lobby.slow"
    return f"closed-{why}-{'game' if table.play else 'lobby'}"
