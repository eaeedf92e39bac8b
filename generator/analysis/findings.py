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
    truth: Truth
    candidate: Candidate
    final_score: float
    sequences: int
    ties: int


@dataclass(frozen=True)
class BestUnknown:
    pass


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
    run: Run
    has_pages: bool


@dataclass(frozen=True)
class NoWidth:
    up_to: int


@dataclass(frozen=True)
class Misses:
    run: Run


@dataclass(frozen=True)
class Setback:
    narrow: Run
    wide: Run


@dataclass(frozen=True)
class NoSetback:
    pass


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
    by_probability = replace(truth, alpha=0).best if truth.alpha > 0 else None
    if by_probability and beats(by_probability.candidate, best):
        yield Outgrown(by_probability.candidate)


def findings(lesson: Lesson) -> Iterator[Finding]:
    truth = lesson.truth
    if optimum := truth.optimum:
        final = optimum.final
        yield Best(truth, final.candidate, final.score, optimum.sequences, optimum.ties)
        yield from doubts(truth)
        if truth.uncut_best and truth.with_more_steps.uncut_best:
            yield NeverWhole(truth.with_more_steps.steps)
        yield from _outgrown(truth, final.candidate)
        probe = lesson.probes[-1]
        yield FirstWidth(probe, probe in lesson.runs) if probe.finds_best else NoWidth(probe.width)
        yield from (Misses(run) for run in lesson.runs if run.finds_best is False)
    else:
        yield BestUnknown()
    yield from (Setback(*pair) for pair in lesson.setbacks[:MOST_SETBACKS])
    if not lesson.setbacks and lesson.by_width and len(lesson.runs) > 1:
        yield NoSetback()
