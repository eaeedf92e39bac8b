"""Known shapes as PDF and PNG, read back by PDFium. Lengths are in pixels of the slide."""

import io
import time
from ctypes import c_float, c_int, c_uint
from typing import NamedTuple

import pytest
from beambook.export import decks
from beambook.figures.bounds import label_width
from beambook.figures.shapes import Band, Box, Dot, Label, Line, Node, Tiles

pdfium = pytest.importorskip("pypdfium2", reason="the slides extra is not installed")
raw = pdfium.raw
POINTS = 0.75  # in a pixel
RED = "#ff0000"
BLUE = "#0000ff"
COMMANDS = {
    raw.FPDF_SEGMENT_MOVETO: "move",
    raw.FPDF_SEGMENT_LINETO: "line",
    raw.FPDF_SEGMENT_BEZIERTO: "curve",
}


class Words(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    is_bold: bool
    colour: str


@pytest.fixture
def drawn(deck_of, palette):
    """A function that gives the page on which the shapes are drawn."""
    return lambda *shapes: pdfium.PdfDocument(decks.pdf(deck_of(*shapes), palette))[0]


def ask(function, subject, *kinds):
    """Call a function of PDFium that gives its answers through pointers."""
    answers = [kind() for kind in kinds]
    assert function(subject, *answers)
    return [answer.value for answer in answers]


def on_slide(x, y):
    return round(x / POINTS, 1), round(720 - y / POINTS, 1)


def paths(page):
    return list(page.get_objects([raw.FPDF_PAGEOBJ_PATH]))


def route(path):
    """Each point of the path, with the command that leads to it. A curve has three."""
    points = []
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        x, y = ask(raw.FPDFPathSegment_GetPoint, segment, c_float, c_float)
        command = COMMANDS[raw.FPDFPathSegment_GetType(segment)]
        points.append((command, *on_slide(*path.get_matrix().on_point(x, y))))
    return points


def corners(path):
    return {(x, y) for _, x, y in route(path)}


def colour(function, subject):
    red, green, blue, alpha = ask(function, subject, c_uint, c_uint, c_uint, c_uint)
    return f"#{red:02x}{green:02x}{blue:02x}", round(alpha / 255, 2)


def fill(path):
    is_filled, _ = ask(raw.FPDFPath_GetDrawMode, path, c_int, c_int)
    return colour(raw.FPDFPageObj_GetFillColor, path) if is_filled else None


def stroke(path):
    """The colour with its opacity, the width and the dashes, or None."""
    _, is_stroked = ask(raw.FPDFPath_GetDrawMode, path, c_int, c_int)
    if not is_stroked:
        return None
    (width,) = ask(raw.FPDFPageObj_GetStrokeWidth, path, c_float)
    dashes = (c_float * raw.FPDFPageObj_GetDashCount(path))()
    raw.FPDFPageObj_GetDashArray(path, dashes, len(dashes))
    return colour(raw.FPDFPageObj_GetStrokeColor, path), width, list(dashes)


def all_words(page):
    """Each stretch of text on the page. Its left and right are those of its ink."""
    found = []
    for stretch in page.get_objects([raw.FPDF_PAGEOBJ_TEXT], textpage=page.get_textpage()):
        left, _, right, _ = stretch.get_bounds()
        _, baseline = on_slide(*stretch.get_matrix().on_point(0, 0))
        words = Words(
            text=stretch.extract().strip(),
            left=left / POINTS,
            right=right / POINTS,
            baseline=baseline,
            size=stretch.get_font_size() / POINTS,
            is_bold="Bold" in stretch.get_font().get_base_name(),
            colour=colour(raw.FPDFPageObj_GetFillColor, stretch)[0],
        )
        found.append(words)
    return found


def body_words(page):
    _title, _sentence, *body, _foot, _number = all_words(page)
    return body


def test_lines_and_bands_go_through_their_points(drawn):
    lower = [(90, 260), (100, 260), (140, 290)]
    page = drawn(
        Line([(100, 280), (130, 280), (150, 230)], "tone1"),
        Line([(90, 280), (100, 280), (160, 230)], "tone0", 4, 0.6, dashed=True, smooth=True),
        Band([(100, 200), (120, 200), (140, 210)], lower, "tone1", 0.2),
    )
    line, edge, band = paths(page)
    assert route(line) == [("move", 100, 280), ("line", 130, 280), ("line", 150, 230)]
    assert stroke(line) == ((BLUE, 1), 1, [])
    assert fill(line) is None
    assert route(edge) == [
        ("move", 90, 280),
        ("line", 100, 280),
        *[("curve", 130, 280), ("curve", 130, 230), ("curve", 160, 230)],
    ]
    assert stroke(edge) == ((RED, 0.6), 4, [4, 3])
    assert raw.FPDFPageObj_GetLineCap(edge) == raw.FPDF_LINECAP_BUTT
    assert route(band) == [
        ("move", 100, 200),
        ("line", 120, 200),
        *[("curve", 130, 200), ("curve", 130, 210), ("curve", 140, 210)],
        ("line", 140, 290),
        *[("curve", 120, 290), ("curve", 120, 260), ("curve", 100, 260)],
        ("line", 90, 260),
    ]
    assert fill(band) == (BLUE, 0.2)
    assert stroke(band) is None


def test_boxes_dots_and_tiles_have_their_places_and_their_paint(drawn):
    page = drawn(
        Box(100, 200, 80, 40, 0, "tone0", opacity=0.6),
        Box(100, 200, 80, 40, 10, stroke="tone1", dashed=True),
        Node(7, [Box(100, 200, 80, 40, 99, "ink"), Box(100, 200, 20, 40, 99, "ink")]),
        Dot(100, 200, 8, "tone0", "tone1"),
        Tiles([(100, 5), (120, 30)], 200, 12, "tone1", 0.2),
    )
    square, rounded, wide_pill, tall_pill, dot, tiles = paths(page)
    assert corners(square) == {(100, 200), (180, 200), (180, 240), (100, 240)}
    assert fill(square) == (RED, 0.6)
    assert stroke(square) is None
    assert corners(rounded) >= {(110, 200), (180, 210), (170, 240), (100, 230)}
    assert fill(rounded) is None
    assert stroke(rounded) == ((BLUE, 1), 1.5, [4, 3])
    assert corners(wide_pill) >= {(120, 200), (180, 220), (160, 240), (100, 220)}
    assert corners(tall_pill) >= {(110, 200), (120, 210), (110, 240), (100, 230)}
    assert corners(dot) >= {(92, 200), (100, 192), (108, 200), (100, 208)}
    assert fill(dot) == (RED, 1)
    assert stroke(dot) == ((BLUE, 1), 1.5, [])
    assert corners(tiles) == {(x, y) for x in (100, 105, 120, 150) for y in (200, 212)}
    assert fill(tiles) == (BLUE, 0.2)


def test_a_label_lies_at_its_anchor_in_its_weight_size_and_colour(drawn):
    page = drawn(
        Label(400, 200, "TAX", "tone0", size=20),
        Label(400, 300, "TAX", anchor="middle", bold=True, size=40),
        Label(400, 400, "TAX", anchor="end", size=20, strong="WAY"),
    )
    start, middle, plain, strong = body_words(page)
    assert (start.text, start.size, start.is_bold, start.colour) == ("TAX", 20, False, RED)
    assert (middle.size, middle.is_bold, middle.colour) == (40, True, "#112233")
    assert (plain.text, plain.is_bold, strong.text, strong.is_bold) == ("TAX", False, "WAY", True)
    assert [start.baseline, middle.baseline, plain.baseline] == [207, 314, 407]
    assert start.left == pytest.approx(400, abs=1)
    assert 32 < start.right - start.left < 41  # as the font has it, and not stretched
    assert (middle.left + middle.right) / 2 == pytest.approx(400, abs=1)
    assert strong.left == pytest.approx(plain.right, abs=1.5)
    assert strong.right == pytest.approx(400, abs=1)


def test_text_that_is_wider_than_the_layout_allows_for_is_narrowed(drawn):
    label = Label(600, 200, "Ж" * 12, anchor="end", size=20, strong="Ж" * 12)
    plain, strong = body_words(drawn(label))
    assert plain.left == pytest.approx(600 - label_width(label) - 2, abs=0.6)
    assert strong.left == pytest.approx(plain.right, abs=1)
    assert strong.right == pytest.approx(600, abs=0.6)


def letters_from_the_left(page, baseline):
    text = page.get_textpage()
    letters = []
    for index in range(text.count_chars()):
        letter = chr(raw.FPDFText_GetUnicode(text, index))
        left, bottom, _, _ = text.get_charbox(index)
        x, y = on_slide(left, bottom)
        if letter.isalpha() and abs(y - baseline) < 20:
            letters.append((x, letter))
    return "".join(letter for _, letter in sorted(letters))


def test_tokens_follow_the_direction_of_their_sequence_and_letters_that_of_their_script(drawn):
    tokens = "\u2068אב\u2069 \u2068cd\u2069 \u2068גד\u2069"
    from_the_right = "\u2067ab \u2068גד\u2069\u2069"
    page = drawn(
        Label(400, 200, tokens),
        Label(400, 300, from_the_right),
        Label(400, 400, "", strong=from_the_right),
    )
    assert letters_from_the_left(page, 200) == "בא" + "cd" + "דג"
    assert letters_from_the_left(page, 300) == "דג" + "ab"
    assert letters_from_the_left(page, 400) == "דג" + "ab"


def test_another_font_draws_what_the_first_lacks_and_nothing_after_it(drawn):
    page = drawn(
        Label(400, 200, "★", bold=True),
        Label(400, 300, "a", bold=True),
        Label(400, 400, "★"),
        Label(400, 500, "b"),
    )
    words = body_words(page)
    assert [stretch.text for stretch in words] == ["★", "a", "★", "b"]
    assert words[1].is_bold
    assert not words[3].is_bold


@pytest.fixture
def in_tokyo():
    """Local time is not UTC, on a system that lets a program change it."""
    reread_zone = getattr(time, "tzset", lambda: None)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "JST-9")
        reread_zone()
        yield
    reread_zone()


def test_a_slide_is_one_page_with_a_bookmark_and_no_real_date(deck_of, palette, in_tokyo):
    deck = deck_of(Label(0, 715, "At the edge"))
    document = pdfium.PdfDocument(decks.pdf(deck, palette))
    (page,) = document
    assert page.get_size() == (960, 540)
    texts = [words.text for words in all_words(page)]
    assert texts == ["A title", "A sentence", "At the edge", "A foot", "1"]
    assert [bookmark.get_title() for bookmark in document.get_toc()] == ["A title"]
    assert document.get_metadata_value("Title") == "A deck"
    assert document.get_metadata_value("CreationDate").startswith("D:19700101000000Z")


def test_the_pictures_of_a_slide_show_its_shapes(deck_of, palette):
    from PIL import Image

    files = decks.pictures(deck_of(Box(100, 200, 80, 40, fill="tone0")), palette)
    assert files.keys() == {"01-start.png", "01-start.svg"}
    assert b'x="100" y="200" width="80" height="40" fill="#ff0000"' in files["01-start.svg"]
    picture = Image.open(io.BytesIO(files["01-start.png"]))
    assert (picture.format, picture.size) == ("PNG", (1920, 1080))
    assert picture.getpixel((152, 302)) == picture.getpixel((268, 358)) == (255, 0, 0)
    assert picture.getpixel((148, 302)) == picture.getpixel((268, 362)) == (255, 255, 255)


def test_only_a_png_and_an_svg_that_are_both_named_for_a_slide_count_as_ours():
    ours = {"01-start.png", "01-start.svg", "100-step-12-rank.png", "100-step-12-rank.svg"}
    others = {"09-answer.png", "08-answer.svg", "01-intro.png", "01-intro.svg"}
    assert decks.pictures_among(ours | others) == ours
