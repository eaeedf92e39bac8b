"""The tables of editions 1 and 1b, on which each usual mistake changes the final answer.

Exams have been printed from these tables, so a seed must go on giving the same ones.
"""

from collections.abc import Iterator
from random import Random

from ..bigrams import Bigrams, reachable_part
from ..ways import Decoded, PlainCandidate
from .request import ExamSlip, Request
from .search_task import SearchTask
from .tables import code_of, find_table
from .task import LARGE, MARGIN, SMALL, Task

TRIES = 500  # in one climb
FIRST_CLIMBS = 16  # before the request is refused
LATER_CLIMBS = 160  # for the other variants, since the first has shown that tables exist


class FirstEdition:
    """Finds one exam's tables. Each is new, and takes as much work as the first."""

    def __init__(self, request: Request, random: Random) -> None:
        self.request = request
        self.task = SearchTask(request)
        self.random = random
        self.codes: set[str] = set()  # of the tables so far
        self.work: list[int] | None = None  # the first table's number of candidates at each step

    def tables(self) -> Iterator[tuple[Task, Bigrams]]:
        while bigrams := self._next_table():
            self.codes.add(code_of(bigrams))
            self.work = self.task.decode(bigrams).notes.work
            yield self.task, bigrams

    def _next_table(self) -> Bigrams | None:
        climbs = LATER_CLIMBS if self.codes else FIRST_CLIMBS
        return find_table(self.random, self.request, self._flaws, climbs, TRIES)

    def _flaws(self, bigrams: Bigrams) -> Iterator[float]:
        """A weight for each condition that the table fails.

        The editions differ in one thing. In 1, a code that is taken counts only against a table
        with no other flaw. In 1b it always counts, which now and then turns a climb another way.
        """
        is_flawless = True
        for weight in self._flaws_as_an_exercise(bigrams):
            is_flawless = False
            yield weight
        if (is_flawless or self.request.edition == "1b") and code_of(bigrams) in self.codes:
            yield LARGE

    def _flaws_as_an_exercise(self, bigrams: Bigrams) -> Iterator[float]:
        """The quickest to test come first."""
        request = self.request
        right = self.task.decode(bigrams)
        if not self._takes_the_usual_work(right):
            yield LARGE
        if request.kind == "pruning" and not right.notes.has_pruned:
            yield LARGE
        if request.kind == "endings" and not right.answer.finished:
            yield LARGE
        if right.notes.closest_comparison < MARGIN:
            yield SMALL

        for slip in request.slips:
            wrong = self.task.decode(bigrams, slip)
            if _goes_unnoticed(slip, wrong, right.answer):
                yield LARGE
            if _is_close_call(wrong, right.answer):
                yield SMALL

        used = reachable_part(bigrams, request.steps)
        for context in bigrams:
            if context not in used:
                yield SMALL

    def _takes_the_usual_work(self, right: Decoded) -> bool:
        if self.work is None:  # the first table only has to last for all the steps
            return len(right.notes.work) == self.request.steps
        return right.notes.work == self.work


def _goes_unnoticed(slip: ExamSlip, wrong: Decoded, answer: PlainCandidate) -> bool:
    """Whether a student who makes the slip may still give the right answer."""
    if slip == "last-token-only":  # such a student may add up the scores at the very end
        best_by_score = max(wrong.results, key=lambda result: result.score)
        if best_by_score.tokens == answer.tokens:
            return True
    return wrong.answer.tokens == answer.tokens


def _is_close_call(wrong: Decoded, answer: PlainCandidate) -> bool:
    """Whether rounding could change a wrong answer, or give it the right answer's score."""
    if wrong.notes.closest_decision < MARGIN:
        return True
    return wrong.answer.tokens != answer.tokens and abs(wrong.answer.score - answer.score) < MARGIN
