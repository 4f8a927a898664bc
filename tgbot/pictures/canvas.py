"""A surface with smooth edges: Pillow's shapes have none, so it draws large and scales down."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, wraps
from io import BytesIO
from math import cos, radians, sin
from typing import Any, Concatenate, Literal, NamedTuple, ParamSpec, TypeVar

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

from tgbot.pictures.lettering import ICONS, LEADING, fitted, font, glyph

SCALE = 2
INK = "#1b2033"
WHITE = "#ffffff"

Point = tuple[float, float]
S = TypeVar("S", bound="Surface")
P = ParamSpec("P")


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


@dataclass(frozen=True)
class Art:
    """An author's picture. Its hash stands for it among a surface's strokes."""

    hash: str
    content: bytes = field(repr=False)


ArtOf = Callable[[str], Art | None]  # by card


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


def _stroke(paint: Callable[Concatenate[S, P], None]) -> Callable[Concatenate[S, P], None]:
    """Noted now, and painted when the surface's pixels are first needed."""

    @wraps(paint)
    def note(surface: S, /, *args: P.args, **kwargs: P.kwargs) -> None:
        if "image" in vars(surface):
            paint(surface, *args, **kwargs)
        else:
            surface.strokes.append((paint.__name__, args, kwargs))

    return note


class Surface:
    """At its final size, which is enough to lay canvases on, and a quarter of the work."""

    _scale = 1

    def __init__(self, width: int, height: int, ground: "str | Surface | None" = None) -> None:
        self.box = Box(0, 0, width, height)
        self.strokes: list[tuple[str, tuple[Any, ...], dict[str, Any]]] = []
        self._size, self._ground = (width * self._scale, height * self._scale), ground

    def __repr__(self) -> str:
        """All that is drawn."""
        return repr((self._size, self._ground, self.strokes))

    @cached_property
    def image(self) -> Image.Image:
        if isinstance(self._ground, Surface):
            self.image = self._ground.image.copy()
        else:
            self.image = Image.new("RGB", self._size, self._ground or 0)
        for name, args, kwargs in self.strokes:
            getattr(self, name)(*args, **kwargs)
        return self.image

    @_stroke
    def lay(self, other: "Canvas", centre: Point, scale: float = 1, degrees: float = 0) -> None:
        """Put another canvas on this one, turned clockwise, with a shadow under it."""
        image, outline = (
            self._fitted(each, scale, degrees) for each in (other.image, other.outline)
        )
        x, y = (value * self._scale for value in centre)
        left, top = round(x - image.width / 2), round(y - image.height / 2)
        self._shade(outline, left, top + 8 * self._scale)
        self.image.paste(image, (left, top), outline)
        for pixels in ("image", "_pen"):  # this surface's strokes would keep them in memory
            vars(other).pop(pixels, None)

    def _fitted(self, image: Image.Image, scale: float, degrees: float) -> Image.Image:
        if scale != 1:
            size = round(image.width * scale), round(image.height * scale)
            image = image.resize(size, Image.Resampling.BILINEAR)
        if degrees:
            # Its edge is white, so that is what may blend into it.
            image = image.rotate(
                -degrees, expand=True, fillcolor=WHITE if image.mode == "RGB" else 0
            )
        return image.reduce(SCALE) if self._scale < SCALE else image

    def _shade(self, outline: Image.Image, left: int, top: int) -> None:
        coarse, spread = 4 * self._scale, 8  # a blur is far quicker on a small copy
        outline = outline.reduce(coarse).point(lambda alpha: alpha * 0.45)
        mask = outline.crop((-spread, -spread, outline.width + spread, outline.height + spread))
        mask = mask.filter(ImageFilter.GaussianBlur(spread / 3))
        mask = mask.resize((mask.width * coarse, mask.height * coarse), Image.Resampling.BILINEAR)
        self.image.paste("black", (left - spread * coarse, top - spread * coarse), mask)

    def encoded(self, kind: Literal["PNG", "JPEG"]) -> bytes:
        file, image = BytesIO(), self.image.reduce(self._scale)
        image.save(file, kind, compress_level=3, quality=95, subsampling=0)
        return file.getvalue()


class Canvas(Surface):
    _scale = SCALE
    _corner = 0.0

    @cached_property
    def _pen(self) -> ImageDraw.ImageDraw:
        return ImageDraw.Draw(self.image)

    @_stroke
    def rectangle(self, box: Box, colour: str, radius: float = 0) -> None:
        self._pen.rounded_rectangle(_scaled(box), radius * SCALE, colour)

    @_stroke
    def ellipse(self, box: Box, colour: str) -> None:
        self._pen.ellipse(_scaled(box), colour)

    def disc(self, centre: Point, radius: float, colour: str) -> None:
        self.ellipse(Box.around(centre, 2 * radius, 2 * radius), colour)

    @_stroke
    def ring(self, box: Box, width: int, colour: str, start: float = 0, end: float = 360) -> None:
        self._pen.arc(_scaled(box), start - 90, end - 90, colour, width * SCALE)

    @_stroke
    def polygon(self, points: Sequence[Point], colour: str) -> None:
        self._pen.polygon([(x * SCALE, y * SCALE) for x, y in points], colour)

    @_stroke
    def line(self, start: Point, end: Point, width: int, colour: str) -> None:
        self._pen.line(_scaled([*start, *end]), colour, width * SCALE)
        for tip in (start, end):
            self.disc(tip, width / 2, colour)

    @_stroke
    def icon(self, name: str, centre: Point, size: int, colour: str) -> None:
        x, y = _scaled(centre)
        self._pen.text((x, y), glyph(name), colour, font(ICONS, size * SCALE), "mm")

    @_stroke
    def paste(self, art: Art, box: Box, radius: float) -> None:
        left, top, right, bottom = map(round, _scaled(box))
        size = right - left, bottom - top
        image = Image.open(BytesIO(art.content), formats=["WEBP"]).convert("RGBA")
        image, shape = image.resize(size, Image.Resampling.BICUBIC), Image.new("L", size)
        ImageDraw.Draw(shape).rounded_rectangle((0, 0, *size), radius * SCALE, 255)
        self.image.paste(image, (left, top), ImageChops.darker(shape, image.getchannel("A")))

    @_stroke
    def write(self, text: str, box: Box, face: str, size: int, colour: str) -> None:
        """Centre the text in the box, in smaller type if it must be."""
        left, top, right, bottom = _scaled(box)
        margin = size * SCALE / 4  # for letters that lean out of their width
        block = fitted(text, face, size * SCALE, right - left - margin, bottom - top)
        step = block.font.size * LEADING
        y = (top + bottom - step * (len(block.lines) - 1)) / 2
        for number, line in enumerate(block.lines):
            self._pen.text(((left + right) / 2, y + number * step), line, colour, block.font, "mm")

    @_stroke
    def frame(self, width: float, radius: float) -> None:
        """Make this a card: a white edge with round corners."""
        # The corners beyond it are white too, so that no colour blends into the edge.
        outer = _scaled(self.box.inset(-radius))
        self._pen.rounded_rectangle(
            outer, 2 * radius * SCALE, None, WHITE, round((radius + width) * SCALE)
        )
        self._corner = radius

    @property
    def outline(self) -> Image.Image:
        """The mask of its shape. It is apart from the image, which scales faster without one."""
        mask = Image.new("L", self.image.size)
        ImageDraw.Draw(mask).rounded_rectangle(_scaled(self.box), self._corner * SCALE, 255)
        return mask
