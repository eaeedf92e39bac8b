"""Many searches, one model call a step. Only live sequences are ever in the call."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from ..methods.beam.decoder import Beam
from ..methods.beam.method import BeamSearch
from ..methods.beam.settings import BeamSettings
from ..methods.registry import method_for
from ..search.candidate import START, Candidate
from ..search.model import Choice
from ..search.settings import SettingError
from ..search.trace import Trace
from ..tables.recording import entries_needed
from .cache import assign_slots
from .network import Network
from .opening import opening
from .states import first_states

# Sees each row before the search does, and may swap it for another.
RowFilter = Callable[[Candidate, list[Choice]], list[Choice]]
# Where each live sequence of each search lies in the batch.
Slots = dict[tuple[Beam, Candidate], int]
AT_ONCE = 96  # sequences whose logits are made together; more would leave the processor's cache
BLOCK = 64
ROUNDING = 1e-6  # a score this close below the last place may still tie with it


class TopTokens(NamedTuple):
    """The likeliest tokens after one sequence, best first."""

    logs: list[float]
    ids: list[int]


def top(logs: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """`topk`, several times as fast: the best entries lie in the blocks with the best maxima."""
    sequences, vocabulary = logs.shape
    in_blocks = vocabulary - vocabulary % BLOCK
    if in_blocks <= 4 * count * BLOCK:
        return logs.topk(min(count, vocabulary))
    maxima = logs[:, :in_blocks].view(sequences, -1, BLOCK).amax(2)
    best_blocks = maxima.topk(count, sorted=False).indices
    offsets = torch.arange(BLOCK, device=logs.device)
    ids_in_best_blocks = (best_blocks[:, :, None] * BLOCK + offsets).flatten(1)
    ids_left_over = torch.arange(in_blocks, vocabulary, device=logs.device).expand(sequences, -1)
    ids = torch.cat([ids_in_best_blocks, ids_left_over], 1)
    best_logs, places = logs.gather(1, ids).topk(count)
    return best_logs, ids.gather(1, places)


def _a_rule_reads_the_input(network: Network) -> bool:
    """Such a rule of the model expects the same number of sequences for each input."""
    return any(name.startswith("encoder_") for name in network.applied)


class Batch:
    """The model's view of a batch of inputs: one slot for each live sequence."""

    def __init__(
        self, network: Network, texts: Sequence[str], settings: BeamSettings, as_greedy: bool
    ) -> None:
        self.rules_see_logits = as_greedy and bool(network.scaling_rules)
        start = opening(network, texts, settings.steps)
        self.ids = start.ids
        self.processors = start.processors
        self.states = first_states(network, start, settings.width, settings.steps)
        self.at_once = 1 if _a_rule_reads_the_input(network) else AT_ONCE

    def extend(self, parents: Sequence[int], tokens: Sequence[int]) -> None:
        """Make slot n hold what slot `parents[n]` held, followed by `tokens[n]`."""
        self.ids = torch.cat([self.ids[list(parents)], self.ids.new_tensor(tokens)[:, None]], 1)
        self.states.extend(parents, self.ids)

    def top_tokens(self, count: int) -> list[TopTokens]:
        """The `count` likeliest next tokens of each slot."""
        found: list[TopTokens] = []
        parts = math.ceil(len(self.ids) / self.at_once)
        for vectors, ids in zip(
            self.states.vectors.chunk(parts), self.ids.chunk(parts), strict=True
        ):
            logs = self._logs(ids, self.states.head(vectors))
            best_logs, best_ids = top(logs, count)
            found += map(TopTokens, best_logs.tolist(), best_ids.tolist())
        return found

    def whole_rows(self) -> Tensor:
        """The ln p of every token, for each slot."""
        return self._logs(self.ids, self.states.head(self.states.vectors))

    def _logs(self, ids: Tensor, logits: Tensor) -> Tensor:
        """The ln p of every token, after the model's own rules."""
        if self.rules_see_logits:
            return torch.log_softmax(self.processors(ids, logits), -1)
        logs: Tensor = self.processors(ids, torch.log_softmax(logits, -1, out=logits))
        return logs


def _contenders(beam: Beam, tops: list[TopTokens]) -> list[TopTokens]:
    """Drop the tokens that cannot reach the beam. Each parent keeps one, or it would look dead."""
    settings = beam.settings
    allowed = [tokens.logs[: settings.mc] for tokens in tops]
    scores: list[float] = []
    for parent, logs in zip(beam.live, allowed, strict=True):
        scores += [parent.score + log for log in logs]

    places = settings.width
    if settings.finish == "refill":
        # Every parent's end tokens may stand before the last candidate that is kept.
        places += settings.width * len(beam.end)
    lowest = min(sorted(scores)[-places:]) - ROUNDING

    contenders = []
    for parent, logs, tokens in zip(beam.live, allowed, tops, strict=True):
        kept = logs[:1] + [log for log in logs[1:] if parent.score + log >= lowest]
        contenders.append(TopTokens(kept, tokens.ids[: len(kept)]))
    return contenders


def _as_row(tokens: TopTokens, pieces: Sequence[str]) -> list[Choice]:
    """The tokens by name, without those that the model's rules forbid."""
    return [
        Choice(pieces[token_id], log)
        for log, token_id in zip(tokens.logs, tokens.ids, strict=True)
        if log > -math.inf
    ]


def follow(batch: Batch, beams: Sequence[Beam], slots: Slots, network: Network) -> Slots:
    """Extend the batch to the sequences that are live now, and return their slots."""
    live = [(beam, candidate) for beam in beams for candidate in beam.live]
    parent_slots = [slots[beam, candidate.parent or START] for beam, candidate in live]
    new_slots = assign_slots(parent_slots)
    parents = [0] * len(live)
    tokens = [0] * len(live)
    for (_, candidate), parent_slot, slot in zip(live, parent_slots, new_slots, strict=True):
        parents[slot] = parent_slot
        tokens[slot] = network.ids[candidate.token]
    batch.extend(parents, tokens)
    return dict(zip(live, new_slots, strict=True))


def search_batch(
    network: Network,
    texts: Sequence[str],
    settings: BeamSettings,
    entries: int | None = None,
    row_filter: RowFilter = lambda _, row: row,
    widest: int = 1,
) -> list[Trace]:
    """Search for each of `texts`. A causal model takes one text at a time.

    Unless `entries` says how many a row is to have, the traces lack most of what is cut.
    `widest` is the width of the widest other search that has to see the same rows.
    """
    if settings.blocked != "drop":
        reason = "drop for a neural model, because only the likeliest tokens of each row are read"
        raise SettingError("blocked", settings.blocked, reason)
    if len(texts) > 1 and _a_rule_reads_the_input(network):
        return [
            search_batch(network, [text], settings, entries, row_filter, widest)[0]
            for text in texts
        ]
    needed = entries_needed(settings, len(network.end))
    method = method_for(settings)
    assert isinstance(method, BeamSearch)
    beams = [method.begin(network.conventions(text)) for text in texts]
    slots: Slots = {(beam, START): slot for slot, beam in enumerate(beams)}
    running = beams
    with torch.inference_mode():
        batch = Batch(network, texts, settings, as_greedy=max(settings.width, widest) == 1)
        while True:
            barred = max(beam.constraints.most_barred(len(beam.steps) + 1) for beam in running)
            tops_by_slot = batch.top_tokens(entries or needed + barred)
            for beam in running:
                tops = [tops_by_slot[slots[beam, parent]] for parent in beam.live]
                if not entries and not beam.constraints:
                    tops = _contenders(beam, tops)
                rows = [_as_row(tokens, network.pieces) for tokens in tops]
                beam.advance(list(map(row_filter, beam.live, rows)))
            running = [beam for beam in running if not beam.stop]
            if not running:
                return [beam.trace() for beam in beams]
            slots = follow(batch, running, slots, network)
