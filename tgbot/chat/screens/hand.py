"""A player's hand. It is read from the bottom: buttons, question, own state, news, rivals."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial

from tgbot.chat.screens import looks
from tgbot.chat.screens.buttons import AutoAnswerTap, PassOnTap
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.game_screens import Panel
from tgbot.chat.screens.keyboard import keyboard_of
from tgbot.chat.screens.news import own_news
from tgbot.chat.screens.phone import HEIGHT, LINES, ROW_LINES, height, line_count
from tgbot.chat.screens.screen import Button, Screen
from tgbot.chat.screens.timing import come_back, time_limit, with_clock
from tgbot.narration.text import lines

_GAP = " "  # an empty line, which `lines` would drop


def hand(
    ctx: TableContext, menu: str, learnt: Collection[str], *, muted: bool, reminds: bool = False
) -> Screen:
    tr = ctx.tr
    # At the top, which is what a notification shows.
    laid_out = partial(_laid_out, ctx, learnt, muted, tr("hand-reminder") if reminds else "")
    if ctx.own.away:
        panel = Panel("", "" if ctx.play.paused else tr("hand-away"))
        return laid_out(panel, [[come_back(ctx, tr("button-back-again"))]])
    if opened := looks.look(ctx, menu):
        return opened._replace(keyboard=_with_app(ctx, opened.keyboard, own_row=False))
    panel = ctx.words.hand(ctx.render, menu)
    keyboard = keyboard_of(ctx, panel, menu)
    if ctx.play.may_pass_on and panel.parent is None:
        on = ctx.play.passes_on
        tap = PassOnTap(table=ctx.table.id, on=not on)
        keyboard.insert(
            0, [Button(tr("button-pass-on.off" if on else "button-pass-on"), tap.pack())]
        )
    if ctx.play.answers_itself:
        panel = panel._replace(question=lines(panel.question, tr("auto-pending")))
    elif ctx.play.offers_auto_answer:
        # Above the moves, so that none of them changes its spot when the offer comes or goes.
        accept = Button(tr("button-auto-answer"), AutoAnswerTap(table=ctx.table.id).pack())
        offer = panel._replace(question=lines(tr("auto-offer"), panel.question))
        screen = laid_out(offer, [[accept], *keyboard])
        if height(screen) <= HEIGHT:
            return screen
    return laid_out(panel, keyboard)


def _laid_out(
    ctx: TableContext,
    learnt: Collection[str],
    muted: bool,
    reminder: str,
    panel: Panel,
    keyboard: Sequence[Sequence[Button]],
) -> Screen:
    tr, play, own, words, render = ctx.tr, ctx.play, ctx.own, ctx.words, ctx.render
    at_top, seats = panel.parent is None, len(ctx.table.seats)
    head = [ctx.title, words.heading(render), words.banner(render), time_limit(ctx)]
    rivals = [words.player(render, (own.place + n) % seats) for n in range(1, seats)]
    mine = words.player(render, own.place), panel.cards
    guided = ctx.table.is_guided
    lesson = ctx.lesson(learnt) if at_top or guided else ""
    # A window's lesson comes again at every attack until it is learnt, so it gives way.
    lesson, late_lesson = ("", lesson) if play.decision.window and not guided else (lesson, "")
    question = lines(
        tr("auto-warning") if play.warns_of_auto_answer and at_top else None,
        lesson,
        None if play.asked else panel.question,
        with_clock(ctx, panel.question if play.asked else words.status_line(render)),
    )

    fixed = (reminder, *head, *rivals, *mine, question)
    room = LINES - ROW_LINES * len(keyboard) - sum(map(line_count, fixed))
    app_row = ROW_LINES if ctx.app and at_top else 0
    news = own_news(ctx, room - line_count(late_lesson) - app_row) if at_top else ""
    room -= line_count(news)
    app_row *= room >= app_row
    room -= app_row
    keyboard = _with_app(ctx, keyboard, own_row=bool(app_row))
    if room < 0:
        head = [f"{ctx.short_title} {words.banner(render, short=True)}".rstrip()]
        head += [time_limit(ctx)] if play.cutoff_at else []

    # What can be done without, the most useful first.
    tip = tr("hand-mute") if play.can_interject and play.deadline and not muted else ""
    legends = words.legend(render), tr(f"{ctx.table.game}-legend")
    extras = (late_lesson, _GAP, "" if news else _GAP, *legends, tip)
    late_lesson, gap, upper_gap, marks, legend, tip = _as_far_as_fit(extras, room)
    upper = [*head, legend, marks, *rivals, news]
    if ctx.table.options.slow:  # its player comes back to it after hours
        upper.insert(1, upper.pop())
    text = lines(reminder, *upper, upper_gap, *mine, gap, late_lesson, tip, question)
    return Screen(text.replace(f"\n{_GAP}\n", "\n\n"), keyboard)


def _with_app(
    ctx: TableContext, keyboard: Sequence[Sequence[Button]], *, own_row: bool
) -> Sequence[Sequence[Button]]:
    """At the top or in the bottom row, so that no move changes its spot."""
    if not ctx.app:
        return keyboard
    if own_row:
        return [[ctx.app.from_hand(ctx.table.id, ctx.tr)], *keyboard]
    *rows, last = keyboard
    return [*rows, [*last, ctx.app.from_hand(ctx.table.id, ctx.tr, short=True)]]


def _as_far_as_fit(extras: Iterable[str], room: int) -> Iterator[str]:
    for extra in extras:
        size = line_count(extra)
        yield extra if size <= room else ""
        room -= size * (size <= room)
