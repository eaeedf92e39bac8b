"""A run's deck: a first slide with the table, and then the slides that its method makes."""

from bisect import bisect_right

from ..analysis.lesson import Lesson
from ..analysis.run import Run
from ..figures.text import beginning_of
from ..mistake import printable
from ..words import about
from ..words.voice import Voice
from .maker import SlideMaker
from .moves import CORNER
from .slide import LEFT, MOST_STEPS, NUMBER_ROOM, RIGHT, SMALLEST, Deck, Slide
from .text import plain


def default_steps(run: Run) -> range:
    """All of them, or as many as a deck holds, ending no sooner than the best sequence is lost."""
    steps = run.paged[1:]
    up_to_the_loss = bisect_right(steps, run.lost_at or 0)
    shown = steps[: max(MOST_STEPS, up_to_the_loss)][-MOST_STEPS:]
    return range(run.page_for(shown[0] - 1) + 1, shown[-1] + 1)


def deck(voice: Voice, lesson: Lesson, run: Run, name: str, steps: range | None = None) -> Deck:
    """`name` is the lesson's, as a reader knows it."""
    say = voice.say
    title = say.text("slides-title", lesson=printable(name), run=printable(run.label))
    # The settings beside it give the width, so a label that says no more can be left out.
    short_title = printable(name) if run.by_width else title
    foot = say.text("slide-foot", deck=short_title, settings=run.method.settings_line(voice, run))
    room = RIGHT - LEFT - NUMBER_ROOM
    if run.method.has_one_ranking:
        room -= CORNER
    maker = SlideMaker(voice, lesson, run, steps or default_steps(run))
    slides = [_start(maker, title), *run.method.step_slides(maker), run.method.last_slide(maker)]
    short_foot = plain(beginning_of(foot, room, False, SMALLEST), SMALLEST, "soft")
    return Deck(title, say.language, short_foot, slides)


def _start(maker: SlideMaker, title: str) -> Slide:
    voice, run, steps = maker.voice, maker.run, maker.steps
    say = voice.say
    said = [run.method.slide_task(say)]
    if len(steps) < run.last:
        said.append(say("slide-range", first=steps[0], last=steps[-1], n=run.last))
    said.append(say("pieces") if run.source.recording else about.lookup(voice))
    rules = [*run.method.step_rules(voice), *run.method.final_rules(voice)]
    return maker.slide(
        "start",
        0,
        heading=title,
        said=said,
        body=run.method.opening(maker, maker.body(rules)),
        rules=rules,
        notes=[run.method.settings_line(voice, run), *about.pieces(voice)],
    )
