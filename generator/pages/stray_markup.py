"""Text that was probably meant as a formula or a fold, and that readers would see as it is."""

import re
from collections.abc import Iterator, Sequence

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
