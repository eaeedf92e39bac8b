"""Formulas from MathML: as styled text within a line, or drawn on a line of their own."""

import re
from collections.abc import Iterator, Sequence
from unicodedata import normalize
from xml.etree.ElementTree import Element, fromstring

from ..figures.shapes import Colour, Move, Point
from ..mistake import quoted
from .pieces import Formula, Outline
from .text import POWER, SCRIPT, Span, merged

INDEX = -0.2  # how far an index is raised, in ems
DRAWN_AT = 100  # the size of type at which the library draws
RELATIONS = set("=<>≤≥≠≈∈∉→←⇒⇔∝∼≡∣⊂⊆≪≫")  # noqa: RUF001
OPERATIONS = set("+−×÷·⋅±∗∪∩")  # noqa: RUF001
ACCENTS = {"^": "\u0302", "~": "\u0303", "¯": "\u0304", "―": "\u0304", "˙": "\u0307"}
DRAWN_ACCENTS = {"^": ACCENTS["^"], "~": ACCENTS["~"]}
ENDS_OF_TERMS = ("", ")", "]", "}", "|", "!")  # the first stands for all that is no sign
PRIMES = ("′", "″")  # noqa: RUF001
SCRIPTS = {
    "msub": [INDEX],
    "munder": [INDEX],
    "msup": [POWER],
    "mover": [POWER],
    "msubsup": [INDEX, POWER],
    "munderover": [INDEX, POWER],
}
ROWS = ("math", "mrow", "mstyle", "mpadded")
NO_BREAK = "\N{NO-BREAK SPACE}"


class UnsetFormula(Exception):
    """Why a slide cannot show a formula."""


def _sign(element: Element) -> str:
    return (element.text or "") if element.tag == "mo" else ""


def _is_name(element: Element) -> bool:
    """Of a function such as ln, or of a sum. It may have an index."""
    base = element[0] if element.tag in SCRIPTS else element
    return _sign(base)[:2].isalpha() or _sign(base) in ("∑", "∏")


def _space_between(before: Element | None, left: Element, right: Element) -> str:
    """As LaTeX spaces them. `before` tells a subtraction from a negative number."""
    if _sign(left) in RELATIONS or _sign(left) == ",":
        return " "
    follows_a_term = before is not None and _sign(before) in ENDS_OF_TERMS
    if _sign(left) in OPERATIONS:
        return NO_BREAK if follows_a_term else ""
    if _sign(right) in RELATIONS or _is_name(right):
        return "" if _sign(left) in ("(", "[", "{") else NO_BREAK
    if _sign(right) in OPERATIONS:
        return NO_BREAK if _sign(left) in ENDS_OF_TERMS else ""
    return NO_BREAK if _is_name(left) and _sign(right) not in ("(", "[") else ""


def _row(elements: Sequence[Element], style: Span) -> Iterator[Span]:
    for place, element in enumerate(elements):
        if place and not style.rise:
            before = elements[place - 2] if place > 1 else None
            yield style._replace(text=_space_between(before, elements[place - 1], element))
        # 1/2x could be read as 1/(2x), and √2x as √(2x).
        is_a_factor = place + 1 < len(elements) and _begins_a_term(elements[place + 1])
        is_ambiguous = is_a_factor and element.tag in ("mfrac", "msqrt")
        yield from _in_brackets(element, style) if is_ambiguous else _inline(element, style)


def _begins_a_term(element: Element) -> bool:
    return _is_name(element) or _sign(element) in ("", "(", "[")


def _in_brackets(element: Element, style: Span) -> Iterator[Span]:
    yield style._replace(text="(")
    yield from _inline(element, style)
    yield style._replace(text=")")


def _as_one_term(element: Element, style: Span) -> Iterator[Span]:
    """In brackets, unless it is a single sign or number with its indices."""
    inner = element
    while inner.tag in ROWS and len(inner) == 1:
        inner = inner[0]
    needs_brackets = inner.tag in (*ROWS, "mfrac")
    return _in_brackets(element, style) if needs_brackets else _inline(element, style)


def _inline(element: Element, style: Span) -> Iterator[Span]:
    tag, text = element.tag, element.text or ""
    variant = element.get("mathvariant", "")
    if tag in ("mi", "mn", "mo", "mtext"):
        is_variable = tag == "mi" and len(text) == 1 and text.isalpha() and variant != "normal"
        is_italic = (is_variable and text < "\u2000") or "italic" in variant
        yield style._replace(text=text, italic=is_italic, bold=style.bold or "bold" in variant)
    elif tag in ROWS:
        yield from _row(list(element), style)
    elif tag == "mspace":
        yield style._replace(text="" if "negative" in element.get("width", "") else NO_BREAK)
    elif tag == "mover" and _sign(element[1]) in ACCENTS:
        for span in _inline(element[0], style):
            accent = ACCENTS[_sign(element[1])]
            yield span._replace(text="".join(normalize("NFC", sign + accent) for sign in span.text))
    elif tag in SCRIPTS:
        base, *scripts = element
        yield from _as_one_term(base, style) if base.tag == "mfrac" else _inline(base, style)
        for script, rise in zip(scripts, SCRIPTS[tag], strict=True):
            further = rise * SCRIPT if style.rise else rise
            if script.text in PRIMES:  # which are raised already
                further = 0
            yield from _inline(script, style._replace(rise=style.rise + further))
    elif tag == "mfrac" and element.get("linethickness") != "0":
        yield from _as_one_term(element[0], style)
        yield style._replace(text="/")
        yield from _as_one_term(element[1], style)
    elif tag == "msqrt" and len(element) == 1:
        yield style._replace(text="√")
        yield from _as_one_term(element[0], style)
    else:
        raise UnsetFormula("it is too tall for a line of text. Put it on its own line, between $$")


def _parsed(mathml: str) -> Element:
    """LaTeX's × and a few more come as letters, which would get no space around them."""
    root = fromstring(mathml)
    for element in root.iter("mi"):
        if element.text in OPERATIONS or element.text in RELATIONS:
            element.tag = "mo"
    return root


def in_a_line(mathml: str, style: Span) -> tuple[Span, ...]:
    return merged(_inline(_parsed(mathml), style))


def _cubic(start: Point, control: Point, end: Point) -> list[Point]:
    """The same curve as a quadratic one."""

    def towards_control(point: Point) -> Point:
        return (point[0] + 2 * control[0]) / 3, (point[1] + 2 * control[1]) / 3

    return [towards_control(start), towards_control(end), end]


def _contours(data: str) -> list[list[list[Point]]]:
    """Of an SVG path whose commands are all absolute."""
    contours: list[list[list[Point]]] = []
    for command, arguments in re.findall(r"([MLQC])([^MLQCZ]*)", data):
        numbers = [float(number) for number in arguments.split()]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command == "M":
            contours.append([])
        elif command == "Q":
            points = _cubic(contours[-1][-1][-1], *points)
        contours[-1].append(points)
    return contours


def _path_data(element: Element) -> str:
    if element.tag == "path" and "stroke" not in element.attrib:
        return element.attrib["d"]
    if element.tag != "rect":
        raise UnsetFormula("a slide cannot draw a line through it, or a circle around it")
    x, y, width, height = (float(element.attrib[name]) for name in ("x", "y", "width", "height"))
    right, bottom = x + width, y + height
    data = f"M{x} {y}L{right} {y}L{right} {bottom}L{x} {bottom}"
    if "stroke" in element.attrib:  # a frame: the inner contour runs the other way, and is a hole
        edge = float(element.attrib["stroke-width"])
        x, y, right, bottom = x + edge, y + edge, right - edge, bottom - edge
        data += f"M{x} {y}L{x} {bottom}L{right} {bottom}L{right} {y}"
    return data


def _colour(element: Element) -> Colour:
    """Whatever the author has coloured gets the site's highlight, which suits dark slides too."""
    return "ink" if element.get("stroke", element.get("fill", "black")) == "black" else "star"


def _signs(group: Element) -> Iterator[Element]:
    """A long brace or bracket is a group of parts. A binomial has a bar of no height."""
    for element in group:
        if element.tag == "g":
            yield from _signs(element)
        elif element.tag != "rect" or float(element.attrib["height"]) > 0:
            yield element


def _with_accents_to_draw(root: Element) -> Element:
    """The library would draw a hat as the large ^ of a keyboard."""
    for element in root.iter("mover"):
        accent = element[1]
        accent.text = DRAWN_ACCENTS.get(_sign(accent), accent.text)
    return root


def _cropped(outlines: Sequence[Outline], latex: str) -> Formula:
    """The library's own frame is not centred on the signs, and can cut some of them."""
    contours = [contour for outline in outlines for contour in outline.contours]
    points = [point for contour in contours for segment in contour for point in segment]
    if not points:
        raise UnsetFormula("it holds only space")
    xs, ys = zip(*points, strict=True)
    move = Move(-min(xs) / DRAWN_AT, -min(ys) / DRAWN_AT, 1 / DRAWN_AT)
    width = (max(xs) - min(xs)) / DRAWN_AT
    height = (max(ys) - min(ys)) / DRAWN_AT
    return Formula(0, 0, width, height, [outline.moved(move) for outline in outlines], latex)


def on_its_own_line(mathml: str, latex: str) -> Formula:
    """In type of size 1."""
    # Imported here, since it reads a large font and most sites have no lecture with a formula.
    import ziamath

    ziamath.config.svg2 = False  # so that each sign is a plain path
    try:
        math = ziamath.Math(_with_accents_to_draw(_parsed(mathml)), size=DRAWN_AT)
        svg = math.svgxml()
    except Exception as error:  # the library's errors share no base class
        raise UnsetFormula("it uses a layout that cannot be drawn. Write it more simply") from error
    for sign in "".join(fromstring(mathml).itertext()):
        if not sign.isspace() and math.font.glyphindex(sign) == 0:
            raise UnsetFormula(
                f"the font for formulas has no {quoted(sign)}. Move it into the text"
            )
    outlines = [Outline(_contours(_path_data(sign)), _colour(sign)) for sign in _signs(svg)]
    return _cropped(outlines, " ".join(latex.split()))
