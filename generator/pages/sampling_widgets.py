"""The placeholders that show sampling."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from ..analysis.run import Run
from ..analysis.sampled import Filtered, SampledRun
from ..figures import bars, draws
from ..figures.palette import tone
from ..figures.spread import spread
from ..mistake import printable
from ..parts.blocks import Card, Panel, Panels, Twins
from ..parts.context import Context
from ..words import sampling
from ..words.phrase import joined, linked
from ..words.voice import Voice
from .sampled import card


@dataclass(frozen=True)
class SamplingPlaceholders:
    context: Context

    @property
    def offered(self) -> list[Callable[..., object]]:
        return [self.bars, self.draw, self.spread]

    def bars(self, *rows: Filtered, caption: str = "") -> Panels:
        """A panel for each row of the table, with a column for each set of filters."""
        panels = []
        for (source, _), same_row in groupby(rows, lambda row: (row.source, row.tokens)):
            voice = Voice.of(self.context.say, source)
            columns = list(same_row)
            if len(columns) > bars.MOST_COLUMNS:
                raise ValueError(f"a row can have {bars.MOST_COLUMNS} columns at most.")
            wide = bars.bars(voice, columns, bars.WIDE)
            narrow = bars.bars(voice, columns, bars.NARROW)
            note = joined(sampling.rescaling(voice, columns[0].odds))
            panels.append(Panel(wide.title, "", Twins(wide, narrow), note))
        return Panels(panels, caption, bars.key(self.context.say), "bars")

    def draw(self, run: SampledRun, step: int, sample: int = 1) -> Card:
        turns = [each for each in run.turns(step) if each.place == sample - 1]
        if not turns:
            raise ValueError(f"sample {sample} makes no draw at step {step}.")
        voice, (place, drawn) = self.context.voice(run), turns[0]
        wide = draws.draw_line(voice, drawn, tone(place), True, draws.WIDE)
        narrow = draws.draw_line(voice, drawn, tone(place), True, draws.WIDTH)
        return card(voice, turns[0])._replace(picture=Twins(wide, narrow))

    def spread(self, *runs: object, caption: str = "") -> Panels | None:
        """With none named, it takes all the sampled runs."""
        panels = []
        for run in runs or self.context.lesson().sampled:
            if not isinstance(run, Run | SampledRun):
                raise ValueError("it needs runs, searched or sampled.")
            voice = self.context.voice(run)
            title = printable(run.label)
            sequences = [result.tokens for result in run.results]
            figure = spread(voice, title, sequences, isinstance(run, SampledRun))
            walk = linked(voice.say("walk-through"), voice.to.step(run.name, 0))
            panels.append(Panel(title, voice.prompt() or "", figure, walk))
        return Panels(panels, caption, kind="spread") if panels else None
