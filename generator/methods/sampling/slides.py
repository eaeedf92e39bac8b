"""A sampled run's slides: two for each step, and one for the samples."""

from collections.abc import Iterator, Sequence

from ...analysis.moment import Moment
from ...figures.shapes import TEXT_SIZE, Label, Move, Shape
from ...figures.spread import PITCH, spread
from ...figures.text import beginning_of, text_width
from ...slides.maker import ABOVE, Area, SlideMaker
from ...slides.pieces import Drawing
from ...slides.slide import Slide
from ...words.numbers import letter
from ...words.phrase import joined
from ...words.voice import Voice
from . import words
from .draw_line import room_for_points, shared_line
from .events import Drawn, ways
from .odds import Stretch
from .sampler import Draw, draws_at, samples_so_far

LARGEST_SCALE = 2.0
GUTTER = 60
HEADING = 1.9  # the height of a line's heading, in ems
MOST_SAMPLES = 12
TREE_SCALE = 2.2


def _by_row(draws: Sequence[Draw]) -> list[list[Draw]]:
    """Draws from the same row share a line."""
    rows: dict[tuple[Stretch, ...], list[Draw]] = {}
    for draw in draws:
        rows.setdefault(tuple(draw.odds.stretches), []).append(draw)
    return list(rows.values())


def _cells(area: Area, count: int, most_down: int) -> list[Area]:
    """One above the other, or in two columns if they are too many for that."""
    across = 1 if count <= most_down else 2
    width = (area.width + GUTTER) / across - GUTTER
    height = area.height / min(count, most_down)
    cells = []
    for place in range(count):
        down, along = divmod(place, across)
        left = area.left + (width + GUTTER) * along
        top = area.top + height * down
        cells.append(Area(left, top, left + width, top + height))
    return cells


def _as_many_as_fit(voice: Voice, draws: list[Draw], width: float) -> list[Draw]:
    count = 1
    while count < len(draws) and room_for_points(voice, draws[: count + 1]) <= width:
        count += 1
    return draws[:count]


def _heading(voice: Voice, draws: Sequence[Draw], cell: Area, size: int) -> Label:
    """The draws are the question, so it is the sequence that is cut short."""
    say = voice.say
    drawn = [
        say("slide-sample", sample=letter(draw.sample), draw=words.drawn(draw)) for draw in draws
    ]
    numbers = say.plain(say.commas(drawn))
    parents = list({draw.parent.tokens: draw.parent for draw in draws}.values())
    after = say.text("slide-after", who=voice.few(parents, either=True))
    room = cell.width - text_width(f" {numbers}", True, size)
    after = beginning_of(after, room, False, size) if room > 4 * size else ""
    return Label(cell.left, cell.top + size, f"{after} ", size=size, strong=numbers)


def _line(
    voice: Voice, draws: Sequence[Draw], cell: Area, fallen: bool, smallest: int
) -> list[Shape]:
    size = smallest + 4
    height = shared_line(voice, draws, fallen, int(cell.width)).height
    scale = min(
        LARGEST_SCALE,
        (cell.height - HEADING * size) / height,
        cell.width / room_for_points(voice, draws),
    )
    scale = max(scale, smallest / TEXT_SIZE)
    spare = max(0, cell.height - HEADING * size - height * scale)
    cell = cell._replace(top=cell.top + ABOVE * spare)
    line = shared_line(voice, draws, fallen, int(cell.width / scale))
    shapes = Move(cell.left, cell.top + HEADING * size, scale)(line.shapes)
    return [_heading(voice, draws, cell, size), *shapes]


def step_slides(maker: SlideMaker, moment: Moment) -> Iterator[Slide]:
    say, run, number = maker.voice.say, maker.run, moment.number
    voice = maker.voice.among(samples_so_far(run.trace, max(1, number - 1)))
    rules = run.method.step_rules(voice)
    every_draw = draws_at(moment.step)
    area = maker.body(rules)
    rows = _by_row(every_draw)
    tallest = max(shared_line(voice, row, False, int(area.width)).height for row in rows)
    least_height = HEADING * (maker.smallest + 4) + tallest * maker.smallest / TEXT_SIZE
    most_down = 2 if area.height >= 2 * least_height else 1
    rows = rows[: 2 * most_down]
    cells = _cells(area, len(rows), most_down)
    # A heading lists the draws too, in larger type.
    room = cells[0].width * TEXT_SIZE / (maker.smallest + 4)
    rows = [_as_many_as_fit(voice, row, room) for row in rows]
    draws = sorted((draw for row in rows for draw in row), key=lambda draw: draw.sample)

    def lines(fallen: bool) -> list[Shape]:
        pairs = zip(rows, cells, strict=True)
        return [
            shape
            for row, cell in pairs
            for shape in _line(voice, row, cell, fallen, maker.smallest)
        ]

    only_some = []
    if len(draws) < len(every_draw):
        only_some.append(say("slide-some-samples", shown=len(draws), n=len(every_draw)))
    explained = [words.explained(voice, draw) for draw in draws]
    yield maker.slide(
        f"step-{number}-line",
        number,
        heading=say("slide-line-title", step=number),
        said=[say("slide-ask-draw"), *only_some],
        body=[Drawing(lines(fallen=False), say.text("slide-line-alt"))],
        rules=rules,
        notes=[words.worked_out(voice, draw) for draw in draws],
    )
    yield maker.slide(
        f"step-{number}-draw",
        number,
        heading=say("slide-draw-title", step=number),
        said=[Drawn(moment).sentences(voice, run), *only_some],
        body=[Drawing(lines(fallen=True), say.plain(joined(explained)))],
        rules=rules,
        notes=explained,
    )


def samples_slide(maker: SlideMaker) -> Slide:
    voice, run = maker.voice, maker.run
    say = voice.say
    said = [say("sampled-outcome", n=run.width, ways=ways(run, run.last))]
    if run.width > MOST_SAMPLES:
        said.append(say("slide-some-samples", shown=MOST_SAMPLES, n=run.width))
    shown = [result.tokens for result in run.trace.pool[:MOST_SAMPLES]]
    area = maker.body()
    scale = min(TREE_SCALE, area.height / (PITCH * len(set(shown))))
    tree = spread(voice, "", shown, lettered=True, width=int(area.width / scale))
    top = area.top + ABOVE * max(0, area.height - tree.height * scale)
    alt = joined((voice.names.whole(result.tokens) for result in run.results), "; ")
    return maker.slide(
        "answer",
        run.last,
        heading=say("the-samples"),
        said=said,
        body=[Drawing(Move(area.left, top, scale)(tree.shapes), say.plain(alt))],
    )
