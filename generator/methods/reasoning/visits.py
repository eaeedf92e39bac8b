"""A map, shaded where a search has been, with the route that it finds."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise, product

from ...figures.shapes import Box, Figure, KeyEntry, Label, Line, Move, Point, Shape
from ...figures.text import beginning_of
from ...words.catalogue import Catalogue
from ...words.numbers import number
from .routes import Crossing, Map

WIDE = 720  # so that it fits on a slide too
WIDEST_CELL = 32
GUTTER = 16
CELL_HEIGHT = 32
RING = 10  # the radius of the ring around each cost on the route
HEADING = 44
LEAST_PANEL = 166


def _shade(x: float, y: float, width: float, height: float, times: int) -> Box:
    """One visit is pale, and a cell gets darker each time that its visits double."""
    opacity = round(min(0.55, 0.27 + 0.055 * math.log2(times)), 2)
    return Box(x, y, width, height, 3, "tone0", opacity=opacity)


def _between_the_rings(start: Point, end: Point) -> Line:
    share = RING / math.dist(start, end)
    across, down = share * (end[0] - start[0]), share * (end[1] - start[1])
    return Line([(start[0] + across, start[1] + down), (end[0] - across, end[1] - down)], "star", 3)


def _panel(land: Map, crossing: Crossing, cell: float) -> Iterator[Shape]:
    def middle(column: int, row: int) -> Point:
        return (column + 0.5) * cell, HEADING + (row + 0.5) * CELL_HEIGHT

    times = Counter((len(route) - 1, route[-1]) for route in crossing.visits)
    on_the_route = list(enumerate(crossing.route))
    for row, column in product(range(len(land.costs)), range(land.columns)):
        box = column * cell + 1, HEADING + row * CELL_HEIGHT + 1, cell - 2, CELL_HEIGHT - 2
        if times[column, row]:
            yield _shade(*box, times[column, row])
        else:
            yield Box(*box, 3, "shade")
        if column:
            cost = number(land.costs[row][column])
            is_bold = (column, row) in on_the_route
            yield Label(*middle(column, row), cost, anchor="middle", bold=is_bold)
    points = [middle(*place) for place in on_the_route]
    for start, end in pairwise(points):
        yield _between_the_rings(start, end)
    for x, y in points:
        yield Box(x - RING, y - RING, 2 * RING, 2 * RING, RING, stroke="star")


def visits(say: Catalogue, land: Map, crossings: Mapping[str, Crossing], width: int) -> Figure:
    """A panel for each search, under its name."""
    across = min(len(crossings), (width + GUTTER) // (LEAST_PANEL + GUTTER))
    panel = (width + GUTTER) / across - GUTTER
    cell = min(WIDEST_CELL, panel / land.columns)
    height = HEADING + CELL_HEIGHT * len(land.costs) + GUTTER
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
        KeyEntry([_shade(6, 0, 18, 18, 1)], say.text("routes-key-visited")),
        KeyEntry([_shade(6, 0, 18, 18, 32)], say.text("routes-key-often")),
        KeyEntry([Line([(0, 9), (30, 9)], "star", 3)], say.text("routes-key-route")),
    ]
    rows = math.ceil(len(crossings) / across)
    return Figure(say.text("routes-title"), width, rows * height - GUTTER, shapes, key)
