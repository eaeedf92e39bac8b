"""The folder of an exam. What is in it may have been printed, so it is never replaced."""

import re
from collections.abc import Mapping
from pathlib import Path

from ..mistake import Mistake
from .files import write_new

CODE_ON_A_SHEET = re.compile(rb'class="code">([A-Z]+)<')


def codes_in(folder: Path) -> set[str]:
    """The codes of the variants that the folder holds, as tables or as sheets."""
    codes = {path.stem for path in folder.glob("tables/*.json")}
    sheets = folder / "sheets.html"
    if sheets.is_file():
        codes |= {code.decode() for code in CODE_ON_A_SHEET.findall(sheets.read_bytes())}
    return codes


def write_exam(folder: Path, files: Mapping[str, bytes], codes: set[str]) -> list[str]:
    """Write the exam's files, and return the names of those that were there already.

    An earlier release may have laid out the same variants in another way. Its files stay, and only
    the missing ones are written. A folder that holds other variants is refused.
    """
    held = codes_in(folder)
    if held and held != codes:
        raise Mistake(
            f"{folder} holds another exam, of {len(held):,} variants, and this command never"
            " replaces a file. To rebuild that exam, give the --seed, --count and options that"
            " are in its key. For a new or larger exam, give the name of a new folder."
        )
    present = [name for name in files if held and (folder / name).is_file()]
    write_new(folder, {name: content for name, content in files.items() if name not in present})
    return present
