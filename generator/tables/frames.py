"""A table with a blank: its rows are the frames of a sound."""

from dataclasses import replace

from ..mistake import Mistake, quoted
from .fields import did_you_mean
from .table import Table

MAX_FRAMES = 3000
MOST_NAMED = 12  # tokens, in a message


def check_frame_count(name: str, count: int) -> None:
    if count > MAX_FRAMES:
        raise Mistake(
            f"{name}: there are {count:,} frames, and the limit is {MAX_FRAMES:,}. Use a shorter"
            " part of the sound."
        )


def as_frames(table: Table, blank: str) -> Table:
    """The same table with that blank, and with its rows in order. No token ends a text."""
    if problem := _why_no_frames(table) or _why_no_blank(table, blank):
        raise Mistake(f"{table.name}: {problem}")
    check_frame_count(table.name, len(table.rows))
    rows = sorted(table.rows, key=lambda row: int(row.context[0]))
    for frame, row in enumerate(rows, 1):
        if int(row.context[0]) != frame:
            raise Mistake(f"{table.name}: there is no row for frame {frame}. Add one.")
        if not row.tokens:
            problem = f"no token of frame {frame} has a probability above zero."
            raise Mistake(f"{table.name}: {problem} Correct that row.")
    return replace(table, rows=rows, blank=blank, steps=None, end=frozenset())


def _why_no_frames(table: Table) -> str | None:
    if table.match != "position":
        return (
            "a blank needs a row for each frame, but the rows of this table depend on the earlier"
            " tokens. Label the rows 1, 2, 3 and so on, or leave out the blank."
        )
    if table.values == "weights":
        return "a blank needs probabilities, since the search adds them up. These are weights."
    return None


def _why_no_blank(table: Table, blank: str) -> str | None:
    tokens = table.vocabulary
    if blank in tokens:
        return None
    named = ", ".join(map(quoted, tokens[:MOST_NAMED]))
    if len(tokens) > MOST_NAMED:
        named += f" and {len(tokens) - MOST_NAMED:,} more"
    advice = did_you_mean(blank, tokens) or f" The tokens are {named}."
    if blank.lstrip("-").isdecimal():
        advice = f" Give its name, and not its place. The tokens are {named}."
    return f"the blank {quoted(blank)} is not a token of this table.{advice}"
