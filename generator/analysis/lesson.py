"""A lesson: one source, and the runs that are made on it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations
from typing import Any, Literal

from ..methods.beam.settings import OPTIONS, BeamSettings
from ..methods.beam.toolkits import spelled_out
from ..search.constraints import Constraints
from ..source import Source, tokens_before
from .moment import Moment, moments
from .run import Run
from .sampled import SampledRun
from .truth import Truth

PROBE_NODES = 150_000
WIDEST_PROBE = 64
# What tells a run from the lesson's others.
Distinction = Literal["width", "pruning", "other"]


@dataclass(eq=False)
class Lesson:
    name: str
    source: Source
    settings: Mapping[str, BeamSettings]
    label: Callable[[str, BeamSettings, Distinction], str]  # of a run, given its name
    labels: Mapping[str, str] = field(default_factory=dict)  # those that the author gave
    check: Callable[[list[BeamSettings]], None] = lambda _: None  # refuses runs that are too large
    sampled: list[SampledRun] = field(default_factory=list)
    _truths: dict[tuple[int, float, Constraints], Truth] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        self.check(list(self.settings.values()))

    @cached_property
    def runs(self) -> list[Run]:
        return [self._run(name, settings) for name, settings in self.settings.items()]

    @property
    def every_run(self) -> list[Run | SampledRun]:
        return [*self.runs, *self.sampled]

    def _run(self, name: str, settings: BeamSettings) -> Run:
        constraints = settings.constraints(self.source.end, tokens_before(self.source))
        key = settings.steps, settings.alpha, constraints
        truth = self._truths.setdefault(key, Truth(self.source, *key))
        distinction = self._distinction(settings)
        label = self.labels.get(name) or self.label(name, settings, distinction)
        return Run(name, settings, truth, label, distinction == "width" and name not in self.labels)

    def _distinction(self, settings: BeamSettings) -> Distinction:
        first = replace(next(iter(self.settings.values())), width=settings.width)
        pruned = {each for each in self.settings.values() if each.unpruned == first != each}
        return "width" if settings == first else "pruning" if pruned == {settings} else "other"

    def trial(self, **changes: Any) -> Run:
        """A run that gets no pages: the first one, with `changes` to its settings."""
        known = ["width", *OPTIONS]
        if unknown := sorted(changes.keys() - known):
            raise ValueError(f'"{unknown[0]}" is no setting. They are {", ".join(known)}')
        settings = replace(self.runs[0].settings, **spelled_out(changes))
        self.check([settings])
        return self._run("trial", settings)

    @cached_property
    def moments(self) -> dict[Run, list[Moment]]:
        return {run: moments(run) for run in self.runs}

    @property
    def truth(self) -> Truth:
        return self.runs[0].truth

    @cached_property
    def by_width(self) -> bool:
        """Whether the runs differ in nothing but their width."""
        widths = {run.width for run in self.runs}
        return all(run.by_width for run in self.runs) and len(widths) == len(self.runs)

    @cached_property
    def probes(self) -> list[Run]:
        """Widths from 1 up, until one finds the best sequence or the budget is spent."""
        published = {run.settings: run for run in self.runs}
        found: list[Run] = []
        spent = 0
        for width in range(1, WIDEST_PROBE + 1) if self.truth.optimum else ():
            settings = replace(self.runs[0].settings, width=width)
            unpaid = found and settings not in published and spent + found[-1].nodes > PROBE_NODES
            if unpaid or (found and found[-1].finds_best):
                break
            found.append(published.get(settings) or self._run("trial", settings))
            spent += 0 if settings in published else found[-1].nodes
        return found

    @cached_property
    def setbacks(self) -> list[tuple[Run, Run]]:
        """Pairs of a narrower and a wider run, otherwise alike, where the wider does worse."""
        return [
            (narrow, wide)
            for narrow, wide in combinations(sorted(self.runs, key=lambda run: run.width), 2)
            if replace(narrow.settings, width=wide.width) == wide.settings and narrow.beats(wide)
        ]

    def narrower_and_better(self, run: Run) -> Run | None:
        return next((narrow for narrow, wide in self.setbacks if wide is run), None)

    def keeper(self, loser: Run) -> Run | None:
        """A run whose answer is the very sequence that `loser` misses."""
        missed = loser.goal.tokens if loser.goal else None
        rivals = (run for run in self.runs if run.truth is loser.truth and run.finds_best)
        return next((run for run in rivals if run.answer.tokens == missed), None)

    def unpruned(self, run: Run) -> Run | None:
        """The lesson's run that is `run` without its pruning rules."""
        twins = (each for each in self.runs if each.settings == run.settings.unpruned)
        return next(twins, None) if run.settings.rules else None
