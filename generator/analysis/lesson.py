"""A lesson: one source, and the runs that are made on it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import TYPE_CHECKING, Literal

from ..search.settings import SettingError
from ..source import Source
from .moment import Moment, moments
from .run import Run
from .truth import Truth

if TYPE_CHECKING:
    from ..methods.method import Method

PROBE_NODES = 150_000
WIDEST_PROBE = 64
# What tells a run from the lesson's others.
Distinction = Literal["width", "pruning", "other"]


@dataclass(eq=False)
class Lesson:
    name: str
    source: Source
    methods: Mapping[str, "Method"]  # of each run, by its name
    default_label: Callable[[str, "Method", Distinction], str]  # given the run's name
    labels: Mapping[str, str] = field(default_factory=dict)  # those that the author gave
    check: Callable[[list["Method"]], None] = lambda _: None  # refuses too large searches
    _truths: dict[Truth, Truth] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        self.check(self._searches)

    @property
    def _searches(self) -> list["Method"]:
        return [method for method in self.methods.values() if method.searches]

    @cached_property
    def every_run(self) -> list[Run]:
        return [self._run(name, method) for name, method in self.methods.items()]

    @cached_property
    def runs(self) -> list[Run]:
        """Those that search. The first of them is the one that others are compared with."""
        return [run for run in self.every_run if run.method.searches]

    def _run(self, name: str, method: "Method") -> Run:
        truth = method.truth(self.source)
        truth = self._truths.setdefault(truth, truth)  # runs share one, since it is dear to find
        distinction = self._distinction(method)
        label = self.labels.get(name) or self.default_label(name, method, distinction)
        by_width = distinction == "width" and name not in self.labels
        return Run(name, method, truth, label, by_width)

    def _distinction(self, method: "Method") -> Distinction:
        if not method.searches:
            return "other"
        first = self._searches[0]
        if method.differs_at_most_in_width(first):
            return "width"
        as_wide = {
            other for other in self._searches if other.settings.width == method.settings.width
        }
        pruned = {other for other in as_wide if other.settings.rules}
        pruned_forms = {other for other in pruned if other.unpruned.differs_at_most_in_width(first)}
        return "pruning" if pruned_forms == {method} else "other"

    def trial(self, method: "Method") -> Run:
        """A run that gets no pages."""
        self.check([method])
        return self._run("trial", method)

    @cached_property
    def moments(self) -> dict[Run, list[Moment]]:
        return {run: moments(run) for run in self.every_run}

    @property
    def method(self) -> "Method":
        """That of its first search."""
        return self.runs[0].method

    @property
    def truth(self) -> Truth:
        return self.runs[0].truth

    @cached_property
    def by_width(self) -> bool:
        """Whether the searches differ in nothing but their width."""
        widths = {run.width for run in self.runs}
        return all(run.by_width for run in self.runs) and len(widths) == len(self.runs)

    @cached_property
    def probes(self) -> list[Run]:
        """Widths from 1 up, until one finds the best sequence or the budget is spent."""
        if self.truth.optimum is None:
            return []
        published = {run.method: run for run in self.runs}
        probes: list[Run] = []
        spent = 0
        for width in range(1, WIDEST_PROBE + 1):
            try:
                method = self.method.changed(width=width)
            except SettingError:
                continue  # the method does not allow this width
            if method in published:
                probes.append(published[method])
            elif probes and spent + probes[-1].nodes > PROBE_NODES:
                break
            else:
                probes.append(self._run("trial", method))
                spent += probes[-1].nodes
            if probes[-1].finds_best:
                break
        return probes

    @cached_property
    def setbacks(self) -> list[tuple[Run, Run]]:
        """Pairs of a narrower and a wider run, otherwise alike, where the wider does worse."""
        return [
            (narrow, wide)
            for narrow, wide in combinations(sorted(self.runs, key=lambda run: run.width), 2)
            if narrow.method.differs_at_most_in_width(wide.method)
            and wide.truth.is_sought
            and narrow.beats(wide)
        ]

    def narrower_and_better(self, run: Run) -> Run | None:
        return next((narrow for narrow, wide in self.setbacks if wide is run), None)

    def keeper(self, loser: Run) -> Run | None:
        """A run whose answer is the very sequence that `loser` misses."""
        missed = loser.goal.tokens if loser.goal else None
        rivals = (run for run in self.runs if run.truth is loser.truth and run.finds_best)
        return next((run for run in rivals if run.answer.tokens == missed), None)

    def keeper_in_vain(self, loser: Run) -> Run | None:
        """The first run that keeps the candidate that `loser` loses, and yet misses the best."""
        if loser.loss is None or loser.lost_at is None:
            return None
        for run in self.runs:
            if run.truth is loser.truth and not run.finds_best and run.last >= loser.lost_at:
                moment = self.moments[run][loser.lost_at]
                alive = [sequence.tokens for sequence in (*moment.kept, *moment.all_finished)]
                if loser.loss.tokens in alive:
                    return run
        return None

    def unpruned(self, run: Run) -> Run | None:
        """The lesson's run that is `run` without its pruning rules."""
        if not run.settings.rules:
            return None
        return next((other for other in self.runs if other.method == run.method.unpruned), None)
