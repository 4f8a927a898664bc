"""Many cards in one picture."""

from collections.abc import Iterable
from math import ceil, sqrt

from PIL import Image

from tgbot.pictures.canvas import INK, Canvas, Surface

_WIDTH = 2400  # Telegram scales a photo down to 2,560
_WIDEST_CARD = 480
_GAP = 16


def contact_sheet(cards: Iterable[Surface], count: int) -> Image.Image:
    """The cards are taken one at a time, since each is large."""
    columns = min(count, ceil(sqrt(count * 1.4)))
    width, sheet = min(_WIDEST_CARD, _WIDTH // columns - _GAP), None
    for number, card in enumerate(cards):
        height = round(width * card.image.height / card.image.width)
        across, down = width + _GAP, height + _GAP
        size = columns * across + _GAP, ceil(count / columns) * down + _GAP
        sheet = sheet or Image.new("RGB", size, INK)
        assert isinstance(card, Canvas)
        small, outline = (
            each.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=2)
            for each in (card.image, card.outline)
        )
        row, column = divmod(number, columns)
        sheet.paste(small, (_GAP + column * across, _GAP + row * down), outline)
    assert sheet
    return sheet
