"""What a placeholder can put in a page: figures, tables, source code and formatted values."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from textwrap import dedent
from typing import Any

from markupsafe import Markup, escape

from ..analysis.lesson import Lesson
from ..analysis.moment import Moment
from ..analysis.run import Run
from ..analysis.truth import Seq
from ..course.course import Chapter, Course
from ..course.scope import ExpressionError, Functions
from ..mistake import printable
from ..search import beam
from . import formats, outline
from .drawing import Drawing
from .figure import Figure
from .links import File, relative
from .prose import Block
from .tree import Tree


class Widgets:
    def __init__(
        self, course: Course, chapter: Chapter, drawing: Drawing, files: dict[str, File]
    ) -> None:
        self.course, self.chapter, self.drawing, self.files = course, chapter, drawing, files
        self.folder = chapter.name if chapter.is_lesson else ""
        self.macros = drawing.theme.macros("widgets.html")

    @property
    def functions(self) -> Functions:
        blocks: tuple[Callable[..., Block], ...] = (
            *(self.compare, self.work_saved, self.rows, self.ranking, self.beside, self.findings),
            *(self.tree, self.outlines, self.work_chart, self.fan_out_chart, self.quality_chart),
            *(self.measurements, self.source, self.contents),
        )
        return {
            **{block.__name__: block for block in blocks},
            **{f.__name__: f for f in (formats.score, formats.percent, formats.ordinal)},
            "words": formats.words,
            "plural": formats.plural,
            "probability": lambda sequence: formats.probability(sequence.score),
            "text": self.text,
        }

    def show(self, value: object) -> Markup:
        match value:
            case Markup():
                return value
            case Seq():
                return Markup(self.macros.sequence(value))
            case Run():
                return escape(value.label)
            case str():
                return escape(printable(value))
            case int() | float() if not isinstance(value, bool):
                return Markup(formats.number(value))
            case list() | tuple():
                return Markup(formats.series(map(self.show, value)))
        what = "unknown for this table" if value is None else f"a {type(value).__name__}"
        raise ExpressionError(f"it is {what}, and only numbers, text and sequences can be shown.")

    @property
    def lesson(self) -> Lesson:
        if self.chapter.lesson is None:
            raise ExpressionError("this page is about no lesson. Name one in its field lesson.")
        return self.chapter.lesson

    @property
    def base(self) -> str:
        """What goes before an address within the lesson's folder."""
        return relative(self.folder, f"{self.lesson.name}/")

    def _moments(self, run: Run) -> list[Moment]:
        if run not in self.lesson.runs:
            raise ExpressionError("it needs one of the runs of this page's lesson.")
        return self.lesson.moments[run]

    def _save(self, name: str, figure: Figure) -> str:
        self.files[f"{self.lesson.name}/{name}"] = File(self.drawing.file(figure), figure.title)
        return self.base + name

    def _chart(self, name: str, figure: Figure, caption: str) -> Block:
        return Block(self.macros.chart(figure, self._save(name, figure), caption))

    def text(self, sequence: Seq) -> str:
        table = sequence.table
        if table.recording:
            return table.recording.text(sequence.tokens, table.end)
        return " ".join(token for token in sequence.tokens if token not in table.end)

    def compare(self) -> Block:
        return Block(self.macros.compare(self.lesson, self.base))

    def work_saved(self, baseline: Run) -> Block:
        return Block(self.macros.work_saved(self.lesson, baseline, self.base))

    def rows(self) -> Block:
        return Block(self.macros.rows(self.lesson.table))

    def findings(self) -> Block:
        say = self.drawing.theme.macros("phrases/findings.html")
        return Block(say.findings(self.lesson, self.base))

    def ranking(self, run: Run, step: int) -> Block:
        return Block(self.macros.ranking(self._moments(run)[step], self.base))

    def beside(self, lists: Mapping[str, Sequence[Seq]]) -> Block:
        return Block(self.macros.beside(lists))

    def tree(self, run: Run, step: int, caption: str = "") -> Block:
        figure = self.drawing.tree(Tree(self._moments(run)), step)
        return Block(self.macros.tree(figure, f"{self.base}{run.name}/step-{step}", caption))

    def outlines(self, *runs: Run) -> Block:
        """The runs side by side. One that is too long or too wide for that is left out."""
        panels = []
        for run in runs or self.lesson.runs:
            if outline.fits(moments := self._moments(run)):
                figure = self.drawing.outline(moments)
                panels.append((run, figure, self._save(f"{run.name}/outline.svg", figure)))
        return Block(self.macros.outlines(panels, self.base))

    def work_chart(self, caption: str = "") -> Block:
        return self._chart("work.svg", self.drawing.work(self.lesson), caption)

    def fan_out_chart(self, caption: str = "") -> Block:
        return self._chart("fan-out.svg", self.drawing.fan_out(self.lesson.runs), caption)

    def quality_chart(self, measured: Mapping[str, Any], caption: str = "") -> Block:
        return self._chart("quality.svg", self.drawing.quality(measured["arms"]), caption)

    def measurements(self, measured: Mapping[str, Any]) -> Block:
        return Block(self.macros.measurements(measured["arms"]))

    def source(self, *names: str) -> Block:
        """Parts of the decoder, as they run."""
        parts: list[Any] = [reduce(getattr, name.split("."), beam) for name in names]
        return Block(self.macros.source("\n".join(dedent(inspect.getsource(p)) for p in parts)))

    def contents(self) -> Block:
        """The other chapters, each with its description unless that holds a placeholder."""
        others = [
            (each, text if "{{" not in (text := each.fields.description or "") else "")
            for each in self.course.chapters
            if each is not self.chapter
        ]
        return Block(self.macros.contents(others, self.folder))
