"""A deck in each of its formats. The libraries for them are loaded only when they are needed."""

import re
from importlib.util import find_spec

from ..archive import zipped
from ..figures.palette import Palette
from ..mistake import Mistake
from ..slides.slide import Deck
from .svg import Svg

SLIDE_PNG = re.compile(r"(\d{2,}-(?:start|answer|step-\d+-[a-z]+))\.png")


class MissingFont(Mistake):
    pass


def need_extra() -> None:
    if not all(map(find_spec, ("pptx", "fpdf", "uharfbuzz", "pypdfium2", "fontTools"))):
        raise Mistake(
            "Slides need the slides extra. In a clone of beambook, run: pip install"
            ' ".[slides]". In a project, run: pip install -r .github/beambook/requirements.txt'
        )


def pptx(deck: Deck, palette: Palette) -> bytes:
    from .powerpoint import as_pptx

    return zipped(as_pptx(deck, palette))


def pdf(deck: Deck, palette: Palette) -> bytes:
    from .pdf import as_pdf

    return as_pdf(deck, palette)


def pictures(deck: Deck, palette: Palette) -> dict[str, bytes]:
    """A PNG and an SVG of each slide, under names that sort in order."""
    from .pdf import as_pngs

    files, svg = {}, Svg(palette)
    for place, (slide, png) in enumerate(
        zip(deck.slides, as_pngs(pdf(deck, palette)), strict=True)
    ):
        files[f"{place + 1:02}-{slide.id}.png"] = png
        files[f"{place + 1:02}-{slide.id}.svg"] = svg.document(slide.figure()).encode()
    return files


def pictures_among(names: set[str]) -> set[str]:
    """Those of these files that `pictures` can have made: a PNG and an SVG, named for a slide."""
    slides = [found[1] for name in names if (found := SLIDE_PNG.fullmatch(name))]
    pairs = [{f"{slide}.png", f"{slide}.svg"} for slide in slides]
    return {name for pair in pairs if pair <= names for name in pair}
