"""Our colours as those of a presentation's theme, so that they change when the theme does."""

from collections.abc import Mapping

from ...figures.palette import TONES, Palette, contrast, dark
from ...figures.shapes import Colour
from ..svg import OUTLINE
from .units import WHOLE, emus

ACCENTS = [f"accent{number}" for number in range(1, 7)]
READABLE = 4.5  # the contrast that text needs
READABLE_IF_BOLD = 3  # and large, as a token is
FAINT = 1.3  # the most contrast that a background may have with the paper
DARK_ACCENT = "#7fb8f5"
DARK_STAR = "#ff8fa8"


class Paints:
    """A colour of the theme is used only where text stays readable. Otherwise ours is."""

    def __init__(self, palette: Palette, theme: Mapping[str, str]) -> None:
        """`theme` gives the value of each of its colours, such as accent1."""
        paper = theme["bg1"]
        is_dark = contrast(paper, "#ffffff") > contrast(paper, "#000000")
        self.palette = dark(DARK_ACCENT, DARK_STAR) if is_dark else palette
        self.of_the_theme: dict[Colour, str] = {"paper": "bg1", "ink": "tx1"}
        if contrast(theme["tx2"], paper) >= READABLE:
            self.of_the_theme["soft"] = "tx2"
        if contrast(theme["bg2"], paper) <= FAINT:
            self.of_the_theme["shade"] = "bg2"
        # Two accents with one value would give two parents the same colour.
        accents = {theme[name]: name for name in reversed(ACCENTS)}
        readable = [
            name for value, name in accents.items() if contrast(value, paper) >= READABLE_IF_BOLD
        ]
        self.of_the_theme.update(zip(TONES, sorted(readable), strict=False))

    def colour(self, colour: Colour, opacity: float = 1) -> str:
        alpha = f'<a:alpha val="{round(opacity * WHOLE)}"/>' if opacity != 1 else ""
        if colour in self.of_the_theme:
            tag = "schemeClr"
            value = self.of_the_theme[colour]
        else:
            tag = "srgbClr"
            value = self.palette[colour].removeprefix("#").upper()
        return f'<a:{tag} val="{value}">{alpha}</a:{tag}>'

    def fill(self, colour: Colour | None, opacity: float = 1) -> str:
        if colour is None:
            return "<a:noFill/>"
        return f"<a:solidFill>{self.colour(colour, opacity)}</a:solidFill>"

    def outline(
        self,
        colour: Colour | None,
        width: float = OUTLINE,
        opacity: float = 1,
        dashed: bool = False,
        tag: str = "ln",
    ) -> str:
        dashes = '<a:prstDash val="sysDash"/>' if dashed else ""
        return (
            f'<a:{tag} w="{emus(width)}" cap="flat">{self.fill(colour, opacity)}{dashes}</a:{tag}>'
        )
