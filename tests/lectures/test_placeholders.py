"""A lesson's figures on slides, and the steps of a run within a lecture."""

import json
import re
from contextlib import suppress
from pathlib import Path

import pytest
from beambook.course.course import load_course
from beambook.course.language import catalogue
from beambook.figures.shapes import Label, marks
from beambook.pages.lectures.lecture import Lecture
from beambook.pages.output import Output
from beambook.pages.placeholders.offered import placeholders
from beambook.pages.placeholders.values import Values
from beambook.slides.excerpts import asking, with_the_algorithm
from beambook.slides.fitting import Misfit, check_fit
from beambook.slides.maker import SlideMaker
from beambook.slides.slide import Deck
from beambook.slides.text import plain
from beambook.words.voice import Voice
from layouts import faults, random_lesson, slide_figures
from support import beambook, text, write

MEASURED = "translation.measured"
# A call of each placeholder that shows a figure or a table. Only those in CROWDED need {.small}.
CALLS = {
    "agreement": "choosing.agreed",
    "answers": "toolkits.runs[0], toolkits.runs[1]",
    "bar_chart": "{'a': 1, 'b': 2.5}, 'Two'",
    "bars": "sampling.cool, sampling.own",
    "beside": "{'One': k2.results, 'Two': k3.results}",
    "chances": "best",
    "code": "'tiny.py'",
    "compare": "",
    "contents": "",
    "costs": "reasoning.plain, reasoning.judged",
    "draw": "sampling.top_p, 1",
    "fan_out_chart": "",
    "findings": "",
    "frames": "speech.table",
    "map": "k3",
    "measurements": f"{{'arms': {MEASURED}['arms'][:2]}}",
    "outlines": "k1, k2",
    "path_bars": "speech.table",
    "picked": "reasoning.four",
    "products": "[best]",
    "quality_chart": "translation.charted",
    "race": "k2",
    "ranking": "k2, 3",
    "ranks": "k3, 2",
    "rows": "",
    "source": "'search'",
    "spread": "sampling.plain",
    "stop_test": "3, toolkits.bound",
    "thresholds": "pruning.ap, 1",
    "tree": "k2, 3",
    "tuning": "data('few.json'), 5",
    "variety": "variety.beam, variety.groups",
    "views": "k2",
    "visits": "reasoning.land, 2",
    "whole_tree": "words.k2",
    "work_chart": "",
    "work_saved": "k4",
}
CROWDED = {"measurements", "quality_chart", "source", "views"}


def smallest_type(figure):
    return round(min(mark.size for mark in marks(figure.shapes) if isinstance(mark, Label)), 3)


def test_every_placeholder_of_a_lesson_works_on_a_slide(monkeypatch):
    beambook("new", "course")
    monkeypatch.chdir("course")
    write("content/files/tiny.py", "def f():\n    return 1\n")
    measured = json.loads(Path("data/measurement.v2.json").read_text("utf-8"))
    trials = [trial for trial in measured["tuning"] if trial["width"] == 5]
    write("data/few.json", json.dumps(measured | {"tuning": trials[:3]}))
    body = "---\ntitle: All\nlesson: basics\n---\n"
    for name, arguments in CALLS.items():
        small = "{.small}\n" if name in CROWDED else ""
        body += f"\n{small}## {name}\n\n{{{{ {name}({arguments}) }}}}\n"
    write("content/lectures/all.md", body)
    course = load_course(Path())
    chapter = next(lecture for lecture in course.lectures if lecture.name == "lectures/all")
    output = Output(course, None)
    in_a_line = {function.__name__ for function in Values(course.say).offered}
    assert placeholders(output, chapter, str).keys() - in_a_line == CALLS.keys()
    lecture = Lecture(output, chapter)
    assert lecture.problems == []
    _, *figures = slide_figures(lecture.deck)
    for name, figure in zip(CALLS, figures, strict=True):
        assert list(faults(figure)) == [], name
        assert smallest_type(figure) >= (18 if name in CROWDED else 24), name


def labels(slide):
    return list(map(text, slide.select("text")))


def test_a_bar_is_as_long_as_its_number(project):
    (slide,) = project.slides("## T\n{{ bar_chart({'<a>': 4, 'b': 1}) }}\n")
    long, short = (float(bar["width"]) for bar in slide.select("rect"))
    assert long == pytest.approx(4 * short, abs=3)
    assert labels(slide)[1:5] == ["<a>", "4", "b", "1"]
    assert "a number of 0 or more" in project.refusal("## T\n{{ bar_chart({'a': -1}) }}\n")


def test_moves_brings_in_the_chosen_slides_and_gives_each_its_notes(project):
    body = (
        "## Mine\n{{ moves(k2, 2, only='rank, keep') }}\n\n"
        "::: notes\nr\n:::\n\n::: notes\nk\n:::\n\n"
        "{{ moves(drawn, 1) }}\n\n{{ moves(k2, only='keep') }}\n"
    )
    slides = project.slides(body)
    assert [(slide["id"], text(slide.h2)) for slide in slides] == [
        ("mine", "Mine"),
        ("dessert-k2-step-2-keep", "Step 2: the last cut"),
        ("dessert-drawn-step-1-line", "Step 1: lay out the line"),
        ("dessert-drawn-step-1-draw", "Step 1: draw"),
        ("dessert-k2-step-1-keep", "Step 1: the first cut"),
        ("dessert-k2-step-2-keep-2", "Step 2: the last cut"),
    ]
    assert slides[0].select("[href='../dessert/k2/step-2.html']")
    noted = project.notes().select("section")[1:3]
    assert [text(section.select("p")[1]) for section in noted] == ["r", "k"]


def test_the_question_does_not_show_its_answer(project):
    question, answer = project.slides("{{ ask(k2, 2) }}\n")
    factors = ["0.50 × 0.40", "0.50 × 0.35", "0.50 × 0.25", "0.40 × 0.90", "0.40 × 0.10"]
    products = ["0.20", "0.175", "0.125", "0.36", "0.04"]
    assert text(question.h2) == "Which two survive?"
    assert {label for label in labels(question) if "×" in label} == {f"{f} = ?" for f in factors}
    assert not re.search("marker|★|0.36", str(question))
    assert text(answer.h2) == "“ice cream” and “apple pie” survive"
    worked = {text(label): label.get("font-weight") for label in answer.select("text")}
    bold = [worked[f"{f} = {product}"] for f, product in zip(factors, products, strict=True)]
    assert bold == ["700", None, None, "700", None]


def test_a_question_that_a_tree_cannot_show_gets_the_list_and_the_rule(project):
    question, answer = project.slides("{{ ask(ap, 1) }}\n")
    assert text(question.h2) == "Step 1: extend"
    assert "its score ≤ the best score − 0.5" in text(question)
    assert "the rule ap prunes" in text(answer.h2)


def test_the_algorithm_has_the_lines_of_each_move_lit(project):
    lit = []
    for slide in project.slides("{{ moves(k2, 1, algorithm=True) }}\n"):
        tops = [float(box["y"]) for box in slide.select("rect[fill*=marker]")]
        code = slide.select("text:has([font-family])")
        assert len(code) == 7
        lit.append([text(row) for row in code for top in tops if 0 < float(row["y"]) - top < 54])
    assert lit == [
        ["extend each sequence", "add ln p to its score"],
        ["rank them all"],
        ["keep the k best"],
    ]


@pytest.mark.parametrize("seed", range(12))
def test_the_steps_of_a_random_table_fit_in_large_type_or_are_refused(seed):
    lesson = random_lesson(seed)
    fitting = []
    for run in lesson.runs:
        step = min(3, run.last)
        maker = SlideMaker(
            Voice.of(catalogue(), lesson.source), lesson, run, range(step, step + 1), 24
        )
        for slide in (*run.method.step_slides(maker), *asking(maker), *with_the_algorithm(maker)):
            with suppress(Misfit):
                check_fit(slide, 1, 24)
                fitting.append(slide)
    assert len(fitting) >= 10
    for figure in slide_figures(Deck("A", "en", plain("A", 24), fitting)):
        assert list(faults(figure)) == [], figure.title
        assert smallest_type(figure) >= 24
