"""What differs between the kinds of exam."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass

from ...analysis.run import Run
from ...parts.grid import Grid
from ...parts.worksheet import Worksheet
from ...tables.table import Table
from ...words.catalogue import Catalogue
from ...words.phrase import Phrase
from ...words.voice import Voice
from ..bigrams import Bigrams
from .marking import Attempt
from .request import ExamSlip, Request

MARGIN = 0.01  # more than twice the error that rounding to three places can gather in six steps
# The weights of flaws. A small one is easy to mend.
LARGE = 1.0
SMALL = 0.25


@dataclass(frozen=True)
class Task(ABC):
    """What one variant asks a student to do with its table."""

    request: Request

    @abstractmethod
    def attempt(self, bigrams: Bigrams, slip: ExamSlip | None = None) -> Attempt:
        """The work of a student who makes this slip, or none."""

    @abstractmethod
    def flaws(self, bigrams: Bigrams) -> Iterator[float]:
        """A weight for each way in which the right work on this table is a poor exercise."""

    @abstractmethod
    def run(self, code: str, table: Table) -> Run:
        """The right work, by the real decoder."""

    @abstractmethod
    def right(self, run: Run) -> Attempt:
        """What the real decoder's run puts in the boxes."""

    @abstractmethod
    def labels(self, say: Catalogue) -> dict[str, Phrase]:
        """What the sheet calls each box, by its name."""

    @abstractmethod
    def most_tokens(self) -> dict[str, int]:
        """How many tokens each box must have room for, by its name."""

    @abstractmethod
    def settings_line(self, voice: Voice, run: Run) -> Phrase:
        """The settings that all variants share."""

    @abstractmethod
    def sheet(self, voice: Voice, run: Run) -> Worksheet:
        """The rules, the table and the empty grids, which are as large in every variant."""

    @abstractmethod
    def working(self, voice: Voice, run: Run) -> list[Grid]:
        """The sheet's grids, filled in."""
