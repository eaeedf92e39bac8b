"""From a draft to a table, with every fault reported in one go."""

import math

from ..mistake import Mistake, quoted
from ..search.model import Tokens
from ..source import Match
from .draft import Draft, DraftRow, context_name
from .markers import START, end_tokens, is_end, is_start, start_markers
from .numbers import MOST_SUM, most_by_rounding, number_problem, plainly_sound
from .scales import settle_values
from .steps import are_steps, step_number
from .table import Row, Table


def assemble(draft: Draft) -> Table:
    settle_values(draft)
    heading, values, vocabulary = draft.heading, draft.values or "probabilities", draft.tokens()
    markers = start_markers([row.context for row in draft.rows], vocabulary, bool(heading.prompt))
    match = _match(draft)
    rows: list[Row] = []
    seen: tuple[dict[Tokens, Row], dict[Tokens, Row]] = {}, {}  # the floating, and the anchored
    for number, given in enumerate(draft.rows, 1):
        context, anchored = _context(draft, given, match, markers)
        row = Row(number, context, anchored, given.entries, values)
        if (first := seen[anchored].setdefault(context, row)) is row:
            rows.append(row)
        else:
            problem = f"the row for {context_name(given.context)} is a duplicate of line"
            blank = "" if given.context else " An empty context is the start."
            draft.fault(given.line(), f"{problem} {draft.line(first)}. Merge the two.{blank}")
        _check_numbers(draft, given, row)
    del seen
    ends = set(filter(is_end, vocabulary))
    going_on = {
        row.context[-1]
        for row in rows
        if row.context and row.context[-1] in ends and row.entries.keys() - row.context[-1:]
    }
    table = Table(
        name=draft.path.name,
        rows=rows,
        title=heading.title,
        steps=heading.steps,
        match=match,
        values=values,
        prompt=_after_markers(tuple(heading.prompt or ()), markers),
        end=end_tokens(ends, going_on) if heading.end is None else frozenset(heading.end),
        start_marker=min(markers, default=START),
        recording=heading.recording,
        leaves=heading.leaves or "drop",
    )
    _check_start(draft, table)
    if draft.faults:
        raise Mistake(draft.problems)
    return table


def _match(draft: Draft) -> Match:
    """Rows that are labelled as steps get their numbers, from 1."""
    heading, given = draft.heading, draft.heading.match
    if given == "position" or not (given or heading.prompt):
        anchored = (not row.context or is_start(row.context[0]) for row in draft.rows)
        labels = [] if any(anchored) else [" ".join(row.context) for row in draft.rows]
        if are_steps(sorted(labels, key=lambda each: (len(each), each))):
            numbers = [step_number(label) for label in labels]
            for row, number in zip(draft.rows, numbers, strict=True):
                row.context = (str(number + 1 - min(numbers)),)
            if not given:
                draft.note(None, "there is no start row, so the rows are read as steps, in turn.")
            return "position"
    return given or "suffix"


def _after_markers(tokens: Tokens, markers: set[str]) -> Tokens:
    if not tokens or tokens[0] not in markers:
        return tokens
    first = next((n for n, token in enumerate(tokens) if token not in markers), len(tokens))
    return tokens[first:]


def _context(draft: Draft, row: DraftRow, match: Match, markers: set[str]) -> tuple[Tokens, bool]:
    """The row's context, and whether it reaches back to the start."""
    context = _after_markers(row.context, markers)
    if match != "position":
        return context, match == "prefix" or not context or context != row.context
    step = " ".join(context) or "1"
    if step.isdecimal() and len(step) < 10 and int(step) > 0:
        return (str(int(step)),), False
    problem = (
        f"with match position a context is a step's number, and not {context_name(row.context)}."
    )
    draft.fault(row.line(), f"{problem} Number the steps in turn, or use --match suffix.")
    return context, True


def _check_numbers(draft: Draft, given: DraftRow, row: Row) -> None:
    texts, numbers, values = row.entries.values(), row.numbers, row.values
    if not plainly_sound(texts, numbers, values) and any(
        number_problem(t, values) for t in set(texts)
    ):
        for token, text in row.entries.items():
            if problem := number_problem(text, values):
                draft.fault(given.line(token), f"the number for {quoted(token)} {problem}")
    elif values == "probabilities" and (total := round(math.fsum(numbers), 9)) > MOST_SUM:
        problem = f"the probabilities after {context_name(given.context)} sum to {total:g}"
        if total <= most_by_rounding(texts):
            draft.note(
                given.line(), f"{problem}. That may be rounding, so they are used as written."
            )
        else:
            mend = "Mend them, put % after percentages, or use --values counts or --values weights."
            columns = f" The columns are read as {draft.columns}; for others, give --columns."
            draft.fault(
                given.line(),
                f"{problem}, which is over 1. {mend}{columns * bool(draft.columns)}",
            )


def _check_start(draft: Draft, table: Table) -> None:
    start = table.row(())
    if start is None and table.prompt and table.match != "position":
        problem = f"no row matches the prompt {quoted(' '.join(table.prompt))}, so there is no"
        draft.fault(
            None, f"{problem} start row. Add a row with that context, or change the prompt."
        )
    elif start is None:
        draft.fault(
            None,
            "there is no start row. Add the first tokens under an empty context, or under <s>."
            " For other kinds of table, see --prompt and --match.",
        )
    elif not draft.faults and not start.tokens:
        draft.fault(
            draft.line(start), "the start row has no token above zero. Give it at least one."
        )
