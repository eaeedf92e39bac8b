"""An exam's two printable pages: the sheets and the key."""

from collections.abc import Sequence

from ..course.front_matter import SiteFields
from ..exercises.exam.layout import Layout
from ..exercises.exam.request import Request
from ..exercises.exam.solution import Solution
from ..words.catalogue import Catalogue
from ..words.phrase import Phrase
from .theme import Theme


def _style(theme: Theme) -> str:
    return theme.style("style.css", SiteFields())


def sheets_page(say: Catalogue, title: str, solutions: Sequence[Solution], layout: Layout) -> str:
    theme = Theme(say)
    page = theme.render(
        "exam_sheets.html",
        title=title,
        style=_style(theme),
        variants=solutions,
        layout=layout,
        points=say("exam-points", n=len(solutions[0].labels)),
        has_a_back=layout.pages == 2,
    )
    return str(page)


def key_page(
    say: Catalogue, title: str, request: Request, solutions: Sequence[Solution], seed: int
) -> str:
    theme = Theme(say)
    page = theme.render(
        "exam_key.html",
        title=say.text("exam-key-title", title=title),
        style=_style(theme),
        about=say("exam-key-about", settings=solutions[0].settings, seed=str(seed)),
        edition=say("exam-edition", n=request.edition),
        scheme=_scheme(say, request, solutions[0]),
        variants=sorted(solutions, key=lambda solution: solution.code),
    )
    return str(page)


def _scheme(say: Catalogue, request: Request, solution: Solution) -> list[Phrase]:
    """The rules for marking, which the quizzes follow too."""
    rules = [say("scheme-points", n=len(solution.labels)), say("scheme-order")]
    if request.kind == "endings":
        rules.append(say("scheme-end-token"))
    return [*rules, say("scheme-mistakes")]
