"""Making a table from a draft, and reporting all of the draft's faults in one go."""

import math
from collections.abc import Callable
from functools import cache

from ..mistake import Mistake, quoted
from ..search.model import Tokens
from ..source import Match
from .advice import other_kind
from .draft import WHOLE_SEQUENCES, Draft, DraftRow, Options, context_name
from .frames import as_frames
from .markers import START, end_tokens, is_end, is_start, start_markers
from .numbers import MOST_SUM, approximate, most_by_rounding, number_problem, plainly_sound
from .scales import settle_values
from .steps import are_steps, in_step_order, step_number
from .table import Row, Table

MOST_STEP_DIGITS = 9


def assemble(draft: Draft, options: Options) -> Table:
    """The checked table. Raises a `Mistake` that lists every fault, if there are any."""
    settle_values(draft, options)
    heading = draft.heading
    vocabulary = draft.tokens()
    contexts = [row.context for row in draft.rows]
    markers = start_markers(contexts, vocabulary, has_prompt=bool(heading.prompt))
    match = _settle_match(draft)
    rows = _checked_rows(draft, match, markers)
    end = _guess_end(rows, vocabulary) if heading.end is None else frozenset(heading.end)
    table = Table(
        name=draft.path.name,
        rows=rows,
        title=heading.title,
        steps=heading.steps,
        match=match,
        values=draft.values or "probabilities",
        prompt=_without_markers(tuple(heading.prompt or ()), markers),
        end=end,
        start_marker=min(markers, default=START),
        recording=heading.recording,
        leaves=heading.leaves or "drop",
        sound=heading.sound,
    )
    if heading.blank is None:
        _check_start(draft, table)
    if draft.faults:
        raise Mistake(draft.problems)
    return table if heading.blank is None else as_frames(table, heading.blank)


def _settle_match(draft: Draft) -> Match:
    """How a sequence finds its row. If the rows are steps, they are numbered again from 1."""
    stated = draft.heading.match
    may_be_steps = stated == "position" or (stated is None and not draft.heading.prompt)
    has_start = any(not row.context or is_start(row.context[0]) for row in draft.rows)
    if has_start or not may_be_steps:
        return stated or "suffix"

    labels = [" ".join(row.context) for row in draft.rows]
    in_order = in_step_order(labels)
    if not are_steps(in_order):
        return stated or "suffix"
    first_step = step_number(in_order[0])
    for row, label in zip(draft.rows, labels, strict=True):
        row.context = (str(step_number(label) - first_step + 1),)
    if stated is None and draft.heading.blank is None and len(draft.rows) > 1:
        draft.note(
            None,
            "there is no start row, so the rows are read as steps: one row for each step, in"
            " order.",
        )
    return "position"


def _checked_rows(draft: Draft, match: Match, markers: set[str]) -> list[Row]:
    """The table's rows, without duplicates. Each fault in them is reported to the draft."""
    rows = []
    advice = cache(lambda: other_kind(draft))
    anchored_rows: dict[Tokens, Row] = {}
    floating_rows: dict[Tokens, Row] = {}
    for number, draft_row in enumerate(draft.rows, 1):
        context, anchored = _context(draft, draft_row, match, markers)
        row = Row(number, context, anchored, draft_row.entries, draft.values or "probabilities")
        seen = anchored_rows if anchored else floating_rows
        if context in seen:
            _report_duplicate(draft, draft_row, seen[context])
        else:
            seen[context] = row
            rows.append(row)
        if _check_numbers(draft, draft_row, row, advice) and row.values == "probabilities":
            _check_sum(draft, draft_row, row, advice)
    return rows


def _report_duplicate(draft: Draft, duplicate: DraftRow, first: Row) -> None:
    problem = (
        f"the row for {context_name(duplicate.context)} is a duplicate of line"
        f" {draft.line(first)}. Merge the two."
    )
    if not duplicate.context:
        problem += " An empty context means the start."
    draft.fault(duplicate.line(), problem)


def _without_markers(tokens: Tokens, markers: set[str]) -> Tokens:
    """The tokens, without the start markers that they begin with."""
    for place, token in enumerate(tokens):
        if token not in markers:
            return tokens[place:]
    return ()


def _context(draft: Draft, row: DraftRow, match: Match, markers: set[str]) -> tuple[Tokens, bool]:
    """The row's context, and whether it reaches back to the start."""
    context = _without_markers(row.context, markers)
    if match != "position":
        had_marker = context != row.context
        return context, match == "prefix" or had_marker or not context

    step = " ".join(context) or "1"
    if step.isdecimal() and len(step) <= MOST_STEP_DIGITS and int(step) > 0:
        return (str(int(step)),), False
    draft.fault(
        row.line(),
        "with --match position, each context must be a step number, but this one is"
        f" {context_name(row.context)}. Number the steps 1, 2, 3 and so on, or use --match suffix.",
    )
    return context, True


def _check_numbers(draft: Draft, draft_row: DraftRow, row: Row, advice: Callable[[], str]) -> bool:
    """Report each wrong number in the row. Returns whether they are all sound."""
    texts = row.entries.values()
    if plainly_sound(texts, row.numbers, row.values):
        return True
    # A long row repeats few numbers, so each is judged only once.
    problems = {text: number_problem(text, row.values, advice) for text in set(texts)}
    if not any(problems.values()):
        return True
    for token, text in row.entries.items():
        if problems[text]:
            draft.fault(
                draft_row.line(token), f"{draft.number_name(draft_row, token)} {problems[text]}"
            )
    return False


def _check_sum(draft: Draft, draft_row: DraftRow, row: Row, advice: Callable[[], str]) -> None:
    """Report probabilities that sum to over 1. If rounding can explain it, that is only a note."""
    total = round(math.fsum(row.numbers), 9)
    if total <= MOST_SUM:
        return
    where = f"after {context_name(draft_row.context)}"
    if draft.heading.blank is not None and draft.heading.match == "position":
        where = f"of frame {row.context[0]}"
    finding = f"the probabilities {where} sum to {total:g}"
    if total <= most_by_rounding(row.entries.values()):
        remark = f"{finding}. The cause may be rounding, so they are used as written."
        draft.note(draft_row.line(), remark)
        return
    fix = f"Correct the numbers. {advice()}"
    too_large = [token for token, text in row.entries.items() if approximate(text) > MOST_SUM]
    if len(too_large) == 1:
        (token,) = too_large
        name = draft.number_name(draft_row, token)
        fix = f"Check {name}, which is {row.entries[token]}. {advice()}"
    if draft.way_round:
        fix += f" The matrix is read with its {draft.way_round}."
    if draft.columns:
        fix += f" The columns are read as {draft.columns}. To choose other columns, use --columns."
    draft.fault(draft_row.line(), f"{finding}, which is over 1. {fix}")


def _guess_end(rows: list[Row], vocabulary: set[str]) -> frozenset[str]:
    """The end tokens of a table that does not name them."""
    possible_ends = {token for token in vocabulary if is_end(token)}
    continued = set()
    for row in rows:
        if row.context and row.context[-1] in possible_ends:
            last = row.context[-1]
            # In a Markov chain, the end is followed by itself.
            if any(token != last for token in row.entries):
                continued.add(last)
    return end_tokens(possible_ends, continued)


def _check_start(draft: Draft, table: Table) -> None:
    start = table.row(())
    if start is None and table.prompt and table.match != "position":
        draft.fault(
            None,
            f"no row matches the prompt {quoted(' '.join(table.prompt))}, so there is no"
            " start row. Add a row with that context, or change the prompt.",
        )
    elif start is None:
        draft.fault(
            None,
            "there is no start row. Add the first tokens under an empty context, or under <s>."
            f"{WHOLE_SEQUENCES if draft.has_phrases else ''} For other kinds of table, see --prompt"
            " and --match.",
        )
    elif not draft.faults and not start.tokens:
        draft.fault(
            draft.line(start),
            "the start row has no token with a probability above zero. Add at least one.",
        )
