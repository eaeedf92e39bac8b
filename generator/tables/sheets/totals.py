"""A sheet's margins: totals, which are no tokens."""

import math

from ...arithmetic import add_up
from ...mistake import quoted
from ..draft import LOGARITHMS, Draft, DraftRow
from ..markers import is_end, is_start
from ..numbers import MOST_SUM, approximate, approximate_all

NAMES = {
    *("total", "totals", "sum", "row total", "column total", "grand total", "subtotal", "all"),
    *("summe", "gesamt", "insgesamt", "gesamtergebnis", "somme", "totale", "totaal", "suma"),
    *("σ", "∑", "合计", "总计", "合計", "итого"),  # noqa: RUF001
}
ROUNDING = 0.02


def is_total(name: str) -> bool:
    return name.lower() in NAMES


def _parts(row: DraftRow, total: str) -> tuple[list[float], float]:
    others = approximate_all([text for token, text in row.entries.items() if token != total])
    return list(others), approximate(row.entries.get(total, "0"))


def _equal(parts: list[float], total: float) -> bool:
    whole = all(each.is_integer() for each in (*parts, total))
    return math.isclose(add_up(parts), total, rel_tol=0 if whole else ROUNDING)


def _sums_the_rows(row: DraftRow, rows: list[DraftRow]) -> bool:
    others = [each for each in rows if each is not row]
    return bool(row.entries) and all(
        _equal([approximate(each.entries.get(token, "0")) for each in others], approximate(text))
        for token, text in row.entries.items()
    )


def _drop_column(draft: Draft, name: str) -> bool:
    """A token can be the word "total", so a name alone does not make a margin."""
    own = next((row for row in draft.rows if row.context == (name,)), None)
    rows = [row for row in draft.rows if row.entries]
    if is_end(name) or not all(name in row.entries for row in rows):
        return False
    split = [_parts(row, name) for row in rows]
    leads_on = own is not None and own.entries and not _sums_the_rows(own, draft.rows)
    counts = draft.heading.values == "counts" or (
        draft.heading.values is None and all(t.is_integer() and t > 1 for _, t in split)
    )
    whole = [add_up(parts) + total for parts, total in split]
    if leads_on and is_total(name) and all(total >= add_up(parts) > 0 for parts, total in split):
        problem = "is read as a token, since its numbers are not the sums of the others"
        draft.note(None, f"{quoted(name)} {problem}. If it holds totals, remove it.")
    if leads_on or (not counts and all(abs(each - 1) <= ROUNDING for each in whole)):
        return False
    if all(_equal(*each) for each in split):
        by_numbers = sum(len(parts) > 1 for parts, _ in split) > 1 and max(whole) > MOST_SUM
        if not (is_total(name) or by_numbers or own):
            return False
        said = "is left out as totals"
    elif (
        is_total(name)
        and name != "all"
        and all(total >= add_up(parts) > 0 for parts, total in split)
    ):
        if not counts and max(whole) <= MOST_SUM:
            return False
        said = "is read as each row's total, of which the other numbers are a part"
        for row in rows if counts else ():
            row.entries.update(
                {t: f"{text}/{row.entries[name]}" for t, text in row.entries.items()}
            )
        draft.values = "probabilities" if counts else None
    else:
        return False
    for row in rows:
        del row.entries[name]
    draft.note(None, f"the column {quoted(name)} {said}.")
    return True


def drop_totals(draft: Draft, long: bool) -> None:
    order = draft.token_order or list(next((row.entries for row in draft.rows if row.entries), ()))
    if draft.heading.values in LOGARITHMS or len(order) < 2:
        return
    label = " ".join(draft.rows[-1].context)
    if is_total(label) and label not in draft.tokens() and draft.rows[1:]:
        draft.note(draft.rows.pop().line(), f"the row {quoted(label)} is left out as totals.")
    # A list has no columns, so there a total needs its name as well.
    edges = [name for name in (order[-1], order[0]) if is_total(name) or not long]
    dropped = next((name for name in edges if _drop_column(draft, name)), None)
    name = " ".join((last := draft.rows[-1]).context)
    sums = not long and len(draft.rows) > 2 and _sums_the_rows(last, draft.rows)
    is_margin = name and name not in order and not is_start(name) and sums
    if (name == dropped or is_margin) and name not in draft.tokens() and len(draft.rows) > 1:
        draft.note(draft.rows.pop().line(), f"the row {quoted(name)} is left out as totals.")
