"""Some sequences as one tree, which shows how soon they part."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..search.model import Tokens
from ..words.numbers import letter
from ..words.spelling import GAP
from ..words.voice import Voice
from . import nodes
from .nodes import Pill
from .palette import tone
from .shapes import Colour, Dot, Figure, Label, Line, Shape, facing
from .text import text_width

WIDTH, PITCH = 420, 33
ROOT, NARROWEST_GAP, WIDEST_GAP = 8, 18, 46
MOST_COLUMNS = 8


class _Columns(NamedTuple):
    texts: dict[Tokens, str]  # of each beginning that gets a node
    widths: list[int]


def _abridged(voice: Voice, sequences: Sequence[Tokens]) -> Iterator[_Columns]:
    """Ever shorter forms. The last column stands for all that comes after the others."""
    depth = max(map(len, sequences))
    tokens = sorted({token for each in sequences for token in each})
    for columns in range(min(depth, MOST_COLUMNS), 0, -1):
        for longest in (24, 9):
            names = voice.spell.clipped(tokens, longest)
            texts = {
                each[:n]: names[each[n - 1]]
                for each in sequences
                for n in range(1, min(columns, len(each) + 1))
            }
            texts |= {
                e: f"{GAP} " * (len(e) > columns) + names[e[-1]]
                for e in sequences
                if len(e) >= columns
            }
            widths = [0] * columns
            for each, text in texts.items():
                n = min(len(each), columns) - 1
                widths[n] = max(widths[n], Pill(0, 0, [text]).width)
            yield _Columns(texts, widths)


def _tag(places: Sequence[int]) -> str:
    letters = [letter(each) for each in places]
    return " ".join(letters if len(letters) <= 3 else [letters[0], f"+{len(letters) - 1}"])


def spread(
    voice: Voice, title: str, sequences: Sequence[Tokens], lettered: bool, width: int = WIDTH
) -> Figure:
    """If `lettered`, each sequence has the letter and the colour of its place."""
    owners: dict[Tokens, list[int]] = {}
    for place, each in enumerate(sequences):
        owners.setdefault(each, []).append(place)
    tags = {e: _tag(p) if lettered else f"×{len(p)}" * (len(p) > 1) for e, p in owners.items()}
    room = width - ROOT - 8 - max(text_width(tag, True) for tag in tags.values())
    for texts, widths in _abridged(voice, list(owners)):  # noqa: B007
        if sum(widths) + NARROWEST_GAP * len(widths) <= room:
            break
    gap = min(WIDEST_GAP, (room - sum(widths)) // len(widths))
    lefts = [ROOT + sum(widths[:n]) + gap * (n + 1) for n in range(len(widths))]
    born = {
        each: n
        for n, each in enumerate(dict.fromkeys(e[:n] for e in owners for n in range(len(e) + 1)))
    }
    ends = sorted(owners, key=lambda e: [born[e[:n]] for n in range(len(e) + 1)])

    def place_of(node: Tokens) -> Pill:
        ys = [PITCH * (n + 0.5) for n, each in enumerate(ends) if each[: len(node)] == node]
        x = lefts[min(len(node), len(lefts)) - 1] if node else ROOT
        return Pill(x, (ys[0] + ys[-1]) / 2, [texts.get(node, "")])

    lines: list[Shape] = []
    front: list[Shape] = [Dot(ROOT, place_of(()).y, 6, "ink")]
    for node in texts:
        pill, above = place_of(node), node[: min(len(node), len(lefts)) - 1]
        through = sum(len(p) for each, p in owners.items() if each[: len(node)] == node)
        start, bend = place_of(above), pill.x - gap
        colour: Colour = "line"
        if node in owners:
            colour = tone(owners[node][0] * lettered)
            front.append(Label(pill.right + 6, pill.y, tags[node], colour, bold=True))
        route = [
            (start.right - 4 if above else ROOT, start.y),
            (bend, start.y),
            (pill.x + 2, pill.y),
        ]
        lines.append(Line(route, colour, 1 + 11 * through / max(4, len(sequences)), smooth=True))
        front += nodes.draw(pill, "kept" if node in owners else "open", colour)
    right = max(place_of(each).right + 8 + text_width(tag, True) for each, tag in tags.items())
    right = max(right, lefts[-1] + widths[-1])
    shapes = [each for each in (*lines, *front) if not isinstance(each, Label) or each.text]
    return facing(Figure(title, right, PITCH * len(ends), shapes), voice.spell.rtl)
