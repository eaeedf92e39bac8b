"""Each kind of figure: its layout joined to its template."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from markupsafe import Markup

from ..analysis.lesson import Lesson
from ..analysis.moment import Moment
from ..analysis.run import Run
from . import charts
from .axis import LENGTH, axes
from .charts import Point, scatter
from .figure import Figure, sans_width
from .outline import outline
from .theme import Theme
from .tree import Tree

BAR_PITCH = 24
BAR_COLUMN = 52


class Drawing:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.draw = theme.macros("figures.html")
        self.say = theme.macros("phrases/figures.html")
        self.style = Markup(theme.render("figure.css", standalone=True))

    def file(self, figure: Figure) -> str:
        """The figure complete in itself: on white, with its title, key and styles."""
        return str(self.draw.sheet(figure, self.style))

    def _key(self, meanings: Mapping[str, str], used: set[str]) -> tuple[tuple[str, str], ...]:
        return tuple((style, meaning) for style, meaning in meanings.items() if style in used)

    def tree(self, tree: Tree, step: int) -> Figure:
        view = tree.views[step]
        title = self.theme.macros("phrases/step.html").title(tree.columns[step].moment).striptags()
        key = self._key(self.say.tree_key, view.styles)
        return Figure(title, view.width, view.height, self.draw.tree(view), key)

    def axis(self, moment: Moment) -> Figure:
        found = axes(moment)
        title = self.say.axis_title(moment).unescape()
        width = found[0].scale.start + LENGTH + 78
        return Figure(title, width, found[-1].bottom + 42, self.draw.axes(found))

    def outline(self, moments: list[Moment]) -> Figure:
        layout = outline(moments)
        used = {box.state for box in layout.boxes} | {"star" for b in layout.boxes if b.starred}
        title = self.say.outline_title(moments[0].run).unescape()
        key = self._key(self.say.outline_key, used)
        return Figure(title, layout.width, layout.height, self.draw.outline(layout), key)

    def work(self, lesson: Lesson) -> Figure:
        """Nodes built against the answer's probability, or its score where that is what counts."""
        plain = lesson.table.values != "weights" and all(
            not run.settings.alpha and run.answer.score > math.log(1e-4) for run in lesson.runs
        )
        groups: dict[tuple[int, float], list[Run]] = {}
        for run in lesson.runs:
            value = run.answer.probability if plain else run.answer.final_score
            groups.setdefault((run.nodes, round(value, 9)), []).append(run)
        points = [Point(*at, self.say.runs_label(runs).unescape()) for at, runs in groups.items()]
        return self._scatter(self.say.work[plain], points, y_from_zero=plain)

    def quality(self, arms: Sequence[Mapping[str, Any]]) -> Figure:
        points = [
            Point(arm["total_fan_out"], arm["bleu"], self.say.arm_label(arm).unescape(), pruned)
            for pruned in (False, True)
            for arm in arms
            if arm["total_fan_out"] and bool(arm["rules"]) == pruned
        ]
        return self._scatter(self.say.quality, points, y_from_zero=False)

    def _scatter(self, words: Mapping[str, str], points: list[Point], y_from_zero: bool) -> Figure:
        body = self.draw.scatter(scatter(points, y_from_zero), words)
        return Figure(words["title"], charts.WIDTH, charts.HEIGHT, body)

    def fan_out(self, runs: Sequence[Run]) -> Figure:
        left = max(sans_width(run.label) for run in runs) + 12
        steps = max(run.last for run in runs)
        body = self.draw.fan_out(runs, steps, left, BAR_COLUMN, BAR_PITCH)
        width, height = left + BAR_COLUMN * steps + 40, BAR_PITCH * (len(runs) + 1)
        return Figure(self.say.fan_out_title, width, height, body)
