"""Slips in a lecture's Markdown, and habits from other slide programs, that would pass unseen."""

import re
from collections.abc import Iterator, Sequence

from markdown_it.token import Token

from ..stray_markup import CODE

NOT_A_CONTAINER = (
    "this is shown as text. A slide knows ::: column, ::: answer and ::: notes, with no braces. To"
    " put one inside another, give the outer one more colons."
)
HABITS = {
    r"<!--": "the room will see this comment. Put speaker notes into ::: notes.",
    r"<br ?/?>": "<br> is shown as text. To break a line, end it with a backslash.",
    r"\A\. \. \.\Z": "these dots do not make a pause. Put what comes later into ::: answer.",
    r"\[\^\w+\]": "a slide has no footnotes. Write the source into the text or the notes.",
    r" \{[.#][\w-]+[^{}]*\}\Z": (
        "these braces are shown as text. Put {#name} or {.small} on a line above the heading."
    ),
}


def habits(tokens: Sequence[Token]) -> Iterator[tuple[int, str]]:
    """The line of each, and what to say about it."""
    for token in tokens:
        if token.type == "inline" and token.map:
            source = CODE.sub("", token.content)
            for pattern, doubt in HABITS.items():
                if found := re.search(pattern, source):
                    yield token.map[0] + 1 + source.count("\n", 0, found.start()), doubt


def left_open(tokens: Sequence[Token]) -> Iterator[tuple[int, str]]:
    """Each ::: block that is still open where the next one begins, and so takes that one's end."""
    around: list[Token] = []
    for token in tokens:
        if not token.type.startswith("container_"):
            continue
        if token.nesting == -1:
            around.pop()
            continue
        outer = around[-1] if around else None
        if outer and outer.map and token.map and len(token.markup) >= len(outer.markup):
            problem = (
                f"this ::: is not closed before the next one begins, on line {token.map[0] + 1}."
                " Add a line with only ::: after its text. To put one inside another, give the"
                " outer one more colons."
            )
            yield outer.map[0] + 1, problem
        around.append(token)
