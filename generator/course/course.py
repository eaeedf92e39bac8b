"""A course: the pages of prose and their lessons, with every claim checked."""

import posixpath
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ..analysis.lesson import Lesson
from ..mistake import Mistake, quoted
from ..words.catalogue import Catalogue
from . import checks
from .document import Document, read_document, read_yaml
from .expressions import AlreadyReported
from .front_matter import DEFAULT_TITLE, IndexFields, LessonFields, PageFields, SiteFields
from .language import catalogue
from .lessons import read_lesson
from .project import BUNDLED, is_beambook, project_file
from .scope import Scope
from .slugs import slug

LECTURES = "lectures/"


@dataclass(frozen=True, eq=False)
class Chapter:
    """A page of prose. A lesson's chapter is the front page of that lesson's folder."""

    name: str
    document: Document[Any]
    scope: Scope
    lesson: Lesson | None = None  # the one that it is about
    is_lesson: bool = False
    is_lecture: bool = False  # then it is a deck of slides, and its name begins with lectures/

    @property
    def fields(self) -> PageFields:
        fields: PageFields = self.document.fields
        return fields

    @property
    def part_of(self) -> str | None:
        return self.fields.part_of if isinstance(self.fields, LessonFields) else None

    @property
    def folder(self) -> str:
        return self.name if self.is_lesson else posixpath.dirname(self.name)

    @property
    def address(self) -> str:
        return f"{self.name}/index.html" if self.is_lesson else f"{self.name}.html"

    @property
    def prefix(self) -> str:
        """How the address of each of its files begins."""
        return _prefix(self.name, self.is_lesson)

    @property
    def short(self) -> str:
        return self.fields.short or self.fields.title


@dataclass(frozen=True)
class Course:
    project: Path
    site: SiteFields
    say: Catalogue
    chapters: list[Chapter]  # those that are published, in reading order
    lectures: list[Chapter]
    left_out: list[Chapter]  # the others can still use their names
    unread: tuple[str, ...]  # how addresses begin, in the chapters that could not be read
    problems: list[str]  # a build adds those that it finds, and reports them all together
    warnings: list[str]
    has_files: bool = True  # whether content/files belongs to it
    has_book: bool = True  # whether its chapters are also published as one book

    def check(self) -> None:
        if self.problems:
            raise Mistake(self.problems)

    def leaves_out(self, address: str) -> bool:
        return address.startswith(tuple(chapter.prefix for chapter in self.left_out))

    @property
    def listed(self) -> list[Chapter]:
        """The chapters of the menu. A lesson that is part of another is reached from that one."""
        return [chapter for chapter in self.chapters if not chapter.part_of]

    def number(self, chapter: Chapter) -> int | None:
        """The front page has none, and neither has a lesson that is part of another."""
        numbered = self.listed[1:]
        return numbered.index(chapter) + 1 if chapter in numbered else None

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

    @property
    def every_lesson(self) -> list[Lesson]:
        """Also those that are left out."""
        unpublished = [chapter.lesson for chapter in self.left_out if chapter.is_lesson]
        return [*self.lessons, *filter(None, unpublished)]


def _prefix(name: str, is_lesson: bool) -> str:
    if name.startswith(LECTURES):
        return f"{name}."  # its page, its notes and its files
    return f"{name}/" if is_lesson else f"{name}.html"


@dataclass
class _Reading:
    """A project's chapters, as far as they could be read."""

    chapters: list[Chapter] = field(default_factory=list)
    unread: dict[str, str] = field(default_factory=dict)  # each chapter's prefix, and its name
    problems: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def load_course(project: Path, language: str | None = None) -> Course:
    """Mistakes in its chapters do not stop it. They are listed in the course's `problems`."""
    say = catalogue(project, language)
    with say.in_use():
        return _course(project, say, _read(project, say))


def _read(project: Path, say: Catalogue) -> _Reading:
    content = project / "content"
    data = project / "data"
    reading = _Reading()
    pages = sorted({content / "index.md", *_markdown(content)})
    lessons = _markdown(content / "lessons")
    lectures = _markdown(content / LECTURES)
    for path in [*lessons, *pages, *lectures]:
        is_lesson = path in lessons
        is_lecture = path in lectures
        name = LECTURES + slug(path.stem) if is_lecture else slug(path.stem)
        try:
            if is_lesson:
                document = read_document(path, LessonFields)
                lesson = read_lesson(say, name, document, data, reading.warnings)
                reading.chapters.append(Chapter(name, document, Scope(data), lesson, is_lesson))
            else:
                page = read_document(path, IndexFields if name == "index" else PageFields)
                about = _about(page, reading)
                reading.chapters.append(
                    Chapter(name, page, Scope(data), about, is_lecture=is_lecture)
                )
        except Mistake as mistake:
            reading.problems += mistake.problems
            reading.unread[_prefix(name, is_lesson)] = name
    return reading


def course_for(project: Path, lesson: Lesson, language: str | None = None) -> Course:
    """A site for one lesson that has no prose of its own."""
    folder = f"content/{lesson.method.own_pages}"
    index = read_document(project_file(project, f"{folder}/index.md"), IndexFields)
    front = read_document(project_file(project, f"{folder}/lesson.md"), PageFields)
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
    course = _course(project, say, _Reading(chapters))
    return replace(course, has_files=not is_beambook(project), has_book=False)


def _titled(document: Document[Any], title: str) -> Document[Any]:
    return replace(document, fields=document.fields.model_copy(update={"title": title}))


def _markdown(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*.md") if not path.name.startswith("."))


def _about(page: Document[Any], reading: _Reading) -> Lesson | None:
    name = page.fields.lesson
    if not name:
        return None
    for chapter in reading.chapters:
        if chapter.is_lesson and chapter.name == name:
            return chapter.lesson
    if _prefix(name, is_lesson=True) in reading.unread:
        raise Mistake([])  # the lesson's own mistake is reported, and this page has to wait for it
    advice = "Use the name of a file in content/lessons, without its .md."
    raise Mistake(page.at(("lesson",), f"there is no lesson {quoted(name)}. {advice}"))


def _reading_order(chapter: Chapter) -> tuple[bool, float, str]:
    return chapter.address != "index.html", chapter.fields.order, chapter.name


def _course(project: Path, say: Catalogue, reading: _Reading) -> Course:
    site = read_yaml(project_file(project, "content/site.yml"), SiteFields)
    if site.fields.title == DEFAULT_TITLE:
        site = _titled(site, say.text("site-title"))
    chapters = [_with_its_title(chapter, site.fields) for chapter in reading.chapters]
    chapters.sort(key=_reading_order)
    unread = list(reading.unread.values())
    for chapter in chapters:
        _define_names(chapter, chapters, unread)
    unwanted = set(site.fields.leave_out) - {"index"}
    left_out = [chapter for chapter in chapters if unwanted & {chapter.name, chapter.part_of}]
    published = [chapter for chapter in chapters if chapter not in left_out]
    problems = [
        *reading.problems,
        *checks.wrongly_left_out(site, [*(chapter.name for chapter in chapters), *unread]),
        *checks.clashes(published),
        *checks.stray_parts(chapters, unread),
    ]
    warnings = [*reading.warnings, *_lacking_words(say), *site.warnings]
    for chapter in published:
        problems += checks.false_claims(chapter)
        warnings += chapter.document.warnings
    in_the_way = list(checks.in_the_way_of_the_book(published))
    absent = tuple(reading.unread)
    warnings += in_the_way
    lectures = [chapter for chapter in published if chapter.is_lecture]
    in_prose = [chapter for chapter in published if not chapter.is_lecture]
    course = Course(
        project, site.fields, say, in_prose, lectures, left_out, absent, problems, warnings
    )
    return replace(course, has_book=not in_the_way)


def _with_its_title(chapter: Chapter, site: SiteFields) -> Chapter:
    """A front page with no title of its own has the site's."""
    if chapter.address == "index.html" and chapter.fields.title == DEFAULT_TITLE:
        return replace(chapter, document=_titled(chapter.document, site.title))
    return chapter


def _unknowable() -> None:
    raise AlreadyReported


def _define_names(chapter: Chapter, chapters: list[Chapter], unread: list[str]) -> None:
    """Of two with the same name, the later here wins."""
    for name in unread:
        chapter.scope.define(name, _unknowable)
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
    return [f"{say.language}.ftl is missing the message {lacking}, so English is used instead."]
