"""The whole site, in memory and with its links checked."""

import posixpath
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from markupsafe import Markup

from ..addresses import relative
from ..analysis.lesson import Lesson
from ..analysis.run import Run
from ..archive import Content
from ..course.course import Chapter, Course
from ..mistake import Mistake, printable
from ..text import read_text
from ..words.spelling import presentable
from . import parallel
from .chapters import write_chapter
from .data import write_data
from .files import File
from .links import broken_links
from .output import Output
from .runs import Progress, RunPages

__all__ = ["Progress", "render_site"]
MOST_LISTED = 12_000  # files


# Steps. With fewer, more processes cost more than they save, and with more, too much memory.
IN_PARALLEL = range(60, 1500)


def render_site(
    course: Course,
    base_url: str | None = None,
    progress: Progress = lambda _: None,
    decks: Callable[[str], None] | None = None,
    scratch: Path | None = None,
) -> dict[str, Content]:
    """With `decks`, runs get files of slides, and it is told of any that cannot be made."""
    with course.say.in_use():
        output = Output(course, base_url, decks is not None, scratch)
        _pages(output, progress)
        _extras(output)
    if decks:
        for warning in output.warnings:
            decks(warning)
    if problems := list(broken_links(output.files)):
        raise Mistake(problems)
    return {address: file.content for address, file in output.files.items()}


def _pages(output: Output, progress: Progress) -> None:
    lessons = [(c, c.lesson) for c in output.course.chapters if c.is_lesson and c.lesson]
    runs = [(chapter, lesson, run) for chapter, lesson in lessons for run in lesson.every_run]
    small = all(len(lesson.source.rows) < IN_PARALLEL.stop for _, lesson in lessons)
    small &= sum(run.nodes for _, _, run in runs) < 100_000
    at_once = small and sum(run.last + 1 for _, _, run in runs) in IN_PARALLEL

    def write(chapter: Chapter, lesson: Lesson, run: Run) -> None:
        RunPages(output, chapter, lesson, run).write((lambda _: None) if at_once else progress)

    def apart(task: Callable[[], None]) -> tuple[dict[str, File], list[str]]:
        output.files, output.warnings = {}, []
        task()
        return output.files, output.warnings

    tasks: list[Callable[[], None]] = [partial(_chapters, output)]
    tasks += [partial(write, *each) for each in runs] + [
        partial(write_data, output, *e) for e in lessons
    ]
    steps = [0, *(run.last + 1 for _, _, run in runs), *[0] * len(lessons)]
    files: dict[str, File] = {}
    warnings: list[str] = []
    made = parallel.results([partial(apart, each) for each in tasks], at_once)
    for (more, warned), done in zip(made, steps, strict=True):
        files |= more
        warnings += warned
        progress(done * at_once)
    output.files, output.warnings = files, warnings


def _chapters(output: Output) -> None:
    problems: list[str] = []
    for chapter in output.course.chapters:
        try:
            write_chapter(output, chapter)
        except Mistake as mistake:
            problems += mistake.problems
    if problems:
        raise Mistake(problems)


def _style(output: Output, template: str) -> Markup:
    return output.theme.style(template, output.course.site)


def _extras(output: Output) -> None:
    say, base_url = output.say, output.base_url
    own, added = (output.course.project / "content" / name for name in ("files", "style.css"))
    style = str(_style(output, "style.css")) + (read_text(added) if added.is_file() else "")
    output.file("style.css", style, "file-style")
    output.file("slides.css", str(_style(output, "slides.css")), "file-style")
    for path in sorted(own.rglob("*")) if output.course.has_files else ():
        hidden = path.name.startswith(".") or "__pycache__" in path.relative_to(own).parts
        if path.is_file() and not hidden:
            output.file(f"files/{path.relative_to(own).as_posix()}", path.read_bytes(), "file-own")
    # It is served at whatever address is missing, so it carries its own style.
    # For the same reason, a relative link in it would lead to another missing address.
    if base_url:
        ways = say("missing-ways", first=f"{base_url}index.html", links=f"{base_url}links.html")
    else:
        ways = say("missing-shorten")
    site = printable(output.course.site.title)
    lost = output.theme.render("404.html", style=_style(output, "base.css"), site=site, ways=ways)
    output.file("404.html", str(lost), "file-missing")
    output.file("links.html", "", "file-links")
    if base_url:
        pages = [a for a in output.files if a.endswith(".html") and a != "404.html"]
        urls = [base_url + relative("", address) for address in pages]
        output.file(
            "sitemap.xml", str(output.theme.render("sitemap.xml", urls=urls)), "file-sitemap"
        )
    _links(output)
    output.file(".nojekyll", "", "file-own")


def _natural(address: str) -> tuple[bool, str]:
    return not address.endswith("index.html"), re.sub(r"\d+", lambda m: m[0].zfill(4), address)


def _links(output: Output) -> None:
    say = output.say
    folders: dict[str, list[tuple[str, str, str]]] = {"": []}
    for lesson in output.course.lessons:
        runs = (f"{lesson.name}/{run.name}" for run in lesson.every_run)
        folders |= {name: [] for name in (lesson.name, *runs)}
    many = len(output.files) > MOST_LISTED
    # Pages first, and the files that go with them after.
    for address in sorted(output.files, key=lambda a: (not a.endswith(".html"), _natural(a))):
        if not (many and re.search(r"/step-[1-9]", address)):
            line = (
                relative("", address),
                printable(address),
                presentable(output.files[address].shows),
            )
            folders.setdefault(posixpath.dirname(address), []).append(line)
    named = {
        f"{printable(name)}/" if name else say.text("top-folder"): f for name, f in folders.items()
    }
    body = output.theme.render("links.html", folders=named, abridged=many)
    output.page("links.html", None, say.text("links-title"), say.text("links-description"), body)
