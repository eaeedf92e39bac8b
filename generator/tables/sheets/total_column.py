"""A list of counts that gives each context's total in a column of its own."""

from ...mistake import quoted
from ..draft import Draft, Options
from .cells import Cells, NumberedLines, cell_at
from .shapes import ListShape
from .total_rows import is_total_name


def settle_total_column(
    draft: Draft, lines: NumberedLines, header: Cells, shape: ListShape, options: Options
) -> None:
    """With `--totals divide`, make each total an entry of its row, as a matrix has it."""
    used = {*shape.label_places, *shape.number_places}
    unused = [(place, name.strip()) for place, name in enumerate(header) if place not in used]
    place, name = next(((place, name) for place, name in unused if is_total_name(name)), (0, ""))
    if not name or draft.heading.values != "counts":
        return
    if options.totals is None:
        draft.doubt(
            None,
            f"the column {quoted(name)} is not used, and each count is divided by its row's sum",
            unless="the rows are only partly shown",
            then="use --totals divide",
        )
    elif options.totals == "divide":
        totals = {line: cell_at(cells, place).strip() for line, cells in lines}
        for row in draft.rows:
            line_of = {token: row.line(token) for token in (None, *row.entries)}
            if total := next(filter(None, map(totals.get, line_of.values())), None):
                row.entries[name] = total
                row.where = (line_of | {name: row.line()}).__getitem__
