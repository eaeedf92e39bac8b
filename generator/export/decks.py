"""A deck in each of its formats. The libraries for them are loaded only when they are needed."""

import re
from importlib.util import find_spec
from typing import TYPE_CHECKING

from ..archive import zipped
from ..figures.palette import Palette
from ..mistake import Mistake
from ..slides.slide import Deck
from . import slide_svg
from .svg import Svg

if TYPE_CHECKING:
    from .powerpoint.template import Template

USUAL_ID = r"start|answer|step-\d+-[a-z]+"
SLIDE_PNG = re.compile(rf"(\d{{2,}}-(?:{USUAL_ID}|slide))\.png")
EXTRA_MODULES = ("pptx", "fpdf", "uharfbuzz", "pypdfium2", "fontTools", "resvg_py")


class MissingFont(Mistake):
    """No font on this machine can draw some of the text."""


def need_extra() -> None:
    """Stop with a message if the libraries of the slides extra are not installed."""
    if not all(find_spec(module) for module in EXTRA_MODULES):
        raise Mistake(
            "Slide files need optional packages (the slides extra). In a clone of beambook, run:"
            ' pip install ".[slides]". In a project, run: pip install -r'
            " .github/beambook/requirements.txt"
        )


def pptx(deck: Deck, palette: Palette, template: "Template | None" = None) -> bytes:
    from .powerpoint.file import as_pptx

    return zipped(as_pptx(deck, palette, template))


def pdf(deck: Deck, palette: Palette) -> bytes:
    from .pdf import as_pdf

    return as_pdf(deck, palette)


def pictures(deck: Deck, palette: Palette) -> dict[str, bytes]:
    """A PNG and an SVG of each slide, under names that sort in order."""
    from .pdf import as_pngs

    svg = Svg(palette)
    pngs = as_pngs(pdf(deck, palette))
    digits = max(2, len(str(len(deck.slides))))
    files = {}
    for number, (slide, png) in enumerate(zip(deck.slides, pngs, strict=True), 1):
        name = slide.id if re.fullmatch(USUAL_ID, slide.id) else "slide"
        stem = f"{number:0{digits}}-{name}"
        files[f"{stem}.png"] = png
        files[f"{stem}.svg"] = slide_svg.as_file(svg, deck, number).encode()
    return files


def pictures_among(names: set[str]) -> set[str]:
    """The file names that `pictures` may have made: pairs of a PNG and an SVG named for a slide."""
    ours = set()
    for name in names:
        slide = SLIDE_PNG.fullmatch(name)
        if slide and f"{slide[1]}.svg" in names:
            ours.update([name, f"{slide[1]}.svg"])
    return ours
