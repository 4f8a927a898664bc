"""The time left, the game's end, a pause, and the way back from an absence."""

from datetime import UTC, datetime

from tgbot.chat.screens.buttons import ComeBackTap
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.phone import line_count
from tgbot.chat.screens.screen import Button
from tgbot.narration.text import lines
from tgbot.support.clock import DAY, MINUTE
from tgbot.support.i18n import Translator, kept


def clock(ctx: TableContext) -> str | None:
    if ctx.play.paused:
        return lines(ctx.pause_line, _who_may_stop(ctx))
    return countdown(ctx.tr, "deadline", int(ctx.play.deadline)) if ctx.play.deadline else None


def time_limit(ctx: TableContext) -> str:
    if ctx.play.cutoff_at:
        return countdown(ctx.tr, "cutoff", int(ctx.play.cutoff_at))
    if ctx.play.last_call:
        return ctx.tr("last-round")
    if not ctx.play.ends_at:
        return ""
    end = round(ctx.play.ends_at / MINUTE) * MINUTE
    plain = ctx.tr("game-ends.plain", time=f"{datetime.fromtimestamp(end, UTC):%H:%M}")
    return ctx.tr("game-ends", when=f'<tg-time unix="{end}" format="t">{plain}</tg-time>')


def with_clock(ctx: TableContext, text: str) -> str:
    """The time left shares the text's last line, if it fits there."""
    if text and ctx.play.deadline:
        joined = f"{text} {countdown(ctx.tr, 'deadline-short', int(ctx.play.deadline))}"
        if line_count(joined) == line_count(text):
            return joined
    return lines(text, clock(ctx))


def _who_may_stop(ctx: TableContext) -> str | None:
    idle = ctx.table.options.idle_seconds
    if ctx.table.venue != "group":
        return None
    if idle >= DAY:
        return ctx.tr("table-stoppable-days", count=idle // DAY)
    return ctx.tr("table-stoppable-minutes", count=idle // MINUTE)


@kept
def countdown(tr: Translator, key: str, deadline: int) -> str:
    # Telegram counts this down by itself. Older apps show the text inside.
    plain = tr(f"{key}.plain", time=f"{datetime.fromtimestamp(deadline, UTC):%X}")
    return tr(key, when=f'<tg-time unix="{deadline}" format="r">{plain}</tg-time>')


def come_back(ctx: TableContext, label: str) -> Button:
    return Button(label, ComeBackTap(table=ctx.table.id).pack(), style="primary")
