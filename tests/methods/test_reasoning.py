"""The judge, best-of-N, and the four searches on a map."""

import csv
import re
import shutil
from itertools import product
from pathlib import Path
from random import Random

import family_oracle as oracle
import family_pages as pages
import pytest
from beambook import Mistake, beam_search, load_table
from beambook.methods.reasoning.placeholders import crossings
from beambook.search.judge_file import read_judge
from markup import parse
from support import ROOT, refusal, text, write

WORDS = {"": {"ice": 0.4, "apple": 0.6}, "ice": {"cream": 0.9}, "apple": {"pie": 0.5}}


def test_a_wide_beam_agrees_with_brute_force():
    for seed in range(60):
        table = pages.random_table(seed)
        options = {"judge": pages.random_option("judge", table, seed), "steps": 3}
        if complete := oracle.everything(table, options):
            results = beam_search(table, 64, **options).results
            assert [(oracle.value(one.tokens, options["judge"]), one.score) for one in results] == [
                (oracle.value(tokens, options["judge"]), pytest.approx(score))
                for tokens, score in complete
            ]


def test_a_function_is_asked_once_for_each_candidate():
    asked = []

    def judge(tokens):
        asked.append(tokens)
        return -len(tokens[0])

    assert beam_search(WORDS, 1, judge=judge).answer.tokens == ("ice", "cream")
    assert asked == [("ice",), ("apple",), ("ice", "cream")]
    with pytest.raises(Mistake, match='the value of "ice" is "None"'):
        beam_search(WORDS, 1, judge=lambda tokens: None)


def test_the_smallest_gap_between_values_beats_the_largest_between_scores():
    rows = {"": {"a": 1e-300, "b": 0.5, "c": 0.25}}
    results = beam_search(rows, 3, judge={"a": 1e8 + 1e-7, "b": 1e8, "c": 1e8}).results
    assert [one.tokens[0] for one in results] == ["a", "b", "c"]


@pytest.mark.parametrize(
    "content",
    [
        "ice,0.5\nice cream,-2\n",
        "\ufeffSequence,Value\r\nice, 0.5\r\n\r\nice  cream ,-2\r\n",
        "Folge;Wert\nice;0,5\nice cream;−2\n",
        "ice\t.5\nice cream\t-2e0",
        "sep=;\nice;0.5\nice cream;-2\n",
        "ice 0.5\nice cream -2\n",
        'ice,"0,5"\n"ice cream",-2\n,\n',
    ],
)
def test_a_judge_s_file_as_people_save_it(content):
    assert read_judge(write("j.csv", content)).listed == {"ice": 0.5, "ice cream": -2}


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("j.csv", "ice,1\nice,2", 'line 2: "ice" is listed twice'),
        ("j.csv", "ice,1\napple,good", 'line 2: the value of "apple" is "good"'),
        ("j.csv", "ice,1\napple,inf", "line 2"),
        ("j.csv", "ice craem,1", 'lists "ice craem", but this table cannot write'),
        ("j.csv", "cream,1", 'lists "cream"'),
        ("j.csv", "sequence,value\n", "has no values"),
        ("j.csv", "ice,good\napple,1", 'first line of the judge\'s file, the value of "ice"'),
        ("j.csv", "ice,0,5\napple,0,25", "line 1: a line needs two cells"),
        ("j.csv", "My judge\nice,1\napple,2", "line 1: a line needs two cells"),
        ("j.csv", "ice;1,200\napple;3", "a decimal number or a number of thousands"),
        ("j.csv", "ice;1.200\napple;0,5", "a decimal number or a number of thousands"),
        ("j.json", "[1]", "one object"),
        ("j.json", '{"ice": 1, "ice": 2}', "listed twice"),
        ("j.json", '{"ice": true}', 'the value of "ice" is "true"'),
    ],
)
def test_a_wrong_file_is_refused(name, content, problem):
    table = ROOT / "data/words.v1.json"
    assert problem in refusal("decode", table, "--width=1", "--judge", write(name, content))


def check_run(folder, judge):
    table = load_table(folder.parent / "table.json")
    _, *lines = csv.reader(
        (ROOT / f"data/reasoning-{judge}.v1.csv").read_text("utf-8").splitlines()
    )
    options = {"judge": {line[0]: float(line[1]) for line in lines}, "steps": 3, "width": 2}
    if folder.name == "four":
        return pages.check_samples(folder, table, options)
    pages.check_search(folder, table, options)
    sheet, key = pages.sheet_and_key(folder)
    made = []
    for row in sheet.select("table.rows tbody tr"):
        parent, _, score = text(row.th).rpartition(", score ")
        for entry in row.select("li"):
            total = pages.number(score) + pages.number(text(entry.small))
            made.append((pages.number(text(entry.b)), total, f"{parent} {text(entry.span)}"))
    step = re.search(r"take step (\d+)", text(sheet))[1]
    kept = [text(name) for name in key.select(f"#step-{step} tr[data-fate=kept] .seq")]
    assert [name for *_, name in sorted(made, reverse=True)[:2]] == kept


@pytest.mark.parametrize(
    ("run", "judge"), [("judged", "judge"), ("misled", "nearness"), ("four", "judge")]
)
def test_the_course_s_pages(site, run, judge):
    check_run(site / "reasoning" / run, judge)


@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [
        ("judged/step-2.html", "0.1 and 0.9", "0.9 and 0.1"),
        ("judged/step-2.html", "model: 0.12", "model: 0.21"),
        ("judged/step-3.html", "and 10 to the judge", "and 12 to the judge"),
        ("judged/worksheet.html", "<b>0.9</b>", "<b>0</b>"),
        ("four/step-3.html", "made 12 calls", "made 11 calls"),
    ],
)
def test_a_wrong_page_is_caught(site, file, right, wrong):
    shutil.copytree(site / "reasoning", "reasoning")
    path = Path("reasoning", file)
    assert right in path.read_text("utf-8")
    write(path, path.read_text("utf-8").replace(right, wrong))
    with pytest.raises(AssertionError):
        check_run(path.parent, "judge")


def test_three_searches_find_the_cheapest_route_and_a_wide_beam_does_too():
    for seed in range(40):
        random = Random(seed)
        costs = [[random.randint(0, 9) for _ in range(5)] for _ in range(4)]
        routes = [(2, *rows) for rows in product(range(4), repeat=4)]
        cost_of = {
            route: sum(costs[row][column] for column, row in enumerate(route) if column)
            for route in routes
            if all(abs(route[column] - route[column + 1]) <= 1 for column in range(4))
        }
        found = crossings(costs, 64)
        for crossing in found.values():
            assert crossing.cost == cost_of[crossing.route] == min(cost_of.values())
        beginnings = {route[:length] for route in cost_of for length in range(1, 5)}
        assert sorted(found["breadth-first"].visits) == sorted(beginnings)
        cells = {(len(route), route[-1]) for route in beginnings}
        assert len(found["a-star"].visits) <= len(found["viterbi"].visits) == len(cells)
        assert len(crossings(costs, 2)["beam"].visits) == 1 + 3 * 2


def test_the_map_s_figure_shades_what_each_search_visits(site):
    page = parse((site / "reasoning/index.html").read_text("utf-8"))
    (figure,) = page.select("svg.wide[aria-label^='What four searches']")
    counts = re.findall(r"(\d+) visits, cost (\d+)", " ".join(map(text, figure.select("text"))))
    assert counts == [("296", "12"), ("24", "12"), ("14", "12"), ("11", "23")]
    assert (
        len(figure.select("rect[opacity]")) == 24 + 24 + 14 + 10
    )  # the beam visits one cell twice
    assert len(figure.select("rect[rx='10']")) == 4 * 7
