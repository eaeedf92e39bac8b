"""The whole site, in memory and with its links checked."""

import posixpath
from collections.abc import Callable

from markupsafe import Markup

from ..analysis.lesson import Lesson
from ..course.course import Chapter, Course
from ..course.lessons import source_json
from ..figures import palette
from ..figures.text import FONTS
from ..mistake import Mistake, printable
from ..text import read_text
from ..words import about
from ..words.spelling import presentable
from ..words.voice import Voice
from . import listing
from .controls import Button
from .glossary import Glossary
from .links import broken_links, relative
from .output import Output
from .prose import Prose
from .runs import Progress, RunPages
from .sampled import SampledPages
from .sampling_widgets import SamplingWidgets
from .views import Views
from .widgets import Widgets

__all__ = ["Progress", "render_site"]


def render_site(
    course: Course,
    base_url: str | None = None,
    progress: Progress = lambda _: None,
    decks: Callable[[str], None] | None = None,
) -> dict[str, bytes]:
    output = Output(course, base_url, decks)
    views = {lesson: Views(output, lesson) for lesson in course.lessons}
    _chapters(output, views)
    for chapter in course.chapters:
        if chapter.is_lesson and (lesson := chapter.lesson):
            for run in lesson.runs:
                RunPages(output, chapter, lesson, run).write(views[lesson], progress)
            for drawn in lesson.sampled:
                SampledPages(output, chapter, lesson, drawn).write()
            _data(output, chapter, lesson)
    _extras(output)
    if problems := list(broken_links(output.files)):
        raise Mistake(problems)
    return {
        address: file.content.encode() if isinstance(file.content, str) else file.content
        for address, file in output.files.items()
    }


def _chapters(output: Output, views: dict[Lesson, Views]) -> None:
    problems: list[str] = []
    chapters = output.course.chapters
    for chapter, following in zip(chapters, [*chapters[1:], None], strict=True):
        widgets = Widgets(output, chapter, views)
        functions = {**widgets.functions, **SamplingWidgets(widgets).functions}
        glossary = Glossary(chapters if chapter.is_lesson else [], widgets.folder)
        try:
            prose = Prose(chapter, functions, widgets.show, glossary)
        except Mistake as mistake:
            problems += mistake.problems
            continue
        onward = following and Button(
            output.say("next-chapter", title=printable(following.fields.title)),
            relative(widgets.folder, following.address),
        )
        title = printable(chapter.fields.title)
        body = output.theme.render("chapter.html", title=title, prose=prose.html, onward=onward)
        description, source = prose.description or title, chapter.document.path
        output.page(chapter.address, chapter, title, description, body, source, prose.lines)
    if problems:
        raise Mistake(problems)


def _data(output: Output, chapter: Chapter, lesson: Lesson) -> None:
    say, voice = output.say, Voice.of(output.say, lesson.source, "")
    title = say.text("data-title", title=printable(lesson.source.title or chapter.fields.title))
    rows = listing.whole(voice, lesson)
    body = output.theme.render("data.html", title=title, about=about.source(voice), rows=rows)
    description = say.text("data-description", lesson=chapter.fields.title)
    output.page(f"{lesson.name}/data.html", chapter, title, description, body)
    output.file(f"{lesson.name}/table.json", source_json(lesson.source), "table")


def _style(output: Output, template: str) -> Markup:
    site = output.course.site
    return output.theme.render(
        template,
        light=palette.light(site.accent, site.highlight),
        dark=palette.dark(site.accent_dark, site.highlight_dark),
        tones=palette.TONES,
        fonts=Markup(FONTS),
    )


def _extras(output: Output) -> None:
    say, base_url = output.say, output.base_url
    own, added = (output.course.project / "content" / name for name in ("files", "style.css"))
    style = str(_style(output, "style.css")) + (read_text(added) if added.is_file() else "")
    output.file("style.css", style, "style")
    output.file("slides.css", str(_style(output, "slides.css")), "style")
    for path in sorted(own.rglob("*")):
        hidden = path.name.startswith(".") or "__pycache__" in path.relative_to(own).parts
        if path.is_file() and not hidden:
            output.file(f"files/{path.relative_to(own).as_posix()}", path.read_bytes(), "own")
    # It is served at whatever address is missing, so it carries its own style.
    site, top = printable(output.course.site.title), base_url or ""
    ways = say("missing-ways", first=f"{top}index.html", links=f"{top}links.html")
    lost = output.theme.render(
        "404.html", style=_style(output, "base.css"), site=site, ways=ways, relative=not base_url
    )
    output.file("404.html", str(lost), "missing")
    output.file("links.html", "", "links")
    if base_url:
        pages = [a for a in output.files if a.endswith(".html") and a != "404.html"]
        urls = [base_url + relative("", address) for address in pages]
        output.file("sitemap.xml", str(output.theme.render("sitemap.xml", urls=urls)), "sitemap")
    _links(output)
    output.file(".nojekyll", "", "own")


def _links(output: Output) -> None:
    say = output.say
    folders: dict[str, list[tuple[str, str, str]]] = {"": []}
    for lesson in output.course.lessons:
        runs = (f"{lesson.name}/{run.name}" for run in lesson.every_run)
        folders |= {name: [] for name in (lesson.name, *runs)}
    # Pages first, and the files that go with them after.
    for address in sorted(output.files, key=lambda address: not address.endswith(".html")):
        line = relative("", address), printable(address), presentable(output.files[address].shows)
        folders.setdefault(posixpath.dirname(address), []).append(line)
    named = {
        f"{printable(name)}/" if name else say.text("top-folder"): f for name, f in folders.items()
    }
    body = output.theme.render("links.html", folders=named)
    output.page("links.html", None, say.text("links-title"), say.text("links-description"), body)
