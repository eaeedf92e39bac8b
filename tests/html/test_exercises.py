"""What every lesson ends with, and its answers against working that is done here by hand."""

import math
import re

import pytest
from support import soup, text

LESSONS = ["words", "basics", "wider", "endings", "pruning", "translation", "curse", "toolkits"]
LESSONS += ["repetition", "sampling"]
PAGES = {"code": "code.html"} | {name: f"{name}/index.html" for name in LESSONS}


def minus(value):
    return f"{value:.3f}".replace("-", "−")


# The lesson, the number of the exercise, and something that its answer has to say.
WORKED = [
    ("words", 1, f"0.10 × 0.70 = 0.07. The score is ln 0.07 = {minus(math.log(0.07))}"),
    ("words", 2, "ice cream, apple pie and apple cake"),
    ("words", 3, "more than 0.20 ÷ 0.40 = 0.5."),
    ("code", 1, f'("ice",) with the score {minus(math.log(0.4))}'),
    ("code", 2, "so 3 calls"),
    ("code", 3, "ends with fresh figs"),
    ("code", 4, "0.10 × 0.70 = 0.07"),
    ("basics", 1, "The third is ba lo, with 0.45 × 0.25"),
    ("basics", 2, f"0.1114 × 0.4 = {0.1114 * 0.4:.3f}"),
    ("basics", 2, f"0.099 × 0.55 = {0.099 * 0.55:.3f}"),
    ("basics", 3, f"1 + 4 + 4 × 12 = {1 + 4 + 4 * 12} nodes"),
    ("wider", 1, "0.40 × 0.55 × 0.40 = 0.088 and 0.40 × 0.45 × 0.45 = 0.081"),
    ("wider", 2, "we can, with probability 0.22"),
    ("endings", 1, f"are {minus(math.log(0.27) / 2**0.5)}, {minus(math.log(0.1458) / 2)} and"),
    ("endings", 2, "also extends thank heavens. It passes over cheers </s>"),
    ("endings", 3, f"get 0.135, {0.1458 / 4:.3f} and"),
    ("pruning", 1, f"= {minus(math.log(0.6) - 1)}. The rule drops the word “one”"),
    ("pruning", 2, "0.3 × 0.60 = 0.18"),
    ("pruning", 3, f"larger than {minus(math.log(0.5 / 0.3))}"),
    ("translation", 2, f"4/5 and 3/4. So BLEU is {100 * (3 / 7) ** 0.25:.1f}"),
    ("curse", 1, "needs width 14"),
    ("curse", 2, "keeps five candidates"),
    ("toolkits", 1, "−4.0 ÷ 5 = −0.80. That is worse than −0.70"),
    ("toolkits", 1, "−4.0 ÷ 10 = −0.40. That is better than −0.70"),
    ("repetition", 1, "blocks “to” at step 8"),
    ("sampling", 1, "take “the”"),
    ("sampling", 2, f"add up to 0.54. Dividing by that gives {0.49 / 0.54:.3f}"),
    ("sampling", 3, f"gives {0.7 / 0.9:.3f} and {0.2 / 0.9:.3f}"),
]


@pytest.fixture(scope="module")
def articles(site):
    return {name: soup(site / address).article for name, address in PAGES.items()}


@pytest.mark.parametrize("name", PAGES)
def test_a_lesson_ends_with_what_to_remember_and_exercises_of_which_one_asks_why(articles, name):
    *_, remember, exercises = articles[name].select("h2")
    assert (text(remember), text(exercises)) == ("What to remember", "Exercises")
    assert len(articles[name].select(".remember li")) >= 3
    items = exercises.find_next_sibling("ol").find_all("li", recursive=False)
    assert 3 <= len(items) <= 5
    assert [len(item.select(".worked-answer:not([open])")) for item in items] == [1] * len(items)
    assert any(re.search(r"\b[Ww]hy\b", text(item.p)) for item in items)


@pytest.mark.parametrize(("name", "number", "said"), WORKED)
def test_an_answer_is_right(articles, name, number, said):
    assert said in text(articles[name].select(".worked-answer")[number - 1])


def test_the_worked_bleu(articles):
    rows = articles["translation"].select("#bleu-example tbody tr")
    assert [text(row) for row in rows] == ["1 7 6", "2 6 4", "3 5 2", "4 4 1"]
    formula = articles["translation"].select_one("math[display=block]")
    assert text(formula).endswith("=48.9")  # as sacreBLEU gives it


@pytest.mark.parametrize(("name", "anchor"), [("pruning", "reading"), ("translation", "results")])
def test_a_lab_note_is_folded(articles, name, anchor):
    assert articles[name].select_one(f".notes > #{anchor}")
