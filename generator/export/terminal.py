"""Runs and measurements as plain text, for the terminal."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from ..analysis.moment import Moment, moments
from ..analysis.run import Run
from ..figures.selection import lined_up, lined_up_in, listed
from ..parts.grid import Column, Grid, GridLine, column
from ..search.trace import Group
from ..words import stopping
from ..words.catalogue import Catalogue
from ..words.fates import fate_word
from ..words.groups import sort_heading, sort_sum
from ..words.measured import arm_name
from ..words.numbers import addition, probability, score
from ..words.spelling import END_ISOLATE, ISOLATE, cells
from ..words.voice import Voice

INDENT = "  "


def columns(lines: Sequence[Sequence[str]], left: Collection[int]) -> list[str]:
    """The cells in columns, flush right but for the columns in `left`."""
    widths = [max(map(cells, column)) for column in zip(*lines, strict=True)]

    def padded(place: int, cell: str) -> str:
        padding = " " * (widths[place] - cells(cell))
        return cell + padding if place in left else padding + cell

    return [
        INDENT + "  ".join(padded(place, cell) for place, cell in enumerate(line)).rstrip()
        for line in lines
    ]


def _table(grid: Grid) -> list[str]:
    heading = [column.label.lower() for column in grid.columns]
    lines = [[str(cell) for cell in line.cells] for line in grid.lines]
    left = [place for place, column in enumerate(grid.columns) if column.kind != "number"]
    return columns([heading, *lines], left)


def _ranking(voice: Voice, moment: Moment, group: Group) -> Grid:
    say = voice.say
    headings = [
        column(say, "column-rank"),
        column(say, "column-candidate", "text"),
        column(say, "column-p"),
        column(say, "column-sum"),
        column(say, "column-score"),
    ]
    terms = sort_heading(say, moment)
    if terms:
        headings.append(Column(terms, say.plain(terms), "number"))
    lines = []
    for candidate in lined_up_in(moment, group):
        entry = moment.step.entry(candidate)
        line = [
            str(group.places.get(candidate, "-")),
            voice.names.text(candidate),
            "" if entry.is_carried else probability(candidate.choice.log, 4),
            "" if entry.is_carried else addition(candidate),
            score(candidate.score),
        ]
        if terms:
            line.append(sort_sum(entry))
        lines.append(GridLine([*line, fate_word(say, entry.fate)]))
    return Grid("ranking", [*headings, column(say, "column-fate", "name")], lines)


def _step(voice: Voice, moment: Moment) -> Iterator[str]:
    say, step = voice.say, moment.step
    near = voice.among([*lined_up(moment), *step.dead_ends])
    yield say.text("step", step=step.number)
    for dead_end in step.dead_ends:
        yield INDENT + say.text("terminal-dead-end", who=near.names.text(dead_end))
    for group in step.groups:
        if group.label:
            yield INDENT + say.plain(moment.run.method.group_name(say, group))
        yield from _table(_ranking(near, moment, group))
    if unlisted := len(step.candidates) - len(listed(moment)):
        yield INDENT + say.text("terminal-more", n=unlisted)
    for working in moment.run.method.workings_in_brief(say, moment):
        yield INDENT + say.plain(working)
    if step.outlook:
        results = voice.among(result.candidate for result in moment.run.trace.results)
        yield INDENT + say.plain(stopping.comparison(results, moment.run, step.outlook))
    yield ""


def _own_tables(voice: Voice, moment: Moment) -> Iterator[str]:
    yield voice.say.text("step", step=moment.number)
    for grid in moment.run.method.tables(voice, moment):
        yield from _table(grid)
    yield ""


def run_text(say: Catalogue, run: Run) -> str:
    """The rankings of each step, if the run has any, and then its results."""
    voice = Voice.of(say, run.source)
    lines: list[str] = []
    if run.method.searches:
        every_step = moments(run)
        write = _step if run.method.grows_a_tree else _own_tables
        for number in run.paged[1:]:
            lines += write(voice, every_step[number])
    summary = run.method.summary(voice, run)
    lines += [say.plain(summary.caption), *_table(summary), *map(say.plain, summary.notes)]
    return plain(lines)


def plain(lines: Sequence[str]) -> str:
    # Plain signs suit any terminal, and can be pasted into a calculator.
    signs = str.maketrans({"−": "-", ISOLATE: None, END_ISOLATE: None})
    return "\n".join(lines).translate(signs) + "\n"


def measurement_text(say: Catalogue, arms: Sequence[Mapping[str, Any]]) -> str:
    heading = [
        say.text("column-beam").lower(),
        say.text("column-search").lower(),
        say.text("column-mean-fan-out").lower(),
        say.text("column-total").lower(),
        say.text("column-seconds").lower(),
        say.text("column-time-saved").lower(),
        say.text("column-bleu"),
        say.text("column-chrf"),
        say.text("column-changed").lower(),
        say.text("column-copies").lower(),
    ]
    lines = [
        [
            str(arm["width"]),
            say.plain(arm_name(say, arm)),
            *(str(arm[name] or "-") for name in ("mean_fan_out", "total_fan_out", "seconds")),
            f"{arm['time_saved']:.0%}",
            f"{arm['bleu']:.2f}",
            f"{arm['chrf']:.2f}",
            f"{arm['changed']:.0%}",
            str(arm["copies"]),
        ]
        for arm in arms
    ]
    return plain(columns([heading, *lines], left=[1]))
