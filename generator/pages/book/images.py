"""The pictures that an author has put into a chapter."""

import posixpath
from collections.abc import Iterator
from typing import NamedTuple

from bs4 import Tag

from ...archive import as_bytes
from ..output import Output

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
    media_type: str
    content: bytes


def own_images(output: Output, body: Tag) -> Iterator[tuple[Tag, Image]]:
    """Each with its element. One that a book cannot hold gives way to its description."""
    for element in body.select("img"):
        address = str(element["src"])
        suffix = posixpath.splitext(address)[1].lower()
        if address in output.files and suffix in MEDIA_TYPES:
            content = as_bytes(output.files[address].content)
            yield element, Image(suffix, MEDIA_TYPES[suffix], content)
        else:
            element.replace_with(str(element.get("alt", "")))
