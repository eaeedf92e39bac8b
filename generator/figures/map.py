"""The map: every sequence, as wide as it is likely, and how little of it a run ever sees."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from ..analysis.run import Run
from ..arithmetic import add_up
from ..search.model import Tokens
from ..words.voice import Voice
from .shapes import (
    PHONE_WIDTH,
    Colour,
    Dot,
    Figure,
    KeyEntry,
    Label,
    Line,
    Mark,
    Point,
    Shape,
    Tiles,
    cross,
)
from .text import text_width

LEFT = 24
RIGHT = 418
MOST_NODES = 6_000
MOST_DEPTH = 10
DEPTH_ROOM = 260  # the height of all the rows together
TALLEST_ROW = 56
ROW_GAP = 4
NAME_GAP = 14  # between the names under the map
STRIP = 6
SEAM = 1.4  # between two tiles
THINNEST = 3  # unseen tiles below this are drawn as one, and seen ones are widened to it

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


def _painted(tiles: Sequence[_Tile], state: State, y: float, height: float) -> list[Tiles]:
    if state == "unseen":
        spans = [(x, max(width - SEAM, 0.3)) for x, width in _merged(tiles)]
    else:
        spans = [(tile.x, max(tile.width, THINNEST) - SEAM) for tile in tiles]
    colour, opacity = PAINTS[state]
    painted = [Tiles(spans, y, height, colour, opacity)]
    if state == "skipped":  # in grey, only this strip tells it from a tile that was cut
        painted.append(Tiles(spans, y + height - STRIP, STRIP, colour))
    return painted


def _token_label(voice: Voice, tile: _Tile, state: State, y: float) -> Label | None:
    """The tile's last token, if there is room for it."""
    if tile.width <= 12:
        return None
    text = voice.spell.token(tile.tokens[-1])
    if text_width(text) + 3 > tile.width:
        return None
    return Label(tile.x + tile.width / 2, y, text, "paper" if state == "kept" else "ink", "middle")


class _Place(NamedTuple):
    """Where a tile is drawn."""

    x: float
    top: float
    width: float
    height: float

    @property
    def foot(self) -> Point:
        return round(self.x + self.width / 2), self.top + self.height


def _frame(place: _Place) -> list[Line]:
    """Around a tile. A strip of paper under it keeps it clear on any colour."""
    left, top = place.x - SEAM, place.top
    right, bottom = left + max(place.width, THINNEST) + SEAM, top + place.height
    corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    return [Line(corners, "paper", 5), Line(corners, "star", 2.4)]


def _loss_sign(x: float, y: float) -> list[Mark]:
    return [Dot(x, y, 9, "paper"), *cross(x, y)]


def _pointers(
    voice: Voice, run: Run, places: Mapping[Tokens, _Place], bottom: float
) -> list[Shape]:
    """The names of the best sequence and of the answer, under the map."""
    message = "map-best-answer" if run.finds_best else "map-best"
    named: list[tuple[Tokens, str, Colour]] = []
    if run.goal:
        named.append((run.goal.tokens, voice.say.text(message), "star"))
    if not run.finds_best:
        named.append((run.winner.tokens, voice.say.text("key-answer"), "ink"))
    named.sort(key=lambda entry: places[entry[0]].x)
    feet = [places[tokens].foot for tokens, _, _ in named]
    widths = [text_width(name, True) for _, name, _ in named]
    lefts = _side_by_side([x for x, _ in feet], widths)
    shapes: list[Shape] = []
    for (_, name, colour), (x, y), left, width in zip(named, feet, lefts, widths, strict=True):
        over_the_name = min(max(x, left + 6), left + width - 6)
        shapes.append(Line([(x, y), (x, bottom - 8), (over_the_name, bottom)], colour, 1.5))
        shapes.append(Label(left, bottom + 11, name, colour, bold=True))
    return shapes


def _side_by_side(middles: Sequence[float], widths: Sequence[int]) -> list[float]:
    """The left edges of names that keep their order, and lie as near to `middles` as they can."""
    lefts = []
    free_from = 0.0
    for number, (middle, width) in enumerate(zip(middles, widths, strict=True)):
        room_for_the_rest = sum(later + NAME_GAP for later in widths[number + 1 :])
        left = min(max(middle - width / 2, free_from), PHONE_WIDTH - width - room_for_the_rest)
        lefts.append(left)
        free_from = left + width + NAME_GAP
    return lefts


def _key(voice: Voice, run: Run, used: Collection[State]) -> list[KeyEntry]:
    entries = []
    for state, message in MESSAGES.items():
        if state in used:
            sample = _painted([_Tile((), 0, 30)], state, 0, 18)
            entries.append(KeyEntry(sample, voice.say.text(message)))
    entries.append(KeyEntry(_frame(_Place(3, 2, 24, 14)), voice.say.text("key-map-best")))
    if run.loss:
        entries.append(KeyEntry(cross(15, 9), voice.say.text("key-map-lost")))
    return entries


def sequence_map(voice: Voice, run: Run, unpruned: Run | None = None) -> Figure:
    """With `unpruned`, the map also marks what that run builds and this one does not."""
    rows = list(_rows(run))
    states = _states(run, unpruned)
    pitch = min(TALLEST_ROW, DEPTH_ROOM // len(rows))
    height = pitch - ROW_GAP
    places: dict[Tokens, _Place] = {}
    shapes: list[Shape] = []
    used: set[State] = set()
    for step, row in enumerate(rows, 1):
        top = 2 + (step - 1) * pitch
        middle = top + height / 2
        shapes.append(Label(LEFT - 7, middle, str(step), "soft", "end"))
        for state in PAINTS:
            tiles = [tile for tile in row if states.get(tile.tokens, "unseen") == state]
            if tiles:
                shapes += _painted(tiles, state, top, height)
                used.add(state)
        for tile in row:
            if label := _token_label(voice, tile, states.get(tile.tokens, "unseen"), middle):
                shapes.append(label)
            places[tile.tokens] = _Place(tile.x, top, tile.width, height)
    for beginning in run.goal.lineage[1:] if run.goal else ():
        shapes += _frame(places[beginning.tokens])
    bottom = len(rows) * pitch + 14
    shapes += _pointers(voice, run, places, bottom)
    if run.loss:
        shapes += _loss_sign(*places[run.loss.tokens].foot)
    all_nodes = run.truth.optimum.nodes if run.truth.optimum else 0
    title = voice.say.text("map-title", run=run.label, built=run.nodes, n=all_nodes)
    return Figure(title, PHONE_WIDTH, bottom + 24, shapes, _key(voice, run, used))
