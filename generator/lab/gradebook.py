"""Marks in the forms that a teacher can enter: a table for a class, and Gradescope's JSON."""

from collections.abc import Sequence

from ..mistake import printable
from .diagnosis import Failed, LacksPackage
from .feedback import MISSING_PACKAGE, Feedback
from .marking import Mark
from .submissions import NOBODY, File
from .unpacking import LITTER_PROBLEM

Cell = str | float
NOT_MARKED = "not-marked"


def why_unmarked(feedback: Feedback, file: File) -> str:
    say = feedback.say
    reason = say.text(file.problem or "")
    return say.text("check-unmarked", file=printable(file.shown), reason=reason)


def gradebook(feedback: Feedback, marks: Sequence[Mark]) -> list[list[Cell]]:
    """A line for each student. The headers are for programs too, so they are never translated."""
    headers: list[Cell] = ["student", "file", "points", "mistake", *feedback.task.stages]
    lines = [_line(feedback, mark) for mark in marks if mark.student != NOBODY]
    return [[*headers, "id", "note"], *lines]


def _line(feedback: Feedback, mark: Mark) -> list[Cell]:
    """A student who cannot be marked gets empty cells, so that nobody enters a 0 by mistake."""
    counted = mark.counted
    file = counted.file if counted else mark.unmarked[0]
    points: Cell = ""
    by_stage: list[Cell] = ["" for _ in feedback.task.stages]
    if counted and mark.points is not None:
        points = mark.points
        by_stage = [int(stage in counted.stages) for stage in feedback.task.stages]
    names: list[Cell] = [printable(mark.student.name), printable(file.shown)]
    note = " ".join(_notes(feedback, mark))
    return [*names, points, _mistake(mark), *by_stage, printable(mark.student.id), note]


def _mistake(mark: Mark) -> str:
    if mark.counted is None:
        return NOT_MARKED
    verdict = mark.counted.verdict
    if isinstance(verdict, LacksPackage):
        return MISSING_PACKAGE
    if mark.points is None:
        return NOT_MARKED
    return verdict.slip if isinstance(verdict, Failed) else ""


def _notes(feedback: Feedback, mark: Mark) -> list[str]:
    """What went wrong, and what became of each of the student's other files."""
    say = feedback.say
    notes = [say.text("gradebook-late")] if mark.student.is_late else []
    counted = mark.counted
    if counted and isinstance(counted.verdict, Failed):
        notes += feedback.causes(counted, counted.verdict)
    elif counted and isinstance(counted.verdict, LacksPackage):
        notes.append(feedback.lacks(counted.verdict))
    return [*notes, *_other_files(feedback, mark)]


def _other_files(feedback: Feedback, mark: Mark) -> list[str]:
    said = []
    for tried in mark.tried:
        if tried is not mark.counted:
            file = printable(tried.file.shown)
            said.append(feedback.say.text("gradebook-not-counted", file=file))
    own = [file for file in mark.unmarked if file.problem != LITTER_PROBLEM]
    return [*said, *(why_unmarked(feedback, file) for file in own)]


def gradescope_results(feedback: Feedback, mark: Mark) -> dict[str, object]:
    """The content of results.json, with one test for each stage."""
    counted = mark.counted
    passed = counted.stages if counted else []
    tests = []
    for number, stage in enumerate(feedback.task.stages, 1):
        name = feedback.say.text("gradescope-stage", n=number, stage=stage)
        tests.append({"name": name, "score": int(stage in passed), "max_score": 1})
    output = _other_files(feedback, mark)
    # The explanation goes with the stage that fails, where Gradescope shows it in a fixed font.
    if counted and isinstance(counted.verdict, Failed):
        tests[len(passed)]["output"] = feedback.as_text(counted)
    elif counted:
        output.insert(0, feedback.as_text(counted).strip())
    return {
        "score": len(passed),
        "output": "\n".join(output),
        "output_format": "text",
        "tests": tests,
        "extra_data": {"marked": mark.points is not None, "mistake": _mistake(mark)},
    }
