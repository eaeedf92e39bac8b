"""A table as an indented tree, with a token and its number on each line."""

import re
from pathlib import Path

from ..mistake import quoted
from ..search.model import Tokens
from ..search.settings import MAX_STEPS
from .draft import Draft, DraftRow, Heading
from .markers import is_start
from .numbers import in_python_spelling

# What slides and `tree` put before a token. A bullet needs a space after it.
LINE = re.compile(
    r"(?P<indent>(?:[\s│├└─┬|`+\\]|-(?=[- ])|(?:[*•◦▪■–>→]|->) )*)"
    r"(?P<token>\"[^\"]*\"|[^\t,;\"]+?|[,;])"
    r"(?:(?:\s*[:=,;]\s+|\s*[:=]|\s+)[(\[]?(?:p\s*=\s*)?"
    r"(?P<number>[-−]?[.,]?\d[\d.,]*(?:[eE][-+]?\d+|\s*%|/\d+)?)[)\]]?)?\s*"
)
LONGEST_LINE = 300
Node = tuple[int, int, str, str | None]  # its number, depth, token and the token's number


def _lines(text: str) -> list[Node] | None:
    found: list[Node] = []
    for n, line in enumerate(text.split("\n"), 1):
        if line.strip(" \t│|"):
            if len(line) > LONGEST_LINE or not (match := LINE.fullmatch(line)):
                return None
            token = match["token"][1:-1] if match["token"][0] == '"' else match["token"].strip()
            found.append((n, len(match["indent"].expandtabs(4)), token, match["number"]))
    return found


def read_tree(path: Path, text: str) -> Draft | None:
    """None if the text is no tree. A first line with no number is the prompt, or else a title."""
    lines = _lines(text) or []
    numbered = [each for each in lines if each[3]]
    if 2 * len(numbered) <= len(lines) or len({depth for _, depth, _, _ in lines}) < 2:
        return None
    if lines[0][3] and lines[0][1] > min(depth for _, depth, _, _ in lines):
        return None  # a list, with a stray space
    if any(re.search(r"\s[\d.]+$", token) for _, _, token, _ in numbered):
        return None  # a matrix, lined up with spaces
    # A title can end in a number, as "Slide 7" does. Then the prompt stands level with it.
    if lines[0][3] and lines[0][3].isdecimal() and not lines[1][3] and lines[1][1] == lines[0][1]:
        lines[0] = (*lines[0][:2], f"{lines[0][2]} {lines[0][3]}", None)
    first = next((n for n, each in enumerate(lines) if each[3]), 0)
    heads, lines = lines[:first], lines[first:]
    if is_start(lines[0][2]):
        heads.append(lines.pop(0))
    root = heads.pop()[2] if heads and lines and heads[-1][1] < lines[0][1] else ""
    prompt = [] if is_start(root) else root.split()
    title = heads[0][2] if heads else None
    draft = Draft(
        path,
        Heading(title=title, match="prefix", leaves="finish", prompt=prompt),
        guess_values=True,
    )
    rows: dict[Tokens, tuple[dict[str, str], dict[str | None, int]]] = {}
    path_so_far: list[tuple[int, str]] = []
    for line, depth, token, number in lines:
        left = [each for each in path_so_far if each[0] >= depth]
        if left and left[0][0] != depth:
            draft.fault(
                line, "this line is indented like none above it. Line it up with its siblings."
            )
        del path_so_far[len(path_so_far) - len(left) :]
        context = (*prompt, *(each for _, each in path_so_far))
        if context not in rows:
            rows[context] = {}, {None: line}
            draft.rows.append(DraftRow(context, rows[context][0], rows[context][1].__getitem__))
        entries, places = rows[context]
        if number is None:
            draft.fault(line, f"{quoted(token)} has no number. Put its probability after it.")
        elif token in entries:
            draft.fault(
                line, f"{quoted(token)} is a duplicate of line {places[token]}. Merge the two."
            )
        else:
            entries[token], places[token] = in_python_spelling(number), line
        path_so_far.append((depth, token))
    draft.heading = draft.heading.model_copy(
        update={"steps": min(MAX_STEPS, 1 + max(map(len, rows), default=0) - len(prompt)) or 1}
    )
    return draft
