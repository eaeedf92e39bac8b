"""Every figure, on the course and on random tables: nothing overlaps, and nothing is clipped."""

import math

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
from layouts import faults, random_lesson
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
    for lesson in load_course(ROOT).lessons:
        check(lesson)


@pytest.fixture(scope="module")
def k2():
    lesson = lesson_on(catalogue(), "t", load_table(BASICS), {"k2": BeamSettings(2, 5)})
    return Voice.of(catalogue(), lesson.source), lesson.runs[0], lesson.moments[lesson.runs[0]]


def test_that_check_can_fail(k2):
    figure = Trees(k2[0], k2[2]).draw("", 3).wide
    node = figure.shapes[-8]
    doubled = figure._replace(shapes=[*figure.shapes, node], width=300)
    assert {fault[0] for fault in faults(doubled)} == {"overlap", "clipped"}


def test_the_race_sets_each_candidate_against_its_step_s_leader(k2):
    voice, run, moments = k2
    shapes = list(marks(race.race(voice, moments, run.goal, 1.5).shapes))
    level = {each.text: each.y for each in shapes if isinstance(each, Label)}

    def share(y):
        return (level["0%"] - y) / (level["0%"] - level["100%"])

    solid, dashed = (
        each
        for each in shapes
        if isinstance(each, Line) and each[1:3] == ("star", 2.6) and each.smooth
    )
    best = [0.35 / 0.45, 0.175 / 0.2475, 0.07875 / 0.111375]
    assert [share(y) for _, y in solid.points] == pytest.approx([1, *best])
    assert (dashed.dashed, share(dashed.points[-1][1])) == (
        True,
        pytest.approx(0.0259875 / 0.02178),
    )
    assert {"★119%", "cut here"} <= level.keys()
    dots = sorted(
        share(each.y) for each in shapes if isinstance(each, Dot) and each.fill != "paper"
    )
    steps = run.trace.steps
    true = (math.exp(c.score - step.candidates[0].score) for step in steps for c in step.candidates)
    assert dots == pytest.approx(sorted(true))


def test_the_map_makes_each_sequence_as_wide_as_it_is_likely(k2):
    voice, run, _ = k2
    tiles = [each for each in maps.sequence_map(voice, run).shapes if isinstance(each, Tiles)]
    rows = sorted({each.y for each in tiles})
    for step, y in zip(run.trace.steps[:3], rows, strict=False):
        for fate in ("kept", "cut"):
            (drawn,) = (t for t in tiles if t.y == y and t[3:] == maps.PAINTS[fate])
            shares = [(width + maps.SEAM) / (maps.RIGHT - maps.LEFT) for _, width in drawn.spans]
            true = [math.exp(each.score) for each in step.candidates if step.fate(each) == fate]
            assert sorted(shares) == pytest.approx(sorted(true))
    assert len(rows) == 5


def luminance(colour):
    parts = (int(colour[n : n + 2], 16) / 255 for n in (1, 3, 5))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return sum(map(math.prod, zip(linear, (0.2126, 0.7152, 0.0722), strict=True)))


def test_text_can_be_read_on_every_tone_and_in_it():
    site = load_course(ROOT).site
    for colours in (
        palette.light(site.accent, site.highlight),
        palette.dark(site.accent_dark, site.highlight_dark),
    ):
        for name in (*palette.TONES, "ink", "soft", "star"):
            low, high = sorted(luminance(colours[each]) + 0.05 for each in (name, "paper"))
            assert high / low >= 4.5, name


def test_each_of_64_parents_has_a_letter_of_its_own():
    letters = list(map(letter, range(64)))
    assert (len(set(letters)), letters[25:28], letters[-1]) == (64, ["Z", "AA", "AB"], "BL")
