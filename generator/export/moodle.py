"""Questions as Moodle XML: cloze questions in one category.

A cloze question is HTML with blanks in it, such as {1:NUMERICAL:=right~%0%wrong#feedback}.
"""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from .quiz import Answer, Question
from .xml_writing import add, as_entities, document

# These characters mean something inside a blank. As entities they are safe, since Moodle decodes
# entities only after it has split the blank into its parts.
SYNTAX = '&{}#~\\/"<>%='


def moodle_xml(title: str, questions: Sequence[Question]) -> bytes:
    """A file for Moodle's question bank, with the questions in a category named `title`."""
    quiz = Element("quiz")
    category = add(quiz, "question", type="category")
    name = title.replace("/", "//")  # a single slash would begin a subcategory
    add(category, "category/text", f"$course$/top/{name}")
    for question in questions:
        element = add(quiz, "question", type="cloze")
        add(element, "name/text", question.code)
        text = add(element, "questiontext", format="html")
        add(text, "text", _cloze(question))
        feedback = add(element, "generalfeedback", format="html")
        add(feedback, "text", question.solution)
    return document(quiz)


def _cloze(question: Question) -> str:
    """The question's HTML, followed by its two blanks."""
    answers = [question.right, *question.wrong]
    sequence_label, score_label = question.labels
    return (
        as_entities(question.text, "{}")
        + f"<p>{sequence_label} {_sequence_blank(answers)}</p>"
        + f"<p>{score_label} {_score_blank(answers, question.tolerance)}</p>"
    )


def _sequence_blank(answers: Sequence[Answer]) -> str:
    spellings = set()
    patterns = []
    for answer in answers:
        for spelling in answer.spellings:
            spellings.add(spelling)
            pattern = spelling.replace("*", "\\*")  # a bare * would match anything
            patterns.append((as_entities(pattern, SYNTAX), answer))
    in_lower_case = {spelling.lower() for spelling in spellings}
    capitals_matter = len(in_lower_case) < len(spellings)
    return _blank("SHORTANSWER_C" if capitals_matter else "SHORTANSWER", patterns)


def _score_blank(answers: Sequence[Answer], tolerance: float) -> str:
    patterns = [(f"{answer.score:.3f}:{tolerance}", answer) for answer in answers]
    return _blank("NUMERICAL", patterns)


def _blank(kind: str, patterns: Sequence[tuple[str, Answer]]) -> str:
    """A blank worth one point. Each pattern says what a student types who gives that answer."""
    # Several slips can lead to one pattern, which then has the feedback of them all.
    feedback_by_pattern: dict[str, list[str]] = {}
    for pattern, answer in patterns:
        feedback_by_pattern.setdefault(pattern, []).append(answer.feedback)
    alternatives = []
    for pattern, feedback in feedback_by_pattern.items():
        is_right = "" in feedback  # only the right answer has no feedback
        if is_right:
            alternatives.append(f"={pattern}")
        else:
            explanation = as_entities(" ".join(feedback), SYNTAX)
            alternatives.append(f"%0%{pattern}#{explanation}")
    return "{1:" + kind + ":" + "~".join(alternatives) + "}"
