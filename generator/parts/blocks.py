"""Figures with their words, and the question at the foot of a step."""

from collections.abc import Sequence
from typing import NamedTuple

from ..figures.shapes import Figure, KeyEntry
from ..words.phrase import Text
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


class Card(NamedTuple):
    """What happens in a group that has no ranking."""

    tone: str
    letter: str
    sequence: Text
    picture: Picture
    said: Text
    numbers: Grid  # folded away, for those who want to check
    numbers_heading: Text


class FailedTest(NamedTuple):
    """The comparison by which a pruning rule drops a candidate."""

    numbers: str  # such as "0.25 ≤ 0.255"
    labelled: Text  # the same, after the name of what is compared


class StepQuestion(NamedTuple):
    asked: Text
    rows: Listing | None  # what a reader needs to answer it, if that is little enough
    reply: Text
