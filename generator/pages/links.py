"""Where the links of a page lead, and the check that each leads somewhere."""

import posixpath
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from html import unescape
from urllib.parse import unquote

from markupsafe import Markup

from ..addresses import relative
from ..mistake import at, quoted
from .files import File, Links, listed

ELSEWHERE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//")
# All text in a page has its quotes and brackets escaped, so this matches only real links.
LINK = re.compile(r'<a\b[^>]* href="([^"]*)"[^>]*>(.*?)</a>', re.DOTALL)
TOOLS = re.compile(r'<span class="tools">.*?</span>', re.DOTALL)
BUTTONS = re.compile(r'<p class="ways">.*?</p>', re.DOTALL)


@lru_cache(maxsize=16_384)
def target(folder: str, link: str) -> tuple[str, str]:
    """The address and the anchor that a link leads to. Within one page, the address is empty."""
    path, _, anchor = link.partition("#")
    if path and not path.endswith("/"):
        path = posixpath.normpath(posixpath.join(folder, unquote(path)))
    return path, unquote(anchor)


def unlinked(html: Markup, folder: str, is_absent: Callable[[str], bool]) -> Markup:
    """`html`, in which each link to an absent address has become plain text.

    Under a figure and in a row of buttons, such links are removed with their words.
    """

    def leads_nowhere(link: re.Match[str]) -> bool:
        address, _ = target(folder, unescape(link[1]))
        return is_absent(address)

    def kept_tools(tools: re.Match[str]) -> str:
        return "" if any(map(leads_nowhere, LINK.finditer(tools[0]))) else tools[0]

    def kept_link(link: re.Match[str]) -> str:
        return link[2] if leads_nowhere(link) else link[0]

    def kept_buttons(row: re.Match[str]) -> str:
        return LINK.sub(lambda link: "" if leads_nowhere(link) else link[0], row[0])

    text = BUTTONS.sub(kept_buttons, TOOLS.sub(kept_tools, str(html)))
    return Markup(LINK.sub(kept_link, text))


def _advice(files: Mapping[str, File], folder: str, link: str) -> str:
    """Authors often write a link as from the top of the site, or name a Markdown file."""
    path = unquote(link.partition("#")[0])
    stem = posixpath.basename(path).removesuffix(".md")
    for meant in (path.lstrip("/"), f"{stem}/index.html", f"{stem}.html"):
        if meant in files:
            return f"Did you mean {quoted(relative(folder, meant))}?"
    return "Check its spelling. A link is relative, and ends in a file's name."


def broken_links(files: Mapping[str, File], unwritten: tuple[str, ...]) -> Iterator[str]:
    """A link to an address that begins with one of `unwritten` cannot be checked yet."""

    @lru_cache(maxsize=256)
    def anchors(address: str) -> set[str]:
        links = files[address].links
        return set(listed(links.ids)) if links else set()

    def faults(address: str, links: Links) -> Iterator[tuple[str, str]]:
        ids = listed(links.ids)
        if len(anchors(address)) < len(ids):
            twice = next(name for name, times in Counter(ids).items() if times > 1)
            yield (
                f"#{twice}",
                "is used twice. Give one of them another anchor, with {#name} above it.",
            )
        folder = posixpath.dirname(address)
        loaded = listed(links.loaded)
        for link in dict.fromkeys(listed(links.followed) + loaded):
            path, anchor = target(folder, link)
            path = path or address
            if ELSEWHERE.match(link):
                if link in loaded:
                    yield link, "is on another host. Put a copy in content/files."
            elif path.startswith(unwritten):
                continue
            elif path not in files:
                yield link, f"is not a file of this site. {_advice(files, folder, link)}"
            elif anchor and anchor not in anchors(path):
                yield link, f"leads nowhere: {path} has no such anchor. Correct the link."

    for address, file in files.items():
        for link, fault in faults(address, file.links) if file.links else ():
            line = file.lines.get(link) if file.lines else None
            yield at(file.source or address, line, f"{quoted(unquote(link))} {fault}")
