"""Grid beam search (Hokamp and Liu, 2017)."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ...search.candidate import START, Candidate
from ...search.constraints import Choices, Constraints, by_score
from ...search.exact import rank, tie
from ...search.model import Conventions
from ...search.trace import Cut, Entry, Group, Step
from ..beam import stopping
from ..beam.decoder import Beam
from ..beam.pruning import Thresholds
from ..beam.settings import BeamSettings
from .settings import BankSettings


def bank_of(group: Group) -> int:
    return int(group.label)


class Banks(Beam):
    """A sequence that lacks a phrase may go on to the last step, but it is no result."""

    def __init__(self, settings: BankSettings, model: Conventions) -> None:
        super().__init__(settings, model)
        self.required = settings.required(model)
        self.usual = BeamSettings.constraints(settings, model)
        self.early_ends = Constraints(model.end, rules=(self.required,))
        self.progress = {START: self.required.start}  # of each live sequence

    def _bank(self, candidate: Candidate) -> int:
        before = self.progress[candidate.parent or START]
        return self.required.after(before, candidate.token).bank

    def _group(self, bank: int, candidates: Sequence[Candidate]) -> Group:
        room = self.room if bank == self.required.top_bank else self.settings.width
        ranking = rank(candidates)
        kept = ranking[:room]
        entries = [Entry(one, "finished" if self.ends(one) else "kept", "ranked") for one in kept]
        for candidate in ranking[room:]:
            if tie(candidate, kept[-1]):
                entries.append(Entry(candidate, "cut", "tied", rival=kept[-1]))
            else:
                entries.append(Entry(candidate, "cut", "outranked"))
        return Group(tuple(entries), Cut(room, tuple(kept)), str(bank), workings=(Thresholds({}),))

    def _sorted_into(self, banks: Collection[int]) -> dict[int, list[Entry]]:
        """Each blocked candidate is listed with the bank that is nearest to its own.

        An end token adds nothing to the text, so there the parent's bank counts.
        """
        blocked_in: dict[int, list[Entry]] = {bank: [] for bank in banks}
        for entry in self.blocked:
            candidate = entry.candidate
            is_an_end = candidate.token in self.early_ends.end
            own = (
                self.progress[candidate.parent or START].bank
                if is_an_end
                else self._bank(candidate)
            )
            blocked_in[min(banks, key=lambda bank: abs(bank - own))].append(entry)
        return blocked_in

    def advance(self, rows: Sequence[Choices]) -> None:
        rows, blocked = self.usual.apply(self.live, rows)
        rows, early_ends = self.early_ends.apply(self.live, rows)
        self.blocked = sorted([*blocked, *early_ends], key=by_score)
        banks: dict[int, list[Candidate]] = {}
        for parent, row in zip(self.live, rows, strict=True):
            for choice in row:
                candidate = parent.then(choice, next(self.ids))
                banks.setdefault(self._bank(candidate), []).append(candidate)
        if not banks:
            self.stop = "dead-ends"
            return
        blocked_in = self._sorted_into(banks)
        groups = tuple(
            replace(self._group(bank, banks[bank]), blocked=tuple(blocked_in[bank]))
            for bank in sorted(banks, reverse=True)
        )
        step = Step.of(len(self.steps) + 1, self.live, rows, groups)
        self.steps.append(step)
        self.live = step.having("kept")
        self.finished += step.having("finished")
        self.progress = {one: self.required.state(one.tokens) for one in self.live}
        self.stop = stopping.ending(self.settings, self.steps, len(self.live), len(self.finished))
