"""An exam's files: the sheets, the key, and the same questions for Moodle and Canvas."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from ..course.front_matter import SiteFields
from ..exercises.exam import Request, Variant
from ..export.moodle import moodle_xml
from ..export.qti import qti_zip
from ..export.quiz import Answer, Question
from ..export.spreadsheet import csv_file
from ..methods.beam.method import BeamSearch
from ..methods.beam.settings import RULES
from ..mistake import printable
from ..parts.grid import Grid, GridLine, column
from ..parts.worksheet import Worksheet
from ..words import exam
from ..words.catalogue import Catalogue
from ..words.exam import Outcome
from ..words.numbers import addition, number, score
from ..words.phrase import Phrase, Text
from ..words.voice import Voice
from ..worksheets.plan import Plan, printed
from ..worksheets.precision import Precision
from .inline import html
from .theme import Theme


class Shown(NamedTuple):
    code: str
    sheet: Worksheet
    verdict: Phrase
    summary: Phrase
    steps: list[Grid]
    mistakes: Grid
    right: Outcome
    wrong: dict[str, Outcome]


def _working(voice: Voice, variant: Variant) -> list[Grid]:
    say, run, found = voice.say, variant.run, []
    heads = [
        column(say, "column-rank"),
        column(say, "column-candidate", "text"),
        column(say, "column-sum"),
        column(say, "column-score"),
        column(say, "column-fate", "name"),
    ]
    for moment in variant.moments[1:]:
        fates = {each: moment.step.fate(each) for each in moment.step.candidates}
        rows = [
            GridLine(
                [
                    str(place),
                    voice.names.whole(each.tokens),
                    addition(each),
                    score(each.score),
                    fate if fate in RULES else say(f"fate-{fate}"),
                ],
                "row" if each in moment.survivors else "beyond",
            )
            for place, (each, fate) in enumerate(fates.items(), 1)
        ]
        notes = run.method.workings(voice, moment)
        found.append(Grid("beside", heads, rows, say("step", step=moment.number), notes))
    heads = [column(say, "column-sequence", "text"), column(say, "column-score")]
    if run.settings.alpha:
        heads.append(column(say, "column-final"))
    rows = []
    for each in run.trace.results:
        cells: list[Text] = [
            voice.names.whole(each.tokens),
            score(each.score),
            score(each.final_score),
        ]
        rows.append(GridLine(cells[: len(heads)], "row" if rows else "answer"))
    return [*found, Grid("beside", heads, rows, say("final-ranking"))]


def _shown(say: Catalogue, request: Request, variant: Variant) -> Shown:
    run, voice = variant.run, Voice.of(say, variant.run.source)
    lines = dict(enumerate(request.grids, 1))
    planned = Plan(run, None, list(run.source.rows), request.branches, lines, True, Precision(3, 0))
    right = Outcome(run.answer.tokens, run.answer.final_score)
    wrong: dict[str, Outcome] = {
        name: exam.wrong(voice, run, name, *each[:2])
        for name, each in variant.wrong_answers.items()
    }
    heads = [
        column(say, "column-mistake", "text"),
        column(say, "column-answer", "name"),
        column(say, "column-score"),
    ]
    mistakes = [
        GridLine([e.feedback or "", voice.names.whole(e.tokens), score(e.score)])
        for e in wrong.values()
    ]
    return Shown(
        code=variant.code,
        sheet=printed(voice, planned, BeamSearch(request.settings).instructions(voice, planned)),
        verdict=say(
            "exam-verdict",
            who=voice.names.whole(right.tokens),
            score=score(right.score),
            tolerance=number(request.tolerance),
        ),
        summary=say("with-score", who=voice.names.whole(right.tokens), score=score(right.score)),
        steps=_working(voice, variant),
        mistakes=Grid("beside", heads, mistakes),
        right=right,
        wrong=wrong,
    )


def _typed(outcome: Outcome) -> str:
    return printable(" ".join(outcome.tokens))


def _question(
    theme: Theme, say: Catalogue, request: Request, variant: Variant, shown: Shown
) -> Question:
    def answer(outcome: Outcome) -> Answer:
        bare = outcome._replace(
            tokens=tuple(t for t in outcome.tokens if t not in variant.run.source.end)
        )
        spellings = list(dict.fromkeys(map(_typed, (outcome, bare))))
        return Answer(spellings, outcome.score, str(html(outcome.feedback or "")))

    parts: Any = theme.environment.get_template("quiz.html").module
    labels = say("quiz-sequence"), say("quiz-final" if request.kind == "endings" else "quiz-score")
    return Question(
        variant.code,
        str(parts.question(shown.sheet)),
        (str(html(labels[0])), str(html(labels[1]))),
        answer(shown.right),
        list(map(answer, shown.wrong.values())),
        request.tolerance,
        str(parts.table(shown.mistakes)),
        str(parts.solution(shown)),
    )


def _key_csv(request: Request, every: Sequence[Shown]) -> bytes:
    """Its headers are for programs, so they are never translated."""
    heading = ["code", "answer", "score", "tolerance"]
    heading += [f"{name}{part}" for name in every[0].wrong for part in ("", "-score")]
    rows: list[Sequence[str | float]] = [heading]
    for each in every:
        pairs = [(_typed(o), round(o.score, 3)) for o in (each.right, *each.wrong.values())]
        rows.append(
            [each.code, *pairs[0], request.tolerance, *(cell for p in pairs[1:] for cell in p)]
        )
    return csv_file(rows)


def exam_files(
    say: Catalogue, request: Request, variants: Sequence[Variant], seed: int, title: str | None
) -> dict[str, bytes]:
    theme, run, title = Theme(say), variants[0].run, printable(title or say.text("exam-title"))
    every = [_shown(say, request, each) for each in variants]
    style: Markup = theme.style("style.css", SiteFields())
    settings: Text = run.method.settings_line(Voice.of(say, run.source), run)
    common = {"style": style, "variants": every}
    sheets = theme.render(
        "exam_sheets.html",
        title=title,
        **common,
    )
    key = theme.render(
        "exam_key.html",
        title=say.text("exam-key-title", title=title),
        about=say("exam-key-about", settings=settings, seed=str(seed)),
        variants=sorted(every),
        style=style,
    )
    questions = [
        _question(theme, say, request, *each) for each in zip(variants, every, strict=True)
    ]
    return {
        "sheets.html": sheets.encode(),
        "key.html": key.encode(),
        "key.csv": _key_csv(request, every),
        "moodle.xml": moodle_xml(title, questions),
        "qti.zip": qti_zip(title, questions),
    }
