"""A whole run at a glance: only the survivors, and what became of the best sequence."""

from collections.abc import Sequence

from ..analysis.moment import Moment
from ..analysis.run import Run
from ..search.candidate import Candidate
from ..words.findings import fortune
from ..words.spelling import LONGEST_WORD
from ..words.voice import Voice
from . import nodes
from .nodes import Look, Pill
from .shapes import (
    PHONE_WIDTH,
    Box,
    Colour,
    Figure,
    KeyEntry,
    Label,
    Line,
    Node,
    Point,
    Shape,
    facing,
)

TOP = 38
PITCH = 34
NARROWEST_GAP = 16
WIDEST_GAP = 44
MOST_STEPS = 8
MOST_WIDTH = 8


def fits(run: Run) -> bool:
    return run.method.has_one_ranking and run.last <= MOST_STEPS and run.width <= MOST_WIDTH


def _column(moment: Moment) -> list[Candidate]:
    return [*moment.survivors, moment.loss] if moment.loss else list(moment.survivors)


def _below_the_cut(run: Run) -> Candidate | None:
    """The lost sequence, unless it was in the beam first and was pushed out later."""
    return None if run.loss in run.pushed_out else run.loss


def _pills(
    voice: Voice, run: Run, columns: Sequence[Sequence[Candidate]], cut_y: float
) -> dict[Candidate, Pill]:
    """Each candidate's pill at its height. Its x is yet to be set."""
    tokens = {candidate.token for column in columns for candidate in column}
    names = voice.spell.clipped(sorted(tokens), LONGEST_WORD)
    dropped = _below_the_cut(run)
    pills = {}
    for column in columns:
        for place, candidate in enumerate(column):
            y = cut_y + 20 if candidate is dropped else TOP + place * PITCH
            pills[candidate] = Pill(0, y, [names[candidate.token]], candidate is run.furthest)
    return pills


def _look_and_colour(moment: Moment, candidate: Candidate, in_answer: bool) -> tuple[Look, Colour]:
    if candidate is moment.run.loss:
        return "pruned", "star"
    if not in_answer:
        return "abandoned", "line"
    if moment.step.fate(candidate) == "finished":
        return "finished", "tone0"
    return "kept", "tone0"


def _route(parent: Pill, child: Pill, column_left: float, gap: float) -> list[Point]:
    """It is level within both columns, and bends only in the gap between them."""
    start, bend, end = nodes.route(parent, column_left - gap, child)
    return [start, bend, (column_left, child.y), end]


def _key(voice: Voice, run: Run) -> list[KeyEntry]:
    say = voice.say
    box = Box(1, 1, 28, 16, radius=8, fill="paper")
    key = [
        KeyEntry([box._replace(fill="tone0")], say.text("key-answer")),
        KeyEntry([box._replace(stroke="line")], say.text("key-also")),
    ]
    if run.loss:
        key.append(KeyEntry([box._replace(stroke="star", dashed=True)], say.text("key-lost")))
    if run.furthest:
        key.append(KeyEntry([Label(15, 9, "★", "star", "middle")], say.text("key-star")))
    return key


def outline(voice: Voice, moments: Sequence[Moment]) -> Figure:
    run = moments[0].run
    columns = [_column(moment) for moment in moments[1:]]
    cut_y = TOP + (max(len(moment.survivors) for moment in moments) - 0.5) * PITCH + 2
    pills = _pills(voice, run, columns, cut_y)
    widths = [max(pills[candidate].width for candidate in column) for column in columns]
    widest_that_fits = (PHONE_WIDTH - 4 - sum(widths)) // max(1, len(widths) - 1)
    gap = max(NARROWEST_GAP, min(WIDEST_GAP, widest_that_fits))
    answer = set(run.winner.lineage)
    dropped = _below_the_cut(run)

    edges: list[Shape] = []
    front: list[Shape] = []
    left = 2
    for moment, column, width in zip(moments[1:], columns, widths, strict=True):
        front.append(Label(left + width / 2, 11, str(moment.number), "soft", "middle"))
        for candidate in column:
            pill = pills[candidate]._replace(x=left + (width - pills[candidate].width) // 2)
            pills[candidate] = pill
            look, colour = _look_and_colour(moment, candidate, candidate in answer)
            front.append(Node(candidate.id, nodes.draw(pill, look, colour)))
            if candidate.parent not in pills:
                continue
            route = _route(pills[candidate.parent], pill, left, gap)
            if look == "abandoned":  # behind the others
                edges.insert(0, Line(route, colour, 1.5, smooth=True))
            else:
                edges.append(Line(route, colour, 3.5, dashed=candidate is dropped, smooth=True))
        left += width + gap

    right = max(left - gap + 2, 60)
    height = cut_y + (36 if dropped else 4)
    cut_line = Line([(0, cut_y), (right, cut_y)], "ink", dashed=True)
    title = voice.say.plain(fortune(voice, run))
    figure = Figure(title, right, height, [cut_line, *edges, *front], _key(voice, run))
    return facing(figure, voice.spell.rtl)
