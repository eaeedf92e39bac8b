"""What a slide has to show, and what it must not give away."""

import re

import pytest
from support import beambook, soup, table_file, text


def slide(site, run, id):
    return soup(site / run / "slides.html").select_one(f"#{id}")


def said_on(section):
    return " ".join(map(text, section.select("svg > text")))


def listed(section):
    """The group of each line of the list, by its name."""
    children = list(section.select_one("g[role=img]").children)
    headings = [child for child in children if re.match(r"Candidate$|\d+ of \d+", text(child))]
    after = children[children.index(headings[-1]) :]
    return [(text(child.select_one("text")), child) for child in after if child.name == "g"]


@pytest.mark.parametrize("step", [2, 3, 4])
def test_a_wide_run_asks_about_losers_too_and_shows_the_whole_beam(site, step):
    asked = listed(slide(site, "curse/k14", f"step-{step}-extend"))
    decided = listed(slide(site, "curse/k14", f"step-{step}-keep"))
    assert sorted(name for name, _ in asked) == sorted(name for name, _ in decided)
    losers = [name for name, line in decided if line.rect.get("fill-opacity")]
    assert len(decided) - len(losers) == 14
    assert len(losers) >= 2


def test_a_beam_that_does_not_fit_leaves_a_third_of_the_list_to_losers():
    rows = {"": {f"w{number}": 100 - number for number in range(60)}}
    beambook("build", table_file(rows, values="counts", steps=1), "--widths", 40)
    lines = listed(soup("site/t/k40/slides.html").select_one("#step-1-keep"))
    assert [name for name, _ in lines] == [f"w{n}" for n in (*range(12), *range(40, 46))]


def test_each_parent_that_the_headline_names_has_a_child_in_the_list(site):
    keep = slide(site, "curse/k14", "step-3-keep")
    named = re.findall("“(.+?)”", said_on(keep))
    assert len(named) == 4
    for parent in named:
        assert any(name.startswith(parent) for name, _ in listed(keep)), parent


def test_no_row_is_hidden_while_there_is_room(site):
    assert len(listed(slide(site, "endings/normalised", "step-2-keep"))) == 6
    *_, (_, last) = listed(slide(site, "curse/k14", "step-3-keep"))
    assert float(last.rect["y"]) > 600


def test_long_names_are_told_apart():
    long = "Donaudampfschiff"
    rows = {
        "": {long: 0.4, "über": 0.3, "</s>": 0.3},
        long: {"</s>": 0.4, long: 0.3, "über": 0.3},
        "über": {"Straße": 0.5, "</s>": 0.25, "über": 0.25},
        "Straße": {"</s>": 0.3, "über": 0.7},
    }
    options = ["--widths", 4, "--finish", "stay", "--steps", 8, "--alpha", 1, "--language", "de"]
    beambook("build", table_file(rows), *options)
    page = soup("site/t/k4/slides.html")
    for section in page.select("[id$=-rank]"):
        names = [
            text(line.select_one("text"))
            for line in section.select("g[data-node]:has(rect[rx='2'])")
        ]
        assert len(names) == len(set(names)) > 0, section["id"]
    second = said_on(page.select_one("#step-2-extend"))
    assert "sechs Kandidaten" in second
    assert "Mit den fertigen Folgen sind das sieben" in second


@pytest.mark.parametrize(
    ("run", "id", "rule"),
    [
        (
            "sampling/top-p",
            "step-1-line",
            "keep the likeliest tokens until they add up to at least 0.75",
        ),
        ("sampling/cold", "step-2-draw", "raise each p to the power 1 ÷ 0.5"),
        ("endings/longer", "answer", "Alpha 2: final score = score ÷ length2."),
        ("pruning/all-four", "step-2-extend", "its score ≤ the best score ÷ 0.5."),
        ("pruning/all-four", "step-2-extend", "its score ≤ the best score − 1."),
        ("pruning/all-four", "step-2-keep", "p ≤ 0.3 × the highest"),
        ("pruning/all-four", "step-2-keep", "among its parent’s children > 2."),
        ("repetition/blocked", "step-9-extend", "repeat a phrase of length 3."),
        ("words/k2", "step-2-rank", "A letter and a colour mark each parent"),
    ],
)
def test_a_rule_is_stated_where_it_is_applied(site, run, id, rule):
    assert rule in said_on(slide(site, run, id))


def test_samples_that_draw_from_one_row_share_one_picture(site):
    first = [text(label) for label in slide(site, "sampling/top-p", "step-1-draw").select("text")]
    assert first.count("the row as it is in the table") == 1
    assert sum("→" in label for label in first) == 4


def test_a_slide_has_its_number_and_a_link_to_itself(site):
    third = slide(site, "words/k2", "step-1-rank")
    assert text(third.select("text")[-1]) == "3"
    assert text(third.select_one("[href='#step-1-rank']")) == "Slide 3 of 8"


def test_a_lesson_links_to_the_slides_of_each_run(site):
    for lesson in site.glob("*/table.json"):
        decks = {f"{deck.parent.name}/slides.html" for deck in lesson.parent.glob("*/slides.html")}
        links = soup(lesson.with_name("index.html")).select(".decks a")
        assert {link["href"] for link in links} == decks != set()
