"""The race: each candidate's probability as a share of its step's leader, over a whole run."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..analysis.moment import Moment
from ..analysis.run import Run
from ..search.candidate import Candidate
from ..words.numbers import percent
from ..words.voice import Voice
from .selection import listed
from .shapes import (
    LINE_HEIGHT,
    PHONE_WIDTH,
    Band,
    Box,
    Colour,
    Dot,
    Figure,
    KeyEntry,
    Label,
    Line,
    Mark,
    Point,
    Shape,
    cross,
)
from .text import text_width, wrapped

LEFT = 58
RIGHT = 314
TOP = 54
BOTTOM = 250
MOST_STEPS = 12
MOST_WIDTH = 16
HIGHEST = 2.0  # a share above this is drawn at it, and labelled with its true size
NAMES_LEFT = RIGHT + 14  # where the names at the ends of the lines begin
STRIP = 22  # the height of a line of text under the chart


def fits(run: Run) -> bool:
    is_a_race = run.method.has_one_ranking and run.goal is not None
    return is_a_race and 1 < run.last <= MOST_STEPS and run.width <= MOST_WIDTH


def _share(run: Run, candidate: Candidate, step: int) -> float:
    """The candidate's probability, divided by that of the best candidate of `step`."""
    if step == 0:
        return 1.0
    leader = run.trace.steps[step - 1].candidates[0]
    return math.exp(min(candidate.score - leader.score, 20))  # or it could overflow


def ceiling(runs: Iterable[Run]) -> float:
    """One top for the axes of several races, so that they can be set side by side."""
    highest: float = 1
    for run in runs:
        if run.goal:
            for beginning in run.goal.lineage[: run.last + 1]:
                highest = max(highest, _share(run, beginning, beginning.step))
    return min(HIGHEST, highest)


def _loss_sign(note: str, at: Point) -> list[Shape]:
    """A cross, with a note above the chart that points to it."""
    x, y = at
    half = text_width(note, True) / 2
    return [
        Line([(x, TOP - 12), (x, y - 9)], "star", 1),
        Label(min(x, NAMES_LEFT - 4 - half), TOP - 22, note, "star", "middle", True),
        Dot(x, y, 8, "paper"),
        *cross(x, y),
    ]


class _LineEnd(NamedTuple):
    y: float
    colour: Colour
    name: str
    details: Sequence[str]  # lines to stand under the name


class _Race:
    def __init__(
        self, voice: Voice, moments: Sequence[Moment], goal: Candidate, top: float
    ) -> None:
        self.voice = voice
        self.moments = moments
        self.run = moments[0].run
        self.highest_share = top
        self.best = goal.lineage[: len(moments)]  # the best sequence's beginning at each step

    def _x(self, step: int) -> float:
        return LEFT + (RIGHT - LEFT) * step / self.run.last

    def _y(self, share: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * min(share / self.highest_share, 1)

    def _point_at(self, candidate: Candidate, step: int) -> Point:
        return self._x(step), self._y(_share(self.run, candidate, step))

    def _point(self, candidate: Candidate) -> Point:
        return self._point_at(candidate, candidate.step)

    def beam(self) -> Band:
        """The area from each step's leader down to its last survivor."""
        upper = [(self._x(moment.number), self._y(1) - 6) for moment in self.moments]
        last_survivors = [self._point(moment.survivors[-1]) for moment in self.moments]
        lower = [(x, y + 6) for x, y in last_survivors]
        return Band(upper, lower, "tone0", 0.14)

    def grid(self) -> list[Shape]:
        say = self.voice.say
        shapes: list[Shape] = [Label(2, 10, say.text("race-axis"), "soft")]
        for share, name in ((0, "0"), (0.5, say.text("race-half")), (1, say.text("race-leader"))):
            y = self._y(share)
            shapes.append(Line([(LEFT, y), (RIGHT, y)], "grid"))
            shapes.append(Label(LEFT - 6, y, name, "soft", "end"))
        return shapes

    def candidates(self) -> list[Shape]:
        """A line to each candidate from its parent. The survivors are drawn in front."""
        dropped: list[Shape] = []
        surviving: list[Shape] = []
        for moment in self.moments[1:]:
            for candidate in listed(moment):
                x, y = self._point(candidate)
                points = [self._point(candidate.parent or candidate), (x, y)]
                fate = moment.step.fate(candidate)
                if fate == "kept":
                    surviving.append(Line(points, "tone0", 2.2, smooth=True))
                    surviving.append(Dot(x, y, 4.5, "tone0"))
                elif fate == "finished":
                    surviving.append(Line(points, "tone0", 2.2, smooth=True))
                    surviving.append(Box(x - 5, y - 5, 10, 10, fill="tone0"))
                else:
                    dropped.append(Line(points, "line", opacity=0.45, smooth=True))
                    dropped.append(Dot(x, y, 2.5, "line"))
        return dropped + surviving

    def _best_points(self) -> list[Point]:
        points = [self._point(beginning) for beginning in self.best]
        run = self.run
        if run.loss in run.pushed_out:  # once finished, it keeps its score until it loses its place
            waiting = range(len(points), run.pushed_out[run.loss] + 1)
            points += [self._point_at(run.loss, step) for step in waiting]
        return points

    def _loss_note(self, loss: Candidate, lost_at: int) -> str:
        say = self.voice.say
        if loss in self.run.pushed_out:
            return say.text("race-ousted")
        if self.moments[lost_at].step.fate(loss) == "cut":
            return say.text("race-cut")
        return say.text("race-pruned")

    def answer(self) -> Dot:
        """A highlight behind the answer's last dot."""
        return Dot(*self._point(self.run.winner), 11, "marker")

    def _lead_of_the_best(self) -> str:
        """How far a lost sequence would have been ahead at the last step, if it would."""
        say = self.voice.say
        share = _share(self.run, self.best[-1], self.run.last)
        if share < 1.005:
            return ""
        if share < 3:
            return say.text("race-ahead", share=percent(share - 1))
        if share < 1000:
            return say.text("race-times", times=f"{share:.0f}")
        return say.text("race-far-ahead")

    def _line_ends(self) -> list[_LineEnd]:
        """Of the best sequence and the answer, if they reach the last step."""
        say, run = self.voice.say, self.run
        ends = []
        if self.best[-1].step == run.last:
            _, y = self._point(self.best[-1])
            lead = self._lead_of_the_best()
            details = wrapped(lead, PHONE_WIDTH - NAMES_LEFT) if lead else []
            ends.append(_LineEnd(y, "star", f"★ {say.text('race-best')}", details))
        if run.winner.step == run.last:
            _, y = self._point(run.winner)
            ends.append(_LineEnd(y, "tone0", say.text("figure-answer"), []))
        return sorted(ends, key=lambda end: end.y)

    def names(self) -> list[Label]:
        """Each stands beside the end of its line, or as far above it as the next one needs."""
        labels = []
        lowest_free = float(BOTTOM)
        for end in reversed(self._line_ends()):
            y = min(end.y, lowest_free - LINE_HEIGHT * len(end.details))
            labels.append(Label(NAMES_LEFT, y, end.name, end.colour, bold=True))
            for row, line in enumerate(end.details, 1):
                labels.append(Label(NAMES_LEFT, y + LINE_HEIGHT * row, line, end.colour))
            lowest_free = y - LINE_HEIGHT
        return labels

    def best_sequence(self) -> list[Shape]:
        """Its line, which is dashed from where the run loses it."""
        points = self._best_points()
        loss = self.run.loss
        lost_at = self.run.lost_at
        shapes: list[Shape]
        if loss and lost_at:
            shapes = [
                Line(points[: lost_at + 1], "star", 2.6, smooth=True),
                Line(points[lost_at:], "star", 2.6, dashed=True, smooth=True),
                *_loss_sign(self._loss_note(loss, lost_at), points[lost_at]),
            ]
        else:
            shapes = [Line(points, "star", 2.6, smooth=True)]
        return shapes

    def _step_strip(self) -> list[Label]:
        labels = [Label(2, 0, self.voice.say.text("race-step"), "soft")]
        for step in range(1, len(self.moments)):
            labels.append(Label(self._x(step), 0, str(step), "soft", "middle"))
        return labels

    def _token_strip(self, heading: str, sequence: Candidate, colour: Colour) -> list[Label]:
        """Each token under its step. The strip is empty if they do not all fit."""
        labels = [Label(2, 0, heading, colour, bold=True)]
        taken_up_to = 2.0 + text_width(heading, True)
        for step, token in enumerate(sequence.tokens, 1):
            x = self._x(step)
            text = self.voice.spell.token(token)
            half = text_width(text) / 2
            if x - half < taken_up_to or x + half > PHONE_WIDTH:
                return []
            labels.append(Label(x, 0, text, colour, "middle"))
            taken_up_to = x + half + 2
        return labels

    def strips(self) -> list[list[Label]]:
        """The steps' numbers, then the tokens of the answer and the best sequence, if they fit."""
        say = self.voice.say
        tokens = []
        if not self.run.finds_best:
            tokens.append(self._token_strip(say.text("figure-answer"), self.run.winner, "tone0"))
        tokens.append(self._token_strip(say.text("race-best"), self.best[-1], "star"))
        if all(tokens):
            return [self._step_strip(), *tokens]
        return [self._step_strip()]

    def key(self) -> list[KeyEntry]:
        say = self.voice.say
        across = [(0, 9), (30, 9)]
        shade = Box(0, 0, 30, 18, fill="tone0", opacity=0.14)
        key = [
            KeyEntry([shade, Line(across, "tone0", 2.2)], say.text("key-beam")),
            KeyEntry([Line(across, "line"), Dot(27, 9, 2.5, "line")], say.text("key-dropped")),
            KeyEntry([Line(across, "star", 2.6)], say.text("key-best")),
        ]
        if self.moments[-1].all_finished:
            key.append(KeyEntry([Box(10, 4, 10, 10, fill="tone0")], say.text("key-finished")))
        if self.run.winner.step < self.run.last:  # or else its line has a name
            ring: list[Mark] = [Dot(15, 9, 9, "marker"), Box(10, 4, 10, 10, fill="tone0")]
            key.append(KeyEntry(ring, say.text("key-answer")))
        if self.run.loss and self.best[-1].step > self.run.loss.step:
            key.append(KeyEntry([Line(across, "star", 2.6, dashed=True)], say.text("key-never")))
        return key


def race(voice: Voice, moments: Sequence[Moment], goal: Candidate, top: float) -> Figure:
    """`goal` is the best sequence, and `top` is the share at the top of the axis."""
    chart = _Race(voice, moments, goal, top)
    shapes = [chart.beam(), *chart.grid(), chart.answer(), *chart.candidates()]
    shapes += [*chart.best_sequence(), *chart.names()]
    strips = chart.strips()
    for row, strip in enumerate(strips):
        y = BOTTOM + 20 + STRIP * row
        shapes += [label._replace(y=y) for label in strip]
    title = voice.say.text("race-title", run=chart.run.label)
    return Figure(title, PHONE_WIDTH, BOTTOM + 12 + STRIP * len(strips), shapes, chart.key())
