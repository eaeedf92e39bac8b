"""Shapes as DrawingML, the native shapes of PowerPoint."""

from collections.abc import Sequence
from html import escape
from itertools import count, pairwise

from ..figures.bounds import ANCHORS, Bounds, bounds, bounds_of_all
from ..figures.palette import Palette
from ..figures.shapes import Band, Box, Colour, Dot, Label, Line, Node, Point, Shape
from .direction import with_marks
from .svg import OUTLINE

EMUS = 9525  # in a pixel
HUNDREDTHS = 75  # of a point, in a pixel
FONT = "Arial"
ALIGNS = {"start": "l", "middle": "ctr", "end": "r"}


def emus(pixels: float) -> int:
    return round(pixels * EMUS)


def _place(box: Bounds, prefix: str = "") -> str:
    left, top, right, bottom = map(emus, box)
    off, ext = (f"ch{each.title()}" if prefix else each for each in ("off", "ext"))
    return f'<a:{off} x="{left}" y="{top}"/><a:{ext} cx="{right - left}" cy="{bottom - top}"/>'


class DrawingMl:
    """One slide's. Its shapes' ids begin above those of the slide's placeholders."""

    def __init__(self, palette: Palette) -> None:
        self.palette, self.ids = palette, count(100)

    def _fill(self, colour: Colour | None, opacity: float = 1) -> str:
        if colour is None:
            return "<a:noFill/>"
        alpha = f'<a:alpha val="{round(opacity * 100_000)}"/>' if opacity != 1 else ""
        value = self.palette[colour].removeprefix("#")
        return f'<a:solidFill><a:srgbClr val="{value}">{alpha}</a:srgbClr></a:solidFill>'

    def _outline(self, colour: Colour | None, width: float, opacity: float, dashed: bool) -> str:
        dashes = '<a:prstDash val="sysDash"/>' * dashed
        return f'<a:ln w="{emus(width)}" cap="flat">{self._fill(colour, opacity)}{dashes}</a:ln>'

    def _sp(self, name: str, box: Bounds, look: str, text: str = "") -> str:
        kind = '<p:cNvSpPr txBox="1"/>' if text else "<p:cNvSpPr/>"
        return (
            f'<p:sp><p:nvSpPr><p:cNvPr id="{next(self.ids)}" name="{escape(name)}"/>{kind}<p:nvPr/>'
            f"</p:nvSpPr><p:spPr><a:xfrm>{_place(box)}</a:xfrm>{look}</p:spPr>{text}</p:sp>"
        )

    def text(self, label: Label, box: Bounds | None = None) -> str:
        """With a `box`, the text wraps within that. Without, it keeps to one line."""
        (text, rtl), strong = with_marks(label.text), with_marks(label.strong).text
        runs = "".join(
            f'<a:r><a:rPr sz="{round(label.size * HUNDREDTHS)}" b="{int(bold)}">'
            f'{self._fill(label.fill)}<a:latin typeface="{FONT}"/><a:cs typeface="{FONT}"/></a:rPr>'
            f"<a:t>{escape(part)}</a:t></a:r>"
            for part, bold in ((text, label.bold), (strong, True))
            if part
        )
        anchor, align = "t" if box else "ctr", ALIGNS[label.anchor]
        body = (
            f'<p:txBody><a:bodyPr wrap="square" anchor="{anchor}" lIns="0" tIns="0" rIns="0"'
            f' bIns="0"><a:noAutofit/></a:bodyPr><a:p><a:pPr algn="{align}" rtl="{int(rtl)}"/>'
            f"{runs}</a:p></p:txBody>"
        )
        if box is None:  # with room to spare, so that a wider font does not wrap
            left, top, right, bottom = bounds(label)
            spare, share = 0.5 * label.size + 0.02 * (right - left), ANCHORS[label.anchor]
            box = left - spare * share, top, right + spare * (1 - share), bottom
        look = '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom><a:noFill/>'
        return self._sp((text + strong)[:30], box, look, body)

    def _path(
        self, box: Bounds, lines: Sequence[Sequence[Point]], smooth: bool, closed: bool
    ) -> str:
        def pt(x: float, y: float) -> str:
            return f'<a:pt x="{emus(x - box[0])}" y="{emus(y - box[1])}"/>'

        path = ""
        for points in lines:
            path += (
                f"<a:lnTo>{pt(*points[0])}</a:lnTo>"
                if path
                else f"<a:moveTo>{pt(*points[0])}</a:moveTo>"
            )
            for (x, y), (to_x, to_y) in pairwise(points):
                if smooth and y != to_y:
                    bends = pt((x + to_x) / 2, y) + pt((x + to_x) / 2, to_y)
                    path += f"<a:cubicBezTo>{bends}{pt(to_x, to_y)}</a:cubicBezTo>"
                else:
                    path += f"<a:lnTo>{pt(to_x, to_y)}</a:lnTo>"
        size = f'w="{max(1, emus(box[2] - box[0]))}" h="{max(1, emus(box[3] - box[1]))}"'
        path = f"<a:path {size}>{path}{'<a:close/>' * closed}</a:path>"
        return f"<a:custGeom><a:pathLst>{path}</a:pathLst></a:custGeom>"

    def shape(self, shape: Shape) -> str:
        if isinstance(shape, Node):
            return self.group(shape.marks, f"c{shape.id}")
        if isinstance(shape, Label):
            return self.text(shape)
        box = bounds(shape)
        if isinstance(shape, Line):
            outline = self._outline(shape.stroke, shape.width, shape.opacity, shape.dashed)
            path = self._path(box, [shape.points], shape.smooth, closed=False)
            return self._sp("Line", box, path + self._fill(None) + outline)
        if isinstance(shape, Band):
            path = self._path(box, [shape.upper, shape.lower[::-1]], smooth=True, closed=True)
            return self._sp("Band", box, path + self._fill(shape.fill, shape.opacity))
        if isinstance(shape, Dot):
            look = f'<a:prstGeom prst="ellipse"><a:avLst/></a:prstGeom>{self._fill(shape.fill)}'
            return self._sp("Dot", box, look + self._outline(shape.stroke, OUTLINE, 1, False))
        if not isinstance(shape, Box):
            paint = shape.fill, None, shape.opacity
            return "".join(
                self.shape(Box(x, shape.y, w, shape.height, 0, *paint)) for x, w in shape.spans
            )
        rounding = min(50_000, round(100_000 * shape.radius / min(shape.width, shape.height)))
        look = (
            f'<a:prstGeom prst="roundRect"><a:avLst><a:gd name="adj" fmla="val {rounding}"/>'
            f"</a:avLst></a:prstGeom>{self._fill(shape.fill, shape.opacity)}"
        )
        return self._sp("Box", box, look + self._outline(shape.stroke, OUTLINE, 1, shape.dashed))

    def group(self, shapes: Sequence[Shape], name: str, alt: str = "") -> str:
        box = bounds_of_all(shapes)
        described = f' descr="{escape(with_marks(alt).text)}"' if alt else ""
        return (
            f'<p:grpSp><p:nvGrpSpPr><p:cNvPr id="{next(self.ids)}" name="{name}"{described}/>'
            f"<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr><a:xfrm>{_place(box)}"
            f"{_place(box, 'ch')}</a:xfrm></p:grpSpPr>{''.join(map(self.shape, shapes))}</p:grpSp>"
        )
