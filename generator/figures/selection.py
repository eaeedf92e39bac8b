"""Which of a step's candidates a page or a figure has room for."""

from functools import lru_cache
from itertools import islice

from ..analysis.moment import Moment
from ..search.trace import Candidate

LISTED_IN_FULL = 30
NEAREST_MISSES = 6


def misses(moment: Moment, count: int) -> list[Candidate]:
    fates = moment.step.fates
    return list(islice((each for each in moment.step.candidates if each not in fates), count))


def essential(moment: Moment) -> set[Candidate]:
    """The beam, and those that the step's sentences turn on."""
    step = moment.step
    tied = moment.tie_at_cut or ()
    return {*step.beam, *moment.pruned, *tied, *filter(None, [moment.loss])}


@lru_cache(maxsize=4)
def listed(moment: Moment) -> list[Candidate]:
    """Those that get a row and an anchor, best first."""
    candidates = moment.step.candidates
    if len(candidates) <= LISTED_IN_FULL:
        return list(candidates)
    wanted = essential(moment).union(misses(moment, NEAREST_MISSES))
    return [each for each in candidates if each in wanted]
