"""A question for a learning platform, in no platform's format yet."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring


class Answer(NamedTuple):
    spellings: Sequence[str]  # of the sequence, as a student may type it
    score: float
    feedback: str = ""  # HTML; the right answer has none


class Question(NamedTuple):
    code: str
    text: str  # HTML
    labels: tuple[str, str]  # HTML, of the blanks for the sequence and for its score
    right: Answer
    wrong: Sequence[Answer]
    tolerance: float
    mistakes: str  # HTML that lists the wrong answers, for a platform that cannot tell them apart
    solution: str  # HTML


def as_entities(text: str, letters: str) -> str:
    return re.sub(f"[{re.escape(letters)}]", lambda found: f"&#{ord(found[0])};", text)


def add(parent: Element, path: str, text: str | None = None, **attributes: str) -> Element:
    """A chain of new elements, as in "name/text". The last takes the text and the attributes."""
    for tag in path.split("/"):
        parent = SubElement(parent, tag)
    parent.text = text
    parent.attrib.update(attributes)
    return parent


def document(root: Element) -> bytes:
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True)) + b"\n"
