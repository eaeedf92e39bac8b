import gzip
import math
from itertools import pairwise

import pytest
from drawings import nodes_of
from reader import Lesson, near, number
from support import soup, text

RUNS = ["k1", "k2", "k3", "k4"]


@pytest.fixture(scope="module")
def basics(site):
    return Lesson(site / "basics")


@pytest.fixture(scope="module")
def explainer(site):
    return soup(site / "index.html").article


def shown_answer(lesson, run):
    return tuple(text(lesson.page(f"{run}/step-5.html").select_one(".lead .seq")).split())


def test_the_table_is_as_the_explainer_describes_it(basics, explainer):
    assert len({token for row in basics.rows.values() for token in row}) == 12
    assert len(basics.rows) == 13
    for row in basics.rows.values():
        assert (len(row), sum(row.values())) == (4, 1)
        assert all((20 * p).denominator == 1 for p in row.values())
    assert len(basics.everything("k1")) == 1024
    assert "12 nonsense tokens and 13 rows" in text(explainer)
    assert "1,024 sequences" in text(explainer)


def test_width_1_is_greedy(basics):
    tokens = ()
    for _ in range(5):
        row = basics.row(tokens)
        tokens += (max(row, key=row.get),)
    assert shown_answer(basics, "k1") == tokens


def test_width_2_misses_the_best_3_finds_it_and_4_changes_nothing(basics):
    best, second, *_ = basics.everything("k1")
    assert best.score > second.score + 1e-9
    assert shown_answer(basics, "k2") != best.tokens
    assert shown_answer(basics, "k3") == shown_answer(basics, "k4") == best.tokens


def test_each_of_the_first_widths_gains_a_tenth_and_none_stutters(basics):
    answers = [basics.answer(run) for run in RUNS[:3]]
    assert all(b.score - a.score >= math.log(1.1) for a, b in pairwise(answers))
    assert all(len(set(answer.tokens)) == 5 for answer in answers)


def test_the_page_of_the_loss_says_so(basics, explainer):
    best = basics.everything("k2")[0].tokens
    steps = basics.search("k2")[0]
    lost = next(
        n for s in steps for n in s if n.fate == "cut" and n.tokens == best[: len(n.tokens)]
    )
    step = len(lost.tokens)
    margin = steps[step - 1][1].score - lost.score
    assert step in (2, 3)
    assert margin > 0.1
    headings = [text(basics.page(f"k2/step-{n}.html").h1) for n in range(6)]
    assert [n for n, heading in enumerate(headings) if "lost here" in heading] == [step]
    said = text(basics.page(f"k2/step-{step}.html").select_one(".lead"))
    assert f"{' '.join(lost.tokens)} would have become {' '.join(best)}" in said
    assert "Width 3 keeps this candidate" in said
    link = explainer.select_one("[data-claim=width-2-misses]")["href"]
    assert link == f"basics/k2/step-{step}.html#c{lost.id}"


def test_the_comparison(basics, explainer):
    scores = [each.score for each in basics.everything("k1")]
    rows = basics.page("index.html").select_one(".compare").select("tbody tr")
    for run, row in zip(RUNS, rows, strict=True):
        answer = basics.answer(run)
        _, sequence, probability, score, rank, nodes = map(text, row.select("td"))
        assert sequence.rstrip(" ★") == " ".join(answer.tokens)
        assert number(probability) == near(math.exp(answer.score), 4)
        assert number(score) == near(answer.score)
        assert int(rank[:-2]) == 1 + sum(other > answer.score + 1e-9 for other in scores)
        assert f"ranks {rank} of all 1,024" in text(basics.page(f"{run}/step-5.html"))
        assert int(nodes) == basics.nodes(run) <= 69
    assert "build {}, {}, {} and {} nodes".format(*map(basics.nodes, RUNS)) in text(explainer)


def test_the_explainer_on_what_width_gains_and_costs(basics, explainer):
    gain = math.exp(basics.everything("k1")[0].score - basics.answer("k1").score) - 1
    assert f"ends up {gain:.0%} likelier" in text(explainer)
    assert f"work out {basics.nodes('k4') - basics.nodes('k3')} more scores" in text(explainer)


def test_the_explainer_on_wider_beams_and_underflow(basics, explainer):
    assert explainer.select_one("[data-claim=width-5]")["href"] == "basics/index.html#widest"
    evidence = soup(basics.folder / "index.html").select_one("#wider-still").find_next("table")
    assert f"Width 5{' '.join(basics.answer('k4', width=5).tokens)}" in text(evidence)
    assert "has 1,365 nodes" in text(explainer)
    assert f"At width {4**4} nothing is cut" in text(explainer)
    # The smallest floats are 2^-149 and 2^-1074, and half of either rounds to zero.
    single, double = (math.ceil((power + 1) / 2) for power in (149, 1074))
    assert f"step {single} in 32-bit floats, and at step {double} in 64-bit" in text(explainer)


def test_the_samples_are_sequences_of_the_table(basics, explainer):
    scores = {" ".join(each.tokens): each.score for each in basics.everything("k1")}
    rows = explainer.select(".beside tbody tr")
    assert len(rows) == 8
    for sequence, probability in (map(text, row.select("td")) for row in rows):
        assert number(probability) == pytest.approx(math.exp(scores[sequence]), rel=0.006)


def test_the_explainer_opens_on_the_picture_and_has_its_parts_in_order(explainer):
    assert explainer.find(["figure", "h2"]).name == "figure"
    parts = ["course", "no-model", "idea", "how", "numbers", "notice", "cost", "when"]
    assert [h2["id"] for h2 in explainer.select("h2")] == parts


def test_changing_width_keeps_the_step(basics):
    links = basics.page("k2/step-3.html").select("nav[aria-label=Run] a")
    assert [link["href"] for link in links] == [f"../{run}/step-3.html" for run in RUNS]


def test_a_node_keeps_its_place(basics):
    def places(step):
        drawn = nodes_of(basics.page(f"k4/step-{step}.html").select_one("svg.wide"))
        return {(id, node.label, node.x, node.y) for id, node in drawn.items()}

    assert places(0) == places(1)
    assert all(places(step) < places(step + 1) for step in range(1, 5))
    assert len(places(5)) == 69


def test_step_0_gives_nothing_away(basics):
    for svg in basics.page("k2/step-0.html").select(".tree svg"):
        drawn = nodes_of(svg)
        assert {(node.look, node.star) for id, node in drawn.items() if id} == {("hollow", False)}


def test_step_pages_are_light_and_hold_nothing_of_later_lessons(site):
    style = len(gzip.compress((site / "style.css").read_bytes()))
    for path in site.glob("basics/*/step-*.html"):
        assert len(gzip.compress(path.read_bytes())) + style <= 12_000
        words = text(soup(path).main).lower()
        assert not [w for w in ("prun", "finish", "alpha", "threshold", "shrink") if w in words]
