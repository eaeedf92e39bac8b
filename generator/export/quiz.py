"""A question for a learning platform, in no platform's format yet."""

from collections.abc import Sequence
from typing import NamedTuple


class Explained(NamedTuple):
    """A wrong entry that students often make."""

    entry: str | float
    feedback: str  # HTML


class Blank(NamedTuple):
    """A place to type in, which is worth one point."""

    name: str  # of letters, digits and underscores
    label: str  # HTML
    right: Sequence[str] | float  # each way to type the right text, or the right number
    wrong: Sequence[Explained]


class Question(NamedTuple):
    """One variant of an exam."""

    code: str
    text: str  # HTML
    blanks: Sequence[Blank]
    tolerance: float  # for a number
    mistakes: str  # HTML that lists the wrong entries, for a platform that cannot tell them apart
    solution: str  # HTML
