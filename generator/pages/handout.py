"""The lab's handout, as one page that needs no other file."""

from pathlib import Path

from markupsafe import Markup

from ..course.front_matter import SiteFields
from ..text import read_text
from ..words.catalogue import Catalogue
from .markdown import markdown_parser
from .theme import Theme


def handout(say: Catalogue, source: Path) -> str:
    title, _, text = read_text(source).partition("\n")
    theme = Theme(say)
    prose = Markup(markdown_parser().render(text))
    style = theme.style("style.css", SiteFields())
    return str(theme.render("handout.html", title=title.lstrip("# "), prose=prose, style=style))
