"""Moves the answers of a chapter's exercises to the back of the book."""

from typing import NamedTuple

from bs4 import Tag
from markupsafe import Markup

from ...words.catalogue import Catalogue
from ..output import Output
from .linking import link_to
from .markup import parsed, remove, with_class, written
from .parts import Part


class Answer(NamedTuple):
    anchor: str
    label: str
    question: str  # the link back to it
    html: Markup


def _number(item: Tag) -> str:
    first = int(str(item.parent.get("start", "1"))) if item.parent else 1
    return str(first + len(item.find_previous_siblings("li")))


def _label(say: Catalogue, fold: Tag) -> str:
    """An answer within a numbered list has the number of its item, such as 2 or 3.1."""
    items = [item for item in fold.find_parents("li") if item.css.match("ol > li")]
    if not items:
        return say.text("book-to-question")
    return say.text("book-exercise", number=".".join(map(_number, reversed(items))))


def take_answers(output: Output, part: Part) -> list[Answer]:
    """Each leaves a link in its place."""
    answers = []
    for count, fold in enumerate(with_class(part.body, "worked-answer"), 1):
        question = f"{part.anchor}:question-{count}"
        anchor = f"{part.anchor}:answer-{count}"
        label = _label(output.say, fold)
        link = output.theme.render("book/to_answer.html", anchor=question, link=link_to(anchor))
        fold.replace_with(parsed(link))
        remove(fold.find_all("summary", recursive=False))
        answers.append(Answer(anchor, label, link_to(question), written(fold)))
    return answers
