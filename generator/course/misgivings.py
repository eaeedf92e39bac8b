"""Warnings that the best sequence may not be the one that a table's author has in mind."""

from collections.abc import Iterator
from pathlib import Path

from ..analysis.findings import CutOff, TableEnds, Uneven, doubts
from ..analysis.lesson import Lesson
from ..analysis.truth import Truth
from ..mistake import at, quoted
from ..source import Source


def misgivings(lesson: Lesson, file: Path, steps_given: bool, steps_option: str) -> Iterator[str]:
    source = lesson.source
    reader_tells_of_dead_ends = bool(source.end) and source.match == "suffix"
    for doubt in doubts(lesson.truth):
        match doubt:
            case CutOff() if not steps_given:
                yield at(file, None, _cut_off(lesson.truth, steps_option))
            case TableEnds(would_win=True) if not reader_tells_of_dead_ends:
                yield at(file, None, _table_ends(doubt, steps_option))
            case Uneven() if not reader_tells_of_dead_ends:
                yield at(file, None, _uneven(doubt, source))


def _cut_off(truth: Truth, steps_option: str) -> str:
    problem = f"the default of {truth.steps} steps cuts off the best sequence."
    longer = truth.with_more_steps
    if longer.best is None:
        return f"{problem} Give {steps_option} a higher number."
    if longer.uncut_best is None:
        return (
            f"{problem} Give {steps_option} {longer.steps}. The best sequence is then whole, and"
            f" has {longer.best.length} tokens."
        )
    problem += f" So does the highest limit, {longer.steps} steps."
    if truth.alpha > 0:
        return (
            f"{problem} Scores are divided by length, and on this table a longer sequence keeps"
            " doing better. Lower alpha."
        )
    return f"{problem} Check whether the table has a loop that is too likely."


def _table_ends(doubt: TableEnds, steps_option: str) -> str:
    sequence = quoted(" ".join(doubt.unfinished.tokens))
    return (
        f"the table ends after step {doubt.steps}. {sequence} would be the best sequence, but it"
        f" has no end token, so it does not count. To let it count, give {steps_option}"
        f" {doubt.steps}."
    )


def _uneven(doubt: Uneven, source: Source) -> str:
    sequence = quoted(" ".join(doubt.dead_end.tokens))
    last_token = quoted(doubt.dead_end.token)
    end_token = min(source.end, default="</s>")
    return (
        f"the branches end unevenly. Nothing follows {sequence}, so it is a dead end and cannot be"
        f" the best. Is it a whole sentence? Let an end token such as {end_token} follow"
        f" {last_token}, and every other last word, with probability 1. Or give --leaves finish."
        " If it is an end token itself, give it to --end."
    )
