"""What a teacher asks of an exam: its kind, its size and its edition."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Literal

from ...mistake import Mistake, quoted
from ...tables.markers import is_end, is_start
from ..sampling_ways import SamplingSlip
from ..ways import Slip

Kind = Literal["plain", "endings", "pruning", "sampling"]
ExamSlip = Slip | SamplingSlip
# An edition is a way to get tables from a seed. It never changes, since printed exams need it.
# Editions 1 and 1b give the same first variants, and may part ways later in a large exam.
Edition = Literal["1", "1b", "2"]
OLD_EDITIONS: tuple[Edition, ...] = ("1", "1b")
LATEST_EDITION: Edition = "2"

FEWEST_STEPS = 3
USUAL_BRANCHES = 3
SEARCH_SLIPS: tuple[Slip, ...] = ("greedy", "one-child-per-parent", "last-token-only")
# The usual mistakes, which every variant must show up. Leaving out the kind's own rule is one.
SLIPS: dict[Kind, tuple[ExamSlip, ...]] = {
    "plain": SEARCH_SLIPS,
    "endings": (*SEARCH_SLIPS, "no-division"),
    "pruning": (*SEARCH_SLIPS, "no-pruning"),
    "sampling": ("never-draws", "no-temperature", "no-top-p", "top-p-first", "top-p-short"),
}
CHANCE_TOLERANCE = 0.003


def usual_steps(kind: Kind, width: int, edition: Edition) -> int:
    """The fewest steps with which the exam has no shortcut."""
    if edition in OLD_EDITIONS:
        return 3 if kind == "plain" else 4
    if kind == "pruning" and width == 2:
        return 5
    return 3 if kind == "sampling" else 4


def usual_branches(tokens: Sequence[str]) -> int:
    """A token never follows itself, so a short list of tokens gives shorter rows."""
    return max(2, min(USUAL_BRANCHES, len(tokens) - 1))


@dataclass(frozen=True)
class Request:
    """The kind and size of exam that a teacher asks for. One that cannot be met is refused."""

    kind: Kind
    width: int  # of the beam, or the number of samples
    steps: int
    branches: int
    tokens: Sequence[str]
    edition: Edition = LATEST_EDITION

    def __post_init__(self) -> None:
        if self.kind == "sampling" and self.edition in OLD_EDITIONS:
            raise Mistake("Edition 1 has no --kind sampling. Leave out --edition.")
        for token in self.tokens:
            if is_start(token) or is_end(token) or self.tokens.count(token) > 1:
                raise Mistake(
                    f"--tokens: {quoted(token)} appears twice, or is a start or end token. Remove"
                    " it."
                )
        if self.lookalikes and self.edition not in OLD_EDITIONS:
            raise Mistake(f"{self.lookalikes} Change one of them.")
        if self.branches >= len(self.tokens):
            raise Mistake(
                f"--branches {self.branches} needs at least {self.branches + 1} tokens, because a"
                " token never follows itself. Use more --tokens."
            )
        if self.steps < FEWEST_STEPS:
            raise Mistake(
                "With fewer than three steps, there are so few possible answers that a student"
                " can guess. Use --steps 3 or more."
            )

    @property
    def lookalikes(self) -> str | None:
        """A complaint about the first two tokens that differ only by capital letters, if any do."""
        seen: dict[str, str] = {}
        for token in self.tokens:
            earlier = seen.setdefault(token.casefold(), token)
            if earlier != token:
                return (
                    f"--tokens: {quoted(earlier)} and {quoted(token)} differ only by capital"
                    " letters, which a quiz ignores."
                )
        return None

    @property
    def options(self) -> dict[str, object]:
        """The same request, as the command's options by name."""
        return {**asdict(self), "tokens": " ".join(self.tokens)}

    @property
    def most_candidates(self) -> list[int]:
        """At each step of a search."""
        parents = [min(self.width, self.branches**step) for step in range(self.steps)]
        return [count * self.branches for count in parents]

    @property
    def slips(self) -> tuple[ExamSlip, ...]:
        return SLIPS[self.kind]

    @property
    def tolerance(self) -> float:
        """How far a student's number may be from the key's.

        In a score, each step's logarithm is rounded, and so is the sum. Each rounding adds up to
        0.0005.
        """
        if self.kind == "sampling":
            return CHANCE_TOLERANCE
        roundings = self.steps + 1
        return math.ceil(roundings / 2) / 1000
