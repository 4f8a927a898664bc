"""A lobby in words: who sits there, what they will play, and what it waits for."""

from tgbot.narration.context import Narration
from tgbot.narration.naming import html, label_of
from tgbot.narration.text import lines
from tgbot.support.clock import DAY, HOUR, MINUTE
from tgbot.support.i18n import Translator
from tgbot.tables.model import estimate


def is_guest(ctx: Narration) -> bool:
    table = ctx.table
    return table.own is not None and table.seats[table.own.place].number != table.host


def next_step(ctx: Narration, link: str | None) -> str:
    """`link` is the line that offers an invitation's link."""
    tr, table = ctx.tr, ctx.table
    if unready := [html(label_of(seat, tr)) for seat in table.seats if not seat.ready]:
        return lines(link, tr("lobby-press-start", names=", ".join(unready), count=len(unready)))
    if is_guest(ctx):
        return lines(link, tr("lobby-host-deals"))
    if len(table.seats) < ctx.edition.game.players[0]:
        return link or tr("lobby-needs-players")
    return lines(link, tr("lobby-can-start"))


def players(ctx: Narration) -> str:
    tr, table = ctx.tr, ctx.table
    rows = []
    for number, seat in enumerate(table.seats, 1):
        name = html(label_of(seat, tr)) + (" 👑" if seat.number == table.host else "")
        key = "lobby-seat-first" if seat.number == table.first else "lobby-seat"
        rows.append(tr(key, place=number, name=name))
    most = ctx.edition.game.players[-1]
    return lines(tr("lobby-players", count=len(table.seats), most=most), *rows)


def terms(ctx: Narration, options_open: bool) -> str:
    tr, options, game = ctx.tr, ctx.table.options, ctx.edition.game
    length = tr(f"{game.id}-length", length=options.length)
    minutes = estimate.minutes(game, options, ctx.table.company)
    overruns = 0 < options.minutes < minutes and estimate.rounded(minutes) > options.minutes
    return lines(
        tr("lobby-length", length=length),
        tr("lobby-limit", minutes=options.minutes) if options.minutes else None,
        _duration(tr, minutes),
        tr("lobby-overrun") if overruns else None,
        timer_line(options.turn_seconds, tr),
        *(
            ticked(tr(f"{game.id}-switch-{name}.about"), name in options.switches)
            for name in game.switches
            if name in options.switches or options_open
        ),
    )


def _duration(tr: Translator, minutes: float) -> str:
    if minutes >= 48 * 60:
        return tr("lobby-duration.days", count=round(minutes / 60 / 24))
    if minutes >= 4 * 60:
        return tr("lobby-duration.hours", count=round(minutes / 60))
    return tr("lobby-duration", minutes=estimate.rounded(minutes))


def ticked(label: str, on: bool) -> str:
    return f"{'☑' if on else '☐'} {label}"


def timer_name(seconds: float, tr: Translator) -> str:
    if not seconds:
        return tr("timer-none")
    for unit, key in ((DAY, "timer-days"), (HOUR, "timer-hours"), (MINUTE, "timer-minutes")):
        if seconds % unit == 0:
            return tr(key, count=int(seconds // unit))
    return tr("timer-seconds", count=f"{seconds:g}")


def timer_line(seconds: float, tr: Translator) -> str:
    if not seconds:
        return tr("lobby-no-timer")
    return tr("lobby-timer", timer=timer_name(seconds, tr))
