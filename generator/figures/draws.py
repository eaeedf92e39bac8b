"""One draw, as a point on a line from 0 to 1 that the tokens share out."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from ..analysis.sampled import places
from ..methods.sampling.odds import Entry
from ..methods.sampling.sampler import Draw
from ..words.numbers import score
from ..words.sampling import drawn
from ..words.voice import Voice
from .shapes import Box, Colour, Dot, Figure, Label, Line, Shape
from .text import text_width

WIDTH, WIDE, EDGE = 420, 610, 5
THIN, THICK, BRIDGE, HEADING = 24, 32, 32, 20
NARROWEST = 2  # a stretch below this is left to the background


def _stretches(shares: Sequence[float], width: float) -> list[tuple[float, float]]:
    """Where each begins, and how long it is."""
    room = width - 2 * EDGE
    starts = accumulate(shares, initial=0.0)
    return [(EDGE + room * at, room * share) for at, share in zip(starts, shares, strict=False)]


def _strip(
    voice: Voice,
    entries: Sequence[Entry],
    stretches: Sequence[tuple[float, float]],
    band: tuple[float, float],
    chosen: tuple[Entry, Colour] | None,
) -> Iterator[Shape]:
    top, high = band
    yield Box(EDGE, top + high / 2 - 1, sum(stretches[-1]) - EDGE, 2, 0, "grid")
    for entry, (x, length) in zip(entries, stretches, strict=True):
        colour = chosen[1] if chosen and entry is chosen[0] else None
        if length < NARROWEST and not colour:
            continue
        box = Box(x + 0.75, top, max(1.5, length - 1.5), high, 3, colour or "grid")
        yield box._replace(fill="paper", stroke="line", dashed=True) if entry.dropped else box
        text = voice.spell.token(entry.choice.token)
        if text_width(text, bool(colour)) + 2 <= length:
            ink: Colour = "paper" if colour else "soft" if entry.dropped else "ink"
            yield Label(x + length / 2, top + high / 2, text, ink, "middle", bool(colour))


def draw_line(
    voice: Voice, draw: Draw, colour: Colour, fallen: bool = True, width: int = WIDTH
) -> Figure:
    """Until the draw has `fallen`, the line has its boundaries and no point."""
    say, entries, top = voice.say, draw.odds.entries, 2
    after = _stretches([each.chance for each in entries], width)
    shapes: list[Shape] = []
    if any(abs(each.listed - each.chance) > 1e-9 for each in entries):
        before = _stretches([each.listed for each in entries], width)
        shapes.append(Label(EDGE, HEADING / 2, say.text("draw-before"), "soft"))
        shapes += _strip(voice, entries, before, (HEADING, THIN), None)
        top = HEADING + THIN + BRIDGE
        shapes += [
            Line([(a, HEADING + THIN), (b, top)], "line")
            for (a, long), (b, _), entry in zip(before, after, entries, strict=True)
            if long >= NARROWEST and not entry.dropped
        ]
        last = max(n for n, each in enumerate(entries) if not each.dropped)
        shapes.append(Line([(sum(before[last]), HEADING + THIN), (width - EDGE, top)], "line"))
    shapes += _strip(voice, entries, after, (top, THICK), (draw.entry, colour) if fallen else None)
    bottom, taken = top + THICK, 0.0
    ticks = {0.0: "0"} | {e.low: score(e.low, places(draw)) for e in entries if e.low and e.chance}
    x, number = EDGE + (width - 2 * EDGE) * draw.number, drawn(draw)
    for value, text in ticks.items():
        at, half = EDGE + (width - 2 * EDGE) * value, text_width(text) / 2
        clear = not fallen or abs(at - x) > half + 5
        if at - half >= taken and at + half + 14 <= width and clear:
            shapes.append(Label(at, bottom + 11, text, "soft", "middle"))
            taken = at + half + 5
    if not fallen or x < width - 16:
        shapes.append(Label(width - EDGE, bottom + 11, "1", "soft", "middle"))
    token = voice.spell.clipped([draw.sequence.token], 20)[draw.sequence.token]
    text = say.text("draw-point", draw=number, token=token)
    if fallen:
        half = text_width(text, True) / 2
        shapes += [
            Line([(x, bottom), (x, bottom + 23)], colour, 2),
            Dot(x, bottom, 4.5, "ink", "paper"),
            Label(min(max(x, half), width - half), bottom + 33, text, colour, "middle", True),
        ]
    return Figure(say.text("draw-title", point=text), width, bottom + 44, shapes)
