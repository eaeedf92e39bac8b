"""An exam's two printable pages: the sheets and the key."""

import shlex
from collections.abc import Sequence

from ..course.front_matter import SiteFields
from ..exercises.exam.layout import Layout
from ..exercises.exam.marking import ANSWER, SCORE
from ..exercises.exam.request import Request
from ..exercises.exam.solution import Solution
from ..mistake import printable
from ..parts.grid import Column, Grid, GridLine, column
from ..words.catalogue import Catalogue
from ..words.phrase import Phrase, linked
from .theme import Theme

LONGEST_IN_FULL_INDEX = 8  # letters of a token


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
    by_code = sorted(solutions, key=lambda solution: solution.code)
    values = {"count": len(solutions), "seed": seed, **request.options, "out": "exam"}
    options = [f"--{name}={shlex.quote(str(value))}" for name, value in values.items()]
    page = theme.render(
        "exam_key.html",
        title=say.text("exam-key-title", title=title),
        style=_style(theme),
        about=say("exam-key-about", settings=solutions[0].settings, seed=str(seed)),
        edition=say("exam-edition", n=request.edition),
        scheme=_scheme(say, request, solutions[0]),
        command=[printable(word) for word in ("beambook", "exam", *options)],
        index=_index(say, request, by_code),
        variants=by_code,
    )
    return str(page)


def _scheme(say: Catalogue, request: Request, solution: Solution) -> list[Phrase]:
    """The rules for marking, which the quizzes follow too."""
    rules = [say("scheme-points", n=len(solution.labels)), say("scheme-order")]
    if request.kind == "endings":
        rules.append(say("scheme-end-token"))
    return [*rules, say("scheme-mistakes")]


def _index(say: Catalogue, request: Request, solutions: Sequence[Solution]) -> Grid:
    """One line for each variant. It has every box, unless the tokens are too long for that."""
    labels = solutions[0].labels
    has_room = max(len(token) for token in request.tokens) <= LONGEST_IN_FULL_INDEX
    boxes = list(labels) if has_room else [ANSWER, SCORE]
    columns = [column(say, "column-variant", "name")]
    columns += [Column(labels[box], say.plain(labels[box]), "text") for box in boxes]
    lines = []
    for solution in solutions:
        link = linked(solution.code, f"#{solution.code}")
        lines.append(GridLine([link, *(solution.entries[box] for box in boxes)]))
    return Grid("index beside", columns, lines)
