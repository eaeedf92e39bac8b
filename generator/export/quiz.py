"""A question for a learning platform, in no platform's format yet."""

from collections.abc import Sequence
from typing import NamedTuple


class Answer(NamedTuple):
    """A sequence and its score, right or wrong."""

    spellings: Sequence[str]  # of the sequence, as a student may type it
    score: float
    feedback: str = ""  # HTML; the right answer has none


class Question(NamedTuple):
    """One variant of an exam, with a blank for the sequence and a blank for its score."""

    code: str
    text: str  # HTML
    labels: tuple[str, str]  # HTML, of the blanks for the sequence and for its score
    right: Answer
    wrong: Sequence[Answer]
    tolerance: float
    mistakes: str  # HTML that lists the wrong answers, for a platform that cannot tell them apart
    solution: str  # HTML
