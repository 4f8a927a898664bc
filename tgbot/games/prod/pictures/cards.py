"""The cards of Prod Down."""

from engine.prod.cards import Card, Deck
from engine.prod.vocabulary import CardType
from tgbot.games.prod.pictures.icons import CATEGORY_ICONS, TYPE_ICONS, icon_of
from tgbot.games.prod.words import faces
from tgbot.games.prod.words.description import described
from tgbot.pictures.canvas import INK, WHITE, Art, ArtOf, Box, Canvas, Surface, mix
from tgbot.pictures.lettering import BOLD, ITALIC, PLAIN
from tgbot.pictures.scenes import Note, anatomy, blank_card, framed, portrait, rays
from tgbot.support.i18n import Translator

_COLOURS: dict[CardType, str] = {
    "bug": "#e5383b",
    "tool": "#2479e9",
    "senior_dev": "#2479e9",
    "feature": "#1fa35c",
    "chaos": "#ffbe1a",
}
_BACKDROP = "#262c47"
_PAPER = "#fffaf0"

_EMBLEM = (360, 306)
_PANEL = Box(42, 60, 678, 537)  # the type's colour shows around it
_TYPE = Box(42, 42, 376, 114)
_CATEGORY = Box(392, 42, 678, 114)
_NAME = Box(42, 486, 678, 596)
_EFFECT = Box(42, 608, 678, 850)
_QUIP = Box(48, 872, 672, 972)


def picture(deck: Deck, name: str, tr: Translator, art_of: ArtOf) -> Surface:
    if name == "anatomy":
        card = next(iter(deck.cards.values()))
        return _anatomy(face(card, tr, art_of(card.id)), tr)
    if name in ("back", "token"):
        return _back(tr) if name == "back" else _token()
    kind, _, card_id = name.partition("-")
    card = deck.cards[card_id]
    drawn = face(card, tr, art_of(card_id))
    return (
        drawn if kind == "face" else portrait(drawn, mix(_COLOURS[card.type], INK, 0.25), _BACKDROP)
    )


def face(card: Card, tr: Translator, art: Art | None = None) -> Canvas:
    colour = _COLOURS[card.type]
    canvas = blank_card(colour)
    rays(canvas, _EMBLEM, mix(colour, WHITE, 0.14))
    if art:
        canvas.paste(art, _PANEL, 24)
    else:
        _emblem(canvas, card, colour)
    word = tr(f"prod-rules-type.{card.type}")
    snug = _TYPE._replace(right=min(_TYPE.right, _TYPE.left + 110 + 24 * len(word)))
    _badge(canvas, snug, TYPE_ICONS[card.type], word, INK, WHITE)
    if card.category:
        category = tr(f"category-{card.category}")
        _badge(canvas, _CATEGORY, CATEGORY_ICONS[card.category], category, WHITE, INK)
    canvas.rectangle(canvas.box._replace(top=_NAME.centre[1]), _PAPER)
    effect_box = _EFFECT._replace(bottom=_QUIP.bottom - 10)
    if quip := faces.written(tr, card, "quip"):
        effect_box = _EFFECT
        canvas.rectangle(canvas.box._replace(top=_QUIP.top - 10), mix(_PAPER, colour, 0.16))
        canvas.write(quip, _QUIP, ITALIC, 35, mix(INK, colour, 0.15))
    canvas.rectangle(_NAME, INK, 30)
    canvas.write(faces.written(tr, card, "name"), _NAME.inset(12), BOLD, 66, WHITE)
    effect = faces.written(tr, card, "effect") or described(tr, card)
    canvas.write(effect, effect_box, PLAIN, 46, INK)
    return framed(canvas)


def _emblem(canvas: Canvas, card: Card, colour: str) -> None:
    x, y = _EMBLEM
    motif = CATEGORY_ICONS[card.category] if card.category else TYPE_ICONS[card.type]
    for side in (-1, 1):
        for across, down, size in ((236, -104, 54), (274, 10, 76), (228, 118, 46)):
            canvas.icon(motif, (x + side * across, y + down), size, mix(colour, WHITE, 0.55))
    canvas.disc((x, y + 10), 166, mix(colour, INK, 0.35))
    canvas.disc(_EMBLEM, 166, _COLOURS["chaos"] if card.type == "senior_dev" else WHITE)
    canvas.disc(_EMBLEM, 152, mix(colour, INK, 0.92))
    canvas.icon(icon_of(card), (x, y + 7), 212, mix(colour, INK, 0.15))
    canvas.icon(icon_of(card), (x, y - 2), 212, WHITE)


def _back(tr: Translator) -> Canvas:
    canvas = blank_card(_BACKDROP)
    x, y = canvas.box.centre
    rays(canvas, (x, y - 60), mix(_BACKDROP, WHITE, 0.08))
    canvas.disc((x, y - 60), 190, WHITE)
    canvas.disc((x, y - 60), 176, _COLOURS["bug"])
    canvas.icon(TYPE_ICONS["bug"], (x, y - 60), 250, WHITE)
    canvas.write(tr("prod-title"), Box.around((x, y + 250), 600, 140), BOLD, 100, WHITE)
    return framed(canvas)


def _token() -> Canvas:
    """One point of Reputation."""
    canvas = Canvas(360, 360, WHITE)
    canvas.disc(canvas.box.centre, 160, INK)
    canvas.disc(canvas.box.centre, 148, _COLOURS["chaos"])
    canvas.icon("star", canvas.box.centre, 240, INK)
    return canvas


def _badge(canvas: Canvas, box: Box, icon: str, word: str, ground: str, colour: str) -> None:
    canvas.rectangle(box, ground, 36)
    canvas.icon(icon, (box.left + 44, box.centre[1]), 46, colour)
    canvas.write(
        word, Box(box.left + 68, box.top + 8, box.right - 14, box.bottom - 8), BOLD, 38, colour
    )


def _anatomy(card: Canvas, tr: Translator) -> Canvas:
    notes = [
        Note(tr("prod-rules-part.type"), (150, _TYPE.top), 90),
        Note(tr("prod-rules-part.category"), (_CATEGORY.right - 24, _CATEGORY.bottom), 290),
        Note(tr("prod-rules-part.name"), (_NAME.right, _NAME.centre[1]), 584),
        Note(tr("prod-rules-part.effect"), (_EFFECT.right, _EFFECT.centre[1]), 742),
    ]
    return anatomy(card, notes, _BACKDROP)
