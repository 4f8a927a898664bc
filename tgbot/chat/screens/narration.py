"""An entry of a table's log, in words."""

from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.game_screens import Line
from tgbot.tables.log import NOTE, Entry

_PARTINGS = (f"{NOTE}left", f"{NOTE}kicked")  # either can decide a round

_FOR_A_PLAYER = (f"{NOTE}timeout", f"{NOTE}auto-answer")  # each introduces a move


def story(ctx: TableContext, entry: Entry) -> list[Line]:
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


def quoted(text: str) -> str:
    return f"<blockquote>{text}</blockquote>" if text else ""
