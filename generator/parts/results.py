"""The last ranking of a search."""

from ..analysis.run import Run
from ..search.trace import Result
from ..source import has_ends
from ..words.constraints import unmet
from ..words.numbers import number, probability, score
from ..words.phrase import Phrase, Text, joined, styled
from ..words.voice import Voice
from .grid import Grid, GridLine, chance_heading, column


def final_ranking(voice: Voice, run: Run, places: int = 3) -> Grid:
    say, pool = voice.say, run.trace.pool
    voice = voice.among([*(result.candidate for result in pool), *run.trace.left, *run.pushed_out])
    divides = bool(run.settings.alpha) or any(result.finished for result in pool)
    columns = [
        column(say, "column-rank"),
        column(say, "column-sequence", "text"),
        column(say, chance_heading(voice)),
    ]
    if divides:
        columns += [column(say, "column-division"), column(say, "column-final")]
    else:
        columns.append(column(say, "column-score"))
    if has_ends(run.source):
        columns.append(column(say, "column-ending", "name"))

    def line(rank: int, result: Result) -> GridLine:
        name = voice.names.whole(result.tokens)
        is_answer = rank == 1 and not run.unmet
        if is_answer:
            name = joined([name, styled("aside", say("fate-answer"))])
        cells: list[Text] = [str(rank), name, probability(result.score)]
        if divides:
            division = f"{score(result.score, places)} ÷ {len(result.tokens)}"
            cells.append(Phrase((division, styled("power", number(run.settings.alpha)))))
        cells.append(styled("strong", score(result.final_score, places)))
        if has_ends(run.source):
            link = voice.to.candidate(run.name, result.candidate)
            message = "result-finished" if result.finished else "result-unfinished"
            cells.append(say(message, step=result.candidate.step, link=link))
        if is_answer:
            return GridLine(cells, "answer")
        return GridLine(cells, "row" if rank <= run.width else "beyond")

    lines = [line(rank, result) for rank, result in enumerate(pool, 1)]
    return Grid("results", columns, lines, notes=_who_is_no_result(voice, run))


def _who_is_no_result(voice: Voice, run: Run) -> list[Phrase]:
    say, trace = voice.say, run.trace
    notes = []
    if len(trace.pool) > run.width:
        notes.append(say("results-beyond", n=run.width, pool=len(trace.pool)))
    broken_by = run.truth.constraints.broken_by
    lacking = [sequence for sequence in trace.left if broken_by(sequence.tokens)]
    left = [sequence for sequence in trace.left if sequence not in lacking]
    if left:
        message = "results-stuck" if trace.dead_ends else "results-left"
        notes.append(say(message, who=voice.few(left), n=len(left)))
    if lacking:
        notes.append(say("results-lacking", who=voice.few(lacking), n=len(lacking)))
    if pushed_out := list(run.pushed_out):
        notes.append(say("results-ousted", who=voice.few(pushed_out), n=len(pushed_out)))
    return notes


def summary(voice: Voice, run: Run, why_it_stopped: Phrase) -> Grid:
    """The results with no links, for the terminal."""
    say = voice.say
    voice = voice.among(result.candidate for result in run.trace.results)
    columns = [
        column(say, "column-rank"),
        column(say, "column-sequence", "text"),
        column(say, "column-score"),
        column(say, "column-final"),
        column(say, chance_heading(voice)),
    ]
    lines = []
    for rank, result in enumerate(run.trace.results, 1):
        numbers = score(result.score), score(result.final_score), probability(result.score)
        lines.append(GridLine([str(rank), voice.names.whole(result.tokens), *numbers]))
    if run.unmet:
        return Grid("summary", columns, [], why_it_stopped, unmet(voice, run))
    notes: list[Text] = []
    if run.source.recording:
        notes = ["", say("terminal-answer", text=str(voice.output(run.answer.tokens)))]
    return Grid("summary", columns, lines, why_it_stopped, notes)
