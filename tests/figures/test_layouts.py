"""Every figure, on the course and on random tables: nothing overlaps, and nothing is clipped."""

import math
import re

import pytest
from beambook import load_table
from beambook.course.course import load_course
from beambook.course.language import catalogue
from beambook.course.lessons import lesson_on
from beambook.figures import map as maps
from beambook.figures import outline, palette, race
from beambook.figures.outlook import outlook
from beambook.figures.shapes import Dot, Label, Line, Tiles, marks
from beambook.figures.trees import Trees
from beambook.methods.beam import axis
from beambook.methods.beam.pruning import lines_at
from beambook.methods.beam.settings import BeamSettings
from beambook.words.numbers import letter
from beambook.words.voice import Voice
from layouts import faults, lessons_with_trees, random_lesson
from support import BASICS, ROOT


def figures(lesson):
    """Each figure, and the widest that it may be."""
    voice = Voice.of(catalogue(), lesson.source)
    for run in lesson.runs:
        moments = lesson.moments[run]
        trees = Trees(voice, moments)
        for moment in moments[:8] + moments[8:][-2:]:
            tree = trees.draw("", moment.number)
            yield tree.wide, 640 if tree.leaves_room else 900
            yield tree.narrow, 428
            if lines_at(moment.step):
                yield axis.thresholds(voice, moment), 428
            if moment.step.outlook:
                yield outlook(voice, moment, moment.step.outlook), 428
        if outline.fits(run):
            yield outline.outline(voice, moments), math.inf
        if race.fits(run):
            yield race.race(voice, moments, run.goal, race.ceiling(lesson.runs)), 428
        if maps.fits(run):
            yield maps.sequence_map(voice, run), 428


def check(lesson):
    for figure, widest in figures(lesson):
        assert list(faults(figure)) == []
        assert figure.width <= widest


@pytest.mark.parametrize("seed", range(24))
def test_a_random_table(seed):
    check(random_lesson(seed))


def test_the_course():
    for lesson in lessons_with_trees():
        check(lesson)


@pytest.fixture(scope="module")
def k2():
    lesson = lesson_on(catalogue(), "t", load_table(BASICS), {"k2": BeamSettings(2, 5)})
    (run,) = lesson.runs
    return Voice.of(catalogue(), lesson.source), run, lesson.moments[run]


def test_that_check_can_fail(k2):
    voice, _, moments = k2
    figure = Trees(voice, moments).draw("", 3).wide
    node = figure.shapes[-8]
    doubled = figure._replace(shapes=[*figure.shapes, node], width=300)
    assert {kind for kind, *_ in faults(doubled)} == {"overlap", "clipped"}


def test_the_race_sets_each_candidate_against_its_step_s_leader(k2):
    voice, run, moments = k2
    shapes = list(marks(race.race(voice, moments, run.goal, 1.5).shapes))
    level = {shape.text: shape.y for shape in shapes if isinstance(shape, Label)}

    def share(y):
        return (level["0"] - y) / (level["0"] - level["leader"])

    curves = [shape for shape in shapes if isinstance(shape, Line) and shape.smooth]
    solid, dashed = (curve for curve in curves if curve.stroke == "star")
    best = [0.35 / 0.45, 0.175 / 0.2475, 0.07875 / 0.111375]
    assert [share(y) for _, y in solid.points] == pytest.approx([1, *best])
    assert dashed.dashed
    _, last_y = dashed.points[-1]
    assert share(last_y) == pytest.approx(0.0259875 / 0.02178)
    assert share(level["half"]) == pytest.approx(0.5)
    assert {"★ best", "19% likelier", "cut here"} <= level.keys()
    (highlight,) = (shape for shape in shapes if isinstance(shape, Dot) and shape.fill == "marker")
    assert (highlight.x, highlight.y) == (dashed.points[-1][0], level["leader"])
    dots = [shape for shape in shapes if isinstance(shape, Dot) and shape.radius < 5]
    true = [
        math.exp(candidate.score - step.candidates[0].score)
        for step in run.trace.steps
        for candidate in step.candidates
    ]
    assert sorted(share(dot.y) for dot in dots) == pytest.approx(sorted(true))


def test_the_map_makes_each_sequence_as_wide_as_it_is_likely(k2):
    voice, run, _ = k2
    shapes = maps.sequence_map(voice, run).shapes
    all_tiles = [shape for shape in shapes if isinstance(shape, Tiles)]
    rows = sorted({tiles.y for tiles in all_tiles})
    for step, y in zip(run.trace.steps[:3], rows, strict=False):
        row = [tiles for tiles in all_tiles if tiles.y == y]
        for fate in ("kept", "cut"):
            (drawn,) = (tiles for tiles in row if (tiles.fill, tiles.opacity) == maps.PAINTS[fate])
            shares = [(width + maps.SEAM) / (maps.RIGHT - maps.LEFT) for _, width in drawn.spans]
            true = [math.exp(candidate.score) for candidate in step.having(fate)]
            assert sorted(shares) == pytest.approx(sorted(true))
    assert len(rows) == 5


def luminance(colour):
    total = 0
    for byte, weight in zip(bytes.fromhex(colour[1:]), (0.2126, 0.7152, 0.0722), strict=True):
        level = byte / 255
        linear = level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        total += weight * linear
    return total


def test_text_can_be_read_on_every_tone_and_in_it():
    site = load_course(ROOT).site
    for colours in (
        palette.light(site.accent, site.highlight),
        palette.dark(site.accent_dark, site.highlight_dark),
    ):
        for name in (*palette.TONES, "ink", "soft", "star"):
            low, high = sorted([luminance(colours[name]), luminance(colours["paper"])])
            assert (high + 0.05) / (low + 0.05) >= 4.5, name


def test_each_of_64_parents_has_a_letter_of_its_own():
    letters = list(map(letter, range(64)))
    assert len(set(letters)) == 64
    assert letters[25:28] == ["Z", "AA", "AB"]
    assert letters[-1] == "BL"


def test_no_tree_of_the_course_is_shortened_inside_a_word():
    gaps = 0
    for lesson in lessons_with_trees():
        for figure, _ in figures(lesson):
            for label in marks(figure.shapes):
                if isinstance(label, Label) and "…" in label.text:
                    gaps += 1
                    assert not re.search(r"\S…|…\S", label.text)
    assert gaps > 20


def test_the_map_marks_where_the_best_sequence_is_cut_and_points_to_the_answer(k2):
    voice, run, _ = k2
    figure = maps.sequence_map(voice, run)
    nu, fi = (
        max((s for s in figure.shapes if getattr(s, "text", "") == token), key=lambda s: s.y)
        for token in ("nu", "fi")
    )
    (sign,) = (shape for shape in figure.shapes if isinstance(shape, Dot))
    assert sign.x == pytest.approx(nu.x, abs=1) and nu.y < sign.y < fi.y
    (pointer,) = (s for s in figure.shapes if isinstance(s, Line) and s.stroke == "ink")
    *_, last_kept = (s for s in figure.shapes if isinstance(s, Tiles) and s.opacity == 1)
    x, width = max(last_kept.spans, key=lambda span: span[1])
    assert pointer.points[0] == pytest.approx(
        (x + width / 2, last_kept.y + last_kept.height), abs=1
    )
    meanings = [entry.meaning for entry in figure.key]
    assert meanings[-2:] == ["leads to the best sequence", "the search loses it here"]
