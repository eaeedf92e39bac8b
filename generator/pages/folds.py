"""The two kinds of folded text in a chapter: an exercise's answer, and a note."""

import re
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup
from mdit_py_plugins.container import container_plugin

from .theme import Theme

KINDS = ("answer", "fold")
MARKER = re.compile(rf"container_({'|'.join(KINDS)})_(open|close)")


def folds_plugin(markdown: MarkdownIt) -> None:
    """A fold begins with a line such as `::: answer`, and ends with `:::`."""
    for kind in KINDS:
        markdown.use(container_plugin, kind)


def place_folds(theme: Theme, tokens: Sequence[Token]) -> None:
    """Turns the tokens at both ends of each fold into HTML. Words after its kind are its label."""
    for token in tokens:
        if marker := MARKER.fullmatch(token.type):
            kind, end = marker.groups()
            label = token.info.strip().removeprefix(kind).strip()
            html: Markup = theme.render(
                "fold.html", is_answer=kind == "answer", opens=end == "open", label=label
            )
            token.type = "html_block"
            token.content = str(html)
