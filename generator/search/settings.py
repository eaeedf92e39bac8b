"""How a method declares its settings. Options, front matter and the API follow from that."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any, Literal, NamedTuple, get_args, get_type_hints

Constraint = Literal["min-length", "no-repeat-ngram"]

DEFAULT_STEPS = 10
MAX_STEPS = 200
MAX_ALPHA = 10


class SettingError(ValueError):
    """A setting outside its range, or one that means nothing beside the others."""

    def __init__(self, name: str, value: object, allowed: str) -> None:
        super().__init__(f"{name} is {value!r}, but it must be {allowed}.")
        self.name = name


class Range(NamedTuple):
    kind: Any  # int, float, or a Literal of words
    allowed: str
    holds: Callable[[Any], bool]


class Setting(NamedTuple):
    range: Range
    help: str


def one_of(kind: Any) -> Range:
    return Range(kind, " or ".join(get_args(kind)), get_args(kind).__contains__)


COUNT = Range(int, "a whole number, 1 or more", lambda n: isinstance(n, int) and n >= 1)
SIZE = Range(int, "a whole number, 0 or more", lambda n: isinstance(n, int) and n >= 0)
SHARE = Range(float, "above 0 and at most 1", lambda x: 0 < x <= 1)
GAP = Range(float, "a finite number above 0", lambda x: 0 < x < math.inf)
POWER = Range(float, f"from {-MAX_ALPHA} to {MAX_ALPHA}", lambda x: abs(x) <= MAX_ALPHA)


@cache
def declared(kind: type) -> dict[str, Setting]:
    hints = get_type_hints(kind, include_extras=True)
    return {name: hint.__metadata__[0] for name, hint in hints.items()}


def check_value(name: str, value: object, allowed: Range) -> None:
    if value is None or not allowed.holds(value):
        raise SettingError(name, value, allowed.allowed)


def check_all(given: object) -> None:
    """A setting whose default is None is off at that."""
    kind: type = type(given)
    for name, setting in declared(kind).items():
        if (value := getattr(given, name)) is not None or getattr(kind, name, 0) is not None:
            check_value(name, value, setting.range)
