"""Placeholders that show whole runs, and what they cost."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...analysis.run import Run
from ...course.kinds import AnySearch
from ...figures import answers, charts, whole_tree
from ...figures.shapes import PHONE_WIDTH, Figure
from ...parts import comparison
from ...parts.blocks import Findings, Illustration, Panels, Twins
from ...parts.context import Context
from ...parts.grid import Grid
from ...words.phrase import Text, joined, linked, tools
from ..output import Output
from ..views import View, view_panels


def saved_chart(
    context: Context, output: Output, file: str, figure: Figure, caption: str
) -> Illustration:
    """The chart is also saved as a file, in the folder of the page's lesson."""
    say = context.say
    output.figure(f"{context.lesson().name}/{file}", figure)
    link = linked(say("as-svg"), context.voice().to.base + file)
    said: list[Text] = [caption or say("full-stop", text=figure.title), tools(link)]
    return Illustration(figure, joined(said), "chart")


@dataclass(frozen=True)
class RunPlaceholders:
    """Where these are given no runs, they take all of the page's lesson."""

    context: Context
    output: Output

    @property
    def offered(self) -> list[Callable[..., object]]:
        views: list[Callable[..., object]] = [self.outlines, self.race, self.map, self.views]
        return [
            *views,
            self.whole_tree,
            self.answers,
            self.compare,
            self.findings,
            self.work_saved,
            self.work_chart,
            self.fan_out_chart,
        ]

    def _views(self, kinds: Sequence[View], runs: Sequence[Run], caption: str) -> Panels | None:
        """A run that is too large for a view is left out."""
        lesson = self.context.lesson(*runs)
        wanted = [(view, run) for run in runs or lesson.runs for view in kinds]
        return view_panels(self.output, self.context.voice(*runs), lesson, wanted, caption)

    def outlines(self, *runs: Run, caption: str = "") -> Panels | None:
        return self._views(["outline"], runs, caption)

    def race(self, *runs: Run, caption: str = "") -> Panels | None:
        return self._views(["race"], runs, caption)

    def map(self, *runs: Run, caption: str = "") -> Panels | None:
        return self._views(["map"], runs, caption)

    def views(self, run: Run, caption: str = "") -> Panels | None:
        return self._views(["race", "map"], [run], caption)

    def whole_tree(self, *runs: Run, caption: str = "") -> Illustration:
        lesson = self.context.lesson(*runs)
        voice = self.context.voice(*runs)
        truth = runs[0].truth if runs else lesson.truth
        if truth.everything is None or not whole_tree.fits(truth.everything):
            raise ValueError(
                f"it can draw at most {whole_tree.MOST_SEQUENCES} sequences, of up to"
                f" {whole_tree.MOST_DEPTH} tokens."
            )
        wide = whole_tree.whole_tree(voice, truth.everything, runs, wide=True)
        narrow = whole_tree.whole_tree(voice, truth.everything, runs, wide=False)
        said: list[Text] = [caption]
        if list(runs) == lesson.runs:
            self.output.figure(f"{lesson.name}/tree.svg", wide)
            said.append(tools(linked(voice.say("as-svg"), f"{voice.to.base}tree.svg")))
        return Illustration(Twins(wide, narrow), joined(said), "whole")

    def answers(self, *runs: Run, caption: str = "") -> Illustration:
        voice = self.context.voice(*runs)
        shown = runs or self.context.lesson().runs
        if max(run.last for run in shown) > answers.MOST_STEPS:
            raise ValueError(f"it can draw runs of at most {answers.MOST_STEPS} steps.")
        wide = answers.answers(voice, shown, answers.WIDE)
        narrow = answers.answers(voice, shown, PHONE_WIDTH)
        return Illustration(Twins(wide, narrow), caption, "whole")

    def compare(self, *runs: AnySearch) -> Grid:
        lesson = self.context.lesson()
        return lesson.method.compare(self.context.voice(), lesson, runs or lesson.runs)

    def findings(self) -> Findings:
        lesson = self.context.lesson()
        return Findings(lesson.method.findings(self.context.voice(), lesson))

    def work_saved(self, baseline: Run) -> Grid:
        return comparison.work_saved(self.context.voice(), self.context.lesson(), baseline)

    def work_chart(self, caption: str = "") -> Illustration:
        figure = charts.work(self.context.say, self.context.lesson())
        return saved_chart(self.context, self.output, "work.svg", figure, caption)

    def fan_out_chart(self, caption: str = "") -> Illustration:
        figure = charts.fan_out(self.context.say, self.context.lesson().runs)
        return saved_chart(self.context, self.output, "fan-out.svg", figure, caption)
