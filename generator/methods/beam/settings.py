"""The settings of beam search."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Annotated, Any, Literal, get_args

from ...search.constraints import Constraints
from ...search.model import Conventions
from ...search.pattern import PATTERN
from ...search.settings import (
    CHOOSE,
    COUNT,
    DEFAULT_STEPS,
    GAP,
    POWER,
    SHARE,
    SIZE,
    STEPS,
    WIDTH,
    Choose,
    Setting,
    SettingError,
    check_all,
    one_of,
)
from ...search.word_list import WORDS

Finish = Literal["shrink", "refill", "stay"]
StopRule = Literal["count", "estimate", "bound", "top"]
Blocked = Literal["drop", "rescale"]
Rule = Literal["mc", "rp", "ap", "rpl"]  # in the order in which they apply


@dataclass(frozen=True)
class BeamSettings:
    width: Annotated[int, WIDTH]
    steps: Annotated[int, STEPS] = DEFAULT_STEPS
    finish: Annotated[
        Finish,
        Setting(
            one_of(Finish),
            "What happens when a sequence finishes. shrink: the beam becomes one place narrower."
            " refill: another candidate takes the place. stay: the sequence stays in the beam.",
        ),
    ] = "shrink"
    alpha: Annotated[
        float, Setting(POWER, "Length normalisation: rank the results by score / length^ALPHA.")
    ] = 0.0
    rp: Annotated[
        float | None,
        Setting(
            SHARE, "Drop a candidate if its score <= best score / RP. RP is above 0 and at most 1."
        ),
    ] = None
    ap: Annotated[
        float | None,
        Setting(GAP, "Drop a candidate if its score <= best score - AP. AP is above 0."),
    ] = None
    rpl: Annotated[
        float | None,
        Setting(
            SHARE,
            "Drop a candidate if the probability of its last token <= RPL x the highest such"
            " probability in the beam. RPL is above 0 and at most 1.",
        ),
    ] = None
    mc: Annotated[
        int | None, Setting(COUNT, "Keep at most MC candidates that extend the same sequence.")
    ] = None
    stop: Annotated[
        StopRule,
        Setting(
            one_of(StopRule),
            "When to stop, after WIDTH sequences have finished. count: stop at once. estimate:"
            " continue while the best live sequence, at its current length, beats one of the best"
            " WIDTH finished ones. bound: continue while it could do so at any length. top:"
            " continue until the best candidate of some step has finished. All rules except count"
            " need --finish refill.",
        ),
    ] = "count"
    min_length: Annotated[
        int, Setting(SIZE, "Block end tokens until the sequence has this many tokens.")
    ] = 0
    no_repeat_ngram: Annotated[
        int,
        Setting(
            SIZE,
            "Block any token that would repeat an n-gram of this length. N-grams in the prompt"
            " count too.",
        ),
    ] = 0
    blocked: Annotated[
        Blocked,
        Setting(
            one_of(Blocked),
            "What happens to the other tokens when one is blocked. drop: they keep their"
            " probabilities. rescale: they share the blocked probability.",
        ),
    ] = "drop"
    words: Annotated[tuple[str, ...] | None, WORDS] = None
    pattern: Annotated[str | None, PATTERN] = None
    choose: Annotated[Choose | None, CHOOSE] = None

    def __post_init__(self) -> None:
        check_all(self)
        if self.stop != "count" and self.finish != "refill":
            raise SettingError(
                "stop",
                self.stop,
                f"count when finish is {self.finish}. The other stopping rules continue the search"
                f" after {self.width} finished sequences, but with {self.finish} no live sequence"
                " is left by then. Set finish to refill",
            )
        if self.min_length > self.steps:
            raise SettingError(
                "min_length",
                self.min_length,
                f"at most the number of steps, which is {self.steps}. Lower min_length, or raise"
                " steps",
            )
        if self.blocked != "drop" and not self.blocks:
            raise SettingError(
                "blocked",
                self.blocked,
                "drop when nothing is blocked. To block tokens, set min_length, no_repeat_ngram,"
                " words or pattern",
            )

    def refuse(self, names: Iterable[str], reason: str) -> None:
        """For a method that does not take these settings. `reason` follows the words "left out"."""
        for name in names:
            if getattr(self, name) != getattr(BeamSettings, name):
                raise SettingError(name, getattr(self, name), f"left out {reason}")

    @property
    def blocks(self) -> bool:
        return bool(self.min_length or self.no_repeat_ngram or self.words or self.pattern)

    def constraints(self, model: Conventions) -> Constraints:
        return replace(
            Constraints.on_the_text(model, self.steps, self.words, self.pattern),
            min_length=self.min_length,
            ngram=self.no_repeat_ngram,
            rescales=self.blocked == "rescale",
        )

    @property
    def extras(self) -> dict[str, Any]:
        """The optional settings that are in use."""
        values = {name: getattr(self, name) for name in OPTIONAL}
        return {
            name: value for name, value in values.items() if value != getattr(BeamSettings, name)
        }

    @property
    def written(self) -> dict[str, Any]:
        """As a trace or a recording states them."""
        always = [field.name for field in fields(self) if field.name not in OPTIONAL]
        return {name: getattr(self, name) for name in always} | self.extras

    @property
    def rules(self) -> dict[Rule, float]:
        """The pruning rules that are on, in the order in which they apply."""
        values = {rule: getattr(self, rule) for rule in RULES}
        return {rule: value for rule, value in values.items() if value is not None}

    @property
    def unpruned(self) -> "BeamSettings":
        off: dict[str, Any] = dict.fromkeys(RULES)
        return replace(self, **off)


RULES: tuple[Rule, ...] = get_args(Rule)
# Files name these only where they are in use, so a run without them keeps its bytes.
OPTIONAL = ("stop", "min_length", "no_repeat_ngram", "blocked", "words", "pattern", "choose")
