"""What a hand is left as when its game is over, and the History behind it."""

from tgbot.chat.screens import looks
from tgbot.chat.screens.buttons import PastTap
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.news import own_news
from tgbot.chat.screens.phone import LINES, ROW_LINES, line_count
from tgbot.chat.screens.results import afterwards, standing_lines
from tgbot.chat.screens.screen import Button, Screen
from tgbot.narration.results import unranked, why_ended, winners
from tgbot.narration.text import lines, paragraphs


def last_hand(ctx: TableContext, *, with_standings: bool) -> Screen:
    """Also for a group's table that no round's result has taken over."""
    end, keyboard = "", []
    if with_standings:
        end = lines("🏁 " + winners(ctx), why_ended(ctx), standing_lines(ctx), unranked(ctx))
        keyboard = afterwards(ctx)
    if ctx.table.own:
        keyboard.append([_button(ctx, "look-history", 0, with_standings)])
    room = LINES - ROW_LINES * len(keyboard) - line_count(paragraphs(ctx.title, end))
    return Screen(paragraphs(lines(ctx.title, own_news(ctx, room)), end), keyboard)


def history(ctx: TableContext, page: int, *, with_standings: bool) -> Screen:
    pages = looks.history_pages(ctx)
    page = page if 0 <= page < len(pages) else 0
    turns = [
        _button(ctx, key, other, with_standings)
        for key, other in (("history-earlier", page + 1), ("history-later", page - 1))
        if 0 <= other < len(pages)
    ]
    back = [_button(ctx, "button-back", None, with_standings)]
    return Screen(paragraphs(ctx.title, pages[page]), [turns, back] if turns else [back])


def _button(ctx: TableContext, key: str, page: int | None, with_standings: bool) -> Button:
    tap = PastTap(table=ctx.table.id, page=page, with_standings=with_standings)
    return Button(ctx.tr(key), tap.pack())
