"""Adding up numbers, with the same result on every version of Python."""

from collections.abc import Iterable


def add_up(numbers: Iterable[float]) -> float:
    """The numbers added from left to right.

    Use this for floats, and not `sum`. From Python 3.12 on, `sum` corrects its rounding errors,
    so its last digit depends on the version. That is enough to move a label by one pixel.
    """
    total: float = 0
    for number in numbers:
        total += number
    return total
