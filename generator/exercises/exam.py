"""An exam: variants that all take the same work, and on which the usual mistakes show."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from random import Random
from typing import Literal, NamedTuple

from ..analysis.moment import Moment, moments
from ..analysis.run import Run
from ..analysis.truth import Truth
from ..methods.beam.method import BeamSearch
from ..methods.beam.settings import BeamSettings
from ..mistake import Mistake, quoted
from ..tables.markers import END, is_end, is_start
from ..tables.table import Table
from .bigrams import Bigrams, as_table
from .random_tables import LEAST_PERCENT, climb, pick, shares
from .ways import Decoded, PlainCandidate, Slip, Way, decode

Kind = Literal["plain", "endings", "pruning"]
# Beside the three that every exam catches, each kind has one that leaves out its own rule.
Blunder = Literal[Slip, "no-division", "no-pruning"]
SLIPS: tuple[Slip, ...] = ("greedy", "one-child-per-parent", "last-token-only")
STEPS: dict[Kind, int] = {"plain": 3, "endings": 4, "pruning": 4}
MARGIN = 0.01  # more than twice what rounding to three places can gather in six steps
AP = 0.5
TRIES = 8000  # for the first variant. Once there is one, there are more
PAGE_LINES = 31  # what one page holds, in lines of a grid
LONGEST_ROW = 95  # characters
CODE_LETTERS = "BCDFGHJKLMNPRSTV"  # no word, and nothing that a spreadsheet takes for a number


class Variant(NamedTuple):
    code: str
    table: Table
    run: Run
    moments: Sequence[Moment]
    blunders: dict[Blunder, PlainCandidate]  # the answer that each leads to


@dataclass(frozen=True)
class Request:
    kind: Kind
    width: int
    steps: int
    branches: int
    tokens: Sequence[str]

    def __post_init__(self) -> None:
        if odd := [t for t in self.tokens if is_start(t) or is_end(t) or self.tokens.count(t) > 1]:
            raise Mistake(
                f"--tokens: {quoted(odd[0])} stands twice, or marks a start or an end. Drop it."
            )
        if self.branches >= len(self.tokens):
            raise Mistake(
                f"--branches {self.branches} needs at least {self.branches + 1} tokens, since no"
                " token follows itself. Give more --tokens."
            )
        if self.steps < 3:
            raise Mistake(
                "In under three steps, keeping one child a parent always gives the right answer."
                " Use --steps 3 or more."
            )
        rows = len(self.tokens) + 1
        if (
            self.branches * (max(map(len, self.tokens)) + 11) + max(map(len, self.tokens))
            > LONGEST_ROW
        ):
            raise Mistake("A row would not fit a line. Use shorter --tokens, or fewer --branches.")
        grids = [*self.grids, self.width]
        lines = sum(max(grids[n : n + 2]) + 2 for n in range(0, len(grids), 2))
        if lines + 0.85 * rows + 2 * (self.kind != "plain") > PAGE_LINES:
            raise Mistake(
                "That does not fit one page. Lower --steps, --width, --branches or --tokens."
            )

    @property
    def grids(self) -> list[int]:
        """The most candidates that each step can have."""
        return [min(self.width, self.branches**n) * self.branches for n in range(self.steps)]

    @property
    def way(self) -> Way:
        return Way(alpha=float(self.kind == "endings"), ap=AP if self.kind == "pruning" else None)

    @property
    def settings(self) -> BeamSettings:
        return BeamSettings(
            self.width, self.steps, alpha=self.way.alpha, ap=AP if self.kind == "pruning" else None
        )

    @property
    def tolerance(self) -> float:
        """How far off a score can be that is added up from rounded logarithms, and then rounded."""
        return math.ceil((self.steps + 1) / 2) / 1000

    def blunders(self, rows: Bigrams) -> dict[Blunder, Decoded]:
        ways: dict[Blunder, Way] = {slip: self.way._replace(slip=slip) for slip in SLIPS}
        if self.kind != "plain":
            ways["no-division" if self.kind == "endings" else "no-pruning"] = Way()
        return {name: decode(rows, self.width, self.steps, way) for name, way in ways.items()}

    def faults(self, rows: Bigrams, work: list[int] | None) -> float:
        """How many conditions the table fails. `work` is each step's count of candidates."""
        right = decode(rows, self.width, self.steps, self.way)
        answer, found = right.results[0], 0.0
        for name, wrong in self.blunders(rows).items():
            tops = [wrong.results[0], max(wrong.results, key=lambda each: each.score)]
            tops = tops[: 1 + (name == "last-token-only")]  # who may still add up at the end
            found += any(each.tokens == answer.tokens for each in tops)
            near = tops[0].tokens != answer.tokens and abs(tops[0].score - answer.score) < MARGIN
            found += (wrong.notes.closest_decision < MARGIN or near) / 4
        found += (
            right.notes.closest_comparison < MARGIN
        ) / 4  # the easiest to mend, so it counts least
        found += self.kind == "pruning" and not right.notes.has_pruned
        found += right.notes.work != work if work else len(right.notes.work) < self.steps
        found += self.kind == "endings" and not answer.finished
        return found + len(set(self.tokens) - _reached(rows, self.steps)) / 4


def _reached(rows: Bigrams, steps: int) -> set[str]:
    """The tokens whose rows some sequence uses."""
    found = {""}
    for _ in range(steps - 1):
        found |= {token for context in found for token in rows[context] if token != END}
    return found - {""}


def _code(rows: Bigrams) -> str:
    """It follows from what the sheet prints, and so tells nothing more."""
    return "".join(CODE_LETTERS[byte % 16] for byte in sha256(repr(rows).encode()).digest()[:5])


def _variant(request: Request, rows: Bigrams) -> Variant:
    code, ends = _code(rows), frozenset([END] * (request.kind == "endings"))
    table = replace(as_table(f"{code}.json", rows), title=code, steps=request.steps, end=ends)
    run = Run(
        code, BeamSearch(request.settings), Truth(table, request.steps, request.way.alpha), code
    )
    wrong = {name: each.results[0] for name, each in request.blunders(rows).items()}
    return Variant(code, table, run, moments(run), wrong)


def variants(request: Request, seed: int, count: int) -> Iterator[Variant]:
    """A larger count only adds to the list."""
    random, work, seen = Random(seed), None, set[object]()
    spare = 100 - (LEAST_PERCENT - 1) * request.branches

    def row(context: str) -> dict[str, float]:
        tokens = pick(random, (t for t in request.tokens if t != context), request.branches)
        if request.kind == "endings" and context and random.random() < 0.5:
            tokens[int(random.random() * len(tokens))] = END
        percents = pick(random, shares(random, len(tokens), spare), len(tokens))
        return {t: (n + LEAST_PERCENT - 1) / 100 for t, n in zip(tokens, percents, strict=True)}

    def faults(rows: Bigrams) -> float:
        return request.faults(rows, work) or _code(rows) in seen

    for _ in range(count):
        rows = climb(random, ["", *request.tokens], row, faults, TRIES * (10 if seen else 1))
        if rows is None:
            raise Mistake(
                "No table of that size was found on which every usual mistake gives a wrong answer."
                " Try more --steps or --branches, a lower --width, or fewer --tokens."
            )
        seen.add(_code(rows))
        work = decode(rows, request.width, request.steps, request.way).notes.work
        yield _variant(request, rows)
