"""Links between the files of a site: made relative, and checked."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from html import unescape
from pathlib import Path
from urllib.parse import quote, unquote

from ..mistake import at, quoted

# All text in a page has its quotes escaped, so these can match nothing but real attributes.
HREF = re.compile(r' href="([^"]*)"')
SRC = re.compile(r' src="([^"]*)"')
ID = re.compile(r' id="([^"]*)"')
ELSEWHERE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//")


@dataclass(frozen=True)
class File:
    content: str | bytes
    shows: str  # what links.html says of it
    source: Path | None = None  # the Markdown that it was made from
    lines: Mapping[str, int] = field(default_factory=dict)  # of each link and #id in that source


@cache
def relative(folder: str, address: str) -> str:
    """The link to `address` from a page in `folder`."""
    here, there = [part for part in folder.split("/") if part], address.split("/")
    shared = len(posixpath.commonprefix([here, there[:-1]]))
    return "../" * (len(here) - shared) + quote("/".join(there[shared:]))


@cache
def _target(folder: str, link: str) -> tuple[str, str]:
    path, _, anchor = link.partition("#")
    if path and not path.endswith("/"):
        path = posixpath.normpath(posixpath.join(folder, unquote(path)))
    return path, unquote(anchor)


def broken_links(files: Mapping[str, File]) -> Iterator[str]:
    pages = {a: f.content for a, f in files.items() if a.endswith(".html")}
    texts = {address: text for address, text in pages.items() if isinstance(text, str)}
    ids = {address: ID.findall(text) for address, text in texts.items()}
    anchors = {address: set(found) for address, found in ids.items()}
    for address, text in texts.items():
        file, folder = files[address], posixpath.dirname(address)
        loaded = SRC.findall(text)
        faults = {}
        if len(anchors[address]) < len(ids[address]):
            twice = next(each for each in ids[address] if ids[address].count(each) > 1)
            faults[f"#{twice}"] = (
                "is the id of two things. Give one another, with {#name} above it."
            )
        for link in map(unescape, dict.fromkeys(HREF.findall(text) + loaded)):
            path, anchor = _target(folder, link)
            if ELSEWHERE.match(link):
                if link in map(unescape, loaded):
                    faults[link] = "is on another host. Put a copy in content/files."
            elif (path or address) not in files:
                faults[link] = "is no file of this site. Links are relative, and name a file."
            elif anchor and anchor not in anchors.get(path or address, ()):
                faults[link] = (
                    f"leads nowhere: {path or address} has no such anchor. Mend the link."
                )
        for link, fault in faults.items():
            yield at(
                file.source or address, file.lines.get(link), f"{quoted(unquote(link))} {fault}"
            )
