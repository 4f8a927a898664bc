"""What a player may look up at any time: the discard pile, their own cards, the table Bugs."""

from collections import Counter
from collections.abc import Callable, Sequence
from html import escape

from engine.prod.cards import Card
from engine.prod.view import View
from tgbot.screens.games.prod import faces
from tgbot.screens.screen import lines, paragraphs, rows_of
from tgbot.screens.stage import Choice, Panel, Stage
from tgbot.words import Words

_DISCARDS_A_PAGE = 10
_CARDS_A_PAGE = 3


def look_buttons(stage: Stage[View]) -> list[Choice]:
    return [Choice(stage.words(f"prod-look-{look}"), "look", look) for look in _offered(stage.view)]


def look(stage: Stage[View], menu: str) -> Panel | None:
    """The look of this name: `pile`, or `pile.2` for one of its later pages."""
    name, _, asked = menu.partition(".")
    if name not in _offered(stage.view):
        return None
    pages = _PAGES[name](stage)
    # A page that is gone, as after a reshuffle, gives way to the first.
    page = next((number for number in range(len(pages)) if str(number) == asked), 0)
    turns = [
        Choice(f"{arrow} {other + 1}/{len(pages)}", "look", f"{name}.{other}")
        for arrow, other in (("◀️", page - 1), ("▶️", page + 1))
        if 0 <= other < len(pages)
    ]
    style = "primary" if stage.view.moves else None
    back = [Choice(stage.words("prod-button-back"), "look", "", style)]
    return Panel(pages[page], [turns, back] if turns else [back])


def card_in_full(words: Words, card: Card) -> str:
    return lines(
        f"<b>{escape(faces.face(words, card))}</b>",
        escape(faces.effect(words, card)),
        f"<i>{escape(faces.quip(words, card))}</i>",
    )


def _offered(view: View) -> list[str]:
    return ["pile", *["cards"] * bool(view.hand), *["bugs"] * any(view.bugs)]


def _pile(stage: Stage[View]) -> list[str]:
    view, words = stage.view, stage.words
    gone = lines(words("prod-pile-tools"), *_tools_gone(stage))
    if not view.discard:
        return [paragraphs(gone, words("prod-pile-empty"))]
    title = words("prod-pile-title", count=len(view.discard))
    newest = [escape(faces.face(words, view.deck.cards[card])) for card in reversed(view.discard)]
    return [paragraphs(gone, lines(title, *page)) for page in rows_of(_DISCARDS_A_PAGE, newest)]


def _tools_gone(stage: Stage[View]) -> list[str]:
    view, words, cards = stage.view, stage.words, stage.view.deck.cards
    gone = Counter(cards[card].kind for card in view.discard)
    figures = []
    for copies in faces.by_kind(view.deck, view.deck.pack):
        card = copies[0]
        if card.type in ("tool", "senior_dev"):
            title = (
                faces.category(words, card.category)
                if card.category
                else faces.name(words, card.id)
            )
            figures.append(f"{escape(title)} {gone[card.kind]}/{len(copies)}")
    return [" · ".join(pair) for pair in rows_of(2, figures)]


def _cards(stage: Stage[View]) -> list[str]:
    view = stage.view
    held = [card for card in view.deck.cards.values() if card.id in view.hand]
    texts = [card_in_full(stage.words, card) for card in held]
    return [paragraphs(*page) for page in rows_of(_CARDS_A_PAGE, texts)]


def _table_bugs(stage: Stage[View]) -> list[str]:
    view, words = stage.view, stage.words
    players = [
        lines(name, *(escape(faces.face(words, view.deck.cards[bug])) for bug in bugs))
        for name, bugs in zip(stage.names, view.bugs, strict=True)
        if bugs
    ]
    return [lines(words("prod-bugs-title"), *players)]


_PAGES: dict[str, Callable[[Stage[View]], Sequence[str]]] = {
    "pile": _pile,
    "cards": _cards,
    "bugs": _table_bugs,
}
