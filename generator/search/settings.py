"""The settings of one run. The command line, front matter, API and trace all follow from here."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_type_hints

Finish = Literal["shrink", "refill"]
Rule = Literal["mc", "rp", "ap", "rpl"]  # in the order in which they apply

DEFAULT_STEPS = 10
MAX_ALPHA = 10


class SettingError(ValueError):
    """A setting outside its range."""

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


def _one_of(kind: Any) -> Range:
    return Range(kind, " or ".join(get_args(kind)), get_args(kind).__contains__)


COUNT = Range(int, "a whole number, 1 or more", lambda n: isinstance(n, int) and n >= 1)
SHARE = Range(float, "above 0 and at most 1", lambda x: 0 < x <= 1)
GAP = Range(float, "a finite number above 0", lambda x: 0 < x < math.inf)
POWER = Range(float, f"from 0 to {MAX_ALPHA}", lambda x: 0 <= x <= MAX_ALPHA)


@dataclass(frozen=True)
class Settings:
    width: Annotated[int, Setting(COUNT, "How many sequences the beam keeps.")]
    steps: Annotated[int, Setting(COUNT, "The most steps to take.")] = DEFAULT_STEPS
    finish: Annotated[
        Finish,
        Setting(
            _one_of(Finish),
            "Whether a finished sequence narrows the beam, or its place is refilled.",
        ),
    ] = "shrink"
    alpha: Annotated[float, Setting(POWER, "Rank results by score / length^alpha.")] = 0.0
    rp: Annotated[
        float | None, Setting(SHARE, "Drop a score at or below best / RP. In (0, 1].")
    ] = None
    ap: Annotated[float | None, Setting(GAP, "Drop a score at or below best - AP. Above 0.")] = None
    rpl: Annotated[
        float | None, Setting(SHARE, "Drop a last token with p <= RPL x highest. In (0, 1].")
    ] = None
    mc: Annotated[int | None, Setting(COUNT, "Keep at most MC children of one parent.")] = None

    def __post_init__(self) -> None:
        for name, setting in DECLARED.items():
            value = getattr(self, name)
            is_off = value is None and name in RULES
            if not is_off and (value is None or not setting.range.holds(value)):
                raise SettingError(name, value, setting.range.allowed)

    @property
    def rules(self) -> dict[Rule, float]:
        """The pruning rules that are on, in the order in which they apply."""
        return {rule: value for rule in RULES if (value := getattr(self, rule)) is not None}

    @property
    def unpruned(self) -> "Settings":
        off: dict[str, Any] = dict.fromkeys(RULES)
        return replace(self, **off)


RULES: tuple[Rule, ...] = get_args(Rule)
DECLARED: dict[str, Setting] = {
    name: hint.__metadata__[0]
    for name, hint in get_type_hints(Settings, include_extras=True).items()
}
# All but the width, which every way of asking for a run takes apart from the rest.
OPTIONS = {name: setting for name, setting in DECLARED.items() if name != "width"}
