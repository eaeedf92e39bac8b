"""The parts of one step, made once for its own page and for its run's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup

from ..analysis.lesson import Lesson
from ..analysis.moment import Moment
from ..figures.selection import voice_at
from ..figures.shapes import Figure
from ..figures.trees import DrawTree, Tree
from ..parts.blocks import Card, Illustration, Twins
from ..parts.grid import Grid
from ..search.candidate import START, Candidate
from ..story.event import told
from ..words.fates import fate_word
from ..words.numbers import score
from ..words.phrase import Phrase, Text, joined, linked
from ..words.voice import Voice
from . import inline
from .ranking import rankings
from .theme import Theme


@dataclass(frozen=True)
class Scene:
    moment: Moment
    voice: Voice  # which abridges this step's sequences
    title: str
    lead: Phrase
    rest: list[Phrase]
    layout: str  # beside, or stacked
    tree: Tree
    picture: Markup  # of the tree
    key: list[inline.KeyLine]
    rankings: Markup  # of the groups that have a cut
    cards: list[Card]  # for the others
    workings: list[Phrase]
    workings_figure: Figure | None
    workings_caption: Phrase
    finished: list[Phrase]  # so far
    places_left: Text
    results: tuple[Phrase, Grid] | None
    closing: Illustration | None  # how the answer is picked, if not by its score
    new_key: Sequence[inline.KeyLine] = ()  # the lines that no earlier step had


def scene(theme: Theme, voice: Voice, lesson: Lesson, draw: DrawTree, moment: Moment) -> Scene:
    run = moment.run
    method = run.method
    voice = voice_at(voice, moment)
    story = method.story(moment, lesson)
    title = story.title(voice)
    tree = draw(title, moment.number)
    picture = Twins(tree.wide, tree.narrow) if tree.narrow else tree.wide
    finished = [] if moment.is_last else moment.all_finished
    to_axis_file = linked(voice.say("as-svg"), f"step-{moment.number}-axis.svg")
    return Scene(
        moment=moment,
        voice=voice,
        title=title,
        lead=joined(told(voice, run, story.lead)),
        rest=told(voice, run, story.rest),
        layout="beside" if tree.leaves_room else "stacked",
        tree=tree,
        picture=inline.picture(picture),
        key=inline.key_to(picture),
        rankings=rankings(theme, voice, moment),
        cards=method.cards(voice, moment),
        workings=method.workings(voice, moment),
        workings_figure=method.workings_figure(voice, moment),
        workings_caption=joined([voice.say("axis-caption"), to_axis_file]),
        finished=[_finished(voice, moment, sequence) for sequence in finished],
        places_left=method.places_left(voice, moment) if finished else "",
        closing=method.closing_picture(voice, run) if moment.is_last else None,
        results=method.results(voice, run) if moment.is_last else None,
    )


def _finished(voice: Voice, moment: Moment, sequence: Candidate) -> Phrase:
    return voice.say(
        "finished-item",
        who=voice.name(sequence),
        score=score(sequence.score),
        step=sequence.step,
        link=voice.to.candidate(moment.run.name, sequence),
    )


def tree_as_list(shown: Scene) -> Iterator[Phrase]:
    """The tree in words: each parent, and what became of its children."""
    voice, run = shown.voice, shown.moment.run
    say = voice.say

    def in_words(child: Candidate) -> Text:
        token = voice.spell.token(child.token)
        if not shown.moment.number:
            return token
        fate = fate_word(say, run.trace.steps[child.step - 1].fate(child))
        return say("node-starred" if child in run.starred else "node", token=token, fate=fate)

    by_parent = sorted(shown.tree.candidates, key=lambda child: (child.parent or START).id)
    for parent, children in groupby(by_parent, lambda child: child.parent or START):
        yield say("family", parent=voice.name(parent), children=say.commas(map(in_words, children)))
