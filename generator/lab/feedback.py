"""What a student is told about one file, as text and as JSON."""

from dataclasses import dataclass
from itertools import zip_longest

from ..exercises.bigrams import START, reachable_part
from ..export.terminal import columns, plain
from ..mistake import printable
from ..words.catalogue import Catalogue
from ..words.numbers import number, score
from .diagnosis import Failed, LacksPackage, Passed
from .marking import Tried
from .slips import CODE_PAGE, PAGES, PROGRAM_SLIPS
from .students import Student
from .symptoms import first_wrong_score, true_score
from .task import Case, Observed, Results, Task
from .tasks import FIRST_TASK, TASKS

MOST_SHOWN = 8  # results
LONGEST_SHOWN = 60  # characters of a sequence
HUGE = 1e308  # about the largest float
SYNTAX_ERRORS = ("SyntaxError", "IndentationError", "TabError")
MISSING_PACKAGE = "missing-package"
JSON_FIELDS = (
    *("file", "passed", "mistake", "step", "stages_passed", "convention", "width", "table"),
    *("expected", "returned", "error", "line", "link", "student", "points", "arguments", "cell"),
)


@dataclass(frozen=True)
class Feedback:
    say: Catalogue
    task: Task
    site: str  # the start of every link

    def as_json(self, student: Student, tried: Tried) -> dict[str, object]:
        """For a program to read. Every field is there, and is None if it does not apply."""
        verdict = tried.verdict
        fields: dict[str, object] = dict.fromkeys(JSON_FIELDS)
        fields["file"] = tried.file.shown
        fields["student"] = student.name
        fields["passed"] = isinstance(verdict, Passed)
        fields["stages_passed"] = tried.stages
        if isinstance(verdict, LacksPackage):
            return fields | {"mistake": MISSING_PACKAGE, "error": self.lacks(verdict)}
        fields["points"] = len(tried.stages)
        if isinstance(verdict, Passed):
            return fields | {"convention": self._convention(verdict)}

        case = verdict.case
        reply = verdict.reply
        fields["mistake"] = verdict.slip
        fields["error"] = reply.error
        fields["line"] = reply.line
        fields["cell"] = _cell(tried, verdict)
        fields["link"] = self._link(verdict)
        if _was_called(verdict):
            fields["step"] = case.steps
            fields["width"] = case.arguments.get("width")
            fields["arguments"] = case.arguments
            fields["table"] = reachable_part(case.bigrams, case.steps)
            fields["expected"] = verdict.expected
        if reply.results is not None:
            fields["returned"] = [(tokens, _if_finite(value)) for tokens, value in reply.results]
        return fields

    def as_text(self, tried: Tried) -> str:
        """For a person to read: one line for a pass, and an explanation for a failure."""
        say, verdict = self.say, tried.verdict
        file = printable(tried.file.shown)
        if isinstance(verdict, LacksPackage):
            return plain([say.text("check-unmarked", file=file, reason=self.lacks(verdict))])
        if isinstance(verdict, Passed):
            if convention := self._convention(verdict):
                how = say(f"convention-{convention}")
                return plain([say.text("check-passed", file=file, how=how)])
            return plain([say.text("check-all-pass", file=file)])

        stage = len(tried.stages) + 1
        heading = say.text("check-failed", file=file, stage=stage, mistake=verdict.slip)
        indented = [f"  {line}".rstrip() for line in self._explanation(tried, verdict)]
        return plain([heading, *indented, ""])

    def lacks(self, verdict: LacksPackage) -> str:
        return self.say.text("unmarked-package", package=printable(verdict.package))

    def causes(self, tried: Tried, verdict: Failed) -> list[str]:
        """The slip in words, and any error or odd value that shows it."""
        say, reply, program = self.say, verdict.reply, tried.file.program
        lines = [self._described(verdict)]
        if reply.error:
            lines.append(self._error(tried, verdict))
        if reply.shape:
            lines.append(say.text("check-shape", returned=printable(reply.shape)))
        if reply.context:
            lines.append(say.text("check-context", context=printable(reply.context)))
        if reply.missing and program:
            others = [
                task.name
                for task in TASKS.values()
                if task is not self.task and program.has(task.function)
            ]
            lines += [say.text("check-other-task", task=name) for name in others]
        return lines

    def _described(self, verdict: Failed) -> str:
        """The slip, in a sentence or two."""
        if verdict.slip == "no-function" and self.task.name != FIRST_TASK:
            return self.say.text("check-no-function", function=self.task.signature)
        if verdict.slip == "wrong-shape" and self.task.name != FIRST_TASK:
            return self.say.text("check-wrong-shape", function=self.task.function)
        return self.say.text(f"mistake-{verdict.slip}")

    def _convention(self, verdict: Passed) -> str | None:
        """None where the task leaves the student no choice."""
        return verdict.convention.finish if len(self.task.conventions) > 1 else None

    def _explanation(self, tried: Tried, verdict: Failed) -> list[str]:
        say, case, reply = self.say, verdict.case, verdict.reply
        lines = self.causes(tried, verdict)
        if _was_called(verdict):
            lines.append(self._first_difference(case))
            lines += _table_lines(say, case)
            if reply.results is not None:
                lines.append("")
                lines += _side_by_side(say, verdict.expected, reply.results)
                lines += self._wrong_score(Observed(case, reply.results))
        return [*lines, say.text("check-see", link=self._link(verdict))]

    def _error(self, tried: Tried, verdict: Failed) -> str:
        error = printable(verdict.reply.error or "")
        line = verdict.reply.line
        if not line:
            return self.say.text("check-error", error=error)
        if cell := _cell(tried, verdict):
            return self.say.text("check-error-in-cell", error=error, line=str(line), cell=str(cell))
        return self.say.text("check-error-at", error=error, line=str(line))

    def _first_difference(self, case: Case) -> str:
        if self.task.name == FIRST_TASK:
            return self.say.text("check-astray", width=case.arguments["width"], step=case.steps)
        arguments = ", ".join(f"{name}={value}" for name, value in case.arguments.items())
        return self.say.text("check-astray-with", arguments=arguments, step=case.steps)

    def _wrong_score(self, observed: Observed) -> list[str]:
        wrong = first_wrong_score(observed) if self.task.returns_sequences else None
        if wrong is None:
            return []
        tokens, theirs = wrong
        ours = score(true_score(observed.case, tokens))
        who = " ".join(tokens)
        return [self.say.text("check-wrong-score", who=who, theirs=score(theirs), ours=ours)]

    def _link(self, verdict: Failed) -> str:
        """To the page about the slip. One that has no page gets that of the failed stage."""
        if verdict.slip in PROGRAM_SLIPS and self.task.name == FIRST_TASK:
            return self.site + CODE_PAGE
        return self.site + PAGES.get(verdict.slip, self.task.stages[verdict.case.stage])


def _cell(tried: Tried, verdict: Failed) -> int | None:
    """The number of the cell with the error, if the file is a notebook."""
    program = tried.file.program
    return verdict.reply.cell if program and program.is_notebook else None


def _was_called(verdict: Failed) -> bool:
    """False if the file has no such function, or is not valid Python."""
    if verdict.reply.results is not None:
        return True
    error = verdict.reply.error or ""
    return verdict.slip != "no-function" and not error.startswith(SYNTAX_ERRORS)


def _if_finite(value: float) -> float | None:
    """None for infinity and NaN, which JSON cannot write."""
    return value if abs(value) < HUGE else None


def _table_lines(say: Catalogue, case: Case) -> list[str]:
    """The rows that the case can use, one on each line."""
    lines = []
    for context, row in reachable_part(case.bigrams, case.steps).items():
        name = say.text("the-start") if context == START else context
        entries = [f"{token} {number(probability)}" for token, probability in row.items()]
        lines.append([name, "->", ", ".join(entries)])
    return columns(lines, left=(0, 1, 2))


def _side_by_side(say: Catalogue, expected: Results, returned: Results) -> list[str]:
    lines = [[say.text("check-expected"), "", "", say.text("check-returned"), ""]]
    for ours, theirs in zip_longest(_cells(expected), _cells(returned), fillvalue=("", "")):
        lines.append([*ours, "|", *theirs])
    return columns(lines, left=(0, 3))


def _cells(results: Results) -> list[tuple[str, str]]:
    """The first few results as text: the sequence, and its score."""
    cells = []
    for tokens, value in results[:MOST_SHOWN]:
        sequence = printable(" ".join(tokens))[:LONGEST_SHOWN]
        cells.append((sequence or "()", score(value)))
    return cells
