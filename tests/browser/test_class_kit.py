import re
import subprocess
from pathlib import Path

import pytest
from support import beambook, needs, soup, text


def printed(page, path, paper):
    page.goto(Path(path).resolve().as_uri())
    page.pdf(path="out.pdf", format=paper)
    run = subprocess.run([needs("pdftotext"), "out.pdf", "-"], capture_output=True, check=True)
    return run.stdout.decode().split("\f")[:-1]


@pytest.mark.parametrize(
    ("options", "count", "paper"),
    [
        ("", 120, "A4"),
        ("--kind endings --tokens 9", 2, "Letter"),
        ("--kind pruning --tokens 9 --language de", 2, "Letter"),
        ("--width 4 --language de", 2, "Letter"),
        ("--branches 4 --tokens 11 --language de", 2, "Letter"),
    ],
)
def test_an_exam_prints_one_variant_a_page(open_page, options, count, paper):
    beambook("exam", "--count", count, "--seed", 10**12, "--out", "exam", *options.split())
    pages = printed(open_page(), "exam/sheets.html", paper)
    assert [each.count("Name:") for each in pages] == [1] * count


def test_the_handout_prints_on_one_page(open_page):
    beambook("lab", "lab")
    assert len(printed(open_page(), "lab/handout.html", "Letter")) == 1


@pytest.mark.parametrize("run", ["basics/k2", "pruning/rpl", "translation/k5"])
def test_a_printed_cell_holds_its_candidate_in_handwriting(open_page, site, run):
    """A letter takes 2.5 mm. A4 leaves 184 mm between its margins."""
    mm = 96 / 25.4
    page = open_page(round(184 * mm))
    page.goto((site / run / "worksheet.html").as_uri())
    page.emulate_media(media="print")
    key = soup(site / run / "answers.html")
    for grid in page.locator(".blank:not(.last)").all():
        step = grid.locator("caption").inner_text().split()[-1]
        letters = max(len(text(name)) for name in key.select(f"#step-{step} .ranking .seq"))
        cell = grid.locator("td").first.bounding_box()
        assert cell["width"] >= 2.5 * mm * letters
        assert letters <= 10 or cell["height"] >= 7 * mm


def test_a_sheet_of_one_step_has_a_key_of_one_page(open_page, site):
    (printed_key,) = printed(open_page(), site / "curse/k14/answers.html", "A4")
    asked = re.search(r"take step (\d+)", text(soup(site / "curse/k14/worksheet.html").main))[1]
    assert re.findall(r"Beam 14, step (\d+)", printed_key) == [asked]
