"""A lesson: one table, and the runs that are made on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations
from typing import Any

from ..search.settings import DEFAULT_STEPS, Settings
from ..tables.limits import MAX_WIDTH, check_runs, most_candidates
from ..tables.table import Table
from .moment import Moment, moments
from .run import Run
from .truth import Truth

DEFAULT_WIDTHS = (1, 2, 3, 4)
PROBE_CANDIDATES = 150_000


def settings_for(table: Table, width: int, options: Mapping[str, Any]) -> Settings:
    """The options that are given, over what the table says, over the defaults."""
    if table.recording:
        return replace(table.recording.run_at(width), **options)
    return Settings(width, **{"steps": table.steps or DEFAULT_STEPS, **options})


def default_runs(
    table: Table, widths: list[int] | None, options: Mapping[str, Any]
) -> dict[str, Settings]:
    if table.recording and not widths:
        return {name: replace(run, **options) for name, run in table.recording.runs.items()}
    return {f"k{width}": settings_for(table, width, options) for width in widths or DEFAULT_WIDTHS}


@dataclass(eq=False)
class Lesson:
    name: str
    table: Table
    settings: Mapping[str, Settings]
    labels: Mapping[str, str] = field(default_factory=dict)
    _truths: dict[tuple[int, float], Truth] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        check_runs(self.table, list(self.settings.values()))

    @cached_property
    def runs(self) -> list[Run]:
        return [self._run(name, settings) for name, settings in self.settings.items()]

    def _run(self, name: str, settings: Settings) -> Run:
        key = settings.steps, settings.alpha
        truth = self._truths.setdefault(key, Truth(self.table, *key))
        first = next(iter(self.settings.values()))
        label = f"Width {settings.width}"
        if replace(settings, width=1) != replace(first, width=1):
            label += " pruned" if settings.rules and name.endswith("pruned") else f" ({name})"
        return Run(name, self.labels.get(name, label), settings, truth)

    def trial(self, **changes: Any) -> Run:
        """A run that gets no pages: the first one, with `changes` to its settings."""
        settings = replace(self.runs[0].settings, **changes)
        check_runs(self.table, [settings])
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
        runs = self.settings.values()
        alike = len({replace(run, width=1) for run in runs}) == 1
        return alike and len({run.width for run in runs}) == len(runs) and not self.labels

    @cached_property
    def probes(self) -> list[Run]:
        """Widths from 1 up, until one finds the best sequence or the budget is spent."""
        published = {run.settings: run for run in self.runs}
        found: list[Run] = []
        budget = PROBE_CANDIDATES
        for width in range(1, MAX_WIDTH + 1):
            settings = replace(self.runs[0].settings, width=width)
            if settings not in published:
                budget -= most_candidates(self.table, [settings])
            if budget < 0 or self.truth.optimum is None or (found and found[-1].finds_best):
                break
            found.append(published.get(settings) or self._run("trial", settings))
        return found

    @cached_property
    def setbacks(self) -> list[tuple[Run, Run]]:
        """Pairs of a narrower and a wider run, otherwise alike, where the wider does worse."""
        return [
            (narrow, wide)
            for narrow, wide in combinations(sorted(self.runs, key=lambda run: run.width), 2)
            if replace(narrow.settings, width=wide.width) == wide.settings and narrow.beats(wide)
        ]

    def keeper(self, loser: Run) -> Run | None:
        """A run that finds the best sequence that `loser` loses."""
        return next((run for run in self.runs if run.truth is loser.truth and run.finds_best), None)
