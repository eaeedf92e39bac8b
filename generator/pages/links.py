"""Links between the files of a site: made relative, and checked."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from urllib.parse import unquote

from ..mistake import at, quoted
from .files import File, listed

ELSEWHERE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//")


@lru_cache(maxsize=1 << 14)
def _target(folder: str, link: str) -> tuple[str, str]:
    path, _, anchor = link.partition("#")
    if path and not path.endswith("/"):
        path = posixpath.normpath(posixpath.join(folder, unquote(path)))
    return path, unquote(anchor)


def broken_links(files: Mapping[str, File]) -> Iterator[str]:
    @lru_cache(maxsize=256)
    def anchors(address: str) -> set[str]:
        links = files[address].links
        return set(listed(links.ids)) if links else set()

    for address, file in files.items():
        if not file.links:
            continue
        folder, (ids, followed, loaded) = posixpath.dirname(address), map(listed, file.links)
        faults = {}
        if len(anchors(address)) < len(ids):
            twice = next(each for each, times in Counter(ids).items() if times > 1)
            faults[f"#{twice}"] = (
                "is the id of two things. Give one another, with {#name} above it."
            )
        for link in followed + loaded:
            path, anchor = _target(folder, link)
            if ELSEWHERE.match(link):
                if link in loaded:
                    faults[link] = "is on another host. Put a copy in content/files."
            elif (path or address) not in files:
                faults[link] = "is no file of this site. Links are relative, and name a file."
            elif anchor and anchor not in anchors(path or address):
                faults[link] = (
                    f"leads nowhere: {path or address} has no such anchor. Mend the link."
                )
        for link, fault in faults.items():
            yield at(
                file.source or address,
                (file.lines or {}).get(link),
                f"{quoted(unquote(link))} {fault}",
            )
