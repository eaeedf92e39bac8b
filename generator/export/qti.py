"""Questions as a QTI 1.2 package, as Canvas writes its own: a quiz that draws one of them."""

from collections.abc import Sequence
from hashlib import sha256
from xml.etree.ElementTree import Element

from ..archive import zipped
from .quiz import Question, add, as_entities, document

QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
PACKAGE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
POINTS = "2"


def _scores(question: Question) -> list[str]:
    """A blank takes text, so it needs every number within the tolerance, as it may be typed."""
    middle, reach = round(question.right.score * 1000), round(question.tolerance * 1000)
    texts = [
        f"{n / 1000:.3f}"
        for n in sorted(range(middle - reach, middle + reach + 1), key=lambda n: abs(n - middle))
    ]
    texts += [each.rstrip("0").rstrip(".") for each in texts]
    texts += [each.replace(".", ",") for each in texts]
    return list(dict.fromkeys(texts + [each.replace("-", "−") for each in texts]))


def _html(parent: Element, path: str, html: str) -> None:
    add(parent, f"{path}/mattext", as_entities(html, "[]"), texttype="text/html")


def _item(group: Element, question: Question, ident: str) -> None:
    item = add(group, "item", ident=ident, title=question.code)
    fields = add(item, "itemmetadata/qtimetadata")
    for label, entry in (
        ("question_type", "fill_in_multiple_blanks_question"),
        ("points_possible", POINTS),
    ):
        field = add(fields, "qtimetadatafield")
        add(field, "fieldlabel", label)
        add(field, "fieldentry", entry)
    blanks = {"answer_sequence": question.right.spellings, "answer_score": _scores(question)}
    lines = "".join(
        f"<p>{label} [{blank}]</p>" for label, blank in zip(question.labels, blanks, strict=True)
    )
    shown, marking = add(item, "presentation"), add(item, "resprocessing")
    add(
        shown,
        "material/mattext",
        f"<div>{as_entities(question.text, '[]')}{lines}</div>",
        texttype="text/html",
    )
    add(
        marking, "outcomes/decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal"
    )
    always = add(marking, "respcondition", **{"continue": "Yes"})
    add(always, "conditionvar/other")
    add(always, "displayfeedback", feedbacktype="Response", linkrefid="general_fb")
    for place, (blank, accepted) in enumerate(blanks.items(), 1):
        response = add(shown, "response_lid", ident=f"response_{blank}")
        add(response, "material/mattext", blank)
        choices, condition = (
            add(response, "render_choice"),
            add(marking, "respcondition", **{"continue": "Yes"}),
        )
        either = add(condition, "conditionvar/or")
        for n, text in enumerate(accepted, 1000 * place):
            add(
                add(choices, "response_label", ident=str(n)),
                "material/mattext",
                text,
                texttype="text/plain",
            )
            add(either, "varequal", str(n), respident=f"response_{blank}")
        add(condition, "setvar", "50.00", varname="SCORE", action="Add")
    for name, html in (
        ("general_fb", question.solution),
        ("general_incorrect_fb", question.mistakes),
    ):
        _html(add(item, "itemfeedback", ident=name), "flow_mat/material", html)


def qti_zip(title: str, questions: Sequence[Question]) -> bytes:
    # Canvas replaces an earlier import that has the same identifier.
    ident = "beambook_" + sha256(repr((title, questions)).encode()).hexdigest()[:16]
    quiz = Element("questestinterop", xmlns=QTI)
    top = add(add(quiz, "assessment", ident=ident, title=title), "section", ident="root_section")
    group = add(top, "section", ident=f"{ident}_group", title=title)
    selection = add(group, "selection_ordering/selection")
    add(selection, "selection_number", "1")
    add(selection, "selection_extension/points_per_item", POINTS)
    for each in questions:
        _item(group, each, f"{ident}_{each.code}")
    manifest, file = (
        Element("manifest", identifier=f"{ident}_manifest", xmlns=PACKAGE),
        f"{ident}/{ident}.xml",
    )
    about = add(manifest, "metadata")
    add(about, "schema", "IMS Content")
    add(about, "schemaversion", "1.1.3")
    add(manifest, "organizations")
    add(
        add(manifest, "resources/resource", identifier=ident, type="imsqti_xmlv1p2"),
        "file",
        href=file,
    )
    return zipped({"imsmanifest.xml": document(manifest), file: document(quiz)})
