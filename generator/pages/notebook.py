"""A run for a notebook's cell: no style sheet, no script, and no link to a page."""

from base64 import b64encode
from typing import NamedTuple

from ..analysis.moment import moments
from ..analysis.run import Run
from ..course.front_matter import SiteFields
from ..export.svg import Svg
from ..figures.palette import light
from ..figures.selection import voice_at
from ..figures.shapes import Figure
from ..story.event import told
from ..words.catalogue import Catalogue
from ..words.phrase import joined
from ..words.voice import Voice
from .theme import Theme

MOST_STEPS = 30


class ShownStep(NamedTuple):
    title: str
    said: str
    picture: str  # as an image, since notebooks that are not trusted drop inline SVG
    open: bool


def _file(figure: Figure) -> str:
    site = SiteFields()
    return Svg(light(site.accent, site.highlight)).file(figure)


def step_figure(say: Catalogue, run: Run, step: int) -> str:
    voice = Voice.of(say, run.source)
    every_step = moments(run)
    title = run.method.story(every_step[step]).title(voice)
    draw_tree = run.method.trees(voice, every_step)
    return _file(draw_tree(title, step).wide)


def run_html(say: Catalogue, run: Run) -> str:
    """The verdict, and the last steps. The one that matters most is unfolded."""
    voice = Voice.of(say, run.source)
    every_step = moments(run)
    draw_tree = run.method.trees(voice, every_step)
    steps = []
    for number in run.paged[1:][-MOST_STEPS:]:
        moment = every_step[number]
        near = voice_at(voice, moment)
        story = run.method.story(moment)
        title = story.title(near)
        picture = b64encode(_file(draw_tree(title, moment.number).wide).encode()).decode()
        said = say.plain(joined(told(near, run, [*story.lead, *story.rest])))
        matters_most = moment.number == (run.lost_at or run.last)
        steps.append(ShownStep(title, said, picture, matters_most))
    page = Theme(say).render(
        "notebook.html",
        verdict=say.plain(run.method.verdict(voice, run)),
        settings=say.plain(run.method.settings_line(voice, run)),
        steps=steps,
    )
    return str(page)
