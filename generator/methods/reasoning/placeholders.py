"""What a lesson's prose can compute and show of runs with a judge."""

from dataclasses import dataclass

from ...analysis.run import Run
from ...analysis.sequence import Seq
from ...figures.shapes import PHONE_WIDTH
from ...mistake import printable
from ...parts.blocks import Illustration, Twins
from ...parts.context import Context
from ...parts.grid import NOTHING, Grid, GridLine, column
from ...search.judge import Judge
from ...words.numbers import number
from ...words.phrase import Text, joined, linked, tools
from . import routes, visits
from .calls import Calls, calls_in

MOST_CELLS = 8  # of a map, in each direction
WIDEST = 64


def _as_a_run(run: object) -> Run:
    if not isinstance(run, Run):
        raise ValueError("it needs runs, searched or sampled.")
    return run


def _judge_of(run: Run) -> Judge | None:
    return getattr(run.settings, "judge", None)


def calls(run: object) -> Calls:
    return calls_in(_as_a_run(run).trace)


def judge_value(run: object, sequence: Seq) -> float:
    judge = _judge_of(_as_a_run(run))
    if judge is None:
        raise ValueError("that run has no judge")
    return judge.value(sequence.tokens, pieces=sequence.source.recording is not None)


def _as_a_map(costs: list[list[int]]) -> routes.Map:
    lengths = {len(row) if isinstance(row, list) else 0 for row in costs}
    fits = len(lengths) == 1 and 2 <= min(lengths) <= MOST_CELLS and len(costs) <= MOST_CELLS
    if not fits or not all(cost in range(10) for row in costs for cost in row):
        raise ValueError(
            f"COSTS must be 1 to {MOST_CELLS} lists of the same length, each with 2 to"
            f" {MOST_CELLS} whole numbers from 0 to 9"
        )
    return routes.Map([[int(cost) for cost in row] for row in costs])


def crossings(costs: list[list[int]], width: int) -> dict[str, routes.Crossing]:
    if not 1 <= width <= WIDEST:
        raise ValueError(f"WIDTH must be from 1 to {WIDEST}")
    land = _as_a_map(costs)
    return {
        "breadth-first": routes.breadth_first(land),
        "viterbi": routes.viterbi(land),
        "a-star": routes.a_star(land),
        "beam": routes.beam(land, width),
    }


@dataclass(frozen=True)
class ReasoningFigures:
    context: Context

    def costs(self, *runs: object) -> Grid:
        """With none named, it takes all the lesson's runs, searched or sampled."""
        say = self.context.say
        lines = []
        for run in map(_as_a_run, runs or self.context.lesson().every_run):
            voice = self.context.voice(run)
            cost = calls(run)
            cells: list[Text] = [
                linked(printable(run.label), voice.to.step(run.name, 0)),
                voice.output(run.answer.tokens) if run.trace.is_allowed else NOTHING,
                number(judge_value(run, run.answer)) if _judge_of(run) else NOTHING,
            ]
            lines.append(GridLine([*cells, number(cost.model), number(cost.judge)]))
        columns = [
            column(say, "column-run", "name"),
            column(say, "column-answer", "text"),
            column(say, "reasoning-column-value"),
            column(say, "reasoning-column-model"),
            column(say, "reasoning-column-judge"),
        ]
        return Grid("compare", columns, lines)

    def picked(self, run: object, caption: str = "") -> Illustration:
        """The last ranking of samples that have a judge."""
        run = _as_a_run(run)
        voice = self.context.voice(run)
        picture = run.method.closing_picture(voice, run)
        if picture is None:
            raise ValueError("it needs a sampled run that has a judge.")
        link = linked(voice.say("walk-through"), voice.to.step(run.name, 0))
        return picture._replace(caption=joined([caption, tools(link)]))

    def visits(self, costs: list[list[int]], width: int, caption: str = "") -> Illustration:
        say = self.context.say
        named = {
            say.text(f"routes-{search}", width=width): crossing
            for search, crossing in crossings(costs, width).items()
        }
        wide = visits.visits(say, _as_a_map(costs), named, visits.WIDE)
        narrow = visits.visits(say, _as_a_map(costs), named, PHONE_WIDTH)
        return Illustration(Twins(wide, narrow), caption, "whole")
