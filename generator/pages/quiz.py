"""An exam's variants as questions for a learning platform, with their text in HTML."""

from collections.abc import Sequence
from typing import Any

from ..exercises.exam.request import Request
from ..exercises.exam.solution import HandedIn, Solution
from ..export.quiz import Answer, Question
from ..words.catalogue import Catalogue
from .inline import html
from .theme import Theme


def _answer(handed_in: HandedIn, end: frozenset[str]) -> Answer:
    """A student may leave the end token out."""
    tokens = tuple(token for token in handed_in.tokens if token not in end)
    spellings = dict.fromkeys([handed_in.typed, handed_in._replace(tokens=tokens).typed])
    return Answer(list(spellings), handed_in.score, str(html(handed_in.feedback)))


def questions(say: Catalogue, request: Request, solutions: Sequence[Solution]) -> list[Question]:
    macros: Any = Theme(say).environment.get_template("quiz.html").module
    sequence_label = html(say("quiz-sequence"))
    score_label = html(say("quiz-final" if request.kind == "endings" else "quiz-score"))
    return [
        Question(
            code=solution.code,
            text=str(macros.question(solution.sheet)),
            labels=(str(sequence_label), str(score_label)),
            right=_answer(solution.right, solution.end),
            wrong=[_answer(wrong, solution.end) for wrong in solution.wrong.values()],
            tolerance=request.tolerance,
            mistakes=str(macros.table(solution.mistakes)),
            solution=str(macros.solution(solution)),
        )
        for solution in solutions
    ]
