"""A task whose solution is not in the course: beam search with length normalisation and pruning."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from ..exercises.ways import Way
from . import tables
from .search_task import SearchTask, always, decoded, step_by_step, without_ties
from .slips import LENGTH_PAGE, PRUNING_PAGE, LabSlip
from .symptoms import common_symptom, raw_score, stop_at_an_end, with_ends_restored
from .task import Case, Observed, Results, in_stage_of, sequences

NEVER = 1000  # as ap, it prunes nothing


class PruningTask(SearchTask):
    name = "pruning"
    function = "pruned_search"
    stages: ClassVar = {"length": LENGTH_PAGE, "pruning": PRUNING_PAGE, "both": PRUNING_PAGE}
    conventions: ClassVar = [Way()]

    @cached_property
    def cases(self) -> list[Case]:
        return [
            *step_by_step("length", tables.THANKS, width=2, steps=4, alpha=1, ap=NEVER),
            *step_by_step("length", tables.THANKS_AND_MORE, width=2, steps=3, alpha=1, ap=NEVER),
            *step_by_step("length", tables.ALL_END, width=2, steps=4, alpha=1, ap=NEVER),
            *_random_cases("length", width=2, alpha=1, ap=NEVER),
            *_random_cases("length", width=3, alpha=0.6, ap=NEVER),
            *step_by_step("pruning", tables.THANKS, width=2, steps=4, alpha=0, ap=0.5),
            *_random_cases("pruning", width=3, alpha=0, ap=0.5),
            *_random_cases("pruning", width=4, alpha=0, ap=1.2),
            *_random_cases("both", width=3, alpha=1, ap=0.8),
            *_random_cases("both", width=4, alpha=0.6, ap=1.5),
        ]

    def habit(self, everything: Sequence[Observed]) -> LabSlip | None:
        """The habits of the first task are told apart on tables without an end token."""
        return None

    def symptom(
        self, first_wrong: Observed, expected: Results, everything: Sequence[Observed]
    ) -> LabSlip:
        case = first_wrong.case
        if slip := common_symptom(first_wrong, everything):
            return slip
        stage = in_stage_of(case, everything)
        if case.stage == "length":
            if slip := stop_at_an_end(case, everything):
                return slip
            return "drops-finished" if self._drops_finished(stage) else "wrong-beam"
        if always(_same_sequences, stage, Way("no-pruning")):
            return "no-pruning"
        return _pruning_slip(with_ends_restored(first_wrong))


def _same_sequences(returned: Results, expected: Results) -> bool:
    return sequences(returned) == sequences(expected)


def _pruning_slip(observed: Observed) -> LabSlip:
    """The earlier steps were right, so the last one has pruned the wrong candidates."""
    case, results = observed
    right = decoded(case, Way())
    threshold = right.notes.beams[-1][0].score - case.arguments["ap"]
    for tokens in sequences(results):
        if len(tokens) == case.steps and raw_score(case, tokens) <= threshold:
            return "prunes-too-little"
    return "prunes-too-much" if len(results) < len(right.results) else "wrong-beam"


def _random_cases(stage: str, width: int, alpha: float, ap: float) -> list[Case]:
    searches = (
        step_by_step(stage, bigrams, width, steps=5, alpha=alpha, ap=ap)
        for bigrams in tables.random_tables(f"{stage} {width}", with_ends=True)
    )
    return without_ties(searches, _has_tie, count=10)


def _has_tie(case: Case) -> bool:
    return decoded(case, Way()).notes.closest_comparison <= tables.MARGIN
