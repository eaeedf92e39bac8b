"""The short decoder, as a reader gets it: pasted from the page."""

import ast
import math
import subprocess
import sys
from random import Random

import pytest
from beambook import beam_search, load_table
from support import ROOT, soup, table


@pytest.fixture(scope="module")
def listings(site):
    return [pre.get_text() for pre in soup(site / "code.html").select("pre")]


@pytest.fixture(scope="module")
def pasted(listings):
    names = {"__name__": "pasted"}
    exec(listings[-1], names)
    return names


def test_it_prints_what_the_page_says_and_is_the_file_to_download(site, listings):
    assert listings[-1].strip() == (site / "files/beam_search.py").read_text().strip()
    ran = subprocess.run([sys.executable, "-I", "-c", listings[-1]], capture_output=True, text=True)
    assert ran.stdout == listings[-2]
    assert "ice cream, probability 0.36" in ran.stdout


def test_it_is_short_highlighted_and_imports_only_math(site, listings):
    assert len(listings[0].strip().splitlines()) <= 20
    assert [line for line in listings[-1].splitlines() if "import" in line] == ["import math"]
    assert soup(site / "code.html").select_one("pre .k").text == "def"


@pytest.mark.parametrize("width", [1, 2, 3])
def test_the_first_version_gives_the_same_where_nothing_ends(pasted, width):
    arguments = pasted["next_tokens"], width, 2
    assert pasted["simple_beam_search"](*arguments) == pasted["beam_search"](*arguments)


def test_it_uses_only_the_python_of_a_first_course(listings):
    kinds = {type(node).__name__ for node in ast.walk(ast.parse(listings[-1]))}
    assert kinds.isdisjoint({"ListComp", "GeneratorExp", "Lambda", "Starred", "IfExp", "BoolOp"})


def test_its_dict_is_the_lesson_s_table(pasted):
    words = load_table(ROOT / "data/words.v1.json")
    assert len(pasted["TABLE"]) == len(words.rows)
    for tokens, row in pasted["TABLE"].items():
        assert {c.token: c.probability for c in words.choices(tokens)} == pytest.approx(row)


@pytest.mark.parametrize("seed", range(60))
def test_it_agrees_with_the_real_decoder(pasted, seed):
    random = Random(seed)
    tokens = ["a", "b", "c", "d"]
    if seed % 3 > 0:
        tokens.append("</s>")

    def row():
        return {t: round(random.uniform(0.01, 0.3), 6) for t in random.sample(tokens, 3)}

    # A row for each whole sequence, so that no two of them tie.
    rows = {(): row()}
    for _ in range(4):
        rows |= {
            (*context, token): row()
            for context, entries in rows.items()
            for token in entries
            if token != "</s>" and (*context, token) not in rows and random.random() < 0.8
        }
    width = random.randint(1, 5)
    steps = random.randint(1, 6)
    real = beam_search(table(rows, match="prefix"), width, steps=steps).results
    short = pasted["beam_search"](lambda tokens: rows.get(tokens, {}), width, steps)
    assert [tokens for tokens, _ in short] == [each.tokens for each in real]
    assert all(
        math.isclose(score, each.score) for (_, score), each in zip(short, real, strict=True)
    )
