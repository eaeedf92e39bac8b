"""Shapes as DrawingML, the native shapes of PowerPoint."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import count, pairwise

from ...figures.bounds import Bounds, bounds, bounds_of_all
from ...figures.shapes import Band, Box, Dot, Label, Line, Mark, Node, Point, Shape, Tiles
from ...slides.pieces import Formula, Outline
from ...slides.text import Paragraph, Span
from ..direction import with_marks
from .text import NO_INSETS, TextWriter
from .units import WHOLE, emus, place

LONGEST_NAME = 30
RECTANGLE = '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>'
LINE = 1.2  # the height that PowerPoint gives a line of text, in ems
USUAL_WIDTH = 0.93  # of text in Arial, as a part of the room that layouts give it
CORNER = 0.29  # the part of a corner's radius that PowerPoint keeps free of text


def _span(label: Label) -> Span:
    return Span(label.text, label.fill, label.bold)


def _held(holder: Box | Dot, following: Sequence[Shape]) -> list[Label]:
    """The centred labels that come straight after a box or a dot, and lie in it."""
    left, top, right, bottom = bounds(holder)
    labels = []
    for shape in following:
        if not isinstance(shape, Label) or shape.anchor != "middle":
            break
        if not (left < shape.x < right and top < shape.y < bottom):
            break
        labels.append(shape)
    return labels


def _is_snug(box: Box, paragraphs: Sequence[Paragraph]) -> bool:
    """Whether the box has its width from its text, and not from a number that it shows."""
    spare = box.width - max(paragraph.natural_width for paragraph in paragraphs)
    return paragraphs[0].size <= spare <= 2 * paragraphs[0].size


def _token_last(node: Node) -> list[Mark]:
    """A token's box can grow when it is retyped, and then has to lie over the parent's letter."""
    first, *others = node.marks
    if not isinstance(first, Box):
        return [first, *others]
    labels = _held(first, others)
    return [*others[len(labels) :], first, *labels] if labels else [first, *others]


def _insets(box: Box, paragraphs: Sequence[Paragraph]) -> str:
    """Those with which the box keeps its size when it is fitted to its text."""
    corner = CORNER * min(box.radius, box.height / 2, box.width / 2)
    text_width = USUAL_WIDTH * max(paragraph.natural_width for paragraph in paragraphs)
    text_height = LINE * paragraphs[0].size * len(paragraphs)
    across = emus(max(0, (box.width - text_width) / 2 - corner))
    down = emus(max(0, (box.height - text_height) / 2 - corner))
    return f'lIns="{across}" tIns="{down}" rIns="{across}" bIns="{down}"'


def _as_paragraphs(labels: Sequence[Label]) -> list[Paragraph]:
    """Labels at one height, such as a token and its star, share a paragraph."""
    lines: dict[float, list[Span]] = {}
    for label in labels:
        lines.setdefault(label.y, []).append(_span(label))
    return [Paragraph(tuple(spans), labels[0].size, "middle") for spans in lines.values()]


class _Path:
    """The outline of a free-form shape. DrawingML measures it from the corner of its frame."""

    def __init__(self, frame: Bounds, start: Point | None = None) -> None:
        self.left, self.top, self.right, self.bottom = frame
        self.commands = ""
        if start:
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

    def add_contour(self, contour: Sequence[Sequence[Point]]) -> None:
        start, *segments = contour
        self._add("moveTo", *start)
        for segment in segments:
            self._add("lnTo" if len(segment) == 1 else "cubicBezTo", *segment)
        self.close()

    def close(self) -> None:
        self.commands += "<a:close/>"

    def geometry(self) -> str:
        # A program divides by these, and a level line has no height.
        width = max(1, emus(self.right - self.left))
        height = max(1, emus(self.bottom - self.top))
        path = f'<a:path w="{width}" h="{height}">{self.commands}</a:path>'
        return f"<a:custGeom><a:pathLst>{path}</a:pathLst></a:custGeom>"


class ShapeWriter:
    """Writes the shapes of one slide as XML, and gives each of them an id."""

    def __init__(self, text: TextWriter) -> None:
        self.text = text
        self.paints = text.paints
        self.ids = count(2)  # the slide itself has the first

    def identity(self, name: str, alt: str = "") -> str:
        """`alt` describes the shape for a screen reader."""
        attributes = f'id="{next(self.ids)}" name="{escape(with_marks(name).text[:LONGEST_NAME])}"'
        if alt:
            attributes += f' descr="{escape(with_marks(alt).text)}"'
        return f"<p:cNvPr {attributes}/>"

    def _group(self, identity: str, frame: Bounds, members: str) -> str:
        # With the same frame outside and inside, a group neither moves nor scales its members.
        frames = place(frame) + place(frame, "chOff", "chExt")
        return (
            f"<p:grpSp><p:nvGrpSpPr>{identity}<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>"
            f"<p:grpSpPr><a:xfrm>{frames}</a:xfrm></p:grpSpPr>{members}</p:grpSp>"
        )

    def group(self, shapes: Sequence[Shape], name: str, alt: str = "") -> str:
        identity = self.identity(name, alt)
        return self._group(identity, bounds_of_all(shapes), "".join(self._members(shapes)))

    def formula(self, formula: Formula) -> str:
        frame = formula.x, formula.y, formula.x + formula.width, formula.y + formula.height
        identity = self.identity("Formula", formula.latex)
        signs = "".join(self._sign(outline, formula, frame) for outline in formula.outlines)
        return self._group(identity, frame, signs)

    def _sign(self, outline: Outline, formula: Formula, frame: Bounds) -> str:
        path = _Path((0, 0, formula.width, formula.height))
        for contour in outline.contours:
            path.add_contour(contour)
        look = path.geometry() + self.paints.fill(outline.fill) + self.paints.outline(None)
        return self.element("Sign", frame, look)

    def _members(self, shapes: Sequence[Shape]) -> Iterator[str]:
        """A box holds the labels that lie in its middle, so that it grows with a longer text."""
        position = 0
        while position < len(shapes):
            shape = shapes[position]
            position += 1
            if isinstance(shape, Box | Dot):
                labels = _held(shape, shapes[position:])
                position += len(labels)
                yield self._holder(shape, labels)
            else:
                yield self._shape(shape)

    def _shape(self, shape: Node | Label | Line | Band | Tiles) -> str:
        match shape:
            case Node():
                return self.group(_token_last(shape), f"c{shape.id}")
            case Label():
                return self._label(shape)
            case Line():
                return self._line(shape)
            case Band():
                return self._band(shape)
            case Tiles():
                return self._tiles(shape)

    def _label(self, label: Label) -> str:
        """It never wraps, so a longer text or a wider font only makes it longer."""
        spans = _span(label), Span(label.strong, label.fill, bold=True)
        paragraph = Paragraph(spans, label.size, label.anchor)
        body = (
            f'<p:txBody><a:bodyPr wrap="none" {NO_INSETS} anchor="ctr"><a:noAutofit/></a:bodyPr>'
            f"{self.text.paragraphs([paragraph])}</p:txBody>"
        )
        return self.text_box(paragraph.text, bounds(label), body)

    def _line(self, line: Line) -> str:
        frame = bounds(line)
        path = _Path(frame, line.points[0])
        path.follow(line.points, line.smooth)
        outline = self.paints.outline(line.stroke, line.width, line.opacity, line.dashed)
        return self.element("Line", frame, path.geometry() + self.paints.fill(None) + outline)

    def _band(self, band: Band) -> str:
        frame = bounds(band)
        path = _Path(frame, band.upper[0])
        path.follow(band.upper, smooth=True)
        path.line_to(band.lower[-1])
        path.follow(band.lower[::-1], smooth=True)
        path.close()
        look = path.geometry() + self.paints.fill(band.fill, band.opacity)
        return self.element("Band", frame, look)

    def _look(self, holder: Box | Dot, has_text: bool) -> str:
        paints = self.paints
        if isinstance(holder, Dot):
            geometry = '<a:prstGeom prst="ellipse"><a:avLst/></a:prstGeom>'
            return geometry + paints.fill(holder.fill) + paints.outline(holder.stroke)
        outline = paints.outline(holder.stroke, dashed=holder.dashed)
        paint = paints.fill(holder.fill, holder.opacity) + outline
        if has_text and holder.radius < holder.height / 4:
            return RECTANGLE + paint  # with slightly round corners, LibreOffice breaks the text
        shorter_side = min(holder.width, holder.height)
        rounding = min(WHOLE // 2, round(WHOLE * holder.radius / shorter_side))
        geometry = (
            f'<a:prstGeom prst="roundRect"><a:avLst><a:gd name="adj" fmla="val {rounding}"/>'
            "</a:avLst></a:prstGeom>"
        )
        return geometry + paint

    def _holder(self, holder: Box | Dot, labels: Sequence[Label]) -> str:
        if not labels:
            return self.element(
                type(holder).__name__, bounds(holder), self._look(holder, has_text=False)
            )
        paragraphs = _as_paragraphs(labels)
        if isinstance(holder, Box) and _is_snug(holder, paragraphs):
            fitting = f'{_insets(holder, paragraphs)} anchor="ctr"><a:spAutoFit/>'
        else:
            fitting = f'{NO_INSETS} anchor="ctr"><a:noAutofit/>'
        text = self.text.paragraphs(paragraphs)
        body = f'<p:txBody><a:bodyPr wrap="none" {fitting}</a:bodyPr>{text}</p:txBody>'
        return self.element(
            paragraphs[0].text, bounds(holder), self._look(holder, has_text=True), body
        )

    def _tiles(self, tiles: Tiles) -> str:
        boxes = [
            Box(x, tiles.y, width, tiles.height, fill=tiles.fill, opacity=tiles.opacity)
            for x, width in tiles.spans
        ]
        return "".join(self._members(boxes))

    def text_box(self, name: str, frame: Bounds, body: str, fill: str = "<a:noFill/>") -> str:
        return self.element(name, frame, RECTANGLE + fill, body, '<p:cNvSpPr txBox="1"/>')

    def element(
        self, name: str, frame: Bounds, look: str, body: str = "", kind: str = "<p:cNvSpPr/>"
    ) -> str:
        """The XML around any single shape. `look` is its geometry and its paint."""
        return (
            f"<p:sp><p:nvSpPr>{self.identity(name)}{kind}<p:nvPr/></p:nvSpPr>"
            f"<p:spPr><a:xfrm>{place(frame)}</a:xfrm>{look}</p:spPr>{body}</p:sp>"
        )
