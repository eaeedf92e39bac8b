"""A run's deck: a first slide with the table, and then the slides that its method makes."""

from ..analysis.lesson import Lesson
from ..analysis.run import Run
from ..mistake import printable
from ..words import about
from ..words.voice import Voice
from .maker import SlideMaker
from .opening import opening
from .slide import MOST_STEPS, Deck, Slide


def default_steps(run: Run) -> range:
    """All of them, or as many as a deck holds, ending no sooner than the best sequence is lost."""
    last = min(run.last, max(MOST_STEPS, run.lost_at or 0))
    return range(max(1, last - MOST_STEPS + 1), last + 1)


def deck(voice: Voice, lesson: Lesson, run: Run, name: str, steps: range | None = None) -> Deck:
    """`name` is the lesson's, as a reader knows it."""
    steps = steps or default_steps(run)
    title = voice.say.text("slides-title", lesson=printable(name), run=printable(run.label))
    # The settings beside it give the width, so a label that says no more can be left out.
    short_title = printable(name) if run.by_width else title
    maker = SlideMaker(voice, lesson, run, steps, short_title)
    return Deck(title, steps, [_start(maker, title), *run.method.slides(maker)])


def _start(maker: SlideMaker, title: str) -> Slide:
    voice, run, steps = maker.voice, maker.run, maker.steps
    say = voice.say
    said = [run.method.slide_task(say)]
    if len(steps) < run.last:
        said.append(say("slide-range", first=steps[0], last=steps[-1], n=run.last))
    said.append(say("pieces") if run.source.recording else about.lookup(voice))
    return maker.slide(
        "start",
        0,
        heading=title,
        said=said,
        body=opening(voice),
        alt=say("slide-start-alt"),
        notes=[run.method.settings_line(voice, run), *about.pieces(voice)],
    )
