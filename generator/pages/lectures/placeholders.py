"""The placeholders that make whole slides."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from ...analysis.run import Run
from ...mistake import quoted
from ...parts.context import Context
from ...slides.excerpts import asking, with_the_algorithm
from ...slides.maker import SlideMaker
from ...slides.slide import MOST_STEPS, Slide

ASKING = ("question", "answer")


@dataclass(frozen=True)
class Part:
    """A figure or a table."""

    part: object


@dataclass(frozen=True)
class Slides:
    name: str  # of the run, to begin their anchors with
    make: Callable[[int], Iterable[Slide]]  # given the smallest size of type


def _move(slide: Slide) -> str:
    return slide.id.rpartition("-")[2]


def _in_a_row(numbers: list[int]) -> Iterator[range]:
    """Steps that follow each other are laid out together, so that their tree stands still."""
    for _, alike in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        row = [number for _, number in alike]
        yield range(row[0], row[-1] + 1)


@dataclass(frozen=True)
class SlidePlaceholders:
    context: Context

    def _number(self, run: Run, step: int) -> int:
        number = self.context.moment(run, step).number
        if number == 0:
            raise ValueError("step 0 has no slides. The first step is 1.")
        return number

    def _maker(self, run: Run, steps: range, smallest: int) -> SlideMaker:
        return SlideMaker(self.context.voice(run), self.context.lesson(run), run, steps, smallest)

    def _name(self, run: Run) -> str:
        return f"{self.context.lesson(run).name}-{run.name}"

    def moves(self, run: object, *steps: int, only: str = "", algorithm: bool = False) -> Slides:
        """With no steps named, it takes them all."""
        if not isinstance(run, Run):
            raise ValueError("moves needs a run as RUN.")
        if algorithm and not run.method.has_one_ranking:
            raise ValueError("only a search with one ranking can have the algorithm beside it.")
        numbers = [self._number(run, step) for step in steps or range(1, run.last + 1)]
        if len(numbers) > MOST_STEPS:
            raise ValueError(f"it can show at most {MOST_STEPS} steps. Name those that you want.")
        wanted = only.replace(",", " ").lower().split()
        return Slides(self._name(run), partial(self._moves, run, numbers, wanted, algorithm))

    def _moves(
        self, run: Run, numbers: list[int], wanted: list[str], algorithm: bool, smallest: int
    ) -> list[Slide]:
        slides: list[Slide] = []
        for steps in _in_a_row(numbers):
            maker = self._maker(run, steps, smallest)
            slides += with_the_algorithm(maker) if algorithm else run.method.step_slides(maker)
        known = list(dict.fromkeys(map(_move, slides)))
        for move in wanted:
            if move not in known:
                raise ValueError(
                    f"there is no move {quoted(move)}. Here only= takes {', '.join(known)}."
                )
        return [slide for slide in slides if _move(slide) in (wanted or known)]

    def ask(self, run: Run, step: int, only: str = "") -> Slides:
        if only and only not in ASKING:
            raise ValueError(f"here only= takes {' or '.join(map(quoted, ASKING))}.")
        number = self._number(run, step)

        def make(smallest: int) -> list[Slide]:
            both = asking(self._maker(run, range(number, number + 1), smallest))
            return [both[ASKING.index(only)]] if only else both

        return Slides(self._name(run), make)
