"""Finding the table in a spreadsheet: its separator, its header and what each column holds."""

import re
from dataclasses import dataclass

from ..source import Values

Cells = list[str]

# Headers, in lower case and without spaces or punctuation. The earlier name wins.
CONTEXT = (
    *("context", "contexts", "from", "prefix", "history", "previous", "prev", "given", "state"),
    *("previoustoken", "prevtoken", "previousword", "prevword", "current", "currenttoken"),
    *("currentword", "source", "parent", "position", "step"),
)
TOKEN = ("token", "nexttoken", "next", "to", "nextword", "word", "tokens", "target", "child")
NUMBER: dict[str, Values | None] = {
    **dict.fromkeys(("probability", "probabilities", "prob", "p", "ptokencontext", "value"), None),
    **dict.fromkeys(("percent", "percentage", "chance", "likelihood"), None),
    **dict.fromkeys(("count", "counts", "frequency", "freq"), "counts"),
    **dict.fromkeys(("ln", "lnp", "logp", "logprob", "logprobability"), "ln"),
    **dict.fromkeys(("weight", "weights"), "weights"),
}
INDEX = ("", "index", "id", "no", "nr", "row", "unnamed0")
NUMERIC = re.compile(r"[-+−]?[.,]?\d[\d.,]*([eE][-+]?\d+|\s*%|\s*/\s*\d+)?|-inf|-?nan", re.I)


@dataclass(frozen=True)
class Long:
    """A line for each context, token and number."""

    context: int
    token: int
    number: int
    values: Values | None
    percent: bool  # the header says that the numbers are percentages


@dataclass(frozen=True)
class Matrix:
    """Contexts down the side and tokens across the top."""

    context: int


def _name(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell.lower())


def _filled(cells: Cells) -> int:
    """How many cells there are up to the last that holds something."""
    return max((index + 1 for index, cell in enumerate(cells) if cell.strip()), default=0)


def _long(header: Cells) -> Long | None:
    names = ["percent" if cell.strip() == "%" else _name(cell) for cell in header]
    context, token, number = (
        next((names.index(name) for name in known if name in names), None)
        for known in (CONTEXT, TOKEN, NUMBER)
    )
    if context is None or token is None or number is None:
        return None
    percent = "%" in header[number] or names[number].startswith("percent")
    return Long(context, token, number, NUMBER[names[number]], percent)


def _matrix(header: Cells, first: Cells) -> Matrix | None:
    side = 0
    while side + 2 < len(header) and _name(header[side]) in INDEX:
        if header[side + 1] and _name(header[side + 1]) != "context":
            break
        side += 1
    cells = [cell.strip() for cell in first[side + 1 :] if cell.strip() not in ("", "-")]
    numbers = sum(bool(NUMERIC.fullmatch(cell)) for cell in cells)
    tokens = sum(bool(cell) for cell in header[side + 1 :])
    if 2 * numbers > len(cells) and 2 * tokens > _filled(first) - side - 1:
        return Matrix(side)
    return None


def find_header(lines: list[Cells]) -> tuple[int, Long | Matrix] | None:
    """Which of the first non-empty `lines` is the header, and the layout that it begins."""
    matrix: tuple[int, Long | Matrix] | None = None
    for index, header in enumerate(lines):
        below = lines[index + 1] if index + 1 < len(lines) else []
        across = _matrix(header, below)
        # A matrix of words can have "from", "to" and "count" among its tokens.
        if (long := _long(header)) and not (across and _filled(header) > 5):
            return index, long
        if across and not matrix:
            matrix = index, across
    return matrix
