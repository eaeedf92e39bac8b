"""A table of counts from sequences of tokens."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from ..search.model import Tokens
from .limits import MAX_BYTES
from .markers import END
from .table import Row, Table

MOST_ORDER = 5
# The least that JSON puts around a row, a token of its context, and a token that follows.
BYTES_OF_A_ROW = len('  {"context": [], "next": {}},\n') - 2 * len(", ")
BYTES_OF_A_CONTEXT = len('"", ')
BYTES_OF_AN_ENTRY = len('"": 1, ')


def ngram_table(name: str, texts: Iterable[list[str]], order: int) -> Table | None:
    """A table of how often each token follows the `order` - 1 tokens before it.

    The result is None as soon as it is clear that the table's file would be too large.
    """
    context_length = order - 1
    counts: dict[tuple[Tokens, bool], Counter[str]] = defaultdict(Counter)
    least_bytes = 0
    for tokens in texts:
        for place, token in enumerate([*tokens, END]):
            context = tuple(tokens[max(0, place - context_length) : place])
            anchored = place < context_length
            next_counts = counts[context, anchored]
            if not next_counts:
                least_bytes += BYTES_OF_A_ROW + BYTES_OF_A_CONTEXT * len(context)
                least_bytes += len("".join(context).encode())
            if token not in next_counts:
                least_bytes += BYTES_OF_AN_ENTRY + len(token.encode())
                if least_bytes > MAX_BYTES:
                    return None
            next_counts[token] += 1

    rows: list[Row] = []
    for (context, anchored), next_counts in counts.items():
        entries = {token: str(count) for token, count in next_counts.most_common()}
        rows.append(Row(len(rows) + 1, context, anchored, entries, "counts"))
    return Table(name, rows, values="counts", end=frozenset([END]))
