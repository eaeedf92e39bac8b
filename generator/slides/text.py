"""Styled text on a slide, and how it breaks into lines."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ..figures.shapes import Anchor, Colour
from ..figures.text import text_width
from ..words.catalogue import Catalogue
from ..words.phrase import Phrase, Text
from ..words.spelling import cells

LEADING = 1.25  # from one line of text to the next, in ems
INDENT = 1.25  # of each level of a list, in ems
MONO = 0.61  # the width of a letter of code, in ems
SCRIPT = 0.7  # the size of a power or an index, in ems
POWER = 0.35  # how far a power is raised, in ems
NEVER_FIRST = "。，、：；？！）”"  # noqa: RUF001
NEVER_LAST = "（“"  # noqa: RUF001


class Span(NamedTuple):
    """Some text that has one style. A newline in it ends the line."""

    text: str
    fill: Colour = "ink"
    bold: bool = False
    italic: bool = False
    mono: bool = False
    rise: float = 0  # above the line, in ems. Raised or lowered text is also smaller.
    link: str = ""
    claim: str = ""  # the name of the claim that the link gives evidence for

    @property
    def leads_away(self) -> bool:
        """Whether it is a link to another site, which also works from a downloaded file."""
        return self.link.startswith(("http://", "https://", "mailto:"))

    def size(self, of_its_line: float) -> float:
        return of_its_line * SCRIPT if self.rise else of_its_line


class Paragraph(NamedTuple):
    spans: tuple[Span, ...]
    size: float
    anchor: Anchor = "start"
    level: int = 0  # how many lists it is in
    bullet: str = ""  # a sign, or a number and a full stop
    gap: float = 0  # above it

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)

    @property
    def indent(self) -> float:
        return self.level * INDENT * self.size

    def lines(self, width: float) -> list[tuple[Span, ...]]:
        return _lines(self.spans, width - self.indent, self.size)

    def height(self, width: float) -> float:
        return self.gap + len(self.lines(width)) * self.size * LEADING

    @property
    def natural_width(self) -> float:
        """What it takes if no line is broken."""
        return self.indent + max(width_of(line, self.size) for line in self.lines(float("inf")))

    @property
    def least_width(self) -> float:
        """What its longest word takes."""
        words = (_trimmed(word) for word in _unbreakable(self.spans))
        return self.indent + max(width_of(word, self.size) for word in words)


class TextLine(NamedTuple):
    x: float
    y: float  # of its middle
    spans: Sequence[Span]
    size: float
    anchor: Anchor = "start"


def plain(text: str, size: float, fill: Colour = "ink", bold: bool = False) -> Paragraph:
    return Paragraph((Span(text, fill, bold),), size)


def merged(spans: Iterable[Span]) -> tuple[Span, ...]:
    """The same text, in which neighbours with one style have become one span."""
    with_text = (span for span in spans if span.text)
    return tuple(
        style._replace(text="".join(span.text for span in alike))
        for style, alike in groupby(with_text, lambda span: span._replace(text=""))
    )


def spans_of(say: Catalogue, text: Text, style: Span | None = None) -> tuple[Span, ...]:
    """A phrase's words and marks. Its links are dropped, and sequences stand in quotes."""
    return merged(_spans(say, text, style or Span("")))


def _spans(say: Catalogue, text: Text, style: Span) -> Iterator[Span]:
    if not isinstance(text, Phrase) or text.style in ("quote", "sequence", "sequence-rtl"):
        yield style._replace(text=say.plain(text))
        return
    match text.style:
        case "tools":
            return
        case "strong" | "newest":
            style = style._replace(bold=True)
        case "code":
            style = style._replace(mono=True)
        case "power":
            style = style._replace(rise=POWER)
        case "aside":
            style = style._replace(fill="soft")
    for part in text.parts:
        yield from _spans(say, part, style)


def width_of(spans: Iterable[Span], size: float) -> float:
    """An upper bound, for the fonts that slides name."""
    width = 0.0
    for span in spans:
        if span.mono:
            width += cells(span.text) * MONO * span.size(size)
        else:
            width += text_width(span.text, span.bold, span.size(size))
    return width


def _may_break(before: str, after: str) -> bool:
    """Whether a line may end between two letters of prose."""
    has_chinese = cells(before) == 2 or cells(after) == 2
    return has_chinese and before not in NEVER_LAST and after not in NEVER_FIRST


def _letters(spans: Iterable[Span]) -> Iterator[Span]:
    return (span._replace(text=letter) for span in spans for letter in span.text)


def _unbreakable(spans: Sequence[Span]) -> list[tuple[Span, ...]]:
    """The text in parts that each stay in one line. A space goes with the part after it.

    Chinese may break between two characters, but not in a token.
    """
    parts: list[list[Span]] = [[]]
    in_quotes = False  # where the tokens of a sequence stand, with spaces between them
    before = " "
    for span in spans:
        start = 0
        for place, letter in enumerate(span.text):
            is_chinese_break = before != " " and not in_quotes and _may_break(before, letter)
            if letter in " \n" or is_chinese_break:
                parts[-1].append(span._replace(text=span.text[start:place]))
                parts.append([])
                start = place
            if letter in "“”":
                in_quotes = letter == "“"
            before = letter
        parts[-1].append(span._replace(text=span.text[start:]))
    return [tuple(span for span in part if span.text) for part in parts]


def _trimmed(part: tuple[Span, ...]) -> tuple[Span, ...]:
    """Without the space or the newline that it begins with."""
    if not part or part[0].text[0] not in " \n":
        return part
    first, *others = part
    return first._replace(text=first.text[1:]), *others


@lru_cache(maxsize=4096)
def _lines(spans: tuple[Span, ...], room: float, size: float) -> list[tuple[Span, ...]]:
    """Lines of at most `room`. Only a part that is too long for a whole line is broken."""
    lines: list[list[Span]] = [[]]
    taken = 0.0
    for part in filter(None, _unbreakable(spans)):
        is_too_long = taken > 0 and taken + width_of(part, size) > room
        if is_too_long or part[0].text[0] == "\n":
            lines.append([])
            taken = 0
            part = _trimmed(part)
        fits = width_of(part, size) <= room
        for piece in part if fits else _letters(part):
            width = width_of([piece], size)
            if taken > 0 and taken + width > room:
                lines.append([])
                taken = 0
            lines[-1].append(piece)
            taken += width
    return [merged(line) for line in lines]
