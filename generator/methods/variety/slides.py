"""Two slides for each step: the groups before their penalties, and after them."""

from collections.abc import Iterator

from ...analysis.moment import Moment
from ...figures.selection import Most, voice_at
from ...figures.shapes import Figure
from ...slides.forms import RANKINGS, fitted
from ...slides.maker import SlideMaker
from ...slides.pieces import Drawing
from ...slides.slide import Slide
from ...story.event import told
from ...story.story import as_in_any_search
from ...words.numbers import number
from .events import of_the_penalties
from .figure import GroupPanels
from .settings import GroupSettings


def step_slides(maker: SlideMaker, moment: Moment, settings: GroupSettings) -> Iterator[Slide]:
    voice = voice_at(maker.voice, moment)
    run = maker.run
    step = moment.number
    say = voice.say
    rules = [say("variety-slide-key"), *run.method.step_rules(voice)]
    area = maker.body(rules)

    def draw(width: int, most: Most) -> Figure:
        return GroupPanels(voice, moment.step, settings.diversity, width, most).figure("", True)

    width, most, scale = fitted(draw, RANKINGS, area, maker.smallest)
    panels = GroupPanels(voice, moment.step, settings.diversity, width, most)

    def body(decided: bool) -> list[Drawing]:
        figure = panels.figure("", decided)
        kept = say.text("variety-slide-alt-kept", who=voice.few(moment.survivors))
        return [
            Drawing(area.placed(figure, scale), kept if decided else say.text("variety-slide-alt"))
        ]

    yield maker.slide(
        f"step-{step}-extend",
        step,
        heading=say("variety-slide-extend", step=step),
        said=[say("variety-ask", step=step, value=number(settings.diversity))],
        body=body(decided=False),
        rules=rules,
    )
    first, *others = of_the_penalties(moment, settings.diversity)
    yield maker.slide(
        f"step-{step}-keep",
        step,
        heading=say("variety-slide-keep", step=step, headline=first.headline(voice)),
        said=told(voice, run, [first, *as_in_any_search(moment)]),
        body=body(decided=True),
        rules=rules,
        notes=told(voice, run, others),
    )
