"""A `sum` that takes no floats from beambook. Run this file as the command, with that `sum`."""

import builtins
import runpy
import sys

REAL_SUM = sum


def strict_sum(numbers, start=0):
    """Two floats add up alike on every Python, so only three or more are refused."""
    caller = sys._getframe(1).f_globals["__name__"]
    numbers = list(numbers)
    if caller.startswith("beambook") and len(numbers) > 2:
        assert not any(isinstance(number, float) for number in numbers), f"floats in {caller}"
    return REAL_SUM(numbers, start)


if __name__ == "__main__":
    builtins.sum = strict_sum
    runpy.run_module("beambook", run_name="__main__")
