"""What an admin is told of their cards' own pictures."""

from tgbot.chat.screens.buttons import ArtTap, DeckTap
from tgbot.chat.screens.parts import page_turns
from tgbot.chat.screens.screen import Button, Picture, Screen
from tgbot.decks import card_names
from tgbot.decks.edition import Edition
from tgbot.narration.naming import html
from tgbot.narration.text import lines, paragraphs, rows_of
from tgbot.support.i18n import Translator
from tgbot.support.names import plain_name, unlinked

_ON_A_PAGE = 16
_QUOTE_WIDTH = 40


def guide(played: Edition, where: DeckTap, group_title: str, tr: Translator) -> Screen:
    """How to send a picture, and a button to take off each that the deck has."""
    pages = rows_of(_ON_A_PAGE, played.art) or [[]]
    page = where.page if 0 <= where.page < len(pages) else 0
    cards = (
        Button(f"🗑 {card_names.name_of(played, card, tr.locale)}", _tap(where.group, card))
        for card in pages[page]
    )
    turns = page_turns(
        page, len(pages), tr, lambda at: where.model_copy(update={"page": at}).pack()
    )
    text = paragraphs(
        tr("art-how", group=html(group_title)), tr("art-list") if played.art else None
    )
    return Screen(text, [row for row in (*rows_of(2, cards), turns) if row])


def no_such_card(played: Edition, caption: str, meant: str | None, tr: Translator) -> Screen:
    asked = tr("art-no-card", caption=html(plain_name(caption, _QUOTE_WIDTH)))
    return Screen(lines(asked, meant and tr("art-no-card.guess", card=_name(played, meant, tr))))


def refused(played: Edition, card: str, cause: str, tr: Translator) -> Screen:
    return Screen(tr("art-refused", card=_name(played, card, tr), cause=html(cause)))


def preview(
    played: Edition, card: str, image: str, group: int, group_title: str, tr: Translator
) -> Screen:
    rows = [[Button(tr("button-deck-apply"), _tap(group, card, image), style="success")]]
    if card in played.art:
        rows.append([Button(tr("button-art-off.present"), _tap(group, card))])
    return Screen(tr("art-preview", card=_name(played, card, tr), group=html(group_title)), rows)


def changed(played: Edition, card: str, group: int, tr: Translator) -> Screen:
    picture = Picture(
        played.game.id, f"card-{card}", tr.locale, played.digest if played.name else ""
    )
    if card not in played.art:
        return Screen(tr("art-taken-off", card=_name(played, card, tr)), picture=picture)
    off = Button(tr("button-art-off"), _tap(group, card))
    return Screen(tr("art-applied", card=_name(played, card, tr)), [[off]], picture)


def _tap(group: int, card: str, image: str = "") -> str:
    return ArtTap(group=group, card=card, image=image).pack()


def _name(edition: Edition, card: str, tr: Translator) -> str:
    return html(unlinked(card_names.name_of(edition, card, tr.locale)))
