"""Diverse beam search (Vijayakumar and others, 2016)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...search.candidate import START, Candidate
from ...search.constraints import Choices
from ...search.exact import as_typed
from ...search.model import Conventions
from ...search.sort_key import Term, score_term
from ...search.trace import Group, Step
from ..beam import stopping
from ..beam.decoder import Beam
from .settings import GroupSettings


class Turn(NamedTuple):
    """One group's part of a step."""

    number: int  # of the group, from 1
    parents: Sequence[Candidate]
    taken: Mapping[str, int]  # how many survivors of the earlier groups took each token


class Groups(Beam):
    """Each group is a plain beam that ranks by the score less its penalties."""

    def __init__(self, settings: GroupSettings, model: Conventions) -> None:
        super().__init__(settings, model)
        self.diversity = settings.diversity
        of_a_group = replace(settings.plain, width=settings.group_width)
        self.beams = [Beam(of_a_group, model, self._terms) for _ in range(settings.groups)]
        for beam in self.beams:
            beam.ids = self.ids
        self.taken: Counter[str] = Counter()  # in this step so far
        self.clashes = {START: 0}  # of each survivor: how many penalties it has had

    def _clashes(self, candidate: Candidate) -> int:
        return self.clashes[candidate.parent or START] + self.taken[candidate.token]

    def _terms(self, candidate: Candidate) -> tuple[Term, ...]:
        clashes = self._clashes(candidate)
        penalty = Term(
            "penalty", -self.diversity * clashes, lambda: -as_typed(self.diversity) * clashes
        )
        return score_term(candidate), penalty

    def _take_a_turn(self, number: int, row_of: Mapping[Candidate, Choices]) -> Group | None:
        """None if that group has ended, or has nothing to extend."""
        beam = self.beams[number - 1]
        if beam.stop:
            return None
        beam.advance([row_of[parent] for parent in beam.live])
        if beam.stop == "dead-ends":
            return None
        step = beam.steps[-1]
        (group,) = step.groups
        turn = Turn(number, step.parents, dict(self.taken))
        self.clashes |= {survivor: self._clashes(survivor) for survivor in group.beam}
        self.taken.update(survivor.token for survivor in group.beam)
        return replace(group, label=str(number), workings=(*group.workings, turn))

    def advance(self, rows: Sequence[Choices]) -> None:
        row_of = dict(zip(self.live, rows, strict=True))
        self.taken.clear()
        turns = [self._take_a_turn(number, row_of) for number in range(1, len(self.beams) + 1)]
        groups = tuple(filter(None, turns))
        if not groups:
            _, self.blocked = self.constraints.apply(self.live, rows)
            self.stop = "dead-ends"
            return
        extended = {parent for group in groups for parent in group.working(Turn).parents}
        step = Step(
            number=len(self.steps) + 1,
            parents=tuple(parent for parent in self.live if parent in extended),
            dead_ends=tuple(parent for parent in self.live if parent not in extended),
            groups=groups,
        )
        self.steps.append(step)
        self.live = step.having("kept")
        self.finished += step.having("finished")
        self.stop = stopping.ending(self.settings, self.steps, len(self.live), len(self.finished))
