"""beambook for notebooks: search a table, a dict, a function or an array, and draw the run."""

import warnings
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, get_args

from .analysis.run import Run
from .course.language import catalogue
from .course.lessons import lesson_on
from .methods.registry import SEARCH_OPTIONS, search_settings
from .mistake import Mistake
from .pages.notebook import run_html, step_figure
from .search.model import Model
from .source import Values
from .tables.draft import Options
from .tables.frames import as_frames
from .tables.function import Function
from .tables.load import Reading, checked_options, finish, read_table
from .tables.markers import END
from .tables.plain_data import are_numbers, read_array, read_bare_row, read_dict
from .tables.runs import settings_for
from .tables.table import Table
from .tables.transcript import Transcript
from .words.constraints import unmet
from .words.phrase import joined
from .words.voice import Voice


class Svg(str):
    """An SVG document as text. A notebook shows it as a picture."""

    def _repr_svg_(self) -> str:
        return str(self)


class ShownRun(Run):
    def _repr_html_(self) -> str:
        return run_html(catalogue(), self)

    def __repr__(self) -> str:
        return f"<Run of width {self.width}: {self.answer.tokens}, score {self.answer.score:.3f}>"


def _told(reading: Reading) -> Table:
    for note in reading.draft.notes:
        warnings.warn(note, stacklevel=3)
    return reading.table


def load_table(path: str | PathLike[str], **options: Any) -> Table:
    """Read a table's file, with any of the table options.

    Raises `Mistake`, which lists every error in the file. Warns when it has to guess.
    """
    return _told(read_table(Path(path), **options))


def _model(given: Any, options: Options) -> Model:
    given = given.tolist() if hasattr(given, "tolist") else given
    if isinstance(given, Mapping) and given and are_numbers(given.values()):
        return _told(finish(read_bare_row(Path("the dict"), given, lambda _: 0, options), options))
    if isinstance(given, Mapping):
        return _told(finish(read_dict(Path("the dict"), given, lambda _: 0), options))
    if isinstance(given, list | tuple):
        return _told(finish(read_array(Path("the array"), given, lambda _: 0, options), options))
    if not callable(given):
        raise TypeError(
            "the model must be a table, a dict, a function or an array, not a"
            f" {type(given).__name__}. To read a file, use load_table."
        )
    values = next((one for one in get_args(Values) if one == options.values), None)
    is_for_a_table = options.leaves or options.match or options.blank is not None
    if values != options.values or is_for_a_table or options.running_totals:
        raise Mistake(
            "When the model is a function, the only table options are end, prompt and values. If"
            ' the function returns logarithms, they must be natural ones (values="ln").'
        )
    end = frozenset([END] if options.end is None else options.end)
    prompt = tuple(options.prompt or ())
    function = Function(given, end, values or "probabilities", prompt)
    return Transcript(function, "function", prompt=prompt)


def beam_search(
    table: Any, width: int, *, tokens: Sequence[str] | None = None, **settings: Any
) -> Run:
    """Search a model, with any of the search settings. Raises `ValueError` for one out of range.

    With a dict, a function or an array, it takes the table options too. `tokens` names the columns
    of an array.
    """
    given = {name: value for name, value in settings.items() if value is not None}
    table_options = {name: given.pop(name) for name in Options.model_fields if name in given}
    unknown = sorted(given.keys() - SEARCH_OPTIONS.keys())
    if isinstance(table, Table):  # it has been read already
        blank = table_options.pop("blank", None)
        table = table if blank is None else as_frames(table, blank)
        unknown += table_options
    elif tokens is not None:
        table_options["tokens"] = list(map(str, tokens))
    if unknown:
        raise TypeError(
            f'"{unknown[0]}" is not a setting. The settings are {", ".join(SEARCH_OPTIONS)}.'
        )
    model = table
    if not isinstance(table, Table):
        model = _model(table, checked_options("beam_search", table_options))
    if isinstance(model, Table):
        chosen = settings_for(model, width, given)
    else:
        chosen = search_settings(given, {"width": width})
    (run,) = lesson_on(catalogue(), "model", model, {f"k{width}": chosen}).runs
    shown = ShownRun(run.name, run.method, run.truth, run.label, run.by_width)
    if not shown.trace.steps:
        raise Mistake(
            "The search cannot start, because the function returns no first token that is allowed."
            " Check what it returns for the start, and the settings that block tokens."
        )
    if shown.unmet and run.method.grows_a_tree:
        say = catalogue()
        raise Mistake(say.plain(joined(unmet(Voice.of(say, shown.source), shown))))
    return shown


def step_svg(run: Run, step: int) -> Svg:
    """The tree at `step`, as in the site's step-N.svg."""
    if not 0 <= step <= run.last:
        raise ValueError(f"step is {step}, but this run has steps 0 to {run.last}.")
    return Svg(step_figure(catalogue(), run, step))
