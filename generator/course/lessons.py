"""From a model, or from a lesson's front matter, to a lesson."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from ..analysis.lesson import Distinction, Lesson
from ..analysis.sampled import SampledRun
from ..methods.method import Method
from ..methods.registry import method_for
from ..mistake import Mistake, quoted
from ..search.model import Model
from ..search.settings import SettingError, Settings
from ..source import Source
from ..tables.draft import Options
from ..tables.json_table import table_parts
from ..tables.limits import MAX_SAMPLES_WITH_PAGES, check_searches, check_size
from ..tables.load import read_table
from ..tables.runs import default_runs, sampling_for, settings_for
from ..tables.table import Table
from ..tables.transcript import Transcript
from ..words.catalogue import Catalogue
from ..words.sampling import filters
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


def sampled_run(
    say: Catalogue, name: str, table: Table, options: Mapping[str, Any], label: str | None = None
) -> SampledRun:
    """One that is to have pages."""
    settings = sampling_for(table, options, MAX_SAMPLES_WITH_PAGES)
    label = label or say.text("run-sampled", filters=filters(say, settings))
    return SampledRun(name, label, table, settings)


def _sampled(
    say: Catalogue,
    document: Document[LessonFields],
    table: Table,
    lesson: Lesson,
    steps: int | None,
) -> Iterator[SampledRun]:
    for name, given in document.fields.samples.items():
        if name.lower() in (each.lower() for each in lesson.methods):
            problem = f"{quoted(name)} is the name of a run already. Choose another."
            raise Mistake(document.at(("samples", name), problem))
        options = given.model_dump(exclude_none=True, exclude={"label"})
        try:
            yield sampled_run(
                say, name, table, ({"steps": steps} if steps else {}) | options, given.label
            )
        except (SettingError, Mistake) as error:
            place = "samples", name, getattr(error, "name", "")
            raise Mistake(document.at(place, str(error))) from error


def read_lesson(
    say: Catalogue, name: str, document: Document[LessonFields], data: Path, warnings: list[str]
) -> Lesson:
    fields, path = document.fields, data / document.fields.table
    if not path.is_file():
        problem = f"there is no table {quoted(fields.table)} in {data}. Put it there."
        raise Mistake(document.at(("table",), problem))
    options = fields.model_dump(include=set(Options.model_fields))
    reading = read_table(path, **options)
    shared = fields.settings.model_dump(exclude_none=True) if fields.settings else {}
    runs: dict[str, Settings] = {}
    run, own = "", dict[str, Any]()
    try:
        for run, given in fields.runs.items():
            own = given.model_dump(exclude_none=True, exclude={"label"})
            runs[run] = settings_for(reading.table, own.pop("width"), shared | own)
            check_size(runs[run])
        labels = {run: given.label for run, given in fields.runs.items() if given.label}
        runs = runs or default_runs(reading.table, None, shared)
        lesson = lesson_on(say, name, reading.table, runs, labels)
    except SettingError as error:
        within = ("settings",) if error.name in shared.keys() - own.keys() else ("runs", run)
        raise Mistake(document.at((*within, error.name), str(error))) from error
    except Mistake as error:
        raise Mistake(document.at(("runs",), str(error))) from error
    lesson.sampled += _sampled(say, document, reading.table, lesson, shared.get("steps"))
    steps_given = bool(reading.table.steps) or any(place[-1] == "steps" for place in document.lines)
    warnings += [*reading.warnings(), *misgivings(lesson, path, steps_given, "the setting steps:")]
    return lesson
