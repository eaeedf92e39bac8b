"""Formulas, turned into MathML while the site is built."""

import re
from html import unescape
from xml.etree.ElementTree import Element, tostring

PARTS = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "munder": 2, "mover": 2, "msubsup": 3}
# With no colon before its first slash, an address has no scheme.
SAFE_LINK = re.compile(r"https?://|mailto:|[^:]*(/|$)")


class FormulaError(Exception):
    """Why a formula cannot be read."""


def _check_braces(latex: str) -> None:
    depth = 0
    for found in re.findall(r"\\.|[{}]", latex):
        depth += {"{": 1, "}": -1}.get(found, 0)
        if depth < 0:
            raise FormulaError("a } closes nothing")
    if depth:
        raise FormulaError("a { is never closed")


def _check(element: Element) -> None:
    if element.tag == "mi" and (element.text or "").startswith("\\"):
        raise FormulaError(f"{element.text} is not a known command")
    if len(element) < PARTS.get(element.tag, 0):
        raise FormulaError("a fraction, a root or a power lacks a part")
    if not SAFE_LINK.match(unescape(element.get("href", ""))):
        raise FormulaError("a link may lead only to a page or a mail address")


def mathml(latex: str, display: bool) -> str:
    # Imported here, since it reads a large table of symbols and most sites have no formula.
    from latex2mathml.converter import convert_to_element

    _check_braces(latex)
    try:
        root = convert_to_element(latex, display="block" if display else "inline")
    except Exception as error:  # the library's errors share no base class, and have no words
        raise FormulaError("a command lacks a part, or has one too many") from error
    del root.attrib["xmlns"]
    for element in root.iter():
        # The library's own writer would let the text of a formula pass as markup.
        element.text = element.text and unescape(element.text)
        if "url" in element.get("style", "").lower() or "\\" in element.get("style", ""):
            raise FormulaError("a style may load nothing")
        _check(element)
    return tostring(root, encoding="unicode", method="html").replace("'", "&#39;")
