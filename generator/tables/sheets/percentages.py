"""A list whose header says that its numbers are percentages."""

from ...arithmetic import add_up
from ...mistake import quoted
from ..draft import Draft, Options
from ..numbers import MOST_SUM, ROUNDING, approximate
from ..scales import add_percent_signs
from .kinds import says_percent


def settle_percentages(draft: Draft, header: str, options: Options) -> None:
    """Put % after each number that lacks it, unless the numbers are fractions of 1 already."""
    if not says_percent(header) or options.values == "percentages":
        return
    rows = [list(row.entries.values()) for row in draft.rows]
    bare_rows = [[text for text in row if not text.endswith("%")] for row in rows]
    largest_sum = max(add_up(map(approximate, row)) for row in bare_rows)
    could_be_fractions = 0 < largest_sum <= MOST_SUM
    if could_be_fractions and options.values == "probabilities":
        return
    if could_be_fractions and largest_sum >= 1 - ROUNDING and bare_rows == rows:
        draft.doubt(
            None,
            f"the header {quoted(header)} says %, but rows sum to 1, so the numbers are read as"
            " fractions of 1",
            unless="they are percentages",
            then="use --values percentages",
        )
        return
    if could_be_fractions:
        draft.doubt(
            None,
            f"the header {quoted(header)} says %, so numbers with no % are read as percentages too."
            " But in no row do they sum to more than 1%",
            unless="they are fractions of 1",
            then="use --values probabilities",
        )
    add_percent_signs(draft)
