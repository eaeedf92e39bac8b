"""A task whose solution is not in the course: sampling with a temperature and top-p."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice, pairwise
from random import Random
from typing import ClassVar, NamedTuple, get_args

from ..exercises.bigrams import START, Bigrams
from ..exercises.random_tables import random_below
from ..exercises.sampling_ways import Chances, Filtered, SamplingSlip, drawn, filtered
from ..exercises.ways import Way
from ..tables.markers import END
from . import tables
from .slips import DRAW_PAGE, TEMPERATURE_PAGE, TOP_P_PAGE, LabSlip
from .task import TOLERANCE, Case, Observed, Results, Task, in_stage_of, same_numbers, sequences

SLIPS: tuple[SamplingSlip, ...] = get_args(SamplingSlip)
STEPS = 4
TABLES = 10  # for each setting


class _Sample(NamedTuple):
    results: Results
    closest_decision: float


class TopPTask(Task):
    name = "top-p"
    function = "sample"
    stages: ClassVar = {"draw": DRAW_PAGE, "temperature": TEMPERATURE_PAGE, "top-p": TOP_P_PAGE}
    returns_sequences = False

    @cached_property
    def cases(self) -> list[Case]:
        return [
            *_draw_by_draw("draw", tables.DESSERT, [0.7, 0.05], temperature=1, top_p=1),
            *_draw_by_draw("draw", tables.THANKS_AND_MORE, [0.5, 0.5, 0.5], temperature=1, top_p=1),
            *_random_cases("draw", temperature=1, top_p=1),
            *_random_cases("temperature", temperature=0.5, top_p=1),
            *_random_cases("temperature", temperature=2, top_p=1),
            *_random_cases("top-p", temperature=1, top_p=0.755),
            *_random_cases("top-p", temperature=1, top_p=0.305),
            *_random_cases("top-p", temperature=0.5, top_p=0.8),
            *_random_cases("top-p", temperature=1.5, top_p=0.7),
        ]

    def expected(self, case: Case, convention: Way) -> Results:
        return _sample(case).results

    def agrees(self, observed: Observed, expected: Results) -> bool:
        returned = observed.results
        return sequences(returned) == sequences(expected) and same_numbers(returned, expected)

    def symptom(
        self, first_wrong: Observed, expected: Results, everything: Sequence[Observed]
    ) -> LabSlip:
        case, returned = first_wrong
        stage = in_stage_of(case, everything)
        for slip in SLIPS:
            if all(self.agrees(seen, _sample(seen.case, slip).results) for seen in stage):
                return slip
        if (END,) in sequences(returned)[:-1]:
            return "extends-finished"
        if len(returned) != len(expected):
            return "wrong-length"
        contexts = pairwise([START, *(token for (token,) in sequences(returned))])
        if any(token not in case.bigrams.get(before, {}) for before, token in contexts):
            return "wrong-context"
        # A wrong chance moves the parts of the line, so it may well be the cause of a wrong token.
        return "wrong-token" if _has_right_chances(first_wrong) else "wrong-chances"


def _chances(case: Case, context: str, slip: SamplingSlip | None = None) -> Filtered:
    row = case.bigrams[context]
    return filtered(row, case.arguments["temperature"], case.arguments["top_p"], slip)


def _sample(case: Case, slip: SamplingSlip | None = None) -> _Sample:
    results: Results = []
    gaps = []
    token = START
    for draw in case.arguments["draws"]:
        row = _chances(case, token, slip)
        token, gap = drawn(row.chances, draw, slip)
        results.append(((token,), row.chances[token]))
        gaps += [row.closest_decision, gap]
        if token == END:
            break
    return _Sample(results, min(gaps))


def _has_right_chances(observed: Observed) -> bool:
    """Whether each token could have been drawn, and has its true chance."""
    context = START
    for (token,), chance in observed.results:
        chances = _chances(observed.case, context).chances
        if token not in chances or not abs(chances[token] - chance) <= TOLERANCE:
            return False
        context = token
    return True


def _draw_by_draw(stage: str, bigrams: Bigrams, draws: list[float], **filters: float) -> list[Case]:
    """A sample cut short after one draw, after two, and so on.

    Top-p needs a sort, and a student who lays out the line in that order should lose only that
    stage. So in the earlier stages, the rows are sorted already.
    """
    if stage != "top-p":
        bigrams = {context: _likeliest_first(row) for context, row in bigrams.items()}
    return [
        Case(stage, bigrams, step, {"draws": draws[:step], **filters})
        for step in range(1, len(draws) + 1)
    ]


def _likeliest_first(row: Chances) -> Chances:
    return dict(sorted(row.items(), key=lambda entry: -entry[1]))


def _random_cases(stage: str, temperature: float, top_p: float) -> list[Case]:
    """Cases on random tables, where no sum falls right on top-p or on a draw."""
    name = f"{stage} {temperature} {top_p}"
    random = Random(name)
    samples = (
        _draw_by_draw(stage, bigrams, _draws(random), temperature=temperature, top_p=top_p)
        for bigrams in tables.random_tables(name, with_ends=True)
    )
    clear = (cases for cases in samples if _is_clear(cases[-1]))
    return [case for cases in islice(clear, TABLES) for case in cases]


def _draws(random: Random) -> list[float]:
    return [random_below(random, 1000) / 1000 for _ in range(STEPS)]


def _is_clear(case: Case) -> bool:
    return all(_sample(case, slip).closest_decision > TOLERANCE for slip in (None, *SLIPS))
