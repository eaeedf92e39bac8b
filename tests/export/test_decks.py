"""`beambook slides` and `build --decks`, read back by other programs."""

import re
import subprocess
from pathlib import Path

import pytest
from beambook.export import decks
from support import (
    BASICS,
    awkward_table,
    beambook,
    contents,
    needs,
    refusal,
    soup,
    table_file,
    text,
    write,
)

pptx = pytest.importorskip("pptx", reason="the slides extra is not installed")
Image = pytest.importorskip("PIL.Image", reason="the slides extra is not installed")
TWO_STEPS = {"": {"a": 0.6, "b": 0.3, "c": 0.1}, "a": {"b": 0.5, "c": 0.5}, "b": {"a": 1}}
ONE_STEP = {"": {"a": 0.6, "b": 0.4}}


@pytest.fixture
def two_steps():
    """A small table, with the pages of its width 2 in site/t/k2."""
    path = table_file(TWO_STEPS, steps=2)
    beambook("build", path, "--widths", 2)
    return path


def run(program, *arguments):
    command = [needs(program), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


def office(tmp_path, kind, *files):
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    run("soffice", profile, "--headless", "--convert-to", kind, "--outdir", "office", *files)


def squeezed(said):
    return re.sub(r"[\s\u200e\u200f\u202a-\u202e]", "", said)


def check_pdf(path, slides):
    """Each of the page's slides is a page of `path`, with all its text and no dark blot."""
    pages = run("pdftotext", "-raw", path, "-").split("\f")[:-1]
    for page, slide in zip(pages, slides, strict=True):
        for label in slide.select("text"):
            assert squeezed(text(label)) in squeezed(page)
    run("pdftoppm", "-gray", "-scale-to", 320, path, "page")
    for picture in sorted(Path().glob("page-*.pgm")):
        assert Image.open(picture).size == (320, 180)
        check_ink(picture)
        picture.unlink()


def check_ink(path):
    """The picture is neither blank nor blotted, and its margins are white."""
    picture = Image.open(path).convert("L")
    width, height = picture.size
    pixels_by_level = picture.histogram()
    assert sum(pixels_by_level[:60]) < 0.05 * width * height
    assert sum(pixels_by_level[:240]) > 0.005 * width * height
    assert picture.getpixel((width - 2, 1)) == picture.getpixel((1, height // 2)) == 255


def all_shapes(shapes):
    for shape in shapes:
        yield shape
        yield from all_shapes(getattr(shape, "shapes", ()))


@pytest.mark.programs
def test_powerpoint_has_native_shapes_titles_alt_text_and_notes_and_opens(two_steps, tmp_path):
    beambook("slides", two_steps, "--width", 2, "--out", "deck.pptx")
    deck = pptx.Presentation("deck.pptx")
    slides = soup("site/t/k2/slides.html").select("section")
    assert deck.slide_width * 9 == deck.slide_height * 16
    for made, slide in zip(deck.slides, slides, strict=True):
        assert made.shapes.title.text == text(slide.h2)
        alts = [figure["aria-label"] for figure in slide.select("g[role=img]")]
        assert made.element.xpath(".//p:cNvPr/@descr") == alts
        assert made.notes_slide.notes_text_frame.text.startswith(text(slide.select("text")[1]))
        assert bool(made.element.xpath(".//a:tbl")) == (slide["id"] == "start")
        assert not made.element.xpath(".//p:pic")
        assert min(map(int, made.element.xpath(".//@sz"))) >= 1350
        for shape in all_shapes(made.shapes):
            assert 0 <= shape.left <= shape.left + shape.width <= deck.slide_width
            assert 0 <= shape.top <= shape.top + shape.height <= deck.slide_height
    files = [Path(f"site/t/k2/{name}.svg") for name in ("step-2", "race", "map")]
    office(tmp_path, "pdf", "deck.pptx", *files)
    check_pdf("office/deck.pdf", slides)
    for path in files:
        run("pdftoppm", "-singlefile", "-png", "-r", 50, f"office/{path.stem}.pdf", "drawn")
        check_ink("drawn.png")


def test_a_run_of_the_course_is_given_by_its_name_and_explains_itself_in_the_notes():
    beambook("slides", "pruning/all-four", "--range", 1, "--out", "deck.pptx")
    keep = pptx.Presentation("deck.pptx").slides[3]
    assert "best score ÷ rp = −0.511 ÷ 0.5" in keep.notes_slide.notes_text_frame.text


@pytest.mark.programs
@pytest.mark.parametrize("program", ["inkscape", "rsvg-convert"])
def test_an_svg_draws_outside_a_browser(two_steps, program):
    run(program, "site/t/k2/step-2.svg", "-o", "drawn.png")
    check_ink("drawn.png")


@pytest.mark.programs
def test_the_pdf_is_vector_with_its_text_and_its_fonts(two_steps):
    beambook("slides", two_steps, "--width", 2, "--out", "deck.pdf")
    check_pdf("deck.pdf", soup("site/t/k2/slides.html").select("section"))
    assert len(run("pdfimages", "-list", "deck.pdf").splitlines()) == 2  # its heading
    fonts = run("pdffonts", "deck.pdf").splitlines()[2:]
    assert fonts
    assert all(line.split()[-5] == "yes" for line in fonts)


@pytest.mark.programs
def test_chinese_and_arabic_get_fonts_that_have_them_and_markup_stays_text():
    beambook("slides", awkward_table("odd.json"), "--width", 4, "--range", 2, "--out", "deck.pdf")
    said = squeezed(run("pdftotext", "-raw", "deck.pdf", "-"))
    assert all(wanted in said for wanted in ("你好世界", "−0.916", "★", "<b>Odd</b>&{{x}}"))
    assert set("مرحبا") <= set(said)
    assert "Arabic" in run("pdffonts", "deck.pdf")


@pytest.fixture
def latin_fonts_only(monkeypatch):
    from beambook.export import fonts

    few = {name: path for name, path in fonts.installed().items() if name.startswith("dejavusans")}
    if not few:
        pytest.skip("DejaVu is not installed")
    monkeypatch.setattr(fonts, "installed", lambda: few)


def test_a_missing_font_is_named_and_spares_the_powerpoint(latin_fonts_only):
    path = table_file({"": {"图书馆": 0.6, "学生": 0.4}})
    assert "such as Noto Sans CJK" in refusal("slides", path, "--width", 1, "--out", "deck.pdf")
    assert not Path("deck.pdf").exists()
    assert "slides.pdf is left out" in beambook("build", path, "--widths", 1, "--decks").stderr
    links = [link["href"] for link in soup("site/t/k1/slides.html").select("#start a")]
    assert "slides.pptx" in links
    assert "slides.pdf" not in links


def test_a_build_with_decks_links_them_and_one_without_removes_them():
    path = table_file(ONE_STEP)
    beambook("build", path, "--widths", 1, "--decks")
    for page in ("slides", "index", "step-1"):
        links = soup(f"site/t/k1/{page}.html").select("[href='slides.pptx'], [href='slides.pdf']")
        assert len(links) == 2
    for kind in ("pptx", "pdf"):
        beambook("slides", path, "--width", 1, "--out", f"deck.{kind}")
        assert Path(f"deck.{kind}").read_bytes() == Path(f"site/t/k1/slides.{kind}").read_bytes()
    beambook("build", path, "--widths", 1)
    assert not list(Path("site").rglob("*.pptx"))


@pytest.fixture
def small_pngs(monkeypatch):
    """They are quick to make. test_pdf.py checks the real size."""
    monkeypatch.setattr("beambook.export.pdf.PNG_WIDTH", 160)


def test_a_folder_gets_a_png_and_an_svg_of_each_slide_and_keeps_what_it_holds(small_pngs):
    write("out/notes.txt", "mine")
    command = ["slides", table_file(TWO_STEPS, steps=2), "--out", "out"]
    beambook(*command, "--width", 2, "--range", "2-2")
    slides = ["01-start", "02-step-2-extend", "03-step-2-rank", "04-step-2-keep", "05-answer"]
    pictures = {f"{slide}.{kind}" for slide in slides for kind in ("png", "svg")}
    assert set(contents("out")) == {"notes.txt"} | pictures
    assert "These slides show steps 2 to 2 of 2" in Path("out/01-start.svg").read_text("utf-8")
    before = contents("out")
    assert "exists already" in refusal(*command, "--width", 1, "--range", 2)
    assert contents("out") == before


def test_force_replaces_an_older_deck_s_pictures_and_nothing_else(small_pngs):
    command = ["slides", table_file(ONE_STEP), "--width", 1, "--force", "--out"]
    beambook(*command, "fresh")
    mine = {"09-answer.png": b"mine", "01-intro.png": b"mine", "01-intro.svg": b"mine"}
    for name in mine:
        write(f"out/{name}", "mine")
    for slide in ("01-start", "05-step-2-extend", "08-answer"):
        write(f"out/{slide}.png", "older")
        write(f"out/{slide}.svg", "older")
    assert "Removed 4 pictures of an older deck" in beambook(*command, "out").stderr
    assert contents("out") == contents("fresh") | mine


def test_slides_never_replace_their_own_table():
    table = table_file({"": {"a": 1}}, "t.pdf")
    before = table.read_bytes()
    said = refusal("slides", table, "--width", 1, "--out", table, "--force")
    assert "which this command reads" in said
    assert table.read_bytes() == before


def test_an_existing_file_is_replaced_only_with_force():
    write("deck.pptx", "mine")
    arguments = ["slides", table_file(ONE_STEP), "--width", 1, "--out", "deck.pptx"]
    assert "add --force" in refusal(*arguments)
    assert Path("deck.pptx").read_text() == "mine"
    beambook(*arguments, "--force")
    assert len(pptx.Presentation("deck.pptx").slides) == 5


def test_awkward_tokens_stay_text():
    path = awkward_table("odd.json")
    beambook("slides", path, "--width", 4, "--range", "1-2", "--out", "deck.pptx")
    slides = pptx.Presentation("deck.pptx").slides
    said = " ".join(words for slide in slides for words in slide.element.xpath(".//a:t/text()"))
    assert all(wanted in said for wanted in ("{{␣7*7␣}}", "<script>alert(1)</script>", "**b**"))
    assert not re.search("[\u2066-\u2069]", said)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["basics/k7"], 'Did you mean "basics/k'),
        (["lectures/beam"], 'Did you mean "lectures/beam-search"'),
        (["lectures/beam-search", "--range", 2], "--range is for a run"),
        (["basics/k2", "--alpha", 1], "--alpha needs a table"),
        ([BASICS], "a table need a beam width. Add --width"),
        (["gone.csv", "--width", 2], "cannot read this file"),
        ([BASICS, "--width", 2, "--range", "4-9"], "this run has steps 1 to 5"),
        ([BASICS, "--width", 2, "--range", "1-99"], "up to 30 steps"),
        ([BASICS, "--width", 2, "--out", "deck.key"], "not a .pptx file, a .pdf file or a folder"),
    ],
)
def test_a_mistake_is_put_in_words(arguments, message):
    assert message in refusal("slides", "--out", "deck.pdf", *arguments)


@pytest.mark.parametrize(
    "command", [["slides", "basics/k2", "--out", "a.pdf"], ["build", "--decks"]]
)
def test_without_the_extra_the_message_says_what_to_install(command, monkeypatch):
    monkeypatch.setattr(decks, "find_spec", lambda _: None)
    assert 'pip install ".[slides]"' in refusal(*command)
