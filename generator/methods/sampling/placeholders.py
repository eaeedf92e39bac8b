"""What a lesson's prose can compute and show of sampling."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any

from ...analysis.lesson import Lesson
from ...analysis.run import Run
from ...analysis.sequence import Seq
from ...figures.shapes import PHONE_WIDTH
from ...figures.spread import spread
from ...mistake import printable
from ...parts.blocks import Card, Panel, Panels, Twins
from ...parts.context import Context
from ...search.settings import declared
from ...words.phrase import joined, linked, tools
from ...words.voice import Voice
from . import bars, draw_line, words
from .odds import FilteredRow, odds
from .parts import card
from .sampler import draws_at, sample
from .settings import Filters, SamplingSettings
from .working import working


@dataclass(frozen=True)
class SamplingValues:
    lesson: Lesson

    def samples(self, count: int, seed: int) -> list[Seq]:
        source, steps = self.lesson.source, self.lesson.runs[0].settings.steps
        trace = sample(source, SamplingSettings(seed=abs(seed), count=count, steps=steps))
        return [Seq.of(result.candidate, source) for result in trace.results]

    def odds(self, after: str, **filters: Any) -> FilteredRow:
        if unknown := sorted(filters.keys() - declared(Filters).keys()):
            raise ValueError(
                f'"{unknown[0]}" is not a filter. The filters are {", ".join(declared(Filters))}'
            )
        if self.lesson.source.recording:
            raise ValueError("a recording does not hold whole rows, so it cannot filter them")
        tokens = tuple(after.split())
        row = self.lesson.source.choices(tokens)
        if not row:
            raise ValueError(f'the table has nothing to follow "{after}"')
        return FilteredRow(self.lesson.source, tokens, odds(row, Filters(**filters)))


def _is_sampled(run: Run) -> bool:
    return isinstance(run.settings, SamplingSettings)


@dataclass(frozen=True)
class SamplingFigures:
    context: Context

    def bars(self, *rows: FilteredRow, caption: str = "") -> Panels:
        """A panel for each row of the table, with a column for each set of filters."""
        panels = []
        for (source, _), same_row in groupby(rows, lambda row: (row.source, row.tokens)):
            voice = Voice.of(self.context.say, source)
            columns = list(same_row)
            if len(columns) > bars.MOST_COLUMNS:
                raise ValueError(f"a row can have {bars.MOST_COLUMNS} columns at most.")
            wide = bars.bars(voice, columns, bars.WIDE)
            narrow = bars.bars(voice, columns, PHONE_WIDTH)
            note = joined(words.rescaling(voice, columns[0].odds))
            workings = [working(voice.say, column.odds) for column in columns]
            notes = [joined(sentences) for sentences in workings if sentences]
            panels.append(Panel(wide.title, "", Twins(wide, narrow), note, notes=notes))
        return Panels(panels, caption, bars.key(self.context.say), "bars")

    def draw(self, run: object, step: int, sample: int = 1) -> Card:
        if not isinstance(run, Run) or not _is_sampled(run):
            raise ValueError("draw needs a sampled run as RUN.")
        draws = draws_at(run.trace.steps[step - 1]) if 1 <= step <= run.last else []
        draw = next((draw for draw in draws if draw.sample == sample - 1), None)
        if draw is None:
            raise ValueError(f"sample {sample} makes no draw at step {step}.")
        voice = self.context.voice(run)
        wide = draw_line.draw_line(voice, draw, width=draw_line.WIDE)
        narrow = draw_line.draw_line(voice, draw, width=PHONE_WIDTH)
        return card(voice, draw)._replace(picture=Twins(wide, narrow))

    def spread(self, *runs: object, caption: str = "") -> Panels | None:
        """With none named, it takes all the sampled runs."""
        panels = []
        for run in runs or filter(_is_sampled, self.context.lesson().every_run):
            if not isinstance(run, Run):
                raise ValueError("it needs runs, searched or sampled.")
            voice = self.context.voice(run)
            title = printable(run.label)
            sequences = [result.tokens for result in run.trace.pool[: run.width]]
            figure = spread(voice, title, sequences, lettered=_is_sampled(run))
            walk = linked(voice.say("walk-through"), voice.to.step(run.name, 0))
            panels.append(Panel(title, voice.prompt() or "", figure, tools(walk)))
        return Panels(panels, caption, kind="spread") if panels else None
