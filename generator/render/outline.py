"""A whole run at a glance: only the survivors, and what became of the best sequence."""

from dataclasses import dataclass
from itertools import accumulate

from ..analysis.moment import Moment
from ..search.trace import Candidate
from .figure import mono_width
from .spelling import spelling
from .tree import NODE, STAR, TOP

PITCH = 32
GAP = 24
MOST_STEPS = 8
MOST_WIDTH = 8


@dataclass(frozen=True)
class Box:
    label: str
    state: str
    starred: bool
    x: int
    y: int
    width: int


@dataclass(frozen=True)
class Outline:
    boxes: list[Box]
    edges: list[tuple[str, Box, Box]]
    headings: list[int]  # the middle of each step's column
    line: int  # the y at which the beam ends
    width: int
    height: int


def fits(moments: list[Moment]) -> bool:
    return len(moments) - 1 <= MOST_STEPS and moments[0].run.width <= MOST_WIDTH


def outline(moments: list[Moment]) -> Outline:
    run = moments[0].run
    spell, answer = spelling(run.table), set(run.trace.results[0].final.candidate.lineage)
    rows = max(len(moment.survivors) for moment in moments)
    line = TOP + rows * PITCH
    columns = [[*m.survivors, *filter(None, [m.loss])] for m in moments[1:]]
    labels = {each: spell.token(each.token, 10) for column in columns for each in column}
    widths = [
        16 + max(mono_width(labels[each]) + STAR * (each in run.starred) for each in column)
        for column in columns
    ]
    widths = [max(width, 48) for width in widths]
    lefts = list(accumulate((width + GAP for width in widths), initial=2))
    boxes: dict[Candidate, Box] = {}
    for column, x, width in zip(columns, lefts, widths, strict=False):
        for place, each in enumerate(column):
            state = "lost" if each is run.loss else "on" if each in answer else "old"
            y = line + 10 if each is run.loss else TOP + place * PITCH
            boxes[each] = Box(labels[each], state, each in run.starred, x, y, width)
    return Outline(
        boxes=list(boxes.values()),
        edges=[(box.state, boxes[c.parent], box) for c, box in boxes.items() if c.parent in boxes],
        headings=[x + width // 2 for x, width in zip(lefts, widths, strict=False)],
        line=line,
        width=lefts[-1] - GAP + 2,
        height=line + (12 + NODE if run.loss else 2),
    )
