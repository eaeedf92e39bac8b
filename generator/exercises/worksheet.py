"""What a run's worksheet holds. Nothing on it shows who survives the steps that it asks for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ..analysis.moment import Moment
from ..analysis.run import Run
from ..source import Row, has_ends, reachable
from .precision import Precision, precision

MOST_ROWS, MOST_SEARCHED = 60, 2_000
MOST_STEPS = 12
MOST_LINES = 24
MOST_ENTRIES = 8
SPARE_LINES = 4


@dataclass(frozen=True)
class Worksheet:
    run: Run
    excerpt: Moment | None  # the one step that is asked for, where the whole run cannot be
    rows: list[Row]  # empty for an excerpt, which gives each parent's own
    entries: int  # how many of a row's top entries are printed
    grids: dict[int, int]  # the empty lines for each step
    every_candidate: bool  # whether the grids have a line for each, or for the best only
    precision: Precision


def _all_rows(run: Run) -> list[Row]:
    """Every row that any width could use, if those fit a sheet. Fewer would betray survivors."""
    finite, optimum = run.source.finite, run.truth.optimum
    if not finite or not optimum or optimum.depth > MOST_STEPS or len(finite.rows) > MOST_SEARCHED:
        return []
    rows = sorted(reachable(finite, run.settings.steps), key=lambda row: row.number)
    return rows if len(rows) <= MOST_ROWS else []


def _most_telling(moments: Sequence[Moment]) -> Moment:
    def weight(m: Moment) -> tuple[int, ...]:
        ruled = bool(m.pruned or m.block_matters or m.pushed_out)
        return ruled, m.new_leader, bool(m.cut), m.step.fan_out, m.number == 2

    return max(moments[1:], key=weight)


def worksheet(moments: Sequence[Moment]) -> Worksheet:
    run = moments[0].run
    rows, optimum = _all_rows(run), run.truth.optimum
    refills = run.settings.finish == "refill" and has_ends(run.source)
    best_few = run.width * (1 + refills) + SPARE_LINES
    if rows and optimum:
        excerpt, widest = None, max(len(row.choices) for row in rows)
        most = {n + 1: min(run.width, widest**n) * widest for n in range(optimum.depth)}
        barred = run.truth.constraints.most_barred(optimum.depth)
    else:
        excerpt = _most_telling(moments)
        widest = max(len(run.source.choices(each.tokens)) for each in excerpt.step.parents)
        most = {excerpt.number: len(excerpt.step.ranking) + len(excerpt.step.blocked)}
        barred = max(
            Counter(each.candidate.parent for each in excerpt.step.blocked).values(), default=0
        )
    every = max(most.values()) <= max(MOST_LINES, best_few)
    return Worksheet(
        run=run,
        excerpt=excerpt,
        rows=rows,
        entries=widest if every else max(MOST_ENTRIES, best_few + barred),
        grids={step: lines if every else min(lines, best_few) for step, lines in most.items()},
        every_candidate=every,
        precision=precision([excerpt] if excerpt else moments[1:], None if every else best_few),
    )
