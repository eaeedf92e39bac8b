"""A table as plain dicts, which are quick to make, to change and to search."""

from collections.abc import Mapping

from ..source import reachable
from ..tables.table import Row, Table

# bigrams[context][token] is the probability of the token. A context is the token before, or START.
Bigrams = Mapping[str, Mapping[str, float]]
START = ""


def as_table(name: str, bigrams: Bigrams) -> Table:
    """The same probabilities as a `Table`, which the real decoder and the pages take."""
    rows = []
    for number, (context, probabilities) in enumerate(bigrams.items(), 1):
        entries = {token: repr(probability) for token, probability in probabilities.items()}
        is_start = context == START
        tokens_before = () if is_start else (context,)
        rows.append(Row(number, tokens_before, is_start, entries, "probabilities"))
    return Table(name, rows)


def reachable_part(bigrams: Bigrams, steps: int) -> Bigrams:
    """The bigrams without the rows that no search of so many steps can use."""
    table = as_table("", bigrams)
    reached = reachable(table, steps)
    rows = zip(bigrams, table.rows, strict=True)
    return {context: bigrams[context] for context, row in rows if row in reached}
