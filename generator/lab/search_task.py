"""The first task: write beam search."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from itertools import islice, product
from typing import ClassVar, get_args

from ..exercises.bigrams import Bigrams
from ..exercises.ways import Decoded, Finishing, Joining, Slip, Way, decode
from ..search.candidate import normalised
from ..tables.markers import END
from . import tables
from .slips import ENDINGS_PAGE, SCORES_PAGE, LabSlip
from .symptoms import (
    common_symptom,
    first_wrong_score,
    has_repeats,
    score_slip,
    stop_at_an_end,
    with_ends_restored,
)
from .task import TOLERANCE, Case, Observed, Results, Task, in_stage_of, same_numbers, sequences

SLIPS: tuple[Slip, ...] = get_args(Slip)
FINISHINGS: tuple[Finishing, ...] = get_args(Finishing)
FEWEST_FOR_A_HABIT = 4  # cases, since fewer could fit a slip by chance


class SearchTask(Task):
    name = "beam-search"
    function = "beam_search"
    stages: ClassVar = {"greedy": SCORES_PAGE, "beam": SCORES_PAGE, "end-tokens": ENDINGS_PAGE}
    conventions: ClassVar = [
        Way(finish=finish, stops=stops, joining=joining)
        for joining, finish, stops in product(get_args(Joining), FINISHINGS, (True, False))
    ]

    @cached_property
    def cases(self) -> list[Case]:
        return [
            *step_by_step("greedy", tables.DESSERT, width=1, steps=2),
            *_random_cases("greedy", width=1, steps=3, count=6),
            *step_by_step("beam", tables.DESSERT, width=2, steps=2),
            *step_by_step("beam", tables.DESSERT, width=4, steps=2),
            *_random_cases("beam", width=2, steps=3, count=10),
            *_random_cases("beam", width=3, steps=3, count=5),
            *_random_cases("beam", width=5, steps=3, count=2),
            *step_by_step("beam", tables.ALL_TIED, width=2, steps=3),
            *step_by_step("end-tokens", tables.THANKS_AND_MORE, width=2, steps=3),
            *step_by_step("end-tokens", tables.THANKS, width=1, steps=4),
            *step_by_step("end-tokens", tables.THANKS, width=2, steps=5),
            *step_by_step("end-tokens", tables.OVERTAKEN, width=2, steps=4),
            *step_by_step("end-tokens", tables.ALL_END, width=2, steps=4),
            *_random_cases("end-tokens", width=2, steps=4, count=20),
            *_random_cases("end-tokens", width=3, steps=4, count=12),
            *_random_cases("end-tokens", width=4, steps=5, count=4),
            *_random_cases("end-tokens", width=1, steps=6, count=4),
        ]

    def expected(self, case: Case, convention: Way) -> Results:
        return _expected(case, convention)

    def agrees(self, observed: Observed, expected: Results) -> bool:
        """There may be too many results, and the end token may be left off."""
        case = observed.case
        returned = observed.results[: case.arguments["width"]]
        if len(returned) != len(expected) or not same_numbers(returned, expected):
            return False
        if has_repeats(observed.results):
            return False
        if case.bigrams is tables.ALL_TIED:  # any sequences of the full length will do
            return all(len(tokens) == case.steps for tokens in sequences(returned))
        pairs = zip(sequences(returned), sequences(expected), strict=True)
        return all(theirs == ours or (*theirs, END) == ours for theirs, ours in pairs)

    def habit(self, everything: Sequence[Observed]) -> LabSlip | None:
        plain = [
            observed
            for observed in everything
            if observed.case.stage != "end-tokens" and observed.case.bigrams is not tables.ALL_TIED
        ]
        if len(plain) < FEWEST_FOR_A_HABIT or any(has_repeats(results) for _, results in plain):
            return None
        right = Way()
        if always(_same_start, plain, right):
            return None if always(same_numbers, plain, right) else _scores_habit(plain)
        if always(_same_in_any_order, plain, right):
            return "wrong-scores" if any(map(first_wrong_score, plain)) else "wrong-order"
        if always(_only_the_first, plain, right):
            return "only-the-best"
        for slip in SLIPS:
            wrong = Way(slip)
            if always(_same_in_any_order, plain, wrong) or always(_same_start, plain, wrong):
                return slip
        return None

    def symptom(
        self, first_wrong: Observed, expected: Results, everything: Sequence[Observed]
    ) -> LabSlip:
        case, results = first_wrong
        stage = in_stage_of(case, everything)
        if slip := common_symptom(first_wrong, everything) or stop_at_an_end(case, everything):
            return slip
        if case.stage == "end-tokens" and self._drops_finished(stage):
            return "drops-finished"
        if len(results) < len(expected):
            return "too-few-results"
        if case.stage == "end-tokens":
            returned = sequences(with_ends_restored(first_wrong).results)
            missing = [tokens for tokens in sequences(expected) if tokens not in returned]
            return "drops-finished" if any(END in tokens for tokens in missing) else "unknown"
        if results[0][1] > expected[0][1] + TOLERANCE:
            return "wrong-width"
        # A candidate with a wrong score may have lost here, and be returned only in a later case.
        badly_scored = next(filter(first_wrong_score, everything), None)
        return score_slip(badly_scored.case, everything) if badly_scored else "wrong-key"

    def _drops_finished(self, stage: Sequence[Observed]) -> bool:
        for case, results in stage:
            if any(END in tokens and len(tokens) < case.steps for tokens in sequences(results)):
                return False  # it does keep a sequence that finished at an earlier step
        ways = [way._replace(slip="drops-finished") for way in self.conventions]
        return any(always(_same_live_ones, stage, way) for way in ways)


def _scores_habit(plain: Sequence[Observed]) -> LabSlip:
    """The sequences are always right, and their scores are not."""
    slip = common_symptom(next(filter(first_wrong_score, plain)), plain)
    return "normalises-too-early" if slip == "normalises-too-early" else "wrong-scores"


def step_by_step(
    stage: str, bigrams: Bigrams, width: int, steps: int, **others: float
) -> list[Case]:
    """A search cut short after one step, after two, and so on up to the whole search."""
    return [
        Case(stage, bigrams, step, {"width": width, "steps": step, **others})
        for step in range(1, steps + 1)
    ]


def decoded(case: Case, way: Way) -> Decoded:
    arguments = case.arguments
    way = way._replace(alpha=arguments.get("alpha", 0), ap=arguments.get("ap"))
    return decode(case.bigrams, arguments["width"], case.steps, way)


@cache
def _expected(case: Case, way: Way) -> Results:
    alpha = case.arguments.get("alpha", 0)
    return [
        (result.tokens, normalised(result.score, max(1, len(result.tokens)), alpha))
        for result in decoded(case, way).results
    ]


def without_ties(
    searches: Iterable[list[Case]], has_tie: Callable[[Case], bool], count: int
) -> list[Case]:
    """The cases of the first `count` searches that meet no tie at any step."""
    untied = (search for search in searches if not any(map(has_tie, search)))
    return [case for search in islice(untied, count) for case in search]


def _random_cases(stage: str, width: int, steps: int, count: int) -> list[Case]:
    random_tables = tables.random_tables(f"{stage} {width}", with_ends=stage == "end-tokens")
    searches = (step_by_step(stage, bigrams, width, steps) for bigrams in random_tables)
    return without_ties(searches, _has_tie, count)


def _has_tie(case: Case) -> bool:
    """Whether a right decoder meets any tie, or a wrong one meets a tie that decides a fate."""
    if case.stage == "end-tokens":
        ways = [Way(finish=finish, stops=False) for finish in FINISHINGS]
    else:
        ways = [Way(slip) for slip in (None, *SLIPS)]
    for way in ways:
        notes = decoded(case, way).notes
        closest = notes.closest_decision if way.slip else notes.closest_comparison
        if closest <= tables.MARGIN:
            return True
    return False


def always(alike: Callable[[Results, Results], bool], seen: Iterable[Observed], way: Way) -> bool:
    """Whether the returned results and those of `way` are alike in every one of these cases."""
    return all(alike(results, _expected(case, way)) for case, results in seen)


def _same_start(returned: Results, expected: Results) -> bool:
    """Whether the expected sequences come first, and in order. More may follow."""
    return sequences(returned)[: len(expected)] == sequences(expected)


def _same_in_any_order(returned: Results, expected: Results) -> bool:
    return set(sequences(returned)) == set(sequences(expected))


def _only_the_first(returned: Results, expected: Results) -> bool:
    return sequences(returned) == sequences(expected)[:1]


def _same_live_ones(returned: Results, expected: Results) -> bool:
    """Whether the returned sequences that have no end token are the first of the expected ones."""
    live = [tokens for tokens in sequences(returned) if END not in tokens]
    return live == sequences(expected)[: len(live)]
