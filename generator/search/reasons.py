"""Why each candidate of a step met its fate."""

from collections.abc import Collection, Mapping, Sequence

from .exact import tie
from .settings import Rule
from .trace import Candidate, Decision


def of_the_beam(
    beam: Sequence[Candidate], room: int, end: frozenset[str]
) -> dict[Candidate, Decision]:
    return {
        each: Decision(
            "finished" if each.token in end else "kept", "ranked" if place < room else "refilled"
        )
        for place, each in enumerate(beam)
    }


def of_the_pruned(
    dropped: Mapping[Candidate, Rule], by_width_alone: Collection[Candidate]
) -> dict[Candidate, Decision]:
    return {
        each: Decision(
            rule,
            "threshold" if rule != "mc" else "surplus" if each in by_width_alone else "spare",
        )
        for each, rule in dropped.items()
    }


def of_the_nearest_misses(
    ranking: Sequence[Candidate],
    beam: Sequence[Candidate],
    room: int,
    refills: int,
    end: frozenset[str],
) -> dict[Candidate, Decision]:
    """Those that were cut for another reason than a lower score.

    `refills` is the number of places beyond `room` that only unfinished candidates may take.
    """
    found: dict[Candidate, Decision] = {}
    for each in ranking[room:]:
        rival = ranking[room - 1] if each.token in end else beam[-1]
        if each in beam:
            refills -= 1
        elif tie(each, rival):
            found[each] = Decision("cut", "tied", rival)
        elif refills:
            found[each] = Decision("cut", "late-end")
        elif not tie(each, beam[-1]):
            break
    return found
