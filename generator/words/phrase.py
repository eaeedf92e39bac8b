"""Text with styles and links, in no format yet. A user's text is never read as markup."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Style = Literal[
    "plain",
    "strong",
    "stressed",
    "code",
    "power",
    "index",
    "quote",
    "sequence",
    "sequence-rtl",
    "newest",
    "aside",
    "line",
    "tools",
]

# The marks with which a Chinese sentence can end.
FULL_WIDTH_ENDS = frozenset("。？！）")  # noqa: RUF001


class Link(NamedTuple):
    address: str
    claim: str | None = None


class Phrase(NamedTuple):
    parts: tuple["Text", ...]
    style: Style = "plain"
    link: Link | None = None

    def __str__(self) -> str:
        text = "".join(map(str, self.parts))
        return f"^{text}" if self.style == "power" else text


Text = str | Phrase


def styled(style: Style, *parts: Text) -> Phrase:
    return Phrase(parts, style)


def linked(text: Text, address: str) -> Phrase:
    return Phrase((text,), link=Link(address))


def _last_letter(text: Text) -> str:
    while isinstance(text, Phrase):
        text = text.parts[-1] if text.parts else ""
    return text[-1:]


def joined(texts: Iterable[Text], between: Text = " ") -> Phrase:
    """The texts in a row. No space goes after a full-width mark, which has room of its own."""
    parts: list[Text] = []
    for text in texts:
        if parts:
            is_spaced_already = between == " " and _last_letter(parts[-1]) in FULL_WIDTH_ENDS
            parts.append("" if is_spaced_already else between)
        parts.append(text)
    return Phrase(tuple(parts))


def tools(*links: Text) -> Phrase:
    """The links under a figure. Their words mean nothing where they cannot be followed."""
    return styled("tools", joined(links, " · "))
