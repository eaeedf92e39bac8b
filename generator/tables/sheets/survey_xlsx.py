"""The survey of a sheet in an Excel workbook (ECMA-376)."""

import posixpath
import re
from functools import lru_cache, reduce
from string import ascii_uppercase, digits
from xml.etree.ElementTree import Element, iterparse, parse
from zipfile import ZipFile

from .survey import Place, Style, Survey

BUILT_IN_PERCENTAGES = {"9", "10"}  # the ids of those number formats
LITERAL_TEXT = re.compile(r'"[^"]*"|[\\_*].')  # a % in these parts of a format scales nothing


def survey_xlsx(archive: ZipFile, survey: Survey) -> None:
    styles = _styles(archive)
    line = -1
    with archive.open(_part_of(archive, survey.sheet)) as file:
        for _, element in iterparse(file):
            if element.tag.endswith("}row"):
                line = int(element.get("r", line + 2)) - 1
                _survey_line(survey, line, element, styles)
                element.clear()
            elif element.tag.endswith("}mergeCell"):
                first, _, last = element.attrib["ref"].partition(":")
                survey.merged.append((_place(first), _place(last or first)))


def _survey_line(survey: Survey, line: int, row: Element, styles: dict[str, Style]) -> None:
    column = -1
    for cell in row.iterfind("{*}c"):
        address = cell.get("r")
        column = _column(address.rstrip(digits)) if address else column + 1
        if len(cell) == 0:  # it has only a style
            continue
        place = Place(line, column)
        survey.count(place)
        parts = {part.tag.rpartition("}")[2]: part.text or "" for part in cell}
        kind = cell.get("t")
        gives_empty_text = kind in ("str", "inlineStr")
        if kind == "e" and parts.get("v"):
            survey.texts[place] = parts["v"]
        elif "f" in parts and not parts.get("v") and not gives_empty_text:
            # A formula that is copied from another cell has no text of its own.
            survey.texts[place] = "=" + (parts["f"] or "(copied)")
        elif style := styles.get(cell.get("s", "0")):
            survey.note_style(place, style)


@lru_cache(maxsize=2**14)
def _column(letters: str) -> int:
    numbers = (ascii_uppercase.index(letter) + 1 for letter in letters)
    return reduce(lambda before, last: before * len(ascii_uppercase) + last, numbers, 0) - 1


def _place(address: str) -> Place:
    letters = address.rstrip(digits)
    return Place(int(address.removeprefix(letters)) - 1, _column(letters))


def _read(archive: ZipFile, part: str) -> Element:
    with archive.open(part) as file:
        return parse(file).getroot()


def _part_of(archive: ZipFile, sheet: str) -> str:
    """The name of the sheet's file in the archive."""
    sheets = _read(archive, "xl/workbook.xml").iterfind(".//{*}sheet")
    wanted = {element.get("name"): element for element in sheets}[sheet]
    (link,) = (value for name, value in wanted.items() if name.endswith("}id"))
    links = _read(archive, "xl/_rels/workbook.xml.rels")
    target = {element.get("Id"): element.attrib["Target"] for element in links}[link]
    return posixpath.normpath(posixpath.join("/xl", target)).removeprefix("/")


def _styles(archive: ZipFile) -> dict[str, Style]:
    """Each cell style, under its number."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    styles = _read(archive, "xl/styles.xml")
    formats = set(BUILT_IN_PERCENTAGES)
    for own in styles.iterfind("{*}numFmts/{*}numFmt"):
        if "%" in LITERAL_TEXT.sub("", own.attrib["formatCode"]):
            formats.add(own.attrib["numFmtId"])
    found = {}
    for number, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
        indent = sum(
            int(alignment.get("indent", 0)) for alignment in style.iterfind("{*}alignment")
        )
        found[str(number)] = Style(style.get("numFmtId") in formats, indent)
    return found
