"""Slow games where they have no live message: in their group, and in a person's list."""

from collections.abc import Sequence

from tgbot.chat.screens import phone, questions, table
from tgbot.chat.screens.buttons import HandTap, MeantTap, SlowGameTap
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.night_context import NightContext
from tgbot.chat.screens.screen import Button, Screen
from tgbot.narration.naming import bare_name, html
from tgbot.narration.text import lines, paragraphs, rows_of
from tgbot.support.i18n import Translator

_MOST_WITH_STATUS = 6  # games in a list that still says whose move it is
_NUMBERS_IN_A_ROW = 8


def dealt(ctx: TableContext) -> Screen:
    names = ", ".join(ctx.render.names)
    return Screen(
        paragraphs(ctx.title, ctx.tr("slow-dealt", names=names, bot=ctx.bot)), table.ways_in(ctx)
    )


def of_group(games: Sequence[TableContext], tr: Translator) -> Screen:
    if not games:
        return Screen(tr("slow-list.none"))
    has_room = len(games) <= _MOST_WITH_STATUS
    rows = (lines(_line(each), _status(each) if has_room else None) for each in games)
    taps = [SlowGameTap(table=each.table.id).pack() for each in games]
    return Screen(lines(tr("slow-list"), *rows), _numbers(games, taps, "👀"))


def looked_at(ctx: TableContext) -> Screen:
    screen = table.table(ctx)
    back = Button(ctx.tr("button-back"), SlowGameTap().pack())
    return screen._replace(keyboard=[*screen.keyboard, [back]])


def which(
    asked: MeantTap, games: Sequence[TableContext], nights: Sequence[NightContext], tr: Translator
) -> Screen:
    def data(id: str) -> str:
        return asked.model_copy(update={"id": id}).pack()

    last = [Button(each.label, data(each.night.id)) for each in nights]
    rows = _numbers(games, [data(each.table.id) for each in games], "🐢")
    cancel = questions.never_mind("-", asked.asker, tr)
    text = lines(tr("ask-which.game"), *map(_line, games))
    roomy = Screen(text, [row for row in (*rows, last, [cancel]) if row])
    if phone.height(roomy) <= phone.HEIGHT:
        return roomy
    return Screen(text, [last, *rows[:-1], [*rows[-1], cancel]])


def of_person(hands: Sequence[TableContext], tr: Translator) -> Screen:
    keyboard = [
        [
            Button(
                f"{'👉 ' * each.play.waits}{questions.told_apart(each)}",
                HandTap(table=each.table.id).pack(),
            )
        ]
        for each in sorted(hands, key=lambda each: not each.play.waits)
    ]
    waiting = sum(each.play.waits for each in hands)
    return Screen(lines(tr("slow-own"), tr("slow-own.waiting", count=waiting)), keyboard)


def _line(ctx: TableContext) -> str:
    """As many of its players as fit one line."""
    names = [bare_name(seat, ctx.tr) for seat in ctx.table.seats if not seat.left]
    for shown in range(len(names), 0, -1):
        more = f" +{len(names) - shown}" * (shown < len(names))
        line = f"{ctx.table.slow_number}. {ctx.words.emoji} {html(', '.join(names[:shown]))}{more}"
        if phone.line_count(line) == 1:
            break
    return line


def _status(ctx: TableContext) -> str:
    return ctx.tr("slow-list.paused") if ctx.play.paused else ctx.words.status_line(ctx.render)


def _numbers(games: Sequence[TableContext], taps: Sequence[str], sign: str) -> list[list[Button]]:
    sign = sign if len(games) <= _MOST_WITH_STATUS else ""
    buttons = (
        Button(f"{sign} {each.table.slow_number}".lstrip(), tap)
        for each, tap in zip(games, taps, strict=True)
    )
    return rows_of(_NUMBERS_IN_A_ROW, buttons)
