"""What a task of the lab is: a function to write, the calls that test it, and its usual slips."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from ..exercises.bigrams import Bigrams
from ..exercises.ways import Way
from ..search.model import Tokens
from .slips import LabSlip

TOLERANCE = 0.002  # a student may round each number

# What a function returns: sequences with their scores, or single tokens with their chances.
Results = list[tuple[Tokens, float]]


@dataclass(frozen=True, eq=False)
class Case:
    """One call of the student's function, and the stage of the lab that it tests."""

    stage: str
    bigrams: Bigrams
    steps: int
    arguments: Mapping[str, Any]  # those after the model, in order


class Observed(NamedTuple):
    """What a student's function returned for one case."""

    case: Case
    results: Results


class Task(ABC):
    name: ClassVar[str]
    function: ClassVar[str]
    stages: ClassVar[Mapping[str, str]]  # in order, each with the page of the course that shows it
    # Every right way to do the task, the commonest first.
    conventions: ClassVar[Sequence[Way]] = (Way(),)
    returns_sequences: ClassVar[bool] = True  # or else single tokens

    @property
    @abstractmethod
    def cases(self) -> list[Case]:
        """All the cases, stage by stage.

        Each table is used for one step, then for two, and so on. So the first case that a function
        fails tells the step at which it goes astray.
        """

    @abstractmethod
    def expected(self, case: Case, convention: Way) -> Results:
        """What a right function returns."""

    @abstractmethod
    def agrees(self, observed: Observed, expected: Results) -> bool:
        """Whether the results are as good as the expected ones."""

    def habit(self, everything: Sequence[Observed]) -> LabSlip | None:
        """The slip that explains what the function returns in many cases, if one does."""
        return None

    @abstractmethod
    def symptom(
        self, first_wrong: Observed, expected: Results, everything: Sequence[Observed]
    ) -> LabSlip:
        """What is wrong with the first wrong results, where no habit explains them."""

    @property
    def signature(self) -> str:
        return f"{self.function}({', '.join(['next_tokens', *self.cases[0].arguments])})"


def same_numbers(returned: Results, expected: Results) -> bool:
    pairs = zip(returned, expected, strict=False)
    return all(abs(theirs - ours) <= TOLERANCE for (_, theirs), (_, ours) in pairs)


def sequences(results: Results) -> list[Tokens]:
    return [tokens for tokens, _ in results]


def in_stage_of(case: Case, everything: Sequence[Observed]) -> list[Observed]:
    return [observed for observed in everything if observed.case.stage == case.stage]
