"""The HTML of a part that stands between paragraphs."""

from markupsafe import Markup

from ..figures.selection import voice_at
from ..parts.blocks import Card, Code, Contents, Findings, Grids, Illustration, Panels, Ranking
from ..parts.grid import Grid
from ..parts.listing import Listing
from .code import highlighted
from .ranking import rankings
from .theme import Theme

# The macro of parts.html that places each kind of part.
MACROS: dict[type, str] = {
    Card: "card",
    Grid: "grid",
    Illustration: "illustration",
    Listing: "listing",
    Panels: "panels",
}


class Block(Markup):
    """A figure or a table: it stands between paragraphs, never inside one."""


def block(theme: Theme, part: object) -> Block:
    """None gives an empty block."""
    match part:
        case None:
            return Block()
        case Grids(grids, side_by_side=True):
            return Block(theme.parts.beside(grids))
        case Grids(grids):
            return Block(Markup().join(theme.parts.grid(grid) for grid in grids))
        case Findings(sentences):
            return Block(theme.parts.findings(sentences))
        case Code(source):
            return Block(theme.parts.code(highlighted(source)))
        case Ranking(voice, _, moment):
            return Block(rankings(theme, voice_at(voice, moment), moment, anchors=False))
        case Contents(groups):
            return Block(theme.render("contents.html", groups=groups))
    macro = getattr(theme.parts, MACROS[type(part)])
    return Block(macro(part))
