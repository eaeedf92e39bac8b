"""Labels that number the steps of a sequence, such as "1, 2, 3" or "t=0, t=1, t=2"."""

import re
from collections.abc import Iterable, Sequence

# pandas writes a whole number as 1.0 in a column that has an empty cell.
STEP_LABEL = re.compile(r"(?P<prefix>\D{0,12})(?P<number>\d{1,9})(\.0)?")


def are_steps(labels: Sequence[str], *, bare: bool = False) -> bool:
    """Whether the labels count up from 0 or 1, all with the same text before the number.

    With `bare`, there must be no such text.
    """
    prefixes = set()
    numbers = []
    for label in labels:
        found = STEP_LABEL.fullmatch(label.strip())
        if found is None:
            return False
        prefixes.add(found["prefix"])
        numbers.append(int(found["number"]))
    if len(prefixes) != 1 or (bare and prefixes != {""}):
        return False
    first = numbers[0]
    return first <= 1 and numbers == list(range(first, first + len(numbers)))


def step_number(label: str) -> int:
    """The number in one of the labels that `are_steps` has accepted."""
    found = STEP_LABEL.fullmatch(label.strip())
    assert found is not None
    return int(found["number"])


def in_step_order(labels: Iterable[str]) -> list[str]:
    """Shorter labels go first, so that "t10" comes after "t9"."""
    return sorted(labels, key=lambda label: (len(label), label))
