"""What an empty context in a list means: the start, or "as above", as merged cells leave it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..draft import Draft
from ..markers import is_start
from ..numbers import MOST_SUM, approximate_typed
from .entries import SheetEntry


def settle_empty_contexts(draft: Draft, entries: list[SheetEntry]) -> list[SheetEntry]:
    """The entries with their empty contexts filled in from above, if that is what they mean."""
    gap_lines = [
        entry.line
        for above, entry in pairwise(entries)
        if any(above.context) and not any(entry.context)
    ]
    if not gap_lines:
        return entries
    # Someone who means "as above" writes each context only once.
    written = Counter(entry.context for entry in entries if any(entry.context))
    if max(written.values()) > 1:
        return entries

    filled = _filled_from_above(entries)
    are_probabilities = _are_probabilities(draft, entries)
    if not _is_sound(filled, are_probabilities):
        return entries
    if _is_sound(entries, are_probabilities):
        # Both readings work, but filling in may leave the table with no start.
        if not any(_is_start(entry.context) for entry in filled):
            return entries
        if len(gap_lines) == 1:
            draft.doubt(
                gap_lines[0],
                "this empty context is read as the start",
                unless="you meant the same context as above",
                then="write that context here",
            )
            return entries
    draft.doubt(
        gap_lines[0],
        "from here on, an empty context is read as the same context as above",
        unless="you meant the start",
        then="write <s>",
    )
    return filled


def _filled_from_above(entries: Sequence[SheetEntry]) -> list[SheetEntry]:
    """The entries, with the empty cells at the left of each context copied from the line above."""
    filled = []
    above = entries[0].context
    for entry in entries:
        context = list(entry.context)
        for place, cell in enumerate(entry.context):
            if cell:
                break
            context[place] = above[place]
        above = tuple(context)
        filled.append(replace(entry, context=above))
    return filled


def _are_probabilities(draft: Draft, entries: Sequence[SheetEntry]) -> bool:
    if draft.heading.values not in (None, "probabilities"):
        return False
    return not any(approximate_typed(entry.number) > 1 for entry in entries)


def _is_start(context: tuple[str, ...]) -> bool:
    return all(not cell or is_start(cell) for cell in context)


def _is_sound(entries: Sequence[SheetEntry], are_probabilities: bool) -> bool:
    """Whether there is no duplicate, no second start, and no row of probabilities over 1."""
    distinct = {(entry.context, entry.token) for entry in entries}
    if len(distinct) < len(entries):
        return False
    row_sums: dict[tuple[str, ...], float] = defaultdict(float)
    for entry in entries:
        row_sums[entry.context] += approximate_typed(entry.number)
    if are_probabilities and any(row_sum > MOST_SUM for row_sum in row_sums.values()):
        return False
    starts = [context for context in row_sums if _is_start(context)]
    return len(starts) <= 1
