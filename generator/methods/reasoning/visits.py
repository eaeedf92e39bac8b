"""A map, shaded where a search has been, with the route that it finds."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping

from ...figures.shapes import Box, Colour, Dot, Figure, KeyEntry, Label, Line, Move, Point, Shape
from ...figures.text import beginning_of
from ...words.catalogue import Catalogue
from ...words.numbers import number
from .routes import Crossing, Map

WIDE = 720  # so that it fits on a slide too
NARROW = 424
WIDEST_CELL = 32
GUTTER = 16
HEADING = 44
LEAST_PANEL = 166


def _shade(x: float, y: float, size: float, times: int) -> Box:
    """One visit is pale, and a cell gets darker each time that its visits double."""
    opacity = round(min(0.55, 0.2 + 0.07 * math.log2(times)), 2)
    return Box(x, y, size, size, 3, "tone0", opacity=opacity)


def _panel(land: Map, crossing: Crossing, cell: float) -> Iterator[Shape]:
    def middle(column: int, row: int) -> Point:
        return (column + 0.5) * cell, HEADING + (row + 0.5) * cell

    times = Counter((len(route) - 1, route[-1]) for route in crossing.visits)
    cells = [(column, row) for row in range(len(land.costs)) for column in range(land.columns)]
    for column, row in cells:
        corner = column * cell + 1, HEADING + row * cell + 1
        if times[column, row]:
            yield _shade(*corner, cell - 2, times[column, row])
        else:
            yield Box(*corner, cell - 2, cell - 2, 3, "shade")
    on_the_route = list(enumerate(crossing.route))
    yield Line([middle(*place) for place in on_the_route], "star", 3)
    for column, row in cells:
        is_on_the_route = (column, row) in on_the_route
        if is_on_the_route:
            yield Dot(*middle(column, row), 10.5, "star")
        if column:
            cost = number(land.costs[row][column])
            ink: Colour = "paper" if is_on_the_route else "ink"
            yield Label(*middle(column, row), cost, ink, "middle", is_on_the_route)


def visits(say: Catalogue, land: Map, crossings: Mapping[str, Crossing], width: int) -> Figure:
    """A panel for each search, under its name."""
    across = min(len(crossings), (width + GUTTER) // (LEAST_PANEL + GUTTER))
    panel = (width + GUTTER) / across - GUTTER
    cell = min(WIDEST_CELL, panel / land.columns)
    height = HEADING + cell * len(land.costs) + GUTTER
    shapes: list[Shape] = []
    for place, (name, crossing) in enumerate(crossings.items()):
        down, along = divmod(place, across)
        counts = say.text("routes-counts", n=len(crossing.visits), cost=crossing.cost)
        headings = [
            Label(1, 11, beginning_of(name, panel, bold=True), bold=True),
            Label(1, 31, beginning_of(counts, panel), "soft"),
        ]
        move = Move(along * (panel + GUTTER), down * height)
        shapes += move([*headings, *_panel(land, crossing, cell)])
    key = [
        KeyEntry([_shade(6, 0, 18, 1)], say.text("routes-key-visited")),
        KeyEntry([_shade(6, 0, 18, 32)], say.text("routes-key-often")),
        KeyEntry([Line([(0, 9), (30, 9)], "star", 3)], say.text("routes-key-route")),
    ]
    rows = math.ceil(len(crossings) / across)
    return Figure(say.text("routes-title"), width, rows * height - GUTTER, shapes, key)
