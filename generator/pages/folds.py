"""The two kinds of folded text in a chapter: an exercise's answer, and a note."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.container import container_plugin

from .theme import Theme

KINDS = ("answer", "fold")
MARKER = re.compile(rf"container_({'|'.join(KINDS)})_(open|close)")


def folds_plugin(markdown: MarkdownIt) -> None:
    """A fold begins with a line such as `::: answer`, and ends with `:::`."""
    for kind in KINDS:
        markdown.use(container_plugin, kind)


def _is_opening(token: Token) -> bool:
    return token.nesting == 1 and MARKER.fullmatch(token.type) is not None


def with_labels(markdown: MarkdownIt, tokens: Sequence[Token]) -> list[Token]:
    """The words after a fold's kind are its label. They become tokens, like any other text."""
    labelled = []
    for token in tokens:
        labelled.append(token)
        if _is_opening(token):
            _, *label = token.info.split(maxsplit=1)
            (words,) = markdown.parseInline("".join(label))
            words.map = token.map
            labelled += [words, Token("label_close", "", 0, meta={"fold": token.type})]
    return labelled


def unclosed(tokens: Sequence[Token], source: str) -> Iterator[int]:
    """The first line of each fold that ends only because the text around it does."""
    lines = source.split("\n")
    openings = [
        token for token in tokens if token.type.startswith("container_") and token.nesting == 1
    ]
    for token in openings:
        first, after_its_text = token.map or (0, 0)
        closing_line = "".join(lines[after_its_text : after_its_text + 1])
        if not closing_line.rstrip().endswith(":::"):
            yield first + 1


def _html(theme: Theme, token: Token, following: Sequence[Token]) -> str:
    macros: Any = theme.environment.get_template("fold.html").module
    if token.type == "label_close":
        return str(macros.after_label(is_answer="answer" in token.meta["fold"]))
    is_answer = "answer" in token.type
    if token.nesting == 1:
        return str(macros.before_label(is_answer, has_label=bool(following[0].content)))
    return str(macros.end(is_answer))


def place_folds(theme: Theme, tokens: Sequence[Token]) -> None:
    """Turns the tokens around each fold, and around its label, into HTML."""
    for place, token in enumerate(tokens):
        if MARKER.fullmatch(token.type) or token.type == "label_close":
            token.content = _html(theme, token, tokens[place + 1 : place + 2])
            token.type = "html_block"
