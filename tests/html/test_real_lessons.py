"""The figures of the lessons on real models, against the recordings and traces."""

import json
import math

import pytest
from support import ROOT, soup, text


def chances_in(recording, tokens):
    rows = json.loads((ROOT / "data" / recording).read_text("utf-8"))["rows"]
    rows = {tuple(row["context"]): row["next"] for row in rows}
    return [math.exp(rows[tuple(tokens[:n])][token]) for n, token in enumerate(tokens)]


def trace(site, run):
    return json.loads((site / run / "trace.json").read_text("utf-8"))


@pytest.mark.parametrize(("lesson", "runs"), [("curse", ["k14", "k5"]), ("repetition", ["free"])])
def test_each_bar_is_its_token_s_probability(site, lesson, runs):
    answers = [trace(site, f"{lesson}/{run}")["results"][0]["tokens"] for run in runs]
    wanted = [p for tokens in answers for p in chances_in(f"{lesson}.v1.json", tokens)]
    figures = soup(site / lesson / "index.html").select("svg[aria-label^='The probability of']")
    assert len(figures) == 2
    for svg in figures:
        labels = list(map(text, svg.select("text")))
        assert labels[::2] == [f"{p:.2f}" for p in wanted]
        assert [name.strip("·␣") for name in labels[1::2]] == [
            t.strip() for a in answers for t in a
        ]
        heights = [float(bar["height"]) for bar in svg.select("rect")]
        assert heights == pytest.approx([max(1, 54 * p) for p in wanted], abs=0.51)


def test_a_repeated_token_stands_under_itself(site):
    svg = soup(site / "repetition/index.html").select_one("svg[aria-label^='The probability of']")
    names = svg.select("text")[1::2]
    assert len({(text(name), name["x"]) for name in names}) == 8 < len(names) / 2


def test_the_copy_s_places_are_those_of_the_trace(site):
    run = trace(site, "curse/k14")
    parent = 0
    places = []
    for step, token in zip(run["steps"], run["results"][0]["tokens"], strict=False):
        made = [(each["parent"], each["token"]) for each in step["candidates"]]
        places.append(made.index((parent, token)) + 1)
        parent = step["candidates"][places[-1] - 1]["id"]
    svg = soup(site / "curse/index.html").select_one("svg[aria-label*='place of its answer']")
    ticks = {text(t): float(t["x"]) for t in svg.select("text[text-anchor=middle]")}
    unit = (ticks["14"] - ticks["1"]) / 13
    dots = svg.select("circle")
    assert [round((float(dot["cx"]) - ticks["1"]) / unit) + 1 for dot in dots] == places
    beyond = [float(dot["cx"]) > float(svg.rect["x"]) for dot in dots]
    assert beyond == ["paper" in dot["fill"] for dot in dots] == [n > 5 for n in places]
