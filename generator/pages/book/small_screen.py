"""Changes to the book's HTML for an e-reader, which has a small screen and knows little CSS."""

from bs4 import Tag
from markupsafe import Markup

from ..theme import Theme
from .markup import parsed, remove, written

MATHML = "http://www.w3.org/1998/Math/MathML"
MOST_COLUMNS = 4  # of a table that is not a ranking
LONGEST_BAR = 2.5  # ems


def _is_too_wide(table: Tag) -> bool:
    classes = table.get_attribute_list("class")
    columns = len(table.select("thead th"))
    return "wordy" in classes or (columns > MOST_COLUMNS and "ranking" not in classes)


def _as_list(theme: Theme, table: Tag) -> Markup:
    """Each row becomes a paragraph, in which every cell has its column's heading."""
    headings = [written(heading) for heading in table.select("thead th")]
    rows = []
    for row in table.select("tbody tr"):
        cells = zip(headings, map(written, row.select("td")), strict=False)
        rows.append([(heading, cell) for heading, cell in cells if cell])
    caption = written(table.caption) if table.caption else ""
    return theme.render("book/rows.html", anchor=table.get("id"), caption=caption, rows=rows)


def simplify(theme: Theme, body: Tag) -> None:
    remove(body, ".key .wide")  # the lines of a key that only the wide twin needs
    for table in filter(_is_too_wide, body.select("table")):
        table.replace_with(parsed(_as_list(theme, table)))
    for bar in body.select(".bar"):
        share = int(str(bar["style"]).removeprefix("--share:"))
        bar["style"] = f"width: {LONGEST_BAR * share / 100:.2f}em"
    for element in body.select("[style^='--'], [tabindex]"):
        element.attrs.pop("style", None)
        element.attrs.pop("tabindex", None)
    for formula in body.select("math"):
        formula["xmlns"] = MATHML
