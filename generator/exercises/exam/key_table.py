"""The key as a table, for a spreadsheet or a program. Its headers are never translated."""

from collections.abc import Sequence

from .marking import ANSWER, SCORE, Written, typed
from .request import OLD_EDITIONS, Request
from .solution import Solution

Cell = str | float


def key_table(request: Request, solutions: Sequence[Solution]) -> list[list[Cell]]:
    lines = [_line(request, solution) for solution in solutions]
    headers: list[Cell] = list(lines[0])
    return [headers, *(list(line.values()) for line in lines)]


def _line(request: Request, solution: Solution) -> dict[str, Cell]:
    """The columns of the first edition stay in front, where a program may count on them."""
    right = solution.right.boxes
    line = {"code": solution.code, ANSWER: _cell(right[ANSWER]), SCORE: _cell(right[SCORE])}
    line["tolerance"] = request.tolerance
    for slip, astray in solution.slips.items():
        line[slip] = _cell(astray.attempt.boxes[ANSWER])
        line[f"{slip}-score"] = _cell(astray.attempt.boxes[SCORE])
    if request.edition in OLD_EDITIONS:
        return line

    line["edition"] = request.edition
    line["points"] = len(right)
    working = [name for name in right if name not in (ANSWER, SCORE)]
    for name in working:
        line[name] = _cell(right[name])
    for slip, astray in solution.slips.items():
        line[f"{slip}-points"] = astray.points
        for name in working:
            line[f"{slip}-{name}"] = _cell(astray.attempt.boxes[name])
    return line


def _cell(written: Written) -> Cell:
    return typed(written) if isinstance(written, tuple) else round(written, 3)
