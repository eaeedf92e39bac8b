"""Drawing samples from a model's whole rows, and keeping enough of each row to show every draw."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from random import Random

import torch
import transformers
from torch import Tensor

from ..methods.beam.settings import BeamSettings
from ..methods.sampling.settings import Filter, SamplingSettings
from ..search.constraints import Constraints
from ..search.model import Choice, Tokens
from ..search.trace import Constraint
from ..tables.recording import Line, Part, Sampled
from .batch import Batch
from .network import Network

NAMED = 8  # the likeliest tokens of a line. Those that are drawn are named too
DIGITS = 10
WARPERS = {
    "top-k": transformers.TopKLogitsWarper,
    "top-p": transformers.TopPLogitsWarper,
    "min-p": transformers.MinPLogitsWarper,
}


@dataclass
class WholeRow:
    """Every token that the model allows, likeliest first. Those that a rule blocks come last."""

    ids: list[int]
    logs: Tensor
    chances: Tensor
    kept_by: dict[Filter | Constraint, int]  # how many tokens are left after each rule or filter
    drawn: set[int] = field(default_factory=set)  # places

    def draw(self, number: float) -> int:
        """The id of the token whose stretch the number falls on."""
        last_kept = int(self.chances.count_nonzero()) - 1
        place = min(last_kept, int(torch.searchsorted(self.chances.cumsum(0), number, right=True)))
        self.drawn.add(place)
        return self.ids[place]

    def _dropped(self, place: int) -> Filter | Constraint | None:
        return next((rule for rule, kept in self.kept_by.items() if place >= kept), None)

    def parts(self, pieces: list[str]) -> Iterator[Part]:
        def kind(place: int) -> tuple[int | None, Filter | Constraint | None]:
            is_named = place < NAMED or place in self.drawn
            return place if is_named else None, self._dropped(place)

        for (named, dropped), alike in groupby(range(len(self.ids)), kind):
            places = list(alike)
            within = slice(places[0], places[-1] + 1)
            yield Part(
                token=None if named is None else pieces[self.ids[named]],
                count=len(places),
                log=round(min(0.0, float(self.logs[within].logsumexp(0))), 6) + 0.0,
                chance=float(f"{float(self.chances[within].sum()):.{DIGITS}g}"),
                dropped=dropped,
            )


def whole_row(
    logs: Tensor, settings: SamplingSettings, blocked: Mapping[int, Constraint] | None = None
) -> WholeRow:
    """The filters are transformers' own, in its order. `blocked` is by token id."""
    blocked = blocked or {}
    logs = logs.double().cpu()
    ordered, likeliest = logs.sort(descending=True, stable=True)
    possible = likeliest[ordered.isfinite()].tolist()
    ids = [token_id for token_id in possible if token_id not in blocked]
    scores = logs[ids][None] / settings.temperature
    kept_by: dict[Filter | Constraint, int] = {}
    for constraint in sorted(set(blocked.values())):
        kept_by = {constraint: len(ids)} | kept_by
        ids += [token_id for token_id in possible if blocked.get(token_id) == constraint]
    chances = torch.zeros(len(ids), dtype=logs.dtype)
    if scores.numel():
        for rule, value in settings.rules.items():
            kept_by[rule] = int(WARPERS[rule](value)(None, scores).isfinite().sum())
            scores[:, kept_by[rule] :] = -torch.inf  # of tokens that tie, the earlier stays
        chances[: scores.numel()] = scores[0].softmax(0)
    return WholeRow(ids, logs[ids], chances, kept_by)


def _blocked(network: Network, constraints: Constraints, tokens: Tokens) -> dict[int, Constraint]:
    if not constraints:
        return {}
    every_token = [Choice(piece, 0) for piece in network.pieces]
    blocked = constraints.sift(tokens, every_token).blocked
    return {network.ids[choice.token]: rule for choice, rule in blocked}


def draw_samples(network: Network, text: str, settings: SamplingSettings) -> Sampled:
    """One after another, with the same random numbers as a table's samples have."""
    random = Random(settings.seed)
    constraints = settings.constraints(network.conventions(text))
    rows: dict[Tokens, WholeRow] = {}
    with torch.inference_mode():
        for _ in range(settings.count):
            batch = Batch(network, [text], BeamSettings(1, settings.steps), as_greedy=True)
            tokens: Tokens = ()
            while len(tokens) < settings.steps and network.end.isdisjoint(tokens):
                if tokens:
                    batch.extend([0], [network.ids[tokens[-1]]])
                if tokens not in rows:
                    blocked = _blocked(network, constraints, tokens)
                    rows[tokens] = whole_row(batch.whole_rows()[0], settings, blocked)
                if not rows[tokens].chances.any():
                    break
                tokens += (network.pieces[rows[tokens].draw(random.random())],)
    lines = [
        Line(context=context, parts=list(row.parts(network.pieces)))
        for context, row in rows.items()
    ]
    return Sampled(settings=settings, lines=lines)
