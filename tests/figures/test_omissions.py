"""No tree, on a page or a slide, leaves out a kept or a finished sequence without saying so."""

import re
from random import Random

import pytest
from beambook.course.language import catalogue
from beambook.course.lessons import lesson_on
from beambook.figures.shapes import Label, Node
from beambook.figures.trees import Trees
from beambook.methods.beam.settings import BeamSettings
from beambook.slides.deck import deck
from beambook.words.voice import Voice
from layouts import lessons_with_trees
from support import table

TOKENS = ["the", "old", "mill", "gets", "another", "lease", "</s>"]


def wide_lesson(width):
    random = Random(width)
    rows = {
        context: {token: random.randint(1, 30) for token in random.sample(TOKENS, 5)}
        for context in ["", *TOKENS[:-1]]
    }
    runs = {
        finish: BeamSettings(width, steps=5, finish=finish, alpha=1)
        for finish in ("shrink", "refill", "stay")
    }
    return lesson_on(catalogue(), "t", table(rows, values="counts"), runs)


def written(shapes):
    return " ".join(shape.text for shape in shapes if isinstance(shape, Label))


def drawn(shapes):
    return {shape.id for shape in shapes if isinstance(shape, Node)}


def count_before(words, said):
    found = re.search(rf"(\d+) {words}", said)
    return int(found[1]) if found else 0


def check_tree(shapes, moment):
    """Gives how many it leaves out."""
    _, _, note = written(shapes).partition("Not drawn:")
    kept = {candidate.id for candidate in moment.kept} - drawn(shapes)
    finished = {candidate.id for candidate in moment.all_finished} - drawn(shapes)
    assert count_before("more in the beam", note) == len(kept)
    assert count_before("finished", note) == len(finished)
    return len(kept | finished)


def tree_and_list(slide):
    """The list of a slide is its heading, which says how many it shows, and all that follows."""
    (shapes,) = (piece.shapes for piece in slide.pieces if getattr(piece, "alt", ""))
    is_heading = re.compile(r"Candidate$|\d+ of \d+").match
    headings = [shape for shape in shapes if isinstance(shape, Label) and is_heading(shape.text)]
    return shapes[: shapes.index(headings[-1])], shapes[shapes.index(headings[-1]) :]


def check_list(slide, wanted, everything):
    _, (heading, *shapes) = tree_and_list(slide)
    listed = [shape.id for shape in shapes if isinstance(shape, Node)]
    if not {candidate.id for candidate in wanted} <= set(listed):
        assert heading.text.startswith(f"{len(listed)} of {everything}")


def check(lesson):
    voice = Voice.of(catalogue(), lesson.source)
    left_out = 0
    for run in (run for run in lesson.runs if run.method.has_one_ranking):
        moments = lesson.moments[run]
        steps = range(1, run.last + 1)
        trees = Trees(voice, moments)
        slides = {slide.id: slide for slide in deck(voice, lesson, run, "A", steps).slides}
        for moment in moments[1:]:
            tree = trees.draw("", moment.number)
            left_out += check_tree(tree.wide.shapes, moment)
            check_tree(tree.narrow.shapes, moment)
            for move, known in (("extend", moment.before), ("keep", moment)):
                on_the_slide, _ = tree_and_list(slides[f"step-{moment.number}-{move}"])
                if on_the_slide:
                    check_tree(on_the_slide, known)
            lines = len(moment.step.ranking) + len(moment.step.blocked)
            keep = slides[f"step-{moment.number}-keep"]
            check_list(keep, [*moment.survivors, *moment.held], lines)
        if not run.trace.reranking:  # or else the last slide is the picture of that ranking
            results = [result.candidate for result in run.trace.results]
            check_list(slides["answer"], results, len(results))
    return left_out


def test_the_course():
    left_out = {lesson.name: check(lesson) for lesson in lessons_with_trees()}
    assert left_out["translation"] == 0 < left_out["curse"]


@pytest.mark.parametrize("width", range(1, 17))
def test_a_random_table(width):
    left_out = check(wide_lesson(width))
    assert left_out > 0 or width < 12
