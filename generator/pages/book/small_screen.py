"""Changes to the book's HTML for an e-reader, which has a small screen and knows little CSS."""

from bs4 import Tag
from markupsafe import Markup

from ..theme import Theme
from .markup import parsed, remove, with_class, written

MATHML = "http://www.w3.org/1998/Math/MathML"
MOST_COLUMNS = 4  # of a table that is not a ranking
SHARE = "--share:"  # how a page gives the length of a bar, which an e-reader does not understand
LONGEST_BAR = 2.5  # ems


def _is_too_wide(table: Tag) -> bool:
    classes = table.get_attribute_list("class")
    if "ranking" in classes:
        return False
    return "wordy" in classes or len(table.select("thead th")) > MOST_COLUMNS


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
    remove(with_class(body, "wide"))  # the lines of a key that only the wide twin needs
    for table in filter(_is_too_wide, body.find_all("table")):
        table.replace_with(parsed(_as_list(theme, table)))
    for element in body.find_all(True):
        element.attrs.pop("tabindex", None)
        style = str(element.get("style", ""))
        if style.startswith(SHARE):
            del element["style"]
            if element.name == "span":  # a bar
                length = LONGEST_BAR * int(style.removeprefix(SHARE)) / 100
                element["style"] = f"width: {length:.2f}em"
        if element.name == "math":
            element["xmlns"] = MATHML
