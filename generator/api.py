"""beambook for notebooks: load a table, search it, and draw a step."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from .analysis.lesson import Lesson, default_runs
from .analysis.moment import moments
from .analysis.run import Run
from .course.front_matter import SiteFields
from .course.project import BUNDLED
from .render.drawing import Drawing
from .render.theme import Theme
from .render.tree import Tree
from .search.settings import Finish
from .tables.load import read_table
from .tables.numbers import Values
from .tables.table import Match, Table


class Svg(str):
    """An SVG document as text. A notebook shows it as a picture."""

    def _repr_svg_(self) -> str:
        return str(self)


def load_table(
    path: str | PathLike[str],
    *,
    match: Match | None = None,
    values: Values | None = None,
    end: Sequence[str] | None = None,
    prompt: Sequence[str] | None = None,
    encoding: str = "utf-8",
) -> Table:
    """Read a JSON, CSV or TSV table. Raises `Mistake`, with every fault in it, if it is unsound."""
    return read_table(
        Path(path), match=match, values=values, end=end, prompt=prompt, encoding=encoding
    ).table


def beam_search(
    table: Table,
    width: int,
    *,
    steps: int | None = None,
    finish: Finish | None = None,
    alpha: float | None = None,
    rp: float | None = None,
    ap: float | None = None,
    rpl: float | None = None,
    mc: int | None = None,
) -> Run:
    """Search `table`. Raises `ValueError` for a setting out of range."""
    options = {
        "steps": steps,
        "finish": finish,
        "alpha": alpha,
        "rp": rp,
        "ap": ap,
        "rpl": rpl,
        "mc": mc,
    }
    given = {name: value for name, value in options.items() if value is not None}
    return Lesson(table.name, table, default_runs(table, [width], given)).runs[0]


def step_svg(run: Run, step: int) -> Svg:
    """The tree at `step`, as in the site's step-N.svg."""
    if not 0 <= step <= run.last:
        raise ValueError(f"step is {step}, but this run has steps 0 to {run.last}.")
    drawing = Drawing(Theme(BUNDLED, SiteFields()))
    return Svg(drawing.file(drawing.tree(Tree(moments(run)), step)))
