"""Reading a table from an indented tree, which has a token and its number on each line."""

import re
from pathlib import Path

from ..mistake import quoted
from ..search.model import Tokens
from ..search.settings import MAX_STEPS
from .damage import damage
from .draft import Draft, DraftRow, Heading, Options
from .markers import is_start
from .marks import settle_marks
from .tree_lines import TreeLine

SEVERAL_CELLS = re.compile(r"\s[\d.]+$|\S {2,}\S")  # a further number, or a wide gap


def read_tree(path: Path, lines: list[TreeLine] | None, options: Options) -> Draft | None:
    """The table in these lines, or None if they are no tree.

    Lines with no number can stand above the branches. The last of them is the prompt, if the
    branches are indented under it. The first of the others is the title.
    """
    if lines is None or not _is_tree(lines, options):
        return None
    above, branches = _split_off_top(lines)

    prompt = []
    if above and branches and above[-1].indent < branches[0].indent:
        root = above.pop()
        if not is_start(root.token):
            prompt = root.token.split()
    title = above[0].token if above else None

    draft = Draft(path, guess_values=True, captions=[line.token for line in above])
    draft.left_out += [f"above the tree, line {line.line} ({quoted(line.token)})" for line in above]
    _read_branches(draft, branches, tuple(prompt))
    longest_context = max((len(row.context) for row in draft.rows), default=0)
    steps = min(longest_context - len(prompt) + 1, MAX_STEPS)
    draft.heading = Heading(
        title=title, steps=steps, match="prefix", leaves="finish", prompt=prompt
    )
    settle_marks(draft, options)
    return draft


def _is_tree(lines: list[TreeLine], options: Options) -> bool:
    """Whether most lines have a number, and some are indented under others."""
    with_number = [line for line in lines if line.number]
    indents = {line.indent for line in lines}
    if any(SEVERAL_CELLS.search(line.token) for line in with_number):  # a lined-up sheet
        return False
    if len(indents) == 1:
        return len(with_number) == len(lines) > 1 and _is_flat_tree(lines, options)
    if len(with_number) <= len(lines) / 2:
        return False
    is_list_with_stray_space = lines[0].number and lines[0].indent > min(indents)
    return not is_list_with_stray_space


def _is_flat_tree(lines: list[TreeLine], options: Options) -> bool:
    """Whether each line is a first token or a whole sequence, and not a line of a sheet."""
    if any(re.search(r"[\d|]", line.token) for line in lines):
        return False
    return bool(options.running_totals) or all(_is_one_word(line.token) for line in lines)


def _is_one_word(token: str) -> bool:
    return len(token.split()) == 1 and not is_start(token)


def _split_off_top(lines: list[TreeLine]) -> tuple[list[TreeLine], list[TreeLine]]:
    """The lines above the first branch, and the lines from there on."""
    first = lines[0]
    second = lines[1]
    # A title can end in a number, as "Slide 7" does. Then the prompt stands level with it.
    has_whole_number = first.number is not None and first.number.isdecimal()
    if has_whole_number and not second.number and second.indent == first.indent:
        title = first._replace(token=f"{first.token} {first.number}", number=None)
        lines = [title, *lines[1:]]

    first_branch = next(place for place, line in enumerate(lines) if line.number)
    if is_start(lines[first_branch].token):
        first_branch += 1
    return lines[:first_branch], lines[first_branch:]


def _read_branches(draft: Draft, branches: list[TreeLine], prompt: Tokens) -> None:
    """Give the draft a row for each sequence that has branches under it."""
    rows: dict[Tokens, DraftRow] = {}
    token_lines: dict[Tokens, dict[str | None, int]] = {}
    ancestors: list[TreeLine] = []
    for branch in branches:
        sibling = None
        while ancestors and ancestors[-1].indent >= branch.indent:
            sibling = ancestors.pop()
        if sibling and sibling.indent != branch.indent:
            problem = (
                "the indentation of this line does not match the lines above it. Indent it like the"
                " other tokens that have the same parent."
            )
            draft.fault(branch.line, problem)

        context = (*prompt, *(ancestor.token for ancestor in ancestors))
        if context not in rows:
            token_lines[context] = {None: branch.line}
            rows[context] = DraftRow(context, {}, token_lines[context].__getitem__)
        row = rows[context]

        name = quoted(branch.token)
        if branch.remark and any(map(str.isdecimal, branch.remark)):
            problem = f"this line of the tree has a second number, in {quoted(branch.remark)}."
            advice = "Keep either each token's own number, or each running total."
            draft.fault(branch.line, f"{problem} {advice}")
        elif branch.remark:
            draft.left_out.append(f"the remark on line {branch.line} ({quoted(branch.remark)})")
        if what := damage(branch.token):
            draft.note(branch.line, f"{name} is read as a token, but it looks like {what}")
        if branch.number is None:
            draft.fault(branch.line, f"{name} has no number. Put its probability after it.")
        elif branch.token in row.entries:
            problem = f"{name} is a duplicate of line {row.line(branch.token)}. Merge the two."
            draft.fault(branch.line, problem)
        else:
            row.entries[branch.token] = branch.number
            token_lines[context][branch.token] = branch.line
        ancestors.append(branch)
    draft.rows = list(rows.values())
