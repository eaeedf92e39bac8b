"""A course: the pages of prose and their lessons, with every claim checked."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..analysis.lesson import Lesson
from ..mistake import Mistake, at, quoted
from ..words.catalogue import Catalogue
from .document import Document, read_document, read_yaml
from .expressions import ExpressionError
from .front_matter import DEFAULT_TITLE, IndexFields, LessonFields, PageFields, SiteFields
from .language import catalogue
from .lessons import read_lesson
from .project import BUNDLED, is_beambook, project_file
from .scope import Scope
from .slugs import slug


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
    def part_of(self) -> str | None:
        return self.fields.part_of if isinstance(self.fields, LessonFields) else None

    @property
    def folder(self) -> str:
        return self.name if self.is_lesson else ""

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
    say: Catalogue
    chapters: list[Chapter]  # in reading order
    warnings: list[str]
    has_files: bool = True  # whether content/files belongs to it

    @property
    def listed(self) -> list[Chapter]:
        """The chapters of the menu. A lesson that is part of another is reached from that one."""
        return [chapter for chapter in self.chapters if not chapter.part_of]

    def owner(self, chapter: Chapter) -> Chapter:
        """The chapter of the menu that `chapter` is, or is part of."""
        owners = (other for other in self.listed if other.is_lesson)
        return next((other for other in owners if other.name == chapter.part_of), chapter)

    @property
    def lesson_chapters(self) -> list[tuple[Chapter, Lesson]]:
        own = [chapter for chapter in self.chapters if chapter.is_lesson]
        return [(chapter, chapter.lesson) for chapter in own if chapter.lesson]

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for _, lesson in self.lesson_chapters]


def load_course(project: Path, language: str | None = None) -> Course:
    say = catalogue(project, language)
    with say.in_use():
        return _load(project, say)


def _load(project: Path, say: Catalogue) -> Course:
    content = project / "content"
    data = project / "data"
    lessons: dict[str, Lesson] = {}
    chapters: list[Chapter] = []
    problems: list[str] = []
    warnings: list[str] = []
    pages = sorted({content / "index.md", *_markdown(content)})
    for path in [*_markdown(content / "lessons"), *pages]:
        name = slug(path.stem)
        try:
            if path in pages:
                page = read_document(path, IndexFields if name == "index" else PageFields)
                chapters.append(Chapter(name, page, Scope(data), _about(page, lessons, problems)))
            else:
                document = read_document(path, LessonFields)
                lessons[name] = read_lesson(say, name, document, data, warnings)
                chapters.append(Chapter(name, document, Scope(data), lessons[name], is_lesson=True))
        except Mistake as mistake:
            problems += mistake.problems
    if problems:
        raise Mistake(problems)
    return _course(project, say, chapters, warnings)


def course_for(project: Path, lesson: Lesson, language: str | None = None) -> Course:
    """A site for one lesson that has no prose of its own."""
    index = read_document(project_file(project, "content/own-table/index.md"), IndexFields)
    front = read_document(project_file(project, "content/own-table/lesson.md"), PageFields)
    title = lesson.source.title or Path(lesson.source.name).stem
    say = catalogue(project, language)
    if index.path.is_relative_to(BUNDLED):
        fields = index.fields.model_copy(update={"short": say.text("own-explainer")})
        index = replace(index, fields=fields)
    data = project / "data"
    chapters = [
        Chapter("index", index, Scope(data), lesson),
        Chapter(lesson.name, _titled(front, title), Scope(data), lesson, is_lesson=True),
    ]
    return replace(_course(project, say, chapters, []), has_files=not is_beambook(project))


def _titled(document: Document[Any], title: str) -> Document[Any]:
    return replace(document, fields=document.fields.model_copy(update={"title": title}))


def _markdown(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*.md") if not path.name.startswith("."))


def _about(
    document: Document[Any], lessons: Mapping[str, Lesson], problems: list[str]
) -> Lesson | None:
    name = document.fields.lesson
    if name and name not in lessons and not problems:  # or else it may just have failed to load
        problem = (
            f"there is no lesson {quoted(name)}. Name a file in content/lessons, less its .md."
        )
        problems.append(document.at(("lesson",), problem))
    return lessons.get(name or "")


def _reading_order(chapter: Chapter) -> tuple[bool, int, str]:
    return chapter.address != "index.html", chapter.fields.order, chapter.name


def _course(project: Path, say: Catalogue, chapters: list[Chapter], warnings: list[str]) -> Course:
    site = read_yaml(project_file(project, "content/site.yml"), SiteFields)
    if site.fields.title == DEFAULT_TITLE:
        site = _titled(site, say.text("site-title"))
    chapters.sort(key=_reading_order)
    front_page = chapters[0]
    if front_page.fields.title == DEFAULT_TITLE:
        chapters[0] = replace(front_page, document=_titled(front_page.document, site.fields.title))
    for chapter in chapters:
        _define_names(chapter, chapters)
    problems = [*_clashes(chapters), *_stray_parts(chapters)]
    for chapter in chapters:
        problems += _false_claims(chapter)
    if problems:
        raise Mistake(problems)
    warnings = [*warnings, *_lacking_words(say), *site.warnings]
    for chapter in chapters:
        warnings += chapter.document.warnings
    return Course(project, site.fields, say, chapters, warnings)


def _define_names(chapter: Chapter, chapters: list[Chapter]) -> None:
    """Of two with the same name, the later here wins."""
    for other in chapters:
        if other.is_lesson:
            chapter.scope.set(other.name, other.scope.names)
    if chapter.lesson:
        chapter.scope.add_lesson(chapter.lesson)
    for name, expression in chapter.fields.let.items():
        chapter.scope.let(name, expression)


def _lacking_words(say: Catalogue) -> list[str]:
    if not say.untranslated:
        return []
    first, *others = say.untranslated
    lacking = f"{first} and {len(others)} more" if others else first
    return [f"{say.language}.ftl lacks the message {lacking}, so English stands in."]


def _clashes(chapters: list[Chapter]) -> Iterable[str]:
    taken = {"links.html", "404.html"}
    for chapter in chapters:
        if chapter.address in taken:
            yield at(chapter.document.path, None, f"{chapter.address} is taken. Rename this file.")
        taken.add(chapter.address)


def _stray_parts(chapters: list[Chapter]) -> Iterable[str]:
    whole = {chapter.name for chapter in chapters if chapter.is_lesson and not chapter.part_of}
    for chapter in chapters:
        if chapter.part_of and chapter.part_of not in whole:
            yield chapter.document.at(
                ("part_of",),
                f"there is no lesson {quoted(chapter.part_of)} in the menu. Name a file in"
                " content/lessons, without its .md, or delete this file.",
            )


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
