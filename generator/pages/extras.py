"""The files that belong to no chapter: style sheets, the author's own files, and the 404 page."""

from ..mistake import printable
from ..text import read_text
from .output import Output

EXTRAS = ("style.css", "prose.css", "slides.css", "files/", "404.html")


def site_style(output: Output) -> str:
    """Ours, and then the author's."""
    style = str(output.theme.style("style.css", output.course.site))
    own_style = output.course.project / "content" / "style.css"
    return style + read_text(own_style) if own_style.is_file() else style


def write_extras(output: Output) -> None:
    course, theme = output.course, output.theme
    output.file("style.css", site_style(output), "file-style")
    for name in ("prose.css", "slides.css"):
        output.file(name, str(theme.style(name, course.site)), "file-style")
    if course.has_files:
        _copy_own_files(output)
    _write_missing_page(output)


def _copy_own_files(output: Output) -> None:
    folder = output.course.project / "content" / "files"
    for path in sorted(folder.rglob("*")):
        within = path.relative_to(folder)
        is_hidden = path.name.startswith(".") or "__pycache__" in within.parts
        if path.is_file() and not is_hidden:
            output.file(f"files/{within.as_posix()}", path.read_bytes(), "file-own")


def _write_missing_page(output: Output) -> None:
    """It is served at whatever address is missing, so it carries its own style.

    For the same reason, a relative link in it would lead to another missing address.
    """
    say, site, base_url = output.say, output.course.site, output.base_url
    if base_url:
        ways = say("missing-ways", first=f"{base_url}index.html", links=f"{base_url}links.html")
    else:
        ways = say("missing-shorten")
    style = output.theme.style("base.css", site)
    page = output.theme.render("404.html", style=style, site=printable(site.title), ways=ways)
    output.file("404.html", str(page), "file-missing")
