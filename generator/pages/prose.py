"""A chapter's Markdown as HTML, with its placeholders filled and its claims linked.

A placeholder's value goes in after the Markdown is parsed, so no token is ever read as markup.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

from markdown_it.token import Token
from markupsafe import Markup, escape

from ..course.course import Chapter
from ..course.expressions import AlreadyReported, ExpressionError, Functions
from ..course.slugs import anchor_for
from ..mistake import at, quoted
from .blocks import Block
from .folds import place_folds, unclosed, with_labels
from .glossary import Glossary
from .markdown import markdown_parser
from .mathml import FormulaError, Formulas
from .stray_markup import stray_markup
from .theme import Theme
from .wordy_tables import mark_wordy_tables

PLACEHOLDER = re.compile(r"\{\{(.*?)\}\}(?!\})|\{\{")
# Markdown leaves this alone wherever it stands: in text, in a link's address, in a formula.
STAND_IN = re.compile(r"zqph(\d+)zq")
NO_VALUE = "zqphzq"


class Prose:
    def __init__(
        self,
        theme: Theme,
        chapter: Chapter,
        functions: Functions,
        show: Callable[[Any], Markup],
        glossary: Glossary,
    ):
        self.theme = theme
        self.glossary = glossary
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
        self.description = self._plain(self._mark(chapter.fields.description or "", line))
        self.html = self._render()
        for name in chapter.fields.claims:
            if name not in self.claimed:
                problem = f"the claim {quoted(name)} is not used. Add [words](claim:{name})."
                self.problems.append(chapter.document.at(("claims", name), problem))

    def _report(self, line: int, problem: str) -> None:
        self.problems.append(at(self.chapter.document.path, line, problem))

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
                    self._report(where, f"the placeholder {found[0]} has no value: {error}")
                return NO_VALUE
            return f"zqph{len(self.values) - 1}zq"

        return PLACEHOLDER.sub(stand_in, text)

    def _plain(self, text: str) -> str:
        def plain(found: re.Match[str]) -> str:
            value, shown = self.values[int(found[1])]
            return str(value) if isinstance(value, int | str) else shown.striptags()

        return STAND_IN.sub(plain, text)

    def _render(self) -> Markup:
        markdown = markdown_parser()
        body = self._mark(self.chapter.document.body, 1)
        tokens = with_labels(markdown, markdown.parse(body))
        for line in unclosed(tokens, body):
            self._report(line, "this fold is not closed. Add a line with only ::: after its text.")
        for line, doubt in stray_markup(tokens):
            self.warnings.append(at(self.chapter.document.path, line, doubt))
        line = 1
        for index, token in enumerate(tokens):
            line = token.map[0] + 1 if token.map else line
            if token.type == "heading_open":
                token.attrs.setdefault("id", anchor_for(self._plain(tokens[index + 1].content)))
            if "id" in token.attrs:
                self.lines[f"#{token.attrs['id']}"] = line
            if token.type == "paragraph_open" and self._is_block(tokens[index + 1].content):
                _unwrap(token, tokens[index + 2])
            elif token.type == "inline" and not tokens[index - 1].hidden:
                self._no_blocks(token.content, line)
            for part, its_line in _with_lines(token, line):
                self._finish(part, its_line)
            if token.type == "inline" and tokens[index - 1].type == "paragraph_open":
                self.glossary.link(token)
        place_folds(self.theme, tokens)
        mark_wordy_tables(tokens, self._plain)
        html = markdown.renderer.render(tokens, markdown.options, {})
        # What may scroll sideways has to be within reach of a keyboard.
        html = html.replace("<table", '<div class="scroll" tabindex="0"><table')
        html = html.replace("</table>", "</table></div>").replace("<pre>", '<pre tabindex="0">')
        return Markup(STAND_IN.sub(lambda found: self.values[int(found[1])][1], html))

    def _is_block(self, text: str) -> bool:
        found = STAND_IN.fullmatch(text)
        return found is not None and isinstance(self.values[int(found[1])][1], Block)

    def _no_blocks(self, text: str, line: int) -> None:
        if any(self._is_block(found[0]) for found in STAND_IN.finditer(text)):
            self._report(line, "a figure or a table needs an empty line above it and below it.")

    def _finish(self, token: Token, line: int) -> None:
        for name, value in token.attrs.items():
            token.attrs[name] = self._plain(str(value))
        if token.type == "image":
            for child in token.children or ():
                child.content = self._plain(child.content)
        if token.type == "link_open" and str(token.attrs["href"]).startswith("claim:"):
            line = self._link_claim(token, line)
        for name in ("href", "src"):
            if NO_VALUE in str(token.attrs.get(name)):  # it would be reported again, as broken
                del token.attrs[name]
        if link := token.attrs.get("href") or token.attrs.get("src"):
            self.lines.setdefault(str(link), line)
        if token.type.startswith("math_") or token.type == "amsmath":
            self._set_formula(token, line)

    def _formula(self, latex: str, display: bool, line: int) -> str:
        if NO_VALUE in latex:
            advice = "If those braces belong to the LaTeX, put a space between them: { {."
            self._report(line, f"in a formula too, {{{{ begins a placeholder. {advice}")
            return ""
        try:
            return self.formulas.mathml(self._plain(latex), display)
        except FormulaError as error:
            self._report(line, f"this formula cannot be read: {error}. Check its LaTeX.")
            return ""

    def _set_formula(self, token: Token, line: int) -> None:
        display = token.type != "math_inline"
        formula = self._formula(token.content, display, line)
        wrapper = '<div class="scroll" tabindex="0">{}</div>\n' if token.block and formula else "{}"
        token.type = "html_inline"
        token.content = wrapper.format(formula)

    def _link_claim(self, token: Token, line: int) -> int:
        name = str(token.attrs["href"]).removeprefix("claim:")
        if name not in self.chapter.fields.claims:
            self._report(line, f"the claim {quoted(name)} is not declared. Add it under claims.")
            del token.attrs["href"]
            return line
        self.claimed.add(name)
        line = self.chapter.document.lines["claims", name, "evidence"]
        evidence = self._plain(self._mark(self.chapter.fields.claims[name].evidence, line))
        link = markdown_parser().normalizeLink(evidence)
        token.attrs.update({"href": link, "data-claim": name})
        self.evidence.add(link)
        return line


def _unwrap(opening: Token, closing: Token) -> None:
    """A figure needs no paragraph around it. If that had an anchor, an empty element takes it."""
    opening.hidden = closing.hidden = True
    if anchor := opening.attrs.get("id"):
        opening.type = "html_block"
        opening.content = f'<div class="anchor" id="{escape(anchor)}"></div>\n'


def _with_lines(token: Token, line: int) -> Iterator[tuple[Token, int]]:
    yield token, line
    for child in token.children or ():
        if child.type in ("softbreak", "hardbreak"):
            line += 1
        yield child, line
