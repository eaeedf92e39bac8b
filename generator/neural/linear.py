"""Linear layers with their weights laid out for oneDNN once, instead of at every call.

That makes a call about three times as fast. These operations are private to torch, so each is
tried against the plain one before it is trusted.
"""

import math
from collections.abc import Callable
from functools import cache, partial
from typing import Literal

import torch
from torch import Tensor

from ..mistake import Mistake

Precision = Literal["float32", "int8"]
Linear = Callable[[Tensor], Tensor]
Maker = Callable[[Tensor, Tensor | None], Linear]
TYPICAL_BATCH = 128
BATCH_STEP = 16
ZERO_POINT = 128  # the byte that stands for 0 in an input


def _plain(weight: Tensor, bias: Tensor | None) -> Linear:
    return lambda inputs: torch.nn.functional.linear(inputs, weight, bias)


def _packed(weight: Tensor, bias: Tensor | None) -> Linear:
    packed = torch.ops.mkldnn._reorder_linear_weight(weight, TYPICAL_BATCH)
    return lambda inputs: torch.ops.mkldnn._linear_pointwise(inputs, packed, bias, "none", [], "")


def _units(vectors: Tensor, levels: int = 127) -> Tensor:
    """For each vector, the size of one level if its largest value is to be `levels` levels."""
    largest = torch.maximum(vectors.amax(-1), vectors.amin(-1).neg_())
    return largest.clamp_min_(1e-12).div_(levels)[:, None]


def _int8(weight: Tensor, bias: Tensor | None, levels: int) -> Linear:
    """A layer that rounds its weights to whole numbers up to `levels`, and its inputs to bytes."""
    weight_units = _units(weight, levels)
    whole_weights = (weight / weight_units).round_().to(torch.int8)
    arguments: tuple[object, ...] = (
        1.0,  # the input's scale, which `apply` sees to instead
        ZERO_POINT,
        torch.ops.onednn.qlinear_prepack(whole_weights, None),
        weight_units.flatten(),
        torch.zeros(len(weight), dtype=torch.long),  # the weights' zero points
        None,  # the bias
        1.0,  # the output's scale
        0,  # the output's zero point
        torch.float32,
        "none",  # the operation that follows, with its arguments and its algorithm
        [],
        "",
    )
    middle = torch.tensor(ZERO_POINT + 0.5)  # the half makes truncation round

    def apply(inputs: Tensor) -> Tensor:
        vectors = inputs.reshape(-1, inputs.shape[-1])
        count, size = vectors.shape
        units = _units(vectors)
        # oneDNN compiles a kernel for each number of vectors, so that number is rounded up.
        padded_count = math.ceil(count / BATCH_STEP) * BATCH_STEP
        coded = vectors.new_empty(padded_count, size, dtype=torch.uint8)
        coded[:count] = torch.addcdiv(middle, vectors, units)
        product: Tensor = torch.ops.onednn.qlinear_pointwise(coded, *arguments)[:count].mul_(units)
        product = product.view(*inputs.shape[:-1], -1)
        return product if bias is None else product.add_(bias)

    return apply


# An x86 processor without VNNI adds pairs of products in 16 bits. Weights of 7 bits fit in that.
INT8: tuple[Maker, ...] = (partial(_int8, levels=127), partial(_int8, levels=63))


@cache
def _works(make: Maker, within: float) -> bool:
    """Whether a layer from `make` exists in this torch, and is `within` of the plain result."""
    random = torch.Generator().manual_seed(0)
    weight = torch.rand(48, 64, generator=random)
    inputs = torch.rand(2, 3, 64, generator=random)
    bias = torch.rand(48, generator=random)
    try:
        return torch.allclose(make(weight, bias)(inputs), _plain(weight, bias)(inputs), rtol=within)
    except (AttributeError, RuntimeError):
        return False


def linear(weight: Tensor, bias: Tensor | None, precision: Precision) -> Linear:
    """The fastest linear layer that works here, at that precision."""
    on_cpu = weight.device.type == "cpu"
    if precision == "float32":
        if on_cpu and _works(_packed, 1e-5):
            return _packed(weight, bias)
        return _plain(weight, bias)
    for make in INT8:
        if on_cpu and _works(make, 0.01):
            return make(weight, bias)
    raise Mistake(
        "8-bit weights do not work correctly on this device, or with this build of torch. Leave"
        " out --int8."
    )


def speed_up(model: torch.nn.Module, precision: Precision) -> None:
    """Make every linear layer of the model use the fast operation."""
    for layer in model.modules():
        if type(layer) is torch.nn.Linear:
            fast = linear(layer.weight, layer.bias, precision)
            layer.forward = fast  # type: ignore[method-assign, assignment]
