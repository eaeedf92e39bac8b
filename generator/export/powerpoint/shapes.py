"""Shapes as DrawingML, the native shapes of PowerPoint."""

from collections.abc import Sequence
from html import escape
from itertools import count, pairwise

from ..figures.bounds import ANCHORS, Bounds, bounds, bounds_of_all
from ..figures.palette import Palette
from ..figures.shapes import Band, Box, Colour, Dot, Label, Line, Node, Point, Shape, Tiles
from .direction import with_marks
from .svg import OUTLINE

EMUS = 9525  # PowerPoint's units of length in a pixel
HUNDREDTHS = 75  # hundredths of a point in a pixel
WHOLE = 100_000  # how DrawingML writes 100%
FIRST_ID = 100  # above the ids of a slide's placeholders
LONGEST_NAME = 30
FONT = "Arial"
ALIGNS = {"start": "l", "middle": "ctr", "end": "r"}


def emus(pixels: float) -> int:
    """A length in PowerPoint's unit."""
    return round(pixels * EMUS)


def _flag(is_on: bool) -> str:
    return "1" if is_on else "0"


def _place(frame: Bounds, offset_tag: str = "off", extent_tag: str = "ext") -> str:
    left, top, right, bottom = map(emus, frame)
    offset = f'<a:{offset_tag} x="{left}" y="{top}"/>'
    extent = f'<a:{extent_tag} cx="{right - left}" cy="{bottom - top}"/>'
    return offset + extent


def _roomy_frame(label: Label) -> Bounds:
    """A frame for the label with room to spare, so that a wider font does not make it wrap."""
    left, top, right, bottom = bounds(label)
    spare = 0.5 * label.size + 0.02 * (right - left)
    share_on_left = ANCHORS[label.anchor]
    return left - spare * share_on_left, top, right + spare * (1 - share_on_left), bottom


class _Path:
    """The outline of a free-form shape. DrawingML measures it from the corner of its frame."""

    def __init__(self, frame: Bounds, start: Point) -> None:
        self.left, self.top, self.right, self.bottom = frame
        self.commands = ""
        self._add("moveTo", start)

    def _add(self, command: str, *points: Point) -> None:
        self.commands += f"<a:{command}>"
        for x, y in points:
            self.commands += f'<a:pt x="{emus(x - self.left)}" y="{emus(y - self.top)}"/>'
        self.commands += f"</a:{command}>"

    def line_to(self, point: Point) -> None:
        self._add("lnTo", point)

    def follow(self, points: Sequence[Point], smooth: bool) -> None:
        """Go through the points. The path must already be at the first of them."""
        for (x, y), (to_x, to_y) in pairwise(points):
            if smooth and y != to_y:
                halfway = (x + to_x) / 2
                self._add("cubicBezTo", (halfway, y), (halfway, to_y), (to_x, to_y))
            else:
                self.line_to((to_x, to_y))

    def close(self) -> None:
        self.commands += "<a:close/>"

    def geometry(self) -> str:
        # A program divides by these, and a level line has no height.
        width = max(1, emus(self.right - self.left))
        height = max(1, emus(self.bottom - self.top))
        path = f'<a:path w="{width}" h="{height}">{self.commands}</a:path>'
        return f"<a:custGeom><a:pathLst>{path}</a:pathLst></a:custGeom>"


class DrawingMl:
    """Writes the shapes of one slide as XML, and gives each of them an id."""

    def __init__(self, palette: Palette) -> None:
        self.palette = palette
        self.ids = count(FIRST_ID)

    def group(self, shapes: Sequence[Shape], name: str, alt: str = "") -> str:
        """The shapes as one group. `alt` describes it for a screen reader."""
        identity = f'id="{next(self.ids)}" name="{name}"'
        if alt:
            identity += f' descr="{escape(with_marks(alt).text)}"'
        frame = bounds_of_all(shapes)
        # With the same frame outside and inside, a group neither moves nor scales its members.
        place = _place(frame) + _place(frame, "chOff", "chExt")
        members = "".join(self._shape(shape) for shape in shapes)
        return (
            f"<p:grpSp><p:nvGrpSpPr><p:cNvPr {identity}/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>"
            f"<p:grpSpPr><a:xfrm>{place}</a:xfrm></p:grpSpPr>{members}</p:grpSp>"
        )

    def label(self, label: Label) -> str:
        """A text box that holds the label on one line."""
        return self._text_box(label, _roomy_frame(label), vertical_anchor="ctr")

    def paragraph(self, label: Label, frame: Bounds) -> str:
        """A text box in which the label's text wraps. It lies at `frame`, and not at the label."""
        return self._text_box(label, frame, vertical_anchor="t")

    def _shape(self, shape: Shape) -> str:
        match shape:
            case Node():
                return self.group(shape.marks, f"c{shape.id}")
            case Label():
                return self.label(shape)
            case Line():
                return self._line(shape)
            case Band():
                return self._band(shape)
            case Dot():
                return self._dot(shape)
            case Box():
                return self._box(shape)
            case Tiles():
                return self._tiles(shape)

    def _line(self, line: Line) -> str:
        frame = bounds(line)
        path = _Path(frame, line.points[0])
        path.follow(line.points, line.smooth)
        outline = self._outline(line.stroke, line.width, line.opacity, line.dashed)
        return self._element("Line", frame, path.geometry() + self._fill(None) + outline)

    def _band(self, band: Band) -> str:
        frame = bounds(band)
        path = _Path(frame, band.upper[0])
        path.follow(band.upper, smooth=True)
        path.line_to(band.lower[-1])
        path.follow(band.lower[::-1], smooth=True)
        path.close()
        return self._element("Band", frame, path.geometry() + self._fill(band.fill, band.opacity))

    def _dot(self, dot: Dot) -> str:
        geometry = '<a:prstGeom prst="ellipse"><a:avLst/></a:prstGeom>'
        paint = self._fill(dot.fill) + self._outline(dot.stroke)
        return self._element("Dot", bounds(dot), geometry + paint)

    def _box(self, box: Box) -> str:
        shorter_side = min(box.width, box.height)
        rounding = min(WHOLE // 2, round(WHOLE * box.radius / shorter_side))
        geometry = (
            f'<a:prstGeom prst="roundRect"><a:avLst><a:gd name="adj" fmla="val {rounding}"/>'
            "</a:avLst></a:prstGeom>"
        )
        paint = self._fill(box.fill, box.opacity) + self._outline(box.stroke, dashed=box.dashed)
        return self._element("Box", bounds(box), geometry + paint)

    def _tiles(self, tiles: Tiles) -> str:
        return "".join(
            self._box(Box(x, tiles.y, width, tiles.height, fill=tiles.fill, opacity=tiles.opacity))
            for x, width in tiles.spans
        )

    def _text_box(self, label: Label, frame: Bounds, vertical_anchor: str) -> str:
        text, rtl = with_marks(label.text)
        strong = with_marks(label.strong).text
        stretches = self._stretch(label, text, label.bold) + self._stretch(label, strong, bold=True)
        body = (
            f'<p:txBody><a:bodyPr wrap="square" anchor="{vertical_anchor}"'
            ' lIns="0" tIns="0" rIns="0" bIns="0"><a:noAutofit/></a:bodyPr>'
            f'<a:p><a:pPr algn="{ALIGNS[label.anchor]}" rtl="{_flag(rtl)}"/>{stretches}</a:p>'
            "</p:txBody>"
        )
        look = '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom><a:noFill/>'
        return self._element((text + strong)[:LONGEST_NAME], frame, look, body)

    def _stretch(self, label: Label, text: str, bold: bool) -> str:
        """A part of the label's text that has one weight."""
        if not text:
            return ""
        return (
            f'<a:r><a:rPr sz="{round(label.size * HUNDREDTHS)}" b="{_flag(bold)}">'
            f'{self._fill(label.fill)}<a:latin typeface="{FONT}"/><a:cs typeface="{FONT}"/></a:rPr>'
            f"<a:t>{escape(text)}</a:t></a:r>"
        )

    def _fill(self, colour: Colour | None, opacity: float = 1) -> str:
        if colour is None:
            return "<a:noFill/>"
        alpha = f'<a:alpha val="{round(opacity * WHOLE)}"/>' if opacity != 1 else ""
        value = self.palette[colour].removeprefix("#")
        return f'<a:solidFill><a:srgbClr val="{value}">{alpha}</a:srgbClr></a:solidFill>'

    def _outline(
        self,
        colour: Colour | None,
        width: float = OUTLINE,
        opacity: float = 1,
        dashed: bool = False,
    ) -> str:
        dashes = '<a:prstDash val="sysDash"/>' if dashed else ""
        return f'<a:ln w="{emus(width)}" cap="flat">{self._fill(colour, opacity)}{dashes}</a:ln>'

    def _element(self, name: str, frame: Bounds, look: str, text_body: str = "") -> str:
        """The XML around any single shape. `look` is its geometry and its paint."""
        kind = '<p:cNvSpPr txBox="1"/>' if text_body else "<p:cNvSpPr/>"
        return (
            f'<p:sp><p:nvSpPr><p:cNvPr id="{next(self.ids)}" name="{escape(name)}"/>{kind}<p:nvPr/>'
            f"</p:nvSpPr><p:spPr><a:xfrm>{_place(frame)}</a:xfrm>{look}</p:spPr>{text_body}</p:sp>"
        )
