"""What a student is told, as text and as JSON."""

from itertools import zip_longest

from ..exercises.bigrams import START, reachable_part
from ..export.terminal import columns, plain
from ..mistake import printable
from ..words.catalogue import Catalogue
from ..words.numbers import number, score
from .cases import STAGES, Case
from .diagnosis import Failed, LabSlip, Passed, Verdict
from .running import Results

MOST_SHOWN = 8  # results
LONGEST_SHOWN = 60  # characters of a sequence
HUGE = 1e308  # about the largest float
SYNTAX_ERRORS = ("SyntaxError", "IndentationError", "TabError")
JSON_FIELDS = (
    *("file", "passed", "mistake", "step", "stages_passed", "convention", "width", "table"),
    *("expected", "returned", "error", "line", "link"),
)

# The pages of the course that show what should have happened.
CUT_PAGE = "words/k2/step-1.html"
SCORES_PAGE = "words/k2/step-2.html"
ENDINGS_PAGE = "endings/raw/step-3.html"
CODE_PAGE = "code.html"
PAGES: dict[LabSlip, str] = {
    "one-child-per-parent": "wider/k2/step-2.html",
    "greedy": CUT_PAGE,
    "keeps-worst": CUT_PAGE,
    "too-narrow": CUT_PAGE,
    "too-wide": CUT_PAGE,
    "never-cuts": CUT_PAGE,
    "extends-finished": ENDINGS_PAGE,
    "drops-finished": ENDINGS_PAGE,
    "wrong-shape": CODE_PAGE,
    "no-function": CODE_PAGE,
    "crashes": CODE_PAGE,
    "never-returns": CODE_PAGE,
}


def as_json(file: str, verdict: Verdict, site: str) -> dict[str, object]:
    """The verdict for a program to read. Every field is there, and is None if it does not apply."""
    fields: dict[str, object] = dict.fromkeys(JSON_FIELDS)
    fields["file"] = file
    fields["passed"] = isinstance(verdict, Passed)
    if isinstance(verdict, Passed):
        fields["stages_passed"] = STAGES
        fields["convention"] = verdict.convention.finish
        return fields

    case = verdict.case
    reply = verdict.reply
    fields["mistake"] = verdict.slip
    fields["stages_passed"] = STAGES[: STAGES.index(case.stage)]
    fields["error"] = reply.error
    fields["line"] = reply.line
    fields["link"] = site + _page(verdict)
    if _was_called(verdict):
        fields["step"] = case.steps
        fields["width"] = case.width
        fields["table"] = reachable_part(case.bigrams, case.steps)
        fields["expected"] = verdict.expected
    if reply.results is not None:
        fields["returned"] = [(tokens, _if_finite(value)) for tokens, value in reply.results]
    return fields


def as_text(say: Catalogue, file: str, verdict: Verdict, site: str) -> str:
    """The verdict for a person to read: one line for a pass, and an explanation for a failure."""
    if isinstance(verdict, Passed):
        how = say(f"convention-{verdict.convention.finish}")
        return plain([say.text("check-passed", file=printable(file), how=how)])

    case = verdict.case
    reply = verdict.reply
    lines = [say.text(f"mistake-{verdict.slip}")]
    if reply.error and reply.line:
        lines.append(say.text("check-error-at", error=printable(reply.error), line=str(reply.line)))
    elif reply.error:
        lines.append(say.text("check-error", error=printable(reply.error)))
    if reply.shape:
        lines.append(say.text("check-shape", returned=printable(reply.shape)))
    if _was_called(verdict):
        lines.append(say.text("check-astray", width=case.width, step=case.steps))
        lines += _table_lines(say, case)
        if reply.results is not None:
            lines.append("")
            lines += _side_by_side(say, verdict.expected, reply.results)
    lines.append(say.text("check-see", link=site + _page(verdict)))

    stage = STAGES.index(case.stage) + 1
    heading = say.text("check-failed", file=printable(file), stage=stage, mistake=verdict.slip)
    indented = [f"  {line}".rstrip() for line in lines]
    return plain([heading, *indented, ""])


def _page(verdict: Failed) -> str:
    """The page to read about the slip. One that has no page gets that of the failed stage."""
    if verdict.slip in PAGES:
        return PAGES[verdict.slip]
    return ENDINGS_PAGE if verdict.case.stage == "end-tokens" else SCORES_PAGE


def _was_called(verdict: Failed) -> bool:
    """False if the file has no such function, or is not valid Python."""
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
