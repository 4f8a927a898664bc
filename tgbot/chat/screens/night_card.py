"""A night's live message in a guest's own chat, while they are at no table."""

from tgbot.chat.screens import table
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.night_context import NightContext
from tgbot.chat.screens.phone import room_left
from tgbot.chat.screens.screen import Screen
from tgbot.narration.text import lines, paragraphs


def card(ctx: NightContext, watched: TableContext | None) -> Screen:
    """It is read from the bottom, as a hand is."""
    if watched:
        return _watching(ctx, watched)
    night, tr = ctx.night, ctx.tr
    if night.stage == "sign-up":
        head = lines(ctx.title, ctx.time if night.starts_at else tr("night-no-time"))
        keyboard = [[*ctx.app_button, ctx.button(tr("button-night-leave"), "leave")]]
        return Screen(paragraphs(head, ctx.own_state), keyboard)
    looks = [ctx.standings_button] if night.standings else []
    if night.open_tables:
        looks.append(ctx.button(tr("button-watch"), "watch", night.open_tables[0].number))
    here = [ctx.button(tr("button-night-here"), "join", style="success")] * ctx.is_awaited
    keyboard = [row for row in (here, looks, ctx.app_button) if row]
    head, tail = lines(ctx.title, f"<b>{ctx.stage}</b>"), lines(ctx.own_state, ctx.countdown)
    standings = ctx.standings(room_left(Screen(paragraphs(head, tail), keyboard)) - 1)
    return Screen(paragraphs(head, standings, tail), keyboard)


def _watching(ctx: NightContext, watched: TableContext) -> Screen:
    tr, tables = ctx.tr, ctx.night.open_tables
    at = next(at for at, each in enumerate(tables) if each.id == watched.table.id)
    row = [ctx.button(tr("button-back"), "back")]
    if len(tables) > 1:
        after = tables[(at + 1) % len(tables)]
        row.append(ctx.button(tr("button-night-next-table"), "watch", after.number))
    if ctx.app:
        row.append(ctx.app.from_hand(watched.table.id, tr, short=True))
    return Screen(table.open_side(watched), [row])
