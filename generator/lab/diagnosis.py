"""From what a student's function returned to what is wrong with it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..exercises.ways import Way
from .running import Reply, Trial
from .slips import LabSlip
from .task import Case, Observed, Results, Task


class Passed(NamedTuple):
    """The verdict on a function that passes every case."""

    convention: Way  # the right way that it follows


class Failed(NamedTuple):
    """The verdict on a function that fails a case."""

    slip: LabSlip
    case: Case  # the first that it fails
    reply: Reply  # to that case
    expected: Results  # for that case, by the convention that it follows for longest


class LacksPackage(NamedTuple):
    """No verdict, since the function needs a package that this computer does not have."""

    package: str


Verdict = Passed | Failed | LacksPackage


def diagnose(task: Task, trial: Trial) -> Verdict:
    """Find the first case that the function fails, and name the slip that explains it."""
    replies = trial.replies
    convention = max(task.conventions, key=lambda way: _cases_passed(task, replies, way))
    index = _cases_passed(task, replies, convention)
    if index == len(task.cases):
        return Passed(convention)
    case = task.cases[index]
    expected = task.expected(case, convention)
    if index == len(replies):  # the process ended before it replied
        return Failed("never-returns" if trial.timed_out else "crashes", case, Reply(), expected)
    reply = replies[index]
    if reply.package:
        return LacksPackage(reply.package)
    return Failed(_name_slip(task, replies, index, expected), case, reply, expected)


def stages_passed(task: Task, verdict: Verdict) -> list[str]:
    """Each stage builds on those before it, so none counts after the first that fails."""
    stages = list(task.stages)
    if isinstance(verdict, Failed):
        return stages[: stages.index(verdict.case.stage)]
    return stages if isinstance(verdict, Passed) else []


def _cases_passed(task: Task, replies: Sequence[Reply], way: Way) -> int:
    """How many replies in a row agree with `way`, from the first one on."""
    for index, (case, reply) in enumerate(zip(task.cases, replies, strict=False)):
        if reply.results is None or reply.context:
            return index
        if not task.agrees(Observed(case, reply.results), task.expected(case, way)):
            return index
    return len(replies)


def _name_slip(task: Task, replies: Sequence[Reply], index: int, expected: Results) -> LabSlip:
    """The slip of a function whose first wrong reply has this index."""
    reply = replies[index]
    from_the_starter: Results = [((), 0.0)] if task.returns_sequences else []
    if all(other.results == from_the_starter for other in replies):
        return "crashes" if reply.error else "untouched"
    if reply.context and not reply.error:
        return "wrong-context"
    everything = [
        Observed(case, reply.results)
        for case, reply in zip(task.cases, replies, strict=False)
        if reply.results is not None
    ]
    habit = task.habit(everything)
    if reply.results is not None:
        return habit or task.symptom(
            Observed(task.cases[index], reply.results), expected, everything
        )

    # A habit may well cause the error. But the first case asks for a single step, and the only
    # habit that explains an error there is taking none.
    if habit == "one-step-short" or (habit is not None and index > 0):
        return habit
    if reply.missing:
        return "no-function"
    return "wrong-shape" if reply.shape else "crashes"
