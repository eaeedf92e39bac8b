"""The map: every sequence, as wide as it is likely, and how little of it a run ever sees."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..analysis.run import Run
from ..arithmetic import add_up
from ..search.model import Tokens
from ..words.voice import Voice
from .shapes import Box, Colour, Figure, KeyEntry, Label, Line, Shape, Tiles
from .text import text_width

WIDTH = 420
LEFT, RIGHT = 24, 418
MOST_NODES, MOST_DEPTH = 6_000, 10
DEPTH_ROOM, TALLEST_ROW, ROW_GAP = 260, 56, 4
SEAM = 0.7
THINNEST = 2.2  # unseen tiles below this are drawn as one, and seen ones are widened to it

State = Literal["unseen", "skipped", "cut", "kept"]
PAINTS: dict[State, tuple[Colour, float]] = {
    "unseen": ("grid", 0.7),
    "skipped": ("tone1", 0.42),
    "cut": ("tone0", 0.36),
    "kept": ("tone0", 1),
}


class _Tile(NamedTuple):
    tokens: Tokens
    x: float
    width: float


def fits(run: Run) -> bool:
    optimum = run.truth.optimum
    return optimum is not None and optimum.nodes <= MOST_NODES and optimum.depth <= MOST_DEPTH


def _levels(run: Run) -> Iterator[list[_Tile]]:
    source, level = run.source, [_Tile((), LEFT, RIGHT - LEFT)]
    for _ in range(run.settings.steps):
        below = []
        for tokens, x, width in level:
            row = () if tokens and tokens[-1] in source.end else source.choices(tokens)
            row = run.truth.constraints.sift(tokens, row).allowed
            top = max((each.log for each in row), default=0) if source.values == "weights" else 0
            shares = [(math.exp(each.log - top), each.token) for each in row]
            total = add_up(share for share, _ in shares)
            scale = width / (total if source.values == "weights" and row else max(1, total))
            for share, token in sorted(shares, key=lambda pair: -pair[0]):
                below.append(_Tile((*tokens, token), x, share * scale))
                x += share * scale
        if not below:
            return
        yield (level := below)


def _fates(run: Run | None) -> dict[Tokens, str]:
    steps = run.trace.steps if run else ()
    return {each.tokens: step.fate(each) for step in steps for each in step.candidates}


def _spans(tiles: list[_Tile], seen: bool) -> list[tuple[float, float]]:
    spans: list[tuple[float, float]] = []
    for _, x, width in tiles:
        touches = spans and x - sum(spans[-1]) < 0.01
        if touches and not seen and min(spans[-1][1], width) < THINNEST and spans[-1][1] < 12:
            spans[-1] = spans[-1][0], spans[-1][1] + width
        else:
            spans.append((x, width))
    return [(x, max(width, THINNEST if seen else 1) - SEAM) for x, width in spans]


def sequence_map(voice: Voice, run: Run, unpruned: Run | None = None) -> Figure:
    """With `unpruned`, it marks what that run builds and this one is spared."""
    say, levels, fates, others = voice.say, list(_levels(run)), _fates(run), _fates(unpruned)
    pitch = min(TALLEST_ROW, DEPTH_ROOM // len(levels))
    height, best = pitch - ROW_GAP, run.goal.tokens if run.goal else ()

    def state(tokens: Tokens) -> State:
        if tokens not in fates:
            return "skipped" if tokens in others else "unseen"
        return "kept" if fates[tokens] in ("kept", "finished") else "cut"

    shapes: list[Shape] = []
    used: set[State] = set()
    tip = LEFT, 0.0
    for depth, level in enumerate(levels):
        y = 2 + depth * pitch
        shapes.append(Label(LEFT - 7, y + height / 2, str(depth + 1), "soft", "end"))
        for each, paint in PAINTS.items():
            if tiles := [tile for tile in level if state(tile.tokens) == each]:
                shapes.append(Tiles(_spans(tiles, each != "unseen"), y, height, *paint))
                used.add(each)
        for tokens, x, width in level:
            text = voice.spell.token(tokens[-1]) if width > 12 else ""
            if text and text_width(text) + 3 <= width:
                ink: Colour = "paper" if state(tokens) == "kept" else "ink"
                shapes.append(Label(x + width / 2, y + height / 2, text, ink, "middle"))
            if tokens == best[: depth + 1]:
                shapes.append(Box(x - 0.5, y, max(width, 2), height, 0, None, "star"))
                tip = round(x + width / 2), y + height
    bottom, note = len(levels) * pitch + 8, say.text("map-best")
    half = text_width(note, True) / 2
    shapes.append(Line([tip, (tip[0], bottom)], "star", 1.5))
    shapes.append(
        Label(min(max(tip[0], half), WIDTH - half), bottom + 11, note, "star", "middle", True)
    )
    key = [
        KeyEntry([Box(0, 0, 30, 18, 0, colour, None, opacity)], say.text(f"key-map-{each}"))
        for each, (colour, opacity) in reversed(PAINTS.items())
        if each in used
    ]
    nodes = run.truth.optimum.nodes if run.truth.optimum else 0
    title = say.text("map-title", run=run.label, built=run.nodes, n=nodes)
    return Figure(title, WIDTH, bottom + 24, shapes, key)
