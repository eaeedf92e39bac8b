"""Figures with their words, and the question at the foot of a step."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..analysis.lesson import Lesson
from ..analysis.moment import Moment
from ..figures.shapes import Figure, KeyEntry
from ..words.phrase import Text, joined
from ..words.voice import Voice
from .grid import Grid
from .listing import Listing


class Twins(NamedTuple):
    """One figure, drawn once for wide screens and once for narrow ones."""

    wide: Figure
    narrow: Figure


Picture = Figure | Twins


class Illustration(NamedTuple):
    picture: Picture
    caption: Text
    kind: str  # its class in the style sheet


class Panel(NamedTuple):
    title: str
    about: Text  # how to read it
    picture: Picture
    foot: Text
    key: Sequence[KeyEntry] = ()
    notes: Sequence[Text] = ()  # paragraphs under its foot


class Panels(NamedTuple):
    panels: Sequence[Panel]
    caption: Text = ""
    key: Sequence[KeyEntry] = ()  # one for them all
    kind: str = "views"  # its class in the style sheet
    about: Text = ""  # how to read them all

    @property
    def said(self) -> Text:
        return joined(text for text in (self.caption, self.about) if text)


class Card(NamedTuple):
    """What happens in a group that has no ranking."""

    tone: str
    letter: str
    sequence: Text
    picture: Picture
    said: Text
    numbers: Grid  # folded away, for those who want to check
    numbers_heading: Text


class Grids(NamedTuple):
    grids: Sequence[Grid]
    side_by_side: bool


class Findings(NamedTuple):
    sentences: Sequence[Text]


class Code(NamedTuple):
    source: str  # in Python


class Ranking(NamedTuple):
    """The candidates of one step, in order."""

    voice: Voice
    lesson: Lesson
    moment: Moment


class ContentsLine(NamedTuple):
    number: int | None
    address: str
    title: str
    description: str


class Contents(NamedTuple):
    groups: Mapping[str, Sequence[ContentsLine]]


class FailedTest(NamedTuple):
    """The comparison by which a pruning rule drops a candidate."""

    numbers: str  # such as "0.25 ≤ 0.255"
    labelled: Text  # the same, after the name of what is compared


class StepQuestion(NamedTuple):
    asked: Text
    rows: Listing | None  # what a reader needs to answer it, if that is little enough
    reply: Text
