"""The fullest form of a figure that fits on a slide."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from ..figures.selection import Most
from ..figures.shapes import TEXT_SIZE, Figure
from .maker import Area

SCALES = (1.9, 1.6, 1.4)
# For a figure of several rankings, from the fullest form to the shortest.
RANKINGS = [
    Most(groups, kept, cut)
    for groups, (kept, cut) in product(
        (8, 4, 3, 2), ((4, 3), (4, 2), (3, 2), (2, 2), (2, 1), (1, 1))
    )
]


class Form(NamedTuple):
    width: int  # of the figure, before it is scaled
    most: Most
    scale: float


def fitted(
    draw: Callable[[int, Most], Figure], forms: Sequence[Most], area: Area, smallest: int
) -> Form:
    """If none of the `forms` fits in type of that size, the last."""
    least_scale = smallest / TEXT_SIZE
    scales = [*(scale for scale in SCALES if scale > least_scale), least_scale]
    for most, scale in product(forms, scales):
        width = int(area.width / scale) - 2
        figure = draw(width, most)
        if figure.height * scale <= area.height and figure.width * scale <= area.width + 1:
            break
    return Form(width, most, scale)
