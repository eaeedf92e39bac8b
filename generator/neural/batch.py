"""Many searches, one model call a step. Only live sequences are ever in the call."""

from collections.abc import Callable, Sequence
from typing import Any

import torch

from ..search.beam import Beam
from ..search.model import Choice
from ..search.settings import SettingError, Settings
from ..search.trace import START, Candidate, Trace
from ..tables.recording import entries_needed
from .cache import SlotCache, assign_slots
from .network import Network

# Sees each row before the search does, and may swap it for another.
Filter = Callable[[Candidate, list[Choice]], list[Choice]]


class Batch:
    """The model's view of a batch of inputs: one row for each live sequence."""

    def __init__(self, network: Network, texts: Sequence[str], width: int) -> None:
        self.network = network
        encoded = network.encode(texts)
        self.mask = encoded.attention_mask
        if network.translates:
            encoder = network.model.get_encoder()
            self.source = encoder(input_ids=encoded.input_ids, attention_mask=self.mask)[0]
            first = torch.full((len(texts), 1), network.generation.decoder_start_token_id)
            output = self._translate(first, self.source, self.mask, None)
        else:
            output = network.model(input_ids=encoded.input_ids, use_cache=True)
        self.logits = output.logits[:, -1].contiguous()
        self.cache = SlotCache(output.cache, len(texts), len(texts) * width)

    def _translate(self, ids: torch.Tensor, source: Any, mask: Any, cache: Any) -> Any:
        return self.network.model(
            decoder_input_ids=ids,
            encoder_outputs=(source,),
            attention_mask=mask,
            cache=cache,
            use_cache=True,
        )

    def extend(self, parents: Sequence[int], tokens: Sequence[str]) -> None:
        """Make row n the old row `parents[n]` followed by `tokens[n]`."""
        self.cache.follow(parents)
        ids = torch.tensor([[self.network.ids[token]] for token in tokens])
        if self.network.translates:
            # The cache holds all that the decoder needs of the source, which gives only its shape.
            shape = self.source[:1].expand(len(tokens), -1, -1)
            output = self._translate(ids, shape, self.mask[self.cache.inputs], self.cache.cache)
        else:
            output = self.network.model(input_ids=ids, cache=self.cache.cache, use_cache=True)
        self.logits = output.logits[:, -1].contiguous()

    def rows(self, entries: int) -> list[list[Choice]]:
        """The likeliest next tokens of each row."""
        network = self.network
        logs = torch.log_softmax(self.logits, -1, out=self.logits)
        if network.banned:
            logs[:, network.banned] = -torch.inf
            if network.generation.renormalize_logits:
                logs = logs.log_softmax(-1)
        top = logs.topk(min(entries, logs.shape[1] - len(network.banned)))
        pieces = network.pieces
        return [
            [Choice(pieces[number], log) for number, log in zip(numbers, values, strict=True)]
            for numbers, values in zip(top.indices.tolist(), top.values.tolist(), strict=True)
        ]


def search_batch(
    network: Network,
    texts: Sequence[str],
    settings: Settings,
    entries: int | None = None,
    row_filter: Filter = lambda _, row: row,
) -> list[Trace]:
    """Search for each of `texts`. A causal model takes one text at a time."""
    if settings.blocked != "drop":
        reason = "drop for a neural model, whose rows are read only as far as their top tokens"
        raise SettingError("blocked", settings.blocked, reason)
    needed = entries_needed(settings, len(network.end))
    beams = [Beam(settings, network.end, network.prompt(text)) for text in texts]
    slots = {(beam, START): slot for slot, beam in enumerate(beams)}
    with torch.inference_mode():
        batch = Batch(network, texts, settings.width)
        running = beams
        while True:
            barred = max(beam.constraints.most_barred(len(beam.steps) + 1) for beam in running)
            rows = batch.rows(entries or needed + barred)
            for beam in running:
                beam.advance([row_filter(each, rows[slots[beam, each]]) for each in beam.live])
            running = [beam for beam in running if not beam.stop]
            if not running:
                return [beam.trace() for beam in beams]
            live = [(beam, each) for beam in running for each in beam.live]
            parents = [slots[beam, each.parent or START] for beam, each in live]
            slots = dict(zip(live, assign_slots(parents), strict=True))
            order = sorted(range(len(live)), key=lambda index: slots[live[index]])
            batch.extend([parents[n] for n in order], [live[n][1].token for n in order])
