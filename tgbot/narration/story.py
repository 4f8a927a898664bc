"""A table's log, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from tgbot.narration.context import Narration
from tgbot.narration.game_words import Line
from tgbot.tables.model.log import NOTE, LogEntry
from tgbot.tables.view import PlayView

_PARTINGS = (f"{NOTE}left", f"{NOTE}kicked")  # either can decide a round

_FOR_A_PLAYER = (f"{NOTE}timeout", f"{NOTE}auto-answer")  # each introduces a move


def story(ctx: Narration, entry: LogEntry) -> list[Line]:
    """The first line says who does what, and the others what comes of it."""
    render, first = ctx.narrator, entry.events[0] if entry.events else None
    if first is None or not first.kind.startswith(NOTE):
        return list(ctx.screens.tell(render, entry.events))
    note = render.line(first.kind, first.seat)
    told = list(ctx.screens.tell(render, entry.events[1:]))
    if first.seat is None:  # it is about everyone
        return [note._replace(mine=render.seat is not None)]
    if first.kind in _FOR_A_PLAYER and told:
        return [Line(f"{note.text}\n{told[0].text}", note.mine, lasting=note.mine), *told[1:]]
    return [note._replace(lasting=first.kind in _PARTINGS), *told]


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
