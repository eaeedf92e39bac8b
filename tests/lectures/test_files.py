"""A lecture as PowerPoint and PDF, also in a university's template."""

import io
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from support import ROOT, beambook, needs, refusal, soup, text, write

pptx = pytest.importorskip("pptx", reason="the slides extra is not installed")
pdfium = pytest.importorskip("pypdfium2", reason="the slides extra is not installed")
Image = pytest.importorskip("PIL.Image", reason="the slides extra is not installed")

PIXEL = 9525
EVERYTHING = """## Text
- *One* $x_i^2$, `code` and [a link](https://example.org/?a=1&b=2)

| a | b |
|---|--:|
| 1 | 2 |

::: notes
Say **this**.
:::

## Formula
$$\\frac{a}{b}$$

## Pictures
::: column
![Red](../files/red.jpg)
:::

::: column
![Blue](../files/blue.svg)
:::

## A part

## Who?
{{ ask(k2, 2) }}
"""
BLUE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 4">'
    '<rect width="8" height="4" fill="#00f"/></svg>'
)
TURNED_RIGHT = 6


@pytest.fixture
def everything(project):
    write("content/files/blue.svg", BLUE)
    exif = Image.Exif()
    exif[0x0112] = TURNED_RIGHT
    Image.new("RGB", (40, 20), "red").save("content/files/red.jpg", exif=exif)
    project.write(EVERYTHING)


def office_template(name="uni.pptx", colours=None, change=lambda deck: None):
    """python-pptx's own 4:3 file, with one example slide."""
    deck = pptx.Presentation()
    deck.slides.add_slide(deck.slide_layouts[0]).shapes.title.text = "An example"
    change(deck)
    buffer = io.BytesIO()
    deck.save(buffer)
    replacements = colours or {}
    if name.endswith(".potx"):
        replacements["presentation.main+xml"] = "template.main+xml"
    with zipfile.ZipFile(buffer) as old, zipfile.ZipFile(name, "w") as new:
        for entry in old.namelist():
            content = old.read(entry)
            for before, after in replacements.items():
                content = content.replace(before.encode(), after.encode())
            new.writestr(entry, content)
    return name


def pages(path):
    return [page.render(scale=4 / 3).to_pil().convert("RGB") for page in pdfium.PdfDocument(path)]


def ink_box(page, top, bottom):
    """Of all that is not white, between two heights."""
    return page.crop((0, top, 1280, bottom)).convert("L").point(lambda level: level < 128).getbbox()


def check_pages(path):
    """The formula is a fraction in the middle, and each picture is upright and in its column."""
    _, _, formula, pictures, *_ = pages(path)
    left, top, right, bottom = ink_box(formula, 80, 680)
    assert abs(left + right - 1280) < 8
    assert bottom - top > 2 * (right - left)
    assert pictures.getpixel((329, 110))[0] > 240 > 20 > pictures.getpixel((329, 110))[1]
    assert pictures.getpixel((60, 380)) == (255, 255, 255)
    assert pictures.getpixel((680, 380)) == pytest.approx((0, 0, 255), abs=3)
    assert pictures.getpixel((950, 150)) == (255, 255, 255)


def test_the_pdf_has_the_text_the_formula_and_the_pictures(everything):
    beambook("slides", "lectures/talk", "--out", "talk.pdf")
    check_pages("talk.pdf")
    said = pdfium.PdfDocument("talk.pdf")[1].get_textpage().get_text_bounded()
    assert "Onexi2,codeandalink" in re.sub(r"\s", "", said)
    assert b"https://example.org/?a=1&b=2" in Path("talk.pdf").read_bytes()


def test_powerpoint_has_its_own_kind_of_each_thing(everything):
    beambook("slides", "content/lectures/talk.md", "--out", "talk.pptx")
    _, words, formula, pictures, *_ = slides = pptx.Presentation("talk.pptx").slides
    layouts = [slide.slide_layout.name for slide in slides]
    assert (layouts[0], layouts[4]) == ("Title Slide", "Section Header")
    runs = {run.text: run for run in words.placeholders[1].text_frame.paragraphs[0].runs}
    assert runs["One"].font.italic
    assert runs["a link"].hyperlink.address == "https://example.org/?a=1&b=2"
    assert words.element.xpath(".//a:rPr/@baseline") == ["-20000", "35000"]
    assert words.element.xpath(".//a:tbl//a:t/text()") == ["a", "b", "1", "2"]
    assert words.notes_slide.notes_text_frame.text == "Say this."
    assert formula.element.xpath(".//@descr") == [r"\frac{a}{b}"]
    assert pictures.element.xpath(".//p:pic//@descr") == ["Red", "Blue"]


def test_a_build_with_decks_links_to_a_lecture_s_files(everything):
    write("content/site.yml", "leave_out: [dessert]\n")
    beambook("build", "--decks")
    for page in ("talk.html", "talk.notes.html"):
        links = soup(f"site/lectures/{page}").select("[href='talk.pptx'], [href='talk.pdf']")
        assert list(map(text, links)) == ["Slides for PowerPoint", "Slides as PDF"]


def test_a_damaged_picture_is_named(everything):
    write("content/files/red.jpg", "not a picture")
    assert "red.jpg" in refusal("slides", "lectures/talk", "--out", "talk.pdf")


@pytest.mark.parametrize("name", ["uni.pptx", "uni.potx"])
def test_a_template_gives_its_master_and_none_of_its_slides(everything, name):
    template = office_template(name)
    said = beambook("slides", "lectures/talk", "--out", "talk.pptx", "--template", template).stderr
    assert "Type of 24 px has become 17 px" in said
    deck = pptx.Presentation("talk.pptx")
    assert (len(deck.slides), len(deck.slide_layouts), deck.slide_width) == (7, 11, 960 * PIXEL)
    with zipfile.ZipFile("talk.pptx") as archive:
        assert not any(b"An example" in archive.read(entry) for entry in archive.namelist())
    room = deck.slide_layouts[1].placeholders[1]
    for slide in deck.slides:
        for shape in (shape for shape in slide.shapes if not shape.is_placeholder):
            assert room.left - PIXEL <= shape.left <= room.left + room.width - shape.width + PIXEL
            assert room.top <= shape.top <= room.top + room.height - shape.height


def test_an_accent_that_is_too_pale_for_text_is_skipped(everything):
    template = office_template(colours={"4F81BD": "FFEE88"})
    beambook("slides", "lectures/talk", "--out", "talk.pptx", "--template", template)
    answer = pptx.Presentation("talk.pptx").slides[6].element
    assert answer.xpath(".//p:sp[.//a:t='apple']/p:spPr/a:solidFill/*/@val") == ["accent2"]


def test_a_link_in_the_notes_keeps_its_address(project):
    project.write("## T\na\n\n::: notes\nSee [the *first* paper](https://example.org/p).\n:::\n")
    beambook("slides", "lectures/talk", "--out", "talk.pptx")
    notes = pptx.Presentation("talk.pptx").slides[1].notes_slide.notes_text_frame
    assert notes.text == "See the first paper (https://example.org/p)."


def test_a_number_in_a_table_has_room_for_a_wider_font(project):
    project.write("## T\n|a|b|\n|-|-:|\n|x|1.5|\n")
    beambook("slides", "lectures/talk", "--out", "talk.pptx")
    shapes = pptx.Presentation("talk.pptx").slides[1].shapes
    word, number = next(shape for shape in shapes if shape.name == "Table").table.rows[1].cells
    assert word.margin_right == number.margin_left == 0 < word.margin_left == number.margin_right


def test_a_template_that_cannot_be_used_is_refused(everything):
    def shrink(deck):
        deck.slide_master.placeholders[1].height //= 4
        for layout in list(deck.slide_layouts)[2:]:
            deck.slide_layouts.remove(layout)
        deck.slide_layouts[0].placeholders[1].height //= 4

    for out, template, problem in (
        ("a.pptx", write("text.pptx", "words"), "this is not a PowerPoint file"),
        ("a.pptx", "gone.pptx", "cannot read this file"),
        ("a.pptx", office_template("tiny.pptx", change=shrink), "the slides would shrink to 20%"),
        ("a.pdf", office_template(), "--template is for PowerPoint"),
        ("uni.pptx", office_template(), "which this command reads"),
    ):
        arguments = ["--out", out, "--template", template, "--force"]
        assert problem in refusal("slides", "lectures/talk", *arguments)


def audit(path):
    pytest.importorskip("openxml_audit", reason="the dev extra is not installed")
    command = [Path(sys.executable).with_name("openxml-audit"), path]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.programs
def test_the_files_follow_the_schemas(everything, tmp_path, monkeypatch):
    beambook("slides", "lectures/talk", "--out", "talk.pptx")
    beambook("slides", "lectures/talk", "--out", "in.pptx", "--template", office_template())
    beambook("slides", "dessert/ap", "--out", "run.pptx", "--language", "zh")
    monkeypatch.chdir(ROOT)
    beambook("slides", "lectures/beam-search", "--out", tmp_path / "course.pptx")
    for name in ("talk", "in", "run", "course"):
        audited = audit(tmp_path / f"{name}.pptx")
        assert audited.returncode == 0, audited.stdout
    damaged = pptx.Presentation(tmp_path / "talk.pptx")
    damaged.slides[1].element.xpath(".//a:rPr")[0].set("sz", "large")
    damaged.save(tmp_path / "damaged.pptx")
    assert audit(tmp_path / "damaged.pptx").returncode != 0


@pytest.mark.programs
def test_libreoffice_draws_the_lecture_and_a_retyped_title_and_token(everything, tmp_path):
    beambook("slides", "lectures/talk", "--out", "talk.pptx")
    deck = pptx.Presentation("talk.pptx")
    deck.slides[5].shapes.title.text = "Text"
    (token,) = deck.slides[6].element.xpath(".//a:t[.='pie']")
    token.text = "pie with custard"
    deck.save("edited.pptx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [needs("soffice"), profile, "--headless", "--convert-to", "pdf", "edited.pptx"]
    subprocess.run(command, capture_output=True, check=True)
    check_pages("edited.pdf")
    drawn = pages("edited.pdf")
    title = (0, 0, 1280, 72)
    assert drawn[5].crop(title).tobytes() == drawn[1].crop(title).tobytes()
    words = pdfium.PdfDocument("edited.pdf")[6].get_textpage()
    start, length = words.search("pie with custard").get_next()
    for letter in (start, start + length - 1):  # the white text lies on its box from end to end
        left, _, _, top = words.get_charbox(letter)
        above_it = drawn[6].getpixel((left * 4 / 3, 720 - top * 4 / 3 - 3))
        assert above_it == pytest.approx((0x17, 0x63, 0xAD), abs=3)
