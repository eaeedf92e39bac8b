"""Tables that set runs, or lists of sequences, side by side."""

from collections.abc import Sequence

from ..analysis.lesson import Lesson
from ..analysis.run import Run
from ..analysis.sequence import Seq
from ..mistake import printable
from ..search.constraints import TextRules
from ..words import constraints
from ..words.catalogue import Catalogue
from ..words.numbers import number, percent, probability, score
from ..words.phrase import Text, joined, linked
from ..words.voice import Voice, rules
from .grid import NOTHING, Grid, GridLine, chance_heading, column


def _answer(voice: Voice, run: Run) -> Text:
    if run.unmet:
        return voice.say("answer-none")
    said: list[Text] = [voice.output(run.answer.tokens)]
    if run.finds_best:
        said.append("★")
    if not run.complete:
        said.append(voice.say("answer-dead-end"))
    return joined(said)


def _link_to(voice: Voice, run: Run) -> Text:
    return linked(printable(run.label), voice.to.step(run.name, 0))


def _rules_on_the_text(say: Catalogue, runs: Sequence[Run]) -> list[Text]:
    """A line for each set of rules, with the runs that have to obey it."""
    labels_under: dict[TextRules, list[Text]] = {}
    for run in runs:
        labels_under.setdefault(run.truth.constraints.rules, []).append(printable(run.label))
    return [
        say(
            "rules-of-runs",
            runs=joined(labels, say("semicolon")),
            rules=say.series(constraints.listed(say, its_rules)),
        )
        for its_rules, labels in labels_under.items()
        if its_rules
    ]


def compare(voice: Voice, lesson: Lesson, runs: Sequence[Run]) -> Grid:
    say = voice.say
    divides = any(run.settings.alpha for run in runs)
    knows_ranks = any(run.truth.everything for run in runs)
    columns = [
        column(say, "column-run", "name"),
        column(say, "column-answer", "text"),
        column(say, chance_heading(voice)),
        column(say, "column-final" if divides else "column-score"),
    ]
    if knows_ranks:
        columns.append(column(say, "column-true-rank"))
    columns.append(column(say, "column-nodes"))
    lines = []
    for run in runs:
        cells = [
            _link_to(voice, run) if run in lesson.runs else printable(run.label),
            _answer(voice, run),
            probability(run.answer.score) if run.complete else NOTHING,
            score(run.answer.final_score) if run.complete else NOTHING,
        ]
        if knows_ranks:
            cells.append(say.ordinal(run.rank) if run.rank else NOTHING)
        lines.append(GridLine([*cells, number(run.nodes)]))
    notes = _rules_on_the_text(say, runs)
    if any(run.finds_best for run in runs):
        message = "star-allowed" if notes else "star"
        notes.append(say("star-final" if divides else message))
    return Grid("compare", columns, lines, notes=notes)


def work_saved(voice: Voice, lesson: Lesson, baseline: Run) -> Grid:
    say = voice.say

    def answer(run: Run) -> Text:
        if run is baseline:
            return _answer(voice, run)
        if run.answer == baseline.answer:
            return say("unchanged")
        return say("changed", answer=_answer(voice, run))

    def line(run: Run) -> GridLine:
        work = sum(run.fan_out)
        saved = percent(1 - work / sum(baseline.fan_out))
        thresholds = rules(say, run.settings.rules)
        return GridLine([_link_to(voice, run), thresholds, number(work), saved, answer(run)])

    columns = [
        column(say, "column-run", "name"),
        column(say, "column-thresholds", "text"),
        column(say, "column-fan-out"),
        column(say, "column-work-saved"),
        column(say, "column-answer", "text"),
    ]
    return Grid("saved", columns, [line(run) for run in lesson.runs])


def sequences(say: Catalogue, caption: str, listed: Sequence[Seq]) -> Grid:
    lines = []
    for sequence in listed:
        name = Voice.of(say, sequence.source).names.whole(sequence.tokens)
        lines.append(GridLine([name, probability(sequence.score)]))
    columns = [column(say, "column-sequence", "text"), column(say, "column-probability")]
    return Grid("beside", columns, lines, caption)
