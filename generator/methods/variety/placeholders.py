"""A table of how varied the results of some runs are, and how likely."""

from dataclasses import dataclass

from ...analysis.run import Run
from ...arithmetic import add_up
from ...mistake import printable
from ...parts.context import Context
from ...parts.grid import Grid, GridLine, column
from ...words.numbers import score
from ...words.phrase import linked
from .events import different


def tokens_used(run: Run) -> int:
    return len({token for result in run.results for token in result.tokens})


def mean_score(run: Run) -> float:
    return add_up(result.score for result in run.results) / len(run.results)


@dataclass(frozen=True)
class VarietyFigures:
    context: Context

    def variety(self, *runs: object) -> Grid:
        """With none named, it takes all the lesson's runs, searched or sampled."""
        say = self.context.say
        lines = []
        for run in runs or self.context.lesson().every_run:
            if not isinstance(run, Run):
                raise ValueError("it needs runs, searched or sampled.")
            name = linked(printable(run.label), self.context.voice(run).to.step(run.name, 0))
            counts = different(run), different(run, 1), tokens_used(run)
            lines.append(GridLine([name, *map(str, counts), score(mean_score(run), 2)]))
        columns = [
            column(say, "column-run", "name"),
            column(say, "variety-column-results"),
            column(say, "variety-column-first"),
            column(say, "variety-column-tokens"),
            column(say, "variety-column-mean"),
        ]
        return Grid("compare", columns, lines)
