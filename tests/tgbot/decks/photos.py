"""Pictures as cameras and editors save them, and what can be seen in them."""

from io import BytesIO

from PIL import Image

RED, GREEN, BLUE, PINK = (220, 20, 20), (20, 200, 20), (20, 20, 220), (250, 0, 250)


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def plain(colour=PINK, kind="PNG", size=(40, 30)):
    """No card has this pink of its own."""
    return saved(Image.new("RGB", size, colour), kind)


def opened(content):
    return Image.open(BytesIO(content))


def is_near(pixel, colour):
    return all(abs(seen - meant) < 24 for seen, meant in zip(pixel, colour, strict=False))


def shows(image, colour=PINK):
    """Whether a hundredth of it has the colour."""
    image = opened(image) if isinstance(image, bytes) else image
    counts = image.convert("RGB").resize((100, 100), Image.Resampling.NEAREST).getcolors(100**2)
    return sum(count for count, pixel in counts if is_near(pixel, colour)) > 100
