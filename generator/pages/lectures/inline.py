"""A line of a lecture's Markdown as styled text."""

from collections.abc import Iterator

from markdown_it.token import Token
from markupsafe import Markup

from ...mistake import printable
from ...slides.formulas import UnsetFormula, in_a_line
from ...slides.text import Span, merged, spans_of
from ...words.catalogue import Catalogue
from ..manuscript import NO_VALUE, STAND_IN, Manuscript, is_formula, with_lines
from ..placeholders.values import Values

NOT_ALONE = (
    "a picture needs an empty line above it and below it, and nothing beside it, not even a width."
    " To make it smaller, put it into a column."
)


class InlineReader:
    def __init__(self, manuscript: Manuscript, say: Catalogue) -> None:
        self.manuscript = manuscript
        self.say = say

    def spans(self, inline: Token, line: int, style: Span | None = None) -> tuple[Span, ...]:
        self.manuscript.refuse_blocks(inline.content, line)
        return merged(self._spans(inline, line, style or Span("")))

    def _spans(self, inline: Token, first_line: int, outer: Span) -> Iterator[Span]:
        styles = [outer]
        _, *children = with_lines(inline, first_line)
        for token, line in children:
            self.manuscript.link(token, line)
            style = styles[-1]
            if token.nesting == 1:
                styles.append(_opened(token, style))
            elif token.nesting == -1:
                styles.pop()
            elif token.type == "softbreak":
                yield style._replace(text=" ")
            elif token.type == "hardbreak":
                yield style._replace(text="\n")
            elif token.type == "image":
                self.manuscript.report(line, NOT_ALONE)
            elif is_formula(token):
                yield from self._formula(token.content, line, style)
            else:
                yield from self._text(
                    token.content, style._replace(mono=token.type == "code_inline")
                )

    def _text(self, text: str, style: Span) -> Iterator[Span]:
        for place, part in enumerate(STAND_IN.split(text.replace(NO_VALUE, ""))):
            if place % 2 == 0:
                yield style._replace(text=printable(part.expandtabs(1)))
                continue
            value, shown = self.manuscript.values[int(part)]
            if isinstance(value, Markup) or not shown:
                yield style._replace(text=shown.striptags())
            else:
                yield from spans_of(self.say, Values(self.say).as_text(value), style)

    def _formula(self, latex: str, line: int, style: Span) -> tuple[Span, ...]:
        mathml = self.manuscript.mathml(latex, False, line)
        try:
            return in_a_line(mathml, style) if mathml else ()
        except UnsetFormula as error:
            self.manuscript.report(line, f"this formula cannot stand on a slide: {error}.")
            return ()


def _opened(token: Token, style: Span) -> Span:
    if token.type == "strong_open":
        return style._replace(bold=True)
    if token.type == "em_open":
        return style._replace(italic=True)
    link = str(token.attrs.get("href", ""))
    claim = str(token.attrs.get("data-claim", ""))
    # A room is to read a claim, and not to wonder about its colour.
    return style._replace(link=link, claim=claim, fill=style.fill if claim else "tone0")
