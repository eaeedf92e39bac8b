"""Draws from one row, as points on a line from 0 to 1 that the tokens share out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...figures.palette import tone
from ...figures.shapes import PHONE_WIDTH, Box, Colour, Dot, Figure, Label, Line, Shape
from ...figures.spacing import spaced_out
from ...figures.text import text_width
from ...words.numbers import letter, score
from ...words.voice import Voice
from .odds import Odds
from .sampler import Draw
from .words import drawn, name

WIDE = 610
EDGE = 5
HEADING = 20
THIN = 24  # the height of the row as the table has it
BRIDGE = 32  # from there down to the line
THICK = 32  # the height of the line that is drawn on
LABEL_GAP = 10
NARROWEST = 2  # a stretch below this is left to the background


class _Span(NamedTuple):
    x: float
    length: float

    @property
    def right(self) -> float:
        return self.x + self.length


def _spans(shares: Sequence[float], width: float) -> list[_Span]:
    room = width - 2 * EDGE
    spans = []
    start = 0.0
    for share in shares:
        spans.append(_Span(EDGE + room * start, room * share))
        start += share
    return spans


def _strip(
    voice: Voice,
    odds: Odds,
    spans: Sequence[_Span],
    top: float,
    height: float,
    marked: Sequence[Draw],
) -> Iterator[Shape]:
    """A token that one of `marked` draws has that sample's colour. If several do, it is dark."""
    middle = top + height / 2
    yield Box(EDGE, middle - 1, spans[-1].right - EDGE, 2, 0, "grid")
    for stretch, (x, length) in zip(odds.stretches, spans, strict=True):
        samples = [draw.sample for draw in marked if draw.stretch == stretch]
        is_drawn = bool(samples)
        if length < NARROWEST and not is_drawn:
            continue
        box = Box(x + 0.75, top, max(1.5, length - 1.5), height, 3, "grid")
        ink: Colour = "ink"
        if is_drawn:
            box = box._replace(fill=tone(samples[0]) if len(samples) == 1 else "ink")
            ink = "paper"
        elif stretch.dropped:
            box = box._replace(fill="paper", stroke="line", dashed=True)
            ink = "soft"
        yield box
        text = str(name(voice, stretch))
        if stretch.lumped:
            ink = "soft"
        if text_width(text, is_drawn) + 2 <= length:
            yield Label(x + length / 2, middle, text, ink, "middle", is_drawn)


def _before_the_filters(voice: Voice, draw: Draw, after: list[_Span], width: int) -> list[Shape]:
    """The row as the table has it, with lines down to what becomes of each token."""
    stretches = draw.odds.stretches
    before = _spans([stretch.listed for stretch in stretches], width)
    heading = voice.say.text("draw-before-model" if voice.source.recording else "draw-before")
    shapes: list[Shape] = [Label(EDGE, HEADING / 2, heading, "soft")]
    shapes += _strip(voice, draw.odds, before, HEADING, THIN, marked=())
    top = HEADING + THIN
    kept = [place for place, stretch in enumerate(stretches) if not stretch.dropped]
    for place in kept:
        if before[place].length >= NARROWEST:
            shapes.append(Line([(before[place].x, top), (after[place].x, top + BRIDGE)], "line"))
    shapes.append(Line([(before[kept[-1]].right, top), (width - EDGE, top + BRIDGE)], "line"))
    return shapes


def _point_x(draw: Draw, width: int) -> float:
    return EDGE + (width - 2 * EDGE) * draw.number


def _boundaries(
    draws: Sequence[Draw], y: float, width: int, points: Sequence[float]
) -> Iterator[Label]:
    """As many as have room, and keep clear of the `points`."""
    places = max(draw.places for draw in draws)
    texts = {0.0: "0"}
    for stretch in draws[0].odds.stretches:
        if stretch.low and stretch.chance:
            texts[stretch.low] = score(stretch.low, places)
    taken_up_to = 0.0
    for value, text in texts.items():
        x = EDGE + (width - 2 * EDGE) * value
        half = text_width(text) / 2
        is_clear = all(abs(x - point) > half + 5 for point in points)
        if is_clear and x - half >= taken_up_to and x + half + 14 <= width:
            yield Label(x, y, text, "soft", "middle")
            taken_up_to = x + half + 5
    if all(point < width - 16 for point in points):
        yield Label(width - EDGE, y, "1", "soft", "middle")


def _point_text(voice: Voice, draw: Draw) -> str:
    token = voice.spell.clipped([draw.sequence.token], 20)[draw.sequence.token]
    return voice.say.text("draw-point", draw=drawn(draw), token=token)


def _point(voice: Voice, draw: Draw, bottom: float, width: int) -> list[Shape]:
    """A dot on the line, and under it what it draws."""
    x = _point_x(draw, width)
    text = _point_text(voice, draw)
    colour = tone(draw.sample)
    half = text_width(text, True) / 2
    return [
        Line([(x, bottom), (x, bottom + 23)], colour, 2),
        Dot(x, bottom, 4.5, "ink", "paper"),
        Label(min(max(x, half), width - half), bottom + 33, text, colour, "middle", True),
    ]


def _points(voice: Voice, draws: Sequence[Draw], bottom: float, width: int) -> list[Shape]:
    """Their labels stand in one row, each as near to its dot as the others allow."""
    from_the_left = sorted(draws, key=lambda draw: draw.number)
    texts = [f"{letter(draw.sample)}: {_point_text(voice, draw)}" for draw in from_the_left]
    rooms = [text_width(text, True) + LABEL_GAP for text in texts]
    xs = [_point_x(draw, width) for draw in from_the_left]
    lefts = spaced_out(xs, rooms, width)
    shapes: list[Shape] = []
    for draw, text, x, left, room in zip(from_the_left, texts, xs, lefts, rooms, strict=True):
        colour = tone(draw.sample)
        middle = left + room / 2
        shapes += [
            Line([(x, bottom + 19), (middle, bottom + 31)], colour, 2),
            Dot(x, bottom - 1, 5, colour, "paper"),
            Label(middle, bottom + 41, text, colour, "middle", True),
        ]
    return shapes


def room_for_points(voice: Voice, draws: Sequence[Draw]) -> int:
    """The least width of a line that these draws share."""
    texts = (f"{letter(draw.sample)}: {_point_text(voice, draw)}" for draw in draws)
    return sum(text_width(text, True) + LABEL_GAP for text in texts)


def _line(voice: Voice, draws: Sequence[Draw], fallen: bool, width: int) -> tuple[list[Shape], int]:
    """All but the numbers under it. Also gives the bottom of the line."""
    odds = draws[0].odds
    spans = _spans([stretch.chance for stretch in odds.stretches], width)
    shapes: list[Shape] = []
    top = 2
    is_changed = any(abs(stretch.listed - stretch.chance) > 1e-9 for stretch in odds.stretches)
    if is_changed and (odds.filters.temperature != 1 or odds.filters.rules):
        shapes += _before_the_filters(voice, draws[0], spans, width)
        top = HEADING + THIN + BRIDGE
    marked = draws if fallen else ()
    shapes += _strip(voice, odds, spans, top, THICK, marked)
    return shapes, top + THICK


def draw_line(voice: Voice, draw: Draw, fallen: bool = True, width: int = PHONE_WIDTH) -> Figure:
    """Until the draw has `fallen`, the line has its boundaries and no point."""
    shapes, bottom = _line(voice, [draw], fallen, width)
    shapes += _boundaries([draw], bottom + 11, width, [_point_x(draw, width)] if fallen else [])
    if fallen:
        shapes += _point(voice, draw, bottom, width)
    title = voice.say.text("draw-title", point=_point_text(voice, draw))
    return Figure(title, width, bottom + 44, shapes)


def shared_line(voice: Voice, draws: Sequence[Draw], fallen: bool, width: int) -> Figure:
    """One line for several draws that are made from the same row."""
    shapes, bottom = _line(voice, draws, fallen, width)
    shapes += _boundaries(draws, bottom + 12, width, points=[])
    if fallen:
        shapes += _points(voice, draws, bottom, width)
    return Figure("", width, bottom + 52, shapes)
