"""The map: every sequence, as wide as it is likely, and how little of it a run ever sees."""

import math
from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from ..analysis.run import Run
from ..arithmetic import add_up
from ..search.model import Tokens
from ..words.voice import Voice
from .shapes import Box, Colour, Figure, KeyEntry, Label, Line, Point, Shape, Tiles
from .text import text_width

WIDTH = 420
LEFT = 24
RIGHT = 418
MOST_NODES = 6_000
MOST_DEPTH = 10
DEPTH_ROOM = 260  # the height of all the rows together
TALLEST_ROW = 56
ROW_GAP = 4
SEAM = 0.7  # between two tiles
THINNEST = 2.2  # unseen tiles below this are drawn as one, and seen ones are widened to it

State = Literal["unseen", "skipped", "cut", "kept"]
PAINTS: dict[State, tuple[Colour, float]] = {  # a colour and its opacity
    "unseen": ("grid", 0.7),
    "skipped": ("tone1", 0.42),
    "cut": ("tone0", 0.36),
    "kept": ("tone0", 1),
}
MESSAGES: dict[State, str] = {
    "kept": "key-map-kept",
    "cut": "key-map-cut",
    "skipped": "key-map-skipped",
    "unseen": "key-map-unseen",
}


class _Tile(NamedTuple):
    """One sequence, in the row for its length."""

    tokens: Tokens
    x: float
    width: float


def fits(run: Run) -> bool:
    optimum = run.truth.optimum
    return optimum is not None and optimum.nodes <= MOST_NODES and optimum.depth <= MOST_DEPTH


def _tiles_under(run: Run, parent: _Tile) -> Iterator[_Tile]:
    """The sequences that go on from `parent` share out its width, likeliest first."""
    source = run.source
    tokens = parent.tokens
    is_finished = tokens and tokens[-1] in source.end
    listed = () if is_finished else source.choices(tokens)
    choices = run.truth.constraints.sift(tokens, listed).allowed
    if not choices:
        return
    are_weights = source.values == "weights"
    highest = max(choice.log for choice in choices) if are_weights else 0
    shares = {choice.token: math.exp(choice.log - highest) for choice in choices}
    total = add_up(shares.values())
    # Probabilities that add up to less than 1 leave the rest of the width empty.
    unit = parent.width / (total if are_weights else max(1, total))
    x = parent.x
    for token in sorted(shares, key=lambda token: -shares[token]):
        width = shares[token] * unit
        yield _Tile((*tokens, token), x, width)
        x += width


def _rows(run: Run) -> Iterator[list[_Tile]]:
    row = [_Tile((), LEFT, RIGHT - LEFT)]
    for _ in range(run.settings.steps):
        row = [tile for parent in row for tile in _tiles_under(run, parent)]
        if not row:
            return
        yield row


def _states(run: Run, unpruned: Run | None) -> dict[Tokens, State]:
    """The state of each sequence that either run builds. All others are unseen."""
    states: dict[Tokens, State] = {}
    if unpruned:
        for step in unpruned.trace.steps:
            for candidate in step.candidates:
                states[candidate.tokens] = "skipped"
    for step in run.trace.steps:
        for candidate in step.candidates:
            survives = step.fate(candidate) in ("kept", "finished")
            states[candidate.tokens] = "kept" if survives else "cut"
    return states


def _merged(tiles: Sequence[_Tile]) -> list[tuple[float, float]]:
    """The x and width of the tiles, with thin neighbours joined into one."""
    spans: list[tuple[float, float]] = []
    for tile in tiles:
        if spans:
            last_x, last_width = spans[-1]
            touches = tile.x - (last_x + last_width) < 0.01
            if touches and min(last_width, tile.width) < THINNEST and last_width < 12:
                spans[-1] = last_x, last_width + tile.width
                continue
        spans.append((tile.x, tile.width))
    return spans


def _painted(tiles: Sequence[_Tile], state: State, y: float, height: float) -> Tiles:
    if state == "unseen":
        spans = [(x, max(width, 1) - SEAM) for x, width in _merged(tiles)]
    else:
        spans = [(tile.x, max(tile.width, THINNEST) - SEAM) for tile in tiles]
    colour, opacity = PAINTS[state]
    return Tiles(spans, y, height, colour, opacity)


def _token_label(voice: Voice, tile: _Tile, state: State, y: float) -> Label | None:
    """The tile's last token, if there is room for it."""
    if tile.width <= 12:
        return None
    text = voice.spell.token(tile.tokens[-1])
    if text_width(text) + 3 > tile.width:
        return None
    return Label(tile.x + tile.width / 2, y, text, "paper" if state == "kept" else "ink", "middle")


def _pointer_to_best(voice: Voice, tip: Point, bottom: float) -> list[Shape]:
    x, _ = tip
    note = voice.say.text("map-best")
    half = text_width(note, True) / 2
    return [
        Line([tip, (x, bottom)], "star", 1.5),
        Label(min(max(x, half), WIDTH - half), bottom + 11, note, "star", "middle", True),
    ]


def _key(voice: Voice, used: Collection[State]) -> list[KeyEntry]:
    entries = []
    for state, message in MESSAGES.items():
        if state in used:
            colour, opacity = PAINTS[state]
            sample = Box(0, 0, 30, 18, fill=colour, opacity=opacity)
            entries.append(KeyEntry([sample], voice.say.text(message)))
    return entries


def sequence_map(voice: Voice, run: Run, unpruned: Run | None = None) -> Figure:
    """With `unpruned`, the map also marks what that run builds and this one does not."""
    rows = list(_rows(run))
    states = _states(run, unpruned)
    pitch = min(TALLEST_ROW, DEPTH_ROOM // len(rows))
    height = pitch - ROW_GAP
    best = run.goal.tokens if run.goal else ()
    end_of_best = LEFT, 0.0
    shapes: list[Shape] = []
    used: set[State] = set()
    for step, row in enumerate(rows, 1):
        top = 2 + (step - 1) * pitch
        middle = top + height / 2
        shapes.append(Label(LEFT - 7, middle, str(step), "soft", "end"))
        for state in PAINTS:
            tiles = [tile for tile in row if states.get(tile.tokens, "unseen") == state]
            if tiles:
                shapes.append(_painted(tiles, state, top, height))
                used.add(state)
        for tile in row:
            if label := _token_label(voice, tile, states.get(tile.tokens, "unseen"), middle):
                shapes.append(label)
            if tile.tokens == best[:step]:
                shapes.append(Box(tile.x - 0.5, top, max(tile.width, 2), height, stroke="star"))
                end_of_best = round(tile.x + tile.width / 2), top + height
    bottom = len(rows) * pitch + 8
    shapes += _pointer_to_best(voice, end_of_best, bottom)
    all_nodes = run.truth.optimum.nodes if run.truth.optimum else 0
    title = voice.say.text("map-title", run=run.label, built=run.nodes, n=all_nodes)
    return Figure(title, WIDTH, bottom + 24, shapes, _key(voice, used))
