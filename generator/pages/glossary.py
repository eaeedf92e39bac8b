"""Links from a chapter's prose to the page that defines its terms."""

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
        any_term = "|".join(map(re.escape, longest_first))
        self.pattern = re.compile(rf"(?<![\w-])({any_term})(?![\w-])", re.IGNORECASE)
        self.linked: set[str] = set()

    def link(self, paragraph: Token) -> None:
        if not self.targets:
            return
        within_a_link = False
        children: list[Token] = []
        for child in paragraph.children or ():
            if child.type in ("link_open", "link_close"):
                within_a_link = child.type == "link_open"
            if child.type == "text" and not within_a_link:
                children += self._split(child.content)
            else:
                children.append(child)
        paragraph.children = children

    def _split(self, text: str) -> Iterator[Token]:
        for place, part in enumerate(self.pattern.split(text)):
            is_term = place % 2 == 1  # split gives the text between the terms too
            words = Token("text", "", 0, content=part)
            target = self.targets.get(part.lower())
            if is_term and target and target not in self.linked:
                self.linked.add(target)
                yield Token("link_open", "a", 1, {"class": "term", "href": target})
                yield words
                yield Token("link_close", "a", -1)
            else:
                yield words
