"""A game in progress, as its group sees it."""

from tgbot.chat.screens.app_links import WatchTap
from tgbot.chat.screens.buttons import HAND_LINK, start_link
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.news import group_news
from tgbot.chat.screens.screen import Button, Screen
from tgbot.chat.screens.timing import clock, come_back, time_limit
from tgbot.narration.text import lines, paragraphs


def table(ctx: TableContext) -> Screen:
    tr, seats, keyboard = ctx.tr, ctx.table.seats, ways_in(ctx)
    if ctx.play.paused:
        keyboard.insert(0, [come_back(ctx, tr("button-resume"))])
    elif any(seat.has_person and seat.by_computer for seat in seats):
        keyboard.insert(0, [come_back(ctx, tr("button-back-again"))])
    return Screen(open_side(ctx), keyboard)


def ways_in(ctx: TableContext) -> list[list[Button]]:
    """To one's hand, and to the app."""
    tr = ctx.tr
    keyboard = [[Button(tr("button-my-hand"), url=start_link(ctx.bot, HAND_LINK))]]
    if ctx.app:
        watch = Button(tr("button-watch"), WatchTap(table=ctx.table.id).pack())
        if link := ctx.app.from_group(ctx.table.id, tr, ctx.bot):
            keyboard.append(link)
        keyboard[-1].append(watch)
    return keyboard


def open_side(ctx: TableContext) -> str:
    """All that an onlooker sees."""
    tr, words, render, seats = ctx.tr, ctx.words, ctx.render, ctx.table.seats
    host = next((at for at, seat in enumerate(seats) if seat.number == ctx.table.host), None)
    return paragraphs(
        lines(
            ctx.title,
            words.heading(render),
            words.banner(render),
            time_limit(ctx),
            None if host is None else tr("table-host", name=render.names[host]),
        ),
        lines(
            tr(f"{ctx.table.game}-legend"),
            words.legend(render),
            *(words.player(render, place) for place in range(len(seats))),
            group_news(ctx),
        ),
        lines(words.status_line(render), clock(ctx)),
    )
