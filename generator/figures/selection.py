"""Which of a step's candidates a page or a figure has room for."""

from functools import lru_cache
from itertools import islice

from ..analysis.moment import Moment
from ..search.candidate import Candidate
from ..search.exact import beats
from ..search.trace import Block

LISTED_IN_FULL = 30
NEAREST_MISSES = 6


def misses(moment: Moment, count: int) -> list[Candidate]:
    fates = moment.step.fates
    return list(islice((each for each in moment.step.candidates if each not in fates), count))


def essential(moment: Moment) -> set[Candidate]:
    """The beam, and those that the step's sentences turn on."""
    step = moment.step
    tied = [each for each in moment.tie_at_cut or () if each not in step.carried]
    return {*step.beam, *moment.pruned, *tied, *filter(None, [moment.loss])}


def blocks(moment: Moment) -> tuple[Block, ...]:
    """The blocked sequences that are shown, best first."""
    blocked = moment.step.blocked
    few = len(moment.step.candidates) + len(blocked) <= LISTED_IN_FULL
    return blocked if few else blocked[:NEAREST_MISSES]


def lined_up(moment: Moment) -> list[Candidate]:
    """The rows of a ranking: the listed, the carried, and the blocked where they would stand."""
    step, rows = moment.step, list(listed(moment))
    if step.carried:
        wanted = {*rows, *step.carried}
        rows = [each for each in step.ranking if each in wanted]
    for block, _ in blocks(moment):
        rows.insert(sum(not beats(block, each) for each in rows), block)
    return rows


def sprouts(moment: Moment) -> list[Candidate]:
    """Those rows that a tree can show as new: the listed, and the blocked of a parent."""
    step = moment.step
    return [c for c in lined_up(moment) if c not in step.carried and c.parent in step.parents]


@lru_cache(maxsize=4)
def listed(moment: Moment) -> list[Candidate]:
    """Those that get a row and an anchor, best first."""
    candidates = moment.step.candidates
    if len(candidates) <= LISTED_IN_FULL:
        return list(candidates)
    wanted = essential(moment).union(misses(moment, NEAREST_MISSES))
    return list(islice(filter(wanted.__contains__, candidates), len(wanted)))
