"""How rounds, games and seats end."""

from tgbot.chat.screens.buttons import RecordTap, RematchTap
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.phone import width
from tgbot.chat.screens.screen import Button, Picture, Screen, quoted
from tgbot.narration.results import awards, decider, standings, unranked, why_ended, winners
from tgbot.narration.story import story_texts
from tgbot.narration.text import lines, paragraphs
from tgbot.tables.model.log import LogEntry

_CAPTION_LENGTH = 1024


def round_result(ctx: TableContext) -> Screen:
    words, table, decided = ctx.words, ctx.table, decider(ctx)
    text = paragraphs(
        lines(ctx.title, words.verdict(ctx.render), _told(ctx, decided)),
        words.showdown(ctx.render),
        standing_lines(ctx),
    )
    name = decided and words.result_picture(ctx.play.view, decided.events)
    if not name or width(text) > _CAPTION_LENGTH:
        return Screen(text)
    return Screen(text, picture=Picture(table.game, name, ctx.tr.locale, table.deck))


def trophy(ctx: TableContext) -> Screen:
    which = ctx.title if ctx.table.options.slow else None
    text = paragraphs(
        lines("🏆 " + winners(ctx), which, why_ended(ctx), _told(ctx, decider(ctx))),
        standing_lines(ctx),
        lines(*awards(ctx)),
        unranked(ctx),
    )
    return Screen(text, afterwards(ctx))


def sentence(ctx: TableContext, key: str) -> Screen:
    """One sentence about a table."""
    return Screen(paragraphs(ctx.title, ctx.tr(key)))


def afterwards(ctx: TableContext) -> list[list[Button]]:
    record = [Button(ctx.tr("button-record"), RecordTap(table=ctx.table.id).pack())]
    if ctx.table.fixture:
        return [record]
    again = RematchTap(key=ctx.play.rematch).pack()
    return [[Button(ctx.tr("button-rematch"), again, style="success")], record]


def _told(ctx: TableContext, entry: LogEntry | None) -> str:
    return quoted(lines(*story_texts(ctx, entry)))


def standing_lines(ctx: TableContext) -> str:
    rows, tie_break = standings(ctx)
    return lines(
        *(
            ctx.tr(
                "standing-left" if ctx.table.seats[place].left else "standing",
                rank=rank,
                name=ctx.render.names[place],
                score=score,
            )
            for rank, place, score in rows
        ),
        tie_break,
    )
