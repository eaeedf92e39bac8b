"""What a run's worksheet holds. Nothing on it depends on who survives, where that can be helped."""

from dataclasses import dataclass
from functools import lru_cache
from heapq import nlargest

from ..analysis.lesson import Lesson
from ..analysis.run import Run
from ..search.model import Choice
from ..tables.reach import reachable
from ..tables.table import Row

MOST_ROWS = 60
MOST_LINES = 24
MOST_ENTRIES = 8


@dataclass(frozen=True)
class Worksheet:
    rows: list[Row]
    entries: int  # how many of a row's top entries are printed
    grids: list[int]  # the empty lines for each step
    every_candidate: bool  # whether the grids have a line for each, or for the best only


@lru_cache(maxsize=4096)
def top_entries(row: Row, count: int = MOST_ENTRIES) -> list[Choice]:
    """The likeliest entries of a row, in row order."""
    best = set(nlargest(count, range(len(row.choices)), key=lambda index: row.choices[index].log))
    return [choice for index, choice in enumerate(row.choices) if index in best]


def worksheet(lesson: Lesson, run: Run) -> Worksheet:
    table, optimum = lesson.table, run.truth.optimum
    if len(table.rows) <= MOST_ROWS:
        rows = reachable(table, run.settings.steps)
    else:
        # The rows of those that were cut stand among the rest, so that the list betrays nobody.
        shown = (each for moment in lesson.moments[run][:-1] for each in moment.shown)
        rows = set(filter(None, (table.row(each.tokens) for each in shown)))
        rows.update(filter(None, (table.row(each.tokens) for each in run.trace.dead_ends)))
    steps = optimum.depth if optimum else max(other.last for other in lesson.runs)
    widest = max(len(row.tokens) for row in rows)
    most = [min(run.width, widest ** min(step, 8)) * widest for step in range(steps)]
    room = max(MOST_LINES, run.width + 4)
    return Worksheet(
        rows=sorted(rows, key=lambda row: row.number),
        entries=max(MOST_ENTRIES, run.width + len(table.end)),
        grids=[count if count <= room else run.width + 4 for count in most],
        every_candidate=max(most) <= room,
    )
