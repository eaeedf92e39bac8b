"""A model's state for each live sequence of a batch, carried from step to step."""

from collections.abc import Sequence
from typing import Any, Protocol

import torch
from torch import Tensor

from .cache import SlotCache, is_plain
from .linear import Linear
from .network import Network
from .opening import Opening
from .t5 import T5States


class States(Protocol):
    """What a model remembers of the sequences of a batch. Each sequence has a slot."""

    vectors: Tensor  # the model's output for the newest token of each slot
    head: Linear  # turns some of those vectors into logits

    def extend(self, parents: Sequence[int], ids: Tensor) -> None:
        """Make slot n hold `ids[n]`: what slot `parents[n]` held, and one more token."""


class GeneralStates:
    """States for any model. They lie in its own cache, if that can follow the beam."""

    def __init__(self, network: Network, opening: Opening, width: int) -> None:
        self.network = network
        self.opening = opening
        self.head: Linear = torch.nn.Identity()
        self.inputs = list(range(len(opening.ids)))  # which input each slot belongs to
        self.cache: Any = None
        self.slot_cache: SlotCache | None = None
        self.vectors = self._call(opening.ids)
        if network.well_known and is_plain(self.cache):
            self.slot_cache = SlotCache(self.cache, len(self.inputs), len(self.inputs) * width)

    def _source_by_slot(self, source: Tensor) -> Tensor:
        if self.slot_cache:
            # It holds all that is needed of the source, which then gives only its shape.
            return source[:1].expand(len(self.inputs), -1, -1)
        return source[self.inputs]

    def _call(self, ids: Tensor) -> Tensor:
        """Run the model on what it has not seen of `ids`, and return the next token's logits."""
        unseen = ids if self.cache is None else ids[:, -1:]
        given: dict[str, Any] = {"input_ids": unseen}  # a causal model's one input has no padding
        if self.opening.source is not None:
            given = {
                "decoder_input_ids": unseen,
                "encoder_outputs": (self._source_by_slot(self.opening.source),),
                "attention_mask": self.opening.mask[self.inputs],
            }
        output = self.network.model(**given, cache=self.cache, use_cache=True)
        cache = output.get("cache")
        self.cache = cache if hasattr(cache, "reorder_cache") else None
        logits: Tensor = output.logits[:, -1].float().contiguous()
        return logits

    def extend(self, parents: Sequence[int], ids: Tensor) -> None:
        self.inputs = [self.inputs[parent] for parent in parents]
        if self.slot_cache:
            self.slot_cache.follow(parents)
        elif self.cache is not None:
            self.cache.reorder_cache(torch.tensor(parents, device=ids.device))
        self.vectors = self._call(ids)


def first_states(network: Network, opening: Opening, width: int, steps: int) -> States:
    """The states before the first step, of the fastest kind that suits the model."""
    if network.t5 and opening.source is not None:
        return T5States(network.t5, opening.source, opening.mask, opening.ids, width, steps)
    return GeneralStates(network, opening, width)
