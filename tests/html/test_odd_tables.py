"""Tables on which the usual sentences would be false."""

import re
from pathlib import Path

from support import beambook, soup, table_file, text

FILES = Path(__file__).with_name("files")
GOES_ON = ["--finish", "refill", "--stop", "bound", "--alpha", 1]


def build(table, *options):
    """What the command prints."""
    return beambook("build", table, *options).stderr


def findings():
    return text(soup("site/index.html").select_one(".findings"))


def lead(address):
    return text(soup(f"site/{address}").select_one(".lead"))


def test_width_1_is_not_called_greedy_where_it_goes_on_after_finishing():
    build(FILES / "greedy-claim.csv", "--widths", "1,2", *GOES_ON)
    assert "Width 1 is enough. Here width 1 is not greedy search" in findings()
    assert "The answer is a </s>" in lead("greedy-claim/k1/step-2.html")


def test_no_step_of_such_a_run_is_called_greedy():
    rows = {"": {"</s>": 0.55, "a": 0.45}, "a": {"b": 0.9, "c": 0.1}, "b": {"</s>": 1}}
    build(table_file(rows), "--widths", 1, *GOES_ON)
    assert "greedy" not in text(soup("site/t/k1/index.html")).lower()


def test_width_1_is_called_greedy_where_it_is():
    build(FILES / "greedy-claim.csv", "--widths", "1,2")
    assert "greedy search does as well as any" in findings()


def test_dead_ends_that_blocking_makes_are_not_blamed_on_the_table():
    options = ["--widths", 2, "--no-repeat-ngram", 1, "--steps", 3]
    assert "different lengths" not in build(FILES / "uneven-blocked.csv", *options)
    verdict = lead("uneven-blocked/k2/step-2.html")
    assert "because every token that could follow them is blocked" in verdict
    assert "different lengths" not in verdict + findings()


def test_a_table_of_four_steps_simply_ends():
    said = build(FILES / "four-steps.csv")
    assert "dead end" not in said
    assert "the table ends" not in said
    assert "The table ends after four steps" in findings()
    assert "such as P Q R Q, does not count" in findings()


def test_a_warning_tells_how_to_let_an_unfinished_winner_count():
    rows = {"1": {"a": 0.9, "</s>": 0.1}, "2": {"b": 0.9, "</s>": 0.1}}
    table = table_file(rows, match="position")
    assert '"a b" would be the best sequence' in build(table)
    assert "use --steps 2." in build(table)
    assert "Warning" not in build(table, "--steps", 2)
    assert "the best is a b," in findings()


def test_a_dead_end_is_never_shown_as_the_better_answer():
    build(FILES / "dead-end.csv", "--widths", "1,2")
    page = soup("site/dead-end/index.html")
    assert "The answer, a x, is a dead end" in text(page)
    assert "0.60" not in text(page.select_one(".compare")) + text(page.select_one(".panels"))
    chart = page.select_one("figure.chart svg")
    heights = {text(label): float(label["y"]) for label in chart.select("text")}
    assert heights["Width 1: dead end"] > heights["0.1"] > heights["Width 2"]
    assert len(chart.select("circle")) == 1


def test_the_chart_is_drawn_where_every_run_is_a_dead_end():
    build(FILES / "dead-end.csv", "--widths", 1, "--alpha", 1)
    assert "Width 1: dead end" in text(soup("site/dead-end/work.svg"))


def test_a_table_on_which_longer_is_always_better_is_not_told_to_add_steps():
    said = build(FILES / "endless.csv", "--alpha", 1)
    assert "longer sequences keep getting better final scores. Lower alpha." in said
    assert "Use --steps" not in said
    assert "is likeliest?" not in text(soup("site/index.html"))
    assert "a limit of 200 steps, the best sequence is still unfinished" in findings()
    assert "The shorter sequence </s> is likelier, with probability 0.50." in findings()


def test_without_alpha_the_same_table_asks_for_the_likeliest():
    assert "Warning" not in build(FILES / "endless.csv")
    assert "is likeliest?" in text(soup("site/index.html"))
    assert "shorter sequence" not in findings()


def test_the_steps_that_a_warning_asks_for_are_enough():
    rows = {"": {"a": 0.9, "</s>": 0.1}, "a": {"a": 0.9, "</s>": 0.1}}
    advice = re.search(r"Use --steps (\d+)\.", build(table_file(rows), "--widths", 1))
    build(table_file(rows), "--widths", 1, "--steps", advice[1])
    assert "the best is </s>," in findings()
    assert "limit" not in findings()
