"""The moves since a page's last frame, to be told and shown."""

from tgbot.miniapp.context import AppTableContext
from tgbot.miniapp.frames import DrawnMove
from tgbot.narration.story import story
from tgbot.tables.model.log import NOTE, LogEntry

MOST_HAPPENINGS = 8  # in one frame; History has the rest


def happenings(ctx: AppTableContext, *, live: bool) -> list[DrawnMove]:
    """A page that has just connected is only told the last of them, and the last of its own."""
    moves = [_drawn(ctx, entry, live=live) for entry in ctx.play.news[-4 * MOST_HAPPENINGS :]]
    told = [move for move in moves if move["own"] or move["lines"]]
    kept = told[-(MOST_HAPPENINGS if live else 1) :]
    if any(move["own"] for move in kept):
        return kept
    return [move | {"flights": []} for move in told if move["own"]][-1:] + kept


def _drawn(ctx: AppTableContext, entry: LogEntry, *, live: bool) -> DrawnMove:
    told, seat = list(story(ctx, entry)), ctx.narrator.seat
    events = [event for event in entry.events if not event.kind.startswith(NOTE)]
    is_own_move = bool(events) and seat is not None and events[0].seat == seat
    if is_own_move and told and not told[0].lasting:  # what they did is no outcome
        told[0] = told[0]._replace(mine=False)
    teller = ctx.past if entry.is_past else ctx
    return {
        "own": [line.text.removeprefix("↳ ") for line in told if line.mine],
        "lines": [line.text for line in told if not line.mine],
        "is_own_move": is_own_move,
        "card": ctx.board.shown_card(events),
        "moment": ctx.board.moment(teller.narrator, events),
        "flights": ctx.board.flights(ctx.play.view, events) if live else [],
    }
