"""What the slides hold, whatever format they go into."""

import math
import re
from pathlib import Path

import drawings
import pytest
from beambook.course.course import load_course
from beambook.course.lessons import catalogue
from beambook.figures.shapes import Label, marks
from beambook.slides.deck import deck
from beambook.words.voice import Voice
from layouts import faults, random_lesson
from reader import Lesson, near, number, sums_to
from stories import SURVIVING, Facts, names, says
from support import ROOT, beambook, random_case, soup, square_rows, table_file, text


def check_layout(lesson, most_steps=30):
    for run in lesson.runs:
        steps = range(max(1, run.last - most_steps + 1), run.last + 1)
        for slide in deck(Voice.of(catalogue(), lesson.source), lesson, run, "A", steps).slides:
            figure = slide.figure()
            assert list(faults(figure)) == [], slide.id
            assert min(each.size for each in marks(figure.shapes) if isinstance(each, Label)) >= 18
            assert slide.title.size >= 28


def test_the_course_s_slides_have_large_text_and_nothing_overlaps_or_leaves_them():
    for lesson in load_course(ROOT).lessons:
        check_layout(lesson)


@pytest.mark.parametrize("seed", range(24))
def test_so_do_a_random_table_s(seed):
    check_layout(random_lesson(seed), 2)


def rows(section):
    """Each row's id, texts and group, from the top. Its letter's disc is larger than a node's."""
    groups = (group for group in section.select("g") if group.select_one("circle[r='11.5']"))
    return [(int(g["data-node"]), list(map(text, g.select("text"))), g) for g in groups]


def check_slides(lesson, run):
    facts, page = Facts(lesson, run), lesson.page(f"{run}/slides.html")
    moves = [
        f"step-{n}-{move}" for n in range(1, facts.last + 1) for move in ("extend", "rank", "keep")
    ]
    assert [section["id"] for section in page.select("section")] == ["start", *moves, "answer"]
    for step, nodes in enumerate(facts.steps, 1):
        extend, rank, keep = (
            page.select_one(f"#step-{step}-{m}") for m in ("extend", "rank", "keep")
        )
        assert lesson.page(f"{run}/step-{step}.html").select_one(
            f"[href='slides.html#{extend['id']}']"
        )
        by_id = {node.id: node for node in nodes}
        shown = [id for id, _, _ in rows(rank)]
        assert shown == [id for id in by_id if id in shown] == [id for id, _, _ in rows(keep)]
        assert [id for id, _, _ in rows(extend)] == sorted(shown)
        assert {node.id for node in facts.having(step, *SURVIVING)} <= set(shown)
        assert (f"{len(shown)} of {len(nodes)}" in text(rank)) == (len(shown) < len(nodes))
        for id, (name, letter, sum_), _ in rows(extend):
            node = by_id[id]
            assert (names(name, node.tokens), letter) == (
                True,
                "ABCDEFGH"[facts.parent_place(node)],
            )
            assert sums_to(sum_.removesuffix(" = ?")) == (
                near(node.score - node.log),
                near(node.log),
            )
        longest = float(rows(rank)[0][2].rect["width"])
        for id, (_, _, score, _), group in rows(rank):
            assert number(score) == near(by_id[id].score)
            share = math.exp(by_id[id].score - by_id[shown[0]].score)
            assert float(group.rect["width"]) == pytest.approx(max(2, share * longest), abs=0.2)
        for undecided in (extend, rank):  # nothing tells who survives
            assert not re.search(r"marker|keep \d|room for \d", str(undecided))
            looks = {
                drawings.look_of(g)
                for g in undecided.select("g")
                if int(g["data-node"]) in by_id and not g.circle
            }
            assert looks == {"hollow"}
            assert not [
                group
                for _, _, group in rows(undecided)
                if "★" in text(group) or "opacity" in str(group)
            ]
        line = next(each for each in keep.select("text") if text(each) == facts.cut_line(step))
        last_in = [node for node in nodes if node.fate not in ("cut", "mc")][-1]
        for id, _, group in rows(keep):
            assert (group.rect.get("fill-opacity") is None) == (by_id[id].fate in SURVIVING)
            above = float(group.rect["y"]) < float(line["y"]) - 12
            assert above == (nodes.index(by_id[id]) <= nodes.index(last_in))
        headline = "the last cut" if step == facts.last != facts.lost_at() else facts.headline(step)
        assert re.fullmatch(f"Step {step}: {headline}", text(keep.h2))
    marked = text(page.select_one("#answer g[data-node] text"))
    assert names(marked, facts.answer.tokens)
    assert says(
        page.select_one("#answer svg")["aria-label"], "The answer is “", facts.answer.tokens[:1]
    )


@pytest.mark.parametrize(
    "run", ["basics/k2", "pruning/all-four", "endings/refill", "translation/k5"]
)
def test_a_run_s_slides_are_what_its_table_makes_them(site, run):
    check_slides(Lesson(site / run.split("/")[0]), run.split("/")[1])


@pytest.mark.parametrize("seed", range(100, 110))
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
