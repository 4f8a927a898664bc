"""How a round or a game has ended, as a page shows it."""

from tgbot.miniapp.context import AppTableContext
from tgbot.miniapp.frames import Scoreboard, ScoreRow
from tgbot.narration import results
from tgbot.narration.story import story, story_texts
from tgbot.tables.model.log import LogEntry
from tgbot.tables.view import PlayView


def scoreboard(ctx: AppTableContext, whole: PlayView) -> Scoreboard:
    """Of the round or the game that has ended within the news. `whole` has its history."""
    play, decider = ctx.play, results.decider(ctx) or _last_decider(whole)
    decided, ctx = bool(decider and decider.decides), ctx if play.outcome else ctx.past
    own = ctx.narrator.seat
    rows, tie_break = results.standings(ctx)
    standings: list[ScoreRow] = []
    for rank, place, score in rows:
        cards, note = ctx.board.shown_hand(ctx.render, place) if decided else ((), "")
        note = ctx.tr("app-left") if ctx.table.seats[place].left else note
        who, me = ctx.portraits[place], place == own
        standings.append(ScoreRow(**who, rank=rank, score=score, me=me, cards=cards, note=note))
    notes, verdict = [], ""
    if play.outcome:
        title, won = results.winners(ctx), own in play.outcome.winners
        notes = [results.why_ended(ctx), tie_break, *results.awards(ctx), results.unranked(ctx)]
        if own is not None:
            rank = next(row.rank for row in rows if row.place == own)
            verdict = ctx.tr("app-won") if won else ctx.tr("app-lost", rank=rank, count=len(rows))
    else:
        assert play.last_round
        title = ctx.words.verdict(ctx.narrator)
        won = own is not None and play.last_round.winner == own
    return {
        "round": play.last_round.number if play.last_round else 0,
        "final": bool(play.outcome),
        "won": won,
        "verdict": verdict,
        "title": title,
        "cause": story_texts(ctx, decider),
        "fate": _fate(ctx, whole) if decided else [],
        "card": ctx.words.result_card(play.view, decider.events) if decider and decided else None,
        "standings": standings,
        "notes": [note for note in notes if note],
    }


def _last_decider(whole: PlayView) -> LogEntry | None:
    return next((entry for entry in reversed(whole.history) if entry.decides), None)


def _fate(ctx: AppTableContext, whole: PlayView) -> list[str]:
    """What put the viewer out of that round before its last move."""
    if (seat := ctx.narrator.seat) is None:
        return []
    for entry in whole.history:
        if entry.is_past and not entry.decides and ctx.board.puts_out(entry.events, seat):
            told = story(ctx, entry)
            own = [line for line in told if line.mine and line.lasting]
            cause = [] if all(line.alone for line in own) or told[0] in own else told[:1]
            return [line.text for line in (*cause, *own)]
    return []
