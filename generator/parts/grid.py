"""A table of text."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..words.catalogue import Catalogue
from ..words.phrase import Text
from ..words.voice import Voice

NOTHING = "–"
ColumnKind = Literal["name", "text", "number"]


class Column(NamedTuple):
    heading: Text
    label: str  # the heading again, for a phone, where each line is set out as a card
    kind: ColumnKind


class GridLine(NamedTuple):
    cells: Sequence[Text]
    kind: str = "row"  # its class in the style sheet


class Grid(NamedTuple):
    kind: str  # its class in the style sheet
    columns: Sequence[Column]
    lines: Sequence[GridLine]
    caption: Text = ""
    notes: Sequence[Text] = ()


def column(say: Catalogue, message: str, kind: ColumnKind = "number") -> Column:
    return Column(say(message), say.text(message), kind)


def chance_heading(voice: Voice) -> str:
    """The message over a column of probabilities. Weights multiply to no probability."""
    return "column-product" if voice.weights else "column-probability"


def score_heading(alpha: float) -> str:
    """The message over the scores by which results are compared."""
    return "column-final" if alpha else "column-score"
