"""The whole site, in memory: every address and what it holds."""

import posixpath
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from ..analysis.lesson import Lesson
from ..analysis.moment import Moment
from ..analysis.run import Run
from ..course.course import Chapter, Course
from ..mistake import Mistake
from ..search.trace_json import trace_json
from ..tables.json_table import table_json
from .drawing import Drawing
from .exercise import worksheet
from .links import File, broken_links
from .prose import Prose
from .theme import Theme
from .tree import Tree
from .widgets import Widgets

PICKER = 9  # the most steps that the picker shows
Progress = Callable[[int], object]  # told how many more steps are done


@dataclass(frozen=True)
class Scene:
    """A step's parts, rendered once for its own page, the run's page and the answers."""

    moment: Moment
    title: Markup
    story: Markup
    tree: Markup
    ranking: Markup
    details: Markup


def picker(step: int, last: int) -> list[int | None]:
    """The steps to offer. None stands for those that are left out."""
    if last <= PICKER:
        return list(range(last + 1))
    first = min(max(step - 2, 2), last - PICKER + 3)
    middle = range(first, first + PICKER - 4)
    return [0, None if first > 2 else 1, *middle, None if middle[-1] < last - 2 else last - 1, last]


def render_site(
    course: Course, base_url: str | None = None, progress: Progress = lambda _: None
) -> dict[str, bytes]:
    theme = Theme(course.project, course.site)
    with theme.blame():
        files = _Site(course, theme, base_url, progress).render()
    if problems := list(broken_links(files)):
        raise Mistake(problems)
    return {
        address: file.content.encode() if isinstance(file.content, str) else file.content
        for address, file in files.items()
    }


class _Site:
    def __init__(self, course: Course, theme: Theme, base_url: str | None, progress: Progress):
        self.course, self.theme, self.progress = course, theme, progress
        self.base_url = base_url and base_url.rstrip("/") + "/"
        self.drawing = Drawing(theme)
        self.say = theme.macros("phrases/pages.html")
        self.frame = theme.macros("frame.html")
        self.files: dict[str, File] = {}
        self.menus: dict[tuple[str, Chapter | None], Markup] = {}

    def render(self) -> dict[str, File]:
        self._chapters()
        for chapter in self.course.chapters:
            if chapter.is_lesson and chapter.lesson:
                self._lesson(chapter, chapter.lesson)
        self._extras()
        return self.files

    def _page(
        self,
        address: str,
        chapter: Chapter | None,
        title: str,
        description: str,
        body: str,
        **origin: Any,
    ) -> None:
        folder = posixpath.dirname(address)
        if (folder, chapter) not in self.menus:
            self.menus[folder, chapter] = self.frame.menu(self.course.chapters, chapter, folder)
        menu = self.menus[folder, chapter]
        html = self.frame.page(
            address, folder, title, description, menu, Markup(body), self.base_url
        )
        self.files[address] = File(str(html), title, **origin)

    def _generated(
        self, address: str, chapter: Chapter | None, kind: str, /, **context: Any
    ) -> None:
        """A page that is all template: `kind` names the template, its title and its description."""
        title, description = (macro(**context).striptags() for macro in self.say.about[kind])
        body = self.theme.render(f"{kind}.html", **context)
        self._page(address, chapter, title, description, body)

    def _chapters(self) -> None:
        problems: list[str] = []
        chapters = self.course.chapters
        for chapter, following in zip(chapters, [*chapters[1:], None], strict=True):
            widgets = Widgets(self.course, chapter, self.drawing, self.files)
            try:
                prose = Prose(chapter, widgets.functions, widgets.show)
            except Mistake as mistake:
                problems += mistake.problems
                continue
            title = chapter.fields.title
            body = self.theme.render(
                "chapter.html",
                chapter=chapter,
                following=following,
                folder=widgets.folder,
                prose=prose.html,
            )
            origin = {"source": chapter.document.path, "lines": prose.lines}
            self._page(chapter.address, chapter, title, prose.description or title, body, **origin)
        if problems:
            raise Mistake(problems)

    def _data(self, address: str, content: str | bytes, kind: str) -> None:
        self.files[address] = File(content, self.say.files[kind])

    def _lesson(self, chapter: Chapter, lesson: Lesson) -> None:
        self._generated(f"{lesson.name}/data.html", chapter, "data", chapter=chapter)
        self._data(f"{lesson.name}/table.json", table_json(lesson.table), "table")
        for run in lesson.runs:
            folder = f"{lesson.name}/{run.name}"
            scenes = list(self._steps(chapter, lesson, run, folder))
            context = {"chapter": chapter, "run": run}
            self._generated(f"{folder}/index.html", chapter, "run", scenes=scenes, **context)
            self._data(f"{folder}/trace.json", trace_json(run.trace), "trace")
            sheet = worksheet(lesson, run)
            self._generated(
                f"{folder}/worksheet.html", chapter, "worksheet", sheet=sheet, **context
            )
            self._generated(f"{folder}/answers.html", chapter, "answers", scenes=scenes, **context)

    def _steps(self, chapter: Chapter, lesson: Lesson, run: Run, folder: str) -> Iterable[Scene]:
        say, parts = (self.theme.macros(name) for name in ("phrases/step.html", "scene.html"))
        tree = Tree(lesson.moments[run])
        for moment, following in zip(
            lesson.moments[run], [*lesson.moments[run][1:], None], strict=True
        ):
            stem = f"{folder}/step-{moment.number}"
            figure = self.drawing.tree(tree, moment.number)
            self._data(f"{stem}.svg", self.drawing.file(figure), "tree")
            axis = self.drawing.axis(moment) if moment.step.thresholds else None
            if axis:
                self._data(f"{stem}-axis.svg", self.drawing.file(axis), "axis")
            scene = Scene(
                moment,
                say.title(moment),
                say.story(moment, lesson),
                parts.tree(figure, tree.span),
                parts.ranking(moment),
                parts.details(moment, axis),
            )
            body = self.theme.render(
                "step.html",
                chapter=chapter,
                scene=scene,
                view=tree.views[moment.number],
                following=following,
                picker=picker(moment.number, run.last),
            )
            description = self.say.step_description(chapter, scene).striptags()
            self._page(f"{stem}.html", chapter, figure.title, description, body)
            self.progress(1)
            yield scene

    def _extras(self) -> None:
        style = self.theme.render("style.css")
        self._data("style.css", style, "style")
        own = self.course.project / "content" / "files"
        for path in sorted(own.rglob("*")):
            if path.is_file() and not path.name.startswith("."):
                self._data(f"files/{path.relative_to(own).as_posix()}", path.read_bytes(), "own")
        lost = self.theme.render("404.html", style=Markup(style), base_url=self.base_url)
        self._data("404.html", lost, "missing")
        self._data("links.html", "", "links")
        if self.base_url:
            pages = [a for a in self.files if a.endswith(".html") and a != "404.html"]
            sitemap = self.theme.render("sitemap.xml", pages=pages, base_url=self.base_url)
            self._data("sitemap.xml", sitemap, "sitemap")
        folders: dict[str, dict[str, str]] = {"": {}}
        for lesson in self.course.lessons:
            folders |= {
                name: {}
                for name in (lesson.name, *(f"{lesson.name}/{r.name}" for r in lesson.runs))
            }
        # Pages first, and the files that go with them after.
        for address in sorted(self.files, key=lambda address: not address.endswith(".html")):
            folders.setdefault(posixpath.dirname(address), {})[address] = self.files[address].shows
        self._generated("links.html", None, "links", folders=folders)
        self._data(".nojekyll", "", "own")
