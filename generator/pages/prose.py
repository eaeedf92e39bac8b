"""A chapter's Markdown as HTML."""

from collections.abc import Callable
from typing import Any

from markdown_it.token import Token
from markupsafe import Markup, escape

from ..course.course import Chapter
from ..course.expressions import Functions
from ..course.slugs import anchor_for
from .folds import place_folds, unclosed, with_labels
from .glossary import Glossary
from .manuscript import STAND_IN, Manuscript, is_formula, with_lines
from .markdown import markdown_parser
from .stray_markup import stray_markup
from .theme import Theme
from .wordy_tables import mark_wordy_tables


class Prose(Manuscript):
    def __init__(
        self,
        theme: Theme,
        chapter: Chapter,
        functions: Functions,
        show: Callable[[Any], Markup],
        glossary: Glossary,
    ):
        super().__init__(markdown_parser(), chapter, functions, show)
        self.theme = theme
        self.glossary = glossary
        self.html = self._render()
        self.report_unused_claims()

    def _render(self) -> Markup:
        markdown, body = self.markdown, self.body
        tokens = with_labels(markdown, markdown.parse(body))
        for line in unclosed(tokens, body):
            self.report(line, "this fold is not closed. Add a line with only ::: after its text.")
        for line, doubt in stray_markup(tokens):
            self.warn(line, doubt)
        line = 1
        for index, token in enumerate(tokens):
            line = token.map[0] + 1 if token.map else line
            if token.type == "heading_open":
                token.attrs.setdefault("id", anchor_for(self.plain(tokens[index + 1].content)))
            if "id" in token.attrs:
                self.lines[f"#{token.attrs['id']}"] = line
            if token.type == "paragraph_open" and self.is_block(tokens[index + 1].content):
                _unwrap(token, tokens[index + 2])
            elif token.type == "inline" and not tokens[index - 1].hidden:
                self.refuse_blocks(token.content, line)
            for part, its_line in with_lines(token, line):
                self.link(part, its_line)
                if is_formula(part):
                    self._set_formula(part, its_line)
            if token.type == "inline" and tokens[index - 1].type == "paragraph_open":
                self.glossary.link(token)
        place_folds(self.theme, tokens)
        mark_wordy_tables(tokens, self.plain)
        html = markdown.renderer.render(tokens, markdown.options, {})
        # What may scroll sideways has to be within reach of a keyboard.
        html = html.replace("<table", '<div class="scroll" tabindex="0"><table')
        html = html.replace("</table>", "</table></div>").replace("<pre>", '<pre tabindex="0">')
        return Markup(STAND_IN.sub(lambda found: self.values[int(found[1])][1], html))

    def _set_formula(self, token: Token, line: int) -> None:
        display = token.type != "math_inline"
        formula = self.mathml(token.content, display, line)
        wrapper = '<div class="scroll" tabindex="0">{}</div>\n' if token.block and formula else "{}"
        token.type = "html_inline"
        token.content = wrapper.format(formula)


def _unwrap(opening: Token, closing: Token) -> None:
    """A figure needs no paragraph around it. If that had an anchor, an empty element takes it."""
    opening.hidden = closing.hidden = True
    if anchor := opening.attrs.get("id"):
        opening.type = "html_block"
        opening.content = f'<div class="anchor" id="{escape(anchor)}"></div>\n'
