"""The model's attention cache, kept in step with the beams while copying as little as possible.

Gathering the whole cache anew at each step costs as much as running the model. So a sequence
stays in its parent's slot where it can, and only the slots that change hands are copied.
"""

from collections.abc import Sequence
from typing import Any

import torch
from transformers.cache_utils import DynamicLayer

SPARE_STEPS = 16


def assign_slots(parents: Sequence[int]) -> list[int]:
    """A slot for each sequence, given its parent's, such that slots 0 to n - 1 are all used."""
    heirs: dict[int, int] = {}
    for index, parent in enumerate(parents):
        if parent < len(parents):
            heirs.setdefault(parent, index)
    free = (slot for slot in range(len(parents)) if slot not in heirs)
    return [p if heirs.get(p) == index else next(free) for index, p in enumerate(parents)]


class SlotLayer(DynamicLayer):  # type: ignore[misc]
    """One layer's keys and values, as views of a buffer with room for more slots and steps."""

    def __init__(self, keys: torch.Tensor, values: torch.Tensor, slots: int) -> None:
        super().__init__()
        self.is_initialized = True
        self.device = keys.device
        self.keys, self.values, self.slots = keys, values, slots
        self.buffers = self._roomier(keys.shape[2])

    def _roomier(self, steps: int) -> list[torch.Tensor]:
        buffers = []
        for old in (self.keys, self.values):
            rows, heads, length, size = old.shape
            buffers.append(old.new_empty(self.slots, heads, steps, size))
            buffers[-1][:rows, :, :length] = old
        return buffers

    def _show(self, rows: int, length: int) -> None:
        self.keys, self.values = (buffer[:rows, :, :length] for buffer in self.buffers)

    def update(
        self, keys: torch.Tensor, values: torch.Tensor, *_: Any, **__: Any
    ) -> tuple[torch.Tensor, torch.Tensor]:
        rows, _heads, length, _size = self.keys.shape
        if length == self.buffers[0].shape[2]:
            self.buffers = self._roomier(length + SPARE_STEPS)
        for buffer, new in zip(self.buffers, (keys, values), strict=True):
            buffer[:rows, :, length : length + 1] = new
        self._show(rows, length + 1)
        return self.keys, self.values

    def move(self, sources: torch.Tensor, targets: torch.Tensor, rows: int) -> None:
        length = self.keys.shape[2]
        if len(targets):
            for buffer in self.buffers:
                used = buffer[:, :, :length]
                used.index_copy_(0, targets, used.index_select(0, sources))
        self._show(rows, length)


def is_plain(cache: Any) -> bool:
    """Whether every layer just keeps all its keys and values: no window, and no running state."""
    parts = [
        getattr(cache, "self_attention_cache", cache),
        getattr(cache, "cross_attention_cache", None),
    ]
    layers = [layer for part in parts for layer in getattr(part, "layers", ())]
    return bool(layers) and all(type(layer) is DynamicLayer for layer in layers)


class SlotCache:
    """Takes over a cache that the model has just filled, with one slot for each input."""

    def __init__(self, cache: Any, inputs: int, slots: int) -> None:
        self.cache = cache
        self.inputs = list(range(inputs))  # which input each slot belongs to
        self.own = getattr(cache, "self_attention_cache", cache)
        self.cross = getattr(cache, "cross_attention_cache", None)
        for part in (self.own, self.cross):
            if part is not None:
                part.layers[:] = [SlotLayer(old.keys, old.values, slots) for old in part.layers]

    def follow(self, parents: Sequence[int]) -> None:
        """Make slot n hold what slot `parents[n]` held."""
        inputs = [self.inputs[parent] for parent in parents]
        self._move(self.own, parents, [n for n, parent in enumerate(parents) if n != parent])
        if self.cross is not None:
            # What a sequence sees of its source is the same for all sequences of that source.
            changed = [n for n, new in enumerate(inputs) if self.inputs[n : n + 1] != [new]]
            self._move(self.cross, parents, changed)
        self.inputs = inputs

    @staticmethod
    def _move(part: Any, parents: Sequence[int], changed: list[int]) -> None:
        device = part.layers[0].device
        sources = torch.tensor([parents[n] for n in changed], dtype=torch.long, device=device)
        targets = torch.tensor(changed, dtype=torch.long, device=device)
        for layer in part.layers:
            layer.move(sources, targets, len(parents))
