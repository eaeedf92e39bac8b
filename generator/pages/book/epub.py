"""The book as an EPUB 3 file."""

import uuid
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote

from markupsafe import Markup

from ...archive import stored
from ...export.svg import Svg
from ...figures.shapes import KEY_SAMPLE, Box, Figure, Mark
from ...mistake import printable
from ...parts.blocks import Picture, Twins
from ..inline import Drawer
from ..output import Output
from .linking import link_to
from .markup import with_id, written
from .parts import Part
from .pictures import Image, OwnPicture, Slots
from .small_screen import simplify

XHTML = "application/xhtml+xml"


class Item(NamedTuple):
    """A file of the EPUB."""

    name: str
    media_type: str
    content: bytes
    properties: str = ""


class _Images:
    """Each different picture is stored once."""

    def __init__(self, output: Output) -> None:
        self.theme = output.theme
        self.svg = Svg(output.palette)
        self.names: dict[Image, str] = {}
        self.drawer = Drawer(self._picture, self._sample)

    @property
    def items(self) -> list[Item]:
        return [Item(name, image.media_type, image.content) for image, name in self.names.items()]

    def _element(self, image: Image, kind: str, title: str) -> Markup:
        name = self.names.setdefault(image, f"image-{len(self.names) + 1}{image.suffix}")
        return self.theme.render("book/image.html", name=name, kind=kind, title=title)

    def own(self, picture: OwnPicture) -> Markup:
        return self._element(picture.image, "own", picture.description)

    def _drawn(self, figure: Figure, kind: str) -> Markup:
        paper = Box(0, 0, figure.width, figure.height, fill="paper")  # for a reader's night mode
        document = self.svg.document(figure._replace(shapes=[paper, *figure.shapes]))
        return self._element(Image(".svg", document.encode()), kind, figure.title)

    def _picture(self, shown: Picture) -> Markup:
        return self._drawn(shown.narrow if isinstance(shown, Twins) else shown, "figure")

    def _sample(self, marks: Sequence[Mark]) -> Markup:
        return self._drawn(Figure("", *KEY_SAMPLE, marks), "sample")


class _Epub:
    def __init__(self, output: Output, parts: Sequence[Part], slots: Slots) -> None:
        self.output = output
        self.theme = output.theme
        self.slots = slots
        self.title = printable(output.course.site.title)
        self.images = _Images(output)
        self.parts = {f"part-{number}.xhtml": part for number, part in enumerate(parts, 1)}
        self.file_of: dict[str, str] = {}  # each anchor
        for name, part in self.parts.items():
            anchors = [str(element["id"]) for element in with_id(part.body)]
            self.file_of |= dict.fromkeys([part.anchor, *anchors], name)

    def _link(self, anchor: str) -> str:
        return self.file_of[anchor] + link_to(anchor)

    def _document(self, name: str, part: Part) -> Item:
        body = part.body
        simplify(self.theme, body)
        for link in body.find_all("a"):
            address = str(link["href"])
            if address.startswith("#"):
                link["href"] = self._link(unquote(address[1:]))
        html = self.slots.filled(written(body), self.images.drawer, self.images.own)
        document = self.theme.render("book/part.xhtml", part=part, body=html)
        return Item(name, XHTML, document.encode(), "mathml" if body.math else "")

    def _contents(self) -> Item:
        lines = []
        for part in self.parts.values():
            headings = [one for one in part.body.find_all("h2") if one.has_attr("id")]
            sections = [(self._link(str(one["id"])), one.get_text()) for one in headings]
            lines.append((self._link(part.anchor), part.title, sections))
        document = self.theme.render(
            "book/contents.xhtml", title=self.title, hosted=self.output.base_url, lines=lines
        )
        return Item("contents.xhtml", XHTML, document.encode(), "nav")

    def files(self) -> dict[str, bytes]:
        """In the order in which the format wants them."""
        output = self.output
        spine = [self._contents(), *(self._document(*entry) for entry in self.parts.items())]
        style = self.theme.style("book/epub.css", output.course.site)
        items = [*spine, Item("style.css", "text/css", style.encode()), *self.images.items]
        # A reader keeps its bookmarks by this, so it stays the same when the book is rebuilt.
        name = f"{output.base_url or ''} {output.say.language} {self.title}"
        identifier = uuid.uuid5(uuid.NAMESPACE_URL, name).urn
        package = self.theme.render(
            "book/package.opf", identifier=identifier, title=self.title, items=items, spine=spine
        )
        return {
            "mimetype": b"application/epub+zip",
            "META-INF/container.xml": self.theme.render("book/container.xml").encode(),
            "book/package.opf": package.encode(),
            **{f"book/{item.name}": item.content for item in items},
        }


def epub(output: Output, parts: Sequence[Part], slots: Slots) -> bytes:
    """It changes the parts to suit an e-reader, so no other edition can use them after it."""
    return stored(_Epub(output, parts, slots).files())
