"""The true best sequence, found without listing every sequence.

Of the sequences that have one length and one state, only the best can begin the best sequence.
"""

import math
from collections.abc import Hashable
from dataclasses import dataclass, field

from .candidate import START, Candidate, FinalScore
from .exact import DOUBT, beats, rank, tie
from .model import Choice, FiniteModel

# Work is counted in edges looked at, never in seconds, so that every machine builds the same site.
BUDGET = 16_000_000
FIRST_LOOK = 3  # what an edge costs when it is first met
CLOSE_LOOK = 20  # what an edge costs when a float comparison cannot dismiss it


@dataclass
class _Cell:
    """The sequences of one length and one state."""

    best: Candidate
    before: list["_Cell"]  # the cells through which a sequence as good as `best` arrives
    ways: int  # how many sequences are as good as `best`
    optimal: bool = False


@dataclass(frozen=True)
class Optimum:
    final: FinalScore  # a best sequence
    ties: int  # how many sequences share its final score, itself included
    sequences: int  # how many complete sequences there are
    nodes: int  # how many sequences there are, complete or not
    depth: int  # the length of the longest sequence
    full_length: int | None  # the length at which an unfinished sequence is complete
    # Sequences that cannot go on and are not complete: the best of each cell, likeliest first.
    dead_ends: list[Candidate]
    _model: FiniteModel = field(repr=False)
    _states: dict[Hashable, int] = field(repr=False)
    _layers: list[dict[int, _Cell]] = field(repr=False)

    def begins_with(self, candidate: Candidate) -> bool:
        """Whether `candidate` is a best sequence, or the beginning of one."""
        tokens = candidate.tokens
        state = self._states.get(_state(self._model, tokens, candidate.choice))
        cell = None if state is None else self._layers[len(tokens)].get(state)
        return cell is not None and cell.optimal and tie(candidate, cell.best)

    def completion(self, candidate: Candidate) -> Candidate:
        """A best sequence that begins with `candidate`, of which `begins_with` must hold."""
        while (
            not candidate.choice.ends(self._model.end) and len(candidate.tokens) != self.full_length
        ):
            children = map(candidate.then, self._model.choices(candidate.tokens))
            candidate = next(filter(self.begins_with, children))
        return candidate


_FINISHED = object()


def _state(model: FiniteModel, tokens: tuple[str, ...], last: Choice) -> Hashable:
    return _FINISHED if tokens and last.ends(model.end) else model.state(tokens)


class _Lattice:
    def __init__(self, model: FiniteModel, budget: int) -> None:
        self.model = model
        self.budget = budget
        self.states: dict[Hashable, int] = {_FINISHED: 0, model.state(()): 1}
        self.edges: dict[int, list[tuple[int, float, Choice]]] = {0: []}
        self.layers = [{1: _Cell(START, [], 1)}]
        self.counts = [{1: 1}]

    def leaving(self, state: int, cell: _Cell) -> list[tuple[int, float, Choice]]:
        if state not in self.edges:
            tokens, states = cell.best.tokens, self.states
            self.edges[state] = [
                (
                    states.setdefault(_state(self.model, (*tokens, c.token), c), len(states)),
                    c.log,
                    c,
                )
                for c in self.model.choices(tokens)
            ]
            self.budget -= FIRST_LOOK * len(self.edges[state])
        return self.edges[state]

    def grow(self) -> bool:
        """Add a layer. False if there is nothing to add, or the budget ran out."""
        layer: dict[int, _Cell] = {}
        counts: dict[int, int] = {}
        floors: dict[int, float] = {}
        for state, cell in self.layers[-1].items():
            edges = self.leaving(state, cell)
            self.budget -= len(edges)
            if self.budget < 0:
                return False
            score, count = cell.best.score, self.counts[-1][state]
            for target, log, choice in edges:
                counts[target] = counts.get(target, 0) + count
                if score + log >= floors.get(target, -math.inf):
                    self.budget -= CLOSE_LOOK
                    best = _offer(layer, target, cell, cell.best.then(choice))
                    floors[target] = best - DOUBT * (1 + abs(best))
        if layer:
            self.layers.append(layer)
            self.counts.append(counts)
        return bool(layer)


def _offer(layer: dict[int, _Cell], state: int, source: _Cell, candidate: Candidate) -> float:
    """Let `candidate` compete for its cell, and give the cell's best score."""
    cell = layer.get(state)
    if cell is not None and tie(candidate, cell.best):
        cell.before.append(source)
        cell.ways += source.ways
    elif cell is None or beats(candidate, cell.best):
        cell = layer[state] = _Cell(candidate, [source], source.ways)
    return cell.best.score


def optimum(model: FiniteModel, steps: int, alpha: float, budget: int = BUDGET) -> Optimum | None:
    """The best of the sequences that `exhaustive` would list. None if the budget is too small."""
    lattice = _Lattice(model, budget)
    while len(lattice.layers) <= steps and lattice.grow():
        pass
    if lattice.budget < 0:
        return None
    layers, depth = lattice.layers, len(lattice.layers) - 1
    complete = [(length, 0) for length, layer in enumerate(layers) if 0 in layer]
    full_length = depth if depth == steps or not complete else None
    if full_length is not None:
        complete += [(depth, state) for state in layers[depth] if state != 0]
    cells = {FinalScore(layers[n][state].best, n, alpha): layers[n][state] for n, state in complete}
    best = rank(cells)[0]
    winners = [cell for final, cell in cells.items() if tie(final, best)]
    ties = sum(cell.ways for cell in winners)
    while winners:
        cell = winners.pop()
        if not cell.optimal:
            cell.optimal = True
            winners += cell.before
    sequences = sum(lattice.counts[length][state] for length, state in complete)
    nodes = sum(sum(counts.values()) for counts in lattice.counts)
    stuck = [
        cell.best
        for layer in layers[:full_length]
        for state, cell in layer.items()
        if state != 0 and not lattice.edges[state]
    ]
    stuck.sort(key=lambda candidate: -candidate.score)
    return Optimum(
        best, ties, sequences, nodes, depth, full_length, stuck, model, lattice.states, layers
    )
