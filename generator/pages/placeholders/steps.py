"""Placeholders that show one step of a run."""

from collections.abc import Callable
from dataclasses import dataclass

from ...analysis.run import Run
from ...course.kinds import AnySearch
from ...figures.bounds import cropped
from ...figures.outlook import outlook
from ...figures.selection import voice_at
from ...mistake import printable, quoted
from ...parts.blocks import Grids, Illustration, Panel, Panels, Ranking, Twins
from ...parts.context import Context
from ...words.phrase import joined, linked, tools
from ...words.stopping import comparison


@dataclass(frozen=True)
class StepPlaceholders:
    context: Context

    @property
    def offered(self) -> list[Callable[..., object]]:
        return [self.tree, self.ranking, self.stop_test]

    def tree(self, run: AnySearch, step: int, caption: str = "") -> Illustration:
        voice = self.context.voice(run)
        moment = self.context.moment(run, step)
        draw = run.method.trees(voice, self.context.lesson(run).moments[run])
        tree = draw(run.method.story(moment).title(voice), moment.number)
        to_step = linked(voice.say("open-step"), voice.to.step(run.name, moment.number))
        to_file = linked(voice.say("as-svg"), voice.to.file(run.name, f"step-{moment.number}.svg"))
        said = joined([caption, tools(to_step, to_file)]) if moment.number in run.paged else caption
        return Illustration(Twins(cropped(tree.wide), tree.narrow or tree.wide), said, "tree")

    def ranking(self, run: AnySearch, step: int) -> Ranking | Grids:
        voice = self.context.voice(run)
        moment = self.context.moment(run, step)
        if not run.method.grows_a_tree:
            return Grids(run.method.tables(voice, moment), side_by_side=False)
        return Ranking(voice, self.context.lesson(run), moment)

    def stop_test(self, step: int, *runs: Run) -> Panels:
        say = self.context.say
        panels = []
        for run in runs:
            moment = self.context.moment(run, step)
            voice = voice_at(self.context.voice(run), moment)
            seen = moment.step.outlook
            if seen is None:
                raise ValueError(f"{quoted(run.label)} compares nothing at step {step}.")
            title = say.text("run-step", run=printable(run.label), step=moment.number)
            link = linked(say("open-step"), voice.to.step(run.name, moment.number))
            said = joined([comparison(voice, run, seen), tools(link)])
            panels.append(Panel(title, "", outlook(voice, moment, seen), said))
        return Panels(panels)
