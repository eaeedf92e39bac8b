"""beambook for notebooks: load a table, search it, and draw a step."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from .analysis.moment import moments
from .analysis.run import Run
from .analysis.story import story
from .course.front_matter import SiteFields
from .course.lessons import catalogue, lesson_on
from .export.svg import Svg as SvgWriter
from .figures.palette import light
from .figures.trees import Trees
from .source import Match, Values
from .tables.load import read_table
from .tables.runs import default_runs
from .tables.table import Table
from .words.steps import title
from .words.voice import Voice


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


def beam_search(table: Table, width: int, **settings: Any) -> Run:
    """Search `table`, with any of the search settings. Raises `ValueError` for one out of range."""
    given = {name: value for name, value in settings.items() if value is not None}
    return lesson_on(catalogue(), table.name, table, default_runs(table, [width], given)).runs[0]


def step_svg(run: Run, step: int) -> Svg:
    """The tree at `step`, as in the site's step-N.svg."""
    if not 0 <= step <= run.last:
        raise ValueError(f"step is {step}, but this run has steps 0 to {run.last}.")
    voice, steps, site = Voice.of(catalogue(), run.source), moments(run), SiteFields()
    heading = title(voice, steps[step], story(steps[step]).headline)
    tree = Trees(voice, steps).wide(heading, step)
    return Svg(SvgWriter(light(site.accent, site.highlight)).file(tree.figure))
