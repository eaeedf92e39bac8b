"""The site as it is put together in memory: every address, and what it holds."""

import posixpath
from collections.abc import Iterable, Mapping
from pathlib import Path

from markupsafe import Markup

from ..addresses import relative
from ..course.course import Chapter, Course
from ..export.svg import Svg
from ..figures.palette import light
from ..figures.shapes import Figure
from ..mistake import printable
from ..words.spelling import presentable
from .controls import menu
from .files import File, Links, Store
from .theme import Theme

# Bytes. A browser has to open a page, and its frame has to fit within 5 MB too.
LARGEST_BODY = 4_900_000


def fits(body: str) -> bool:
    return len(body) * 4 <= LARGEST_BODY or len(body.encode()) <= LARGEST_BODY


class Output:
    def __init__(
        self, course: Course, base_url: str | None, decks: bool = False, scratch: Path | None = None
    ) -> None:
        """With `decks`, runs get files of slides. A large site waits in `scratch`."""
        self.decks, self.store = decks, Store(scratch)
        self.warnings: list[str] = []
        self.course, self.say, self.theme = course, course.say, Theme(course.say)
        self.base_url = base_url and base_url.rstrip("/") + "/"
        self.files: dict[str, File] = {}
        self.palette = light(course.site.accent, course.site.highlight)
        self._svg = Svg(self.palette)
        self._headers: dict[tuple[str, Chapter | None], Markup] = {}

    def file(self, address: str, content: bytes | Iterable[str], shows: str) -> None:
        """`shows` is the message by which links.html describes the file."""
        links = (
            Links.of(content) if isinstance(content, str) and address.endswith(".html") else None
        )
        kept = self.store.keep([content] if isinstance(content, str) else content)
        self.files[address] = File(kept, self.say.text(shows), links)

    def figure(self, address: str, figure: Figure) -> None:
        if address not in self.files:
            self.files[address] = File(self.store.keep([self._svg.file(figure)]), figure.title)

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
                menu(self.course.listed, chapter and self.course.owner(chapter), folder),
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
        self.files[address] = File(
            self.store.keep([html]), title, Links.of(str(html)), source, lines
        )
