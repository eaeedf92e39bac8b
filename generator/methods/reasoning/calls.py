"""What a run with a judge costs."""

from typing import NamedTuple

from ...search.judge import JUDGE_TERM
from ...search.trace import Trace


class Calls(NamedTuple):
    model: int  # one for each sequence whose next tokens are asked for
    judge: int  # one for each sequence that gets a value

    @property
    def total(self) -> int:
        return self.model + self.judge


def calls_in(trace: Trace) -> Calls:
    """Each call counts, also if the same sequence has been asked about before."""
    in_the_steps = sum(
        1
        for step in trace.steps
        for group in step.groups
        for entry in group.entries
        if any(term.name == JUDGE_TERM for term in entry.terms)
    )
    at_the_end = 0
    if trace.reranking and trace.reranking.name == JUDGE_TERM:
        at_the_end = len(trace.reranking.values)
    # A judged beam has the values of its results already.
    return Calls(len(trace.asked_about), in_the_steps or at_the_end)
