"""A course: the pages of prose and their lessons, with every claim checked."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..analysis.lesson import Lesson, default_runs, settings_for
from ..mistake import Mistake, at, quoted
from ..search.settings import SettingError, Settings
from ..tables.limits import check_size
from ..tables.load import Reading, read_table
from ..tables.table import Table
from .document import Document, read_document, read_yaml
from .front_matter import LessonFields, PageFields, SiteFields
from .project import project_file
from .scope import ExpressionError, Scope


@dataclass(frozen=True, eq=False)
class Chapter:
    """A page of prose. A lesson's chapter is the front page of that lesson's folder."""

    name: str
    document: Document[Any]
    scope: Scope
    lesson: Lesson | None = None  # the one that it is about
    is_lesson: bool = False

    @property
    def fields(self) -> PageFields:
        fields: PageFields = self.document.fields
        return fields

    @property
    def address(self) -> str:
        return f"{self.name}/index.html" if self.is_lesson else f"{self.name}.html"

    @property
    def short(self) -> str:
        return self.fields.short or self.fields.title


@dataclass(frozen=True)
class Course:
    project: Path
    site: SiteFields
    chapters: list[Chapter]  # in reading order

    @property
    def lessons(self) -> list[Lesson]:
        return [each.lesson for each in self.chapters if each.is_lesson and each.lesson]


def slug(stem: str) -> str:
    """A name that is safe as a folder and in a link."""
    return re.sub(r"[\W]+", "-", stem.lower()).strip("-")[:60] or "table"


def load_course(project: Path, on_read: Callable[[Reading], None] = lambda _: None) -> Course:
    content = project / "content"
    lessons: dict[str, Lesson] = {}
    chapters: list[Chapter] = []
    problems: list[str] = []
    pages = sorted({content / "index.md", *_markdown(content)})
    for path in [*_markdown(content / "lessons"), *pages]:
        name, scope = slug(path.stem), Scope(project / "data")
        try:
            if path.parent == content:
                document = read_document(path, PageFields)
                chapters.append(Chapter(name, document, scope, _about(document, lessons, problems)))
            else:
                lesson_document = read_document(path, LessonFields)
                lessons[name] = _lesson(name, lesson_document, project / "data", on_read)
                chapters.append(Chapter(name, lesson_document, scope, lessons[name], True))
        except Mistake as mistake:
            problems += mistake.problems
    if problems:
        raise Mistake(problems)
    return _course(project, chapters)


def course_for_table(
    project: Path, table: Table, widths: list[int] | None, options: Mapping[str, Any]
) -> Course:
    stem = Path(table.name).stem
    lesson = Lesson(slug(stem), table, default_runs(table, widths, options))
    index, front = (
        read_document(project_file(project, f"content/own-table/{name}.md"), PageFields)
        for name in ("index", "lesson")
    )
    front = replace(front, fields=front.fields.model_copy(update={"title": table.title or stem}))
    data = project / "data"
    chapters = [
        Chapter("index", index, Scope(data), lesson),
        Chapter(lesson.name, front, Scope(data), lesson, True),
    ]
    return _course(project, chapters)


def _markdown(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*.md") if not path.name.startswith("."))


def _about(
    document: Document[PageFields], lessons: Mapping[str, Lesson], problems: list[str]
) -> Lesson | None:
    name = document.fields.lesson
    if name and name not in lessons and not problems:  # or else it may just have failed to load
        problem = (
            f"there is no lesson {quoted(name)}. Name a file in content/lessons, less its .md."
        )
        problems.append(document.at(("lesson",), problem))
    return lessons.get(name or "")


def _lesson(
    name: str, document: Document[LessonFields], data: Path, on_read: Callable[[Reading], None]
) -> Lesson:
    fields = document.fields
    if not (data / fields.table).is_file():
        problem = f"there is no table {quoted(fields.table)} in {data}. Put it there."
        raise Mistake(document.at(("table",), problem))
    options = fields.model_dump(include={"match", "values", "end", "prompt", "encoding"})
    reading = read_table(data / fields.table, **options)
    on_read(reading)
    shared = fields.settings.model_dump(exclude_none=True) if fields.settings else {}
    runs: dict[str, Settings] = {}
    run, own = "", dict[str, Any]()
    try:
        for run, given in fields.runs.items():
            own = given.model_dump(exclude_none=True, exclude={"label"})
            runs[run] = settings_for(reading.table, own.pop("width"), shared | own)
            check_size(runs[run])
        labels = {run: given.label for run, given in fields.runs.items() if given.label}
        return Lesson(
            name, reading.table, runs or default_runs(reading.table, None, shared), labels
        )
    except SettingError as error:
        within = ("settings",) if error.name in shared.keys() - own.keys() else ("runs", run)
        raise Mistake(document.at((*within, error.name), str(error))) from error
    except Mistake as error:
        raise Mistake(document.at(("runs",), str(error))) from error


def _course(project: Path, chapters: list[Chapter]) -> Course:
    chapters.sort(key=lambda each: (each.address != "index.html", each.fields.order, each.name))
    for chapter in chapters:
        for other in chapters:
            if other.is_lesson:
                chapter.scope.set(other.name, other.scope.names)
        if chapter.lesson:
            chapter.scope.add_lesson(chapter.lesson)
        for name, expression in chapter.fields.let.items():
            chapter.scope.let(name, expression)
    problems = [*_clashes(chapters), *(each for c in chapters for each in _false_claims(c))]
    if problems:
        raise Mistake(problems)
    return Course(
        project, read_yaml(project_file(project, "content/site.yml"), SiteFields), chapters
    )


def _clashes(chapters: list[Chapter]) -> Iterable[str]:
    taken = {"links.html", "404.html"}
    for chapter in chapters:
        if chapter.address in taken:
            yield at(chapter.document.path, None, f"{chapter.address} is taken. Rename this file.")
        taken.add(chapter.address)


def _false_claims(chapter: Chapter) -> Iterable[str]:
    for name, claim in chapter.fields.claims.items():
        try:
            verdict = chapter.scope.evaluate(claim.holds)
        except ExpressionError as error:
            problem = f"cannot be checked: {error}"
        else:
            if verdict is True:
                continue
            problem = (
                f"does not hold: {claim.holds.strip()} is false. Mend the table, or the claim."
                if verdict is False
                else "is neither true nor false. Write it as a comparison."
            )
        yield chapter.document.at(("claims", name, "holds"), f"the claim {quoted(name)} {problem}")
