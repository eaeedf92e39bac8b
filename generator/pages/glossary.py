"""Links from a lesson's prose to the page that defines its terms."""

import re
from collections.abc import Iterator, Sequence

from markdown_it.token import Token

from ..addresses import relative
from ..course.course import Chapter


class Glossary:
    """It links each term once, so every page needs its own."""

    def __init__(self, chapters: Sequence[Chapter], folder: str) -> None:
        self.targets = {
            spelling.lower(): f"{relative(folder, chapter.address)}#{anchor}"
            for chapter in chapters
            for anchor, spellings in chapter.fields.terms.items()
            for spelling in spellings
        }
        longest_first = sorted(self.targets, key=len, reverse=True)
        self.pattern = re.compile(
            rf"(?<![\w-])({'|'.join(map(re.escape, longest_first)) or '(?!)'})(?![\w-])", re.I
        )
        self.linked: set[str] = set()

    def link(self, paragraph: Token) -> None:
        within, children = 0, list[Token]()
        for child in paragraph.children or ():
            within += (child.type == "link_open") - (child.type == "link_close")
            children += (
                self._split(child.content) if child.type == "text" and not within else [child]
            )
        paragraph.children = children

    def _split(self, text: str) -> Iterator[Token]:
        for n, part in enumerate(self.pattern.split(text)):
            words, target = Token("text", "", 0, content=part), self.targets.get(part.lower())
            if n % 2 and target and target not in self.linked:
                self.linked.add(target)
                yield Token("link_open", "a", 1, {"class": "term", "href": target})
                yield from (words, Token("link_close", "a", -1))
            else:
                yield words
