"""A whole run at a glance: only the survivors, and what became of the best sequence."""

from collections.abc import Sequence

from ..analysis.moment import Moment
from ..analysis.run import Run
from ..search.candidate import Candidate
from ..words.findings import fortune
from ..words.voice import Voice
from . import nodes
from .nodes import Look, Pill
from .shapes import Box, Colour, Figure, KeyEntry, Label, Line, Node, Shape, facing

WIDTH = 420
TOP, PITCH = 38, 34
GAP, WIDEST_GAP = 16, 44
MOST_STEPS, MOST_WIDTH = 8, 8


def fits(run: Run) -> bool:
    return run.method.searches and run.last <= MOST_STEPS and run.width <= MOST_WIDTH


def outline(voice: Voice, moments: Sequence[Moment]) -> Figure:
    run, say = moments[0].run, voice.say
    columns = [[*moment.survivors, *filter(None, [moment.loss])] for moment in moments[1:]]
    loss = None if run.loss in run.pushed_out else run.loss
    labels = voice.spell.clipped(sorted({each.token for c in columns for each in c}), 10)
    cut = TOP + (max(len(moment.survivors) for moment in moments) - 0.5) * PITCH + 2
    pills = {
        each: Pill(
            0,
            cut + 20 if each is loss else TOP + place * PITCH,
            [labels[each.token]],
            each is run.furthest,
        )
        for column in columns
        for place, each in enumerate(column)
    }
    widths = [max(pills[each].width for each in column) for column in columns]
    gap = max(GAP, min(WIDEST_GAP, (WIDTH - 4 - sum(widths)) // max(1, len(widths) - 1)))
    answer = set(run.winner.lineage)
    lines: list[Shape] = []
    front: list[Shape] = []
    x = 2
    for moment, column, width in zip(moments[1:], columns, widths, strict=True):
        front.append(Label(x + width / 2, 11, str(moment.number), "soft", "middle"))
        for each in column:
            pill = pills[each] = pills[each]._replace(x=x + (width - pills[each].width) // 2)
            look, colour = _look(moment, each, each in answer)
            front.append(Node(each.id, nodes.draw(pill, look, colour)))
            if each.parent in pills and each.parent:
                route = [*nodes.route(pills[each.parent], x - gap, pill)]
                route.insert(2, (x, pill.y))
                strong = colour != "line"
                line = Line(route, colour, 3.5 if strong else 1.5, 1, each is loss, True)
                lines.insert(len(lines) * strong, line)
        x += width + gap
    right = max(x - gap + 2, 60)
    key = [
        KeyEntry([Box(1, 1, 28, 16, 8, "tone0")], say.text("key-answer")),
        KeyEntry([Box(1, 1, 28, 16, 8, "paper", "line")], say.text("key-also")),
    ]
    if run.loss:
        key.append(KeyEntry([Box(1, 1, 28, 16, 8, "paper", "star", 1, True)], say.text("key-lost")))
    if run.furthest:
        key.append(KeyEntry([Label(15, 9, "★", "star", "middle")], say.text("key-star")))
    shapes = [Line([(0, cut), (right, cut)], "ink", 1, dashed=True), *lines, *front]
    title = say.plain(fortune(voice, run))
    return facing(Figure(title, right, cut + (36 if loss else 4), shapes, key), voice.spell.rtl)


def _look(moment: Moment, each: Candidate, in_answer: bool) -> tuple[Look, Colour]:
    if each is moment.run.loss:
        return "pruned", "star"
    finished = moment.step.fate(each) == "finished"
    if in_answer:
        return "finished" if finished else "kept", "tone0"
    return "abandoned", "line"
