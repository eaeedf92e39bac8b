"""A model's state for each live sequence of a batch, carried from step to step."""

from collections.abc import Sequence
from typing import Any, Protocol

import torch
from torch import Tensor

from .cache import SlotCache, is_plain
from .linear import Linear
from .network import Network
from .opening import Opening
from .t5 import T5Rows


class Rows(Protocol):
    states: Tensor  # a line for each sequence
    head: Linear  # turns some of those into logits

    def extend(self, parents: Sequence[int], ids: Tensor) -> None:
        """Row n is now `ids[n]`: the old row `parents[n]`, and one more token."""


class ModelRows:
    """For any model. It keeps its own cache, if it has one that can follow the beam."""

    def __init__(self, network: Network, opening: Opening, width: int) -> None:
        self.network, self.opening = network, opening
        self.head: Linear = torch.nn.Identity()
        self.inputs = list(range(len(opening.ids)))  # of each row
        self.cache: Any = None
        self.slots: SlotCache | None = None
        self.states = self._call(opening.ids)
        if network.well_known and is_plain(self.cache):
            self.slots = SlotCache(self.cache, len(self.inputs), len(self.inputs) * width)

    def _call(self, ids: Tensor) -> Tensor:
        source, mask = self.opening.source, self.opening.mask
        new = ids if self.cache is None else ids[:, -1:]
        given: dict[str, Any] = {"input_ids": new}  # a causal model's one input has no padding
        if source is not None:
            # Slots hold all that is needed of the source, which then gives only its shape.
            seen = source[:1].expand(len(ids), -1, -1) if self.slots else source[self.inputs]
            given = {"decoder_input_ids": new, "encoder_outputs": (seen,)}
            given["attention_mask"] = mask[self.inputs]
        output = self.network.model(**given, cache=self.cache, use_cache=True)
        cache = output.get("cache")
        self.cache = cache if hasattr(cache, "reorder_cache") else None
        logits: Tensor = output.logits[:, -1].float().contiguous()
        return logits

    def extend(self, parents: Sequence[int], ids: Tensor) -> None:
        self.inputs = [self.inputs[parent] for parent in parents]
        if self.slots:
            self.slots.follow(parents)
        elif self.cache is not None:
            self.cache.reorder_cache(torch.tensor(parents, device=ids.device))
        self.states = self._call(ids)


def rows_for(network: Network, opening: Opening, width: int, steps: int) -> Rows:
    if network.t5 and opening.source is not None:
        return T5Rows(network.t5, opening.source, opening.mask, opening.ids, width, steps)
    return ModelRows(network, opening, width)
