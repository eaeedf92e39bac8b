"""A variant's sheet, and all that its key says: the working, the answer, and the wrong answers."""

from collections.abc import Sequence
from typing import NamedTuple

from ...analysis.moment import Moment
from ...analysis.run import Run
from ...methods.beam.method import BeamSearch
from ...mistake import printable
from ...parts.grid import Grid, GridLine, column
from ...parts.worksheet import Worksheet
from ...search.candidate import normalised
from ...search.model import Tokens
from ...words.catalogue import Catalogue
from ...words.fates import fate_word
from ...words.numbers import addition, number, score
from ...words.phrase import Phrase, Text
from ...words.voice import Voice
from ...worksheets.plan import WorksheetPlan, printed
from ...worksheets.precision import Precision
from ..ways import PlainCandidate, Slip
from .request import Request, Variant


class HandedIn(NamedTuple):
    """An answer that a student may give."""

    tokens: Tokens
    score: float  # the final score
    feedback: Text = ""  # the explanation of a wrong answer

    @property
    def typed(self) -> str:
        return printable(" ".join(self.tokens))


class Solution(NamedTuple):
    code: str
    end: frozenset[str]  # its table's end tokens
    sheet: Worksheet
    verdict: Phrase
    summary: Phrase
    steps: list[Grid]
    mistakes: Grid
    right: HandedIn
    wrong: dict[Slip, HandedIn]


def solve(say: Catalogue, request: Request, variant: Variant) -> Solution:
    run = variant.run
    voice = Voice.of(say, run.source)
    right = HandedIn(run.answer.tokens, run.answer.final_score)
    wrong = {slip: _wrong(say, run, slip, answer) for slip, answer in variant.wrong_answers.items()}
    who = voice.names.whole(right.tokens)
    tolerance = number(request.tolerance)
    steps = [_working(voice, moment) for moment in variant.moments[1:]]
    return Solution(
        code=variant.code,
        end=run.source.end,
        sheet=_sheet(voice, request, run),
        verdict=say("exam-verdict", who=who, score=score(right.score), tolerance=tolerance),
        summary=say("with-score", who=who, score=score(right.score)),
        steps=[*steps, _final_ranking(voice, run)],
        mistakes=_mistakes(voice, list(wrong.values())),
        right=right,
        wrong=wrong,
    )


def _wrong(say: Catalogue, run: Run, slip: Slip, answer: PlainCandidate) -> HandedIn:
    alpha = 0 if slip == "no-division" else run.settings.alpha
    final_score = normalised(answer.score, len(answer.tokens), alpha)
    return HandedIn(answer.tokens, final_score, say(f"mistake-{slip}"))


def _sheet(voice: Voice, request: Request, run: Run) -> Worksheet:
    """Every variant gets the same blanks, so that their size tells a student nothing."""
    plan = WorksheetPlan(
        run=run,
        excerpt=None,
        rows=list(run.source.rows),
        entries=request.branches,
        lines=dict(enumerate(request.grids, 1)),
        every_candidate=True,
        precision=Precision(places=3, slack=0),
    )
    return printed(voice, plan, BeamSearch(request.settings).instructions(voice, plan))


def _working(voice: Voice, moment: Moment) -> Grid:
    say = voice.say
    columns = [
        column(say, "column-rank"),
        column(say, "column-candidate", "text"),
        column(say, "column-sum"),
        column(say, "column-score"),
        column(say, "column-fate", "name"),
    ]
    lines = []
    for rank, candidate in enumerate(moment.step.candidates, 1):
        cells: list[Text] = [
            str(rank),
            voice.names.whole(candidate.tokens),
            addition(candidate),
            score(candidate.score),
            fate_word(say, moment.step.fate(candidate)),
        ]
        lines.append(GridLine(cells, "row" if candidate in moment.survivors else "beyond"))
    notes = moment.run.method.workings(voice, moment)
    return Grid("beside", columns, lines, say("step", step=moment.number), notes)


def _final_ranking(voice: Voice, run: Run) -> Grid:
    say = voice.say
    columns = [column(say, "column-sequence", "text"), column(say, "column-score")]
    if run.settings.alpha:
        columns.append(column(say, "column-final"))
    lines = []
    for result in run.trace.results:
        cells: list[Text] = [voice.names.whole(result.tokens), score(result.score)]
        if run.settings.alpha:
            cells.append(score(result.final_score))
        lines.append(GridLine(cells, "answer" if result.candidate is run.winner else "row"))
    return Grid("beside", columns, lines, say("final-ranking"))


def _mistakes(voice: Voice, answers: Sequence[HandedIn]) -> Grid:
    say = voice.say
    columns = [
        column(say, "column-mistake", "text"),
        column(say, "column-answer", "name"),
        column(say, "column-score"),
    ]
    lines = [
        GridLine([answer.feedback, voice.names.whole(answer.tokens), score(answer.score)])
        for answer in answers
    ]
    return Grid("beside", columns, lines)


def key_table(request: Request, solutions: Sequence[Solution]) -> list[list[str | float]]:
    """The cells of key.csv. Its headers are for programs, so they are never translated."""
    headers: list[str | float] = ["code", "answer", "score", "tolerance"]
    for slip in request.slips:
        headers += [slip, f"{slip}-score"]
    table = [headers]
    for solution in solutions:
        right = solution.right
        line: list[str | float] = [solution.code, right.typed, round(right.score, 3)]
        line.append(request.tolerance)
        for answer in solution.wrong.values():
            line += [answer.typed, round(answer.score, 3)]
        table.append(line)
    return table
