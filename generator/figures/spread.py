"""Some sequences as one tree, which shows how soon they part."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..search.model import Tokens
from ..words.numbers import letter
from ..words.spelling import GAP, LONGEST_WORD
from ..words.voice import Voice
from . import nodes
from .nodes import Pill
from .palette import tone
from .shapes import PHONE_WIDTH, Colour, Dot, Figure, Label, Line, Point, Shape, facing
from .text import text_width

PITCH = 33
ROOT_X = 8
NARROWEST_GAP = 18
WIDEST_GAP = 46
MOST_COLUMNS = 8


class _Columns(NamedTuple):
    texts: dict[Tokens, str]  # of each beginning that gets a node
    widths: list[int]


def _columns(sequences: Sequence[Tokens], names: Mapping[str, str], count: int) -> _Columns:
    """The nodes in `count` columns. The last column stands for all that comes after the others."""
    texts: dict[Tokens, str] = {}
    for sequence in sequences:
        for length, token in enumerate(sequence[: count - 1], 1):
            texts[sequence[:length]] = names[token]
    for sequence in sequences:
        if len(sequence) == count:
            texts[sequence] = names[sequence[-1]]
        elif len(sequence) > count:
            texts[sequence] = f"{GAP} {names[sequence[-1]]}"
    widths = [0] * count
    for beginning, text in texts.items():
        column = min(len(beginning), count) - 1
        widths[column] = max(widths[column], Pill(0, 0, [text]).width)
    return _Columns(texts, widths)


def _fitted(voice: Voice, sequences: Sequence[Tokens], room: int) -> _Columns:
    """The fullest form of the tree that fits, or else the shortest."""
    depth = max(len(sequence) for sequence in sequences)
    tokens = sorted({token for sequence in sequences for token in sequence})
    for count in range(min(depth, MOST_COLUMNS), 0, -1):
        for longest_token in (24, LONGEST_WORD):
            columns = _columns(sequences, voice.spell.clipped(tokens, longest_token), count)
            if sum(columns.widths) + NARROWEST_GAP * count <= room:
                return columns
    return columns


def _tag(places: Sequence[int], lettered: bool) -> str:
    """What stands after a sequence: the letters of its places, or how often it occurs."""
    if not lettered:
        return f"×{len(places)}" if len(places) > 1 else ""
    if len(places) > 3:
        return f"{letter(places[0])} +{len(places) - 1}"
    return " ".join(letter(place) for place in places)


def _beginnings(sequence: Tokens) -> Iterator[Tokens]:
    for length in range(len(sequence) + 1):
        yield sequence[:length]


def _begins_with(sequence: Tokens, beginning: Tokens) -> bool:
    return sequence[: len(beginning)] == beginning


def _in_tree_order(sequences: Iterable[Tokens]) -> list[Tokens]:
    """Those that begin alike come together. Otherwise they keep their order."""
    first_seen: dict[Tokens, int] = {}
    paths: dict[Tokens, list[int]] = {}
    for sequence in sequences:
        for beginning in _beginnings(sequence):
            first_seen.setdefault(beginning, len(first_seen))
        paths[sequence] = [first_seen[beginning] for beginning in _beginnings(sequence)]
    return sorted(paths, key=lambda sequence: paths[sequence])


class _Layout:
    """Where each node stands. A node is named by the tokens that lead to it."""

    def __init__(self, voice: Voice, sequences: Sequence[Tokens], room: int) -> None:
        self.texts, widths = _fitted(voice, sequences, room)
        self.gap = min(WIDEST_GAP, (room - sum(widths)) // len(widths))
        self.lefts = []
        self.right = ROOT_X
        for width in widths:
            self.lefts.append(self.right + self.gap)
            self.right += self.gap + width
        self.rows = _in_tree_order(sequences)

    def _column(self, node: Tokens) -> int:
        return min(len(node), len(self.lefts)) - 1

    def pill(self, node: Tokens) -> Pill:
        ys = [
            PITCH * (row + 0.5)
            for row, sequence in enumerate(self.rows)
            if _begins_with(sequence, node)
        ]
        x = self.lefts[self._column(node)] if node else ROOT_X
        return Pill(x, (ys[0] + ys[-1]) / 2, [self.texts.get(node, "")])

    def route_to(self, node: Tokens, pill: Pill) -> list[Point]:
        parent = node[: self._column(node)]
        parent_pill = self.pill(parent)
        start = parent_pill.right - 4 if parent else ROOT_X
        return [(start, parent_pill.y), (pill.x - self.gap, parent_pill.y), (pill.x + 2, pill.y)]


def spread(
    voice: Voice, title: str, sequences: Sequence[Tokens], lettered: bool, width: int = PHONE_WIDTH
) -> Figure:
    """If `lettered`, each sequence has the letter and the colour of its place in `sequences`."""
    places: dict[Tokens, list[int]] = {}
    for place, sequence in enumerate(sequences):
        places.setdefault(sequence, []).append(place)
    tags = {sequence: _tag(places[sequence], lettered) for sequence in places}
    tag_room = max(text_width(tag, True) for tag in tags.values())
    layout = _Layout(voice, list(places), width - ROOT_X - 8 - tag_room)

    edges: list[Shape] = []
    front: list[Shape] = [Dot(ROOT_X, layout.pill(()).y, 6, "ink")]
    for node in layout.texts:
        pill = layout.pill(node)
        colour: Colour = "line"
        if node in places:
            colour = tone(places[node][0] if lettered else 0)
            if tags[node]:
                front.append(Label(pill.right + 6, pill.y, tags[node], colour, bold=True))
        front += nodes.draw(pill, "kept" if node in places else "open", colour)
        passing = sum(len(places[sequence]) for sequence in places if _begins_with(sequence, node))
        thickness = 1 + 11 * passing / max(4, len(sequences))
        edges.append(Line(layout.route_to(node, pill), colour, thickness, smooth=True))

    right: float = layout.right
    for sequence, tag in tags.items():
        right = max(right, layout.pill(sequence).right + 8 + text_width(tag, True))
    figure = Figure(title, right, PITCH * len(places), [*edges, *front])
    return facing(figure, voice.spell.rtl)
