"""Warnings that the best sequence may not be the one that a table's author has in mind."""

from collections.abc import Iterator
from pathlib import Path

from ..analysis.findings import CutOff, TableEnds, Uneven, doubts
from ..analysis.lesson import Lesson
from ..mistake import at, quoted
from ..source import Source
from ..tables.limits import MAX_STEPS


def misgivings(lesson: Lesson, file: Path, steps_given: bool, steps_option: str) -> Iterator[str]:
    source = lesson.source
    reader_tells_of_dead_ends = bool(source.end) and source.match == "suffix"
    for doubt in doubts(lesson.truth):
        match doubt:
            case CutOff() if not steps_given and len(doubt.whole.tokens) <= MAX_STEPS:
                yield at(file, None, _cut_off(doubt, steps_option))
            case TableEnds(would_win=True) if not reader_tells_of_dead_ends:
                yield at(file, None, _table_ends(doubt, steps_option))
            case Uneven() if not reader_tells_of_dead_ends:
                yield at(file, None, _uneven(doubt, source))


def _cut_off(doubt: CutOff, steps_option: str) -> str:
    needed = len(doubt.whole.tokens)
    return (
        f"the default of {doubt.steps} steps cuts off the best sequence, which has"
        f" {needed} tokens. Give {steps_option} {needed} or more."
    )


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
