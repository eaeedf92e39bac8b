"""What large builds do, brought on at a small size by lowering the thresholds."""

from pathlib import Path

import pytest
from beambook import load_table
from beambook.pages import files, output, site
from beambook.search import viterbi
from support import beambook, contents, random_case, refusal, soup, square_rows, table_file, text


def build(out, size, widths, steps):
    path = table_file(square_rows(size), values="counts")
    beambook("build", path, "--widths", widths, "--steps", steps, "--out", out)
    return contents(out)


def test_files_that_wait_on_disk_and_runs_on_several_cores_change_no_byte(monkeypatch):
    shape = {"size": 3, "widths": "1,2", "steps": 30}
    assert 2 * 31 in site.IN_PARALLEL  # step pages
    usual = build("usual", **shape)
    monkeypatch.setattr(files, "IN_MEMORY", 50_000)
    monkeypatch.setattr(site, "IN_PARALLEL", range(0))
    assert build("waiting", **shape) == usual


def test_a_page_that_would_be_too_large_is_abridged_and_no_other_changes(monkeypatch):
    shape = {"size": 40, "widths": "2,8", "steps": 15}
    usual = build("usual", **shape)
    most = 60_000
    monkeypatch.setattr(output, "LARGEST_BODY", most)
    abridged = build("abridged", **shape)
    changed = {name for name in usual if usual[name] != abridged[name]}
    assert {"t/k8/index.html", "t/k8/answers.html", "t/data.html"} <= changed
    assert all(len(abridged[name]) < most + 5000 < len(usual[name]) + 5000 for name in changed)
    page = soup("abridged/t/k8/index.html")
    assert [a["href"] for a in page.select("section h2 a")] == [f"step-{n}.html" for n in range(16)]
    assert "too long" in text(page.main)


@pytest.mark.parametrize("seed", range(20))
def test_the_search_for_the_best_is_given_up_in_advance_only_if_it_could_not_finish(seed):
    table = load_table(table_file(random_case(seed)[0], values="counts"))
    read, different = table.least_edges(6)
    assert read >= different > 0
    assert viterbi.optimum(table, 6, 0, read + viterbi.FIRST_LOOK * different - 1) is None


def test_traces_that_long_tokens_would_swell_are_refused():
    path = table_file({str(n): {"a" * 20_000: 1, "b" * 20_000: 1} for n in range(1, 201)})
    options = "--match", "position", "--values", "counts", "--steps", 200, "--widths", "62,63,64"
    assert "MB with their long tokens, and the limit is 1,000" in refusal("build", path, *options)
    assert not Path("site").exists()


def test_too_many_pages_are_refused():
    table_file({"": {"a": 1}, "a": {"a": 1}}, "data/t.json", steps=200)
    runs = "".join(f"  r{n}: {{width: 1}}\n" for n in range(125))
    Path("content/lessons").mkdir(parents=True)
    Path("content/index.md").write_text("---\ntitle: Home\n---\n")
    Path("content/lessons/t.md").write_text(f"---\ntitle: T\ntable: t.json\nruns:\n{runs}---\n")
    assert f"could need {125 * 201:,} step pages" in refusal("build")


def test_no_page_holds_the_whole_of_an_enormous_token():
    token = "a" * 50_000
    beambook("build", table_file({"": {token: 1}, token: {token: 1}}), "--widths", 1)
    assert max(path.stat().st_size for path in Path("site").rglob("*.html")) < 4 * len(token)
    assert token not in Path("site/t/k1/answers.html").read_text("utf-8")
    assert token in Path("site/t/table.json").read_text("utf-8")
