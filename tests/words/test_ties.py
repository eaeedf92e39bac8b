"""Every sentence about a tie names its winner and its loser the right way round."""

from support import beambook, soup, table_file, text


def pages(rows, width):
    beambook("build", table_file(rows), "--widths", width)
    return [text(soup(f"site/t/k{width}/step-{step}.html").main) for step in (0, 1)]


def test_a_tie_at_the_cut():
    start, step = pages({"": {"top": 0.6, "early": 0.2, "also": 0.2}}, 2)
    assert "early ties with also, and wins because it was made first." in start
    assert "early and also tie exactly at −1.609. There is room for only one" in step


def test_a_tie_above_the_cut():
    _, step = pages({"": {"early": 0.4, "also": 0.4, "low": 0.2}}, 2)
    assert "early and also tie exactly at −0.916. The candidate that was made first ranks" in step


def test_a_tie_that_loses_the_best_sequence():
    rows = {"": {"early": 0.5, "also": 0.5}, "early": {"x": 0.5}, "also": {"x": 1}}
    _, step = pages(rows, 1)
    assert "But this candidate ties with early for the last place" in step
