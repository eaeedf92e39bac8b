"""The race: each candidate's probability as a share of its step's leader, over a whole run."""

import math
from collections.abc import Iterable, Sequence

from ..analysis.moment import Moment
from ..analysis.run import Run
from ..search.candidate import Candidate
from ..words.numbers import percent
from ..words.voice import Voice
from .selection import listed
from .shapes import Band, Box, Colour, Dot, Figure, KeyEntry, Label, Line, Point, Shape
from .text import text_width

WIDTH = 420
LEFT, RIGHT, TOP, BOTTOM = 58, 358, 34, 244
MOST_STEPS, MOST_WIDTH = 12, 16
HIGHEST = 2.0  # a share above this is drawn at it, and labelled with its true size
STRIP = 22


def fits(run: Run) -> bool:
    return run.goal is not None and 1 < run.last <= MOST_STEPS and run.width <= MOST_WIDTH


def _share(run: Run, each: Candidate) -> float:
    leader = run.trace.steps[each.step - 1].candidates[0] if each.parent else each
    return math.exp(min(each.score - leader.score, 20))


def ceiling(runs: Iterable[Run]) -> float:
    """One top for the axes of several races, so that they can be set side by side."""
    bests = ((run, each) for run in runs if run.goal for each in run.goal.lineage[: run.last + 1])
    return min(HIGHEST, max((1, *(_share(run, each) for run, each in bests))))


class _Race:
    def __init__(
        self, voice: Voice, moments: Sequence[Moment], goal: Candidate, top: float
    ) -> None:
        self.voice, self.moments, self.run, self.top = voice, moments, moments[0].run, top
        self.best = goal.lineage[: len(moments)]

    def share(self, each: Candidate) -> float:
        return _share(self.run, each)

    def x(self, step: int) -> float:
        return LEFT + (RIGHT - LEFT) * step / self.run.last

    def y(self, share: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * min(share / self.top, 1)

    def at(self, each: Candidate) -> Point:
        return self.x(each.step), self.y(self.share(each))

    def waiting(self, finished: Candidate, step: int) -> Point:
        leader = self.run.trace.steps[step - 1].candidates[0]
        return self.x(step), self.y(math.exp(min(finished.score - leader.score, 20)))

    def grid(self) -> list[Shape]:
        shapes: list[Shape] = []
        for share in (0, 0.5, 1):
            y = self.y(share)
            shapes.append(Line([(LEFT, y), (RIGHT, y)], "grid"))
            shapes.append(Label(LEFT - 8, y, percent(share), "soft", "end"))
        upper = [(self.x(moment.number), self.y(1) - 6) for moment in self.moments]
        lower = [(x, y + 6) for x, y in (self.at(m.survivors[-1]) for m in self.moments)]
        return [Band(upper, lower, "tone0", 0.14), *shapes]

    def runners(self) -> list[Shape]:
        cut: list[Shape] = []
        kept: list[Shape] = []
        for moment in self.moments[1:]:
            for each in listed(moment):
                points, fate = [self.at(each.parent or each), self.at(each)], moment.step.fate(each)
                x, y = points[1]
                if fate == "kept" or fate == "finished":
                    end = Box(x - 5, y - 5, 10, 10, 0, "tone0")
                    kept.append(Line(points, "tone0", 2.2, smooth=True))
                    kept.append(end if fate == "finished" else Dot(x, y, 4.5, "tone0"))
                else:
                    cut += [Line(points, "line", 1, 0.45, smooth=True), Dot(x, y, 2.5, "line")]
        return cut + kept

    def the_best(self) -> list[Shape]:
        points, say = list(map(self.at, self.best)), self.voice.say
        lost_at = self.run.lost_at or len(points)
        shapes: list[Shape] = [Line(points[: lost_at + 1], "star", 2.6, smooth=True)]
        if self.run.loss:
            cut = self.moments[lost_at].step.fate(self.run.loss) == "cut"
            note = say.text("race-cut" if cut else "race-pruned")
            if self.run.loss in self.run.pushed_out:  # it waits at its score, and falls behind
                points += [self.waiting(self.run.loss, n) for n in range(len(points), lost_at + 1)]
                shapes, note = [Line(points, "star", 2.6, smooth=True)], say.text("race-ousted")
            x, y = points[lost_at]
            half = text_width(note, True) / 2
            shapes += [
                Line(points[lost_at:], "star", 2.6, dashed=True, smooth=True),
                Line([(x, TOP - 12), (x, y - 9)], "star", 1),
                Label(min(x, WIDTH - half), TOP - 22, note, "star", "middle", True),
                Dot(x, y, 8, "paper"),
                Line([(x - 5, y - 5), (x + 5, y + 5)], "star", 2.6),
                Line([(x - 5, y + 5), (x + 5, y - 5)], "star", 2.6),
            ]
        if len(self.best) < len(self.moments):
            return shapes
        share = self.share(self.best[-1])
        size = percent(share) if share < 10 else f"×{min(share, 999):.0f}"
        return [*shapes, Label(RIGHT + 9, points[-1][1], f"★{size}", "star")]

    def strips(self) -> list[list[Shape]]:
        """Under the steps, the tokens of the answer and of the best sequence, where they fit."""
        say, spell = self.voice.say, self.voice.spell
        numbers: list[Shape] = [Label(2, 0, say.text("race-step"), "soft")]
        numbers += [
            Label(self.x(n), 0, str(n), "soft", "middle") for n in range(1, len(self.moments))
        ]
        rows: list[tuple[str, Candidate, Colour]] = [("race-best", self.best[-1], "star")]
        if not self.run.finds_best:
            rows.insert(0, ("figure-answer", self.run.winner, "tone0"))
        strips = [numbers]
        for id, sequence, colour in rows:
            labels = [Label(2, 0, say.text(id), colour, bold=True)]
            edge = 2.0 + text_width(labels[0].text, True)
            for n, token in enumerate(map(spell.token, sequence.tokens), 1):
                half = text_width(token) / 2
                if self.x(n) - half < edge or self.x(n) + half > WIDTH:
                    return [numbers]
                labels.append(Label(self.x(n), 0, token, colour, "middle"))
                edge = self.x(n) + half + 2
            strips.append([*labels])
        return strips


def race(voice: Voice, moments: Sequence[Moment], goal: Candidate, top: float) -> Figure:
    say, layout = voice.say, _Race(voice, moments, goal, top)
    shapes = [*layout.grid(), *layout.runners(), *layout.the_best()]
    strips = layout.strips()
    for n, strip in enumerate(strips):
        y = BOTTOM + 20 + STRIP * n
        shapes += [each._replace(y=y) for each in strip if isinstance(each, Label)]
    across = [(0, 9), (30, 9)]
    key = [
        KeyEntry(
            [Box(0, 0, 30, 18, 0, "tone0", None, 0.14), Line(across, "tone0", 2.2)],
            say.text("key-beam"),
        ),
        KeyEntry([Line(across, "line", 1), Dot(27, 9, 2.5, "line")], say.text("key-dropped")),
        KeyEntry([Line(across, "star", 2.6)], say.text("key-best")),
    ]
    if layout.run.loss and len(layout.best) > len(layout.run.loss.lineage):
        key.append(KeyEntry([Line(across, "star", 2.6, dashed=True)], say.text("key-never")))
    title = say.text("race-title", run=layout.run.label)
    return Figure(title, WIDTH, BOTTOM + 12 + STRIP * len(strips), shapes, key)
