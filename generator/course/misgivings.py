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
        return f"{problem} Set {steps_option} to a higher number."
    if longer.uncut_best is None:
        return (
            f"{problem} Use {steps_option} {longer.steps}. The best sequence is then complete, and"
            f" has {longer.best.length} tokens."
        )
    problem += f" Even the maximum of {longer.steps} steps cuts it off."
    if truth.alpha > 0:
        return (
            f"{problem} Scores are divided by length, and on this table longer sequences keep"
            " getting better final scores. Lower alpha."
        )
    return f"{problem} Check whether the table has a loop that is too likely."


def _table_ends(doubt: TableEnds, steps_option: str) -> str:
    sequence = quoted(" ".join(doubt.unfinished.tokens))
    return (
        f"the table ends after step {doubt.steps}. {sequence} would be the best sequence, but it"
        f" has no end token, so it does not count. To make it count, use {steps_option}"
        f" {doubt.steps}."
    )


def _uneven(doubt: Uneven, source: Source) -> str:
    sequence = quoted(" ".join(doubt.dead_end.tokens))
    last_token = quoted(doubt.dead_end.token)
    end_token = min(source.end, default="</s>")
    return (
        f"the branches end at different lengths. Nothing follows {sequence}, so it is a dead end"
        " and cannot be the best sequence. If it is a complete sentence, add an end token such as"
        f" {end_token} with probability 1 after {last_token}, and after every other last word. Or"
        f" use --leaves finish. If {last_token} is itself an end token, name it with --end."
    )
