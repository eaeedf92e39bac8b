"""Choosing by agreement."""

import json
import shutil
from pathlib import Path

import family_oracle as oracle
import family_pages as pages
import pytest
from beambook import beam_search, load_table
from support import ROOT, beambook, public_cases, table_file, text, write


@pytest.mark.parametrize("case", public_cases("methods", "agreement"))
def test_public_case(case):
    table = write("case.json", json.dumps(case["table"]))
    trace = json.loads(beambook("decode", table, "--json", *pages.as_flags(case["options"])).stdout)
    assert trace["results"][0]["tokens"] == case["results"][0]["tokens"]


def test_the_order_is_the_oracle_s_and_the_scores_stay():
    for seed in range(100):
        table = pages.random_table(seed)
        plain = beam_search(table, 5, steps=4).results
        means = oracle.agreements([oracle.text_of(table, result.tokens) for result in plain])
        wanted = [one for one, _ in sorted(zip(plain, means, strict=True), key=lambda p: -p[1])]
        chosen = beam_search(table, 5, steps=4, choose="agreement")
        assert [(one, one.score) for one in chosen.results] == [(one, one.score) for one in wanted]
        assert chosen.finds_best is None


def test_on_bare_answers_it_is_majority_voting():
    table = table_file({"": {"13": 0.4, "14": 0.35, "16": 0.25}}, steps=1)
    for seed in range(10):
        options = [f"--seed={seed}", "--count=9", "--choose=agreement", "--json"]
        samples = json.loads(beambook("sample", table, *options).stdout)["samples"]
        answers = [sample["tokens"] for sample in samples]
        votes = max(map(answers.count, answers))
        assert answers.count(answers[0]) == votes
        assert samples[0]["agreement"] == (votes - 1) / 8
        assert sorted(sample["drawn"] for sample in samples) == list(range(1, 10))


def test_a_recording_is_compared_by_its_words():
    table = load_table(ROOT / "data/curse.v1.json")
    run = beam_search(table, 14, choose="agreement")
    texts = [tuple(table.recording.text(one.tokens, table.end).split()) for one in run.results]
    means = list(map(float, oracle.agreements(texts)))
    assert list(run.trace.reranking.values.values()) == pytest.approx(means)
    assert " ".join(texts[-1]) == "Old mill gets a new lease of life"


def check_run(folder):
    """The worksheet is solved from its printed tokens, and the key has to agree."""
    table = load_table(folder.parent / "table.json")
    check = pages.check_end if folder.name == "agreed" else pages.check_samples
    check(folder, table, {"choose": "agreement", "steps": 4})
    sheet, key = pages.sheet_and_key(folder)
    rows = sheet.select("table.rows tbody tr")
    texts = [tuple(text(token) for token in row.select("li")) for row in rows]
    means = dict(zip((text(row.th) for row in rows), oracle.agreements(texts), strict=True))
    assert f"divide by {len(rows) - 1}" in text(sheet)
    lines = [list(map(text, line.select("td"))) for line in key.select(".results tbody tr")]
    assert [line[1] for line in lines] == sorted(means, key=lambda name: -means[name])
    for _, name, _, _, working in lines:
        terms, _, mean = working.partition(f") ÷ {len(rows) - 1} ≈ ")
        total = sum(map(int, terms.lstrip("(").split(" + ")))
        assert total / (len(rows) - 1) == pytest.approx(100 * float(means[name]), abs=0.5)
        assert int(mean.rstrip("%")) == pytest.approx(100 * float(means[name]), abs=0.51)


@pytest.mark.parametrize("run", ["agreed", "drawn"])
def test_the_course_s_pages(site, run):
    check_run(site / "choosing" / run)


@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [
        ("step-4.html", "result 2 agrees", "result 3 agrees"),
        ("step-4.html", ">67</text>", ">76</text>"),
        ("step-4.html", "others is 36%", "others is 63%"),
        ("answers.html", "+ 40", "+ 50"),
    ],
)
def test_a_wrong_page_is_caught(site, file, right, wrong):
    shutil.copytree(site / "choosing", "choosing")
    path = Path("choosing/agreed", file)
    assert right in path.read_text("utf-8")
    write(path, path.read_text("utf-8").replace(right, wrong))
    with pytest.raises(AssertionError):
        check_run(path.parent)


def test_the_marked_line_is_the_chosen_one_and_darker_means_more_alike(site):
    page, _ = pages.step_page(site / "choosing/agreed", 4)
    figure = page.select_one("figure.whole svg.wide")
    assert text(figure.select_one("rect[rx='4'] + text + text")) == "it rains today </s>"
    shades = [float(cell["opacity"]) for cell in figure.select("rect[opacity]")]
    overlaps = [int(text(label)) for label in figure.select("rect[opacity] + text")]
    in_order = [shade for _, shade in sorted(zip(overlaps, shades, strict=True))]
    assert in_order == sorted(in_order)
    assert len(set(shades)) == len(set(overlaps))
