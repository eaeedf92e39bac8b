"""Known shapes as PowerPoint, read back. Lengths are in pixels of the slide."""

import io
import zipfile
from datetime import datetime

import pytest
from beambook.export import decks
from beambook.figures.bounds import label_width
from beambook.figures.shapes import Band, Box, Dot, Label, Line, Node, Tiles
from beambook.slides.slide import HEIGHT, WIDTH

pptx = pytest.importorskip("pptx", reason="the slides extra is not installed")
PIXEL = 9525  # in PowerPoint's unit
RED = "ff0000"
BLUE = "0000ff"
INK = "112233"


@pytest.fixture
def reopened(palette):
    return lambda deck: pptx.Presentation(io.BytesIO(decks.pptx(deck, palette)))


@pytest.fixture
def drawn(reopened, deck_of):
    """A function that gives PowerPoint's shapes for ours."""

    def draw(*shapes):
        _title, _sentence, body, _foot = reopened(deck_of(*shapes)).slides[0].shapes
        # PowerPoint calls a file damaged if it has text between its tags.
        assert body.element.xpath("//text()[normalize-space()][not(parent::a:t)]") == []
        return list(body.shapes)

    return draw


def place(shape):
    lengths = (shape.left, shape.top, shape.width, shape.height)
    return tuple(round(length / PIXEL, 2) for length in lengths)


def one(shape, path):
    (found,) = shape.element.xpath(path)
    return found


def paint(shape, path="p:spPr"):
    """The colour and the opacity, or None. With no word on it, PowerPoint would pick a colour."""
    if shape.element.xpath(f"{path}/a:noFill"):
        return None
    colour = one(shape, f"{path}/a:solidFill/a:srgbClr/@val")
    alphas = shape.element.xpath(f"{path}/a:solidFill/a:srgbClr/a:alpha/@val")
    return colour.lower(), int(alphas[0]) / 100_000 if alphas else 1


def outline(shape):
    width = round(shape.line.width / PIXEL, 2)
    dashes = shape.element.xpath("p:spPr/a:ln/a:prstDash/@val")
    return paint(shape, "p:spPr/a:ln"), width, dashes


def route(shape):
    """Each command of a free-form shape, with its points as they lie on the slide."""
    path = one(shape, ".//a:path")
    across = shape.width / int(path.get("w"))
    down = shape.height / int(path.get("h"))
    commands = []
    for command in path:
        points = []
        for point in command:
            x = shape.left + int(point.get("x")) * across
            y = shape.top + int(point.get("y")) * down
            points.append((x / PIXEL, y / PIXEL))
        commands.append((command.tag.partition("}")[2], *points))
    return commands


def runs(shape):
    (paragraph,) = shape.text_frame.paragraphs
    return [
        (run.text, run.font.size.pt, run.font.bold, str(run.font.color.rgb).lower(), run.font.name)
        for run in paragraph.runs
    ]


def test_a_straight_line_goes_through_its_points(drawn):
    line, level, upright = drawn(
        Line([(100, 280), (130, 280), (150, 230)], "tone1"),
        Line([(100, 200), (150, 200)], "tone1"),
        Line([(100, 200), (100, 250)], "tone1"),
    )
    assert route(line) == [("moveTo", (100, 280)), ("lnTo", (130, 280)), ("lnTo", (150, 230))]
    assert route(level) == [("moveTo", (100, 200)), ("lnTo", (150, 200))]
    assert route(upright) == [("moveTo", (100, 200)), ("lnTo", (100, 250))]
    assert outline(line) == ((BLUE, 1), 1, [])
    assert paint(line) is None


def test_an_edge_curves_from_the_parent_to_the_child(drawn):
    points = [(90, 280), (100, 280), (160, 230)]
    (edge,) = drawn(Line(points, "tone0", width=4, opacity=0.5, dashed=True, smooth=True))
    assert route(edge) == [
        ("moveTo", (90, 280)),
        ("lnTo", (100, 280)),
        ("cubicBezTo", (130, 280), (130, 230), (160, 230)),
    ]
    assert outline(edge) == ((RED, 0.5), 4, ["sysDash"])


def test_a_band_goes_out_along_its_top_and_back_along_its_bottom(drawn):
    lower = [(90, 260), (100, 260), (140, 290)]
    (band,) = drawn(Band([(100, 200), (140, 210)], lower, "tone1", 0.25))
    assert route(band) == [
        ("moveTo", (100, 200)),
        ("cubicBezTo", (120, 200), (120, 210), (140, 210)),
        ("lnTo", (140, 290)),
        ("cubicBezTo", (120, 290), (120, 260), (100, 260)),
        ("lnTo", (90, 260)),
        ("close",),
    ]
    assert paint(band) == (BLUE, 0.25)


def test_a_box_has_its_place_its_corners_and_its_paint(drawn):
    box, pill = drawn(
        Box(100, 200, 80, 40, 10, "tone0", "tone1", opacity=0.5, dashed=True),
        Box(100, 200, 20, 40, 99),
    )
    assert place(box) == (100, 200, 80, 40)
    assert one(box, ".//a:prstGeom/@prst") == "roundRect"
    assert one(box, "p:nvSpPr/p:cNvSpPr").attrib == {}  # it is no text box
    assert box.adjustments[0] == 0.25  # of the shorter side
    assert paint(box) == (RED, 0.5)
    assert outline(box) == ((BLUE, 1), 1.5, ["sysDash"])
    assert pill.adjustments[0] == 0.5
    assert paint(pill) is None
    assert outline(pill) == (None, 1.5, [])


def test_a_dot_is_a_circle_around_its_centre(drawn):
    (dot,) = drawn(Dot(100, 200, 8, "tone0", "tone1"))
    assert place(dot) == (92, 192, 16, 16)
    assert one(dot, ".//a:prstGeom/@prst") == "ellipse"
    assert paint(dot) == (RED, 1)
    assert outline(dot) == ((BLUE, 1), 1.5, [])


def test_tiles_are_square_boxes(drawn):
    first, second = drawn(Tiles([(100, 5), (120, 30)], 200, 12, "tone0", 0.5))
    assert place(first) == (100, 200, 5, 12)
    assert place(second) == (120, 200, 30, 12)
    assert second.adjustments[0] == 0
    assert paint(second) == (RED, 0.5)
    assert paint(second, "p:spPr/a:ln") is None


@pytest.mark.parametrize(
    ("anchor", "alignment", "share"), [("start", "l", 0), ("middle", "ctr", 0.5), ("end", "r", 1)]
)
def test_a_label_lies_at_its_anchor_with_room_to_spare(drawn, anchor, alignment, share):
    label = Label(400, 200, "some words", anchor=anchor, size=20)
    (shape,) = drawn(label)
    left, top, width, height = place(shape)
    assert left + share * width == pytest.approx(400, abs=0.01)
    assert top + height / 2 == pytest.approx(200)
    assert width == pytest.approx(1.02 * label_width(label) + 10)
    assert one(shape, ".//a:pPr").attrib == {"algn": alignment, "rtl": "0"}
    assert one(shape, ".//a:bodyPr/@anchor") == "ctr"
    assert one(shape, ".//p:cNvSpPr/@txBox") == "1"
    assert paint(shape) is None


def test_a_label_has_its_words_in_their_weight_size_and_colour(drawn):
    mixed, bold, hebrew = drawn(
        Label(400, 200, "a <b> & ", "tone0", size=20, strong="c"),
        Label(400, 200, "d", bold=True, size=24),
        Label(400, 200, "\u2067אבג\u2069"),
    )
    assert runs(mixed) == [("a <b> & ", 15, False, RED, "Arial"), ("c", 15, True, RED, "Arial")]
    assert runs(bold) == [("d", 18, True, INK, "Arial")]
    assert hebrew.text == "אבג"
    assert one(hebrew, ".//a:pPr/@rtl") == "1"


def test_a_candidate_is_a_group_that_neither_moves_nor_scales_its_shapes(drawn):
    (group,) = drawn(Node(7, [Box(100, 200, 80, 40), Dot(200, 260, 10, "tone0")]))
    assert place(group) == (100, 200, 110, 70)
    offset, extent, inner_offset, inner_extent = one(group, "p:grpSpPr/a:xfrm")
    assert inner_offset.tag.endswith("}chOff")
    assert inner_extent.tag.endswith("}chExt")
    assert inner_offset.attrib == offset.attrib
    assert inner_extent.attrib == extent.attrib
    assert [place(shape) for shape in group.shapes] == [(100, 200, 80, 40), (190, 250, 20, 20)]
    assert group.element.xpath(".//@descr | .//@txBox") == []


def test_each_shape_has_an_id_of_its_own_and_a_name_for_the_selection_pane(drawn):
    points = [(0, 0), (9, 9)]
    shapes = drawn(
        Node(7, [Box(0, 0, 9, 9)]),
        Box(0, 0, 9, 9),
        Dot(9, 9, 9, "ink"),
        Line(points, "ink"),
        Band(points, points, "ink"),
        Label(0, 0, '"a" ', strong="b" * 40),
    )
    names = [shape.name for shape in shapes]
    assert names == ["c7", "Box", "Dot", "Line", "Band", '"a" ' + "b" * 26]
    ids = shapes[0].element.xpath("//p:cNvPr/@id")
    assert len(set(ids)) == len(ids) == 12


def test_a_slide_has_its_title_sentence_alt_text_foot_and_notes(reopened, deck_of):
    (slide,) = reopened(deck_of(Box(100, 200, 80, 40))).slides
    title, sentence, body, foot = slide.shapes
    assert slide.name == body.name == "start"
    assert title == slide.shapes.title
    assert place(title) == (40, 20, 1200, 52)
    assert runs(title) == [("A title", 24, True, BLUE, "Arial")]
    assert one(title, ".//a:pPr/@algn") == "l"
    assert one(title, ".//a:bodyPr").attrib == dict.fromkeys(["lIns", "tIns", "rIns", "bIns"], "0")
    assert title.text_frame.auto_size == pptx.enum.text.MSO_AUTO_SIZE.NONE
    assert place(sentence) == (40, 76, 1200, 30)
    assert runs(sentence) == [("A sentence", 18, False, INK, "Arial")]
    assert one(sentence, ".//a:bodyPr/@anchor") == "t"
    assert one(body, ".//@descr") == 'An "alt" text'
    assert foot.text == "A foot"
    assert slide.notes_slide.notes_text_frame.text == "Some notes"


def test_the_layouts_for_a_teacher_s_own_slides_are_stretched_to_16_by_9(reopened, deck_of):
    ours = reopened(deck_of(Box(0, 0, 9, 9)))
    for wide, narrow in zip(ours.slide_layouts, pptx.Presentation().slide_layouts, strict=True):
        for stretched, original in zip(wide.placeholders, narrow.placeholders, strict=True):
            left, top, width, height = place(original)
            expected = (left * 4 / 3, top, width * 4 / 3, height)
            assert place(stretched) == pytest.approx(expected, abs=0.02)


def test_the_file_lists_its_notes_master_and_does_not_call_itself_4_by_3(deck_of, palette):
    file = io.BytesIO(decks.pptx(deck_of(Box(0, 0, 9, 9)), palette))
    deck = pptx.Presentation(file)
    order = [child.tag.partition("}")[2] for child in deck.element]
    assert order[:4] == ["sldMasterIdLst", "notesMasterIdLst", "sldIdLst", "sldSz"]
    (link,) = deck.element.xpath("p:notesMasterIdLst/p:notesMasterId/@r:id")
    assert deck.part.related_part(link) is deck.slides[0].notes_slide.part.notes_master.part
    assert (deck.slide_width, deck.slide_height) == (WIDTH * PIXEL, HEIGHT * PIXEL)
    assert dict(deck.element.sldSz.attrib) == {"cx": "12192000", "cy": "6858000"}
    with zipfile.ZipFile(file) as archive:
        assert [name for name in archive.namelist() if b"4:3" in archive.read(name)] == []


def test_the_file_has_a_title_that_fits_and_no_author_or_real_date(reopened, deck_of):
    about = reopened(deck_of(Box(0, 0, 9, 9), title="a" * 300)).core_properties
    assert about.title == "a" * 255
    assert about.author == about.last_modified_by == about.comments == ""
    assert about.created == about.modified == datetime(2000, 1, 1)
