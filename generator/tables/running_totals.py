"""Numbers that are totals for a whole sequence so far, as on the nodes of a drawn search tree."""

import math
from collections.abc import Iterator
from decimal import Decimal

from ..arithmetic import add_up
from ..mistake import Mistake, at, quoted
from ..search.model import Tokens
from ..search.settings import MAX_STEPS
from .draft import LOGARITHMS, NEGATED, Draft, DraftRow, Given, Options
from .logits import ln_of_total
from .markers import is_end, is_start
from .numbers import ROUNDING, approximate, approximate_all, exact_sum, exactly, number_problem
from .sequences import doubt_long_tokens, spell_out

# Rounded totals can make the children of a node sum to more than the node. This leaves room for it.
MOST_OF_THE_PARENT = 1.25
BASES = {"log10": 10, "log2": 2}
SPELLED_LOG = "{:.10f}"


def settle(draft: Draft, kind: Given, options: Options) -> None:
    """Turn running totals into the numbers of single tokens, or warn of what looks like them."""
    given = options.running_totals
    can_be_totals = kind not in ("counts", "logits") and draft.heading.blank is None
    if given and not can_be_totals:
        problem = (
            "--running-totals needs a tree or a list of probabilities, or of their logarithms."
        )
        raise Mistake(at(draft.path, None, f"{problem} Check --values."))
    if given and draft.tokens():
        spell_out(draft)
        _undo(draft, are_logs=kind in LOGARITHMS)
        if options.leaves is None:
            _doubt_short_branches(draft)
    elif given is None and can_be_totals and draft.guess_values:
        _doubt_single_tokens(draft, kind)


def _doubt_single_tokens(draft: Draft, kind: Given) -> None:
    doubt_long_tokens(draft)
    if are_likely(draft, kind):
        draft.doubt(
            None,
            "these numbers may be running totals, because each branch only gets less likely. But"
            " each number is read as the number of one token",
            unless="they are running totals",
            then="use --running-totals. If they are not, --no-running-totals hides this warning",
        )


def _doubt_short_branches(draft: Draft) -> None:
    """In a picture of a search, a branch also stops where it was cut."""
    rows = _rows_by_sequence(draft)
    longest = max(map(len, rows))
    for sequence, row in rows.items():
        for token in row.entries:
            if len(sequence) < longest and (*sequence, token) not in rows and not is_end(token):
                draft.doubt(
                    row.line(token),
                    f"{quoted(' '.join((*sequence, token)))} and every other short branch is read"
                    " as a complete sequence",
                    unless="a search only cut them off",
                    then="use --leaves drop",
                )
                return


def _sequence(draft: Draft, row: DraftRow) -> Tokens:
    """The row's context, without a start marker or the prompt."""
    context = row.context[1:] if row.context and is_start(row.context[0]) else row.context
    prompt = tuple(draft.heading.prompt or ())
    return context[len(prompt) :] if context[: len(prompt)] == prompt else context


def _rows_by_sequence(draft: Draft) -> dict[Tokens, DraftRow]:
    """Each row, under the whole sequence that it continues."""
    return {_sequence(draft, row): row for row in draft.rows}


def _below_the_start(draft: Draft) -> Iterator[tuple[DraftRow, str | None]]:
    """Each row but the start row, and the number of the sequence that it continues."""
    rows = _rows_by_sequence(draft)
    for sequence, row in rows.items():
        if sequence and row.entries:
            above = rows.get(sequence[:-1])
            yield row, above.entries.get(sequence[-1]) if above else None


def are_likely(draft: Draft, kind: Given) -> bool:
    """Whether the rows form a tree, in which no node has less than its children."""
    evidence = 0
    prompt = tuple(draft.heading.prompt or ())
    for row, total in _below_the_start(draft):
        if total is None or row.context[: len(prompt)] != prompt:
            return False
        parent, *children = approximate_all([total, *row.entries.values()])
        if kind in LOGARITHMS:
            base = BASES.get(NEGATED.get(kind, kind), math.e)
            parent, *children = (base ** min(0, log) for log in (parent, *children))
        together = add_up(children)
        is_complete_as_it_is = abs(together - 1) <= ROUNDING < 1 - parent
        fits = max(children) <= parent and together <= MOST_OF_THE_PARENT * parent
        if is_complete_as_it_is or not fits:
            return False
        if parent < 1:  # under a token that is certain, both readings agree
            evidence += len(children)
    return evidence > 1


def _undo(draft: Draft, are_logs: bool) -> None:
    texts = draft.number_texts()
    if any(number_problem(text, "ln" if are_logs else "weights") for text in texts):
        return  # each gets a fault, which quotes it as it was typed
    _add_beginnings(draft, are_logs)
    pairs = [(row, total) for row, total in _below_the_start(draft) if total is not None]
    for row, total in pairs:
        for token, text in row.entries.items():
            if approximate(text) > approximate(total):
                problem = (
                    f"{draft.number_name(row, token)} makes it likelier than"
                    f" {quoted(' '.join(row.context))}, which it continues. A running total cannot"
                    " do that. Correct the number, or leave out --running-totals."
                )
                draft.fault(row.line(token), problem)
            row.entries[token] = _step(text, total, are_logs)
    depth = 1 + max(len(_sequence(draft, row)) for row in draft.rows)
    steps = max(draft.heading.steps or 1, min(depth, MAX_STEPS))
    as_a_tree = {"match": "prefix", "leaves": draft.heading.leaves or "finish", "steps": steps}
    draft.heading = draft.heading.model_copy(update=as_a_tree)


def _step(text: str, total: str, are_logs: bool) -> str:
    """The number of one token, from the totals with it and before it."""
    never = -math.inf if are_logs else 0
    if approximate(text) == never or approximate(total) == never:
        return str(never)
    if approximate(text) >= approximate(total):
        return "0" if are_logs else "1"
    if are_logs:
        return f"{Decimal(repr(approximate(text))) - Decimal(repr(approximate(total))):f}"
    return str(exactly(text) / exactly(total))


def _add_beginnings(draft: Draft, are_logs: bool) -> None:
    """A list may hold only whole sequences. Then a beginning has the sum of what it leads to."""
    rows = _rows_by_sequence(draft)
    for length in range(max(map(len, rows)), 0, -1):
        for sequence in [sequence for sequence in rows if len(sequence) == length]:
            row = rows[sequence]
            if sequence[:-1] not in rows:
                rows[sequence[:-1]] = DraftRow(row.context[:-1], {}, row.line())
                draft.rows.append(rows[sequence[:-1]])
            above = rows[sequence[:-1]]
            if row.entries and sequence[-1] not in above.entries:
                lines = {token: above.line(token) for token in (None, *above.entries)}
                above.where = (lines | {sequence[-1]: row.line()}).__getitem__
                above.entries[sequence[-1]] = _sum_of(row, are_logs)


def _sum_of(row: DraftRow, are_logs: bool) -> str:
    if are_logs:
        return SPELLED_LOG.format(ln_of_total(list(approximate_all(row.entries.values()))))
    return str(exact_sum(row.entries.values()))
