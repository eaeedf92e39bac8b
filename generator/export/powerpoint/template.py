"""An empty presentation to put slides into: our own, or a university's."""

import io
import zipfile
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from lxml import etree
from pptx import Presentation
from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.exc import PythonPptxError
from pptx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from pptx.oxml.ns import qn

from ...archive import stored
from ...figures.shapes import Move
from ...mistake import Mistake, at, quoted
from ...slides.maker import Area
from ...slides.slide import BOTTOM, HEIGHT, LEFT, RIGHT, UNDER_TITLE, Kind
from .master import NO_VIEWS
from .paints import ACCENTS
from .units import EMUS, HUNDREDTHS

TITLES = (PP_PLACEHOLDER.TITLE, PP_PLACEHOLDER.CENTER_TITLE)
BODIES = (PP_PLACEHOLDER.OBJECT, PP_PLACEHOLDER.BODY, PP_PLACEHOLDER.SUBTITLE)
LAYOUT_KINDS: dict[Kind, str] = {"cover": "title", "divider": "secHead", "content": "obj"}
USUAL_TITLE_SIZE = 4400  # where a file names none
ROOMY = 0.75  # of the most room that any layout has
LEAST_SHRINKING = 0.5
CONTENT_TYPES = "[Content_Types].xml"
LARGEST = 500 * 2**20  # bytes, unpacked


def area_of(shape: Any) -> Area:
    left = shape.left / EMUS
    top = shape.top / EMUS
    return Area(left, top, left + shape.width / EMUS, top + shape.height / EMUS)


def placeholder(layout: Any, kinds: tuple[PP_PLACEHOLDER, ...]) -> Any:
    """The largest of these kinds, or None."""
    found = [shape for shape in layout.placeholders if shape.placeholder_format.type in kinds]
    placed = [shape for shape in found if shape.width and shape.height]
    return max(placed, key=lambda shape: shape.width * shape.height, default=None)


class Layout(NamedTuple):
    layout: Any
    title: Any
    body: Any  # None if it has no place for text

    @property
    def room(self) -> float:
        """The scale at which our slides fit into its place for content."""
        area = area_of(self.body)
        return min(area.width / (RIGHT - LEFT), area.height / (BOTTOM - UNDER_TITLE))

    @property
    def title_size(self) -> float:
        """In pixels."""
        sizes = self.title.element.xpath(".//a:lvl1pPr/a:defRPr/@sz")
        master = self.layout.slide_master.element
        sizes += master.xpath("p:txStyles/p:titleStyle/a:lvl1pPr/a:defRPr/@sz")
        return int(sizes[0] if sizes else USUAL_TITLE_SIZE) / HUNDREDTHS


class Template:
    """It can be used for one deck."""

    def __init__(self, content: bytes) -> None:
        self.presentation: Any = Presentation(io.BytesIO(content))
        self._remove_slides()
        every_layout = [
            Layout(layout, placeholder(layout, TITLES), placeholder(layout, BODIES))
            for master in self.presentation.slide_masters
            for layout in master.slide_layouts
        ]
        self.layouts = [layout for layout in every_layout if layout.title is not None]

    def _remove_slides(self) -> None:
        """A university's file has examples. Sections and custom shows would refer to them."""
        root = self.presentation.element
        for entry in root.xpath("p:sldIdLst/p:sldId"):
            self.presentation.part.rels.pop(entry.rId)
            entry.getparent().remove(entry)
        sections = "p:extLst/p:ext[*[local-name()='sectionLst']]"
        for listing in root.xpath(f"p:custShowLst | {sections}"):
            listing.getparent().remove(listing)
        for link in self.presentation.part.rels.values():
            if link.reltype == RELATIONSHIP_TYPE.VIEW_PROPS:  # it can list slides too
                views = link.target_part
                views.blob = NO_VIEWS.encode()
                for id in list(views.rels):
                    views.rels.pop(id)

    @cached_property
    def for_content(self) -> Layout | None:
        """The layout "Title and Content", unless another has much more room for content."""
        rooms = [(layout.room, layout) for layout in self.layouts if layout.body is not None]
        most = max((room for room, _ in rooms), default=0)
        roomy = [layout for room, layout in rooms if room >= ROOMY * most]
        usual = (layout for layout in roomy if layout.layout.element.get("type") == "obj")
        return next(usual, roomy[0] if roomy else None)

    def layout(self, kind: Kind) -> Layout:
        content = self.for_content
        assert content
        for layout in self.layouts:
            is_named_so = layout.layout.element.get("type") == LAYOUT_KINDS[kind]
            is_centred = layout.title.placeholder_format.type == PP_PLACEHOLDER.CENTER_TITLE
            if kind != "content" and (is_named_so or (kind == "cover" and is_centred)):
                return layout
        return content

    @property
    def move(self) -> Move:
        """From our canvas into the room that the layout keeps for content."""
        layout = self.layout("content")
        area = area_of(layout.body)
        scale = layout.room
        left = area.left + (area.width - (RIGHT - LEFT) * scale) / 2
        return Move(left - LEFT * scale, area.top - UNDER_TITLE * scale, scale)

    @property
    def shrinking(self) -> float:
        """How large our slides look on a screen, compared with their look in our own master."""
        return float(self.move.scale * HEIGHT * EMUS / self.presentation.slide_height)

    @property
    def colours(self) -> dict[str, str]:
        """The value of each colour of the theme, by the name that a slide uses for it."""
        master = self.layout("content").layout.slide_master
        theme = etree.fromstring(master.part.part_related_by(RELATIONSHIP_TYPE.THEME).blob)
        (slots,) = master.element.xpath("p:clrMap")
        values = {}
        for name in ("bg1", "tx1", "bg2", "tx2", *ACCENTS):
            (colour,) = theme.iterfind(f".//{qn('a:clrScheme')}/{qn('a:' + slots.get(name))}/*")
            values[name] = f"#{colour.get('lastClr') or colour.get('val')}"
        return values


def _as_a_presentation(path: Path) -> bytes:
    """A .potx file differs from a .pptx file only in what it calls itself."""
    with zipfile.ZipFile(path) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > LARGEST:
            raise Mistake(at(path, None, f"this template holds more than {LARGEST >> 20} MB."))
        files = {name: archive.read(name) for name in archive.namelist()}
    of_a_template = CONTENT_TYPE.PML_TEMPLATE_MAIN.encode()
    of_a_presentation = CONTENT_TYPE.PML_PRESENTATION_MAIN.encode()
    files[CONTENT_TYPES] = files[CONTENT_TYPES].replace(of_a_template, of_a_presentation)
    return stored(files)


def read_template(path: Path) -> Template:
    try:
        template = Template(_as_a_presentation(path))
    except OSError as error:
        raise Mistake(at(path, None, f"cannot read this file ({error.strerror}).")) from error
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError, PythonPptxError) as error:
        problem = "this is not a PowerPoint file that can be read. Save it again as .pptx or .potx."
        raise Mistake(at(path, None, problem)) from error
    content = template.for_content
    if content is None:
        problem = (
            "this template has no layout with both a title and a place for content. Add one in"
            " PowerPoint, under View, Slide Master."
        )
        raise Mistake(at(path, None, problem))
    if template.shrinking < LEAST_SHRINKING:
        problem = (
            f"the slides would shrink to {template.shrinking:.0%} of their size, and a room could"
            f" not read them. Enlarge the content box of the layout {quoted(content.layout.name)}"
            " in PowerPoint, under View, Slide Master."
        )
        raise Mistake(at(path, None, problem))
    return template
