"""Formulas, turned into MathML while the site is built."""

import re
from functools import cached_property
from html import unescape
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, tostring

from .latex import PREAMBLE, rewritten

if TYPE_CHECKING:
    from latex2mathml.converter import Converter

PARTS = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "munder": 2, "mover": 2, "msubsup": 3}
# With no colon before its first slash, an address has no scheme.
SAFE_LINK = re.compile(r"https?://|mailto:|[^:]*(/|$)")
FUNCTION_NAME = re.compile(r"[a-zA-Z][a-zA-Z\s]+")
NO_NUMBER = (r"\nonumber", r"\notag")
WITH_LIMITS = re.compile(r"(arg\s?)?(max|min)|lim|sup|inf")


class FormulaError(Exception):
    """Why a formula cannot be read."""


def _check_braces(latex: str) -> None:
    depth = 0
    for found in re.findall(r"\\.|[{}]", latex):
        depth += {"{": 1, "}": -1}.get(found, 0)
        if depth < 0:
            raise FormulaError("there is a } without a { before it")
    if depth:
        raise FormulaError("a { is never closed")


def _check(element: Element) -> None:
    style = element.get("style", "")
    if "url" in style.lower() or "\\" in style:
        raise FormulaError("a style is not allowed to load a file")
    if element.tag == "mi" and (element.text or "").startswith("\\"):
        raise FormulaError(f"{element.text} is not a command that beambook knows")
    if len(element) < PARTS.get(element.tag, 0):
        raise FormulaError("a fraction, a root or a power lacks a part")
    if not SAFE_LINK.match(unescape(element.get("href", ""))):
        raise FormulaError("a link may lead only to a page or a mail address")


def _tidy(element: Element) -> None:
    """Corrects what the library writes for operators, so that a browser sets it as LaTeX does."""
    if element.tag == "mo" and len(element):  # from \mathop
        element.text = "".join(element.itertext())
        element[:] = []
    # The library's own writer would let the text of a formula pass as markup.
    text = unescape(element.text or "")
    if element.tag == "mo":
        text = text.replace(r"\,", "\N{THIN SPACE}").removeprefix("\\")
    if element.tag in ("mi", "mo") and FUNCTION_NAME.fullmatch(text):
        element.tag = "mo"
        element.attrib |= {"lspace": "0.17em", "rspace": "0.17em"}
    element.text = text


def _with_limits_below(element: Element) -> None:
    """In a formula on its own line, the y of max_y stands under the max."""
    if element.tag == "msub" and WITH_LIMITS.fullmatch(element[0].text or ""):
        element.tag = "munder"


class Formulas:
    """Those of one page. A command that one formula defines can be used in the later ones."""

    @cached_property
    def _converter(self) -> "Converter":
        # Imported here, since it reads a large table of symbols and most sites have no formula.
        from latex2mathml.converter import Converter

        converter = Converter()
        converter.convert_to_element(PREAMBLE)
        return converter

    def mathml(self, latex: str, display: bool) -> str:
        """Empty for a formula that only defines commands."""
        _check_braces(latex)
        self._converter.display = "block" if display else "inline"
        try:
            root = self._converter.convert_to_element(rewritten(latex))
        except Exception as error:  # the library's errors share no base class, and have no words
            raise FormulaError("a command lacks a part, or has one too many") from error
        if not len(root[0]):
            return ""
        del root.attrib["xmlns"]
        for element in root.iter():
            if element.text in NO_NUMBER:  # the library knows these only within align
                element.text = None
            _check(element)
        for element in list(root.iter()):
            _tidy(element)
        if display:
            for element in root.iter():
                _with_limits_below(element)
        return tostring(root, encoding="unicode", method="html").replace("'", "&#39;")
