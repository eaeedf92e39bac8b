"""The two lists of all the files: links.html for readers, and sitemap.xml for search engines."""

import posixpath
import re
from typing import NamedTuple

from ..addresses import relative
from ..mistake import printable
from ..words.phrase import joined
from ..words.spelling import presentable
from .controls import Button
from .output import Output

MOST_LISTED = 12_000  # files; past this, links.html leaves out all steps but the first
SITE_MAPS = ("links.html", "sitemap.xml")


class ListedFile(NamedTuple):
    link: str
    address: str
    shows: str


class Folder(NamedTuple):
    name: str
    anchor: str
    files: list[ListedFile]


def write_site_maps(output: Output) -> None:
    """They list what `output` holds, so they are written last."""
    output.file("links.html", "", "file-links")  # so that it lists itself
    if output.base_url:
        pages = [address for address in output.files if address.endswith(".html")]
        urls = [output.base_url + relative("", page) for page in pages if page != "404.html"]
        sitemap = output.theme.render("sitemap.xml", urls=urls)
        output.file("sitemap.xml", str(sitemap), "file-sitemap")
    _write_links(output)


def _reading_order(address: str) -> tuple[bool, bool, str]:
    """Pages before other files, a folder's front page first, and step 2 before step 10."""
    padded = re.sub(r"\d+", lambda digits: digits[0].zfill(4), address)
    return not address.endswith(".html"), not address.endswith("index.html"), padded


def _index(folders: list[Folder]) -> list[list[Button]]:
    """A line for each folder at the top, with the folders that are inside it."""
    lines: dict[str, list[Button]] = {}
    for folder in folders:
        top, _, inside = folder.name.partition("/")
        link = relative("", folder.anchor)
        lines.setdefault(top, []).append(Button(inside or folder.name, f"#{link}"))
    return list(lines.values())


def _write_links(output: Output) -> None:
    say = output.say
    folders: dict[str, list[ListedFile]] = {"": []}
    for lesson in output.course.lessons:
        folders[lesson.name] = []
        for run in lesson.every_run:
            folders[f"{lesson.name}/{run.name}"] = []
    abridged = len(output.files) > MOST_LISTED
    for address in sorted(output.files, key=_reading_order):
        if abridged and re.search(r"/step-[1-9]", address):
            continue
        shows = presentable(output.files[address].shows)
        listed = ListedFile(relative("", address), printable(address), shows)
        folders.setdefault(posixpath.dirname(address), []).append(listed)
    listed_folders = [
        Folder(f"{printable(name)}/" if name else say.text("top-folder"), f"in-{name}", files)
        for name, files in folders.items()
    ]
    index = _index(listed_folders)
    about = joined([say("links-about"), say("links-abridged")]) if abridged else say("links-about")
    body = output.theme.render("links.html", folders=listed_folders, index=index, about=about)
    output.page("links.html", None, say.text("links-title"), say.text("links-description"), body)
