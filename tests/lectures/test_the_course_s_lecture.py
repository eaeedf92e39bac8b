"""The lecture that comes with the course."""

import math
import re

import pytest
from beambook import load_table
from beambook.course.course import load_course
from beambook.figures.shapes import Label, marks
from beambook.pages.lectures.lecture import Lecture
from beambook.pages.output import Output
from layouts import faults, slide_figures
from support import BASICS, ROOT, soup, text

SOURCE = ROOT / "content/lectures/beam-search.md"


@pytest.mark.parametrize("language", ["en", "de", "zh"])
def test_every_slide_has_large_type_and_nothing_overlaps(language):
    course = load_course(ROOT, language)
    for chapter in course.lectures:
        with course.say.in_use():
            lecture = Lecture(Output(course, None), chapter)
        assert lecture.problems == lecture.warnings == []
        for figure in slide_figures(lecture.deck):
            assert list(faults(figure)) == [], figure.title
            sizes = [mark.size for mark in marks(figure.shapes) if isinstance(mark, Label)]
            assert round(min(sizes), 3) >= 24, figure.title


def test_it_takes_the_time_and_asks_the_questions_that_it_promises(site):
    notes = soup(site / "lectures/beam-search.notes.html")
    assert "add up to 75 minutes." in text(notes.article)
    assert "a lecture of 75 minutes" in text(soup(site / "index.html").article)
    assert "stops five times" in text(notes.section)
    assert len([bold for bold in notes.select("p b") if text(bold).endswith("question.")]) == 5
    for slide in notes.select("section"):
        assert len(slide.select("p")) > 1, slide["id"]


@pytest.mark.parametrize(
    ("width", "answer"), [(1, "ba te gu do lo"), (2, "ba te mi ke po"), (3, "ra su nu fi te")]
)
def test_its_python_is_beam_search(width, answer):
    (code,) = re.findall(r"```python\n(.*?)```", SOURCE.read_text("utf-8"), re.S)
    names = {"log": math.log}
    exec(code, names)
    table = load_table(BASICS)

    def model(tokens):
        return {choice.token: math.exp(choice.log) for choice in table.choices(tuple(tokens))}

    _, tokens = names["beam_search"](model, width, 5)
    assert " ".join(tokens) == answer
