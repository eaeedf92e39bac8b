import subprocess
from pathlib import Path

import pytest
from support import beambook, needs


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
