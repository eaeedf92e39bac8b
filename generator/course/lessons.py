"""From a model, or from a lesson's front matter, to a lesson."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from ..analysis.lesson import Distinction, Lesson
from ..methods.method import Method
from ..methods.registry import in_folder, method_for
from ..methods.sampling.settings import SamplingSettings
from ..mistake import Mistake, quoted
from ..search.model import Model
from ..search.settings import SettingError, Settings, declared
from ..source import Source
from ..tables.arrays import given_tokens
from ..tables.draft import Options
from ..tables.json_table import table_parts
from ..tables.limits import MAX_SAMPLES_WITH_PAGES, check_searches, check_size
from ..tables.load import read_table
from ..tables.runs import default_runs, sampling_for, settings_for
from ..tables.table import Table
from ..tables.transcript import Transcript
from ..words.catalogue import Catalogue
from .document import Document
from .front_matter import LessonFields
from .misgivings import misgivings


def lesson_on(
    say: Catalogue,
    name: str,
    model: Model,
    runs: Mapping[str, Settings],
    labels: Mapping[str, str] | None = None,
) -> Lesson:
    def default_label(run: str, method: Method, distinction: Distinction) -> str:
        with say.in_use():
            return method.label(say, run, distinction)

    methods = {run: method_for(settings) for run, settings in runs.items()}
    if isinstance(model, Table):
        check = partial(check_searches, model)
        return Lesson(name, model, methods, default_label, labels or {}, check)
    for settings in runs.values():
        check_size(settings)
    source = model if isinstance(model, Transcript) else Transcript(model, name)
    return Lesson(name, source, methods, default_label, labels or {})


def source_json(source: Source) -> Iterator[str]:
    """The table, or as much of another model as its runs have asked for."""
    table = source.table() if isinstance(source, Transcript) else source
    assert isinstance(table, Table)
    return table_parts(table)


def _searches(document: Document[LessonFields], table: Table, data: Path) -> dict[str, Settings]:
    fields = document.fields
    shared = fields.shared_settings
    runs: dict[str, Settings] = {}
    for name, given in fields.runs.items():
        own = given.model_dump(exclude_none=True, exclude={"label", "width"})
        try:
            runs[name] = settings_for(table, given.width, in_folder(shared | own, data))
            check_size(runs[name])
        except SettingError as error:
            is_shared = error.name in shared and error.name not in own
            place = ("settings",) if is_shared else ("runs", name)
            raise Mistake(document.at((*place, error.name), str(error))) from error
        except Mistake as error:
            raise Mistake(document.at(("runs", name), str(error))) from error
    return runs


def _samplings(
    document: Document[LessonFields], table: Table, data: Path, taken: Collection[str]
) -> dict[str, Settings]:
    for_all = document.fields.shared_settings
    shared = {name: for_all[name] for name in declared(SamplingSettings) if name in for_all}
    runs: dict[str, Settings] = {}
    for name, given in document.fields.samples.items():
        if name in taken:
            problem = f"{quoted(name)} is already the name of a run. Choose another name."
            raise Mistake(document.at(("samples", name), problem))
        options = given.model_dump(exclude_none=True, exclude={"label"})
        options = in_folder(shared | options, data)
        try:
            runs[name] = sampling_for(table, options, MAX_SAMPLES_WITH_PAGES)
        except SettingError as error:
            raise Mistake(document.at(("samples", name, error.name), str(error))) from error
        except Mistake as error:
            raise Mistake(document.at(("samples", name), str(error))) from error
    return runs


@contextmanager
def _blaming_the_runs(document: Document[LessonFields]) -> Iterator[None]:
    """For a mistake that belongs to no single run."""
    try:
        yield
    except SettingError as error:
        raise Mistake(document.at(("settings", error.name), str(error))) from error
    except Mistake as error:
        raise Mistake(document.at(("runs",), str(error))) from error


def _table_options(fields: LessonFields, data: Path) -> dict[str, Any]:
    """The blank is a setting of a run, but it also tells how to read the table."""
    options = fields.model_dump(include=set(Options.model_fields))
    of_runs = [run.model_dump() for run in fields.runs.values()]
    blanks = (given.get("blank") for given in (options, fields.shared_settings, *of_runs))
    options["blank"] = next((blank for blank in blanks if blank is not None), None)
    if isinstance(fields.tokens, str):
        options["tokens"] = given_tokens(fields.tokens, data)
    return options


def read_lesson(
    say: Catalogue, name: str, document: Document[LessonFields], data: Path, warnings: list[str]
) -> Lesson:
    fields = document.fields
    path = data / fields.table
    if not path.is_file():
        advice = "Check the name, or put the file there."
        problem = f"there is no table {quoted(fields.table)} in {data}. {advice}"
        raise Mistake(document.at(("table",), problem))
    reading = read_table(path, **_table_options(fields, data))
    table = reading.table
    runs = _searches(document, table, data)
    with _blaming_the_runs(document):
        runs = runs or default_runs(table, None, in_folder(fields.shared_settings, data))
    runs |= _samplings(document, table, data, taken=runs)
    given = fields.runs | fields.samples
    labels = {run: options.label for run, options in given.items() if options.label}
    with _blaming_the_runs(document):
        lesson = lesson_on(say, name, table, runs, labels)
    steps_given = bool(table.steps) or any(place[-1] == "steps" for place in document.lines)
    warnings += [f"{path}: {unused}" for unused in reading.unused()]
    warnings += [*reading.warnings(), *misgivings(lesson, path, steps_given, "the setting steps:")]
    return lesson
