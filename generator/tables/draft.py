"""A table as its file gives it, not yet checked."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from string import ascii_uppercase
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from ..mistake import MOST_REPORTED, at, quoted
from ..search.model import Tokens
from ..search.settings import MAX_STEPS
from ..source import Leaves, Match, Values
from .fields import Fields
from .recording import Recording, Sound
from .table import Row

SCHEMA_VERSION = 1
MOST_NOTES = 20  # that are printed
# What a file or an option may say that the numbers are. A table holds all logarithms as natural.
Stated = Literal[Values, "percentages", "log10", "log2", "logits", "nll", "nll10", "nll2"]
Given = Literal[Stated, "log", "-log"]  # a header may leave the base open
# Logarithms that are written without their minus sign, and what they are with it.
NEGATED: dict[Given, Given] = {"nll": "ln", "nll10": "log10", "nll2": "log2", "-log": "log"}
LOGARITHMS = ("ln", "log10", "log2", "log", "logits", *NEGATED)
DecimalMark = Literal["point", "comma"]
Totals = Literal["drop", "divide", "keep"]  # what to do with numbers that look like totals
Contexts = Literal["side", "top"]  # where a matrix has them
WHOLE_SEQUENCES = " If each line is a whole sequence with its total, use --running-totals."


def _split_at_commas(given: object) -> object:
    return given.split(",") if isinstance(given, str) else given


ColumnNames = Annotated[list[str], Field(min_length=2), BeforeValidator(_split_at_commas)]


class Options(Fields):
    """How the user wants a table read. An option that is given overrides the file."""

    match: Match | None = None
    values: Stated | None = None
    end: list[str] | None = None
    prompt: list[str] | None = None
    leaves: Leaves | None = None
    blank: str | None = None
    tokens: list[str] | str | None = None  # of a matrix that has no header, or a file of them
    columns: ColumnNames | None = None
    decimal: DecimalMark | None = None
    running_totals: bool | None = None
    totals: Totals | None = None
    contexts: Contexts | None = None
    sheet: str | None = None
    encoding: str = "utf-8"

    @property
    def has_frames(self) -> bool:
        return self.blank is not None or self.tokens is not None

    @property
    def may_be_a_tree(self) -> bool:
        return not self.columns and not self.has_frames


class Heading(Fields):
    """Everything about a table except its rows. A field is None if the file does not give it."""

    schema_version: int = Field(default=SCHEMA_VERSION, ge=1)
    title: str | None = None
    steps: int | None = Field(default=None, ge=1, le=MAX_STEPS)
    match: Match | None = None
    values: Given | None = None
    prompt: list[str] | None = None
    end: list[str] | None = None
    leaves: Leaves | None = None
    blank: str | None = None
    recording: Recording | None = None
    sound: Sound | None = None


def context_name(context: Tokens) -> str:
    """A context as a message names it."""
    return quoted(" ".join(context)) if context else "the start"


def column_name(place: int) -> str:
    """A, B, ..., Z, AA and so on, as a spreadsheet has them. `place` counts from 0."""
    before, last = divmod(place, len(ascii_uppercase))
    return (column_name(before - 1) if before else "") + ascii_uppercase[last]


def cell_name(line: int, place: int) -> str:
    return f"{column_name(place)}{line}"


@dataclass(slots=True)
class DraftRow:
    """A row as its file gives it, and where in the file it stands."""

    context: Tokens
    entries: dict[str, str]  # the text of each token's number
    # The row's only line, or a function that finds a token's line. In JSON the search is slow, so
    # it is made only for a message.
    where: int | Callable[[str | None], int]
    place: int | None = None  # from 0, if a sheet has all the row's numbers in one column

    def line(self, token: str | None = None) -> int:
        """The line of a token's number. With no token, the line on which the row begins."""
        return self.where if isinstance(self.where, int) else self.where(token)


@dataclass
class Draft:
    """A table while it is being read, with the notes and faults that were found so far."""

    path: Path
    heading: Heading = field(default_factory=Heading)
    rows: list[DraftRow] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what was read in a way worth a warning
    faults: list[tuple[int, str]] = field(default_factory=list)  # each line, and its message
    values: Values | None = None  # what the numbers are, once that is settled
    guess_values: bool = False  # the format has no field that says what its numbers are
    token_order: list[str] = field(default_factory=list)  # a matrix's tokens, from first to last
    columns: str = ""  # a list's columns as `--columns` takes them, if they were not plain to see
    way_round: str = ""  # of a matrix of frames, in words
    token_places: dict[str, int] = field(default_factory=dict)  # their columns in a matrix, from 0
    sheet: str | None = None  # of a workbook
    captions: list[str] = field(default_factory=list)  # its title, and a matrix's corner
    has_phrases: bool = False  # only a space parts each token from its context
    hints: Callable[[], list[str]] = list  # at what may have hidden the table's shape
    left_out: list[str] = field(default_factory=list)  # the harmless parts that are not used

    def tokens(self) -> set[str]:
        return set(chain.from_iterable(row.entries for row in self.rows))

    def number_texts(self) -> set[str]:
        """Each different number, as it is written."""
        return {text for row in self.rows for text in row.entries.values()}

    def line(self, row: Row, token: str | None = None) -> int:
        """Where the file has a row of the finished table, or one of its entries."""
        return self.rows[row.number - 1].line(token)

    def number_name(self, row: DraftRow, token: str) -> str:
        """How a message names one number: by its token, and by its cell if it has one."""
        place = self.token_places.get(token, row.place)
        in_cell = "" if place is None else f" in cell {cell_name(row.line(token), place)}"
        return f"the number for {quoted(token)}{in_cell}"

    def note(self, line: int | None, remark: str) -> None:
        """Add a warning. The table can still be used."""
        self.notes.append(at(self.path, line, remark))

    def doubt(self, line: int | None, read_as: str, *, unless: str, then: str) -> None:
        """Warn that the file can be read in two ways, which give different tables.

        `read_as` is the reading that is used, `unless` is the other, and `then` says how to get it.
        """
        self.note(line, f"{read_as}. If {unless}, {then}.")

    def fault(self, line: int | None, problem: str) -> None:
        """Add a reason to refuse the table. Reading goes on, so that all of them are found."""
        self.faults.append((line or 0, at(self.path, line, problem)))

    @property
    def problems(self) -> list[str]:
        """The faults' messages by line, and then the notes, since one may name the cause."""
        by_line = sorted(self.faults, key=lambda fault: fault[0])
        faults = [problem for _, problem in by_line]
        # A long list of problems is cut short, and the notes must not be lost with its end.
        room = MOST_REPORTED - MOST_NOTES
        return [*faults[:room], *[*self.hints(), *self.notes][:MOST_NOTES], *faults[room:]]


def make_one_step(draft: Draft, options: Options) -> None:
    """For a file that holds one bare row of tokens. They follow the prompt, if there is one."""
    for row in draft.rows:
        row.context = tuple(options.prompt or ())
    draft.heading = draft.heading.model_copy(update={"steps": 1})
