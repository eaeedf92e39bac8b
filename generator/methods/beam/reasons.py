"""Why each candidate of a step met its fate."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ...search.candidate import Candidate
from ...search.exact import tie
from ...search.trace import OUTRANKED, Decision
from .settings import Rule

Decisions = dict[Candidate, Decision]


class Contest(NamedTuple):
    """One step's ranking, and what the decoder made of it."""

    ranking: list[Candidate]
    carried: list[Candidate]  # those of the ranking that finished at an earlier step
    best: list[Candidate]  # those above the cut
    dropped: Mapping[Candidate, Rule]

    def new(self, among: Sequence[Candidate]) -> tuple[Candidate, ...]:
        return tuple([e for e in among if e not in self.carried] if self.carried else among)

    def decisions(
        self, by_width_alone: Sequence[Candidate], room: int, refills: int, end: frozenset[str]
    ) -> tuple[Decisions, Decisions]:
        """Of the new candidates but for the outranked, and of all the carried."""
        ranking, carried, best, dropped = self
        ranked = [each for each in ranking if dropped.get(each) != "mc"] if dropped else ranking
        made = (
            of_the_beam(best, room, end)
            | of_the_pruned(dropped, set(by_width_alone))
            | of_the_nearest_misses(ranked, best, room, refills, end)
        )
        of_the_carried = {each: made.pop(each, OUTRANKED) for each in carried}
        return made, of_the_carried


def of_the_beam(
    beam: Sequence[Candidate], room: int, end: frozenset[str]
) -> dict[Candidate, Decision]:
    return {
        each: Decision(
            "finished" if each.choice.ends(end) else "kept",
            "ranked" if place < room else "refilled",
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
        rival = ranking[room - 1] if each.choice.ends(end) else beam[-1]
        if each in beam:
            refills -= 1
        elif tie(each, rival):
            found[each] = Decision("cut", "tied", rival)
        elif refills:
            found[each] = Decision("cut", "late-end")
        elif not tie(each, beam[-1]):
            break
    return found
