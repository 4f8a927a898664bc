"""/deck, and what an author is told of their sheet."""

from collections.abc import Iterable, Sequence
from functools import partial
from html import escape

from tgbot.chat.screens.buttons import DeckTap
from tgbot.chat.screens.parts import page_turns
from tgbot.chat.screens.phone import paged
from tgbot.chat.screens.screen import Button, Screen
from tgbot.decks.edition import Edition
from tgbot.narration.text import lines, paragraphs
from tgbot.support.i18n import Translator
from tgbot.support.names import plain_name, unlinked
from tgbot.workshop.process import WorkReport

NAME_WIDTH = 32

_MOST_MISTAKES = 10
_PAGE_LINES = 20


def name_of(edition: Edition | None, tr: Translator) -> str:
    """Plain text."""
    if not (edition and edition.name):
        return tr("deck-built-in")
    return tr("deck-named", name=plain_name(edition.name, NAME_WIDTH))


def overview(
    group: int,
    played: Edition,
    previous: Edition | None,
    totals: str,
    tr: Translator,
    *,
    uploads: bool,
    news: str | None = None,
) -> Screen:
    def choice(key: str, edition: Edition | None) -> list[Button]:
        tap = DeckTap(action="choose", group=group, deck=edition.digest if edition else "")
        return [Button(tr(key, deck=name_of(edition, tr)), tap.pack())]

    sheet = Button(
        tr("button-deck-sheet"), DeckTap(action="sheet", group=group).pack(), style="primary"
    )
    pictures = Button(tr("button-deck-pictures"), DeckTap(action="pictures", group=group).pack())
    a4, letter = (
        DeckTap(action="print-a4", group=group),
        DeckTap(action="print-letter", group=group),
    )
    rows = [
        *([[sheet], [pictures]] if uploads else []),
        [Button(tr("button-print"), a4.pack()), Button(tr("button-print.letter"), letter.pack())],
        choice("button-deck-back", previous) if previous else [],
        choice("button-deck-built-in", None) if played.name else [],
    ]
    title = tr("deck-title", game=tr(f"{played.game.id}-title"), deck=escape(name_of(played, tr)))
    text = paragraphs(
        news,
        lines(title, totals),
        tr("deck-how" if uploads else "deck-no-uploads"),
        forgetting("deck-would-forget", previous, tr) if played.name else None,
    )
    return Screen(text, [row for row in rows if row])


def forgetting(key: str, edition: Edition | None, tr: Translator) -> str | None:
    return tr(key, deck=escape(name_of(edition, tr))) if edition else None


def mistakes(found: Sequence[str], tr: Translator) -> Screen:
    shown, rest = found[:_MOST_MISTAKES], len(found) - _MOST_MISTAKES
    more = tr("deck-more-mistakes", count=rest) if rest > 0 else None
    return Screen(paragraphs(tr("deck-mistakes"), *map(_text, shown), more, tr("deck-send-again")))


def preview_pages(
    result: WorkReport, edition: Edition, group_title: str, tr: Translator
) -> list[str]:
    """The report, and then each of the author's texts beside what the bot will do."""
    title = tr("deck-preview", deck=escape(name_of(edition, tr)), group=escape(group_title))
    balance, *figures = result.balance
    report = [
        lines(title, *map(_text, result.summary)),
        lines(f"<b>{balance}</b>", *(f"• {_text(line)}" for line in figures)),
    ]
    warned = tr("deck-warnings", count=len(result.warnings)) if result.warnings else None
    cards = (lines(f"<b>{_text(name)}</b>", *map(_text, rest)) for name, *rest in result.own_cards)
    return [paragraphs(*report, warned), *_pages(map(_text, result.warnings)), *_pages(cards)]


def _pages(blocks: Iterable[str]) -> list[str]:
    return [lines(*page).strip() for page in paged([f"\n{each}" for each in blocks], _PAGE_LINES)]


def preview(pages: Sequence[str], where: DeckTap, tr: Translator) -> Screen:
    def data(action: str, page: int = 0) -> str:
        return where.model_copy(update={"action": action, "page": page}).pack()

    page = where.page
    next_key = "look-next" if page else "button-deck-cards"
    rows = [
        page_turns(page, len(pages), tr, partial(data, "page"), next_key),
        [Button(tr("button-deck-try"), data("try"))],
        [Button(tr("button-deck-apply"), data("choose"), style="success")],
    ]
    return Screen(pages[page], [row for row in rows if row])


def _text(plain: str) -> str:
    return escape(unlinked(plain), quote=False)
