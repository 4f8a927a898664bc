"""A lobby in words: who sits there, what they will play, and what it waits for."""

from tgbot.narration.context import Narration
from tgbot.narration.naming import html, label_of
from tgbot.narration.text import lines, rows_of
from tgbot.support.clock import DAY, HOUR, MINUTE
from tgbot.support.i18n import Translator
from tgbot.tables.model import estimate
from tgbot.tables.model.options import TableOptions


def is_guest(ctx: Narration) -> bool:
    table = ctx.table
    return table.own is not None and table.seats[table.own.place].number != table.host


def next_step(ctx: Narration, link: str | None) -> str:
    """`link` is the line that offers an invitation's link."""
    tr, table = ctx.tr, ctx.table
    if unready := _unready(ctx):
        return lines(link, tr("lobby-press-start", names=", ".join(unready), count=len(unready)))
    if is_guest(ctx):
        return lines(link, tr("lobby-host-deals"))
    if len(table.seats) < ctx.edition.game.players[0]:
        return link or tr("lobby-needs-players")
    return lines(link, tr("lobby-can-start"))


def left_out(ctx: Narration) -> str:
    """Whom a deal that does not wait would unseat."""
    unready = _unready(ctx)
    return ctx.tr("lobby-left-out", names=", ".join(unready), count=len(unready))


def _unready(ctx: Narration) -> list[str]:
    return [html(label_of(seat, ctx.tr)) for seat in ctx.table.seats if not seat.ready]


def players(ctx: Narration, *, per_line: int = 1) -> str:
    tr, table = ctx.tr, ctx.table
    rows = []
    for number, seat in enumerate(table.seats, 1):
        name = html(label_of(seat, tr)) + (" 👑" if seat.number == table.host else "")
        key = "lobby-seat-first" if seat.number == table.first else "lobby-seat"
        rows.append(tr(key, place=number, name=name))
    most = ctx.edition.game.players[-1]
    heading = tr("lobby-players", count=len(table.seats), most=most)
    return lines(heading, *map(" · ".join, rows_of(per_line, rows)))


def terms(ctx: Narration, options_open: bool, *, brief: bool = False) -> str:
    """If `brief`, a switch is only named."""
    tr, options, game = ctx.tr, ctx.table.options, ctx.edition.game
    length = tr(f"{game.id}-length", length=options.length)
    minutes = estimate.minutes(game, options, ctx.table.company)
    about = "" if brief else ".about"
    overruns = 0 < options.minutes < minutes and estimate.rounded(minutes) > options.minutes
    return lines(
        tr("lobby-slow" if brief else "lobby-slow.about") if options.slow else None,
        tr("lobby-length", length=length),
        tr("lobby-limit", minutes=options.minutes) if options.minutes else None,
        tr("lobby-duration", duration=duration(ctx, options)),
        tr("lobby-overrun") if overruns else None,
        timer_line(options.turn_seconds, tr, slow=options.slow),
        *(
            ticked(tr(f"{game.id}-switch-{name}{about}"), name in options.switches)
            for name in game.switches
            if name in options.switches or options_open
        ),
    )


def duration(ctx: Narration, options: TableOptions) -> str:
    """How long this company would play with these options."""
    minutes = estimate.minutes(ctx.edition.game, options, ctx.table.company)
    if minutes >= (24 if options.slow else 48) * 60:
        return ctx.tr("timer-days", count=round(minutes / 60 / 24))
    if minutes >= 4 * 60:
        return ctx.tr("timer-hours", count=round(minutes / 60))
    return ctx.tr("timer-minutes", count=estimate.rounded(minutes))


def short_game(ctx: Narration, shorter: TableOptions) -> str:
    """What the short game changes."""
    tr, options = ctx.tr, ctx.table.options
    changes = [tr("lobby-short-game.limit", minutes=shorter.minutes)]
    added = (name for name in shorter.switches if name not in options.switches)
    changes += (tr(f"{ctx.table.game}-switch-{name}") for name in added)
    if shorter.turn_seconds != options.turn_seconds:
        changes.append(tr("lobby-short-game.timer", timer=timer_name(shorter.turn_seconds, tr)))
    return tr("lobby-short-game", changes=", ".join(changes))


def ticked(label: str, on: bool) -> str:
    return f"{'☑' if on else '☐'} {label}"


def timer_name(seconds: float, tr: Translator) -> str:
    if not seconds:
        return tr("timer-none")
    for unit, key in ((DAY, "timer-days"), (HOUR, "timer-hours"), (MINUTE, "timer-minutes")):
        if seconds % unit == 0:
            return tr(key, count=int(seconds // unit))
    return tr("timer-seconds", count=f"{seconds:g}")


def timer_line(seconds: float, tr: Translator, *, slow: bool = False) -> str:
    if not seconds:
        return tr("lobby-no-timer")
    return tr("lobby-timer.slow" if slow else "lobby-timer", timer=timer_name(seconds, tr))
