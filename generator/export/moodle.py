"""Questions as Moodle XML: cloze questions in one category.

A cloze question is HTML with blanks in it, such as {1:NUMERICAL:=right~%0%wrong#feedback}.
"""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from .quiz import Blank, Question
from .xml_writing import add, as_entities, document

# These characters mean something inside a blank. As entities they are safe, since Moodle decodes
# entities only after it has split the blank into its parts.
SYNTAX = '&{}#~\\"%='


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
    """The question's HTML, followed by a paragraph for each blank."""
    html = as_entities(question.text, "{}")
    for blank in question.blanks:
        html += f"<p>{as_entities(blank.label, '{}')} {_blank(blank, question.tolerance)}</p>"
    return html


def _blank(blank: Blank, tolerance: float) -> str:
    right = [blank.right] if isinstance(blank.right, float) else blank.right
    alternatives = [f"={_pattern(entry, tolerance)}" for entry in right]
    for entry, feedback in blank.wrong:
        alternatives.append(f"%0%{_pattern(entry, tolerance)}#{_harmless(feedback)}")
    return "{1:" + _kind(blank) + ":" + "~".join(alternatives) + "}"


def _kind(blank: Blank) -> str:
    if isinstance(blank.right, float):
        return "NUMERICAL"
    # Only an exam of the first edition can have tokens that differ by capitals alone.
    entries = {*blank.right, *(str(wrong.entry) for wrong in blank.wrong)}
    capitals_matter = len({entry.lower() for entry in entries}) < len(entries)
    return "SHORTANSWER_C" if capitals_matter else "SHORTANSWER"


def _pattern(entry: str | float, tolerance: float) -> str:
    """What Moodle compares a student's typing with."""
    if isinstance(entry, str):
        return _harmless(entry.replace("*", "\\*"))  # a bare * would match anything
    return f"{entry:.3f}:{tolerance}"


def _harmless(text: str) -> str:
    return as_entities(text, SYNTAX).replace("<", "&lt;").replace(">", "&gt;")
