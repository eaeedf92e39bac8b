"""The site as it is put together in memory: every address, and what it holds."""

import posixpath
from collections.abc import Callable, Iterable, Mapping
from copy import copy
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
from .inline import Drawer
from .theme import Theme

Progress = Callable[[int], object]  # told how many more steps are done
# Bytes. A browser has to open a page, and its frame has to fit within 5 MB too.
# On the many pages of runs, a longer menu gives way to a link, to keep the download small.
LONGEST_MENU_IN_A_RUN = 12
LARGEST_BODY = 4_900_000


def fits(body: str) -> bool:
    # No letter takes more than four bytes, so most pages need not be encoded.
    return len(body) * 4 <= LARGEST_BODY or len(body.encode()) <= LARGEST_BODY


def _styles(bare: bool, is_prose: bool) -> list[str]:
    """The author's own rules are at the end of style.css, so that comes last."""
    if bare:
        return ["slides.css"]
    return ["prose.css", "style.css"] if is_prose else ["style.css"]


class Output:
    def __init__(
        self, course: Course, base_url: str | None, decks: bool = False, scratch: Path | None = None
    ) -> None:
        """With `decks`, runs get files of slides. A large site waits in `scratch`."""
        self.course = course
        self.say = course.say
        self.theme = Theme(course.say)
        self.base_url = base_url.rstrip("/") + "/" if base_url else None
        self.decks = decks
        self.palette = light(course.site.accent, course.site.highlight)
        self.files: dict[str, File] = {}
        self.warnings: list[str] = []
        self.problems: list[str] = []
        self.unwritten = course.unread  # how the addresses begin that are missing for a mistake
        self.progress: Progress = lambda _: None
        self._store = Store(scratch)
        self._svg = Svg(self.palette)
        self._headers: dict[tuple[str, Chapter | None], Markup] = {}

    def drawn_by(self, drawer: Drawer) -> "Output":
        """The same site, for writing its figures in another way."""
        other = copy(self)
        other.theme = Theme(self.say, drawer)
        return other

    def file(self, address: str, content: bytes | Iterable[str], shows: str) -> None:
        """`shows` is the message by which links.html describes the file."""
        links = None
        if isinstance(content, str):
            links = Links.of(content) if address.endswith(".html") else None
            content = [content]
        self.files[address] = File(self._store.keep(content), self.say.text(shows), links)

    def figure(self, address: str, figure: Figure) -> None:
        if address not in self.files and not self.course.leaves_out(address):
            self.files[address] = File(self._store.keep([self._svg.file(figure)]), figure.title)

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
        folder = posixpath.dirname(address)
        site = printable(self.course.site.title)
        title = presentable(title)
        html = self.theme.render(
            "frame.html",
            title=title,
            tab=title if title == site else self.say.text("tab", title=title, site=site),
            site=site,
            description=presentable(description),
            canonical=self.base_url + relative("", address) if self.base_url else None,
            top=relative(folder, ""),
            styles=_styles(bare, is_prose=source is not None),
            has_book=self.course.has_book,
            header=None if bare else self._header(folder, chapter),
            body=body,
        )
        content = self._store.keep([html])
        self.files[address] = File(content, title, Links.of(str(html)), source, lines)

    def _header(self, folder: str, chapter: Chapter | None) -> Markup:
        """All the pages of a run have the same, so it is made once."""
        if (folder, chapter) not in self._headers:
            course = self.course
            is_front_page = chapter is not None and chapter.address == "index.html"
            groups = menu(course, course.owner(chapter) if chapter else None, folder)
            is_in_a_run = chapter is not None and folder != chapter.folder
            if is_in_a_run and sum(map(len, groups.values())) > LONGEST_MENU_IN_A_RUN:
                groups = {}
            self._headers[folder, chapter] = self.theme.parts.header(
                site=printable(course.site.title),
                home=relative(folder, "index.html"),
                here=printable(chapter.short) if chapter and not is_front_page else "",
                here_address=relative(folder, chapter.address) if chapter else "",
                groups=groups,
            )
        return self._headers[folder, chapter]
