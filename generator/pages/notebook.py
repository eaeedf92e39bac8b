"""A run for a notebook's cell: no style sheet, no script, and no link to a page."""

from base64 import b64encode
from typing import NamedTuple

from ..analysis.moment import Moment, moments
from ..analysis.run import Run
from ..course.front_matter import SiteFields
from ..export.svg import Svg
from ..figures.palette import light
from ..figures.selection import voice_at
from ..figures.shapes import Figure
from ..figures.trees import Trees
from ..story.event import told
from ..story.outcome import verdict
from ..story.story import story
from ..words import about
from ..words.catalogue import Catalogue
from ..words.phrase import joined
from ..words.voice import Voice
from .theme import Theme

MOST_STEPS = 30


class Shown(NamedTuple):
    title: str
    said: str
    picture: str  # as an image, since notebooks that are not trusted drop inline SVG
    open: bool


def _file(figure: Figure) -> str:
    site = SiteFields()
    return Svg(light(site.accent, site.highlight)).file(figure)


def _tree(voice: Voice, trees: Trees, moment: Moment) -> Figure:
    return trees.wide(story(moment).title(voice), moment.number).figure


def step_figure(say: Catalogue, run: Run, step: int) -> str:
    voice, every = Voice.of(say, run.source), moments(run)
    return _file(_tree(voice, Trees(voice, every), every[step]))


def run_html(say: Catalogue, run: Run) -> str:
    """The verdict, and the last steps. The one that matters most is unfolded."""
    voice, every = Voice.of(say, run.source), moments(run)
    trees = Trees(voice, every)
    shown = []
    for moment in every[1:][-MOST_STEPS:]:
        near, tale = voice_at(voice, moment), story(moment)
        figure = _tree(near, trees, moment)
        picture = b64encode(_file(figure).encode()).decode()
        said = say.plain(joined(told(near, run, [*tale.lead, *tale.rest])))
        shown.append(Shown(figure.title, said, picture, moment.number == (run.lost_at or run.last)))
    outcome, settings = (
        say.plain(joined(verdict(voice, run))),
        say.plain(about.settings(voice, run)),
    )
    return str(Theme(say).render("notebook.html", verdict=outcome, settings=settings, steps=shown))
