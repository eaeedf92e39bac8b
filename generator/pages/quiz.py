"""An exam's variants as questions for a learning platform, with their text in HTML."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations
from typing import Any

from ..exercises.exam.marking import ANSWER, SCORE, typed
from ..exercises.exam.request import Request
from ..exercises.exam.solution import Solution
from ..export.quiz import Blank, Explained, Question
from ..search.model import Tokens
from ..tables.markers import END
from ..words.catalogue import Catalogue
from ..words.phrase import Phrase, joined
from .inline import html
from .theme import Theme

COMMAS = (", ", ",", "\N{FULLWIDTH COMMA}")
BLANK_NAMES = {ANSWER: "answer_sequence", SCORE: "answer_score"}
# Moodle cannot read a true minus sign, and may take a decimal comma for a mark between thousands.
TYPED_SCORE = "-1.234"
TYPED_CHANCE = "0.123"


def questions(say: Catalogue, request: Request, solutions: Sequence[Solution]) -> list[Question]:
    macros: Any = Theme(say).environment.get_template("quiz.html").module
    how_to_type = _how_to_type(say, request)
    return [
        Question(
            code=solution.code,
            text=str(macros.question(solution.sheet, how_to_type)),
            blanks=[
                _blank(say, solution, name, _label(say, request, solution, name))
                for name in solution.labels
            ],
            tolerance=request.tolerance,
            mistakes=str(macros.table(solution.mistakes)),
            solution=str(macros.solution(solution)),
        )
        for solution in solutions
    ]


def _how_to_type(say: Catalogue, request: Request) -> list[Phrase]:
    if request.kind == "sampling":
        return [say("quiz-typing"), say("quiz-typing-chance", example=TYPED_CHANCE)]
    return [say("quiz-typing"), say("quiz-typing-score", example=TYPED_SCORE)]


def _label(say: Catalogue, request: Request, solution: Solution, name: str) -> Phrase:
    if request.kind == "sampling" or name not in (ANSWER, SCORE):
        return say("cell-label", heading=solution.labels[name])
    if name == ANSWER:
        return say("quiz-sequence")
    return say("quiz-final" if request.kind == "endings" else "quiz-score")


def _blank(say: Catalogue, solution: Solution, name: str, label: Phrase) -> Blank:
    causes: dict[str | float, list[Phrase]] = defaultdict(list)  # of each wrong entry
    for astray in solution.slips.values():
        written = astray.attempt.boxes[name]
        if name in astray.wrong_boxes and written != ():
            entry = typed(written) if isinstance(written, tuple) else round(written, 3)
            causes[entry].append(astray.explanation)
    either = joined(["", say("quiz-or"), ""])
    wrong = [Explained(entry, str(html(joined(own, either)))) for entry, own in causes.items()]
    right = solution.right.boxes[name]
    return Blank(
        name=BLANK_NAMES.get(name, name.replace("-", "_")),
        label=str(html(label)),
        right=_spellings(right) if isinstance(right, tuple) else right,
        wrong=wrong,
    )


def _spellings(sequences: Sequence[Tokens]) -> list[str]:
    """The sequences may come in any order, and a student may leave the end tokens out."""
    without_ends = [tuple(token for token in tokens if token != END) for tokens in sequences]
    spellings = []
    for form in (sequences, without_ends):
        for order in permutations(form):
            spellings += [typed(order, comma) for comma in COMMAS]
    return list(dict.fromkeys(spellings))
