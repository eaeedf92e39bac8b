"""A whole deck, in our own master or in a template's."""

import io
import zipfile
from datetime import datetime
from typing import Any

from babel.core import Locale, get_global
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls

from ...figures.palette import Palette
from ...slides.slide import Deck
from .master import empty_presentation
from .paints import Paints
from .slide import SlideWriter
from .template import Template

LONGEST_TITLE = 255  # that the file's properties can hold
FIXED_DATE = datetime(2000, 1, 1)  # so that the same deck gives the same bytes
NOTES_MASTER = RELATIONSHIP_TYPE.NOTES_MASTER


def _drop_leftovers(presentation: Any) -> None:
    """Remove a template's thumbnail and properties, which describe its own slides and not ours."""
    links = presentation.part.package._rels
    for id, link in list(links.items()):
        if link.reltype != RELATIONSHIP_TYPE.OFFICE_DOCUMENT:
            links.pop(id)


def _list_notes_master(presentation: Any) -> None:
    """Add the master of the notes to the presentation's list, which python-pptx does not do.

    Keynote is reported to refuse a file without it: see issue 1051 of python-pptx.
    """
    if presentation.element.xpath("p:notesMasterIdLst"):
        return
    link = presentation.part.relate_to(presentation.part.notes_master_part, NOTES_MASTER)
    entry = f'<p:notesMasterId r:id="{link}"/>'
    listing = parse_xml(f"<p:notesMasterIdLst {nsdecls('p', 'r')}>{entry}</p:notesMasterIdLst>")
    presentation.element.sldMasterIdLst.addnext(listing)


def _describe(presentation: Any, deck: Deck) -> None:
    """Set the file's title and language, and clear the author and the dates that it began with."""
    properties = presentation.core_properties
    properties.title = deck.title[:LONGEST_TITLE]
    properties.language = deck.language
    properties.author = ""
    properties.last_modified_by = ""
    properties.comments = ""
    properties.created = FIXED_DATE
    properties.modified = FIXED_DATE


def _with_its_region(language: str) -> str:
    """PowerPoint chooses its dictionary by a code such as de-DE."""
    if language == "en":
        return "en-GB"  # which is how the course spells
    likely = get_global("likely_subtags").get(language)
    return f"{language}-{Locale.parse(likely).territory}" if likely else language


def as_pptx(deck: Deck, palette: Palette, template: Template | None) -> dict[str, bytes]:
    """The files within a PowerPoint file, by name. The caller zips them, with no dates."""
    deck = deck._replace(language=_with_its_region(deck.language))
    template = template or Template(empty_presentation(palette, deck.language, deck.foot.size))
    presentation = template.presentation
    _drop_leftovers(presentation)
    _describe(presentation, deck)
    paints = Paints(palette, template.colours)
    for number in deck.numbers:
        SlideWriter(template, paints, deck, number).write()
    _list_notes_master(presentation)
    buffer = io.BytesIO()
    presentation.save(buffer)
    with zipfile.ZipFile(buffer) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
