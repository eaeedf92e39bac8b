"""The settings of sampling."""

from dataclasses import dataclass, fields
from typing import Annotated, Any, Literal

from ...search.constraints import Constraints
from ...search.judge_file import JUDGE
from ...search.model import Conventions
from ...search.pattern import PATTERN
from ...search.settings import (
    CHOOSE,
    COUNT,
    DEFAULT_STEPS,
    SHARE,
    SIZE,
    Choose,
    Range,
    Setting,
    SettingError,
    check_all,
)
from ...search.word_list import WORDS

Filter = Literal["top-k", "top-p", "min-p"]
HEAT = Range(
    float,
    "from 0.001 to 1000. For greedy search, set top_k to 1",
    lambda value: 0.001 <= value <= 1000,
)
MOST_COMPARED = 1000
FLOOR = Range(float, "from 0 to 1", lambda value: 0 <= value <= 1)


@dataclass(frozen=True)
class Filters:
    """What is done to a row before a token is drawn from it."""

    temperature: Annotated[
        float, Setting(HEAT, "Raise each probability to the power 1 / TEMPERATURE, and rescale.")
    ] = 1.0
    top_k: Annotated[int | None, Setting(COUNT, "Keep this many of the likeliest tokens.")] = None
    top_p: Annotated[
        float | None,
        Setting(
            SHARE, "Keep the likeliest tokens, until their probabilities sum to at least TOP_P."
        ),
    ] = None
    min_p: Annotated[
        float | None,
        Setting(
            FLOOR, "Keep the tokens whose probability is at least MIN_P x the highest probability."
        ),
    ] = None

    def __post_init__(self) -> None:
        check_all(self)

    @property
    def rules(self) -> dict[Filter, float]:
        """The filters that are on and can drop a token, in the order in which they apply."""
        values: dict[Filter, float | None] = {
            "top-k": self.top_k,
            "top-p": self.top_p,
            "min-p": self.min_p,
        }
        return {rule: value for rule, value in values.items() if value is not None}


@dataclass(frozen=True)
class SamplingSettings(Filters):
    seed: Annotated[
        int, Setting(SIZE, "The random seed. The same seed gives the same samples.")
    ] = 0
    count: Annotated[int, Setting(COUNT, "How many sequences to draw.")] = 1
    steps: Annotated[int, Setting(COUNT, "The maximum length of a sequence.")] = DEFAULT_STEPS
    words: Annotated[tuple[str, ...] | None, WORDS] = None
    pattern: Annotated[str | None, PATTERN] = None
    choose: Annotated[Choose | None, CHOOSE] = None
    judge: Annotated[Any, JUDGE] = None  # a `Judge`, once it has been read

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.choose and self.judge:
            raise SettingError("choose", self.choose, "left out with a judge, which chooses too")
        if self.choose and self.count > MOST_COMPARED:
            allowed = f"at most {MOST_COMPARED} with choose, which compares every pair of samples"
            raise SettingError("count", self.count, allowed)

    def constraints(self, model: Conventions) -> Constraints:
        return Constraints.on_the_text(model, self.steps, self.words, self.pattern)

    @property
    def width(self) -> int:
        return self.count

    @property
    def alpha(self) -> float:
        return 0

    @property
    def written(self) -> dict[str, Any]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        values["judge"] = self.judge and self.judge.written
        return {name: value for name, value in values.items() if value or name not in OPTIONAL}


# Files name these only where they are in use, so a run without them keeps its bytes.
OPTIONAL = ("words", "pattern", "choose", "judge")
