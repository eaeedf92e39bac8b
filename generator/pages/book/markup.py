"""Reading and writing the HTML of the book's parts."""

from html import escape

from bs4 import BeautifulSoup, Tag
from bs4.formatter import HTMLFormatter
from markupsafe import Markup

# As in every page, quotes in text are escaped too. The result is both HTML and XML.
_FORMATTER = HTMLFormatter(entity_substitution=escape, void_element_close_prefix="/")


def parsed(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def written(element: Tag) -> Markup:
    """What is inside the element."""
    return Markup(element.decode_contents(formatter=_FORMATTER))


def remove(root: Tag, selector: str) -> None:
    for element in root.select(selector):
        element.decompose()
