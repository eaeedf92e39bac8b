"""What the runs of a lesson show when they are set side by side."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..search.candidate import Candidate, FinalScore
from ..search.exact import beats
from ..search.viterbi import Optimum
from .lesson import Lesson
from .run import Run
from .truth import Truth

MOST_SETBACKS = 3


@dataclass(frozen=True)
class Best:
    """The best sequence, of how many complete ones, and how many share its score."""

    truth: Truth
    candidate: Candidate
    final_score: float
    sequences: int
    ties: int


@dataclass(frozen=True)
class BestUnknown:
    """The source is too large, or too incomplete, for its best sequence to be found."""


@dataclass(frozen=True)
class Uneven:
    """Some branches stop short of the others, with no end token, and so do not count."""

    dead_end: Candidate
    full_length: int | None  # None where only finished sequences count


@dataclass(frozen=True)
class TableEnds:
    """The table has no row past some step. What has no end token by then does not count."""

    steps: int
    unfinished: Candidate  # the likeliest such sequence
    would_win: bool  # whether it would beat the best sequence, if it counted


@dataclass(frozen=True)
class CutOff:
    """The limit of steps cuts the best sequence off."""

    steps: int
    whole: Candidate


@dataclass(frozen=True)
class NeverWhole:
    """Even the highest limit of steps cuts the best sequence off."""

    steps: int


@dataclass(frozen=True)
class Outgrown:
    """With scores divided by length, the best sequence beats a likelier one that is shorter."""

    likelier: Candidate


@dataclass(frozen=True)
class FirstWidth:
    """The narrowest beam that finds the best sequence."""

    run: Run
    has_pages: bool


@dataclass(frozen=True)
class NoWidth:
    """No width that was tried finds the best sequence."""

    up_to: int


@dataclass(frozen=True)
class Misses:
    """This run does not find the best sequence."""

    run: Run


@dataclass(frozen=True)
class Setback:
    """A wider beam gives a worse answer than a narrower one."""

    narrow: Run
    wide: Run


@dataclass(frozen=True)
class NoSetback:
    """In this lesson, a wider beam never gives a worse answer."""


Doubt = Uneven | TableEnds | CutOff
Finding = (
    Best
    | BestUnknown
    | Doubt
    | NeverWhole
    | Outgrown
    | FirstWidth
    | NoWidth
    | Misses
    | Setback
    | NoSetback
)


def _dead_ends(truth: Truth, optimum: Optimum) -> Uneven | TableEnds:
    likeliest = truth.without_row[0]
    lengths = {len(sequence.tokens) for sequence in truth.without_row}
    # A blocked branch might have gone further, unless each step has one row.
    depth_is_the_table_s = truth.source.match == "position" or not truth.constraints
    if lengths == {optimum.depth} and depth_is_the_table_s:
        final = FinalScore(likeliest, optimum.depth, truth.alpha)
        return TableEnds(optimum.depth, likeliest, beats(final, optimum.final))
    return Uneven(likeliest, optimum.full_length)


def doubts(truth: Truth) -> Iterator[Doubt]:
    """Signs that the table's author meant another sequence to be the best."""
    if truth.optimum and truth.without_row:
        yield _dead_ends(truth, truth.optimum)
    if truth.uncut_best:
        yield CutOff(truth.steps, truth.uncut_best)


def _outgrown(truth: Truth, best: Candidate) -> Iterator[Outgrown]:
    if truth.alpha <= 0:
        return
    by_probability = replace(truth, alpha=0).best
    if by_probability and beats(by_probability.candidate, best):
        yield Outgrown(by_probability.candidate)


def _about_the_best(truth: Truth, optimum: Optimum) -> Iterator[Finding]:
    final = optimum.final
    yield Best(truth, final.candidate, final.score, optimum.sequences, optimum.ties)
    yield from doubts(truth)
    if truth.uncut_best and truth.with_more_steps.uncut_best:
        yield NeverWhole(truth.with_more_steps.steps)
    yield from _outgrown(truth, final.candidate)


def _who_finds_the_best(lesson: Lesson) -> Iterator[Finding]:
    widest_tried = lesson.probes[-1]
    if widest_tried.finds_best:
        yield FirstWidth(widest_tried, has_pages=widest_tried in lesson.runs)
    else:
        yield NoWidth(widest_tried.width)
    for run in lesson.runs:
        if run.finds_best is False:
            yield Misses(run)


def findings(lesson: Lesson) -> Iterator[Finding]:
    """All that the lesson's runs show, in the order in which a page says it."""
    truth = lesson.truth
    if not truth.is_sought:
        return
    if truth.optimum:
        yield from _about_the_best(truth, truth.optimum)
        yield from _who_finds_the_best(lesson)
    else:
        yield BestUnknown()
    for narrow, wide in lesson.setbacks[:MOST_SETBACKS]:
        yield Setback(narrow, wide)
    if not lesson.setbacks and lesson.by_width and len(lesson.runs) > 1:
        yield NoSetback()
