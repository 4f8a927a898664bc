"""A surface with smooth edges: Pillow's shapes have none, so it draws large and scales down."""

from collections.abc import Iterable
from io import BytesIO
from math import cos, radians, sin
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw, ImageFilter

from tgbot.pictures.lettering import ICONS, LEADING, fitted, font, glyph

SCALE = 2
INK = "#1b2033"
WHITE = "#ffffff"

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.top + by, self.right - by, self.bottom - by)


def toward(centre: Point, distance: float, degrees: float) -> Point:
    """Degrees run clockwise from the top."""
    return (
        centre[0] + distance * sin(radians(degrees)),
        centre[1] - distance * cos(radians(degrees)),
    )


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(own + (added - own) * share):02x}" for own, added in pairs)


def _scaled(values: Iterable[float]) -> list[float]:
    return [value * SCALE for value in values]


class Surface:
    """At its final size, which is enough to lay canvases on, and a quarter of the work."""

    _scale = 1

    def __init__(self, width: int, height: int, colour: str | None = None) -> None:
        self.box = Box(0, 0, width, height)
        self.image = Image.new("RGBA", (width * self._scale, height * self._scale), colour or 0)

    def lay(self, other: "Canvas", centre: Point, scale: float = 1, degrees: float = 0) -> None:
        """Put another canvas on this one, turned clockwise, with a shadow under it."""
        image = other.image
        if scale != 1:
            size = round(image.width * scale), round(image.height * scale)
            image = image.resize(size, Image.Resampling.BILINEAR)
        if degrees:
            image = image.rotate(-degrees, expand=True)
        if self._scale < SCALE:
            image = image.reduce(SCALE)
        x, y = (value * self._scale for value in centre)
        left, top = round(x - image.width / 2), round(y - image.height / 2)
        self._shade(image, left, top + 8 * self._scale)
        self.image.paste(image, (left, top), image)

    def _shade(self, image: Image.Image, left: int, top: int) -> None:
        coarse, spread = 4 * self._scale, 8  # a blur is far quicker on a small copy
        outline = image.getchannel("A").reduce(coarse).point(lambda alpha: alpha * 0.45)
        mask = outline.crop((-spread, -spread, outline.width + spread, outline.height + spread))
        mask = mask.filter(ImageFilter.GaussianBlur(spread / 3))
        mask = mask.resize((mask.width * coarse, mask.height * coarse), Image.Resampling.BILINEAR)
        self.image.paste("black", (left - spread * coarse, top - spread * coarse), mask)

    def png(self) -> bytes:
        """Without transparency, which a Telegram photo cannot have."""
        file = BytesIO()
        self.image.convert("RGB").reduce(self._scale).save(file, "PNG", compress_level=3)
        return file.getvalue()


class Canvas(Surface):
    _scale = SCALE

    def __init__(self, width: int, height: int, colour: str | None = None) -> None:
        super().__init__(width, height, colour)
        self._pen = ImageDraw.Draw(self.image)

    def rectangle(self, box: Box, colour: str, radius: float = 0) -> None:
        self._pen.rounded_rectangle(_scaled(box), radius * SCALE, colour)

    def ellipse(self, box: Box, colour: str) -> None:
        self._pen.ellipse(_scaled(box), colour)

    def disc(self, centre: Point, radius: float, colour: str) -> None:
        self.ellipse(Box.around(centre, 2 * radius, 2 * radius), colour)

    def ring(self, box: Box, width: int, colour: str, start: float = 0, end: float = 360) -> None:
        self._pen.arc(_scaled(box), start - 90, end - 90, colour, width * SCALE)

    def polygon(self, points: Iterable[Point], colour: str) -> None:
        self._pen.polygon([(x * SCALE, y * SCALE) for x, y in points], colour)

    def line(self, start: Point, end: Point, width: int, colour: str) -> None:
        self._pen.line(_scaled([*start, *end]), colour, width * SCALE)
        for tip in (start, end):
            self.disc(tip, width / 2, colour)

    def icon(self, name: str, centre: Point, size: int, colour: str) -> None:
        x, y = _scaled(centre)
        self._pen.text((x, y), glyph(name), colour, font(ICONS, size * SCALE), "mm")

    def write(self, text: str, box: Box, face: str, size: int, colour: str) -> None:
        """Centre the text in the box, in smaller type if it must be."""
        left, top, right, bottom = _scaled(box)
        margin = size * SCALE / 4  # for letters that lean out of their width
        block = fitted(text, face, size * SCALE, right - left - margin, bottom - top)
        step = block.font.size * LEADING
        y = (top + bottom - step * (len(block.lines) - 1)) / 2
        for number, line in enumerate(block.lines):
            self._pen.text(((left + right) / 2, y + number * step), line, colour, block.font, "mm")

    def frame(self, width: float, radius: float) -> None:
        """Make this a card: a white edge with round corners."""
        whole, outline = _scaled(self.box), Image.new("L", self.image.size)
        self._pen.rounded_rectangle(whole, radius * SCALE, None, WHITE, round(width * SCALE))
        ImageDraw.Draw(outline).rounded_rectangle(whole, radius * SCALE, 255)
        self.image.putalpha(outline)
