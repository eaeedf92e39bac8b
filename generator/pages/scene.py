"""The parts of one step, made once for its own page and for its run's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup

from ..analysis.lesson import Lesson
from ..analysis.moment import Moment
from ..figures.axis import thresholds
from ..figures.selection import voice_at
from ..figures.shapes import Figure
from ..figures.trees import Trees
from ..methods.beam.pruning import lines_at
from ..methods.beam.settings import RULES
from ..parts.blocks import Twins
from ..parts.grid import Grid
from ..parts.results import final_ranking
from ..search.candidate import START, Candidate
from ..story.event import told
from ..story.story import story
from ..words import rules
from ..words.numbers import score
from ..words.phrase import Phrase, Text, joined
from ..words.voice import Voice
from . import inline
from .ranking import ranking
from .theme import Theme


@dataclass(frozen=True)
class Scene:
    moment: Moment
    voice: Voice  # which abridges this step's sequences
    title: str
    lead: Phrase
    rest: list[Phrase]
    layout: str  # beside, or stacked
    tree: Figure
    drawn: Sequence[Candidate]
    pictures: Markup
    key: list[inline.KeyLine]
    ranking: Markup
    workings: list[Phrase]
    axis: Figure | None
    axis_picture: Markup | None
    finished: list[Phrase]
    width_left: Phrase | None
    results: Grid | None
    new_key: Sequence[inline.KeyLine] = ()  # the entries that no earlier step had


def workings(voice: Voice, moment: Moment, places: int = 3) -> list[Phrase]:
    on = moment.run.settings.rules if moment.number else {}
    return [rules.working(voice, moment, rule, places) for rule in on]


def scene(theme: Theme, voice: Voice, lesson: Lesson, trees: Trees, moment: Moment) -> Scene:
    voice, run, tale = voice_at(voice, moment), moment.run, story(moment, lesson)

    title = tale.title(voice)
    tree, narrow = trees.wide(title, moment.number), trees.narrow(title, moment.number)
    twins = Twins(tree.figure, narrow)
    pictures, key = inline.picture(twins), inline.key_to(twins)
    axis = thresholds(voice, moment) if lines_at(moment.step) else None
    finished = [] if moment.is_last else moment.all_finished
    return Scene(
        moment=moment,
        voice=voice,
        title=title,
        lead=joined(told(voice, run, tale.lead)),
        rest=told(voice, run, tale.rest),
        layout="beside" if trees.beside else "stacked",
        tree=tree.figure,
        drawn=tree.candidates,
        pictures=pictures,
        key=key,
        ranking=theme.parts.ranking(ranking(voice, moment))
        if moment.number
        else theme.parts.start(),
        workings=workings(voice, moment),
        axis=axis,
        axis_picture=inline.picture(axis) if axis else None,
        finished=[_finished(voice, moment, each) for each in finished],
        width_left=rules.width_left(voice, moment) if finished else None,
        results=final_ranking(voice, run) if moment.is_last else None,
    )


def _finished(voice: Voice, moment: Moment, each: Candidate) -> Phrase:
    link, step = voice.to.candidate(moment.run.name, each), each.step
    who, at = voice.name(each), score(each.score)
    return voice.say("finished-item", who=who, score=at, step=step, link=link)


def as_list(shown: Scene) -> Iterator[Phrase]:
    """The tree in words: each parent, and what became of its children."""
    voice, say, run = shown.voice, shown.voice.say, shown.moment.run

    def child(each: Candidate) -> Text:
        token = voice.spell.token(each.token)
        if not shown.moment.number:
            return token
        fate = run.trace.steps[each.step - 1].fate(each) if each.id else "blocked"
        words = fate if fate in RULES else say(f"fate-{fate}")
        return say("node-starred" if each in run.starred else "node", token=token, fate=words)

    by_parent = sorted(shown.drawn, key=lambda each: (each.parent or START).id)
    for parent, family in groupby(by_parent, lambda each: each.parent or START):
        yield say("family", parent=voice.name(parent), children=say.commas(map(child, family)))
