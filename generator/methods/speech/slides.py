"""The slides of a search over frames: two for each frame, and one for the answer."""

from collections.abc import Iterator, Sequence

from ...analysis.moment import Moment
from ...figures.shapes import TEXT_SIZE
from ...slides.maker import Area, SlideMaker
from ...slides.parts import PartReader
from ...slides.pieces import Drawing, Piece
from ...slides.slide import Slide
from ...slides.stack import filling
from ...story.event import told
from . import flow, grid, outcome
from .events import story
from .lines import namer_at
from .naming import chance
from .witnesses import likeliest_path

LARGEST_SCALE = 2.2
USUAL_SCALE = 1.5
MOST_RESULTS = 5


def opening(maker: SlideMaker, area: Area) -> list[Piece]:
    """As many frames as fit side by side, from the first that the slides show."""
    voice = maker.voice
    path = likeliest_path(voice.source).tokens
    first = maker.steps[0]
    columns = grid.columns_of(voice, path, range(first, len(path) + 1))
    least_scale = maker.smallest / TEXT_SIZE
    count = min(len(columns), int(area.width / least_scale / grid.FOLD_WIDTH))
    while True:
        figure = grid.grid(voice, columns[:count], int(area.width / least_scale), most_bands=1)
        scale = min(LARGEST_SCALE, area.width / figure.width, area.height / figure.height)
        count -= 1
        if scale >= least_scale or not count:
            break
    return [Drawing(area.placed(figure, scale), figure.title)]


def _fitted(maker: SlideMaker, moment: Moment, area: Area) -> tuple[flow.Flow, float]:
    """The most candidates that fit, and then the largest scale."""
    least_scale = maker.smallest / TEXT_SIZE
    scales = [scale for scale in (2.0, 1.8, USUAL_SCALE, 1.35) if scale > least_scale]
    for most in range(flow.MOST_CANDIDATES, 0, -1):
        for scale in (*scales, least_scale):
            drawn = flow.Flow(maker.voice, moment, int(area.width / scale), most)
            if drawn.height * scale <= area.height:
                return drawn, scale
    return drawn, least_scale


def frame_slides(maker: SlideMaker, moment: Moment) -> Iterator[Slide]:
    voice, number = maker.voice, moment.number
    say = voice.say
    namer = namer_at(voice, moment)
    key = [say("speech-slide-key")]
    area = maker.body(key)
    drawn, scale = _fitted(maker, moment, area)

    def body(decided: bool) -> list[Piece]:
        rows = [
            say("slide-alt-row", who=namer.said(prefix.tokens), detail=chance(prefix.score, 3))
            if decided
            else namer.said(prefix.tokens)
            for prefix in drawn.shown
        ]
        alt = say.text("speech-slide-alt", rows=say.commas(rows))
        return [Drawing(area.placed(drawn.figure("", decided), scale), alt)]

    yield maker.slide(
        f"step-{number}-extend",
        number,
        heading=say("speech-slide-extend", frame=number),
        said=[say("speech-slide-ask")],
        body=body(decided=False),
        rules=key,
    )
    happened = story(moment)
    yield maker.slide(
        f"step-{number}-keep",
        number,
        heading=say("speech-slide-title", frame=number, headline=happened.headline.headline(voice)),
        said=told(voice, maker.run, happened.lead),
        body=body(decided=True),
        rules=key,
        notes=told(voice, maker.run, happened.rest),
    )


def answer_slide(maker: SlideMaker) -> Slide:
    voice, run = maker.voice, maker.run
    pieces: Sequence[Piece] = []
    for most in range(MOST_RESULTS, 0, -1):
        blocks = PartReader(voice.say, 0).blocks(outcome.results(voice, run, most))
        if laid := filling(blocks, maker.body(), maker.smallest):
            pieces = laid.pieces
            break
    return maker.slide(
        "answer",
        run.last,
        heading=voice.say("final-ranking"),
        said=[outcome.verdict(voice, run)],
        body=pieces,
    )
