"""The settings of beam search."""

from dataclasses import asdict, dataclass, replace
from typing import Annotated, Any, Literal, get_args

from ...search.constraints import Constraints
from ...search.model import Tokens
from ...search.settings import (
    COUNT,
    DEFAULT_STEPS,
    GAP,
    POWER,
    SHARE,
    SIZE,
    Setting,
    SettingError,
    check_all,
    one_of,
)

Finish = Literal["shrink", "refill", "stay"]
StopRule = Literal["count", "estimate", "bound", "top"]
Blocked = Literal["drop", "rescale"]
Rule = Literal["mc", "rp", "ap", "rpl"]  # in the order in which they apply


@dataclass(frozen=True)
class BeamSettings:
    width: Annotated[int, Setting(COUNT, "How many sequences the beam keeps.")]
    steps: Annotated[int, Setting(COUNT, "The most steps to take.")] = DEFAULT_STEPS
    finish: Annotated[
        Finish,
        Setting(
            one_of(Finish),
            "Whether a finished sequence narrows the beam, has its place refilled, or stays in it.",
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
    stop: Annotated[
        StopRule,
        Setting(
            one_of(StopRule),
            "With refill, once WIDTH have finished: stop (count), or go on while the best live"
            " sequence could join them at this length (estimate) or at any (bound), or until a"
            " step's best candidate has finished (top).",
        ),
    ] = "count"
    min_length: Annotated[int, Setting(SIZE, "No end token before this many other tokens.")] = 0
    no_repeat_ngram: Annotated[
        int, Setting(SIZE, "No token that would repeat a run of this many, the prompt included.")
    ] = 0
    blocked: Annotated[
        Blocked,
        Setting(one_of(Blocked), "Whether the rest of a row is rescaled when a token is blocked."),
    ] = "drop"

    def __post_init__(self) -> None:
        check_all(self)
        if self.stop != "count" and self.finish != "refill":
            raise SettingError(
                "stop",
                self.stop,
                f"count when finish is {self.finish}: nothing is live once as many have finished"
                " as the beam is wide, so there is nothing to go on with. Set finish to refill",
            )
        if self.min_length > self.steps:
            raise SettingError(
                "min_length",
                self.min_length,
                f"at most steps, which is {self.steps}: no sequence is longer than that",
            )
        if self.blocked != "drop" and not (self.min_length or self.no_repeat_ngram):
            raise SettingError(
                "blocked",
                self.blocked,
                "drop when nothing is blocked. Set min_length or no_repeat_ngram",
            )

    def constraints(self, end: frozenset[str], prompt: Tokens = ()) -> Constraints:
        rescales = self.blocked == "rescale"
        return Constraints(end, prompt, self.min_length, self.no_repeat_ngram, rescales)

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
        always = {name: value for name, value in asdict(self).items() if name not in OPTIONAL}
        return always | self.extras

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
OPTIONAL = ("stop", "min_length", "no_repeat_ngram", "blocked")
