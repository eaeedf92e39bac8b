"""The survey of the sheets in an OpenDocument workbook."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path
from string import ascii_lowercase
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from .survey import Place, Style, Survey

TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
MARGIN = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}margin-left"
VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
# LibreOffice marks an error only in a namespace of its own.
OWN_VALUE_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


def survey_ods(archive: ZipFile, path: Path) -> Iterator[Survey]:
    survey = Survey(path, "")
    line = 0
    indents: dict[str | None, float] = {}  # of each style
    with archive.open("content.xml") as file:
        for event, element in iterparse(file, ("start", "end")):
            if element.tag == f"{STYLE}style" and event == "end":
                indents[element.get(f"{STYLE}name")] = _indent(element)
            elif element.tag == f"{TABLE}table" and event == "start":
                survey = Survey(path, element.get(f"{TABLE}name", ""))
                line = 0
            elif element.tag == f"{TABLE}table":
                yield survey
            elif element.tag == f"{TABLE}table-row" and event == "end":
                lines = range(line, line + _number(element, "rows-repeated"))
                _survey_lines(survey, lines, element, indents)
                line = lines.stop
                element.clear()


def _indent(style: Element) -> float:
    margins = (part.get(MARGIN, "0") for part in style.iterfind(f"{STYLE}paragraph-properties"))
    return sum(float(margin.rstrip(ascii_lowercase + "%")) for margin in margins)


def _number(element: Element, name: str) -> int:
    return int(element.get(f"{TABLE}number-{name}", 1))


def _survey_lines(
    survey: Survey, lines: range, row: Element, indents: dict[str | None, float]
) -> None:
    """Equal lines are stored only once, and so are equal cells that stand side by side."""
    columns = range(0)
    for cell in row:
        columns = range(columns.stop, columns.stop + _number(cell, "columns-repeated"))
        height = _number(cell, "rows-spanned")
        width = _number(cell, "columns-spanned")
        if height * width > 1:
            last = Place(lines.start + height - 1, columns.start + width - 1)
            survey.merged.append((Place(lines.start, columns.start), last))
        formula = cell.get(f"{TABLE}formula")
        if not cell.get(VALUE_TYPE) and not formula:
            continue
        for place in map(Place._make, product(lines, columns)):
            survey.count(place)
            if cell.get(OWN_VALUE_TYPE) == "error":
                survey.texts[place] = cell.findtext("{*}p", "")
            elif formula and not cell.get(VALUE_TYPE) and len(cell) == 0:
                survey.texts[place] = f"=({formula.partition('=')[2]})"
            else:
                indent = indents.get(cell.get(f"{TABLE}style-name"), 0)
                survey.note_style(place, Style(cell.get(VALUE_TYPE) == "percentage", indent))
