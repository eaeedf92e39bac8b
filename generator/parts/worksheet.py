"""A worksheet, as it is printed."""

from collections.abc import Sequence
from typing import NamedTuple

from ..words.phrase import Text
from .listing import Listing


class Blank(NamedTuple):
    """A table for the student to fill in."""

    kind: str  # its class in the style sheet
    caption: Text
    headings: Sequence[Text]
    lines: Sequence[Sequence[str]]  # most cells are empty


class Worksheet(NamedTuple):
    task: Sequence[Text]  # its paragraphs
    moves: Sequence[Text]
    rows: Listing
    blanks: Sequence[Blank]
    given: Text = ""  # what else the student needs, above the rows
    hint: Text = ""  # how to fill in the blanks
    places: int = 3  # the decimals of its logarithms, which its key has to match
    only_step: int | None = None  # where it cannot ask for the whole run
    only_results: bool = False  # where it gives the results, and asks for their last ranking
