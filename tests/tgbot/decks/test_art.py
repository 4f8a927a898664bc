"""From a file as it was saved, to the copy that is kept."""

import random
import struct
from zlib import crc32

import pytest
from PIL import ExifTags, Image, ImageCms

from tests.tgbot.decks.photos import BLUE, GREEN, RED, is_near, opened, plain, saved, shows
from tgbot.decks import DeckError, art


def kept(content):
    image = opened(copy := art.prepared(content))
    assert image.format == "WEBP" and len(copy) <= 80_000
    return image


def red_over_blue(size=(80, 60)):
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0], size[1] // 2))
    image.paste(GREEN, (0, 0, size[0] // 4, size[1] // 4))
    return image


def is_upright(image):
    spots = {(50, 50): GREEN, (750, 50): RED, (400, 550): BLUE}
    return all(is_near(image.getpixel(spot), colour) for spot, colour in spots.items())


T = Image.Transpose
AS_STORED = {
    2: T.FLIP_LEFT_RIGHT, 3: T.ROTATE_180, 4: T.FLIP_TOP_BOTTOM, 5: T.TRANSPOSE, 6: T.ROTATE_90,
    7: T.TRANSVERSE, 8: T.ROTATE_270,
}  # fmt: skip


@pytest.mark.parametrize(
    ("kind", "turn"),
    [*(("JPEG", turn) for turn in AS_STORED), ("PNG", 6), ("WEBP", 8), ("TIFF", 6)],
)
def test_it_is_turned_as_the_camera_was_held(kind, turn):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = turn
    assert is_upright(kept(saved(red_over_blue().transpose(AS_STORED[turn]), kind, exif=exif)))


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("CMYK", "JPEG"), ("CMYK", "TIFF"), ("P", "PNG"), ("P", "GIF"), ("RGBA", "WEBP")],
)
def test_colours_are_kept(mode, kind):
    assert is_upright(kept(saved(red_over_blue((1800, 1350)).convert(mode), kind)))


def test_sixteen_bits_of_grey_are_not_burnt_to_white():
    assert shows(kept(saved(Image.new("I;16", (40, 30), 100 * 257))), (100, 100, 100))


@pytest.mark.parametrize("size", [(1, 1), (9000, 1), (1, 9000), (3000, 2000)])
@pytest.mark.parametrize("alpha", [255, 200])
def test_any_shape_comes_out_in_the_panels(size, alpha):
    image = kept(saved(Image.new("RGBA", size, (*RED, alpha)), compress_level=1))
    assert image.size == art.SIZE and image.convert("RGBA").getchannel("A").getextrema()[1] > 190


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_a_cut_out_is_kept_whole_and_transparent(mode):
    tall = Image.new("RGBA", (30, 90), (0, 0, 0, 255))
    tall.paste((0, 0, 0, 0), (0, 10, 30, 80))
    alpha = kept(saved(tall.convert(mode))).getchannel("A")
    assert [alpha.getpixel(at) for at in ((400, 9), (400, 300), (400, 590), (9, 9))] == [255, 0] * 2


def test_no_metadata_is_kept():
    exif, profile = Image.Exif(), ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))
    exif[ExifTags.Base.Artist] = "Where I live"
    extras = {"exif": exif, "xmp": b"Where I live", "icc_profile": profile.tobytes()}
    copy = art.prepared(saved(red_over_blue(), "JPEG", comment="Where I live", **extras))
    assert b"Where I live" not in copy and not {*extras} & {*opened(copy).info}


def test_a_damaged_colour_profile_is_passed_over():
    assert is_upright(kept(saved(red_over_blue(), "JPEG", icc_profile=b"not one")))


def test_even_noise_fits():
    kept(saved(Image.frombytes("RGBA", art.SIZE, random.Random(1).randbytes(800 * 600 * 4))))


def claiming(width, height):
    """The start of a PNG: it can be refused only by its header."""
    header = b"IHDR" + struct.pack(">II5B", width, height, 8, 2, 0, 0, 0)
    return plain()[:12] + header + struct.pack(">I", crc32(header)) + plain()[33:]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"", "damaged"),
        (lambda: b"<svg/>", "damaged"),
        (lambda: saved(red_over_blue((800, 600)), "JPEG")[:2000], "damaged"),
        (lambda: claiming(10_000, 5_000), "damaged"),
        (lambda: claiming(10_000, 5_001), "more than 50 megapixels"),
        (lambda: claiming(100_000, 100_000), "more than 50 megapixels"),
        (lambda: plain().ljust(20 * 2**20 + 1), "larger than 20 MB"),
    ],
)
def test_a_refusal_names_its_cause(content, cause):
    with pytest.raises(DeckError, match=cause):
        art.prepared(content())
