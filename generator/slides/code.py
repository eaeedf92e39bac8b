"""Source code as lines of coloured text."""

from collections.abc import Iterator

from ..figures.shapes import Colour
from ..mistake import printable
from .text import Span, merged

# By the beginning of the name that Pygments gives to a kind of token.
COLOURS: dict[str, Colour] = {
    "Token.Comment": "soft",
    "Token.Keyword": "tone0",
    "Token.Operator.Word": "tone0",
    "Token.Literal.String": "tone2",
    "Token.Literal.Number": "tone1",
    "Token.Name.Function": "tone3",
}


def _coloured(source: str, language: str) -> Iterator[Span]:
    # Imported here, since it is slow to load and most lectures show no code.
    from pygments.lexers.python import PythonLexer

    if language != "python":
        yield Span(source, mono=True)
        return
    for kind, text in PythonLexer(ensurenl=False).get_tokens(source):
        colours = (colour for name, colour in COLOURS.items() if str(kind).startswith(name))
        yield Span(text, next(colours, "ink"), mono=True)


def code_lines(source: str, language: str) -> list[tuple[Span, ...]]:
    lines: list[list[Span]] = [[]]
    for span in _coloured(source.strip("\n").expandtabs(4), language):
        first, *others = map(printable, span.text.split("\n"))
        lines[-1].append(span._replace(text=first))
        lines += ([span._replace(text=other)] for other in others)
    return [merged(line) for line in lines]
