"""Four searches for the cheapest route across a map, and what each of them visits.

A route begins in the middle of the first column. Each move goes one column to the right, and at
most one row up or down. It costs the number of the cell that it enters.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import NamedTuple

from ...search.candidate import Candidate
from ...search.judge import judged
from ...search.model import Choice, Conventions, Tokens
from ...search.sort_key import Term
from ..beam.decoder import Beam, finish
from ..beam.settings import BeamSettings

Route = tuple[int, ...]  # its row in each column so far


class Crossing(NamedTuple):
    route: Route
    cost: int
    visits: Sequence[Route]  # every route that the search has extended


@dataclass(frozen=True)
class Map:
    costs: Sequence[Sequence[int]]  # row by row
    end: frozenset[str] = frozenset()  # so that the decoder can take it as a model

    @property
    def start(self) -> Route:
        return (len(self.costs) // 2,)

    @property
    def columns(self) -> int:
        return len(self.costs[0])

    def longer(self, route: Route) -> list[Route]:
        rows = (route[-1] - 1, route[-1], route[-1] + 1)
        return [(*route, row) for row in rows if 0 <= row < len(self.costs)]

    def cost(self, route: Route) -> int:
        return sum(self.costs[row][column] for column, row in enumerate(route) if column)

    def outlook(self, route: Route) -> int:
        """Its cost, plus the cheapest cell of each column to come. The rest cannot cost less."""
        to_come = range(len(route), self.columns)
        return self.cost(route) + sum(min(row[column] for row in self.costs) for column in to_come)

    def route_of(self, tokens: Tokens) -> Route:
        return (*self.start, *map(int, tokens))

    def choices(self, tokens: Tokens) -> list[Choice]:
        return [Choice(str(route[-1]), 0.0) for route in self.longer(self.route_of(tokens))]

    def crossing(self, routes: Sequence[Route], visits: Sequence[Route]) -> Crossing:
        cheapest = min(routes, key=self.cost)
        return Crossing(cheapest, self.cost(cheapest), visits)


def breadth_first(land: Map) -> Crossing:
    level = [land.start]
    visits: list[Route] = []
    for _ in range(land.columns - 1):
        visits += level
        level = [longer for route in level for longer in land.longer(route)]
    return land.crossing(level, visits)


def viterbi(land: Map) -> Crossing:
    level = [land.start]
    visits: list[Route] = []
    for _ in range(land.columns - 1):
        visits += level
        candidates = [longer for route in level for longer in land.longer(route)]
        cheapest_to: dict[int, Route] = {}
        for route in sorted(candidates, key=land.cost):
            cheapest_to.setdefault(route[-1], route)
        level = list(cheapest_to.values())
    return land.crossing(level, visits)


def a_star(land: Map) -> Crossing:
    """It extends each cell at most once, since it reaches a cell by the cheapest route first."""
    waiting = [(land.outlook(land.start), land.start)]
    visits: dict[tuple[int, int], Route] = {}
    while True:
        _, route = heappop(waiting)
        if len(route) == land.columns:
            return land.crossing([route], list(visits.values()))
        cell = len(route), route[-1]
        if cell not in visits:
            visits[cell] = route
            for longer in land.longer(route):
                heappush(waiting, (land.outlook(longer), longer))


def beam(land: Map, width: int) -> Crossing:
    """The decoder of the other lessons, with a judge that gives minus the outlook."""

    def terms(candidate: Candidate) -> tuple[Term, ...]:
        return (judged(candidate, -land.outlook(land.route_of(candidate.tokens))),)

    settings = BeamSettings(width, steps=land.columns - 1)
    trace = finish(Beam(settings, Conventions(land.end), terms), land)
    routes = [land.route_of(result.tokens) for result in trace.results]
    return land.crossing(routes, [land.route_of(parent.tokens) for parent in trace.asked_about])
