"""Questions as Moodle XML: cloze questions in one category."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from .quiz import Answer, Question, add, as_entities, document

# Moodle decodes entities in a blank's answers and feedback only after it has split them up.
SYNTAX = '&{}#~\\/"<>%='


def _blank(kind: str, alternatives: Sequence[tuple[str, Answer]]) -> str:
    """Several mistakes can lead to one answer, which then has the feedback of them all."""
    feedback: dict[str, list[str]] = {}
    for text, answer in alternatives:
        feedback.setdefault(text, []).append(answer.feedback)
    parts = (
        f"%0%{text}#{as_entities(' '.join(said), SYNTAX)}" if all(said) else f"={text}"
        for text, said in feedback.items()
    )
    return f"{{1:{kind}:{'~'.join(parts)}}}"


def _text(question: Question) -> str:
    answers = [question.right, *question.wrong]
    typed = [(each, answer) for answer in answers for each in answer.spellings]
    cased = len({text.lower() for text, _ in typed}) < len({text for text, _ in typed})
    # In a short answer, * stands for anything.
    sequences = [(as_entities(text.replace("*", "\\*"), SYNTAX), answer) for text, answer in typed]
    scores = [(f"{each.score:.3f}:{question.tolerance}", each) for each in answers]
    blanks = (
        _blank("SHORTANSWER_C" if cased else "SHORTANSWER", sequences),
        _blank("NUMERICAL", scores),
    )
    lines = (
        f"<p>{label} {blank}</p>" for label, blank in zip(question.labels, blanks, strict=True)
    )
    return as_entities(question.text, "{}") + "".join(lines)


def moodle_xml(title: str, questions: Sequence[Question]) -> bytes:
    quiz = Element("quiz")
    add(
        add(quiz, "question", type="category"),
        "category/text",
        "$course$/top/" + title.replace("/", "//"),
    )
    for each in questions:
        question = add(quiz, "question", type="cloze")
        add(question, "name/text", each.code)
        add(add(question, "questiontext", format="html"), "text", _text(each))
        add(add(question, "generalfeedback", format="html"), "text", each.solution)
    return document(quiz)
