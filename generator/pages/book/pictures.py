"""The book's pictures. Its parts hold a slot for each, which every edition fills in its way."""

import posixpath
import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from ...archive import as_bytes
from ...figures.shapes import Mark
from ...parts.blocks import Picture
from ..files import File
from ..inline import Drawer

SLOT = re.compile(r'<slot name="(\d+)"></slot>')
# Those that every e-reader has to support.
MEDIA_TYPES = {
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}


class Image(NamedTuple):
    suffix: str
    content: bytes

    @property
    def media_type(self) -> str:
        return MEDIA_TYPES[self.suffix]


class OwnPicture(NamedTuple):
    """One that an author has put into a chapter."""

    image: Image
    description: str


class _Sample(NamedTuple):
    marks: Sequence[Mark]


def image_at(files: Mapping[str, File], address: str) -> Image | None:
    """None if a book cannot hold that file."""
    suffix = posixpath.splitext(address)[1].lower()
    if address in files and suffix in MEDIA_TYPES:
        return Image(suffix, as_bytes(files[address].content))
    return None


class Slots:
    def __init__(self) -> None:
        self._contents: list[Picture | _Sample | OwnPicture] = []
        self.drawer = Drawer(self.slot, lambda marks: self.slot(_Sample(marks)))

    def slot(self, content: Picture | _Sample | OwnPicture) -> Markup:
        self._contents.append(content)
        return Markup(f'<slot name="{len(self._contents) - 1}"></slot>')

    def filled(self, html: str, drawer: Drawer, own: Callable[[OwnPicture], Markup]) -> Markup:
        def drawn(slot: re.Match[str]) -> str:
            content = self._contents[int(slot[1])]
            if isinstance(content, OwnPicture):
                return own(content)
            if isinstance(content, _Sample):
                return drawer.sample(content.marks)
            return drawer.picture(content)

        return Markup(SLOT.sub(drawn, str(html)))
