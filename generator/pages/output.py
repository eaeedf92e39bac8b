"""The site as it is put together in memory: every address, and what it holds."""

import posixpath
from collections.abc import Callable, Mapping
from pathlib import Path

from markupsafe import Markup

from ..course.course import Chapter, Course
from ..export.svg import Svg
from ..figures.palette import light
from ..figures.shapes import Figure
from ..mistake import printable
from ..words.spelling import presentable
from .controls import menu
from .links import File, relative
from .theme import Theme


class Output:
    def __init__(
        self, course: Course, base_url: str | None, decks: Callable[[str], None] | None = None
    ) -> None:
        """With `decks`, runs get files of slides, and it is told of any that cannot be made."""
        self.decks = decks
        self.course, self.say, self.theme = course, course.say, Theme(course.say)
        self.base_url = base_url and base_url.rstrip("/") + "/"
        self.files: dict[str, File] = {}
        self.palette = light(course.site.accent, course.site.highlight)
        self._svg = Svg(self.palette)
        self._headers: dict[tuple[str, Chapter | None], Markup] = {}

    def file(self, address: str, content: str | bytes, kind: str) -> None:
        self.files[address] = File(content, self.say.text(f"file-{kind}"))

    def figure(self, address: str, figure: Figure) -> None:
        if address not in self.files:
            self.files[address] = File(self._svg.file(figure), figure.title)

    def page(
        self,
        address: str,
        chapter: Chapter | None,
        title: str,
        description: str,
        body: Markup,
        source: Path | None = None,
        lines: Mapping[str, int] | None = None,
        bare: bool = False,
    ) -> None:
        """A `bare` page is for slides: it has their style, and no header or footer."""
        folder, site = posixpath.dirname(address), printable(self.course.site.title)
        if (folder, chapter) not in self._headers:
            here = printable(chapter.short) if chapter and chapter.address != "index.html" else ""
            self._headers[folder, chapter] = self.theme.parts.header(
                site,
                relative(folder, "index.html"),
                here,
                relative(folder, chapter.address) if chapter else "",
                menu(self.course.chapters, chapter, folder),
            )
        title = presentable(title)
        html = self.theme.render(
            "frame.html",
            title=title,
            tab=title if title == site else self.say.text("tab", title=title, site=site),
            site=site,
            description=presentable(description),
            canonical=self.base_url and self.base_url + relative("", address),
            top=relative(folder, ""),
            style="slides.css" if bare else "style.css",
            header=None if bare else self._headers[folder, chapter],
            body=body,
        )
        self.files[address] = File(str(html), title, source, lines or {})
