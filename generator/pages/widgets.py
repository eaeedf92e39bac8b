"""What a placeholder can put between a page's paragraphs: figures, tables and source code."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ..analysis.findings import findings
from ..analysis.lesson import Lesson
from ..analysis.moment import Moment
from ..analysis.run import Run
from ..analysis.sampled import SampledRun
from ..analysis.sequence import Seq
from ..course.course import Chapter
from ..course.expressions import ExpressionError, Functions
from ..course.kinds import checked
from ..figures import answers, axis, charts, whole_tree
from ..figures.bounds import cropped
from ..figures.outlook import outlook
from ..figures.shapes import Figure
from ..figures.trees import Trees
from ..methods.beam.pruning import lines_at
from ..mistake import printable, quoted
from ..story.story import story
from ..text import read_text
from ..words.findings import finding
from ..words.phrase import Text, joined, linked
from ..words.stopping import comparison
from ..words.voice import Voice
from . import code, grids, inline, listing
from .links import relative
from .measured import measurements, tuning
from .output import Output
from .prose import Block
from .ranking import ranking
from .scene import voice_at
from .values import Values
from .views import Panel, View, Views


class Widgets:
    def __init__(self, output: Output, chapter: Chapter, views: Mapping[Lesson, Views]) -> None:
        self.output, self.chapter, self._views = output, chapter, views
        self.say, self.parts = output.say, output.theme.parts
        self.folder = chapter.name if chapter.is_lesson else ""
        self.values = Values(self.say)
        self.show = self.values.show

    @property
    def functions(self) -> Functions:
        shown = self.values
        offered: tuple[Callable[..., Any], ...] = (
            *(self.compare, self.work_saved, self.rows, self.ranking, self.beside, self.findings),
            *(self.tree, self.whole_tree, self.outlines, self.race, self.map, self.views),
            *(
                self.work_chart,
                self.fan_out_chart,
                self.quality_chart,
                self.measurements,
                self.tuning,
            ),
            *(self.thresholds, self.stop_test, self.answers, self.source, self.code, self.contents),
            *(shown.score, shown.percent, shown.ordinal, shown.words, shown.plural),
            *(shown.probability, shown.product, shown.say),
        )
        return {each.__name__: checked(each) for each in offered}

    def about(self, *runs: Run | SampledRun) -> tuple[Lesson, Voice]:
        """The lesson that has these runs, or else this page's, and a voice that links into it."""
        homes = (each for each in self._views if all(run in each.every_run for run in runs))
        lesson = next(homes, None) if runs else self.chapter.lesson
        if lesson is None and runs:
            raise ExpressionError("it needs runs that have pages, all of one lesson.")
        if lesson is None:
            raise ExpressionError("this page is about no lesson. Name one in its field lesson.")
        return lesson, Voice.of(self.say, lesson.source, relative(self.folder, f"{lesson.name}/"))

    def _moment(self, run: Run, step: int) -> Moment:
        moments = self.about(run)[0].moments[run]
        if not -len(moments) <= step < len(moments):
            raise ExpressionError(f"there is no step {step}. That run has steps 0 to {run.last}.")
        return moments[step]

    def _chart(self, name: str, figure: Figure, caption: str) -> Block:
        lesson, voice = self.about()
        self.output.figure(f"{lesson.name}/{name}", figure)
        said: list[Text] = [caption or self.say("full-stop", text=figure.title)]
        said.append(linked(self.say("as-svg"), voice.to.base + name))
        return Block(self.parts.figure(inline.picture(figure), (), joined(said), "chart"))

    def _panels(self, kinds: Sequence[View], runs: Sequence[Run], caption: str) -> Block:
        """A run that is too large for a view is left out."""
        lesson, voice = self.about(*runs)
        wanted = [(view, run) for run in runs or lesson.runs for view in kinds]
        return Block(self._views[lesson].panels(voice, wanted, caption))

    def outlines(self, *runs: Run, caption: str = "") -> Block:
        return self._panels(["outline"], runs, caption)

    def race(self, *runs: Run, caption: str = "") -> Block:
        return self._panels(["race"], runs, caption)

    def map(self, *runs: Run, caption: str = "") -> Block:
        return self._panels(["map"], runs, caption)

    def views(self, run: Run, caption: str = "") -> Block:
        return self._panels(["race", "map"], [run], caption)

    def tree(self, run: Run, step: int, caption: str = "") -> Block:
        (lesson, voice), moment = self.about(run), self._moment(run, step)
        heading, n = story(moment).title(voice), moment.number
        trees = Trees(voice, lesson.moments[run])
        wide, narrow = trees.wide(heading, n).figure, trees.narrow(heading, n)
        links = (
            linked(self.say("open-step"), voice.to.step(run.name, n)),
            linked(self.say("as-svg"), voice.to.file(run.name, f"step-{n}.svg")),
        )
        pictures, key = inline.twins(cropped(wide), narrow)
        return Block(
            self.parts.figure(pictures, key, joined([caption, joined(links, " · ")]), "tree")
        )

    def whole_tree(self, *runs: Run, caption: str = "") -> Block:
        lesson, voice = self.about(*runs)
        everything = (runs[0].truth if runs else lesson.truth).everything
        if everything is None or not whole_tree.fits(everything):
            raise ExpressionError(
                f"it can draw at most {whole_tree.MOST_SEQUENCES} sequences, of up to"
                f" {whole_tree.MOST_DEPTH} tokens."
            )
        wide, narrow = (whole_tree.whole_tree(voice, everything, runs, w) for w in (True, False))
        said: list[Text] = [caption]
        if list(runs) == lesson.runs:
            self.output.figure(f"{lesson.name}/tree.svg", wide)
            said.append(linked(self.say("as-svg"), f"{voice.to.base}tree.svg"))
        return Block(self.parts.figure(*inline.twins(wide, narrow), joined(said), "whole"))

    def ranking(self, run: Run, step: int) -> Block:
        moment = self._moment(run, step)
        if not moment.number:
            return Block(self.parts.start(False))
        shown = ranking(voice_at(self.about(run)[1], moment), moment, anchors=False)
        return Block(self.parts.ranking(shown))

    def thresholds(self, run: Run, step: int, caption: str = "") -> Block:
        voice, moment = self.about(run)[1], self._moment(run, step)
        if not lines_at(moment.step):
            raise ExpressionError("that step has no threshold. It needs rp, ap or rpl.")
        link = linked(self.say("open-step"), voice.to.step(run.name, moment.number))
        picture = inline.picture(axis.thresholds(voice_at(voice, moment), moment))
        return Block(self.parts.figure(picture, (), joined([caption, link]), "chart"))

    def answers(self, *runs: Run, caption: str = "") -> Block:
        lesson, voice = self.about(*runs)
        if max(run.last for run in runs or lesson.runs) > answers.MOST_STEPS:
            raise ExpressionError(f"it can draw runs of at most {answers.MOST_STEPS} steps.")
        widths = answers.WIDE, answers.NARROW
        wide, narrow = (answers.answers(voice, runs or lesson.runs, width) for width in widths)
        return Block(self.parts.figure(*inline.twins(wide, narrow), caption, "whole"))

    def stop_test(self, step: int, *runs: Run) -> Block:
        panels = []
        for run in runs:
            moment = self._moment(run, step)
            voice, seen = voice_at(self.about(run)[1], moment), moment.step.outlook
            if seen is None:
                raise ExpressionError(f"{quoted(run.label)} compares nothing at step {step}.")
            picture = inline.picture(outlook(voice, moment, seen))
            link = linked(self.say("open-step"), voice.to.step(run.name, moment.number))
            heading = self.say.text("run-step", run=printable(run.label), step=moment.number)
            panels.append(
                Panel(heading, "", picture, (), joined([comparison(voice, run, seen), link]))
            )
        return Block(self.parts.panels(panels, (), ""))

    def compare(self, *runs: Run) -> Block:
        lesson, voice = self.about()
        return Block(self.parts.grid(grids.compare(voice, lesson, runs or lesson.runs)))

    def work_saved(self, baseline: Run) -> Block:
        lesson, voice = self.about()
        return Block(self.parts.grid(grids.work_saved(voice, lesson, baseline)))

    def rows(self) -> Block:
        return Block(self.parts.listing(listing.whole(self.about()[1])))

    def findings(self) -> Block:
        lesson, voice = self.about()
        return Block(self.parts.findings([finding(voice, each) for each in findings(lesson)]))

    def beside(self, lists: Mapping[str, Sequence[Seq]]) -> Block:
        if not all(isinstance(each, Seq) for listed in lists.values() for each in listed):
            raise ExpressionError("each caption needs a list of sequences.")
        shown = [grids.sequences(self.say, printable(str(n)), each) for n, each in lists.items()]
        return Block(self.parts.beside(shown))

    def work_chart(self, caption: str = "") -> Block:
        return self._chart("work.svg", charts.work(self.say, self.about()[0]), caption)

    def fan_out_chart(self, caption: str = "") -> Block:
        return self._chart("fan-out.svg", charts.fan_out(self.say, self.about()[0].runs), caption)

    def quality_chart(self, measured: Mapping[str, Any], caption: str = "") -> Block:
        return self._chart("quality.svg", charts.quality(self.say, measured["arms"]), caption)

    def measurements(self, measured: Mapping[str, Any], width: int = 0) -> Block:
        """With no width, it shows them all."""
        arms = [arm for arm in measured["arms"] if width in (0, arm["width"])]
        if not arms:
            raise ExpressionError(f"width {width} was not measured.")
        return Block("".join(map(self.parts.grid, measurements(self.say, arms))))

    def tuning(self, measured: Mapping[str, Any], width: int) -> Block:
        if not any(trial["width"] == width for trial in measured["tuning"]):
            raise ExpressionError(f"no thresholds were tried at width {width}.")
        return Block(self.parts.grid(tuning(self.say, measured, width)))

    def source(self, *names: str) -> Block:
        """Parts of the decoder, as they run."""
        return Block(self.parts.code(code.highlighted(code.of_the_decoder(names))))

    def code(self, file: str, *names: str) -> Block:
        folder = self.output.course.project / "content" / "files"
        if not (folder / file).is_file() or ".." in file or file.startswith("/"):
            raise ExpressionError(f"there is no file {quoted(file)} in {folder}.")
        source = code.of_a_file(read_text(folder / file), names)
        return Block(self.parts.code(code.highlighted(source)))

    def contents(self) -> Block:
        """The other chapters, each with its description unless that holds a placeholder."""
        others = [
            (
                relative(self.folder, each.address),
                printable(each.fields.title),
                printable(text) if "{{" not in (text := each.fields.description or "") else "",
            )
            for each in self.output.course.listed
            if each is not self.chapter
        ]
        return Block(self.parts.contents(others))
