"""A player's hand. It is read from the bottom: buttons, question, own state, news, rivals."""

from collections.abc import Collection, Iterable, Iterator

from tgbot.chat.screens import looks
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.game_screens import Panel
from tgbot.chat.screens.keyboard import keyboard_of
from tgbot.chat.screens.news import own_news
from tgbot.chat.screens.phone import LINES, ROW_LINES, line_count
from tgbot.chat.screens.screen import Screen, lines
from tgbot.chat.screens.timing import come_back, with_clock

_GAP = " "  # an empty line, which `lines` would drop


def hand(ctx: TableContext, menu: str, learnt: Collection[str], *, muted: bool) -> Screen:
    tr, play, own, screens, render = ctx.tr, ctx.play, ctx.own, ctx.screens, ctx.render
    if own.away:
        panel = Panel("", "" if play.paused else tr("hand-away"))
        keyboard = [[come_back(ctx, tr("button-back-again"))]]
    elif opened := looks.look(ctx, menu):
        return opened
    else:
        panel = screens.hand(render, menu)
        keyboard = keyboard_of(ctx, panel, menu)
    at_top = panel.parent is None

    seats = len(ctx.table.seats)
    head = lines(ctx.title, screens.heading(render))
    rivals = lines(*(screens.player(render, (own.place + n) % seats) for n in range(1, seats)))
    mine = lines(screens.player(render, own.place), panel.cards)
    lesson = _lesson(ctx, learnt) if at_top else ""
    # A window's lesson comes again at every attack until it is learnt, so it gives way.
    lesson, late_lesson = ("", lesson) if play.decision.window else (lesson, "")
    question = lines(
        lesson,
        None if play.asked else panel.question,
        with_clock(ctx, panel.question if play.asked else screens.status(render)),
    )

    room = LINES - ROW_LINES * len(keyboard) - line_count(lines(head, rivals, mine, question))
    news = own_news(ctx, room - line_count(late_lesson)) if at_top else ""
    room -= line_count(news)
    if room < 0:
        head = ctx.short_title

    # What can be done without, the most useful first.
    tip = tr("hand-mute") if play.can_interject and play.deadline and not muted else ""
    extras = (late_lesson, _GAP, "" if news else _GAP, tr(f"{ctx.table.game}-legend"), tip)
    late_lesson, gap, upper_gap, legend, tip = _as_far_as_fit(extras, room)
    text = lines(head, legend, rivals, news, upper_gap, mine, gap, late_lesson, tip, question)
    return Screen(text.replace(f"\n{_GAP}\n", "\n\n"), keyboard)


def _as_far_as_fit(extras: Iterable[str], room: int) -> Iterator[str]:
    for extra in extras:
        fits = line_count(extra) <= room
        room -= fits * line_count(extra)
        yield extra if fits else ""


def _lesson(ctx: TableContext, learnt: Collection[str]) -> str:
    name = ctx.screens.lesson_for(ctx.play.view) if ctx.own.first_game else None
    if name is None or name in learnt or ctx.own.away:
        return ""
    return ctx.tr("lesson", line=ctx.screens.lesson(ctx.tr, name))
