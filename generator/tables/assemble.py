"""From a draft to a table, with every fault reported in one go."""

import math

from ..mistake import Mistake, quoted
from ..search.model import Tokens
from ..source import Match
from .draft import Draft, DraftRow, named
from .numbers import fault, plainly_sound
from .table import Row, Table

START_MARKERS = ("<s>", "<bos>", "<start>")
END_MARKERS = ("</s>", "<eos>", "<end>")
MOST_SUM = 1.02


def assemble(draft: Draft) -> Table:
    heading = draft.heading
    match, values = heading.match or "suffix", heading.values or "probabilities"
    vocabulary = draft.tokens()
    markers = _start_markers(draft.rows, vocabulary)
    rows: dict[tuple[Tokens, bool], Row] = {}
    for number, given in enumerate(draft.rows, 1):
        key = _context(draft, given, match, markers)
        row = Row(number, *key, given.entries, values)
        _check_numbers(draft, given, row)
        if key in rows:
            first = draft.line(rows[key])
            problem = f"the row for {named(given.context)} is a duplicate of line {first}."
            blank = "" if given.context else " An empty context is the start, never the one above."
            draft.fault(given.line(None), f"{problem} Merge the two.{blank}")
        else:
            rows[key] = row
    ends = (t for t in vocabulary if t.lower() in END_MARKERS or t in ("EOS", "END"))
    table = Table(
        name=draft.path.name,
        rows=list(rows.values()),
        title=heading.title,
        steps=heading.steps,
        match=match,
        values=values,
        prompt=_after_markers(tuple(heading.prompt or ()), markers),
        end=frozenset(ends if heading.end is None else heading.end),
        start_marker=min(markers, default=START_MARKERS[0]),
        recording=heading.recording,
    )
    _check_start(draft, table)
    if draft.faults:
        raise Mistake(draft.problems)
    return table


def _start_markers(rows: list[DraftRow], vocabulary: set[str]) -> set[str]:
    """The words that mean "the start" here. One that is also a token yields to another start."""
    firsts = {row.context[0] for row in rows if row.context}
    spelled = {word for word in firsts if word.lower() in START_MARKERS or word == "START"}
    unused = spelled - vocabulary
    return unused if unused or any(not row.context for row in rows) else spelled


def _after_markers(tokens: Tokens, markers: set[str]) -> Tokens:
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
        f"with match position a context is a step's number, from 1, and not {named(row.context)}."
    )
    draft.fault(row.line(None), f"{problem} Put steps down the side, or use --match suffix.")
    return context, True


def _check_numbers(draft: Draft, given: DraftRow, row: Row) -> None:
    texts, values = row.entries.values(), row.values
    if not plainly_sound(texts, row.numbers, values) and any(fault(t, values) for t in set(texts)):
        for token, text in row.entries.items():
            if problem := fault(text, values):
                draft.fault(given.line(token), f"the number for {quoted(token)} {problem}")
    elif values == "probabilities" and (total := round(math.fsum(row.numbers), 9)) > MOST_SUM:
        draft.fault(
            given.line(None),
            f"the probabilities after {named(given.context)} sum to {total:g}, which is over 1."
            " Mend them, put % after percentages, or use --values counts or --values weights.",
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
