"""What a player may look up from their hand at any time: History, the rules, the game's own."""

from collections.abc import Sequence

from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.game_screens import HandButton
from tgbot.chat.screens.keyboard import HISTORY, RULES, button
from tgbot.chat.screens.phone import LINES, ROW_LINES, paged
from tgbot.chat.screens.screen import Screen
from tgbot.chat.screens.timing import clock
from tgbot.narration.story import rounds_of, story_texts
from tgbot.narration.text import lines, paragraphs

# Less the buttons, and the title, heading and reminder with their gaps.
_ROOM = LINES - 2 * ROW_LINES - 6


def shows_history(menu: str) -> bool:
    return menu.partition(".")[0] == HISTORY


def look(ctx: TableContext, menu: str) -> Screen | None:
    """The look of this name: `history`, or `history.2` for one of its later pages."""
    name, _, asked = menu.partition(".")
    if not (pages := name and _pages(ctx, name)):
        return None
    # A page that is gone, as after a reshuffle, gives way to the first.
    page = next((number for number in range(len(pages)) if str(number) == asked), 0)
    turns = {"look-previous": page - 1, "look-next": page + 1}
    if name == HISTORY:
        turns = {"history-earlier": page + 1, "history-later": page - 1}
    rows = [
        [
            HandButton(ctx.tr(key, page=other + 1, count=len(pages)), "look", f"{name}.{other}")
            for key, other in turns.items()
            if 0 <= other < len(pages)
        ],
        [HandButton(ctx.tr("button-back"), "look", "", "primary" if ctx.play.asked else None)],
    ]
    keyboard = [[button(ctx, choice) for choice in row] for row in rows if row]
    return Screen(paragraphs(ctx.title, pages[page], _reminder(ctx)), keyboard)


def _reminder(ctx: TableContext) -> str | None:
    if ctx.play.asked:
        return lines(ctx.tr("look-asked"), clock(ctx))
    return ctx.tr("look-out") if ctx.own.out else None


def _pages(ctx: TableContext, name: str) -> Sequence[str]:
    if name == HISTORY:
        return history_pages(ctx)
    if name == RULES:
        return ctx.primer
    return [lines(*page).strip() for page in paged(ctx.words.look(ctx.render, name), _ROOM + 1)]


def history_pages(ctx: TableContext) -> list[str]:
    """From the newest page back. A page holds one round's moves, in the order of events."""
    pages, past = [], ctx.past.render
    for number, entries, ended in rounds_of(ctx.play):
        moves = [lines(*story_texts(ctx, entry)) for entry in entries]
        if ended:
            moves.append(lines(ctx.words.showdown(past), ctx.words.verdict(past)))
        pages += [
            lines(ctx.tr("history-title", round=number), *reversed(page))
            for page in paged(reversed(moves or [ctx.tr("history-empty")]), _ROOM)
        ]
    return pages
