"""Opening a table's file, and handing it to the reader for its format."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..mistake import Mistake, at, quoted
from ..text import not_text, read_text
from .arrays import array_grid, given_tokens
from .assemble import assemble
from .draft import Draft, Heading, Options
from .fields import Location, read_fields
from .frame_matrix import read_cells
from .limits import MAX_BYTES
from .read_json import read_json
from .reading import Reading
from .sheets.accounts import name_other_sheets
from .sheets.cells import Grid, text_grids
from .sheets.choose import WEAK_SEPARATORS, layout_of
from .sheets.workbook import WORKBOOKS, workbook_grids
from .tree import read_tree
from .tree_lines import lines_of_grid, lines_of_text

__all__ = ["Reading", "check_bytes", "checked_options", "finish", "read_table"]

# A code block, as a chat or a README gives it.
FENCED = re.compile(r"\A```\w*(?P<inside>\n.*\n)```\s*\Z", re.DOTALL)
JSON_START = re.compile(r'\s*(\{["\n]|\[\s*[\[{])')
NO_TABLES = {
    **dict.fromkeys(
        (".wav", ".flac", ".mp3", ".ogg", ".m4a"),
        "this is a sound. First make a table from it, with: beambook record --audio FILE",
    ),
    **dict.fromkeys(
        (".npz", ".pt", ".pth"),
        "beambook cannot read this kind of file. Save the one matrix as .npy, with numpy.save.",
    ),
}
ARPA_MARK = re.compile(r"^\\data\\\s*$", re.MULTILINE)
ARPA_MARK_WITHIN = 5000  # characters


def read_table(path: Path, **given: object) -> Reading:
    """Read and check the table in a file. `given` holds fields of `Options`."""
    options = checked_options(str(path), given)
    return finish(_read_draft(path, options), options)


def checked_options(name: str, given: Mapping[str, object]) -> Options:
    """The options for reading a table. A message about a wrong one begins with `name`."""
    problems: list[str] = []

    def report(_: Location, problem: str) -> None:
        problems.append(at(name, None, problem))

    options = read_fields(Options, dict(given), report)
    if problems or options is None:
        raise Mistake(problems)
    if isinstance(options.tokens, str):
        return options.model_copy(update={"tokens": given_tokens(options.tokens, Path())})
    return options


def check_bytes(path: Path, fix: str, most: int = MAX_BYTES) -> None:
    """Refuse a file that is too large. `fix` tells the user what to do about it."""
    if path.is_file() and path.stat().st_size > most:
        raise Mistake(f"{path}: this file is over the limit of {most >> 20} MB. {fix}")


def _read_draft(path: Path, options: Options) -> Draft:
    suffix = path.suffix.lower()
    if suffix in NO_TABLES:
        raise Mistake(f"{path}: {NO_TABLES[suffix]}")
    check_bytes(path, "Keep only the likeliest tokens of each row.")
    if suffix in WORKBOOKS:
        return _read_grids(path, workbook_grids(path, options.sheet), options)
    if suffix == ".npy":
        return read_cells(path, [array_grid(path)], options, has_frames=True)
    if suffix == ".numbers" or options.sheet is not None:
        raise Mistake(
            f"{path}: this is not an .xlsx or .ods workbook. Export it in one of those formats, or"
            " as CSV. With CSV, leave out --sheet."
        )

    text = _table_text(path, options.encoding)
    if suffix == ".json" or JSON_START.match(text):
        return read_json(path, text, options)
    tree = read_tree(path, lines_of_text(text), options) if options.may_be_a_tree else None
    return tree or _read_grids(path, text_grids(path, text), options)


def _read_grids(path: Path, grids: Sequence[Grid], options: Options) -> Draft:
    """A sheet can hold a tree too. It counts unless an earlier sheet holds another table."""
    for grid in grids if options.may_be_a_tree else ():
        if grid.separator in WEAK_SEPARATORS or (grid.is_hidden and len(grids) > 1):
            continue
        if tree := read_tree(path, lines_of_grid(grid), options):
            name_other_sheets(tree, grid, grids)
            return tree
        if grid.sheet is not None and layout_of(grid, None):
            break
    return read_cells(path, grids, options)


def _table_text(path: Path, encoding: str) -> str:
    text = read_text(path, encoding)
    # UTF-16 can pass for UTF-8, but then it is full of zeros.
    if "\0" in text:
        raise Mistake(not_text(path, None, encoding))
    if ARPA_MARK.search(text[:ARPA_MARK_WITHIN]):
        raise Mistake(
            f"{path}: this is an ARPA file. beambook cannot read it, because tables do not support"
            " back-off. Make a table from the model's training text instead, with: beambook ngram"
        )
    fenced = FENCED.match(text)
    return fenced["inside"] if fenced else text


def finish(draft: Draft, options: Options) -> Reading:
    """Let the options override the draft's heading, and make its table."""
    changes = options.model_dump(include=set(Heading.model_fields), exclude_none=True)
    recording = draft.heading.recording
    if recording:
        for name, value in changes.items():
            if value != getattr(draft.heading, name):
                raise recording.refusal(draft.path.name, f"changes its {name}")
    own_blank = draft.heading.blank
    if own_blank is not None and changes.get("blank", own_blank) != own_blank:
        draft.note(None, f"the table's own blank, {quoted(own_blank)}, is read as a letter.")
    draft.heading = draft.heading.model_copy(update=changes)
    if draft.heading.blank is not None:
        for name in ("end", "prompt", "leaves"):
            if changes.get(name):
                raise Mistake(f"{draft.path}: {name} has no meaning with a blank. Leave it out.")
    return Reading(assemble(draft, options), draft)
