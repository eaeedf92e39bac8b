"""Questions as a QTI 1.2 package, as Canvas writes its own: a quiz that draws one of them."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from xml.etree.ElementTree import Element

from ..archive import zipped
from .quiz import Question
from .xml_writing import add, as_entities, document

QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
PACKAGE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
LABELS_PER_BLANK = 1000  # the labels of the first blank are numbered from 1000, and so on
BRACKETS = "[]"  # Canvas takes any [name] for a blank


def qti_zip(title: str, questions: Sequence[Question]) -> bytes:
    """A package for Canvas to import, with one quiz named `title`."""
    # Canvas replaces an earlier import that has the same identifier, so each exam has its own.
    ident = "beambook_" + sha256(repr((title, questions)).encode()).hexdigest()[:16]
    quiz_file = f"{ident}/{ident}.xml"
    files = {
        "imsmanifest.xml": document(_manifest(ident, quiz_file)),
        quiz_file: document(_quiz(ident, title, questions)),
    }
    return zipped(files)


def _manifest(ident: str, quiz_file: str) -> Element:
    manifest = Element("manifest", identifier=f"{ident}_manifest", xmlns=PACKAGE)
    metadata = add(manifest, "metadata")
    add(metadata, "schema", "IMS Content")
    add(metadata, "schemaversion", "1.1.3")
    add(manifest, "organizations")
    resource = add(manifest, "resources/resource", identifier=ident, type="imsqti_xmlv1p2")
    add(resource, "file", href=quiz_file)
    return manifest


def _quiz(ident: str, title: str, questions: Sequence[Question]) -> Element:
    """A quiz with one group of questions, from which each student gets one."""
    quiz = Element("questestinterop", xmlns=QTI)
    assessment = add(quiz, "assessment", ident=ident, title=title)
    root_section = add(assessment, "section", ident="root_section")
    group = add(root_section, "section", ident=f"{ident}_group", title=title)
    selection = add(group, "selection_ordering/selection")
    add(selection, "selection_number", "1")
    add(selection, "selection_extension/points_per_item", str(len(questions[0].blanks)))
    for question in questions:
        _add_item(group, f"{ident}_{question.code}", question)
    return quiz


def _add_item(group: Element, ident: str, question: Question) -> None:
    item = add(group, "item", ident=ident, title=question.code)
    metadata = add(item, "itemmetadata/qtimetadata")
    _add_field(metadata, "question_type", "fill_in_multiple_blanks_question")
    _add_field(metadata, "points_possible", str(len(question.blanks)))

    presentation = add(item, "presentation")
    add(presentation, "material/mattext", _with_blanks(question), texttype="text/html")
    marking = _add_marking(item)
    for place, blank in enumerate(question.blanks, 1):
        spellings = blank.right
        if isinstance(spellings, float):
            spellings = _number_spellings(spellings, question.tolerance)
        numbered = enumerate(spellings, place * LABELS_PER_BLANK)
        labels = {str(number): spelling for number, spelling in numbered}
        _add_blank(presentation, blank.name, labels)
        _add_reward(marking, blank.name, labels, percent=100 / len(question.blanks))

    _add_feedback(item, "general_fb", question.solution)
    _add_feedback(item, "general_incorrect_fb", question.mistakes)


def _add_field(metadata: Element, label: str, entry: str) -> None:
    field = add(metadata, "qtimetadatafield")
    add(field, "fieldlabel", label)
    add(field, "fieldentry", entry)


def _number_spellings(value: float, tolerance: float) -> list[str]:
    """Each way to type a number within the tolerance, the nearest first.

    A blank in Canvas compares text and not numbers, so it needs them all.
    """
    middle = round(value * 1000)
    reach = round(tolerance * 1000)
    thousandths = [middle]
    for distance in range(1, reach + 1):
        thousandths += [middle - distance, middle + distance]
    spellings = [f"{number / 1000:.3f}" for number in thousandths]
    spellings += [spelling.rstrip("0").rstrip(".") for spelling in spellings]
    spellings += [spelling.replace(".", ",") for spelling in spellings]
    spellings += [spelling.replace("-", "−") for spelling in spellings]
    return list(dict.fromkeys(spellings))


def _with_blanks(question: Question) -> str:
    """The question's HTML, followed by a paragraph for each blank."""
    html = as_entities(question.text, BRACKETS)
    for blank in question.blanks:
        html += f"<p>{as_entities(blank.label, BRACKETS)} [{blank.name}]</p>"
    return f"<div>{html}</div>"


def _add_blank(presentation: Element, blank: str, labels: Mapping[str, str]) -> None:
    """Add a blank. `labels` has each text that it accepts, under an identifier."""
    response = add(presentation, "response_lid", ident=f"response_{blank}")
    add(response, "material/mattext", blank)
    choices = add(response, "render_choice")
    for ident, spelling in labels.items():
        label = add(choices, "response_label", ident=ident)
        add(label, "material/mattext", spelling, texttype="text/plain")


def _add_marking(item: Element) -> Element:
    """Add the rules for marking. The first one shows the solution, whatever the answer."""
    marking = add(item, "resprocessing")
    add(
        marking, "outcomes/decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal"
    )
    rule = _add_rule(marking)
    add(rule, "conditionvar/other")
    add(rule, "displayfeedback", feedbacktype="Response", linkrefid="general_fb")
    return marking


def _add_reward(marking: Element, blank: str, labels: Iterable[str], percent: float) -> None:
    """Add the rule that gives a blank's share of the points for any of these labels."""
    rule = _add_rule(marking)
    any_of = add(rule, "conditionvar/or")
    for ident in labels:
        add(any_of, "varequal", ident, respident=f"response_{blank}")
    add(rule, "setvar", f"{percent:.2f}", varname="SCORE", action="Add")


def _add_rule(marking: Element) -> Element:
    """Add an empty rule, after which the marking goes on to the next one."""
    rule = add(marking, "respcondition")
    rule.set("continue", "Yes")
    return rule


def _add_feedback(item: Element, ident: str, html: str) -> None:
    feedback = add(item, "itemfeedback", ident=ident)
    add(feedback, "flow_mat/material/mattext", as_entities(html, BRACKETS), texttype="text/html")
