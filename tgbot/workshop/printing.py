"""A deck as a PDF to print on both sides and cut out."""

from collections.abc import Callable, Iterable, Sequence
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple

from PIL import Image
from reportlab import rl_config
from reportlab.lib import pagesizes
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Frame, KeepInFrame, Paragraph

from tgbot.decks.edition import Edition
from tgbot.narration.text import rows_of
from tgbot.pictures import Illustrated, draw_to_size
from tgbot.pictures.lettering import BOLD, ITALIC, PLAIN, has_glyph
from tgbot.workshop.spec import Paper, PrintKit

PIXELS_A_MM = 12  # 305 dpi

_PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.letter}
_MARK, _CROSS = 5 * mm, 1.2 * mm  # from the grid's edge, and from a corner within it
_RULES_MARGIN = 16 * mm


class _Grid(NamedTuple):
    width: int  # of a cell, in mm
    height: int
    columns: int
    rows: int


_CARDS, _TOKENS = _Grid(63, 88, 3, 3), _Grid(30, 30, 6, 4)


def as_pdf(
    game: Illustrated,
    edition: Edition,
    kit: PrintKit,
    locale: str,
    paper: Paper,
    with_progress: Callable[[Sequence[str]], Iterable[str]] = iter,
) -> bytes:
    """Each page to cut is followed by its back, and the rules come last."""
    rl_config.useA85 = 0  # which would add a quarter to every picture
    page, grids = _PAPERS[paper], dict.fromkeys([*kit.cards, kit.back], _CARDS)
    grids |= dict.fromkeys(kit.tokens, _TOKENS)
    pdf = Canvas(file := BytesIO(), page, pageCompression=1, lang=locale)
    pdf.setTitle(kit.title)
    pdf.setViewerPreference("PrintScaling", "None")
    for name in with_progress(list(grids)):
        size = grids[name].width * PIXELS_A_MM, grids[name].height * PIXELS_A_MM
        _define(pdf, name, draw_to_size(game, edition, name, locale, size), grids[name])
    for grid, names, back in ((_CARDS, kit.cards, kit.back), (_TOKENS, kit.tokens, None)):
        for fronts in rows_of(grid.columns * grid.rows, names):
            _lay_out(pdf, page, grid, fronts, is_back=False)
            _lay_out(pdf, page, grid, [back or each for each in fronts], is_back=True)
    _write_rules(pdf, page, kit)
    pdf.save()
    return file.getvalue()


def _define(pdf: Canvas, name: str, image: Image.Image, grid: _Grid) -> None:
    """A picture is in the file once, however many copies show it."""
    image.save(jpeg := BytesIO(), "JPEG", quality=85, subsampling=0)
    pdf.beginForm(name)
    pdf.drawImage(ImageReader(jpeg), 0, 0, grid.width * mm, grid.height * mm)
    pdf.endForm()


def _lay_out(
    pdf: Canvas, page: tuple[float, float], grid: _Grid, names: Sequence[str], *, is_back: bool
) -> None:
    """In the middle of the page. A back is mirrored, for paper that turns on its long edge."""
    width, height = grid.width * mm, grid.height * mm
    xs = [(page[0] - grid.columns * width) / 2 + at * width for at in range(grid.columns + 1)]
    ys = [(page[1] + grid.rows * height) / 2 - at * height for at in range(grid.rows + 1)]
    for at, name in enumerate(names):
        row, column = divmod(at, grid.columns)
        pdf.saveState()
        pdf.translate(xs[grid.columns - 1 - column if is_back else column], ys[row + 1])
        pdf.doForm(name)
        pdf.restoreState()
    if not is_back:  # where a printer's slip would show them on the cards
        _mark_cuts(pdf, xs, ys)
    pdf.showPage()


def _mark_cuts(pdf: Canvas, xs: Sequence[float], ys: Sequence[float]) -> None:
    """The crosses are for paper whose margins a printer cannot reach."""
    pdf.setLineWidth(0.3)
    pdf.lines([(x, y, x, y + by) for x in xs for y, by in ((ys[0], _MARK), (ys[-1], -_MARK))])
    pdf.lines([(x, y, x + by, y) for y in ys for x, by in ((xs[0], -_MARK), (xs[-1], _MARK))])
    pdf.lines([(x - _CROSS, y, x + _CROSS, y) for x in xs for y in ys])
    pdf.lines([(x, y - _CROSS, x, y + _CROSS) for x in xs for y in ys])


def _write_rules(pdf: Canvas, page: tuple[float, float], kit: PrintKit) -> None:
    for face in (PLAIN, BOLD, ITALIC):
        content = (files("tgbot.pictures") / "fonts" / f"{face}.ttf").read_bytes()
        pdfmetrics.registerFont(TTFont(face, BytesIO(content)))
    pdfmetrics.registerFontFamily(PLAIN, PLAIN, BOLD, ITALIC, BOLD)
    title = ParagraphStyle("title", fontName=BOLD, fontSize=26, leading=32, spaceAfter=8)
    body = ParagraphStyle("body", fontName=PLAIN, fontSize=10.5, leading=14, spaceAfter=8)
    texts = ("".join(char for char in each if has_glyph(PLAIN, char)) for each in kit.rules)
    paragraphs = [Paragraph(text.replace("\n", "<br/>"), body) for text in texts]
    width, height = (side - 2 * _RULES_MARGIN for side in page)
    sheet = KeepInFrame(width, height, [Paragraph(kit.title, title), *paragraphs], mode="shrink")
    Frame(_RULES_MARGIN, _RULES_MARGIN, width, height, 0, 0, 0, 0).addFromList([sheet], pdf)
    pdf.showPage()
