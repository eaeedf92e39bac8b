"""Two slides for each step: the groups before their penalties, and after them."""

from collections.abc import Iterator
from itertools import product

from ...analysis.moment import Moment
from ...figures.selection import voice_at
from ...figures.shapes import TEXT_SIZE
from ...slides.maker import Area, SlideMaker
from ...slides.pieces import Drawing
from ...slides.slide import Slide
from ...story.event import told
from ...words.numbers import number
from ...words.voice import Voice
from .events import as_in_any_search, of_the_penalties
from .figure import GroupPanels, Most
from .settings import GroupSettings

SCALES = (1.9, 1.6, 1.4)
# From the fullest form to the shortest.
FORMS = [
    Most(groups, kept, cut)
    for groups, (kept, cut) in product(
        (8, 4, 3, 2), ((4, 3), (4, 2), (3, 2), (2, 2), (2, 1), (1, 1))
    )
]


def _fitted(
    voice: Voice, moment: Moment, diversity: float, area: Area, least_scale: float
) -> tuple[GroupPanels, float]:
    scales = [*(scale for scale in SCALES if scale > least_scale), least_scale]
    for most, scale in product(FORMS, scales):
        panels = GroupPanels(voice, moment.step, diversity, int(area.width / scale) - 2, most)
        if panels.figure("", decided=True).height * scale <= area.height:
            break
    return panels, scale


def step_slides(maker: SlideMaker, moment: Moment, settings: GroupSettings) -> Iterator[Slide]:
    voice = voice_at(maker.voice, moment)
    run = maker.run
    step = moment.number
    say = voice.say
    rules = [say("variety-slide-key"), *run.method.step_rules(voice)]
    area = maker.body(rules)
    panels, scale = _fitted(voice, moment, settings.diversity, area, maker.smallest / TEXT_SIZE)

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
