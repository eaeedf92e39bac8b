"""Why each candidate of a step met its fate."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from ...search.candidate import Candidate
from ...search.exact import tie
from ...search.sort_key import sort_key
from ...search.trace import Entry, Reason
from .settings import Rule

if TYPE_CHECKING:
    from .decoder import Beam


class Contest(NamedTuple):
    """One step's ranking, and what the decoder made of it."""

    ranking: list[Candidate]
    carried: list[Candidate]  # those of the ranking that finished at an earlier step
    best: list[Candidate]  # those above the cut
    dropped: Mapping[Candidate, Rule]

    def entries(self, beam: "Beam") -> tuple[Entry, ...]:
        # A later entry for the same candidate replaces an earlier one.
        notable = [*self._above_the_cut(beam), *self._pruned(beam), *self._nearest_misses(beam)]
        entry_of = {entry.candidate: entry for entry in notable}
        entries = []
        for candidate in self.ranking:
            entry = entry_of.get(candidate) or Entry(candidate, "cut", "outranked")
            if candidate in self.carried:
                entry = entry._replace(fate="held" if candidate in self.best else "pushed-out")
            if terms := beam.terms(candidate):
                entry = entry._replace(terms=terms)
            entries.append(entry)
        return tuple(entries)

    def _above_the_cut(self, beam: "Beam") -> Iterator[Entry]:
        for place, candidate in enumerate(self.best):
            fate = "finished" if beam.ends(candidate) else "kept"
            yield Entry(candidate, fate, "ranked" if place < beam.room else "refilled")

    def _pruned(self, beam: "Beam") -> Iterator[Entry]:
        kept_by_width_alone = set(beam.cut(self.ranking))
        for candidate, rule in self.dropped.items():
            reason: Reason = "threshold"
            if rule == "mc":
                reason = "surplus" if candidate in kept_by_width_alone else "spare"
            yield Entry(candidate, rule, reason)

    def _nearest_misses(self, beam: "Beam") -> Iterator[Entry]:
        """Those that were cut for another reason than a lower score."""

        def level(first: Candidate, second: Candidate) -> bool:
            return tie(sort_key(first, beam.terms(first)), sort_key(second, beam.terms(second)))

        ranked = [candidate for candidate in self.ranking if self.dropped.get(candidate) != "mc"]
        last_in = self.best[-1]
        # Only an unfinished candidate can take one of these places beyond the room.
        open_places = beam.refills(self.best)
        for candidate in ranked[beam.room :]:
            rival = ranked[beam.room - 1] if beam.ends(candidate) else last_in
            if candidate in self.best:
                open_places -= 1
            elif level(candidate, rival):
                yield Entry(candidate, "cut", "tied", rival=rival)
            elif open_places:
                yield Entry(candidate, "cut", "late-end")
            elif not level(candidate, last_in):
                break
