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
from ..slides.slide import LEFT, RIGHT, SENTENCE_TOP, TITLE_Y, WIDTH, Deck, Slide
from .direction import with_marks
from .drawingml import FONT, DrawingMl, emus

TITLE_ONLY = 5  # among the layouts that python-pptx begins with
TITLE_HEIGHT = 52
LONGEST_TITLE = 255  # that the file's properties can hold
FIXED_DATE = datetime(2000, 1, 1)  # so that the same deck gives the same bytes
NOTES_MASTER = RELATIONSHIP_TYPE.NOTES_MASTER


def _widen(presentation: Any) -> None:
    """Stretch python-pptx's 4:3 layouts to 16:9, for the slides that a teacher will add.

    They have the height of our slides already.
    """
    across = emus(WIDTH) / presentation.slide_width
    presentation.slide_width = emus(WIDTH)
    del presentation.element.sldSz.attrib["type"]  # it still says screen4x3
    for layout in (presentation.slide_master, *presentation.slide_layouts):
        for shape in layout.placeholders:
            if shape.element.spPr.xfrm is not None:  # or else it follows the master
                shape.left = round(shape.left * across)
                shape.width = round(shape.width * across)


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
    """Add the master of the notes to the presentation's list, which python-pptx does not do.

    Keynote is reported to refuse a file without it: see issue 1051 of python-pptx.
    """
    link = presentation.part.relate_to(presentation.part.notes_master_part, NOTES_MASTER)
    entry = f'<p:notesMasterId r:id="{link}"/>'
    listing = parse_xml(f"<p:notesMasterIdLst {nsdecls('p', 'r')}>{entry}</p:notesMasterIdLst>")
    presentation.element.sldMasterIdLst.addnext(listing)


def _describe(presentation: Any, title: str) -> None:
    """Set the file's title, and clear the author and the dates that python-pptx begins with."""
    properties = presentation.core_properties
    properties.title = title[:LONGEST_TITLE]
    properties.author = ""
    properties.last_modified_by = ""
    properties.comments = ""
    properties.created = FIXED_DATE
    properties.modified = FIXED_DATE


def _fill_title(placeholder: Any, title: Label, palette: Palette) -> None:
    placeholder.left = emus(LEFT)
    placeholder.top = emus(TITLE_Y - TITLE_HEIGHT / 2)
    placeholder.width = emus(RIGHT - LEFT)
    placeholder.height = emus(TITLE_HEIGHT)

    frame = placeholder.text_frame
    frame.text = with_marks(title.text).text
    frame.auto_size = MSO_AUTO_SIZE.NONE
    frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
    frame.paragraphs[0].alignment = PP_ALIGN.LEFT

    font = frame.paragraphs[0].runs[0].font
    font.name = FONT
    font.size = Emu(emus(title.size))
    font.bold = True
    colour = palette[title.fill].removeprefix("#")
    font.color.rgb = RGBColor.from_string(colour)  # type: ignore[no-untyped-call]


def _shapes_xml(slide: Slide, palette: Palette) -> str:
    """All of a slide but its title. Adding shapes one by one would take ten times as long."""
    writer = DrawingMl(palette)
    sentence = slide.sentence
    frame = LEFT, SENTENCE_TOP, RIGHT, SENTENCE_TOP + sentence.height
    shapes = writer.paragraph(Label(0, 0, sentence.text, size=sentence.size), frame)
    shapes += writer.group(slide.body, slide.id, slide.alt)
    for label in slide.foot:
        shapes += writer.label(label)
    return f"<p:spTree {nsdecls('p', 'a')}>{shapes}</p:spTree>"


def _add_slide(presentation: Any, slide: Slide, palette: Palette) -> None:
    added = presentation.slides.add_slide(presentation.slide_layouts[TITLE_ONLY])
    added.name = slide.id
    _fill_title(added.shapes.title, slide.title, palette)
    added.shapes.element.extend(parse_xml(_shapes_xml(slide, palette)))
    added.notes_slide.notes_text_frame.text = with_marks(slide.notes).text


def as_pptx(deck: Deck, palette: Palette) -> dict[str, bytes]:
    """The files within a PowerPoint file, by name. The caller zips them, with no dates."""
    presentation = Presentation()
    _widen(presentation)
    _drop_leftovers(presentation)
    _describe(presentation, deck.title)
    for slide in deck.slides:
        _add_slide(presentation, slide, palette)
    _list_notes_master(presentation)
    buffer = io.BytesIO()
    presentation.save(buffer)
    with zipfile.ZipFile(buffer) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
