"""The Python in a file that a student hands in: a script, or a notebook."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

NOTEBOOK = ".ipynb"
NOTEBOOK_START = re.compile(r'\s*\{\s*"(cells|metadata|nbformat)":')  # even if it is named .py
SUFFIXES = (".py", NOTEBOOK)
LARGEST = 50_000_000  # bytes; a notebook holds its pictures too
# When Colab exports a script, it turns all of a cell that begins with %% into comments.
COMMENTED_CELL = re.compile(
    r"^# Commented out IPython magic.*\n# %%(?:writefile|time|timeit|capture)\b.*\n(?:#.*\n?)*",
    re.MULTILINE,
)


class Unreadable(Exception):
    """The file holds no program. The argument is the message that says why."""


class Program(NamedTuple):
    path: Path
    cells: list[str]  # a script is one cell, and a notebook's text cells are empty
    is_notebook: bool = False

    def has(self, function: str) -> bool:
        """Whether it seems to define the function, or to import it."""
        pattern = rf"\bdef +{function}\b|\bimport\b.*\b{function}\b|^{function} *="
        return any(re.search(pattern, cell, re.MULTILINE) for cell in self.cells)

    def imports(self, module: str) -> bool:
        name = re.escape(module)
        pattern = rf"^\s*(from +{name}\b|import\b.*\b{name}\b)"
        return any(re.search(pattern, cell, re.MULTILINE) for cell in self.cells)


def read_program(path: Path) -> Program:
    try:
        if path.stat().st_size > LARGEST:
            raise Unreadable("unmarked-too-large")
        # A letter in another encoding, in a comment, is no reason to refuse a program.
        text = path.read_text("utf-8-sig", errors="replace")
    except OSError as error:
        raise Unreadable("unmarked-cannot-open") from error
    if "\0" in text:
        raise Unreadable("unmarked-not-text")
    is_notebook = path.suffix.lower() == NOTEBOOK or bool(NOTEBOOK_START.match(text))
    if not is_notebook:
        return Program(path, [COMMENTED_CELL.sub(_uncommented, text)])
    try:
        return Program(path, [_code(cell) for cell in json.loads(text)["cells"]], is_notebook)
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise Unreadable("unmarked-bad-notebook") from error


def _uncommented(cell: re.Match[str]) -> str:
    notice, _, lines = cell[0].partition("\n")
    return notice + "\n" + re.sub(r"^# ?", "", lines, flags=re.MULTILINE)


def _code(cell: Any) -> str:
    """A cell's source is one string, or a list of lines."""
    return "".join(cell["source"]) if cell["cell_type"] == "code" else ""
