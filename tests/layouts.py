"""Lessons that strain a layout, and what can go wrong in one."""

from itertools import combinations
from random import Random

from beambook.course.course import load_course
from beambook.course.language import catalogue
from beambook.course.lessons import lesson_on
from beambook.figures.bounds import label_width
from beambook.figures.shapes import Box, Dot, Figure, Label, Node
from beambook.methods.beam.settings import BeamSettings
from beambook.slides.pieces import Drawing
from beambook.slides.text import TextLine, width_of
from support import ROOT, table, toolkit_options

VOCABULARIES = [
    ["a", "b", "c", "d", "e", "f", "g"],
    ["the", "internationalisation", "internationalization", "of", "WWW", "mummy", "I"],
    ["ذهب", "الولد", "إلى", "المستشفيات", "قرأ", "مرحبا!", "الكتاب"],
    ["你好", "世界", "我", "图书馆", "的", "学生们", "。"],
]


def lessons_with_trees():
    return [lesson for lesson in load_course(ROOT).lessons if lesson.method.grows_a_tree]


def random_lesson(seed):
    random = Random(seed)
    tokens = VOCABULARIES[seed % 4] + ["</s>"] * random.randint(0, 1)
    size = random.randint(2, 6)
    rows = {
        ((context,) if context else ()): {
            t: random.randint(1, 30) ** 2 for t in random.sample(tokens, size)
        }
        for context in ["", *tokens[:7]]
    }
    rules = random.choice([{}, {}, {"ap": 1, "rp": 0.6}, {"rpl": 0.4, "mc": 2}])
    steps = random.choice([2, 3, 4, 7, 25])
    finish = random.choice(["shrink", "refill"])
    given = {"steps": steps, "finish": finish} | (
        toolkit_options(random, steps) if seed % 3 == 2 else {}
    )
    runs = {f"k{k}": BeamSettings(k, **given, **rules) for k in random.sample([1, 2, 4, 8, 64], 2)}
    return lesson_on(catalogue(), "t", table(rows, values="counts"), runs)


def extent(mark):
    if isinstance(mark, Label):
        width = label_width(mark)
        left = mark.x - width * {"start": 0, "middle": 0.5, "end": 1}[mark.anchor]
        return left, mark.y - 8, left + width, mark.y + 8
    if isinstance(mark, Dot):
        return (
            mark.x - mark.radius,
            mark.y - mark.radius,
            mark.x + mark.radius,
            mark.y + mark.radius,
        )
    return mark.x, mark.y, mark.x + mark.width, mark.y + mark.height


def overlap(a, b):
    return min(a[2], b[2]) - max(a[0], b[0]) > 1 and min(a[3], b[3]) - max(a[1], b[1]) > 1


def faults(figure):
    owned = [
        (owner, mark)
        for owner, shape in enumerate(figure.shapes)
        for mark in (shape.marks if isinstance(shape, Node) else [shape])
        if isinstance(mark, Label) or (isinstance(shape, Node) and isinstance(mark, Box | Dot))
    ]
    placed = [(owner, mark, extent(mark)) for owner, mark in owned]
    for _, mark, (left, top, right, bottom) in placed:
        if left < -1 or top < -1 or right > figure.width + 1 or bottom > figure.height + 1:
            yield "clipped", mark
    for (owner, first, a), (other, second, b) in combinations(placed, 2):
        both_text = isinstance(first, Label) and isinstance(second, Label)
        if (owner != other or both_text) and overlap(a, b):
            yield "overlap", first, second


def slide_figure(deck, number):
    """A whole slide as one figure, in which each line of text is a box with a label."""
    shapes = []
    for part in deck.drawn(number):
        if isinstance(part, Drawing):
            shapes += part.shapes
        elif isinstance(part, TextLine):
            width = width_of(part.spans, part.size)
            left = part.x - width * {"start": 0, "middle": 0.5, "end": 1}[part.anchor]
            room = Box(left, part.y - part.size / 2, width, part.size)
            shapes.append(Node(-2, [room, Label(left, part.y, "", size=part.size)]))
        else:
            shapes.append(Node(-2, [Box(part.x, part.y, part.width, part.height)]))
    return Figure(deck.slides[number - 1].id, 1280, 720, shapes)


def slide_figures(deck):
    return [slide_figure(deck, number) for number in deck.numbers]
