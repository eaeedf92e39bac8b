"""Text with marks on it, in no format yet. A user's text is only ever a leaf of one."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Style = Literal[
    "plain", "strong", "code", "power", "quote", "sequence", "sequence-rtl", "newest", "aside"
]


class Link(NamedTuple):
    address: str
    claim: str | None = None


class Phrase(NamedTuple):
    parts: tuple["Text", ...]
    style: Style = "plain"
    link: Link | None = None

    def __str__(self) -> str:
        return "^" * (self.style == "power") + "".join(map(str, self.parts))


Text = str | Phrase


def styled(style: Style, *parts: Text) -> Phrase:
    return Phrase(parts, style)


def linked(text: Text, address: str) -> Phrase:
    return Phrase((text,), link=Link(address))


def joined(texts: Iterable[Text], between: Text = " ") -> Phrase:
    return Phrase(tuple(part for text in texts for part in (between, text))[1:])
