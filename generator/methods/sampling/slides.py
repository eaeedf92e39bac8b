"""A sampled run's slides: two for each step, and one for the samples."""

from collections.abc import Iterator, Sequence

from ...analysis.moment import Moment
from ...figures.palette import tone
from ...figures.shapes import Label, Move, Shape
from ...figures.spread import PITCH, spread
from ...slides.maker import SlideMaker
from ...slides.slide import BODY_BOTTOM, BODY_TOP, LEFT, RIGHT, Slide, shortened
from ...words.numbers import letter
from ...words.phrase import joined
from ...words.voice import Voice
from . import words
from .draw_line import draw_line
from .events import Drawn, ways
from .sampler import Draw, draws_at, samples_so_far

MOST_LINES = 4
LINE_SCALE = 1.35
GUTTER = 60
MOST_SAMPLES = 12
TREE_SCALE = 2.2


def _lines(voice: Voice, draws: Sequence[Draw], fallen: bool) -> list[Shape]:
    across = 1 if len(draws) <= 2 else 2
    width = (RIGHT - LEFT + GUTTER) / across - GUTTER
    shapes: list[Shape] = []
    for place, draw in enumerate(draws):
        down, along = divmod(place, across)
        x = LEFT + (width + GUTTER) * along
        y = BODY_TOP + 20 + (BODY_BOTTOM - BODY_TOP) / 2 * down
        heading = voice.say.text(
            "slide-sample",
            sample=letter(draw.sample),
            who=voice.name(draw.parent),
            draw=words.drawn(draw),
        )
        heading = shortened(heading, width, True, 22)
        shapes.append(Label(x, y, heading, tone(draw.sample), bold=True, size=22))
        line = draw_line(voice, draw, fallen, int(width / LINE_SCALE))
        shapes += Move(x, y + 22, LINE_SCALE)(line.shapes)
    return shapes


def step_slides(maker: SlideMaker, moment: Moment) -> Iterator[Slide]:
    say, run, number = maker.voice.say, maker.run, moment.number
    voice = maker.voice.among(samples_so_far(run.trace, max(1, number - 1)))
    every_draw = draws_at(moment.step)
    draws = every_draw[:MOST_LINES]
    only_some = []
    if len(draws) < len(every_draw):
        only_some.append(say("slide-some-samples", shown=len(draws), n=len(every_draw)))
    explained = [words.explained(voice, draw) for draw in draws]
    worked_out = [words.worked_out(voice, draw) for draw in draws]
    yield maker.slide(
        f"step-{number}-line",
        number,
        heading=say("slide-line-title", step=number),
        said=[say("slide-ask-draw"), *only_some],
        body=_lines(voice, draws, fallen=False),
        alt=say("slide-line-alt"),
        notes=worked_out,
    )
    yield maker.slide(
        f"step-{number}-draw",
        number,
        heading=say("slide-draw-title", step=number),
        said=[Drawn(moment).sentences(voice, run), *only_some],
        body=_lines(voice, draws, fallen=True),
        alt=joined(explained),
        notes=explained,
    )


def samples_slide(maker: SlideMaker) -> Slide:
    voice, run = maker.voice, maker.run
    say = voice.say
    said = [say("sampled-outcome", n=run.width, ways=ways(run, run.last))]
    if run.width > MOST_SAMPLES:
        said.append(say("slide-some-samples", shown=MOST_SAMPLES, n=run.width))
    shown = [result.tokens for result in run.results[:MOST_SAMPLES]]
    scale = min(TREE_SCALE, (BODY_BOTTOM - BODY_TOP) / (PITCH * len(set(shown))))
    tree = spread(voice, "", shown, lettered=True, width=int((RIGHT - LEFT) / scale))
    return maker.slide(
        "answer",
        run.last,
        heading=say("the-samples"),
        said=said,
        body=Move(LEFT, BODY_TOP, scale)(tree.shapes),
        alt=joined((voice.names.whole(result.tokens) for result in run.results), "; "),
    )
