"""A table's log, in words."""

from collections import OrderedDict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from engine.game import Event
from tgbot.narration.context import Narration
from tgbot.narration.game_words import Line
from tgbot.tables.model.log import NOTE, LogEntry
from tgbot.tables.view import PlayView

_LEAVINGS = (f"{NOTE}left", f"{NOTE}kicked")  # either can decide a round
_FOR_A_PLAYER = (f"{NOTE}timeout", f"{NOTE}auto-answer")  # each introduces a move

_MOST_KEPT = 4096
_kept: OrderedDict[Hashable, Sequence[Line]] = OrderedDict()


def story(ctx: Narration, entry: LogEntry) -> Sequence[Line]:
    """The first line says who does what, and the others what comes of it.

    A move is worded once a language for all whom it does not name, and once for each of the rest.
    Only events that the viewer may see are in the key, so viewers share only what both know.
    """
    ctx = ctx.past if entry.is_past else ctx
    render, events = ctx.narrator, tuple(entry.events)
    reader = None
    for event in events:
        if entry.decides or event.seat is None:  # these are told from the view too
            return _worded(ctx, events)
        if render.seat in (event.seat, event.target):
            reader = render.seat
    key = ctx.table.deck, ctx.tr.locale, render.names, events, reader
    if (told := _kept.get(key)) is None:
        told = _kept[key] = _worded(ctx, events)
        if len(_kept) > _MOST_KEPT:
            _kept.popitem(last=False)
    return told


def story_texts(ctx: Narration, entry: LogEntry | None) -> list[str]:
    return [line.text for line in story(ctx, entry)] if entry else []


def _worded(ctx: Narration, events: Sequence[Event]) -> Sequence[Line]:
    render, first = ctx.narrator, events[0] if events else None
    if first is None or not first.kind.startswith(NOTE):
        return ctx.words.tell(render, events)
    note = render.line(first.kind, first.seat)._replace(alone=True)
    told = ctx.words.tell(render, events[1:])
    if first.seat is None:  # it is about everyone
        return [note._replace(mine=render.seat is not None)]
    if first.kind in _FOR_A_PLAYER and told:
        text = f"{note.text}\n{told[0].text}"
        return [Line(text, note.mine, lasting=note.mine, answers=told[0].answers), *told[1:]]
    return [note._replace(lasting=first.kind in _LEAVINGS), *told]


class PastRound(NamedTuple):
    number: int
    entries: Sequence[LogEntry]
    ended: bool


def rounds_of(play: PlayView) -> list[PastRound]:
    """The table's history: this round, and then the one before it."""
    ended = max((at for at, entry in enumerate(play.history, 1) if entry.decides), default=0)
    rounds = {play.decision.round: (play.history[ended:], False)}
    if ended and play.last_round:
        rounds[play.last_round.number] = play.history[:ended], True
    return [PastRound(number, *rest) for number, rest in rounds.items()]
