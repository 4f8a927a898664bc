"""The cards of Ducks, its lifebuoys and its kinds of play."""

from engine.ducks.cards import VALUE, Colour, Deck, Lifebuoy
from tgbot.pictures.canvas import INK, WHITE, ArtOf, Box, Canvas, Point, Surface, mix, toward
from tgbot.pictures.lettering import BOLD, PLAIN
from tgbot.pictures.scenes import Note, anatomy, blank_card, framed, portrait, rays
from tgbot.support.i18n import Translator

_COLOURS = {Colour.RED: "#e5383b", Colour.YELLOW: "#ffc21a", Colour.BLUE: "#2468e0"}
_GREEN = "#1fa35c"
_BACKDROP = "#0e5568"
_WATER = "#55cdee"
_BEAK = "#ff8a1f"
_CORNER = (104, 104)
_EMBLEM = (410, 306)
# What the duck of each value wears.
HATS = (
    "crown",
    "sprout",
    "flower",
    "chef-hat",
    "hard-hat",
    "school",
    "hat-fedora",
    "wizard-hat",
    "anchor",
    "weight",
)
# The same plays as in the text that goes with the picture.
_PLAYS = {"single": ["r7"], "set": ["r4", "y4", "b4"], "run": ["b2", "b3", "b4"]}


def picture(deck: Deck, name: str, tr: Translator, _art_of: ArtOf) -> Surface:
    if name == "anatomy":
        notes = [
            Note(tr("ducks-rules-part.value"), (_CORNER[0] + 62, _CORNER[1] - 20), 200),
            Note(tr("ducks-rules-part.colour"), (_EMBLEM[0] + 196, _EMBLEM[1]), 387),
        ]
        return anatomy(face("b5", tr), notes, _BACKDROP)
    if name == "plays":
        return _plays(tr)
    if name == "lifebuoys":
        return _lifebuoys(deck, tr)
    if name.startswith("lifebuoy-"):
        _, side, number = name.split("-")
        return _won_or_lost(deck.lifebuoys[int(number) - 1], side, tr)
    card = {f"card-{kind.id}": kind for kind in deck.kinds}[name]
    return portrait(face(card.id, tr), mix(_COLOURS[card.colour], INK, 0.25), _BACKDROP)


def face(card: str, tr: Translator) -> Canvas:
    suit, value = Colour(card[0]), VALUE[card]
    colour = _COLOURS[suit]
    contrast = INK if suit is Colour.YELLOW else WHITE
    canvas = blank_card(colour)
    rays(canvas, _EMBLEM, mix(colour, WHITE, 0.14))
    canvas.write(str(value), Box.around(_CORNER, 150, 160), BOLD, 130, contrast)
    _shape(canvas, suit, (_CORNER[0], _CORNER[1] + 112), 38, contrast)
    _shape(canvas, suit, (_EMBLEM[0], _EMBLEM[1] + 12), 190, mix(colour, INK, 0.35))
    _shape(canvas, suit, _EMBLEM, 190, WHITE)
    canvas.write(str(value), Box.around(_EMBLEM, 300, 330), BOLD, 260, INK)
    _waves(canvas, 760, 0, mix(_WATER, WHITE, 0.45))
    _duck(canvas, value, contrast)
    _waves(canvas, 850, 60, _WATER)
    name = tr(f"ducks-rules-duck.{suit}", value=value)
    canvas.write(name, Box(60, 884, 660, 968), BOLD, 62, INK)
    return framed(canvas)


def _shape(canvas: Canvas, suit: Colour, centre: Point, radius: float, colour: str) -> None:
    if suit is Colour.RED:
        canvas.disc(centre, radius, colour)
        return
    reaches = [1.38, 0.76] * 5 if suit is Colour.YELLOW else [1.25] * 4
    step = 360 / len(reaches)
    corners = [toward(centre, radius * reach, step * turn) for turn, reach in enumerate(reaches)]
    canvas.polygon(corners, colour)


def _waves(canvas: Canvas, level: float, shift: int, colour: str) -> None:
    canvas.rectangle(canvas.box._replace(top=level), colour)
    for x in range(shift, int(canvas.box.right) + 120, 120):
        canvas.ellipse(Box.around((x, level + 14), 150, 80), colour)


def _duck(canvas: Canvas, value: int, hat_colour: str) -> None:
    feathers, head = "#fff3b8", (210, 646)
    # Each part is drawn twice: larger in ink, then in its colour, which leaves one outline.
    parts = [
        (Box(84, 652, 170, 688), _BEAK),
        (Box(150, 696, 480, 880), feathers),
        (Box(420, 664, 500, 820), feathers),
        (Box.around(head, 156, 156), feathers),
    ]
    for box, _ in parts:
        canvas.ellipse(box.inset(-8), INK)
    for box, colour in parts:
        canvas.ellipse(box, colour)
    canvas.ring(Box(264, 694, 420, 806), 8, INK, 80, 260)
    canvas.disc((head[0] + 16, head[1] + 30), 17, "#ffb3a0")
    canvas.disc((head[0] - 24, head[1] - 8), 14, INK)
    canvas.disc((head[0] - 28, head[1] - 13), 5, WHITE)
    canvas.icon(HATS[value], (head[0], head[1] - 104), 116, hat_colour)


def _plays(tr: Translator) -> Canvas:
    scene = Canvas(1100, 1100, _BACKDROP)
    for row, (kind, cards) in enumerate(_PLAYS.items()):
        panel = Box(30, 30 + row * 354, 1070, 362 + row * 354)
        scene.rectangle(panel, mix(_BACKDROP, INK, 0.35), 36)
        scene.write(
            tr(f"ducks-rules-kind.{kind}"), panel.inset(24)._replace(left=690), BOLD, 54, WHITE
        )
        for place, card in enumerate(cards):
            offset = place - (len(cards) - 1) / 2
            centre = (366 + 204 * offset, panel.centre[1] + 8 * abs(offset) - 4)
            scene.lay(face(card, tr), centre, 0.28, 5 * offset)
    return scene


def _lifebuoys(deck: Deck, tr: Translator) -> Canvas:
    scene = Canvas(1160, 780, _BACKDROP)
    for row, side in enumerate(("green", "red")):
        panel = Box(24, 24 + row * 378, 1136, 378 + row * 378)
        scene.rectangle(panel, mix(_BACKDROP, INK, 0.35), 36)
        heading = panel.inset(20)._replace(bottom=panel.top + 104)
        scene.write(tr(f"ducks-rules-side.{side}"), heading, PLAIN, 56, WHITE)
        for place, lifebuoy in enumerate(deck.lifebuoys):
            _lifebuoy(scene, lifebuoy, side, (148 + place * 216, panel.top + 224), 200)
    return scene


def _won_or_lost(lifebuoy: Lifebuoy, side: str, tr: Translator) -> Canvas:
    scene = Canvas(1000, 520, _BACKDROP)
    rays(scene, (270, 250), mix(_BACKDROP, WHITE, 0.08))
    _waves(scene, 430, 0, mix(_WATER, WHITE, 0.45))
    _lifebuoy(scene, lifebuoy, side, (270, 250), 400)
    _waves(scene, 460, 60, _WATER)
    scene.write(tr(f"ducks-rules-side.{side}"), Box(520, 70, 960, 370), BOLD, 76, WHITE)
    return scene


def _lifebuoy(scene: Canvas, lifebuoy: Lifebuoy, side: str, centre: Point, size: int) -> None:
    green, box = side == "green", Box.around(centre, size, size)
    scene.ring(box, size // 5, _GREEN if green else _COLOURS[Colour.RED])
    for degrees in range(45, 360, 90):
        scene.ring(box, size // 5, WHITE, degrees - 14, degrees + 14)
    worth = f"+{lifebuoy.green}" if green else str(lifebuoy.red).replace("-", "−")
    scene.write(worth, Box.around(centre, 0.58 * size, 0.35 * size), BOLD, size * 28 // 100, WHITE)
