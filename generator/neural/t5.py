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
    def __init__(self, block: Any, precision: Precision) -> None:
        own, cross, feed = block.layer
        mine, theirs, dense = own.SelfAttention, cross.EncDecAttention, feed.DenseReluDense

        def joined(*layers: Any, after: Any = None) -> Linear:
            """Layers that read one input, with the gains of the norm before them folded in."""
            weight = torch.cat([each.weight for each in layers])
            return linear(weight * after.layer_norm.weight if after else weight, None, precision)

        self.own_in, self.own_out = joined(mine.q, mine.k, mine.v, after=own), joined(mine.o)
        self.query, self.cross_out = joined(theirs.q, after=cross), joined(theirs.o)
        self.source = joined(theirs.k, theirs.v)
        self.gated, self.act = hasattr(dense, "wi_0"), dense.act
        self.up = joined(*([dense.wi_0, dense.wi_1] if self.gated else [dense.wi]), after=feed)
        self.down = joined(dense.wo)

    def feed(self, x: Tensor) -> Tensor:
        gate, *others = self.up(x).chunk(1 + self.gated, -1)
        return self.down(self.act(gate) * others[0] if others else self.act(gate))


class T5:
    def __init__(self, model: Any, precision: Precision) -> None:
        self.config, self.decoder = model.config, model.decoder
        self.blocks = [_Block(each, precision) for each in model.decoder.block]
        scale = self.config.d_model**-0.5 if self.config.scale_decoder_outputs else 1
        gains = model.decoder.final_layer_norm.weight * scale
        self.head = linear(model.lm_head.weight * gains, None, precision)
        self.heads: tuple[int, int] = self.config.num_heads, self.config.d_kv
        self._nothing, self._lane = gains.new_empty(0), threading.local()

    def norm(self, x: Tensor) -> Tensor:
        return rms_norm(x, x.shape[-1:], eps=self.config.layer_norm_epsilon)

    def history(self, slots: int, steps: int) -> Tensor:
        """Room for all keys and values. Only the parts that get used take up memory."""
        shape = torch.Size([len(self.blocks), 2, slots, self.heads[0], steps, self.heads[1]])
        if getattr(self._lane, "buffer", self._nothing).numel() < shape.numel():
            self._lane.buffer = self._nothing.new_empty(shape.numel())
        room: Tensor = self._lane.buffer[: shape.numel()].view(shape)
        return room


class T5Rows:
    def __init__(self, t5: T5, source: Tensor, mask: Tensor, ids: Tensor, width: int, steps: int):
        self.t5, self.head, self.length = t5, t5.head, 0
        self.history = t5.history(len(ids) * width, steps)
        self.bias = t5.decoder.block[0].layer[0].SelfAttention.compute_bias(steps, steps)
        self.inputs = list(range(len(ids)))  # of each row, by its place in `sources`
        self.sources = [
            each.source(source).view(*mask.shape, 2, *t5.heads).permute(2, 0, 3, 1, 4).contiguous()
            for each in t5.blocks
        ]
        self.padding = mask.float().log()[:, None, None]
        self.states = self._step(ids)

    def extend(self, parents: Sequence[int], ids: Tensor) -> None:
        past = self.history[..., : self.length, :]
        for slot, parent in enumerate(parents):
            if slot != parent:  # a slot that is written is never one that is still to be read
                past[:, :, slot] = past[:, :, parent]
        self.inputs = [self.inputs[parent] for parent in parents]
        live = sorted(set(self.inputs))
        if len(self.padding) > SLACK * len(live):
            self.sources = [each[:, live] for each in self.sources]
            self.padding, self.inputs = self.padding[live], list(map(live.index, self.inputs))
        self.states = self._step(ids)

    def _seats(self, device: torch.device) -> tuple[Tensor, Tensor]:
        """The rows in a grid with a line for each input, and each row's place in that grid."""
        width, taken = max(Counter(self.inputs).values()), Counter[int]()
        grid, seats = [0] * (len(self.padding) * width), []
        for row, owner in enumerate(self.inputs):
            seats.append(owner * width + taken[owner])
            grid[seats[-1]] = row
            taken[owner] += 1
        return torch.tensor(grid, device=device), torch.tensor(seats, device=device)

    def _step(self, ids: Tensor) -> Tensor:
        t5, rows, now = self.t5, len(ids), self.length
        self.length += 1
        x: Tensor = t5.decoder.embed_tokens(ids[:, -1])
        bias, (grid, seats) = self.bias[:, :, now : now + 1, : now + 1], self._seats(x.device)
        past = self.history[:, :, :rows, :, : now + 1]
        for block, own, source in zip(t5.blocks, past, self.sources, strict=True):
            made = block.own_in(t5.norm(x)).view(rows, 3, *t5.heads).transpose(0, 1)
            own[:, :, :, now] = made[1:]
            x += block.own_out(_attend(made[0, :, :, None], own, bias).view(rows, -1))
            queries = block.query(t5.norm(x)).index_select(0, grid)
            queries = queries.view(len(self.padding), -1, *t5.heads).transpose(1, 2)
            seen = _attend(queries, source, self.padding).transpose(1, 2).reshape(len(grid), -1)
            x += block.cross_out(seen.index_select(0, seats))
            x += block.feed(t5.norm(x))
        return t5.norm(x)


def _attend(queries: Tensor, keys_and_values: Tensor, bias: Tensor) -> Tensor:
    keys, values = keys_and_values[0], keys_and_values[1]
    return (queries @ keys.mT).add_(bias).softmax(-1) @ values
