"""A column of a sheet: what its cells hold, and what its header says about it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from ..damage import damage
from ..draft import Given
from ..markers import is_end, is_start
from .cells import Cells

# Headers are spelled as `header_name` gives them. If a sheet has two, the earlier one here wins.
CONTEXT_HEADERS = (
    *("context", "contexts", "from", "prefix", "history", "previous", "prev", "given", "state"),
    *("previoustoken", "prevtoken", "previousword", "prevword", "current", "currenttoken"),
    *("currentword", "source", "parent", "position", "step", "frame"),
)
TOKEN_HEADERS = (
    *("token", "nexttoken", "next", "to", "nextword", "word", "tokens"),
    *("target", "child"),
)
# Each header, and what it says that the numbers are.
NUMBER_HEADERS: dict[str, Given | None] = {
    **dict.fromkeys(
        ("probability", "probabilities", "prob", "p", "ptokencontext"), "probabilities"
    ),
    "value": None,
    **dict.fromkeys(("percent", "percentage", "chance", "likelihood"), "probabilities"),
    **dict.fromkeys(("count", "counts", "frequency", "freq"), "counts"),
    **dict.fromkeys(("ln", "lnp", "lnprob"), "ln"),
    **dict.fromkeys(("logp", "logprob", "logprobability", "logprobs", "log"), "log"),
    **dict.fromkeys(("weight", "weights"), "weights"),
    **dict.fromkeys(("log10", "log10p", "log10prob", "log10probability"), "log10"),
    **dict.fromkeys(("log2", "log2p", "log2prob", "log2probability"), "log2"),
    **dict.fromkeys(("logit", "logits"), "logits"),
    "nll": "nll",
    "surprisal": "-log",
}
# The headers of a column that only numbers the lines.
INDEX_HEADERS = ("index", "idx", "id", "no", "nr", "row", "unnamed0")
STEP_HEADERS = ("step", "position", "pos", "frame", "t", "time", "timestep", "schritt")
NUMERIC = re.compile(
    r"[-+−]?[.,]?\d([.,'\s]?\d)*[.,]?\s*([eE][-+]?\d+|%|/\s*\d+)?|[-−]inf|-?nan", re.I
)
# How R, pandas and people leave a cell empty.
BLANKS = frozenset({"", "-", "–", "—", "NA", "N/A", "n/a", "#N/A", "<NA>", "NULL", "null", "None"})


def header_name(header: str) -> str:
    """The header in lower case, without spaces or punctuation."""
    if header.strip() == "%":
        return "percent"
    return re.sub(r"[\W_]", "", header.lower())


def is_number(cell: str) -> bool:
    """Whether the cell looks like a number. It may still prove to be a wrong or damaged one."""
    cell = cell.strip()
    return NUMERIC.fullmatch(cell) is not None or (cell not in BLANKS and bool(damage(cell)))


@dataclass(frozen=True, eq=False)
class Column:
    """One column of the first lines of a sheet."""

    place: int  # from 0, at the left
    header: str
    cells: Sequence[str]  # without spaces at their ends

    @property
    def name(self) -> str:
        return header_name(self.header)

    @property
    def label(self) -> str:
        """How messages and `--columns` refer to it: by its header, or else by its number."""
        return self.header.strip() or str(self.place + 1)

    @cached_property
    def filled(self) -> list[str]:
        """The cells that are not blank."""
        return [cell for cell in self.cells if cell not in BLANKS]

    @cached_property
    def holds_numbers(self) -> bool:
        """Whether most cells are numbers. Not all need be, so that a typo gets its own message."""
        texts = [cell for cell in self.filled if not is_number(cell)]
        if len(texts) >= len(self.filled) / 2:
            return False
        # Tokens can be digits, and then only a start or an end shows that they are tokens.
        return not any(is_start(text) or is_end(text) for text in texts)

    @property
    def holds_text(self) -> bool:
        return bool(self.filled) and not self.holds_numbers

    @property
    def has_fractions(self) -> bool:
        return any(is_number(cell) and not cell.isdecimal() for cell in self.filled)

    @property
    def repeats(self) -> bool:
        """Whether two of its filled cells are the same."""
        return len(set(self.filled)) < len(self.filled)

    @property
    def has_start(self) -> bool:
        """Whether a cell could be the start context: it is empty, or a marker such as <s>."""
        return any(not cell or is_start(cell) for cell in self.cells)

    @property
    def has_end(self) -> bool:
        return any(is_end(cell) for cell in self.cells)

    def leads_to(self, contexts: "Column") -> bool:
        """Whether one of its cells is the last word of one of those contexts."""
        last_words = {context.split()[-1] for context in contexts.filled}
        return not last_words.isdisjoint(self.filled)


def columns_of(header: Cells, body: Sequence[Cells]) -> list[Column]:
    """The columns of these lines. Short lines are filled up with empty cells."""
    columns = []
    for place, (top, *below) in enumerate(zip_longest(header, *body, fillvalue="")):
        columns.append(Column(place, top, [cell.strip() for cell in below]))
    return columns
