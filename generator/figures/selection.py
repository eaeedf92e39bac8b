"""Which of a step's candidates a page or a figure has room for."""

from collections.abc import Collection
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ..analysis.moment import Moment
from ..search.candidate import Candidate
from ..search.exact import beats
from ..search.trace import Group
from ..words.voice import Voice

LISTED_IN_FULL = 30
NEAREST_MISSES = 6


class Most(NamedTuple):
    """How much a figure of several rankings shows."""

    groups: int = 8
    kept: int = 4  # lines of a ranking above its cut
    cut: int = 2  # and under it


def misses(moment: Moment, count: int) -> list[Candidate]:
    """The best `count` of those that were cut, in each group."""
    found: list[Candidate] = []
    for group in moment.step.groups:
        cut = (entry.candidate for entry in group.entries if entry.fate == "cut")
        found += islice(cut, count)
    return found


def essential(moment: Moment) -> set[Candidate]:
    """The beam, and those that the step's sentences turn on."""
    step = moment.step
    found = {*step.beam, *moment.pruned}
    found.update(tied for tied in moment.tie_at_cut or () if tied not in step.carried)
    if moment.loss:
        found.add(moment.loss)
    return found


@lru_cache(maxsize=4)
def listed(moment: Moment) -> list[Candidate]:
    """The new candidates that get a line in a ranking, and an anchor."""
    candidates = moment.step.candidates
    if len(candidates) <= LISTED_IN_FULL:
        return list(candidates)
    wanted = essential(moment).union(misses(moment, NEAREST_MISSES))
    return [candidate for candidate in candidates if candidate in wanted]


def in_rank_order(group: Group, wanted: Collection[Candidate]) -> list[Candidate]:
    """Those of the group that are wanted. The blocked stand where they would have ranked."""
    lines = [entry.candidate for entry in group.entries if entry.candidate in wanted]
    for entry in group.blocked:
        if entry.candidate in wanted:
            above = [line for line in lines if not beats(entry.candidate, line)]
            lines.insert(len(above), entry.candidate)
    return lines


@lru_cache(maxsize=16)
def lined_up_in(moment: Moment, group: Group) -> list[Candidate]:
    """The lines of a ranking: the listed, the carried, and the blocked."""
    step = moment.step
    all_fit = len(step.candidates) + len(step.blocked) <= LISTED_IN_FULL
    blocked = group.blocked if all_fit else group.blocked[:NEAREST_MISSES]
    wanted = {*listed(moment), *step.carried, *(entry.candidate for entry in blocked)}
    return in_rank_order(group, wanted)


def lined_up(moment: Moment) -> list[Candidate]:
    """The lines of all the step's rankings."""
    return [line for group in moment.step.groups for line in lined_up_in(moment, group)]


def sprouts(moment: Moment) -> list[Candidate]:
    """Those lines that a tree can show as new: the listed, and the blocked of a parent."""
    step = moment.step
    new = (line for line in lined_up(moment) if line not in step.carried)
    return [candidate for candidate in new if candidate.parent in step.parents]


@lru_cache(maxsize=4)
def voice_at(voice: Voice, moment: Moment) -> Voice:
    """A voice that can tell apart all the sequences that a step shows."""
    step = moment.step
    return voice.among([*lined_up(moment), *step.parents, *step.dead_ends, *moment.all_finished])
