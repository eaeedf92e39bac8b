"""Linear layers with their weights laid out for oneDNN once, instead of at every call.

That makes a call about three times as fast. These operations are private to torch, so each is
tried against the plain one before it is trusted.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Literal

import torch
from torch import Tensor

from ..mistake import Mistake

Precision = Literal["float32", "int8"]
Linear = Callable[[Tensor], Tensor]
Maker = Callable[[Tensor, Tensor | None], Linear]
TYPICAL_ROWS, ROW_STEP = 128, 16


def _plain(weight: Tensor, bias: Tensor | None) -> Linear:
    return lambda x: torch.nn.functional.linear(x, weight, bias)


def _packed(weight: Tensor, bias: Tensor | None) -> Linear:
    packed = torch.ops.mkldnn._reorder_linear_weight(weight, TYPICAL_ROWS)
    return lambda x: torch.ops.mkldnn._linear_pointwise(x, packed, bias, "none", [], "")


def _unit(rows: Tensor, steps: int = 127) -> Tensor:
    """What one step stands for, in each row."""
    return torch.maximum(rows.amax(-1), rows.amin(-1).neg_()).clamp_min_(1e-12).div_(steps)[:, None]


def _int8(weight: Tensor, bias: Tensor | None, steps: int) -> Linear:
    units, zeros = _unit(weight, steps), torch.zeros(len(weight), dtype=torch.long)
    packed = torch.ops.onednn.qlinear_prepack((weight / units).round_().to(torch.int8), None)
    fixed: tuple[object, ...] = (
        1.0,
        128,
        packed,
        units.flatten(),
        zeros,
        None,
        1.0,
        0,
        torch.float32,
        "none",
        [],
        "",
    )
    middle = torch.tensor(128.5)  # the half makes truncation round

    def apply(x: Tensor) -> Tensor:
        rows = x.reshape(-1, x.shape[-1])
        count, unit = len(rows), _unit(rows)
        # oneDNN compiles a kernel for each number of rows, so that number is rounded up.
        coded = rows.new_empty(count + -count % ROW_STEP, rows.shape[1], dtype=torch.uint8)
        coded[:count] = torch.addcdiv(middle, rows, unit)
        product: Tensor = torch.ops.onednn.qlinear_pointwise(coded, *fixed)[:count].mul_(unit)
        product = product.view(*x.shape[:-1], -1)
        return product if bias is None else product.add_(bias)

    return apply


# An x86 processor without VNNI adds pairs of products in 16 bits. Weights of 7 bits fit in that.
INT8: tuple[Maker, ...] = (partial(_int8, steps=127), partial(_int8, steps=63))


@cache
def _works(make: Maker, within: float) -> bool:
    random = torch.Generator().manual_seed(0)
    weight, x, bias = (torch.rand(size, generator=random) for size in ((48, 64), (2, 3, 64), (48,)))
    try:
        return torch.allclose(make(weight, bias)(x), _plain(weight, bias)(x), rtol=within)
    except (AttributeError, RuntimeError):
        return False


def linear(weight: Tensor, bias: Tensor | None, precision: Precision) -> Linear:
    on_cpu = weight.device.type == "cpu"
    if precision == "float32":
        return (_packed if on_cpu and _works(_packed, 1e-5) else _plain)(weight, bias)
    for make in INT8:
        if on_cpu and _works(make, 0.01):
            return make(weight, bias)
    raise Mistake("This device, or this build of torch, has no sound int8. Leave out --int8.")


def speed_up(model: torch.nn.Module, precision: Precision) -> None:
    for layer in model.modules():
        if type(layer) is torch.nn.Linear:
            fast = linear(layer.weight, layer.bias, precision)
            layer.forward = fast  # type: ignore[method-assign, assignment]
