"""A table as its file gives it, not yet checked."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from ..mistake import at, quoted
from ..search.model import Tokens
from ..search.settings import MAX_STEPS
from ..source import Leaves, Match, Values
from .fields import Fields
from .recording import Recording
from .table import Row

SCHEMA_VERSION = 1
# What a file or an option may say that the numbers are. A table holds all logarithms as natural.
Stated = Literal[Values, "log10", "log2"]
Given = Literal[Stated, "log"]  # a header may leave the base open
LOGARITHMS = ("ln", "log10", "log2", "log")


def _at_commas(given: object) -> object:
    return given.split(",") if isinstance(given, str) else given


class Options(Fields):
    """How to read a table. Each that is given overrides the file."""

    match: Match | None = None
    values: Stated | None = None
    end: list[str] | None = None
    prompt: list[str] | None = None
    leaves: Leaves | None = None
    columns: Annotated[list[str], Field(min_length=3), BeforeValidator(_at_commas)] | None = None
    sheet: str | None = None
    encoding: str = "utf-8"


class Heading(Fields):
    """All of a table but its rows. None where the file does not say."""

    schema_version: int = Field(default=SCHEMA_VERSION, ge=1)
    title: str | None = None
    steps: int | None = Field(default=None, ge=1, le=MAX_STEPS)
    match: Match | None = None
    values: Given | None = None
    prompt: list[str] | None = None
    end: list[str] | None = None
    leaves: Leaves | None = None
    recording: Recording | None = None


def context_name(context: Tokens) -> str:
    return quoted(" ".join(context)) if context else "the start"


@dataclass(slots=True)
class DraftRow:
    context: Tokens
    entries: dict[str, str]
    # Its one line, or the way to find a token's. That is slow for JSON, so only faults ask.
    where: int | Callable[[str | None], int]

    def line(self, token: str | None = None) -> int:
        """Of a token's entry, or of the row."""
        return self.where if isinstance(self.where, int) else self.where(token)


@dataclass
class Draft:
    path: Path
    heading: Heading = field(default_factory=Heading)
    rows: list[DraftRow] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what was read in a way worth a warning
    faults: list[tuple[int, str]] = field(default_factory=list)
    values: Values | None = None  # what the numbers are, once that is settled
    guess_values: bool = False  # or anything else that cannot say what its numbers are
    token_order: list[str] = field(default_factory=list)  # of a matrix's tokens
    columns: str = ""  # those of a list, where beambook had to tell them by their cells

    def tokens(self) -> set[str]:
        return set(chain.from_iterable(row.entries for row in self.rows))

    def line(self, row: Row, token: str | None = None) -> int:
        """Where the file has a row of the finished table, or one of its entries."""
        return self.rows[row.number - 1].line(token)

    def note(self, line: int | None, remark: str) -> None:
        self.notes.append(at(self.path, line, remark))

    def fault(self, line: int | None, problem: str) -> None:
        self.faults.append((line or 0, at(self.path, line, problem)))

    @property
    def problems(self) -> list[str]:
        return [problem for _, problem in sorted(self.faults, key=lambda fault: fault[0])]
