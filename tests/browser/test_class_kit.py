import re
import subprocess
from pathlib import Path

import pytest
from support import beambook, needs, soup, text

LONG_TOKENS = ",".join("x" * 14 + last for last in "abcde")


def printed(page, path, paper):
    page.goto(Path(path).resolve().as_uri())
    page.pdf(path="out.pdf", format=paper)
    run = subprocess.run([needs("pdftotext"), "out.pdf", "-"], capture_output=True, check=True)
    return run.stdout.decode().split("\f")[:-1]


@pytest.mark.parametrize(
    ("options", "count", "paper", "pages"),
    [
        ("", 120, "A4", 1),
        ("--kind endings --width 3 --language de", 2, "Letter", 1),
        ("--kind pruning --width 3 --language de", 2, "Letter", 1),
        ("--kind sampling --width 3 --language de", 2, "Letter", 1),
        ("--kind endings --width 3 --language zh", 2, "Letter", 1),
        ("--kind endings --tokens 9 --language de --edition 1", 2, "Letter", 1),
        ("--branches 4 --tokens 11 --language de", 2, "Letter", 1),
        ("--branches 5 --tokens 16 --width 3 --language de", 2, "Letter", 2),
        ("--kind sampling --width 4 --steps 4 --branches 4 --language de", 2, "A4", 2),
        (f"--kind endings --tokens {LONG_TOKENS} --title {'Modellierung' * 3}", 2, "A4", 2),
    ],
)
def test_each_variant_prints_on_as_many_pages_as_the_command_says(
    open_page, options, count, paper, pages
):
    run = beambook("exam", "--count", count, "--seed", 10**12, "--out", "exam", *options.split())
    assert ("on both sides" in run.stderr) == (pages == 2)
    texts = printed(open_page(), "exam/sheets.html", paper)
    has_a_name = [bool(re.search("Name:|姓名", page)) for page in texts]
    assert has_a_name == [True, False][:pages] * count


def test_no_token_is_broken_in_the_key(open_page):
    beambook("exam", "--count", 1, "--seed", 10**12, "--out", "exam", "--tokens", LONG_TOKENS)
    words = (
        " ".join(printed(open_page(), "exam/key.html", "A4"))
        .replace(",", " ")
        .replace("'", " ")
        .split()
    )
    tokens = LONG_TOKENS.split(",")
    assert set(tokens) & set(words)
    assert [word for word in words if word.startswith("xx") and word not in tokens] == []


@pytest.mark.parametrize("task", ["beam-search", "pruning", "top-p"])
def test_the_handout_prints_on_one_page(open_page, task):
    beambook("lab", "lab", "--task", task)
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
