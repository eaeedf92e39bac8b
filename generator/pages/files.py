"""The files of a site as they are made. Past a budget, they wait on disk and not in memory."""

import os
import re
from collections.abc import Iterable, Mapping
from html import unescape
from pathlib import Path
from tempfile import mkstemp
from typing import NamedTuple

IN_MEMORY = 48 * 2**20  # bytes
# All text in a page has its quotes escaped, so these can match nothing but real attributes.
HREF = re.compile(r' href="([^"]*)"')
SRC = re.compile(r' src="([^"]*)"')
ID = re.compile(r' id="([^"]*)"')


class Links(NamedTuple):
    """Of one page. Each is a list joined by quotes, since a large site has millions."""

    ids: str
    followed: str
    loaded: str

    @classmethod
    def of(cls, html: str) -> "Links":
        followed = dict.fromkeys(HREF.findall(html))
        loaded = dict.fromkeys(SRC.findall(html))
        return cls('"'.join(ID.findall(html)), '"'.join(followed), '"'.join(loaded))


def listed(joined: str) -> list[str]:
    parts = joined.split('"') if joined else []
    return list(map(unescape, parts)) if "&" in joined else parts


class File(NamedTuple):
    content: bytes | Path
    shows: str  # what links.html says of it
    links: Links | None = None
    source: Path | None = None  # the Markdown that it was made from
    lines: Mapping[str, int] | None = None  # of each link and #id in that source


class Store:
    def __init__(self, scratch: Path | None) -> None:
        self.scratch = scratch
        self.room = IN_MEMORY

    def keep(self, content: bytes | Iterable[str]) -> bytes | Path:
        parts = iter([content]) if isinstance(content, bytes) else map(str.encode, content)
        held: list[bytes] = []
        for part in parts:
            held.append(part)
            self.room -= len(part)
            if self.room < 0 and self.scratch:
                handle, name = mkstemp(dir=self.scratch)
                with os.fdopen(handle, "wb") as file:
                    file.writelines(held)
                    file.writelines(parts)
                return Path(name)
        return b"".join(held)
