"""What a player may look up at any time: the discard pile, their own cards, the table Bugs."""

from collections import Counter
from collections.abc import Callable, Sequence
from html import escape

from engine.prod.cards import Card
from engine.prod.view import View
from tgbot.chat.screens.game_screens import Choice, Panel, RenderContext
from tgbot.chat.screens.screen import lines, paragraphs, rows_of
from tgbot.games.prod import faces
from tgbot.i18n import Translator

_DISCARDS_A_PAGE = 10
_CARDS_A_PAGE = 3


def look_buttons(ctx: RenderContext[View]) -> list[Choice]:
    return [Choice(ctx.tr(f"prod-look-{look}"), "look", look) for look in _offered(ctx.view)]


def look(ctx: RenderContext[View], menu: str) -> Panel | None:
    """The look of this name: `pile`, or `pile.2` for one of its later pages."""
    name, _, asked = menu.partition(".")
    if name not in _offered(ctx.view):
        return None
    pages = _PAGES[name](ctx)
    # A page that is gone, as after a reshuffle, gives way to the first.
    page = next((number for number in range(len(pages)) if str(number) == asked), 0)
    turns = [
        Choice(f"{arrow} {other + 1}/{len(pages)}", "look", f"{name}.{other}")
        for arrow, other in (("◀️", page - 1), ("▶️", page + 1))
        if 0 <= other < len(pages)
    ]
    style = "primary" if ctx.view.moves else None
    back = [Choice(ctx.tr("prod-button-back"), "look", "", style)]
    return Panel(pages[page], [turns, back] if turns else [back])


def card_in_full(tr: Translator, card: Card) -> str:
    return lines(
        f"<b>{escape(faces.face(tr, card))}</b>",
        escape(faces.effect(tr, card)),
        f"<i>{escape(faces.quip(tr, card))}</i>",
    )


def _offered(view: View) -> list[str]:
    return ["pile", *["cards"] * bool(view.hand), *["bugs"] * any(view.bugs)]


def _pile(ctx: RenderContext[View]) -> list[str]:
    view, tr = ctx.view, ctx.tr
    gone = lines(tr("prod-pile-tools"), *_tools_gone(ctx))
    if not view.discard:
        return [paragraphs(gone, tr("prod-pile-empty"))]
    title = tr("prod-pile-title", count=len(view.discard))
    newest = [escape(faces.face(tr, view.deck.cards[card])) for card in reversed(view.discard)]
    return [paragraphs(gone, lines(title, *page)) for page in rows_of(_DISCARDS_A_PAGE, newest)]


def _tools_gone(ctx: RenderContext[View]) -> list[str]:
    view, tr, cards = ctx.view, ctx.tr, ctx.view.deck.cards
    gone = Counter(cards[card].kind for card in view.discard)
    figures = []
    for copies in faces.by_kind(view.deck, view.deck.pack):
        card = copies[0]
        if card.type in ("tool", "senior_dev"):
            title = faces.category(tr, card.category) if card.category else faces.name(tr, card.id)
            figures.append(f"{escape(title)} {gone[card.kind]}/{len(copies)}")
    return [" · ".join(pair) for pair in rows_of(2, figures)]


def _cards(ctx: RenderContext[View]) -> list[str]:
    view = ctx.view
    held = [card for card in view.deck.cards.values() if card.id in view.hand]
    texts = [card_in_full(ctx.tr, card) for card in held]
    return [paragraphs(*page) for page in rows_of(_CARDS_A_PAGE, texts)]


def _table_bugs(ctx: RenderContext[View]) -> list[str]:
    view, tr = ctx.view, ctx.tr
    players = [
        lines(name, *(escape(faces.face(tr, view.deck.cards[bug])) for bug in bugs))
        for name, bugs in zip(ctx.names, view.bugs, strict=True)
        if bugs
    ]
    return [lines(tr("prod-bugs-title"), *players)]


_PAGES: dict[str, Callable[[RenderContext[View]], Sequence[str]]] = {
    "pile": _pile,
    "cards": _cards,
    "bugs": _table_bugs,
}
