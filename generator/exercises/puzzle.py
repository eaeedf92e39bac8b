"""A puzzle: a fresh table on which the real decoder shows the properties that were asked for."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from ..analysis.run import Run
from ..analysis.truth import Truth
from ..methods.beam.method import BeamSearch
from ..methods.beam.settings import BeamSettings
from ..mistake import Mistake
from ..tables.table import Table
from .bigrams import as_table, reachable_part
from .puzzle_tables import MARGIN, WIDTHS, promising_tables

MOST_BRANCHES = 5
MOST_STEPS = 6

RunsByWidth = dict[int, Run]


class Property(NamedTuple):
    """Something that a puzzle can show."""

    holds: Callable[[RunsByWidth], bool]
    fewest_steps: int  # no shorter search can show it


def _wider_is_worse(runs: RunsByWidth) -> bool:
    return runs[1].beats(runs[2])


def _width_2_misses(runs: RunsByWidth) -> bool:
    return runs[3].beats(runs[2]) and runs[3].finds_best is True


def _greedy_fails(runs: RunsByWidth) -> bool:
    return runs[1].finds_best is False


PROPERTIES = {
    "wider-is-worse": Property(_wider_is_worse, fewest_steps=3),
    "width-2-misses": Property(_width_2_misses, fewest_steps=2),
    "greedy-fails": Property(_greedy_fails, fewest_steps=2),
}


def make_puzzle(
    seed: int, tokens: int, branches: int, steps: int, properties: Sequence[str]
) -> Table:
    """A table of that size with all the properties. The same seed gives the same table."""
    if branches >= tokens:
        raise Mistake(
            f"--branches {branches} needs at least {branches + 1} tokens, because a token never"
            " follows itself. Use more --tokens."
        )
    for name in properties:
        fewest = PROPERTIES[name].fewest_steps
        if steps < fewest:
            raise Mistake(
                f"No table with so few steps has the property {name}. Use --steps {fewest} or more."
            )
    for bigrams in promising_tables(Random(seed), tokens, branches, steps, properties):
        table = as_table("puzzle", reachable_part(bigrams, steps))
        if _is_good_puzzle(table, steps, properties):
            return replace(table, title=f"Puzzle {seed}", steps=steps)
    raise Mistake(
        f"No table was found with {tokens} tokens, {branches} branches and {steps} steps that has"
        f" {' and '.join(properties)}, and no tie between a kept and a dropped candidate. Try more"
        " --steps, a different number of --branches, or fewer properties."
    )


def _is_good_puzzle(table: Table, steps: int, properties: Sequence[str]) -> bool:
    """Whether the table has the properties, no close cut, and only one best sequence."""
    truth = Truth(table, steps, 0)
    runs = {width: Run("", BeamSearch(BeamSettings(width, steps)), truth) for width in WIDTHS}
    if not all(PROPERTIES[name].holds(runs) for name in properties):
        return False
    if any(_has_close_cut(run) for run in runs.values()):
        return False
    return truth.optimum is not None and truth.optimum.ties == 1


def _has_close_cut(run: Run) -> bool:
    """Whether less than the margin decides a cut, or the choice of the answer."""
    steps = run.trace.steps
    rivals = [step.candidates[run.width - 1 : run.width + 1] for step in steps]
    rivals.append(steps[-1].candidates[:2])
    return any(len(pair) == 2 and pair[0].score - pair[1].score < MARGIN for pair in rivals)
