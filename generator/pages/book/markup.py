"""Reading and writing the HTML of the book's parts."""

from collections.abc import Iterable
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


def with_class(root: Tag, *classes: str) -> list[Tag]:
    """The elements that have any of these classes. A CSS selector takes several times as long."""
    wanted = set(classes)
    return [tag for tag in root.find_all(True) if not wanted.isdisjoint(tag.get("class") or ())]


def with_id(root: Tag) -> list[Tag]:
    return [tag for tag in root.find_all(True) if tag.has_attr("id")]


def remove(elements: Iterable[Tag]) -> None:
    for element in elements:
        element.extract()
