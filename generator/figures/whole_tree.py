"""Every sequence of a tiny table, multiplied out, with the answers of some runs marked."""

import math
from collections.abc import Sequence

from ..analysis.run import Run
from ..analysis.sequence import Seq
from ..search.candidate import START, Candidate
from ..search.model import Tokens
from ..words.numbers import probability
from ..words.voice import Voice
from . import nodes
from .nodes import Pill
from .palette import tone
from .shapes import LINE_HEIGHT, Box, Colour, Dot, Figure, Label, Node, Shape, facing
from .text import text_width

MOST_SEQUENCES, MOST_DEPTH = 16, 3
BAR = 18


def fits(everything: Sequence[Seq] | None) -> bool:
    small = everything is not None and len(everything) <= MOST_SEQUENCES
    return small and all(each.length <= MOST_DEPTH for each in everything or ())


class _Layout:
    def __init__(self, voice: Voice, everything: Sequence[Seq], wide: bool) -> None:
        self.voice, self.wide = voice, wide
        self.leaves = sorted(
            (each.candidate for each in everything),
            key=lambda leaf: [(-each.choice.log, each.token) for each in leaf.lineage],
        )
        self.heading = [] if wide or not voice.prompt() else nodes.root_lines(voice, 400, False)
        pitch, top = (46, 26) if wide else (44, 26 + LINE_HEIGHT * len(self.heading))
        rows: dict[Candidate, list[float]] = {}
        for n, leaf in enumerate(self.leaves):
            y = top + n * pitch + 12 * len({each.tokens[0] for each in self.leaves[: n + 1]}) - 12
            for each in leaf.lineage:
                rows.setdefault(each, []).append(y)
        self.height = rows[START][-1] + pitch // 2 + (0 if wide else 10)
        clipped = voice.spell.clipped(sorted({each.token for each in rows}), 14)
        self.pills = {
            each: Pill(0, (ys[0] + ys[-1]) / 2, [clipped[each.token]]) for each, ys in rows.items()
        }
        self.pills[START] = self.pills[START]._replace(x=2, lines=nodes.root_lines(voice, 92))
        self.rights = [self.pills[START].right if wide else 12]
        for depth in range(1, max(len(leaf.tokens) for leaf in self.leaves) + 1):
            column = [each for each in rows if len(each.tokens) == depth]
            for each in column:
                self.pills[each] = self.pills[each]._replace(
                    x=self.rights[-1] + (112 if wide else 74)
                )
            self.rights.append(max(self.pills[each].right for each in column))

    def branches(self, colours: dict[Tokens, Colour]) -> list[Shape]:
        lines: list[Shape] = []
        front: list[Shape] = []
        for each, pill in self.pills.items():
            colour = colours.get(each.tokens)
            if each.parent is None:
                root = nodes.draw(pill, "trunk", "ink") if self.wide else [Dot(8, pill.y, 6, "ink")]
                front.append(Node(0, root))
                continue
            above, bend = self.pills[each.parent], self.rights[len(each.tokens) - 1]
            start = above.right - 4 if self.wide or each.parent.parent else 8
            points = [
                (start, above.y),
                (bend, above.y),
                (pill.x - 38, pill.y),
                (pill.x + 2, pill.y),
            ]
            share = min(1, each.choice.probability)
            line = nodes.edge(
                points, share, "kept" if colour else "cut", colour or "line", bool(colour)
            )
            lines.insert(len(lines) if colour else 0, line)
            shown = probability(each.choice.log, 2)
            factor = Label(
                pill.x - 4, pill.y - 11 - 5 * share, shown, colour or "soft", "end", bool(colour)
            )
            drawn = nodes.draw(pill, "kept" if colour else "open", colour or "line")
            front.append(Node(each.id, [*drawn, factor]))
        heading = [Label(2, LINE_HEIGHT * (n + 0.5), t) for n, t in enumerate(self.heading)]
        return [*lines, *front, *heading]

    def products(self, notes: dict[Tokens, tuple[str, Colour]]) -> tuple[list[Shape], float]:
        """Each sequence's probability as a product and as a bar. Also gives the right edge."""
        factors = {
            leaf: " × ".join(probability(each.choice.log, 2) for each in leaf.lineage[1:]) + " ="
            for leaf in self.leaves
        }
        x = self.rights[-1] + (26 + max(map(text_width, factors.values())) if self.wide else 2)
        left = x + 14 + max(text_width(probability(leaf.score), True) for leaf in self.leaves)
        top, room = max(leaf.score for leaf in self.leaves), 130 if self.wide else 76
        shapes: list[Shape] = []
        right = left + room
        for leaf in self.leaves:
            note, colour = notes.get(leaf.tokens, ("", "soft"))
            y, length = self.pills[leaf].y, max(1, room * math.exp(leaf.score - top))
            shapes.append(Label(x + 6, y, probability(leaf.score), colour, bold=bool(note)))
            shapes.append(Box(left, y - BAR / 2, length, BAR, 2, colour if note else "grid"))
            if self.wide:
                shapes.append(Label(x, y, factors[leaf], colour, "end"))
            if note and self.wide:
                shapes.append(Label(left + length + 8, y, note, colour, bold=True))
                right = max(right, left + length + 10 + text_width(note, True))
            elif note:
                shapes.append(Label(left + room, y + LINE_HEIGHT + 2, note, colour, "end", True))
        return shapes, right + 2


def whole_tree(voice: Voice, everything: Sequence[Seq], runs: Sequence[Run], wide: bool) -> Figure:
    colours: dict[Tokens, Colour] = {}
    notes: dict[Tokens, tuple[str, Colour]] = {}
    # The last run is the one that the figure argues for, so it takes the accent.
    for place, run in reversed(list(enumerate(reversed(runs)))):
        colours |= {each.tokens: tone(place) for each in run.winner.lineage}
        notes[run.answer.tokens] = run.label + " ★" * bool(run.finds_best), tone(place)
    layout = _Layout(voice, everything, wide)
    products, width = layout.products(notes)
    title = voice.say.text("whole-title", n=len(everything))
    figure = Figure(title, width, layout.height, [*layout.branches(colours), *products])
    return facing(figure, voice.spell.rtl)
