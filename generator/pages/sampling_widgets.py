"""The placeholders that show sampling."""

from collections.abc import Callable
from itertools import groupby
from typing import Any

from ..analysis.run import Run
from ..analysis.sampled import Filtered, SampledRun
from ..course.expressions import ExpressionError, Functions
from ..course.kinds import checked
from ..figures import bars as bar_charts
from ..figures import draws
from ..figures.palette import tone
from ..figures.spread import spread
from ..mistake import printable
from ..words import sampling
from ..words.phrase import joined, linked
from ..words.voice import Voice
from . import inline
from .prose import Block
from .sampled import card
from .views import Panel
from .widgets import Widgets


class SamplingWidgets:
    def __init__(self, widgets: Widgets) -> None:
        self.about, self.say, self.parts = widgets.about, widgets.say, widgets.parts

    @property
    def functions(self) -> Functions:
        offered: tuple[Callable[..., Any], ...] = (self.bars, self.draw, self.spread)
        return {each.__name__: checked(each) for each in offered}

    def bars(self, *rows: Filtered, caption: str = "") -> Block:
        """A panel for each row of the table, with a column for each set of filters."""
        panels, key = [], list[inline.Key]()
        for (source, _), group in groupby(rows, lambda each: (each.source, each.tokens)):
            voice, columns = Voice.of(self.say, source), list(group)
            if len(columns) > bar_charts.MOST_COLUMNS:
                raise ExpressionError(f"a row can have {bar_charts.MOST_COLUMNS} columns at most.")
            widths = bar_charts.WIDE, bar_charts.NARROW
            wide, narrow = (bar_charts.bars(voice, columns, width) for width in widths)
            pictures, key = inline.twins(wide, narrow)
            note = joined(sampling.rescaling(voice, columns[0].odds))
            panels.append(Panel(wide.title, "", pictures, (), note))
        return Block(self.parts.panels(panels, key, caption, "bars"))

    def draw(self, run: SampledRun, step: int, sample: int = 1) -> Block:
        turns = [each for each in run.turns(step) if each.place == sample - 1]
        if not turns:
            raise ExpressionError(f"sample {sample} makes no draw at step {step}.")
        voice, (place, drawn) = self.about(run)[1], turns[0]
        wide, narrow = (
            draws.draw_line(voice, drawn, tone(place), True, width)
            for width in (draws.WIDE, draws.WIDTH)
        )
        return Block(
            self.parts.card(card(voice, turns[0])._replace(picture=inline.twins(wide, narrow)[0]))
        )

    def spread(self, *runs: Any, caption: str = "") -> Block:
        """With none named, it takes all the sampled runs."""
        panels = []
        for run in runs or self.about()[0].sampled:
            if not isinstance(run, Run | SampledRun):
                raise ExpressionError("it needs runs, searched or sampled.")
            voice, title = self.about(run)[1], printable(run.label)
            sequences = [each.tokens for each in run.results]
            figure = spread(voice, title, sequences, isinstance(run, SampledRun))
            walk = linked(self.say("walk-through"), voice.to.step(run.name, 0))
            panels.append(Panel(title, voice.prompt() or "", inline.picture(figure), (), walk))
        return Block(self.parts.panels(panels, (), caption, "spread") if panels else "")
