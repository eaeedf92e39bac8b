"""The lines of an indented tree, as people type them into a text or a sheet."""

import re
from typing import NamedTuple

from .sheets.cells import Grid
from .sheets.columns import CONTEXT_HEADERS, header_name, is_number
from .sheets.layout import HEADER_WITHIN

NUMBER = r"[-−]?[.,]?\d[\d.,]*(?:[eE][-+]?\d+|\s*%|/\d+)?"
# What slides and `tree` put before a token. A bullet needs a space after it.
MARK = r"[\s│├└─┬|`+\\]|-(?=[- ])|(?:[*•◦▪■–>→\uf0a7\uf0b7]|->)\s|o\t(?=\D)"
INDENT = rf"(?:(?![-+*] {NUMBER}\s*$)(?:{MARK}))*"  # a sign with only a number after it is a token
NUMBERING = r"(?:\d+(?:\.\d+)+\.?|\d+[.)]|[a-z]{1,3}\)) +(?=[^\d\s.-]\S*.*\d)"
SEPARATOR = r"\s*[:=,;]\s+|\s*[:=]| +(?:[-–—→]|->) +|\s+"
NUMBER_LABEL = r"(?:(?:log|ln) ?)?(?:p|prob|score)\s*[=:]\s*|(?<=[(\[])(?:p|prob|score) "
REMARK = r"(?:[(\[←✓✔✗✘*#×]|<-|x \d).*?"
TREE_LINE = re.compile(
    rf"(?P<indent>{INDENT})(?P<numbering>{NUMBERING})?"
    r"(?P<token>\"[^\"]*\"|[^\t,;\"]+?|[,;\"])"
    rf"(?:(?:{SEPARATOR})[(\[]?(?:{NUMBER_LABEL})?(?P<number>{NUMBER})[)\]]?"
    rf"(?:\s+(?P<remark>{REMARK}))?)?\s*"
)
NUMBER_FIRST = re.compile(rf"^(?P<indent> *)(?P<number>{NUMBER}) +(?P<token>[^\W\d]\S*) *$")
LONGEST_LINE = 300  # the pattern is slow on a long line
SPACES_IN_A_COLUMN = 100


class TreeLine(NamedTuple):
    line: int
    indent: int
    token: str
    number: str | None
    remark: str | None = None  # what stands after the number


def lines_of_text(text: str) -> list[TreeLine] | None:
    """The lines that are not empty, or None if one of them cannot be part of a tree."""
    if _is_a_printed_frame(text):
        return None
    lines = []
    for line, content in enumerate(text.split("\n"), 1):
        if not content.strip(" \t│|"):
            continue
        if len(content) > LONGEST_LINE:
            return None
        found = TREE_LINE.fullmatch(NUMBER_FIRST.sub(r"\g<indent>\g<token> \g<number>", content))
        if found is None:
            return None
        # Under 1 stands 1.1, also if it is not indented.
        level = (found["numbering"] or "").strip(" .").count(".")
        indent = len(found["indent"].expandtabs(4)) + level
        token = found["token"]
        token = token[1:-1] if token.startswith('"') and len(token) > 1 else token.strip()
        lines.append(TreeLine(line, indent, token, found["number"], found["remark"]))
    return lines


def _is_a_printed_frame(text: str) -> bool:
    """pandas and R line up their columns at the right, which makes the lines look indented."""
    header, *body = text.strip("\n").split("\n", HEADER_WITHIN)[:HEADER_WITHIN]
    words = header.split()
    has_headers = len(words) > 1 and not is_number(words[-1])
    return has_headers and len(body) > 1 and all(len(line) == len(header) for line in body)


def lines_of_grid(grid: Grid) -> list[TreeLine] | None:
    """The same for a sheet, where a token is indented within its cell, or by whole columns."""
    lines: list[TreeLine] = []
    for line, cells in grid.lines(strict=False):
        filled = [(place, cell) for place, cell in enumerate(cells) if cell.strip()]
        (place, token), *others = filled
        spaces = len(token) - len(token.lstrip())
        indent = SPACES_IN_A_COLUMN * place + spaces // 2  # one space is only a slip
        has_a_number = any(is_number(cell) for _, cell in filled)
        is_a_branch = len(others) == 1 and has_a_number and not is_number(token)
        has_begun = any(above.number for above in lines[:HEADER_WITHIN])
        may_be_text = not others if has_begun else len(lines) < HEADER_WITHIN
        if is_a_branch and " " not in token.strip():  # or else it is a list of whole sequences
            lines.append(TreeLine(line, indent, token.strip(), others[0][1].strip()))
        elif has_a_number or not may_be_text or (others and header_name(token) in CONTEXT_HEADERS):
            return None
        elif others:  # a header is no prompt, however far the tokens are indented
            header = " ".join(cell.strip() for _, cell in filled)
            lines.append(TreeLine(line, len(cells) * SPACES_IN_A_COLUMN, header, None))
        else:
            lines.append(TreeLine(line, indent, token.strip(), None))
    indents = [line.indent for line in lines if line.number]
    is_indented = len(set(indents)) > 1 and indents[0] == min(indents)
    return lines if is_indented else None
