"""What a column holds, going by its cells, and what its header says of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ..draft import Given
from ..markers import is_end, is_start

# Headers, in lower case and without spaces or punctuation. The earlier name wins.
CONTEXT_HEADERS = (
    *("context", "contexts", "from", "prefix", "history", "previous", "prev", "given", "state"),
    *("previoustoken", "prevtoken", "previousword", "prevword", "current", "currenttoken"),
    *("currentword", "source", "parent", "position", "step"),
)
TOKEN_HEADERS = (
    "token",
    "nexttoken",
    "next",
    "to",
    "nextword",
    "word",
    "tokens",
    "target",
    "child",
)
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
}
INDEX_HEADERS = ("", "index", "idx", "id", "no", "nr", "row", "unnamed0")
NUMERIC = re.compile(r"[-+−]?[.,]?\d[\d.,'\s]*([eE][-+]?\d+|%|/\s*\d+)?|[-−]inf|-?nan", re.I)
# How R, pandas and people leave a cell empty.
BLANKS = frozenset({"", "-", "–", "—", "NA", "N/A", "n/a", "#N/A", "<NA>", "NULL", "null", "None"})
STEP = re.compile(r"(\D{0,12})(\d{1,9})(\.0)?")


def name_of(header: str) -> str:
    return "percent" if header.strip() == "%" else re.sub(r"[\W_]", "", header.lower())


def is_number(cell: str) -> bool:
    return NUMERIC.fullmatch(cell.strip()) is not None


def are_steps(cells: Sequence[str], bare: bool = False) -> bool:
    """Whether they count up from 0 or 1, as "1, 2, 3" do and, unless `bare`, "t1, t2, t3"."""
    found = [m for cell in cells if (m := STEP.fullmatch(cell.strip())) and not (bare and m[1])]
    if not found or len(found) < len(cells) or len({each[1] for each in found}) > 1:
        return False
    first = int(found[0][2])
    return first <= 1 and all(int(each[2]) == n for n, each in enumerate(found, first))


@dataclass(frozen=True, eq=False)
class Column:
    place: int
    header: str
    cells: Sequence[str]  # of the first lines only, stripped

    @property
    def name(self) -> str:
        return name_of(self.header)

    @cached_property
    def filled(self) -> list[str]:
        return [each for each in self.cells if each not in BLANKS]

    @cached_property
    def holds_numbers(self) -> bool:
        """Mostly, so that a typo gets a message of its own. Tokens can be digits too."""
        others = [each for each in self.filled if not is_number(each)]
        return 2 * len(others) < len(self.filled) and not any(
            is_start(e) or is_end(e) for e in others
        )

    @property
    def holds_text(self) -> bool:
        return bool(self.filled) and not self.holds_numbers

    @property
    def repeats(self) -> bool:
        return len(set(self.filled)) < len(self.filled)

    @property
    def has_start(self) -> bool:
        return any(not each or is_start(each) for each in self.cells)

    @property
    def has_end(self) -> bool:
        return any(map(is_end, self.cells))

    def leads_to(self, contexts: "Column") -> bool:
        """Whether one of its cells, as a token, ends one of those contexts."""
        return not {each.split()[-1] for each in contexts.filled}.isdisjoint(self.filled)
