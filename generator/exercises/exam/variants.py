"""Finding an exam's variants: tables that all take the same work, and on which slips show."""

from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from random import Random

from ...analysis.moment import moments
from ...analysis.run import Run
from ...analysis.truth import Truth
from ...methods.beam.method import BeamSearch
from ...mistake import Mistake
from ...tables.markers import END
from ..bigrams import START, Bigrams, as_table, reachable_part
from ..climbing import LEAST_PERCENT, climb
from ..random_tables import pick, random_below, random_probabilities, shuffled
from ..ways import Decoded, PlainCandidate, Slip, decode
from .request import Request, Variant

MARGIN = 0.01  # more than twice the error that rounding to three places can gather in six steps
TRIES = 500  # in one climb
FIRST_CLIMBS = 16  # before the request is refused
LATER_CLIMBS = 160  # for the other variants, since the first has shown that tables exist
# The weights of flaws. A small one is easy to mend.
LARGE = 1.0
SMALL = 0.25
CODE_LETTERS = "BCDFGHJKLMNPRSTV"  # they spell no word, and no number for a spreadsheet
CODE_LENGTH = 5


def make_variants(request: Request, seed: int, count: int) -> Iterator[Variant]:
    """The exam's variants. With the same seed, a larger count only adds more at the end."""
    finder = _TableFinder(request, Random(seed))
    for _ in range(count):
        yield _variant(request, finder.next_table())


class _TableFinder:
    """Finds one exam's tables. Each is new, and takes as much work as the first."""

    def __init__(self, request: Request, random: Random) -> None:
        self.request = request
        self.random = random
        self.codes: set[str] = set()  # of the tables so far
        self.work: list[int] | None = None  # the first table's number of candidates at each step

    def next_table(self) -> Bigrams:
        contexts = [START, *self.request.tokens]
        climbs = LATER_CLIMBS if self.codes else FIRST_CLIMBS
        for _ in range(climbs):
            bigrams = climb(self.random, contexts, self._random_row, self._flaws, TRIES)
            if bigrams is not None:
                self.codes.add(_code(bigrams))
                self.work = _decode(self.request, bigrams).notes.work
                return bigrams
        raise Mistake(
            "No table of that size was found on which every common mistake gives a wrong answer."
            " Try more --steps or --branches, a lower --width, or fewer --tokens."
        )

    def _random_row(self, context: str) -> dict[str, float]:
        others = [token for token in self.request.tokens if token != context]
        tokens = pick(self.random, others, self.request.branches)
        may_end = self.request.kind == "endings" and context != START
        if may_end and self.random.random() < 0.5:
            tokens[random_below(self.random, len(tokens))] = END
        probabilities = random_probabilities(self.random, len(tokens), LEAST_PERCENT)
        return dict(zip(tokens, shuffled(self.random, probabilities), strict=True))

    def _flaws(self, bigrams: Bigrams) -> Iterator[float]:
        """A weight for each condition that the table fails. The quickest to test come first."""
        request = self.request
        right = _decode(request, bigrams)
        if not self._takes_the_usual_work(right):
            yield LARGE
        if request.kind == "pruning" and not right.notes.has_pruned:
            yield LARGE
        if request.kind == "endings" and not right.answer.finished:
            yield LARGE
        if right.notes.closest_comparison < MARGIN:
            yield SMALL

        for slip in request.slips:
            wrong = _decode(request, bigrams, slip)
            if _goes_unnoticed(slip, wrong, right.answer):
                yield LARGE
            if _is_close_call(wrong, right.answer):
                yield SMALL

        used = reachable_part(bigrams, request.steps)
        for context in bigrams:
            if context not in used:
                yield SMALL
        if _code(bigrams) in self.codes:
            yield LARGE

    def _takes_the_usual_work(self, right: Decoded) -> bool:
        if self.work is None:  # the first table only has to last for all the steps
            return len(right.notes.work) == self.request.steps
        return right.notes.work == self.work


def _decode(request: Request, bigrams: Bigrams, slip: Slip | None = None) -> Decoded:
    return decode(bigrams, request.width, request.steps, request.way._replace(slip=slip))


def _goes_unnoticed(slip: Slip, wrong: Decoded, answer: PlainCandidate) -> bool:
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


def _code(bigrams: Bigrams) -> str:
    """A hash of the printed table, so the code cannot reveal the seed."""
    digest = sha256(repr(bigrams).encode()).digest()
    return "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest[:CODE_LENGTH])


def _variant(request: Request, bigrams: Bigrams) -> Variant:
    code = _code(bigrams)
    table = replace(as_table(f"{code}.json", bigrams), title=code, steps=request.steps)
    if request.kind == "endings":
        table = replace(table, end=frozenset([END]))
    run = Run(
        code, BeamSearch(request.settings), Truth(table, request.steps, request.way.alpha), code
    )
    wrong_answers = {slip: _decode(request, bigrams, slip).answer for slip in request.slips}
    return Variant(code, table, run, moments(run), wrong_answers)
