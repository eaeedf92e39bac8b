"""One draw, as a point on a line from 0 to 1 that the tokens share out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...figures.palette import tone
from ...figures.shapes import Box, Colour, Dot, Figure, Label, Line, Shape
from ...figures.text import text_width
from ...words.numbers import score
from ...words.voice import Voice
from .sampler import Draw
from .words import drawn

NARROW = 420
WIDE = 610
EDGE = 5
HEADING = 20
THIN = 24  # the height of the row as the table has it
BRIDGE = 32  # from there down to the line
THICK = 32  # the height of the line that is drawn on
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
    voice: Voice, draw: Draw, spans: Sequence[_Span], top: float, height: float, marked: bool
) -> Iterator[Shape]:
    """If `marked`, the token that is drawn has its sample's colour."""
    middle = top + height / 2
    yield Box(EDGE, middle - 1, spans[-1].right - EDGE, 2, 0, "grid")
    for stretch, (x, length) in zip(draw.odds.stretches, spans, strict=True):
        is_drawn = marked and stretch is draw.stretch
        if length < NARROWEST and not is_drawn:
            continue
        box = Box(x + 0.75, top, max(1.5, length - 1.5), height, 3, "grid")
        ink: Colour = "ink"
        if is_drawn:
            box = box._replace(fill=tone(draw.sample))
            ink = "paper"
        elif stretch.dropped:
            box = box._replace(fill="paper", stroke="line", dashed=True)
            ink = "soft"
        yield box
        text = voice.spell.token(stretch.choice.token)
        if text_width(text, is_drawn) + 2 <= length:
            yield Label(x + length / 2, middle, text, ink, "middle", is_drawn)


def _before_the_filters(voice: Voice, draw: Draw, after: list[_Span], width: int) -> list[Shape]:
    """The row as the table has it, with lines down to what becomes of each token."""
    stretches = draw.odds.stretches
    before = _spans([stretch.listed for stretch in stretches], width)
    shapes: list[Shape] = [Label(EDGE, HEADING / 2, voice.say.text("draw-before"), "soft")]
    shapes += _strip(voice, draw, before, HEADING, THIN, marked=False)
    top = HEADING + THIN
    kept = [place for place, stretch in enumerate(stretches) if not stretch.dropped]
    for place in kept:
        if before[place].length >= NARROWEST:
            shapes.append(Line([(before[place].x, top), (after[place].x, top + BRIDGE)], "line"))
    shapes.append(Line([(before[kept[-1]].right, top), (width - EDGE, top + BRIDGE)], "line"))
    return shapes


def _boundaries(draw: Draw, y: float, width: int, point: float | None) -> Iterator[Label]:
    """As many as have room, and keep clear of the draw's `point`."""
    texts = {0.0: "0"}
    for stretch in draw.odds.stretches:
        if stretch.low and stretch.chance:
            texts[stretch.low] = score(stretch.low, draw.places)
    taken_up_to = 0.0
    for value, text in texts.items():
        x = EDGE + (width - 2 * EDGE) * value
        half = text_width(text) / 2
        is_clear = point is None or abs(x - point) > half + 5
        if is_clear and x - half >= taken_up_to and x + half + 14 <= width:
            yield Label(x, y, text, "soft", "middle")
            taken_up_to = x + half + 5
    if point is None or point < width - 16:
        yield Label(width - EDGE, y, "1", "soft", "middle")


def draw_line(voice: Voice, draw: Draw, fallen: bool = True, width: int = NARROW) -> Figure:
    """Until the draw has `fallen`, the line has its boundaries and no point."""
    say, stretches = voice.say, draw.odds.stretches
    spans = _spans([stretch.chance for stretch in stretches], width)
    shapes: list[Shape] = []
    top = 2
    if any(abs(stretch.listed - stretch.chance) > 1e-9 for stretch in stretches):
        shapes += _before_the_filters(voice, draw, spans, width)
        top = HEADING + THIN + BRIDGE
    shapes += _strip(voice, draw, spans, top, THICK, marked=fallen)
    bottom = top + THICK
    x = EDGE + (width - 2 * EDGE) * draw.number
    shapes += _boundaries(draw, bottom + 11, width, x if fallen else None)
    token = voice.spell.clipped([draw.sequence.token], 20)[draw.sequence.token]
    text = say.text("draw-point", draw=drawn(draw), token=token)
    if fallen:
        colour = tone(draw.sample)
        half = text_width(text, True) / 2
        shapes += [
            Line([(x, bottom), (x, bottom + 23)], colour, 2),
            Dot(x, bottom, 4.5, "ink", "paper"),
            Label(min(max(x, half), width - half), bottom + 33, text, colour, "middle", True),
        ]
    return Figure(say.text("draw-title", point=text), width, bottom + 44, shapes)
