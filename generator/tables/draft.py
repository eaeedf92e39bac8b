"""A table as its file gives it, not yet checked."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import Field

from ..mistake import at, quoted
from ..search.model import Tokens
from ..source import Match, Values
from .fields import Fields
from .limits import MAX_STEPS
from .recording import Recording
from .table import Row

SCHEMA_VERSION = 1


class Heading(Fields):
    """All of a table but its rows. None where the file does not say."""

    schema_version: int = Field(default=SCHEMA_VERSION, ge=1)
    title: str | None = None
    steps: int | None = Field(default=None, ge=1, le=MAX_STEPS)
    match: Match | None = None
    values: Values | None = None
    prompt: list[str] | None = None
    end: list[str] | None = None
    recording: Recording | None = None


def named(context: Tokens) -> str:
    return quoted(" ".join(context)) if context else "the start"


@dataclass
class DraftRow:
    context: Tokens
    entries: dict[str, str]
    # The line of a token's entry, or of the row. Slow for JSON, so asked only about faults.
    line: Callable[[str | None], int]


@dataclass
class Draft:
    path: Path
    heading: Heading = field(default_factory=Heading)
    rows: list[DraftRow] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what was read in a way worth a warning
    faults: list[tuple[int, str]] = field(default_factory=list)

    def tokens(self) -> set[str]:
        return set[str]().union(*(row.entries for row in self.rows))

    def line(self, row: Row, token: str | None = None) -> int:
        """Where the file has a row of the finished table, or one of its entries."""
        return self.rows[row.number - 1].line(token)

    def fault(self, line: int | None, problem: str) -> None:
        self.faults.append((line or 0, at(self.path, line, problem)))

    @property
    def problems(self) -> list[str]:
        return [problem for _, problem in sorted(self.faults, key=lambda fault: fault[0])]
