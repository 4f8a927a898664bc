"""Ways to show cards, which all games share."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tgbot.pictures.canvas import INK, WHITE, Box, Canvas, Point, Surface, mix, toward
from tgbot.pictures.lettering import BOLD, PLAIN

CARD = Box(0, 0, 720, 1000)
# Nearly square: Telegram shows a taller photo narrower, and squeezes its caption with it.
_SCENE = (1000, 1100)
_EDGE, _CORNER = 18, 52
_MARKER = "#ffd43b"


class Note(NamedTuple):
    """A label for a part of a card."""

    text: str
    spot: Point  # on the card
    level: float  # how far down the picture the label stands


def blank_card(colour: str) -> Canvas:
    return Canvas(int(CARD.right), int(CARD.bottom), colour)


def framed(card: Canvas) -> Canvas:
    card.frame(_EDGE, _CORNER)
    return card


def rays(canvas: Canvas, centre: Point, colour: str) -> None:
    for degrees in range(0, 360, 20):
        ends = [toward(centre, 1200, degrees + side) for side in (-5, 5)]
        canvas.polygon([centre, *ends], colour)


def portrait(card: Canvas, colour: str, backdrop: str) -> Surface:
    """One card on top of two others."""
    scene = Surface(*_SCENE, _two_cards(colour, backdrop))
    scene.lay(card, scene.box.centre)
    return scene


@lru_cache(maxsize=4)  # 4 MB each, and half of a portrait's work
def _two_cards(colour: str, backdrop: str) -> Surface:
    scene = Surface(*_SCENE, backdrop)
    x, y = scene.box.centre
    size = 0.88
    under = Canvas(round(CARD.right * size), round(CARD.bottom * size), colour)
    under.frame(_EDGE * size, _CORNER * size)
    for side in (-1, 1):
        scene.lay(under, (x + 84 * side, y + 14), degrees=7 * side)
    return scene


def anatomy(card: Canvas, notes: Sequence[Note], backdrop: str) -> Canvas:
    """A card with numbered labels to its right."""
    scene = Canvas(1160, 1020, backdrop)
    scale, centre = 0.84, (350, 550)
    scene.lay(card, centre, scale)
    for number, note in enumerate(notes, 1):
        x = centre[0] + (note.spot[0] - CARD.centre[0]) * scale
        y = centre[1] + (note.spot[1] - CARD.centre[1]) * scale
        label = Box(710, note.level - 62, 1130, note.level + 62)
        marker = (label.left + 10, note.level)
        for width, dot, colour in ((11, 14, INK), (5, 11, _MARKER)):
            scene.line((x, y), (x, note.level), width, colour)
            scene.line((x, note.level), marker, width, colour)
            scene.disc((x, y), dot, colour)
        scene.rectangle(label, mix(backdrop, WHITE, 0.12), 28)
        scene.disc(marker, 38, _MARKER)
        scene.write(str(number), Box.around(marker, 70, 70), BOLD, 48, INK)
        scene.write(note.text, label.inset(8)._replace(left=label.left + 56), PLAIN, 44, WHITE)
    return scene
