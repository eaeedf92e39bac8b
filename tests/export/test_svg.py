"""Known shapes as SVG, read back."""

from xml.etree import ElementTree

import pytest
from beambook.export.svg import PageSvg, Svg
from beambook.figures.shapes import Band, Box, Dot, Figure, KeyEntry, Label, Line, Node, Tiles
from support import soup, write

# A page names its colours like this. With the same in a file, one table of cases serves both.
RED = "var(--tone0)"
BLUE = "var(--tone1)"
INK = "var(--ink)"
PALETTE = {"tone0": RED, "tone1": BLUE, "ink": INK, "soft": "grey", "paper": "white"}
CASES = {
    "a plain box": (
        Box(10, 20, 30, 40, fill="tone0"),
        f'rect x="10" y="20" width="30" height="40" fill="{RED}"',
    ),
    "a bar keeps tenths of a pixel": (
        Box(10.26, -0.04, 30.12, 8.44, 3, "ink"),
        f'rect x="10.3" y="0" width="30.1" height="8.4" rx="3" fill="{INK}"',
    ),
    "a pill has whole pixels, and is no rounder than half its height": (
        Box(10.3, 20.6, 60.2, 24.4, 20, "tone0", "tone1", 0.25, dashed=True),
        f'rect x="10" y="21" width="60" height="24" rx="12" fill="{RED}" stroke="{BLUE}"'
        ' stroke-width="1.5" opacity="0.25" stroke-dasharray="4 3"',
    ),
    "a small dot keeps tenths": (
        Dot(10.26, 20.34, 8, "tone0"),
        f'circle cx="10.3" cy="20.3" r="8" fill="{RED}"',
    ),
    "a large dot has a whole centre": (
        Dot(10.26, 20.64, 8.5, "tone0", "tone1"),
        f'circle cx="10" cy="21" r="8.5" fill="{RED}" stroke="{BLUE}" stroke-width="1.5"',
    ),
    "a straight line": (
        Line([(10.26, 80), (30, 80), (50, 29.96), (55, 40.12)], "tone1"),
        f'path d="M10.3 80h19.7l20-50l5 10.1" stroke="{BLUE}" stroke-width="1"',
    ),
    "a smooth line": (
        Line([(5, 80), (10.2, 80), (50, 30.4)], "tone0", 2.5, 0.5, dashed=True, smooth=True),
        f'path d="M5 80h5c20 0 20-50 40-50" stroke="{RED}" stroke-width="2.5" opacity="0.5"'
        ' stroke-dasharray="4 3"',
    ),
    "a band": (
        Band([(10, 20), (50, 30)], [(10, 60), (50, 90)], "tone1", 0.5),
        f'path d="M10 20c20 0 20 10 40 10L50 90c-20 0-20-30-40-30Z" fill="{BLUE}" opacity="0.5"',
    ),
    "tiles": (
        Tiles([(10, 5), (20.26, 7)], 30, 12, "tone0", 0.5),
        f'path d="M10 30v12h5V30ZM20.3 30v12h7V30Z" fill="{RED}" opacity="0.5"',
    ),
    "a plain label": (Label(10.4, 20, "a"), f'text x="10" y="25" fill="{INK}"'),
    "a bold label in the middle": (
        Label(10, 20, "a", "tone0", "middle", bold=True, size=40),
        f'text x="10" y="34" fill="{RED}" text-anchor="middle" font-weight="700" font-size="40"',
    ),
    "a label that ends at its place": (
        Label(10, 20, "a", anchor="end"),
        f'text x="10" y="25" fill="{INK}" text-anchor="end"',
    ),
}


def in_a_file(*shapes):
    return Svg(PALETTE).document(Figure("A <title>", 300, 200.5, shapes))


def in_a_page(*shapes):
    return PageSvg().element(shapes, (300, 200.5), 'role="img"')


def read(svg):
    return soup(write("drawn.html", svg)).svg


@pytest.mark.parametrize("draw", [in_a_file, in_a_page])
@pytest.mark.parametrize("case", CASES)
def test_a_shape_has_its_place_and_its_paint(case, draw):
    shape, written = CASES[case]
    expected = ElementTree.fromstring(f"<{written}/>")
    found = read(draw(shape)).find(expected.tag).attrs
    found.pop("class", None)
    for name in ("fill-opacity", "stroke-opacity"):
        if name in found:
            found["opacity"] = found.pop(name)
    assert found == expected.attrib


def test_a_file_fades_the_fill_of_a_box_and_the_stroke_of_a_line():
    box = Box(0, 0, 9, 9, fill="tone0", opacity=0.25)
    line = Line([(0, 0), (9, 9)], "tone0", opacity=0.5, dashed=True)
    _title, rect, path = ElementTree.fromstring(in_a_file(box, line))
    assert rect.get("fill-opacity") == "0.25"
    assert path.get("stroke-opacity") == "0.5"
    assert path.get("stroke-dasharray") == "4 3"


def test_a_file_is_xml_with_its_size_its_title_and_its_text():
    label = Label(10, 20, "a < b\x1b ", strong="& c")
    written = in_a_file(Node(7, [Dot(1, 2, 3, "ink"), label]))
    assert written.endswith("</svg>\n")
    root = ElementTree.fromstring(written)
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    assert root.attrib.pop("font-family").endswith("sans-serif")
    assert root.attrib == {
        "{http://www.w3.org/XML/1998/namespace}space": "preserve",
        "role": "img",
        "viewBox": "0 0 300 200.5",
        "width": "300",
        "height": "200.5",
        "fill": "none",
        "font-size": "15",
    }
    title, node = root
    assert node.attrib == {"data-node": "7"}
    assert list(root.itertext()) == ["A <title>", r"a < b\x1b ", "& c"]
    assert title.tag.endswith("title")
    assert root.find(".//{*}tspan").attrib == {"font-weight": "700"}


def test_a_file_of_a_figure_shows_its_title_and_its_key():
    key = [KeyEntry([Dot(5, 5, 3, "tone0")], "a meaning")]
    svg = read(Svg(PALETTE).file(Figure("A title", 300, 200, [Label(0, 0, "a label")], key)))
    assert [label.text for label in svg.select("text")] == ["A title", "a label", "a meaning"]


def test_a_page_leaves_out_all_that_html_and_its_style_sheet_supply():
    dot = Dot(1, 2, 3, "paper", "ink")
    label = Label(10, 20, "a ", strong="b")
    assert in_a_page(Node(7, [dot, label])) == (
        '<svg role="img" viewBox="0 0 300 200.5" width="300" height="200.5"><g data-node=7>'
        "<circle cx=1 cy=2 r=3 class=aB /><text x=10 y=25>a <tspan class=y>b</tspan></text>"
        "</g></svg>"
    )


def test_only_text_of_another_size_than_the_usual_says_its_size():
    svg = read(in_a_page(Label(0, 0, "a", size=18), Label(0, 0, "b")))
    assert [label.get("font-size") for label in svg.select("text")] == ["18", None]
