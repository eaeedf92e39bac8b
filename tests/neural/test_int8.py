import os
import subprocess
import sys

import pytest

# Rows of one sign at full size make the largest sums that a kernel can meet.
LARGEST_ERROR = """
import torch
from beambook.neural.linear import linear

torch.manual_seed(0)
weight = torch.randn(96, 512)
inputs = torch.randn(20, 512)
weight[0] = inputs[0] = 1
weight[1] = inputs[1] = -1
exact = inputs @ weight.T
error = linear(weight, None, "int8")(inputs) - exact
print((error.abs() / exact.abs().clamp_min(50)).max().item())
"""


@pytest.mark.parametrize("instructions", ["ALL", "AVX2"])
def test_int8_is_close_to_float32_with_and_without_vnni(load, instructions):
    environment = os.environ | {"ONEDNN_MAX_CPU_ISA": instructions}
    command = [sys.executable, "-c", LARGEST_ERROR]
    error = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    assert 0 < float(error.stdout) < 0.06
