"""The lines of an indented tree, as people type them into a text or a sheet."""

import re
from typing import NamedTuple

from .sheets.cells import Grid
from .sheets.columns import is_number
from .sheets.layout import HEADER_WITHIN

NUMBER = r"[-−]?[.,]?\d[\d.,]*(?:[eE][-+]?\d+|\s*%|/\d+)?"
# What slides and `tree` put before a token. A bullet needs a space after it.
INDENT = r"(?:[\s│├└─┬|`+\\]|-(?=[- ])|(?:[*•◦▪■–>→\uf0a7\uf0b7]|->)\s|o\t(?=\D))*"
NUMBERING = r"(?:\d+(?:\.\d+)+\.?|\d+[.)]|[a-z]{1,3}\)) +(?=[^\d\s.-]\S*.*\d)"
SEPARATOR = r"\s*[:=,;]\s+|\s*[:=]| +(?:[-–—→]|->) +|\s+"
NUMBER_LABEL = r"(?:(?:log|ln) ?)?(?:p|prob|score)\s*[=:]\s*|(?<=[(\[])(?:p|prob|score) "
REMARK = r"(?:[(\[←✓✔✗✘*#×]|<-|x \d).*?"
TREE_LINE = re.compile(
    rf"(?P<indent>{INDENT})(?P<numbering>{NUMBERING})?"
    r"(?P<token>\"[^\"]*\"|[^\t,;\"]+?|[,;])"
    rf"(?:(?:{SEPARATOR})[(\[]?(?:{NUMBER_LABEL})?(?P<number>{NUMBER})[)\]]?"
    rf"(?:\s+(?P<remark>{REMARK}))?)?\s*"
)
NUMBER_FIRST = re.compile(rf"^(?P<indent> *)(?P<number>{NUMBER}) +(?P<token>[^\W\d]\S*) *$", re.M)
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
        token = token[1:-1] if token.startswith('"') else token.strip()
        lines.append(TreeLine(line, indent, token, found["number"], found["remark"]))
    return lines


def lines_of_grid(grid: Grid) -> list[TreeLine] | None:
    """The same for a sheet, where a token is indented within its cell, or by whole columns."""
    lines: list[TreeLine] = []
    for line, cells in grid.lines(strict=False):
        (place, token), *others = [pair for pair in enumerate(cells) if pair[1].strip()]
        has_only_text = len(lines) == HEADER_WITHIN and not any(above.number for above in lines)
        if len(others) > 1 or is_number(token) or has_only_text:
            return None
        spaces = len(token) - len(token.lstrip())
        indent = SPACES_IN_A_COLUMN * place + spaces // 2  # one space is only a slip
        second = others[0][1].strip() if others else None
        if second is None or is_number(second):
            if second and " " in token.strip():  # it is a list of whole sequences
                return None
            lines.append(TreeLine(line, indent, token.strip(), second))
        elif lines:
            return None
        else:  # a header is no prompt, however far its tokens are indented
            lines.append(TreeLine(line, len(cells) * SPACES_IN_A_COLUMN, f"{token} {second}", None))
    is_indented = len({line.indent for line in lines if line.number}) > 1
    return lines if is_indented else None
