"""How a method declares its settings. Options, front matter and the API follow from that."""

import math
from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol, get_args, get_type_hints

DEFAULT_STEPS = 10
MAX_STEPS = 200
MAX_ALPHA = 10


class Settings(Protocol):
    """What the settings of every method have. Each method declares its own, as a dataclass."""

    @property
    def width(self) -> int:
        """How many results a run gives."""

    @property
    def steps(self) -> int:
        """The most steps that it may take."""

    @property
    def alpha(self) -> float:
        """Results are compared by score / length^alpha."""

    @property
    def rules(self) -> Mapping[Any, float]:
        """The pruning rules that are on, by name, in the order in which they apply."""

    @property
    def written(self) -> dict[str, Any]:
        """As trace.json states them."""


class SettingError(ValueError):
    """A setting outside its range, or one that means nothing beside the others."""

    def __init__(self, name: str, value: object, allowed: str) -> None:
        super().__init__(f"{name} is {value!r}, but it must be {allowed}.")
        self.name = name


class Range(NamedTuple):
    kind: Any  # int, float, str, or a Literal of words
    allowed: str
    holds: Callable[[Any], bool]


class Setting(NamedTuple):
    range: Range
    help: str
    read: Callable[[Path], object] | None = None  # for a setting that is given as a file
    tidy: Callable[[Any], object] | None = None  # brings a value into its one usual form
    repeats: bool = False  # whether it can be given several times


def one_of(kind: Any) -> Range:
    words = get_args(kind)
    return Range(kind, " or ".join(words), lambda value: value in words)


COUNT = Range(int, "a whole number, 1 or more", lambda value: isinstance(value, int) and value >= 1)
SIZE = Range(int, "a whole number, 0 or more", lambda value: isinstance(value, int) and value >= 0)
SHARE = Range(float, "above 0 and at most 1", lambda value: 0 < value <= 1)
GAP = Range(float, "a finite number above 0", lambda value: 0 < value < math.inf)
POWER = Range(float, f"from {-MAX_ALPHA} to {MAX_ALPHA}", lambda value: abs(value) <= MAX_ALPHA)
# Every search has these two.
WIDTH = Setting(COUNT, "How many sequences the beam keeps.")
STEPS = Setting(COUNT, "The maximum number of steps.")
Choose = Literal["agreement"]
CHOOSE = Setting(
    one_of(Choose),
    "Reorder the results or samples. agreement: first the one that is most like the others.",
)


@cache
def declared(kind: type) -> dict[str, Setting]:
    """The settings of a dataclass whose fields are each annotated with a `Setting`."""
    hints = get_type_hints(kind, include_extras=True)
    return {field.name: hints[field.name].__metadata__[0] for field in fields(kind)}


def check_value(name: str, value: object, allowed: Range) -> None:
    if value is None or not allowed.holds(value):
        raise SettingError(name, value, allowed.allowed)


def check_all(settings: object) -> None:
    """It also tidies the values, so that two settings that mean the same are equal."""
    kind: type = type(settings)
    for name, setting in declared(kind).items():
        value = getattr(settings, name)
        if setting.tidy and value is not None:
            value = setting.tidy(value)
            object.__setattr__(settings, name, value)
        can_be_off = getattr(kind, name, "required") is None
        if value is not None or not can_be_off:
            check_value(name, value, setting.range)
