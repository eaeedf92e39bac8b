import doctest
from base64 import b64decode
from xml.etree import ElementTree

import beambook
import pytest
from bs4 import BeautifulSoup
from support import BASICS, ROOT


@pytest.mark.parametrize("page", ["api.md", "judge.md"])
def test_the_documented_examples_run(monkeypatch, page):
    monkeypatch.chdir(ROOT)
    result = doctest.testfile(str(ROOT / "docs" / page), False, encoding="utf-8")
    assert result.attempted > 2
    assert result.failed == 0


def test_a_step_s_svg_is_the_site_s(site):
    run = beambook.beam_search(beambook.load_table(BASICS), 2)
    svg = beambook.step_svg(run, 3)
    assert svg == svg._repr_svg_() == (site / "basics/k2/step-3.svg").read_text("utf-8")
    with pytest.raises(ValueError, match="steps 0 to 5"):
        beambook.step_svg(run, 6)


ROWS = {
    "<s>": {"a": 0.6, "b": 0.4},
    "a": {"c": 0.5, "</s>": 0.5},
    ("b",): {"</s>": 0.9},
    "c": {"</s>": 1},
}


def test_a_dict_and_an_array_are_models():
    run = beambook.beam_search(ROWS, 2)
    assert (run.answer.tokens, run.finds_best) == (("b", "</s>"), True)
    run = beambook.beam_search([[0.2, 0.8], [0.6, 0.4]], 2, tokens=["x", "y"])
    assert [each.tokens for each in run.results] == [("y", "x"), ("y", "y")]
    assert beambook.beam_search([[-1, -2]], 1, values="ln").answer.score == -1


def test_a_function_is_asked_only_about_what_the_search_extends():
    asked = []

    def next_tokens(tokens):
        asked.append(tokens)
        return {"a": 0.5, "b": 0.3, "</s>": 0.2}

    run = beambook.beam_search(next_tokens, 2, steps=3, prompt=["go"])
    assert "among all sequences is unknown" in run._repr_html_()
    assert [" ".join(each) for each in asked] == ["go", "go a", "go b", "go a a", "go a b"]
    assert run.finds_best is None


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (lambda _: [0.5], "returns a list. It must return a dict"),
        (lambda _: {"a": 0.9, "b": 0.9}, "sum to 1.8"),
        (lambda _: {"a": -1.2}, "which is negative"),
        (lambda _: {}, "no first token"),
        ({"a": {"b": 1}}, "no start row"),
        ([[0.5, 0.5], [1]], "step 2 has 1 numbers"),
    ],
)
def test_an_unsound_model_is_refused(model, message):
    with pytest.raises(beambook.Mistake, match=message):
        beambook.beam_search(model, 2)


@pytest.mark.programs
def test_a_run_draws_itself_in_a_real_notebook():
    nbclient = pytest.importorskip("nbclient", reason="the dev extra is not installed")
    from nbformat import v4

    model = {"": {"<b>": 0.6, "b": 0.4}, "b": {"x": 1}, "<b>": {"y": 0.5}}
    code = f"import beambook\nbeambook.beam_search({model}, 1)"
    notebook = nbclient.execute(v4.new_notebook(cells=[v4.new_code_cell(code)]))
    (output,) = notebook.cells[0].outputs
    shown = BeautifulSoup(output.data["text/html"], "html.parser")
    assert "The answer is “<b> y”" in shown.p.text
    assert "lost here" in shown.select_one("details[open] summary").text
    picture = ElementTree.fromstring(b64decode(shown.img["src"].partition(",")[2]))
    assert "<b>" in picture.itertext()
    assert not shown.select("a, script")
