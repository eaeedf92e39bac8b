"""Two small markers, which read a quiz as Moodle and Canvas do and mark what a student types.

They use none of beambook's code.
"""

import html
import re
import zipfile
from decimal import Decimal
from typing import NamedTuple
from xml.etree import ElementTree

BLANK = re.compile(r"\{(\d+):([A-Z_]+):(.+?)(?<!\\)\}")
ALTERNATIVE = re.compile(r"(?:(=)|%(\d+)%)(.+?)(?:(?<![\\&])#(.*))?")


class Marked(NamedTuple):
    points: float
    feedback: str


def _matches_text(pattern, typed, flags):
    """In a short answer, * stands for anything and \\* for a star."""
    pieces = re.split(r"(?<!\\)\*", pattern)
    regex = ".*".join(re.escape(piece.replace("\\*", "*")) for piece in pieces)
    return re.fullmatch(regex, typed, flags) is not None


def _matches(kind, pattern, typed):
    if kind == "NUMERICAL":
        number, tolerance = pattern.split(":")
        # Under an English interface a comma parts thousands, and a true minus sign is no sign.
        digits = re.match(r"-?[\d.]+", typed.replace(",", ""))
        return bool(digits) and abs(Decimal(digits[0]) - Decimal(number)) <= Decimal(tolerance)
    flags = {"SHORTANSWER": re.IGNORECASE, "SHORTANSWER_C": re.NOFLAG}
    return _matches_text(pattern, typed, flags[kind])


def _mark_blank(weight, kind, alternatives, typed):
    """The first alternative that matches decides."""
    for alternative in alternatives.split("~"):
        equals, percent, pattern, feedback = ALTERNATIVE.fullmatch(alternative).groups("")
        if _matches(kind, html.unescape(pattern), typed):
            share = 1 if equals else int(percent) / 100
            return Marked(int(weight) * share, html.unescape(feedback))
    return Marked(0, "")


class MoodleQuestion:
    """A cloze question. Each blank is {weight:KIND:alternative~alternative}."""

    def __init__(self, element):
        assert element.get("type") == "cloze"
        self.code = element.findtext("name/text")
        self.text = element.findtext("questiontext/text")
        self.solution = element.findtext("generalfeedback/text")

    def mark(self, *typed):
        points = 0
        feedback = []
        for blank, entry in zip(BLANK.findall(self.text), typed, strict=True):
            marked = _mark_blank(*blank, entry.strip())
            points += marked.points
            feedback.append(marked.feedback)
        return Marked(points, " ".join(feedback).strip())


def _holds(test, responses):
    """Whether a test inside a QTI <conditionvar> is true."""
    tag = test.tag.partition("}")[2]
    if tag == "varequal":
        return responses[test.get("respident")] == test.text
    if tag == "or":
        return any(_holds(part, responses) for part in test)
    assert tag == "other"
    return True


class CanvasQuestion:
    """A QTI 1.2 item with blanks. What is typed in a blank picks the label with that text."""

    def __init__(self, item):
        self.item = item
        self.code = item.get("title")
        self.text = item.findtext("{*}presentation/{*}material/{*}mattext")
        self.solution = self._feedback("general_fb")
        self.fields = {
            field.findtext("{*}fieldlabel"): field.findtext("{*}fieldentry")
            for field in item.iterfind(".//{*}qtimetadatafield")
        }
        assert self.fields["question_type"] == "fill_in_multiple_blanks_question"

    def _feedback(self, ident):
        return self.item.findtext(f"{{*}}itemfeedback[@ident='{ident}']//{{*}}mattext")

    def _responses(self, typed):
        responses = {}
        for blank, entry in zip(re.findall(r"\[(\w+)\]", self.text), typed, strict=True):
            ident = f"response_{blank}"
            responses[ident] = None
            response = self.item.find(f".//{{*}}response_lid[@ident='{ident}']")
            for label in response.iterfind(".//{*}response_label"):
                if label.findtext(".//{*}mattext").lower() == entry.strip().lower():
                    responses[ident] = label.get("ident")
        return responses

    def mark(self, *typed):
        responses = self._responses(typed)
        score = 0
        for condition in self.item.iterfind("{*}resprocessing/{*}respcondition"):
            if not all(_holds(test, responses) for test in condition.find("{*}conditionvar")):
                continue
            for change in condition.iterfind("{*}setvar"):
                assert change.attrib == {"varname": "SCORE", "action": "Add"}
                score += float(change.text)
            if condition.get("continue") != "Yes":
                break
        most = float(self.item.find(".//{*}decvar[@varname='SCORE']").get("maxvalue"))
        points = float(self.fields["points_possible"]) * score / most
        points = round(points, 2)  # each blank's share is a rounded percentage
        if points == float(self.fields["points_possible"]):
            return Marked(points, "")
        return Marked(points, self._feedback("general_incorrect_fb"))


def moodle_questions(folder):
    _category, *questions = ElementTree.parse(folder / "moodle.xml").getroot()
    return [MoodleQuestion(question) for question in questions]


def canvas_quiz(folder):
    """The root of the file that the package's manifest names."""
    with zipfile.ZipFile(folder / "qti.zip") as package:
        manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
        return ElementTree.fromstring(package.read(manifest.find(".//{*}file").get("href")))


def canvas_questions(folder):
    return [CanvasQuestion(item) for item in canvas_quiz(folder).iterfind(".//{*}item")]
