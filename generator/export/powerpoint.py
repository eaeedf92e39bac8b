"""Slides as a PowerPoint file of native shapes, with titles, alt text and speaker notes."""

import io
import zipfile
from datetime import datetime
from typing import Any

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.text import MSO_AUTO_SIZE, PP_ALIGN
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Emu

from ..figures.palette import Palette
from ..figures.shapes import Label
from ..slides.slide import HEIGHT, LEFT, RIGHT, SENTENCE_TOP, TITLE_Y, WIDTH, Deck, Slide
from .direction import with_marks
from .drawingml import FONT, DrawingMl, emus

TITLE_ONLY = 5  # among the layouts that python-pptx begins with
TITLE_HEIGHT = 52
NOTES_MASTER = RELATIONSHIP_TYPE.NOTES_MASTER


def _widen(presentation: Any) -> None:
    """python-pptx begins at 4:3. Its layouts have to suit the slides that a teacher will add."""
    across, down = emus(WIDTH) / presentation.slide_width, emus(HEIGHT) / presentation.slide_height
    presentation.slide_width, presentation.slide_height = emus(WIDTH), emus(HEIGHT)
    del presentation.element.sldSz.attrib["type"]  # it still says screen4x3
    for sheet in (presentation.slide_master, *presentation.slide_layouts):
        for shape in sheet.placeholders:
            if shape.element.spPr.xfrm is not None:  # or else it follows the master
                shape.left, shape.width = round(shape.left * across), round(shape.width * across)
                shape.top, shape.height = round(shape.top * down), round(shape.height * down)


def _drop_leftovers(presentation: Any) -> None:
    """Remove the optional parts that describe python-pptx's empty 4:3 file, and not ours."""
    package = presentation.part.package
    for owner, kind in (
        (package, RELATIONSHIP_TYPE.EXTENDED_PROPERTIES),
        (package, RELATIONSHIP_TYPE.THUMBNAIL),
        (presentation.part, RELATIONSHIP_TYPE.PRINTER_SETTINGS),
    ):
        link = owner.relate_to(owner.part_related_by(kind), kind)
        owner.drop_rel(link)


def _list_notes_master(presentation: Any) -> None:
    """python-pptx makes a master for the notes, but leaves it out of the presentation's list.

    Keynote is reported to refuse such a file: see issue 1051 of python-pptx.
    """
    link = presentation.part.relate_to(presentation.part.notes_master_part, NOTES_MASTER)
    entry = f'<p:notesMasterId r:id="{link}"/>'
    listing = parse_xml(f"<p:notesMasterIdLst {nsdecls('p', 'r')}>{entry}</p:notesMasterIdLst>")
    presentation.element.sldMasterIdLst.addnext(listing)


def _title(shape: Any, label: Label, palette: Palette) -> None:
    box = LEFT, TITLE_Y - TITLE_HEIGHT / 2, RIGHT - LEFT, TITLE_HEIGHT
    shape.left, shape.top, shape.width, shape.height = map(emus, box)
    frame = shape.text_frame
    frame.text, frame.auto_size = with_marks(label.text).text, MSO_AUTO_SIZE.NONE
    frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
    frame.paragraphs[0].alignment = PP_ALIGN.LEFT
    font = frame.paragraphs[0].runs[0].font
    font.name, font.size, font.bold = FONT, Emu(emus(label.size)), True
    font.color.rgb = RGBColor(*bytes.fromhex(palette[label.fill][1:]))  # type: ignore[no-untyped-call]


def _add(presentation: Any, slide: Slide, palette: Palette) -> None:
    made, draw = (
        presentation.slides.add_slide(presentation.slide_layouts[TITLE_ONLY]),
        DrawingMl(palette),
    )
    made.name = slide.id
    _title(made.shapes.title, slide.title, palette)
    text, _, size = slide.sentence
    box = LEFT, SENTENCE_TOP, RIGHT, SENTENCE_TOP + slide.sentence.height
    # Written as XML in one piece: a call for each shape would take ten times as long.
    shapes = draw.text(Label(0, 0, text, size=size), box) + draw.group(
        slide.body, slide.id, slide.alt
    )
    shapes += "".join(map(draw.text, slide.foot))
    made.shapes.element.extend(parse_xml(f"<p:spTree {nsdecls('p', 'a')}>{shapes}</p:spTree>"))
    made.notes_slide.notes_text_frame.text = with_marks(slide.notes).text


def as_pptx(deck: Deck, palette: Palette) -> dict[str, bytes]:
    """The files of the archive, for a caller that zips them with no dates."""
    presentation = Presentation()
    _widen(presentation)
    _drop_leftovers(presentation)
    about = presentation.core_properties
    about.title, about.author, about.last_modified_by, about.comments = deck.title[:255], "", "", ""
    about.created = about.modified = datetime(2000, 1, 1)
    for slide in deck.slides:
        _add(presentation, slide, palette)
    _list_notes_master(presentation)
    buffer = io.BytesIO()
    presentation.save(buffer)
    with zipfile.ZipFile(buffer) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
