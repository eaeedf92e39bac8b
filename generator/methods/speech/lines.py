"""What is shown of a run: the frames where something happens, and the best candidates of each."""

import math
from collections.abc import Sequence
from heapq import nsmallest

from ...analysis.moment import Moment
from ...search.settings import MAX_STEPS
from ...search.trace import Step, Trace
from ...words.voice import Voice
from .naming import Namer
from .texts import NOTHING, Prefix, Way, prefixes

FEW_FRAMES = 30  # each of so few gets a page
FEW_CANDIDATES = 12  # and each of so few gets a line
NEAREST_MISSES = 3
FAINTEST = math.log(0.0001)


def leader(step: Step) -> Prefix:
    return prefixes(step.beam)[0]


def _sureness(step: Step) -> float:
    """ln p of the token by which the best text has come through this frame."""
    return max(leader(step).ways, key=lambda way: way.score).log


def eventful(trace: Trace) -> Sequence[int]:
    """The frames in which the best text changes. Of very many, those that are least sure."""
    last = len(trace.steps)
    if last <= FEW_FRAMES:
        return range(last + 1)
    before = [NOTHING, *(leader(step).text for step in trace.steps)]
    pairs = zip(trace.steps[:-1], before, strict=False)
    changes = [step for step, text in pairs if leader(step).text is not text]
    least_sure = nsmallest(MAX_STEPS - 1, changes, key=_sureness)
    return [0, *sorted(step.number for step in least_sure), last]


def lined_up(step: Step) -> list[Prefix]:
    """The kept, the best of the blocked, and the best of the cut. Best first."""
    count = step.nodes if step.nodes <= FEW_CANDIDATES else step.room + NEAREST_MISSES
    ranked = prefixes(step.ranking[:count])
    for blocked in prefixes([entry.candidate for entry in step.blocked]):
        ranked.insert(sum(other.score >= blocked.score for other in ranked), blocked)
    return ranked


def telling_ways(prefix: Prefix) -> list[Way]:
    """Without those that give less than a ten-thousandth of its total."""
    return [way for way in prefix.ways if way.score - prefix.score >= FAINTEST]


def namer_at(voice: Voice, moment: Moment) -> Namer:
    return Namer(voice, leader(moment.step).tokens)
