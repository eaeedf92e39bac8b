"""The true best sequence, found without listing every sequence.

Of the sequences that have one length and one state, only the best can begin the best sequence.
"""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from .candidate import START, Candidate, FinalScore
from .exact import DOUBT, beats, rank, tie
from .model import Choice, FiniteModel

# Work is counted in edges looked at, never in seconds, so that every machine builds the same site.
BUDGET = 16_000_000
FIRST_LOOK = 3  # what an edge costs when it is first met
CLOSE_LOOK = 20  # what an edge costs when a float comparison cannot dismiss it
# The lattice gives each state a number. These two have theirs from the beginning.
FINISHED = 0
INITIAL = 1

_Edge = tuple[int, float, Choice]  # the state that it leads to, its ln p, and its token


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
        if state is None:
            return False
        cell = self._layers[candidate.step].get(state)
        return cell is not None and cell.optimal and tie(candidate, cell.best)

    def completion(self, candidate: Candidate) -> Candidate:
        """A best sequence that begins with `candidate`, of which `begins_with` must hold."""
        while not candidate.choice.ends(self._model.end) and candidate.step != self.full_length:
            children = map(candidate.then, self._model.choices(candidate.tokens))
            candidate = next(filter(self.begins_with, children))
        return candidate


_AFTER_THE_END = object()  # the one state that all finished sequences share


def _state(model: FiniteModel, tokens: tuple[str, ...], last: Choice) -> Hashable:
    return _AFTER_THE_END if tokens and last.ends(model.end) else model.state(tokens)


class _Lattice:
    """A layer for each length, with a cell in it for each state that can be reached."""

    def __init__(self, model: FiniteModel, budget: int) -> None:
        self.model = model
        self.budget = budget
        self.states: dict[Hashable, int] = {_AFTER_THE_END: FINISHED, model.state(()): INITIAL}
        self.edges: dict[int, list[_Edge]] = {FINISHED: []}
        self.layers = [{INITIAL: _Cell(START, before=[], ways=1)}]
        self.counts = [{INITIAL: 1}]  # how many sequences each cell stands for

    def leaving(self, state: int, cell: _Cell) -> list[_Edge]:
        """The edges that leave a state. The model is asked only once for each state."""
        if state not in self.edges:
            tokens = cell.best.tokens
            edges = []
            for choice in self.model.choices(tokens):
                reached = _state(self.model, (*tokens, choice.token), choice)
                target = self.states.setdefault(reached, len(self.states))
                edges.append((target, choice.log, choice))
            self.edges[state] = edges
            self.budget -= FIRST_LOOK * len(edges)
        return self.edges[state]

    def grow(self) -> bool:
        """Add a layer. False if there is nothing to add, or the budget ran out."""
        layer: dict[int, _Cell] = {}
        counts: dict[int, int] = {}
        floors: dict[int, float] = {}  # a score below its cell's floor cannot win, or tie
        for state, cell in self.layers[-1].items():
            edges = self.leaving(state, cell)
            self.budget -= len(edges)
            if self.budget < 0:
                return False
            score = cell.best.score
            count = self.counts[-1][state]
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

    @property
    def depth(self) -> int:
        return len(self.layers) - 1

    def full_length(self, steps: int) -> int | None:
        """The length at which an unfinished sequence is complete, if there is one."""
        any_finishes = any(FINISHED in layer for layer in self.layers)
        return self.depth if self.depth == steps or not any_finishes else None

    def complete(self, full_length: int | None) -> list[tuple[int, int]]:
        """The length and the state of each cell whose sequences are complete."""
        found = [
            (length, FINISHED) for length, layer in enumerate(self.layers) if FINISHED in layer
        ]
        if full_length is not None:
            unfinished = [state for state in self.layers[full_length] if state != FINISHED]
            found += [(full_length, state) for state in unfinished]
        return found

    def dead_ends(self, full_length: int | None) -> list[Candidate]:
        """The best of each cell that is not complete and cannot go on, likeliest first."""
        stuck = [
            cell.best
            for layer in self.layers[:full_length]
            for state, cell in layer.items()
            if state != FINISHED and not self.edges[state]
        ]
        return sorted(stuck, key=lambda candidate: -candidate.score)


def _offer(layer: dict[int, _Cell], state: int, source: _Cell, candidate: Candidate) -> float:
    """Let `candidate` compete for its cell, and give the cell's best score."""
    cell = layer.get(state)
    if cell is not None and tie(candidate, cell.best):
        cell.before.append(source)
        cell.ways += source.ways
    elif cell is None or beats(candidate, cell.best):
        cell = _Cell(candidate, [source], source.ways)
        layer[state] = cell
    return cell.best.score


def _mark_optimal(winners: Sequence[_Cell]) -> None:
    """Mark these cells, and every cell through which their best sequences arrive."""
    waiting = list(winners)
    while waiting:
        cell = waiting.pop()
        if not cell.optimal:
            cell.optimal = True
            waiting += cell.before


def optimum(model: FiniteModel, steps: int, alpha: float, budget: int = BUDGET) -> Optimum | None:
    """The best of the sequences that `exhaustive` would list. None if the budget is too small."""
    lattice = _Lattice(model, budget)
    while lattice.depth < steps:
        if not lattice.grow():
            break
    if lattice.budget < 0:
        return None
    full_length = lattice.full_length(steps)
    cells: dict[FinalScore, _Cell] = {}
    sequences = 0
    for length, state in lattice.complete(full_length):
        cell = lattice.layers[length][state]
        cells[FinalScore(cell.best, length, alpha)] = cell
        sequences += lattice.counts[length][state]
    best = rank(cells)[0]
    winners = [cell for final, cell in cells.items() if tie(final, best)]
    _mark_optimal(winners)
    return Optimum(
        final=best,
        ties=sum(cell.ways for cell in winners),
        sequences=sequences,
        nodes=sum(sum(counts.values()) for counts in lattice.counts),
        depth=lattice.depth,
        full_length=full_length,
        dead_ends=lattice.dead_ends(full_length),
        _model=model,
        _states=lattice.states,
        _layers=lattice.layers,
    )
