"""Tokens that are really whole sequences, as in a list of the beam after each step."""

from collections.abc import Iterator

from ..mistake import Mistake, at, quoted
from ..search.model import Tokens
from .draft import Draft, DraftRow
from .markers import is_start
from .steps import are_steps

ARROWS = {"→", "->", "⇒", "=>"}


def _words(text: str) -> Tokens:
    words = [word for word in text.split() if word not in ARROWS]
    return tuple(words[1:] if words and is_start(words[0]) else words)


def _has_no_contexts(draft: Draft) -> bool:
    """Whether the draft is one bare row, or has a row for each step."""
    contexts = [row.context for row in draft.rows]
    is_bare = contexts == [tuple(draft.heading.prompt or ())]
    return is_bare or are_steps([" ".join(context) for context in contexts])


def _entries(draft: Draft) -> Iterator[tuple[DraftRow, str]]:
    return ((row, token) for row in draft.rows for token in row.entries)


def doubt_long_tokens(draft: Draft) -> None:
    """Warn if one token is another with one more word."""
    tokens = draft.tokens()
    continuing = {token for token in tokens if " " in token and token.rpartition(" ")[0] in tokens}
    if not continuing or not (_has_no_contexts(draft) or draft.heading.match == "prefix"):
        return
    row, token = next((row, token) for row, token in _entries(draft) if token in continuing)
    draft.doubt(
        row.line(token),
        f"{quoted(token)} is read as one token",
        unless="it is a whole sequence with its total",
        then="use --running-totals",
    )


def spell_out(draft: Draft) -> None:
    """Give each word of such a sequence its own place: the last is the token."""
    prompt = tuple(draft.heading.prompt or ())
    has_no_contexts = _has_no_contexts(draft)
    if has_no_contexts and len(draft.rows) > 1 and not any(" " in t for t in draft.tokens()):
        problem = "--running-totals needs whole sequences, but this table has a row for each step."
        raise Mistake(at(draft.path, None, f"{problem} Write out each sequence, or draw a tree."))
    rows: dict[Tokens, DraftRow] = {}
    lines: dict[Tokens, dict[str | None, int]] = {}
    sequence_of: dict[Tokens, Tokens] = {}  # each of the draft's own contexts
    for old_row, token in _entries(draft):
        before = sequence_of.get(old_row.context) or _words(" ".join(old_row.context))
        if has_no_contexts:
            before = prompt
        words = _words(token) or (token,)
        if before and words[: len(before)] == before and len(words) > len(before):
            sequence = words  # the token repeats what stands before it
        else:
            sequence = (*before, *(words if has_no_contexts else [token]))
        sequence_of[(*old_row.context, token)] = sequence

        context = sequence[:-1]
        last = sequence[-1]
        line = old_row.line(token)
        if context not in rows:
            lines[context] = {None: line}
            rows[context] = DraftRow(context, {}, lines[context].__getitem__, old_row.place)
        if last in rows[context].entries:
            problem = f"is a duplicate of line {lines[context][last]}. Keep one of the two."
            draft.fault(line, f"the sequence {quoted(' '.join(sequence))} {problem}")
        lines[context][last] = line
        rows[context].entries[last] = old_row.entries[token]
    draft.rows = list(rows.values())
