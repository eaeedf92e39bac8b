"""The course as one book: on a page, and as an EPUB."""

import io
import re
import subprocess
import zipfile
from pathlib import Path
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree

import markup
import pytest
from support import BASICS, ROOT, beambook, needs, refusal, soup, table_file, text, write

EPUBCHECK = Path("/usr/share/java/epubcheck.jar")
CHAPTERS = ["index", "words", "code", "basics", "wider", "endings", "pruning", "translation"]
CHAPTERS += ["curse", "toolkits", "repetition", "sampling", "speech", "variety"]
CHAPTERS += ["steering", "choosing", "reasoning", "summary", "questions", "glossary"]
CHAPTERS += [
    "repetition-beam",
    "repetition-empty",
    "repetition-name",
    "speech-cards",
    "speech-two",
    "variety-story",
    "steering-date",
    "steering-json",
    "steering-word",
]
ODD = '<b>"R&D"</b> \'x\' <slot name="0"></slot>'
LESSON = """---
title: '<i>Mine</i> & yours'
table: t.json
claims:
  wins: {holds: k2.beats(k1), evidence: k2/step-2.html#c4}
---
It [wins](claim:wins). See [the table](data.html), [the sheet](k2/worksheet.html),
[the top](../index.html#über-uns) and [a paper](https://example.org/paper). $\\arg\\max_y p$

![The race](k2/race.svg) ![A scan](../files/scan.bmp)

{{ tree(k2, 2) }}

{{ compare() }}

3. First?

   ::: answer
   {{ k2.answer }}, as [it wins](claim:wins).
   :::

4. Second?

   ::: answer
   No.
   :::

::: fold Why $x$?
{#hidden}
Folded words.
:::
"""


def page_of(site, name):
    is_lesson = (site / name).is_dir()
    return site / name / "index.html" if is_lesson else site / f"{name}.html"


def read(path):
    return markup.parse(path.read_text("utf-8"))


def documents(path):
    """The files of an EPUB's spine, in order, each parsed as XML."""
    with zipfile.ZipFile(path) as archive:
        package = ElementTree.fromstring(archive.read("book/package.opf"))
        files = {item.get("id"): item.get("href") for item in package.iterfind(".//{*}item")}
        names = [files[item.get("idref")] for item in package.iterfind(".//{*}itemref")]
        return {name: ElementTree.fromstring(archive.read(f"book/{name}")) for name in names}


def words_of(said):
    """With no references to the back of the book, and no spaces."""
    return re.sub(r"\[\d+\]|\(chapter \d+\)|[\s\u2066-\u2069]", "", said)


@pytest.fixture(scope="module")
def book(site):
    return read(site / "book.html")


@pytest.fixture
def project(_in_an_empty_folder):
    table_file({"": {"a": 0.6, ODD: 0.4}, "a": {"x": 0.5}, (ODD,): {"y": 0.9}}, "data/t.json")
    write("content/index.md", "---\ntitle: Home\n---\n## Über uns\n\nHello.\n")
    write("content/mine.md", "---\ntitle: A page with the lesson's name\n---\nText.\n")
    write("content/lessons/mine.md", LESSON)
    write("content/files/scan.bmp", "BM")
    write("content/style.css", "/* </style> */ .lead { color: teal }")


def test_it_has_every_chapter_in_order_and_lists_them(book):
    parts = [*CHAPTERS, "back:answers", "back:steps"]
    assert [heading["id"] for heading in book.select("h2")] == ["front:contents", *parts]
    assert [link["href"] for link in book.select(".parts a")] == [f"#{part}" for part in parts]
    assert text(book.select_one("#code")) == "2. Write it yourself"


def test_both_editions_have_every_paragraph_figure_and_formula(site, book):
    _, *parts = documents(site / "book.epub").values()
    on_the_page = words_of(book.select_one("main").get_text())
    in_the_epub = words_of("".join("".join(part.itertext()) for part in parts))
    for name, part in zip(CHAPTERS, parts, strict=False):
        chapter = read(page_of(site, name)).select_one("article")
        for paragraph in chapter.select("article > p:not(.ways):not(.onward), .worked-answer > p"):
            assert words_of(paragraph.get_text()) in on_the_page
            assert words_of(paragraph.get_text()) in in_the_epub
        in_answers = chapter.select(".worked-answer svg.narrow")  # these go to the back
        assert all(book.xpath("//svg[@aria-label=$it]", it=svg["aria-label"]) for svg in in_answers)
        drawn = [svg for svg in chapter.select("svg.any, svg.narrow") if svg not in in_answers]
        figures = [svg["aria-label"] for svg in drawn]
        assert [
            image.get("alt") for image in part.iterfind(".//{*}img[@class='figure']")
        ] == figures
        in_the_book = book.select_one(f"#{name}").getparent()
        assert [svg["aria-label"] for svg in in_the_book.select("svg.any, svg.narrow")] == figures
        formulas = part.findall(".//{http://www.w3.org/1998/Math/MathML}math")
        assert len(formulas) == len(chapter.select("math")) == len(in_the_book.select("math"))


def test_every_link_stays_in_the_book_or_names_another_host(site, book):
    ids = set(book.xpath("//@id"))
    for link in map(urlsplit, book.xpath("//@href")):
        assert link.netloc or (not link.path and unquote(link.fragment) in ids)
    parts = documents(site / "book.epub")
    ids = {name: {one.get("id") for one in part.iter()} for name, part in parts.items()}
    links = [urlsplit(a.get("href")) for part in parts.values() for a in part.iterfind(".//{*}a")]
    assert len(links) > 500
    for link in links:
        assert link.netloc or unquote(link.fragment) in ids[link.path]
    assert "Figure as SVG" not in book.get_text()


def test_each_step_that_a_claim_rests_on_is_at_the_back_under_its_number(site, book):
    checked = 0
    for name in CHAPTERS:
        path = page_of(site, name)
        for claim in read(path).select("[data-claim][href*='step-']"):
            step = (path.parent / urlsplit(claim["href"]).path).resolve()
            anchor = f"back:{step.relative_to(site.resolve()).with_suffix('').as_posix()}"
            entry = book.select_one(f"[id='{anchor}']")
            link = book.select_one(f"[data-claim='{claim['data-claim']}'][href='#{anchor}']")
            page = read(step)
            heading = text(entry.select_one("h3"))
            assert heading.startswith(text(link.select_one(".reference")))
            assert heading.endswith(text(page.h1))
            rows = [list(map(text, part.select("tr[data-fate]"))) for part in (entry, page)]
            assert rows[0] == rows[1]
            checked += 1
    assert checked > 80


def test_a_project_s_answers_go_to_the_back_with_links_both_ways(project):
    beambook("build")
    book = soup("site/book.html")
    assert not book.select("details")
    assert "Folded words." in text(book.find(id="mine.hidden"))
    assert text(book.select_one(".note-title math")) == "x"
    first, second = book.select(".solution")
    assert text(first).startswith(f"Exercise 3 {ODD.replace(' ', '␣')} y, as it wins [2]")
    assert text(second) == "Exercise 4 No."
    question = book.find(id=unquote(second.a["href"][1:]))
    assert "Second?" in text(question.find_parent("li"))
    assert question.a["href"] == f"#{second['id']}"
    assert "No." not in text(question.find_parent("article"))


@pytest.mark.parametrize("base", [None, "https://example.org/course/"])
def test_a_link_to_a_page_outside_the_book_leads_to_the_hosted_site_or_nowhere(project, base):
    beambook("build", *(["--base-url", base] if base else []))
    paragraph = soup("site/book.html").find(id="mine").find_next("p")
    assert "the sheet" in text(paragraph)
    assert [link["href"] for link in paragraph.select("a")] == [
        "#back:mine/k2/step-2",
        "#back:mine/data",
        *([f"{base}mine/k2/worksheet.html"] if base else []),
        "#index.%C3%BCber-uns",
        "https://example.org/paper",
    ]


def test_an_author_s_pictures_and_style_are_inside_both_editions(project):
    beambook("build")
    race = Path("site/mine/k2/race.svg").read_bytes()
    book = soup("site/book.html")
    (image,) = book.select("img")
    assert image["src"].startswith("data:image/svg+xml;base64,")
    assert "A scan" in text(image.parent)
    assert "color: teal" in book.style.text
    assert text(book.find(id="mine")).endswith("<i>Mine</i> & yours")
    with zipfile.ZipFile("site/book.epub") as archive:
        assert race in map(archive.read, archive.namelist())


def test_the_epub_has_no_dates_and_no_compression_and_begins_with_its_type(site):
    content = (site / "book.epub").read_bytes()
    assert content[30:58] == b"mimetypeapplication/epub+zip"
    entries = zipfile.ZipFile(io.BytesIO(content)).infolist()
    assert {(entry.date_time[0], entry.compress_type) for entry in entries} == {(1980, 0)}


def test_a_wide_table_becomes_a_list_on_an_e_reader(site):
    parts = documents(site / "book.epub").values()
    rows = ["".join(row.itertext()) for part in parts for row in part.iterfind(".//{*}p")]
    assert any(re.match(r"Toolkit: fairseq.* The beam: is refilled It stops:", row) for row in rows)
    tables = [table for part in parts for table in part.iterfind(".//{*}table")]
    widths = {len(table.findall("{*}thead//{*}th")) for table in tables}
    assert max(widths) == 7  # a ranking with penalties


def test_a_chapter_that_is_left_out_is_not_in_the_book(project):
    write("content/site.yml", "leave_out: [mine]\n")
    beambook("build")
    assert [heading["id"] for heading in soup("site/book.html").select("h2")][1:] == ["index"]


def test_an_answer_in_a_list_within_a_list_has_both_numbers(project):
    nested = "1. A\n2. B\n   1. C\n\n      ::: answer\n      D\n      :::\n"
    write("content/notes.md", f"---\ntitle: Notes\n---\n{nested}")
    beambook("build")
    assert text(soup("site/book.html").select(".solution")[-1]) == "Exercise 2.1 D"


def test_a_project_s_own_book_page_stays_and_no_book_is_made(project):
    write("content/book.md", "---\ntitle: Our textbook\n---\nRead it.\n")
    assert "no book is made" in beambook("build").stderr
    assert text(soup("site/book.html").h1) == "Our textbook"
    assert not Path("site/book.epub").exists()
    assert len(soup("site/index.html").select("footer a")) == 1


def test_a_mistake_in_a_chapter_is_reported_once_and_not_again_for_the_book(project):
    twice = "---\n---\n{#über-uns}\nOne.\n\n{#über-uns}\n[Two](#gone) [b](book.html)\n"
    write("content/index.md", twice)
    problems = refusal("build")
    assert (problems.count("über-uns"), problems.count("gone")) == (1, 1)
    assert "book.html" not in problems
    write("content/index.md", "---\n---\n{#über-uns}\n{{ nonsense }} [b](book.html)\n")
    problems = refusal("build")
    assert "nonsense" in problems and "book.html" not in problems


def test_the_site_of_one_table_has_no_book():
    beambook("build", BASICS, "--widths", 1)
    assert list(Path("site").glob("book.*")) == []


def test_the_front_page_offers_both_editions_and_the_lecture(site):
    offered = [link["href"] for link in soup(site / "index.html").select(".ways a")]
    assert offered[:2] == ["words/index.html", "#course"]
    assert offered[2:] == ["book.html", "book.epub", "lectures/beam-search.html"]


def epubcheck(path):
    java = needs("java")
    if not EPUBCHECK.exists():
        pytest.skip("epubcheck is not installed")
    command = [java, "-jar", EPUBCHECK, "--failonwarnings", path]
    checked = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (checked.stderr[:2000], checked.returncode) == ("", 0)


@pytest.mark.programs
def test_the_course_passes_epubcheck(site):
    epubcheck(site / "book.epub")


@pytest.mark.programs
def test_so_does_a_project_in_chinese_with_the_manual_s_formulas(project):
    manual = (ROOT / "docs/lessons.md").read_text("utf-8")
    formulas = re.search(r"```latex\n(.*?)```", manual, re.DOTALL)[1]
    write("content/notes.md", f"---\ntitle: 笔记\n---\n{formulas}\n")
    beambook("build", "--language", "zh", "--base-url", "https://example.org/")
    epubcheck("site/book.epub")


def test_a_step_at_the_back_explains_the_signs_that_it_shows(book):
    entry = book.select_one("[id='back:translation/k1/step-3']")
    assert any("␣" in text(note) for note in entry.select(".note"))


def test_a_link_to_another_chapter_gives_its_number(book):
    links = book.select("a[href='#endings.alpha']")
    assert links and all(text(link).endswith("(chapter 5)") for link in links)
    assert text(book.select_one("#endings")).startswith("5. ")
    assert not book.select(".term .reference, .contents .reference")
