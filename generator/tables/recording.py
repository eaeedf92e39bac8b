"""What a table says of itself when it was recorded from a neural model."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Discriminator, Field, Tag, field_serializer

from ..methods.beam.settings import BeamSettings
from ..methods.reasoning.settings import JudgedSettings
from ..methods.sampling.settings import Filter, SamplingSettings
from ..methods.steering.settings import BankSettings
from ..methods.variety.settings import GroupSettings
from ..mistake import Mistake, quoted
from ..search.model import Tokens
from ..search.trace import Constraint
from .fields import Fields, shaped

# A run's name is part of its addresses.
RunName = Annotated[
    str, shaped(r"[a-z0-9][a-z0-9_-]{0,39}", "up to 40 lower-case letters, digits, - and _")
]


# The searches that a recording can hold, each with the setting that only it has.
RECORDED = {"groups": GroupSettings, "require": BankSettings, "judge": JudgedSettings}


def _kind_of_run(run: object) -> str:
    names = run if isinstance(run, dict) else dir(run)
    return next((name for name in RECORDED if name in names), "beam")


RecordedRun = Annotated[
    Annotated[BeamSettings, Tag("beam")]
    | Annotated[GroupSettings, Tag("groups")]
    | Annotated[BankSettings, Tag("require")]
    | Annotated[JudgedSettings, Tag("judge")],
    Discriminator(_kind_of_run),
]


def entries_needed(settings: BeamSettings, ends: int) -> int:
    """How many of a row's top entries decide a run: no later one can enter the beam.

    Entries that are blocked come on top of these.
    """
    return settings.width + (ends if settings.finish == "refill" else 0)


def as_options(settings: Mapping[str, Any]) -> str:
    """As they would be typed."""
    options = []
    for name, value in _in_use(settings).items():
        flag = "--" + name.replace("_", "-")
        if name in ("words", "judge"):
            options.append(f"{flag} FILE")
        elif name == "require":
            options += [f"{flag} {quoted(phrase)}" for phrase in value]
        elif name == "pattern":
            options.append(f"{flag} {quoted(value)}")
        else:
            options.append(f"{flag} {value:g}" if isinstance(value, float) else f"{flag} {value}")
    return " ".join(options)


def _in_use(settings: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if value is not None}


class Sound(Fields):
    """Where a table of frames came from. It has whole rows, so it serves any run."""

    model: str
    revision: str | None = None
    file: str
    seconds: float


class Part(Fields):
    """One token, or else `count` tokens that follow each other in likelihood."""

    token: str | None = None
    count: int = Field(default=1, ge=1)
    log: float = Field(le=0.001, allow_inf_nan=False)  # ln of their probability in the model
    chance: float = Field(ge=0, le=1)  # of being drawn, after the temperature and the filters
    dropped: Filter | Constraint | None = None


class Line(Fields):
    context: Tokens
    parts: list[Part] = Field(min_length=1)  # the model's whole row, likeliest first


class Sampled(Fields):
    settings: SamplingSettings
    lines: list[Line]

    @field_serializer("settings")
    def _written(self, settings: SamplingSettings) -> dict[str, Any]:
        return _in_use(settings.written)

    def covers(self, settings: object) -> bool:
        """The samples are drawn one after another, so fewer of them are covered too."""
        if not isinstance(settings, SamplingSettings) or settings.count > self.settings.count:
            return False
        # A last ranking does not change what is drawn.
        drawn = replace(settings, choose=None, judge=None, count=self.settings.count)
        return drawn == replace(self.settings, choose=None, judge=None)


class Recording(Fields):
    model: str
    revision: str | None = None
    input: str
    entries: (
        int  # each row holds this many of the model's likeliest tokens, and any that a rule needs
    )
    runs: dict[RunName, RecordedRun] = Field(min_length=1)
    texts: dict[str, str]  # the tokenizer's text for each result, under its joined pieces
    # The input's pieces, where a run blocks repeats. Empty if the model does not continue it.
    prompt: Tokens | None = None
    applied: dict[str, Any] | None = None  # the model's own rules, which the rows already obey
    chat: bool | None = None  # whether the input went into the model's chat template
    source_language: str | None = None
    samples: dict[RunName, Sampled] | None = None
    phrases: dict[str, Tokens] | None = None  # the pieces of each phrase that a run requires

    @field_serializer("runs")
    def _written(self, runs: dict[str, BeamSettings]) -> dict[str, dict[str, Any]]:
        return {name: _in_use(run.written) for name, run in runs.items()}

    def text(self, tokens: Tokens, end: frozenset[str]) -> str:
        plain = "".join(token for token in tokens if token not in end)
        return self.texts.get("".join(tokens), plain).strip(" ")

    def tokens_of(self, phrase: str) -> Tokens:
        """Without the model's tokenizer, each word of another phrase has to be one piece."""
        return (self.phrases or {}).get(phrase) or tuple(f" {word}" for word in phrase.split())

    def holds(self, settings: BeamSettings) -> bool:
        """Whether this very search was recorded. A last ranking does not change the search."""
        searches = (replace(run, choose=None) for run in self.runs.values())
        return replace(settings, choose=None) in searches

    def line(self, settings: object, tokens: Tokens) -> list[Part]:
        covering = (run for run in (self.samples or {}).values() if run.covers(settings))
        for line in (line for run in covering for line in run.lines):
            if line.context == tokens:
                return line.parts
        raise Mistake("This recording does not hold those samples. Record them with --samples.")

    def run_at(self, width: int) -> BeamSettings:
        """The recorded settings, unpruned, at another width."""
        return replace(next(iter(self.runs.values())).unpruned, width=width)

    def refusal(self, file: str, reason: str) -> Mistake:
        covered = "; ".join(as_options(run.written) for run in self.runs.values())
        return Mistake(
            f"{file}: this recording does not cover that run, which {reason}. The recording"
            f" covers: {covered}. Use one of those runs, or make a new recording with the options"
            " that you want."
        )
