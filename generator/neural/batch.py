"""Many searches, one model call a step. Only live sequences are ever in the call."""

import math
from collections.abc import Callable, Sequence

import torch
from torch import Tensor

from ..methods.beam.decoder import Beam
from ..methods.beam.settings import BeamSettings
from ..search.candidate import START, Candidate
from ..search.model import Choice
from ..search.settings import SettingError
from ..search.trace import Trace
from ..tables.recording import entries_needed
from .cache import assign_slots
from .network import Network
from .opening import opening
from .rows import rows_for

# Sees each row before the search does, and may swap it for another.
Filter = Callable[[Candidate, list[Choice]], list[Choice]]
Top = tuple[list[float], list[int]]  # a row's highest ln p, and their token ids
AT_ONCE = 96  # rows of logits; more would leave the processor's cache
BLOCK = 64


def top(logs: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """`topk`, several times as fast: the best entries lie in the blocks with the best maxima."""
    rows, size = logs.shape
    whole = size - size % BLOCK
    if whole <= 4 * count * BLOCK:
        return logs.topk(min(count, size))
    blocks = logs[:, :whole].view(rows, -1, BLOCK).amax(2).topk(count, sorted=False).indices
    places = (blocks[:, :, None] * BLOCK + torch.arange(BLOCK, device=logs.device)).flatten(1)
    places = torch.cat([places, torch.arange(whole, size, device=logs.device).expand(rows, -1)], 1)
    values, within = logs.gather(1, places).topk(count)
    return values, places.gather(1, within)


def _reads_input(network: Network) -> bool:
    """Whether one of its rules does. Those expect a fixed number of rows for each input."""
    return any(name.startswith("encoder_") for name in network.applied)


class Batch:
    """The model's view of a batch of inputs: one row for each live sequence."""

    def __init__(
        self, network: Network, texts: Sequence[str], settings: BeamSettings, as_greedy: bool
    ) -> None:
        self.rules_see_logits = as_greedy and bool(network.scaling_rules)
        start = opening(network, texts, settings.steps)
        self.ids, self.processors = start.ids, start.processors
        self.rows = rows_for(network, start, settings.width, settings.steps)
        self.at_once = 1 if _reads_input(network) else AT_ONCE

    def extend(self, parents: Sequence[int], tokens: Sequence[int]) -> None:
        """Make row n the old row `parents[n]` followed by `tokens[n]`."""
        self.ids = torch.cat([self.ids[list(parents)], self.ids.new_tensor(tokens)[:, None]], 1)
        self.rows.extend(parents, self.ids)

    def tops(self, entries: int) -> list[Top]:
        found: list[Top] = []
        parts = math.ceil(len(self.ids) / self.at_once)
        for states, ids in zip(self.rows.states.chunk(parts), self.ids.chunk(parts), strict=True):
            logs = self._logs(ids, self.rows.head(states))
            found += zip(*(each.tolist() for each in top(logs, entries)), strict=True)
        return found

    def _logs(self, ids: Tensor, logits: Tensor) -> Tensor:
        """The ln p of every token, after the model's own rules."""
        if self.rules_see_logits:
            return torch.log_softmax(self.processors(ids, logits), -1)
        logs: Tensor = self.processors(ids, torch.log_softmax(logits, -1, out=logits))
        return logs


def _contenders(beam: Beam, tops: list[Top]) -> list[Top]:
    """The rows without what cannot reach the beam. Each keeps its best, or it would look dead."""
    settings = beam.settings
    rows = [logs[: settings.mc] for logs, _ in tops]
    totals = [each.score + log for each, logs in zip(beam.live, rows, strict=True) for log in logs]
    # Under `refill`, every parent's end tokens may stand before the last one that is kept.
    most = settings.width * (1 + len(beam.end) * (settings.finish == "refill"))
    least = sorted(totals)[-most:][0] - 1e-6
    return [
        (logs[:1] + [log for log in logs[1:] if each.score + log >= least], ids)
        for each, logs, (_, ids) in zip(beam.live, rows, tops, strict=True)
    ]


def search_batch(
    network: Network,
    texts: Sequence[str],
    settings: BeamSettings,
    entries: int | None = None,
    row_filter: Filter = lambda _, row: row,
    widest: int = 1,
) -> list[Trace]:
    """Search for each of `texts`. A causal model takes one text at a time.

    Unless `entries` says how many a row is to have, the traces lack most of what is cut.
    `widest` is the width of the widest other search that has to see the same rows.
    """
    if settings.blocked != "drop":
        reason = "drop for a neural model, whose rows are read only as far as their top tokens"
        raise SettingError("blocked", settings.blocked, reason)
    if len(texts) > 1 and _reads_input(network):
        return [search_batch(network, [t], settings, entries, row_filter, widest)[0] for t in texts]
    needed, pieces = entries_needed(settings, len(network.end)), network.pieces
    running = beams = [Beam(settings, network.end, network.prompt(text)) for text in texts]
    slots = {(beam, START): slot for slot, beam in enumerate(beams)}
    with torch.inference_mode():
        batch = Batch(network, texts, settings, as_greedy=max(settings.width, widest) == 1)
        while True:
            barred = max(beam.constraints.most_barred(len(beam.steps) + 1) for beam in running)
            tops = batch.tops(entries or needed + barred)
            for beam in running:
                own = [tops[slots[beam, each]] for each in beam.live]
                rows = [
                    [
                        Choice(pieces[n], log)
                        for log, n in zip(*row, strict=False)
                        if log > -math.inf
                    ]
                    for row in (own if entries or beam.constraints else _contenders(beam, own))
                ]
                beam.advance(list(map(row_filter, beam.live, rows)))
            if not (running := [beam for beam in running if not beam.stop]):
                return [beam.trace() for beam in beams]
            live = [(beam, each) for beam in running for each in beam.live]
            parents = [slots[beam, each.parent or START] for beam, each in live]
            slots = dict(zip(live, assign_slots(parents), strict=True))
            order = sorted(range(len(live)), key=lambda index: slots[live[index]])
            batch.extend(
                [parents[n] for n in order], [network.ids[live[n][1].token] for n in order]
            )
