"""Known shapes as PowerPoint, read back. Lengths are in pixels of the slide."""

import io
import zipfile
from datetime import datetime

import pytest
from beambook.export import decks
from beambook.figures.bounds import label_width
from beambook.figures.shapes import Band, Box, Dot, Label, Line, Node, Tiles
from beambook.slides.pieces import Table, TableRow, TextBox
from beambook.slides.slide import HEIGHT, WIDTH
from beambook.slides.text import plain

pptx = pytest.importorskip("pptx", reason="the slides extra is not installed")
PIXEL = 9525  # in PowerPoint's unit
RED = "cc0000"
BLUE = "0000ff"
INK = "112233"
THEME = {"accent1": RED, "accent2": BLUE, "tx1": INK, "bg1": "ffffff"}


@pytest.fixture
def palette(palette):
    return palette | {"tone0": f"#{RED}"}  # dark enough to be a colour of the theme


@pytest.fixture
def reopened(palette):
    return lambda deck: pptx.Presentation(io.BytesIO(decks.pptx(deck, palette)))


@pytest.fixture
def drawn(reopened, deck_of):
    """A function that gives PowerPoint's shapes for ours."""

    def draw(*shapes):
        _title, _sentence, body, _foot, _number = reopened(deck_of(*shapes)).slides[0].shapes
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
    colour = THEME[one(shape, f"{path}/a:solidFill/a:schemeClr/@val")]
    alphas = shape.element.xpath(f"{path}/a:solidFill/a:schemeClr/a:alpha/@val")
    return colour, int(alphas[0]) / 100_000 if alphas else 1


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
    assert not shape.element.xpath(".//a:latin")  # so it has the theme's font
    colours = shape.element.xpath(".//a:r/a:rPr/a:solidFill/a:schemeClr/@val")
    return [
        (run.text, run.font.size.pt, run.font.bold, THEME[colour])
        for run, colour in zip(paragraph.runs, colours, strict=True)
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
def test_a_label_lies_at_its_anchor_and_never_wraps(drawn, anchor, alignment, share):
    label = Label(400, 200, "some words", anchor=anchor, size=20)
    (shape,) = drawn(label)
    left, top, width, height = place(shape)
    assert left + share * width == pytest.approx(400, abs=0.01)
    assert top + height / 2 == pytest.approx(200)
    assert width == pytest.approx(label_width(label))
    assert one(shape, ".//a:bodyPr/@wrap") == "none"
    assert one(shape, ".//a:pPr/@algn") == alignment
    assert one(shape, ".//a:bodyPr/@anchor") == "ctr"
    assert one(shape, ".//p:cNvSpPr/@txBox") == "1"
    assert paint(shape) is None


def test_a_label_has_its_words_in_their_weight_size_and_colour(drawn):
    mixed, bold, hebrew = drawn(
        Label(400, 200, "a <b> & ", "tone0", size=20, strong="c"),
        Label(400, 200, "d", bold=True, size=24),
        Label(400, 200, "\u2067אבג\u2069"),
    )
    assert runs(mixed) == [("a <b> & ", 15, False, RED), ("c", 15, True, RED)]
    assert runs(bold) == [("d", 18, True, INK)]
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
    assert len(set(ids)) == len(ids) == 13


def test_a_token_is_the_text_of_its_box_which_grows_when_the_token_is_retyped(drawn):
    star = Label(160, 220, "★", "paper", "middle")
    token = Label(130, 220, "ice", "paper", "middle", True)
    (node,) = drawn(
        Node(7, [Box(110, 200, 60, 40, 20, "tone0"), token, star, Label(190, 220, "×")])
    )
    factor, pill = node.shapes
    assert (pill.text, paint(pill), factor.text) == ("ice★", (RED, 1), "×")
    assert pill.text_frame.auto_size == pptx.enum.text.MSO_AUTO_SIZE.SHAPE_TO_FIT_TEXT
    assert pill.text_frame.word_wrap is False


def test_a_slide_has_its_title_sentence_alt_text_foot_and_notes(reopened, deck_of):
    (slide,) = reopened(deck_of(Box(100, 200, 80, 40))).slides
    title, sentence, body, foot, number = slide.shapes
    assert slide.name == "start"
    assert (title, title.text) == (slide.shapes.title, "A title")
    kinds = [shape.placeholder_format.type.name for shape in (sentence, foot, number)]
    assert kinds == ["OBJECT", "FOOTER", "SLIDE_NUMBER"]
    assert place(sentence) == (40, 76, 1200, 30)
    assert runs(sentence) == [("A sentence", 18, False, INK)]
    assert one(body, ".//@descr") == 'An "alt" text'
    assert foot.text == "A foot"
    assert one(number, ".//a:fld[@type='slidenum']/a:t").text == "1"
    assert slide.notes_slide.notes_text_frame.text == "Some notes"


def test_a_title_has_all_of_its_look_from_the_master(reopened, deck_of):
    deck = reopened(deck_of(Box(0, 0, 9, 9)))
    title = deck.slides[0].shapes.title
    assert title.element.xpath(".//a:xfrm | .//a:pPr | .//a:rPr/* | .//@sz | .//@b") == []
    assert place(title) == (40, 16, 1200, 56)
    style = one(deck.slide_master, "p:txStyles/p:titleStyle/a:lvl1pPr/a:defRPr")
    assert dict(style.attrib) == {"sz": "2850", "b": "1"}


def test_the_theme_has_the_site_s_colours_and_the_layouts_fill_the_slide(deck_of, palette):
    file = io.BytesIO(decks.pptx(deck_of(Box(0, 0, 9, 9)), palette))
    theme = zipfile.ZipFile(file).read("ppt/theme/theme1.xml").decode()
    for slot, colour in {"accent1": RED, "accent2": BLUE, "dk1": INK}.items():
        assert f'<a:{slot}><a:srgbClr val="{colour.upper()}"/>' in theme
    layouts = {layout.name: layout for layout in pptx.Presentation(file).slide_layouts}
    assert {"Title Slide", "Title and Content", "Title Only"} < layouts.keys()
    _, left, right, *_ = layouts["Two Content"].placeholders
    assert (place(left), place(right)) == ((40, 78, 580, 608), (660, 78, 580, 608))


@pytest.mark.parametrize(("ours", "theirs"), [("en", "en-GB"), ("de", "de-DE"), ("zh", "zh-CN")])
def test_all_text_has_the_deck_s_language(reopened, deck_of, ours, theirs):
    deck = reopened(deck_of(Label(0, 0, "a"), language=ours))
    for part in (deck.slides[0], deck.slides[0].notes_slide):
        assert {run.get("lang") for run in part.element.xpath(".//a:rPr")} == {theirs}
    assert deck.core_properties.language == theirs


def test_a_table_is_a_table(reopened, deck_of):
    heading = TableRow([plain("After", 24), plain("next", 24)], 30)
    row = TableRow([plain(text, 24) for text in ("had", "ice", "0.4")], 50, "tone0")
    deck = reopened(deck_of(pieces=[Table(100, 200, [90, 120, 60], [heading, row])]))
    (frame,) = (shape for shape in deck.slides[0].shapes if shape.has_table)
    cells = [[cell.text for cell in row.cells] for row in frame.table.rows]
    assert cells == [["After", "next", ""], ["had", "ice", "0.4"]]
    assert frame.table.first_row
    assert frame.table.cell(0, 1).span_width == 2
    assert place(frame) == (100, 200, 270, 80)


def test_a_list_is_a_list_that_powerpoint_numbers(reopened, deck_of):
    items = [(1, "3."), (2, "•"), (1, "4."), (0, ""), (1, "1.")]
    paragraphs = [plain("a", 24)._replace(level=level, bullet=bullet) for level, bullet in items]
    _, _, box, *_ = reopened(deck_of(pieces=[TextBox(40, 200, 600, paragraphs)])).slides[0].shapes
    assert box.element.xpath(".//a:buAutoNum/@startAt") == ["3", "3", "1"]
    assert box.element.xpath(".//a:pPr[a:buChar]/@lvl") == ["1"]
    assert box.text == "a\na\na\na\na"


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
