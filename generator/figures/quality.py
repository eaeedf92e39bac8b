"""The work and the BLEU of measured searches. Each pruned one stands under the run it prunes."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from ..words.catalogue import Catalogue
from ..words.measured import arm_label
from ..words.numbers import number, score
from .scale import Scale
from .shapes import LINE_HEIGHT, PHONE_WIDTH, Box, Dot, Figure, KeyEntry, Label, Line, Shape
from .text import text_width, wrapped

Arm = Mapping[str, Any]

INDENT = 10
BARS_LEFT = 150
BARS_RIGHT = 284
DOTS_LEFT = 300
DOTS_RIGHT = 376
TOP = 28
ROW_GAP = 6
GROUP_GAP = 10
BAR_HEIGHT = 15


class _Rows:
    def __init__(self, say: Catalogue, arms: Sequence[Arm]) -> None:
        self.say = say
        most_work = max(arm["total_fan_out"] for arm in arms)
        self.unit = (BARS_RIGHT - BARS_LEFT) / most_work
        self.bleu = Scale.over([arm["bleu"] for arm in arms], DOTS_LEFT, DOTS_RIGHT)
        self.shapes: list[Shape] = []
        self.top = float(TOP)

    def _bar(self, arm: Arm, unpruned: Arm, y: float) -> list[Shape]:
        length = arm["total_fan_out"] * self.unit
        full_length = unpruned["total_fan_out"] * self.unit
        top = y - BAR_HEIGHT / 2
        text = number(arm["total_fan_out"])
        room = text_width(text) + 8
        if BARS_LEFT + full_length + room <= BARS_RIGHT:
            label = Label(BARS_LEFT + full_length + 4, y, text)
        elif room <= length:
            label = Label(BARS_LEFT + 4, y, text, "paper")
        else:
            label = Label(BARS_LEFT + length + 4, y, text)
        return [
            Box(BARS_LEFT, top, full_length, BAR_HEIGHT, 2, "grid"),
            Box(BARS_LEFT, top, length, BAR_HEIGHT, 2, "tone0"),
            label,
        ]

    def _dot(self, arm: Arm, unpruned: Arm, y: float) -> list[Shape]:
        x = self.bleu.at(arm["bleu"])
        return [
            Line([(self.bleu.at(unpruned["bleu"]), y), (x, y)], "tone0", 2),
            Dot(x, y, 4.5, "tone0"),
            Label(PHONE_WIDTH, y, score(arm["bleu"], 1), anchor="end", bold=arm is unpruned),
        ]

    def _add(self, arm: Arm, unpruned: Arm) -> None:
        is_heading = arm is unpruned
        left = 0 if is_heading else INDENT
        y = self.top + LINE_HEIGHT / 2
        self.shapes += [*self._bar(arm, unpruned, y), *self._dot(arm, unpruned, y)]
        for line in wrapped(arm_label(self.say, arm), BARS_LEFT - left - 4, is_heading):
            self.shapes.append(Label(left, self.top + LINE_HEIGHT / 2, line, bold=is_heading))
            self.top += LINE_HEIGHT
        self.top += ROW_GAP

    def add_width(self, arms: Sequence[Arm]) -> None:
        """The first of these is the one that the others are compared with."""
        unpruned = arms[0]
        self.shapes.append(Line([(0, self.top), (PHONE_WIDTH, self.top)], "grid"))
        self.top += GROUP_GAP / 2
        x = self.bleu.at(unpruned["bleu"])
        first_shape = len(self.shapes)
        group_top = self.top
        for arm in arms:
            self._add(arm, unpruned)
        guide = Line([(x, group_top), (x, self.top - ROW_GAP)], "line", dashed=True)
        self.shapes.insert(first_shape, guide)


def _unpruned_first(arm: Arm) -> tuple[int, bool]:
    return arm["width"], bool(arm["rules"])


def quality(say: Catalogue, arms: Sequence[Arm]) -> Figure:
    """Toolkits do not report their fan out, so they are left out."""
    counted = sorted((arm for arm in arms if arm["total_fan_out"]), key=_unpruned_first)
    rows = _Rows(say, counted)
    for _, of_one_width in groupby(counted, lambda arm: arm["width"]):
        rows.add_width(list(of_one_width))
    headings = [
        Label(BARS_LEFT, 12, say.text("quality-x"), "soft"),
        Label(PHONE_WIDTH, 12, say.text("quality-y"), "soft", "end"),
    ]
    key = [
        KeyEntry([Box(0, 2, 30, BAR_HEIGHT, 2, "grid")], say.text("key-work-saved")),
        KeyEntry([Line([(15, 0), (15, 18)], "line", dashed=True)], say.text("key-unpruned-bleu")),
    ]
    return Figure(say.text("quality-title"), PHONE_WIDTH, rows.top, [*headings, *rows.shapes], key)
