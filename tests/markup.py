"""Pages parsed by lxml, for checks that read hundreds of them.

BeautifulSoup takes about ten times as long to parse a page and to search it. An element here
answers to the same few calls, so a check can be given either.
"""

from functools import cache

from cssselect import HTMLTranslator
from lxml import etree


@cache
def _xpath(selector):
    return etree.XPath(HTMLTranslator().css_to_xpath(selector))


def _first(tag):
    return property(lambda element: next(element.iterdescendants(tag), None))


class Element(etree.ElementBase):
    """`row.td` is the first <td> within `row`, or None, and `row["id"]` is an attribute."""

    a = _first("a")
    article = _first("article")
    b = _first("b")
    caption = _first("caption")
    circle = _first("circle")
    em = _first("em")
    h1 = _first("h1")
    h2 = _first("h2")
    i = _first("i")
    main = _first("main")
    p = _first("p")
    rect = _first("rect")
    section = _first("section")
    small = _first("small")
    span = _first("span")
    svg = _first("svg")
    td = _first("td")
    th = _first("th")
    title = _first("title")

    def __bool__(self):
        """To lxml, an element with no children would be false."""
        return True

    def __getitem__(self, name):
        value = self.attrib[name]
        return value.split() if name == "class" else value

    def __str__(self):
        return etree.tostring(self, encoding="unicode", method="html", with_tail=False)

    @property
    def parent(self):
        return self.getparent()

    @property
    def children(self):
        return self.iterchildren()

    def get_text(self):
        return etree.tostring(self, encoding="unicode", method="text", with_tail=False)

    def select(self, selector):
        """All that match within it. A selector can begin at this element, but not above it."""
        return [found for found in _xpath(selector)(self) if found is not self]

    def select_one(self, selector):
        return next(iter(self.select(selector)), None)


_PARSER = etree.HTMLParser()
_PARSER.set_element_class_lookup(etree.ElementDefaultClassLookup(element=Element))


def parse(source):
    return etree.fromstring(source, _PARSER)
