"""An exam's two printable pages: the sheets and the key."""

from collections.abc import Sequence

from ..course.front_matter import SiteFields
from ..exercises.exam.solution import Solution
from ..words.catalogue import Catalogue
from ..words.phrase import Phrase
from .theme import Theme


def sheets_page(say: Catalogue, title: str, solutions: Sequence[Solution]) -> str:
    theme = Theme(say)
    style = theme.style("style.css", SiteFields())
    return str(theme.render("exam_sheets.html", title=title, style=style, variants=solutions))


def key_page(
    say: Catalogue, title: str, solutions: Sequence[Solution], settings: Phrase, seed: int
) -> str:
    theme = Theme(say)
    page = theme.render(
        "exam_key.html",
        title=say.text("exam-key-title", title=title),
        style=theme.style("style.css", SiteFields()),
        about=say("exam-key-about", settings=settings, seed=str(seed)),
        variants=sorted(solutions, key=lambda solution: solution.code),
    )
    return str(page)
