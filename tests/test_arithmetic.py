"""`sum` rounds floats differently from Python 3.12 on, so beambook never gives it any.

The whole course is held to this by its second build, in html/test_whole_site.py.
"""

import builtins
import json
from pathlib import Path

import pytest
from beambook import Mistake, load_table
from beambook.arithmetic import add_up
from beambook.figures.text import text_width
from strict_sum import strict_sum
from support import beambook, soup, table_file, text, write

READING = Path(__file__).parent / "tables" / "reading"


@pytest.fixture
def sum_refuses_floats(monkeypatch):
    monkeypatch.setattr(builtins, "sum", strict_sum)
    text_width.cache_clear()


def test_numbers_are_added_from_left_to_right():
    assert add_up([0.1] * 10) == 0.9999999999999999
    assert repr(add_up([1, 2, 3])) == "6"


def test_a_puzzle_sums_no_floats(sum_refuses_floats):
    beambook("puzzle", "--seed", 1, "--out", "puzzle.json")
    assert json.loads(Path("puzzle.json").read_bytes())["rows"]


def test_reading_a_table_sums_no_floats(sum_refuses_floats, recwarn):
    tables = []
    for path in READING.iterdir():
        try:
            tables.append(load_table(path))
        except Mistake:  # some of these files need an option, and some are there to be refused
            continue
    assert len(tables) > 10


def test_a_lesson_s_sum_is_the_same_on_every_python():
    table_file({"": {"a": 1}}, "data/t.json")
    write("content/site.yml", "schema_version: 2\n")
    write("content/index.md", "---\ntitle: Home\n---\n{{ str(sum([0.1] * 10)) }}\n")
    beambook("build")
    assert text(soup("site/index.html").article.p) == "0.9999999999999999"
