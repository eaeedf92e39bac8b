"""What a student is told, as text and as JSON."""

from collections.abc import Iterator
from itertools import zip_longest

from ..export.terminal import columns, plain
from ..mistake import printable
from ..words.catalogue import Catalogue
from ..words.numbers import number, score
from .cases import STAGES, Case
from .diagnosis import Diagnosis, Fault
from .running import Scored

MOST_SHOWN = 8
SECOND_STEP = "words/k2/step-2.html"
# The step of the course that shows what should have happened.
PAGES: dict[Fault, str] = {
    "greedy": "words/k2/step-1.html",
    "one-child-per-parent": "wider/k2/step-2.html",
    **dict.fromkeys(
        ("keeps-worst", "too-narrow", "too-wide", "never-cuts"), "words/k2/step-1.html"
    ),
    **dict.fromkeys(("extends-finished", "drops-finished"), "endings/raw/step-3.html"),
    **dict.fromkeys(("wrong-shape", "no-function", "crashes", "never-returns"), "code.html"),
}


def link(found: Diagnosis, site: str) -> str | None:
    if not found.fault or not found.case:
        return None
    return site + PAGES.get(
        found.fault, PAGES["drops-finished"] if found.case.stage == "end-tokens" else SECOND_STEP
    )


def _ran(found: Diagnosis) -> bool:
    return found.fault != "no-function" and not (found.reply.error or "").startswith(
        ("SyntaxError", "IndentationError", "TabError")
    )


def as_json(file: str, found: Diagnosis, site: str) -> dict[str, object]:
    case = found.case if _ran(found) else None
    return {
        "file": file,
        "passed": found.fault is None,
        "mistake": found.fault,
        "step": case and case.steps,
        "stages_passed": STAGES[: STAGES.index(found.case.stage)] if found.case else STAGES,
        "convention": None if found.fault else found.convention.finish,
        "width": case and case.width,
        "table": case and _used(case),
        "expected": case and found.expected,
        # JSON has no word for a score that is not finite.
        "returned": found.reply.results
        and [(t, s if abs(s) < 1e308 else None) for t, s in found.reply.results],
        "error": found.reply.error,
        "line": found.reply.line,
        "link": link(found, site),
    }


def _used(case: Case) -> dict[str, dict[str, float]]:
    """The rows that so many steps can reach."""
    reached = {""}
    for _ in range(case.steps - 1):
        reached |= {token for context in reached for token in case.bigrams.get(context, ())}
    return {context: dict(row) for context, row in case.bigrams.items() if context in reached}


def _side(results: Scored | None) -> list[tuple[str, str]]:
    shown = (results or [])[:MOST_SHOWN]
    return [(printable(" ".join(tokens))[:60] or "()", score(at)) for tokens, at in shown]


def _difference(say: Catalogue, found: Diagnosis, case: Case) -> Iterator[str]:
    yield say.text("check-astray", width=case.width, step=case.steps)
    yield from columns(
        [
            [
                context or say.text("the-start"),
                "->",
                ", ".join(f"{t} {number(p)}" for t, p in row.items()),
            ]
            for context, row in _used(case).items()
        ],
        (0, 1, 2),
    )
    if found.reply.results is not None:
        pairs = zip_longest(_side(found.expected), _side(found.reply.results), fillvalue=("", ""))
        heading = [say.text("check-expected"), "", "", say.text("check-returned"), ""]
        yield ""
        yield from columns([heading, *([*ours, "|", *theirs] for ours, theirs in pairs)], (0, 3))


def as_text(say: Catalogue, file: str, found: Diagnosis, site: str) -> str:
    if not found.fault or not found.case:
        how = say(f"convention-{found.convention.finish}")
        return plain([say.text("check-passed", file=printable(file), how=how)])
    stage, reply = STAGES.index(found.case.stage) + 1, found.reply
    lines = [say.text(f"mistake-{found.fault}")]
    if reply.error:
        id = "check-error-at" if reply.line else "check-error"
        lines.append(say.text(id, error=printable(reply.error), line=str(reply.line)))
    if reply.shape:
        lines.append(say.text("check-shape", returned=printable(reply.shape)))
    lines += _difference(say, found, found.case) if _ran(found) else []
    lines.append(say.text("check-see", link=link(found, site) or ""))
    heading = say.text("check-failed", file=printable(file), stage=stage, mistake=found.fault)
    return plain([heading, *(f"  {line}".rstrip() for line in lines), ""])
