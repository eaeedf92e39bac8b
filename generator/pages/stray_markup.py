"""Markup that was probably mistyped, and that readers would see as it is."""

import re
from collections.abc import Iterator, Sequence
from io import StringIO

from markdown_it.token import Token

LATEX = re.compile(r"\\[a-zA-Z]{2,}|\$\$|\$ \S*[\^_=][^$]* \$|\$\w+\(\w*$")
BRACKETED_LATEX = re.compile(r"\\\(.+\\\)|\\\[[^\]]*[\^_=][^\]]*\\\]", re.DOTALL)
CODE = re.compile(r"`[^`]*`")
FOLD = re.compile(r"^:::")

NOT_A_FORMULA = (
    "this looks like LaTeX, but it is shown as text. Write a formula as $x$ or $$x$$, with no space"
    r" inside single dollar signs. In a table, write \mid for a bar."
)
NOT_A_FOLD = "this is shown as text. A fold begins with ::: answer, or with ::: fold and a label."
OPEN_FENCE = "this code block is not closed, so it takes in all that follows. End it with ```."


def _is_left_open(fence: Token) -> bool:
    """A closed one covers its code and two more lines."""
    first, end = fence.map or (0, 0)
    code_lines = len(StringIO(fence.content).readlines())
    return end - first < code_lines + 2


def _doubt(paragraph: Token, about_colons: str) -> str | None:
    texts = [child.content for child in paragraph.children or () if child.type == "text"]
    if any(FOLD.match(text) for text in texts):
        return about_colons
    if any(LATEX.search(text) for text in texts):
        return NOT_A_FORMULA
    # Markdown has removed these backslashes from the texts, so look at the source.
    if BRACKETED_LATEX.search(CODE.sub("", paragraph.content)):
        return NOT_A_FORMULA
    return None


def stray_markup(
    tokens: Sequence[Token], about_colons: str = NOT_A_FOLD
) -> Iterator[tuple[int, str]]:
    """The line of each, and what to say about it."""
    line = 1
    for token in tokens:
        line = token.map[0] + 1 if token.map else line
        if token.type == "inline" and (doubt := _doubt(token, about_colons)):
            yield line, doubt
        elif token.type == "fence" and _is_left_open(token):
            yield line, OPEN_FENCE
