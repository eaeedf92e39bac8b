"""One step of T5's decoder, written out for speed.

It does transformers' arithmetic, with two savings: the sequences of one input share its keys and
values, and their own history lies in one buffer that outlasts the batch.
"""

import threading
from collections import Counter
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import rms_norm

from .linear import Linear, Precision, linear

SLACK = 1.25  # the inputs that are held may outnumber the live ones by this much


class _Block:
    """The weights of one decoder block: attention to itself, to the source, and feed-forward."""

    def __init__(self, block: Any, precision: Precision) -> None:
        own_layer, cross_layer, feed_layer = block.layer

        def joined(*layers: Any, after: Any = None) -> Linear:
            """One layer for several that read one input, with the gains of their norm folded in."""
            weight = torch.cat([layer.weight for layer in layers])
            if after:
                weight = weight * after.layer_norm.weight
            return linear(weight, None, precision)

        own = own_layer.SelfAttention
        self.own_in = joined(own.q, own.k, own.v, after=own_layer)
        self.own_out = joined(own.o)

        cross = cross_layer.EncDecAttention
        self.query = joined(cross.q, after=cross_layer)
        self.source = joined(cross.k, cross.v)
        self.cross_out = joined(cross.o)

        dense = feed_layer.DenseReluDense
        self.gated = hasattr(dense, "wi_0")
        self.activation = dense.act
        if self.gated:
            self.up = joined(dense.wi_0, dense.wi_1, after=feed_layer)
        else:
            self.up = joined(dense.wi, after=feed_layer)
        self.down = joined(dense.wo)

    def feed_forward(self, hidden: Tensor) -> Tensor:
        if self.gated:
            gate, values = self.up(hidden).chunk(2, -1)
            return self.down(self.activation(gate) * values)
        return self.down(self.activation(self.up(hidden)))


class T5:
    """A T5 decoder's weights, arranged for the fast step. All searches share them."""

    def __init__(self, model: Any, precision: Precision) -> None:
        self.config = model.config
        self.decoder = model.decoder
        self.blocks = [_Block(block, precision) for block in model.decoder.block]
        scale = self.config.d_model**-0.5 if self.config.scale_decoder_outputs else 1
        gains = model.decoder.final_layer_norm.weight * scale
        self.head = linear(model.lm_head.weight * gains, None, precision)
        self.head_shape: tuple[int, int] = self.config.num_heads, self.config.d_kv
        self._empty = gains.new_empty(0)
        self._lane = threading.local()  # each lane has a buffer of its own

    def norm(self, hidden: Tensor) -> Tensor:
        """T5's layer norm without its gains, which are folded into the layer that follows."""
        return rms_norm(hidden, hidden.shape[-1:], eps=self.config.layer_norm_epsilon)

    def history(self, slots: int, steps: int) -> Tensor:
        """Room for all keys and values. Only the parts that get used take up memory."""
        heads, head_size = self.head_shape
        shape = torch.Size([len(self.blocks), 2, slots, heads, steps, head_size])
        if getattr(self._lane, "buffer", self._empty).numel() < shape.numel():
            self._lane.buffer = self._empty.new_empty(shape.numel())
        room: Tensor = self._lane.buffer[: shape.numel()].view(shape)
        return room


class T5States:
    """What T5 remembers of the sequences of a batch. It is a kind of `states.States`."""

    def __init__(self, t5: T5, source: Tensor, mask: Tensor, ids: Tensor, width: int, steps: int):
        self.t5 = t5
        self.head = t5.head
        self.length = 0
        self.history = t5.history(len(ids) * width, steps)
        self.bias = t5.decoder.block[0].layer[0].SelfAttention.compute_bias(steps, steps)
        self.inputs = list(range(len(ids)))  # of each slot, by its place in `sources`
        self.sources = []  # for each block: keys or values, input, head, token, size
        for block in t5.blocks:
            keys_and_values = block.source(source).view(*mask.shape, 2, *t5.head_shape)
            self.sources.append(keys_and_values.permute(2, 0, 3, 1, 4).contiguous())
        self.padding = mask.float().log()[:, None, None]  # 0 for a token, and -inf for padding
        self.vectors = self._step(ids)

    def extend(self, parents: Sequence[int], ids: Tensor) -> None:
        past = self.history[..., : self.length, :]
        for slot, parent in enumerate(parents):
            if slot != parent:  # a slot that is written is never one that is still to be read
                past[:, :, slot] = past[:, :, parent]
        self.inputs = [self.inputs[parent] for parent in parents]
        live = sorted(set(self.inputs))
        if len(self.padding) > SLACK * len(live):
            self.sources = [source[:, live] for source in self.sources]
            self.padding = self.padding[live]
            self.inputs = [live.index(owner) for owner in self.inputs]
        self.vectors = self._step(ids)

    def _seats(self, device: torch.device) -> tuple[Tensor, Tensor]:
        """Seat the slots in a grid in which each input has the same number of seats.

        Returns the slot in each seat, and the seat of each slot. A spare seat holds slot 0.
        """
        seats_per_input = max(Counter(self.inputs).values())
        grid = [0] * (len(self.padding) * seats_per_input)
        seats = []
        taken = Counter[int]()
        for slot, owner in enumerate(self.inputs):
            seat = owner * seats_per_input + taken[owner]
            grid[seat] = slot
            seats.append(seat)
            taken[owner] += 1
        return torch.tensor(grid, device=device), torch.tensor(seats, device=device)

    def _step(self, ids: Tensor) -> Tensor:
        """Run the decoder on the newest token of each slot."""
        t5 = self.t5
        slots = len(ids)
        now = self.length
        self.length += 1
        hidden: Tensor = t5.decoder.embed_tokens(ids[:, -1])
        bias = self.bias[:, :, now : now + 1, : now + 1]
        grid, seats = self._seats(hidden.device)
        pasts = self.history[:, :, :slots, :, : now + 1]
        for block, past, source in zip(t5.blocks, pasts, self.sources, strict=True):
            # Each sequence attends to itself. `projected` holds queries, keys and values.
            projected = block.own_in(t5.norm(hidden)).view(slots, 3, *t5.head_shape).transpose(0, 1)
            past[:, :, :, now] = projected[1:]
            hidden += block.own_out(_attend(projected[0, :, :, None], past, bias).view(slots, -1))

            # The sequences of one input attend to its source together.
            queries = block.query(t5.norm(hidden)).index_select(0, grid)
            queries = queries.view(len(self.padding), -1, *t5.head_shape).transpose(1, 2)
            seen = _attend(queries, source, self.padding).transpose(1, 2).reshape(len(grid), -1)
            hidden += block.cross_out(seen.index_select(0, seats))

            hidden += block.feed_forward(t5.norm(hidden))
        return t5.norm(hidden)


def _attend(queries: Tensor, keys_and_values: Tensor, bias: Tensor) -> Tensor:
    keys = keys_and_values[0]
    values = keys_and_values[1]
    return (queries @ keys.mT).add_(bias).softmax(-1) @ values
