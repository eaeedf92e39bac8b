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
    count = len(parents)
    # The first child of each parent inherits its slot, unless that slot is no longer in use.
    heirs: dict[int, int] = {}
    for child, parent in enumerate(parents):
        if parent < count:
            heirs.setdefault(parent, child)
    free = (slot for slot in range(count) if slot not in heirs)
    slots = []
    for child, parent in enumerate(parents):
        slots.append(parent if heirs.get(parent) == child else next(free))
    return slots


class SlotLayer(DynamicLayer):  # type: ignore[misc]
    """One layer's keys and values, as views of a buffer with room for more slots and steps."""

    def __init__(self, keys: torch.Tensor, values: torch.Tensor, slots: int) -> None:
        super().__init__()
        self.is_initialized = True
        self.device = keys.device
        self.keys = keys
        self.values = values
        self.slots = slots
        self.buffers = self._roomier(keys.shape[2])

    def _roomier(self, steps: int) -> list[torch.Tensor]:
        """New buffers for the keys and the values, with room for `steps` steps."""
        buffers = []
        for old in (self.keys, self.values):
            live, heads, length, size = old.shape
            buffer = old.new_empty(self.slots, heads, steps, size)
            buffer[:live, :, :length] = old
            buffers.append(buffer)
        return buffers

    def _show(self, live: int, length: int) -> None:
        """Let the model see this much of the buffers."""
        key_buffer, value_buffer = self.buffers
        self.keys = key_buffer[:live, :, :length]
        self.values = value_buffer[:live, :, :length]

    def update(
        self, keys: torch.Tensor, values: torch.Tensor, *_: Any, **__: Any
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Add one step's keys and values. The model calls this."""
        live, _heads, length, _size = self.keys.shape
        if length == self.buffers[0].shape[2]:
            self.buffers = self._roomier(length + SPARE_STEPS)
        for buffer, new in zip(self.buffers, (keys, values), strict=True):
            buffer[:live, :, length : length + 1] = new
        self._show(live, length + 1)
        return self.keys, self.values

    def move(self, sources: torch.Tensor, targets: torch.Tensor, live: int) -> None:
        """Copy the slots `sources` to `targets`, and leave `live` slots in use."""
        length = self.keys.shape[2]
        if len(targets):
            for buffer in self.buffers:
                used = buffer[:, :, :length]
                used.index_copy_(0, targets, used.index_select(0, sources))
        self._show(live, length)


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
        moved = [slot for slot, parent in enumerate(parents) if slot != parent]
        self._move(self.own, parents, moved)
        if self.cross is not None:
            # What a sequence sees of its source is the same for all sequences of that source.
            before = dict(enumerate(self.inputs))
            changed = [slot for slot, owner in enumerate(inputs) if before.get(slot) != owner]
            self._move(self.cross, parents, changed)
        self.inputs = inputs

    @staticmethod
    def _move(part: Any, parents: Sequence[int], changed: list[int]) -> None:
        device = part.layers[0].device
        sources = torch.tensor([parents[slot] for slot in changed], dtype=torch.long, device=device)
        targets = torch.tensor(changed, dtype=torch.long, device=device)
        for layer in part.layers:
            layer.move(sources, targets, len(parents))
