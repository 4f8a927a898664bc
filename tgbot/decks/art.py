"""A card's own picture: from a file as a phone or an editor saves it, to the copy that is kept."""

import warnings
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from itertools import product

from PIL import Image, ImageCms, ImageOps

from tgbot.decks.findings import DeckError, in_sheet

MAX_BYTES = 20 * 1024 * 1024
MAX_PIXELS = 50_000_000
KEPT_BYTES = 80_000
SIZE = 800, 600  # of the card's panel, which is over 300 dpi in print

TOO_LARGE = in_sheet("art-too-large", limit=MAX_BYTES // 1024**2)

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
_FOCUS = 0.5, 0.4  # faces are above the middle
_QUALITIES = 85, 70, 50, 30


def hash_of(image: bytes) -> str:
    return sha256(image).hexdigest()[:16]


def prepared(content: bytes) -> bytes:
    """A WebP in the panel's shape, with no metadata, or DeckError."""
    if len(content) > MAX_BYTES:
        raise DeckError(TOO_LARGE)
    try:
        with warnings.catch_warnings(action="ignore"):  # of damaged metadata, or of its size
            image = _upright(content)
    except DeckError:
        raise
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except Exception:  # each decoder has errors of its own
        raise DeckError(in_sheet("art-broken")) from None
    return _encoded(_in_shape(image))


def _too_many_pixels() -> DeckError:
    return DeckError(in_sheet("art-too-many-pixels", limit=MAX_PIXELS // 10**6))


def _upright(content: bytes) -> Image.Image:
    """In RGBA, and no larger than it need be."""
    image: Image.Image = Image.open(BytesIO(content), formats=_FORMATS)
    if image.width * image.height > MAX_PIXELS:
        raise _too_many_pixels()
    image.draft(None, (max(SIZE), max(SIZE)))
    image.load()
    turn, profile = image.getexif(), image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
        image = image.convert("I").point(lambda grey: grey / 256).convert("L")
    if image.mode not in ("RGB", "RGBA", "CMYK") or "transparency" in image.info:
        image = image.convert("RGBA")
    image = image.reduce(max(1, min(image.size) // max(SIZE)))
    image.info["exif"] = turn.tobytes()
    image = ImageOps.exif_transpose(image)
    with suppress(ImageCms.PyCMSError):  # one that does not suit the image is as good as none
        if profile:
            mode, usual = "RGB" if image.mode == "CMYK" else None, ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), usual, outputMode=mode) or image
            )
    return image.convert("RGBA")


def _in_shape(image: Image.Image) -> Image.Image:
    """A photo is cropped. A cut-out is kept whole, since the card's colour fills in around it."""
    if image.getchannel("A").getextrema() == (255, 255):
        return ImageOps.fit(image.convert("RGB"), SIZE, Image.Resampling.LANCZOS, centering=_FOCUS)
    scale = min(SIZE[0] / image.width, SIZE[1] / image.height)
    width, height = (max(1, round(side * scale)) for side in image.size)
    panel, corner = Image.new("RGBA", SIZE), ((SIZE[0] - width) // 2, (SIZE[1] - height) // 2)
    panel.paste(image.resize((width, height), Image.Resampling.LANCZOS), corner)
    return panel


def _encoded(image: Image.Image) -> bytes:
    """The last try is so small that even noise fits."""
    image.info.clear()
    for shrink, quality in product((1, 2, 8), _QUALITIES):
        image.reduce(shrink).save(file := BytesIO(), "WEBP", quality=quality)
        if file.tell() <= KEPT_BYTES:
            break
    return file.getvalue()
