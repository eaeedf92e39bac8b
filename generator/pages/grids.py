"""Tables of text: the final ranking, and runs side by side."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..analysis.lesson import Lesson
from ..analysis.run import Run
from ..analysis.sequence import Seq
from ..mistake import printable
from ..search.trace import Result
from ..source import has_ends
from ..words.catalogue import Catalogue
from ..words.numbers import number, percent, probability, score
from ..words.phrase import Phrase, Text, joined, linked, styled
from ..words.voice import Voice, rules

NOTHING = "–"
Kind = Literal["name", "text", "number"]


class Column(NamedTuple):
    heading: Text
    label: str  # the heading again, for a phone, where a row is set out as a card
    kind: Kind


class Row(NamedTuple):
    cells: Sequence[Text]
    kind: str = "row"


class Grid(NamedTuple):
    kind: str
    columns: Sequence[Column]
    rows: Sequence[Row]
    caption: Text = ""
    notes: Sequence[Phrase] = ()


def columns(say: Catalogue, **kinds: Kind | None) -> list[Column]:
    ids = {f"column-{name.replace('_', '-')}": kind for name, kind in kinds.items() if kind}
    return [Column(say(id), say.text(id), kind) for id, kind in ids.items()]


def _chance(voice: Voice) -> dict[str, Kind]:
    return {"product" if voice.weights else "probability": "number"}


def final_ranking(voice: Voice, run: Run, places: int = 3) -> Grid:
    say, trace, alpha = voice.say, run.trace, run.settings.alpha
    voice = voice.among([*(each.candidate for each in trace.pool), *trace.left, *run.pushed_out])
    ends = has_ends(run.source)
    divides = bool(alpha) or any(each.finished for each in trace.pool)

    def row(place: int, result: Result) -> Row:
        name: list[Text] = [voice.names.whole(result.tokens)]
        name += [styled("strong", say("figure-answer"))] * (place == 1)
        cells: list[Text] = [str(place), joined(name), probability(result.score)]
        if divides:
            power = styled("power", number(alpha))
            cells.append(Phrase((f"{score(result.score, places)} ÷ {len(result.tokens)}", power)))
        cells.append(styled("strong", score(result.final_score, places)))
        if ends:
            link = voice.to.candidate(run.name, result.candidate)
            id = "result-finished" if result.finished else "result-unfinished"
            cells.append(say(id, step=result.candidate.step, link=link))
        return Row(cells, "answer" if place == 1 else "row" if place <= run.width else "beyond")

    heads = columns(say, rank="number", sequence="text", **_chance(voice))
    heads += (
        columns(say, division="number", final="number") if divides else columns(say, score="number")
    )
    heads += columns(say, ending="name" if ends else None)
    notes = []
    if len(trace.pool) > run.width:
        notes.append(say("results-beyond", n=run.width, pool=len(trace.pool)))
    if trace.left:
        id = "results-stuck" if trace.dead_ends else "results-left"
        notes.append(say(id, who=voice.few(trace.left), n=len(trace.left)))
    if run.pushed_out:
        notes.append(
            say("results-ousted", who=voice.few(list(run.pushed_out)), n=len(run.pushed_out))
        )
    rows = [row(*each) for each in enumerate(trace.pool, 1)]
    return Grid("results", heads, rows, notes=notes)


def _answer(voice: Voice, run: Run) -> Text:
    said: list[Text] = [voice.output(run.answer.tokens), *["★"] * bool(run.finds_best)]
    return joined(said if run.complete else [*said, voice.say("answer-dead-end")])


def _run(voice: Voice, run: Run) -> Text:
    return linked(printable(run.label), voice.to.step(run.name, 0))


def compare(voice: Voice, lesson: Lesson, runs: Sequence[Run]) -> Grid:
    say = voice.say
    finals = any(run.settings.alpha for run in runs)
    ranks = any(run.truth.everything for run in runs)
    heads = columns(say, run="name", answer="text", **_chance(voice))
    heads += columns(say, final="number") if finals else columns(say, score="number")
    heads += columns(say, true_rank="number" if ranks else None, nodes="number")
    rows = [
        Row(
            [
                _run(voice, run) if run in lesson.runs else printable(run.label),
                _answer(voice, run),
                probability(run.answer.score) if run.complete else NOTHING,
                score(run.answer.final_score) if run.complete else NOTHING,
                *[say.ordinal(run.rank) if run.rank else NOTHING] * ranks,
                number(run.nodes),
            ]
        )
        for run in runs
    ]
    starred = any(run.finds_best for run in runs)
    return Grid("compare", heads, rows, notes=[say("star-final" if finals else "star")] * starred)


def work_saved(voice: Voice, lesson: Lesson, baseline: Run) -> Grid:
    say, work = voice.say, sum(baseline.fan_out)

    def answer(run: Run) -> Text:
        if run is baseline:
            return _answer(voice, run)
        same = run.answer == baseline.answer
        return say("unchanged") if same else say("changed", answer=_answer(voice, run))

    heads = columns(
        say, run="name", thresholds="text", fan_out="number", work_saved="number", answer="text"
    )
    rows = [
        Row(
            [
                *(_run(voice, run), rules(say, run.settings.rules), number(sum(run.fan_out))),
                *(percent(1 - sum(run.fan_out) / work), answer(run)),
            ]
        )
        for run in lesson.runs
    ]
    return Grid("saved", heads, rows)


def sequences(say: Catalogue, caption: str, listed: Sequence[Seq]) -> Grid:
    rows = [
        Row([Voice.of(say, each.source).names.whole(each.tokens), probability(each.score)])
        for each in listed
    ]
    return Grid("beside", columns(say, sequence="text", probability="number"), rows, caption)
