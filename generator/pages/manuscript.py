"""An author's Markdown, parsed, with its placeholders worked out and its claims linked.

A placeholder's value goes in after the Markdown is parsed, so no token is ever read as markup.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from ..course.course import Chapter
from ..course.expressions import AlreadyReported, ExpressionError, Functions
from ..mistake import at, quoted
from .blocks import Block
from .mathml import FormulaError, Formulas

PLACEHOLDER = re.compile(r"\{\{(.*?)\}\}(?!\})|\{\{")
# Markdown leaves this alone wherever it stands: in text, in a link's address, in a formula.
STAND_IN = re.compile(r"zqph(\d+)zq")
NO_VALUE = "zqphzq"


class Manuscript:
    """What a chapter and a lecture have in common."""

    def __init__(
        self,
        markdown: MarkdownIt,
        chapter: Chapter,
        functions: Functions,
        show: Callable[[Any], Markup],
    ):
        self.markdown = markdown
        self.chapter = chapter
        self.functions = functions
        self.show = show
        self.formulas = Formulas()
        self.values: list[tuple[Any, Markup]] = []
        self.problems: list[str] = []
        self.warnings: list[str] = []
        self.lines: dict[str, int] = {}  # of each link and id
        self.claimed: set[str] = set()
        self.evidence: set[str] = set()  # the links of the claims
        line = chapter.document.lines.get(("description",), 1)
        self.description = self.plain(self._mark(chapter.fields.description or "", line))
        self.body = self._mark(chapter.document.body, 1)

    def report(self, line: int, problem: str) -> None:
        self.problems.append(at(self.chapter.document.path, line, problem))

    def warn(self, line: int, doubt: str) -> None:
        self.warnings.append(at(self.chapter.document.path, line, doubt))

    def _mark(self, text: str, line: int) -> str:
        """`text` with a stand-in for each placeholder."""

        def stand_in(found: re.Match[str]) -> str:
            try:
                if found[1] is None:
                    raise ExpressionError("it is not closed on its line. Add }}.")
                value = self.chapter.scope.evaluate(found[1], self.functions)
                self.values.append((value, self.show(value)))
            except ExpressionError as error:
                where = line + text.count("\n", 0, found.start())
                if not isinstance(error, AlreadyReported):
                    self.report(where, f"the placeholder {found[0]} has no value: {error}")
                return NO_VALUE
            return f"zqph{len(self.values) - 1}zq"

        return PLACEHOLDER.sub(stand_in, text)

    def plain(self, text: str) -> str:
        """`text` with each placeholder's value, and no marks."""

        def plain(found: re.Match[str]) -> str:
            value, shown = self.values[int(found[1])]
            return str(value) if isinstance(value, int | str) else shown.striptags()

        return STAND_IN.sub(plain, text)

    def is_block(self, text: str) -> bool:
        """Whether all of `text` is one figure or table."""
        found = STAND_IN.fullmatch(text)
        return found is not None and isinstance(self.values[int(found[1])][1], Block)

    def refuse_blocks(self, text: str, line: int) -> None:
        if any(self.is_block(found[0]) for found in STAND_IN.finditer(text)):
            self.report(line, "a figure or a table needs an empty line above it and below it.")

    def link(self, token: Token, line: int) -> None:
        """Fill in the token's attributes, and let a claim lead to its evidence."""
        for name, value in token.attrs.items():
            token.attrs[name] = self.plain(str(value))
        if token.type == "image":
            for child in token.children or ():
                child.content = self.plain(child.content)
        if token.type == "link_open" and str(token.attrs["href"]).startswith("claim:"):
            line = self._link_claim(token, line)
        for name in ("href", "src"):
            if NO_VALUE in str(token.attrs.get(name)):  # it would be reported again, as broken
                del token.attrs[name]
        if link := token.attrs.get("href") or token.attrs.get("src"):
            self.lines.setdefault(str(link), line)

    def _link_claim(self, token: Token, line: int) -> int:
        name = str(token.attrs["href"]).removeprefix("claim:")
        if name not in self.chapter.fields.claims:
            self.report(line, f"the claim {quoted(name)} is not declared. Add it under claims.")
            del token.attrs["href"]
            return line
        self.claimed.add(name)
        line = self.chapter.document.lines["claims", name, "evidence"]
        evidence = self.plain(self._mark(self.chapter.fields.claims[name].evidence, line))
        link = self.markdown.normalizeLink(evidence)
        token.attrs.update({"href": link, "data-claim": name})
        self.evidence.add(link)
        return line

    def report_unused_claims(self) -> None:
        for name in self.chapter.fields.claims:
            if name not in self.claimed:
                advice = f"Remove it from claims, or add [words](claim:{name}) to the text."
                problem = f"the claim {quoted(name)} is not used. {advice}"
                self.problems.append(self.chapter.document.at(("claims", name), problem))

    def mathml(self, latex: str, display: bool, line: int) -> str:
        """Empty if the formula has a mistake, or only defines commands."""
        if NO_VALUE in latex:
            advice = "If those braces belong to the LaTeX, put a space between them: { {."
            self.report(line, f"in a formula too, {{{{ begins a placeholder. {advice}")
            return ""
        try:
            return self.formulas.mathml(self.plain(latex), display)
        except FormulaError as error:
            self.report(line, f"this formula cannot be read: {error}. Check its LaTeX.")
            return ""


def is_formula(token: Token) -> bool:
    return token.type.startswith("math_") or token.type == "amsmath"


def with_lines(token: Token, line: int) -> Iterator[tuple[Token, int]]:
    """The token and its children, each with its line."""
    yield token, line
    for child in token.children or ():
        if child.type in ("softbreak", "hardbreak"):
            line += 1
        yield child, line
