"""The HTML of a part that stands between paragraphs."""

from markupsafe import Markup

from ..parts.blocks import Card, Illustration, Panels
from ..parts.grid import Grid
from ..parts.listing import Listing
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
    if part is None:
        return Block()
    if isinstance(part, Markup):
        return Block(part)
    macro = getattr(theme.parts, MACROS[type(part)])
    return Block(macro(part))
