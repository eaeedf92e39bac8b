"""What the slides hold, whatever format they go into."""

import math
import re
from pathlib import Path

import drawings
import pytest
from beambook.course.course import load_course
from beambook.course.language import catalogue
from beambook.figures.shapes import Label, marks
from beambook.slides.deck import deck
from beambook.slides.text import plain
from beambook.words.voice import Voice
from layouts import faults, random_lesson, slide_figures
from reader import Lesson, near, number, sums_to
from stories import LETTERS, RULES, SURVIVING, Facts, names, says
from support import ROOT, beambook, random_case, soup, square_rows, table_file, text


def check_layout(lesson, most_steps=30):
    for run in lesson.runs:
        steps = range(max(1, run.last - most_steps + 1), run.last + 1)
        made = deck(Voice.of(catalogue(), lesson.source), lesson, run, "A", steps)
        for slide, figure in zip(made.slides, slide_figures(made), strict=True):
            assert list(faults(figure)) == [], slide.id
            sizes = [mark.size for mark in marks(figure.shapes) if isinstance(mark, Label)]
            assert round(min(sizes), 6) >= 18
            assert slide.title.paragraphs[0].size >= 28


def test_the_course_s_slides_have_large_text_and_nothing_overlaps_or_leaves_them():
    for lesson in load_course(ROOT).lessons:
        check_layout(lesson)


@pytest.mark.parametrize("seed", range(24))
def test_so_do_a_random_table_s(seed):
    check_layout(random_lesson(seed), 2)


def said_on(section):
    return " ".join(map(text, section.select("svg > text")))


def rows(section):
    """Each row's id, texts and group, from the top. A node's letter is smaller, or comes last."""
    figure = section.select_one("g[role=img]")
    groups = section.select("g[data-node]")
    shown = [(int(g["data-node"]), list(map(text, g.select("text"))), g) for g in groups]
    first = max(
        n
        for n, each in enumerate(figure.children)
        if "candidate" in text(each).lower()[:9] or re.match(r"\d+ of \d+", text(each))
    )
    later = list(figure.children)[first:]
    return [row for row in shown if any(row[2] is each for each in later)]


def check_step(facts, step, extend, rank, keep):
    lined_up = [(n, fate) for n, fate in facts.lined_up(step) if fate != "blocked"]
    by_id, fates = {n.id: n for n, _ in lined_up}, {n.id: fate for n, fate in lined_up}
    barred = [texts for id, texts, _ in rows(keep) if id < 0]
    assert all(any(names(t[0], n.tokens) for n in facts.blocked(step)) for t in barred)
    assert all(texts[-1].endswith("blocked") for texts in barred)
    if facts.block_matters(step) and facts.parent_place(facts.blocked(step)[0]) is not None:
        assert barred
    made, ranked, kept = (
        [row for row in rows(each) if row[0] > 0] for each in (extend, rank, keep)
    )
    shown = [id for id, _, _ in ranked]
    assert shown == [id for id in by_id if id in shown] == [id for id, _, _ in kept]
    new = [id for id in shown if len(by_id[id].tokens) == step]
    assert [id for id, _, _ in made if id in new] == sorted(new)
    assert {node.id for node in facts.having(step, *SURVIVING) + facts.held(step)} <= set(shown)
    count = len(rows(rank))
    every = len(facts.lined_up(step))
    assert (f"{count} of {every}" in text(rank)) == (count < every)
    for id, (name, letter, sum_), _ in (row for row in made if row[0] in new):
        node = by_id[id]
        assert (names(name, node.tokens), letter) == (True, LETTERS[facts.parent_place(node)])
        assert sums_to(sum_.removesuffix(" = ?")) == (near(node.score - node.log), near(node.log))
    longest = float(ranked[0][2].rect["width"])
    for id, (*_, score, _), group in ranked:
        assert number(score) == near(by_id[id].score)
        share = math.exp(by_id[id].score - by_id[shown[0]].score)
        assert float(group.rect["width"]) == pytest.approx(max(2, share * longest), abs=0.3)
    for undecided, listed in ((extend, made), (rank, ranked)):  # nothing tells who survives
        assert not re.search(r"marker|keep \d|room for \d|pushed out|stays", str(undecided))
        tree = (
            g
            for g in undecided.select("g[data-node]")
            if int(g["data-node"]) in new and not g.circle
        )
        assert set(map(drawings.look_of, tree)) == {"hollow"}
        assert not [g for _, _, g in listed if "★" in text(g) or "opacity" in str(g)]
    has_rules = any(facts.settings.get(rule) for rule in RULES)
    is_contest = len(lined_up) > (1 if has_rules else facts.room(step))
    asked = " ".join(map(text, extend.select("text")))
    assert bool(re.search("Which candidates? surviv", asked)) == is_contest
    said = facts.cut_line(step)
    line = next(each for each in keep.select("text") if text(each) in (said, said.split(";")[0]))
    for id, texts, group in kept:
        assert (group.rect.get("fill-opacity") is None) == (fates[id] in (*SURVIVING, "held"))
        assert texts[-1].endswith("pushed out") == (fates[id] == "ousted")
        above = float(group.rect["y"]) < float(line["y"]) - 12
        assert above == (list(by_id).index(id) <= list(by_id).index(facts.beam(step)[-1].id))
    headline = facts.headline(step, hindsight=False)
    if step == facts.last != facts.lost_at():
        headline = "the last cut"
    if step < (facts.lost_at() or facts.last):
        assert not re.search("★|best sequence", text(extend) + text(rank) + text(keep))
    assert ("★" in text(keep.select_one("g[role=img]"))) == ("★ leads to" in said_on(keep))
    assert re.fullmatch(f"Step {step}: {headline}", text(keep.h2))


def check_slides(lesson, run):
    facts = Facts(lesson, run)
    page = lesson.page(f"{run}/slides.html")
    steps = range(1, facts.last + 1)
    moves = ["extend", "rank", "keep"]
    ids = []
    for n in steps:
        ids += [f"step-{n}-{move}" for move in moves]
        if facts.hope(n):
            ids.append(f"step-{n}-stop")
    assert [section["id"] for section in page.select("section")] == ["start", *ids, "answer"]
    for n in steps:
        check_step(facts, n, *(page.select_one(f"#step-{n}-{move}") for move in moves))
        assert lesson.page(f"{run}/step-{n}.html").select_one(
            f"[href='slides.html#step-{n}-extend']"
        )
        if facts.hope(n):
            facts.check_comparison(said_on(page.select_one(f"#step-{n}-stop")), n)
    marked = text(page.select_one("#answer g[data-node] text"))
    assert names(marked, facts.answer.tokens)
    assert says(said_on(page.select_one("#answer")), "The answer is “", facts.answer.tokens[:1])


@pytest.mark.parametrize(
    "run",
    [
        "basics/k2",
        "pruning/all-four",
        "endings/refill",
        "translation/k5",
        "toolkits/stay",
        "toolkits/bound",
        "toolkits/min-length",
    ],
)
def test_a_run_s_slides_are_what_its_table_makes_them(site, run):
    check_slides(Lesson(site / run.split("/")[0]), run.split("/")[1])


@pytest.mark.parametrize("seed", range(100, 114))
def test_so_are_a_random_table_s(seed):
    table, options = random_case(seed)
    beambook("build", table_file(table, values="counts"), *options)
    lesson = Lesson(Path("site/t"))
    for run in lesson.runs:
        check_slides(lesson, run)


def test_the_first_slide_has_the_table_or_the_source_sentence(site):
    basics = Lesson(site / "basics")
    said = " ".join(map(text, basics.page("k2/slides.html").select("#start text")))
    for context, row in basics.rows.items():
        entries = " ".join(f"{token} {float(p):.2f}" for token, p in row.items())
        assert f"{''.join(context) or 'the start'} {entries}" in said
    assert "The children are still asleep" in text(
        soup(site / "translation/k5/slides.html").section
    )


def test_a_long_run_s_deck_takes_a_range_of_steps_and_says_so():
    beambook("build", table_file(square_rows(2), values="counts"), "--steps", 32, "--widths", 2)
    page = soup("site/t/k2/slides.html")
    assert len(page.select("section")) == 92
    assert "These slides show steps 1 to 30 of 32" in text(page.section)
    assert soup("site/t/k2/step-31.html").select_one("[href='slides.html#start']")


def test_a_long_run_s_deck_reaches_the_step_that_loses_the_best_sequence():
    chain = {f"w{n}": {f"w{n + 1}": 1} for n in range(1, 32)}
    fork = {"w32": {"a": 0.6, "b": 0.4}, "a": {"x": 0.5, "y": 0.5}, "b": {"x": 1}}
    beambook("build", table_file({"": {"w1": 1}, **chain, **fork}), "--steps", 34, "--widths", 1)
    page = soup("site/t/k1/slides.html")
    assert "These slides show steps 4 to 33 of 34" in text(page.section)
    assert text(page.select_one("#step-33-keep h2")) == "Step 33: the best sequence is lost here"


@pytest.mark.parametrize(("alpha", "heading"), [(0, "Score"), (1, "Final score")])
def test_the_last_slide_shows_the_score_that_its_heading_names(alpha, heading):
    path = table_file({"": {"a": 0.6, "</s>": 0.4}, "a": {"</s>": 0.5}})
    beambook("build", path, "--widths", 2, "--alpha", alpha)
    slide = soup("site/t/k2/slides.html").select_one("#answer svg")
    shown = {}
    for group in slide.select("g[data-node]"):
        name, *_, score, _ = map(text, group.select("text"))
        shown[name] = number(score)
    assert heading in map(text, slide.select("text"))
    assert shown == {"</s>": near(math.log(0.4)), "a </s>": near(math.log(0.3) / 2**alpha)}


@pytest.mark.parametrize("room", range(130, 400, 18))
def test_a_chinese_line_never_ends_within_a_token_or_a_number(room):
    sentence = "答案是“我们 喜欢 苹果”。它的概率为0.0218。"
    lines = [line[0].text for line in plain(sentence, 22).lines(room)]
    assert "".join(lines).replace(" ", "") == sentence.replace(" ", "")
    for whole in ("“我们", "喜欢", "苹果”。", "0.0218。"):
        assert any(whole in line for line in lines), lines


@pytest.mark.parametrize("slide", ["step-2-keep", "answer"])
def test_the_answer_s_line_keeps_its_probability(site, slide):
    (_, texts, _), *_ = rows(soup(site / "words/k2/slides.html").select_one(f"#{slide}"))
    assert texts[-1].startswith("0.36")
