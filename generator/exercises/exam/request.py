"""What an exam is: the teacher's request, and the variants that answer it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ...analysis.moment import Moment
from ...analysis.run import Run
from ...methods.beam.settings import BeamSettings
from ...mistake import Mistake, quoted
from ...tables.markers import is_end, is_start
from ...tables.table import Table
from ..ways import PlainCandidate, Slip, Way

Kind = Literal["plain", "endings", "pruning"]
DEFAULT_STEPS: dict[Kind, int] = {"plain": 3, "endings": 4, "pruning": 4}
USUAL_SLIPS: tuple[Slip, ...] = ("greedy", "one-child-per-parent", "last-token-only")
AP = 0.5

# Heights on a printed sheet, in lines of a grid.
PAGE_HEIGHT = 31
GRID_HEADING_HEIGHT = 2
ROW_HEIGHT = 0.85
EXTRA_RULE_HEIGHT = 2
# Widths on a printed sheet, in characters.
PAGE_WIDTH = 95
NUMBERS_WIDTH = 11  # of p and ln p, beside a token


class Variant(NamedTuple):
    """One student's table, with the right search of it and the wrong answers."""

    code: str
    table: Table
    run: Run
    moments: Sequence[Moment]
    wrong_answers: dict[Slip, PlainCandidate]


@dataclass(frozen=True)
class Request:
    """The kind and size of exam that a teacher asks for. One that cannot be met is refused."""

    kind: Kind
    width: int
    steps: int
    branches: int
    tokens: Sequence[str]

    def __post_init__(self) -> None:
        for token in self.tokens:
            if is_start(token) or is_end(token) or self.tokens.count(token) > 1:
                raise Mistake(
                    f"--tokens: {quoted(token)} appears twice, or is a start or end token. Remove"
                    " it."
                )
        if self.branches >= len(self.tokens):
            raise Mistake(
                f"--branches {self.branches} needs at least {self.branches + 1} tokens, because a"
                " token never follows itself. Use more --tokens."
            )
        if self.steps < 3:
            raise Mistake(
                "With fewer than three steps, the exam cannot catch a common mistake: a student"
                " who keeps only one child per parent still gets the right answer. Use --steps 3"
                " or more."
            )
        if self._row_width() > PAGE_WIDTH:
            raise Mistake(
                "A row of the table would not fit on one printed line. Use shorter --tokens, or"
                " fewer --branches."
            )
        if self._sheet_height() > PAGE_HEIGHT:
            raise Mistake(
                "This exam would not fit on one page. Lower --steps, --width, --branches or"
                " --tokens."
            )

    def _row_width(self) -> int:
        """The most characters in a printed row: its context, and each token with its numbers."""
        longest = max(len(token) for token in self.tokens)
        return longest + self.branches * (longest + NUMBERS_WIDTH)

    def _sheet_height(self) -> float:
        """The height of the grids, which stand two abreast, of the table and of any extra rule."""
        grids = [*self.grids, self.width]  # the last is for the final ranking
        height = 0.0
        for left in range(0, len(grids), 2):
            height += max(grids[left : left + 2]) + GRID_HEADING_HEIGHT
        height += ROW_HEIGHT * (len(self.tokens) + 1)  # the start has a row too
        if self.kind != "plain":
            height += EXTRA_RULE_HEIGHT
        return height

    @property
    def grids(self) -> list[int]:
        """The most candidates that each step can have."""
        parents = [min(self.width, self.branches**step) for step in range(self.steps)]
        return [count * self.branches for count in parents]

    @property
    def way(self) -> Way:
        """The right way to decode a sheet."""
        alpha = 1.0 if self.kind == "endings" else 0.0
        ap = AP if self.kind == "pruning" else None
        return Way(alpha=alpha, ap=ap)

    @property
    def settings(self) -> BeamSettings:
        """The right way, as settings for the real decoder."""
        return BeamSettings(self.width, self.steps, alpha=self.way.alpha, ap=self.way.ap)

    @property
    def slips(self) -> tuple[Slip, ...]:
        """The slips that must give a wrong answer. Leaving out the kind's own rule is one."""
        if self.kind == "endings":
            return (*USUAL_SLIPS, "no-division")
        if self.kind == "pruning":
            return (*USUAL_SLIPS, "no-pruning")
        return USUAL_SLIPS

    @property
    def tolerance(self) -> float:
        """How far a student's score may be from the key's.

        Each step's logarithm is rounded, and so is the sum. Each rounding adds up to 0.0005.
        """
        roundings = self.steps + 1
        return math.ceil(roundings / 2) / 1000
