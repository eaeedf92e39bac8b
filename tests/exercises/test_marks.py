"""Every variant is sat from its printed numbers, and marked by the key and by both quizzes."""

from collections import Counter
from decimal import Decimal
from itertools import combinations, pairwise
from operator import eq

import pytest
from exercises.markers import canvas_questions, moodle_questions
from exercises.sitting import SLIPS, START, token_at
from sheets import decimal
from support import soup, text

FEEDBACK = {
    "greedy": "Only one sequence was kept",
    "one-child-per-parent": "Each parent kept its own best child",
    "last-token-only": "by their last token alone",
    "no-division": "not divided by length",
    "no-pruning": "The pruning rule was not applied",
    "never-draws": "the draws were not used",
    "no-temperature": "The temperature was not applied",
    "no-top-p": "Top-p was not applied",
    "top-p-first": "before the temperature",
    "top-p-short": "It must be kept",
}
CLASSES = [
    pytest.param(f"class-{width}{kind}", marks=pytest.mark.whole_class)
    for width in ("", "wide-")
    for kind in SLIPS
]
LATEST = [*SLIPS, *(f"wide-{kind}" for kind in SLIPS), "odd-tokens", *CLASSES]
FIRST = ["first", "first-endings", "first-pruning", "first-wide"]


def is_number(label):
    return "score" in label or "chance" in label


def wrong_boxes(labels, entries, right, tolerance):
    """By the key's marking scheme."""
    wrong = []
    for label, entry, expected in zip(labels, entries, right, strict=True):
        if is_number(label):
            is_right = abs(decimal(entry) - decimal(expected)) <= tolerance
        else:
            is_right = sorted(entry.split(", ")) == sorted(expected.split(", "))
        if not is_right:
            wrong.append(label)
    return wrong


def cells(table):
    return [[text(cell) for cell in row.select("td")] for row in table.select("tbody tr")]


@pytest.mark.parametrize("name", [*LATEST, *FIRST])
def test_the_key_and_both_quizzes_give_the_marks_of_the_scheme(exams, name):
    exam = exams(name)
    page = soup(exam.folder / "key.html")
    key = {article["id"]: article for article in page.select(".variant")}
    index = {code: entries for code, *entries in cells(page.select_one(".index"))}
    quizzes = zip(moodle_questions(exam.folder), canvas_questions(exam.folder), strict=True)
    for sheet, line, (moodle, canvas) in zip(exam.sheets, exam.key.values(), quizzes, strict=True):
        assert sheet.code == line["code"] == moodle.code == canvas.code
        tolerance = Decimal(line["tolerance"])
        labels, right, points = zip(*cells(key[sheet.code].select_one(".scheme")), strict=True)
        most = sum(map(int, points))
        assert list(labels) == sheet.labels
        assert f"1 point, {most} in all" in sheet.said
        assert wrong_boxes(labels, sheet.sit(), right, tolerance) == []
        assert index[sheet.code] == list(right[-2:] if name == "odd-tokens" else right)
        assert moodle.mark(*sheet.sit()) == canvas.mark(*sheet.sit()) == (most, "")

        listed = key[sheet.code].select(".mistakes tbody tr")
        for slip, row in zip(SLIPS[exam.kind], listed, strict=True):
            entries = sheet.sit(slip)
            lost = wrong_boxes(labels, entries, right, tolerance)
            earned = most - len(lost)
            assert earned < most
            assert FEEDBACK[slip] in text(row.td)
            assert [text(label) for label in row.select("small")] == lost
            assert text(row.select("td")[-1]) == f"{earned} of {most}"
            shown = [text(box).removeprefix(text(box.small)).strip() for box in row.select("div")]
            theirs = [entries[labels.index(label)] or "–" for label in lost]
            assert wrong_boxes(lost, theirs, shown, tolerance) == []
            for question in (moodle, canvas):
                marked = question.mark(*entries)
                assert marked.points == earned
                assert FEEDBACK[slip] in marked.feedback


def csv_columns(labels):
    """The column of key.csv for each box."""
    for label in labels:
        words = label.lower().split()
        if is_number(label):
            yield "score"
        elif label.startswith("Kept for"):
            yield f"sample-{words[2]}-step-{words[-1]}"
        else:
            yield f"step-{words[-1]}" if "step" in words else "answer"


@pytest.mark.parametrize("name", LATEST)
def test_key_csv_has_every_box_and_the_points(exams, name):
    exam = exams(name)
    for sheet, line in zip(exam.sheets, exam.key.values(), strict=True):
        tolerance = Decimal(line["tolerance"])
        columns = list(csv_columns(sheet.labels))
        right = [line[column] for column in columns]
        assert wrong_boxes(sheet.labels, sheet.sit(), right, tolerance) == []
        assert (line["edition"], int(line["points"])) == ("2", len(columns))
        for slip in SLIPS[exam.kind]:
            listed = [
                line[slip if column == "answer" else f"{slip}-{column}"] for column in columns
            ]
            assert wrong_boxes(sheet.labels, sheet.sit(slip), listed, tolerance) == []
            lost = wrong_boxes(sheet.labels, sheet.sit(slip), right, tolerance)
            assert int(line[f"{slip}-points"]) == len(columns) - len(lost)


@pytest.mark.parametrize("name", LATEST)
def test_each_mistake_goes_astray_in_its_own_way_and_all_variants_take_the_same_work(exams, name):
    exam = exams(name)
    work = set()
    for sheet in exam.sheets:
        right = sheet.sit()
        work.add(sheet.work)
        attempts = [sheet.sit(slip) for slip in SLIPS[exam.kind]]
        for first, second in combinations(attempts, 2):
            differing = wrong_boxes(sheet.labels, first, second, 0)
            assert any(not is_number(label) for label in differing)
        lost = [wrong_boxes(sheet.labels, attempt, right, 0) for attempt in attempts]
        assert {"Answer", "The samples"} & set(lost[0])  # by greedy search
        if exam.kind in ("endings", "pruning"):  # by leaving out the kind's own rule
            assert "Answer" in lost[-1]
        assert min(map(len, lost)) >= 2
    assert len(work) == 1
    assert len({str(sheet.p) for sheet in exam.sheets}) == len(exam.sheets)


# Ways to describe a token that need no search, from its row of probabilities.
SHORTCUTS = {
    "rank": lambda row, token: sorted(row, key=row.get, reverse=True).index(token),
    "place": lambda row, token: list(row).index(token),
    "alphabet": lambda row, token: sorted(row).index(token),
    "token": lambda row, token: token,
}


def described(sheet, answer, shortcut):
    """Samples may come in any order."""
    patterns = []
    for sequence in answer.split(", "):
        pairs = pairwise([START, *sequence.split()])
        patterns.append(
            tuple(SHORTCUTS[shortcut](sheet.p[before], token) for before, token in pairs)
        )
    return tuple(sorted(patterns))


def test_the_first_variants_have_different_patterns_of_ranks(exams):
    exam = exams("plain")
    patterns = [described(sheet, exam.key[sheet.code]["answer"], "rank") for sheet in exam.sheets]
    assert len(set(patterns)) == 5
    earlier = exam.sheets[patterns.index(patterns[5])]
    assert earlier is not exam.sheets[5]
    assert earlier.p[START] != exam.sheets[5].p[START]


@pytest.mark.parametrize("name", CLASSES)
def test_no_fixed_pattern_answers_more_than_three_tenths(exams, name):
    exam = exams(name)
    most = 0.3 * len(exam.sheets)
    for shortcut in SHORTCUTS:
        uses = Counter(
            described(sheet, exam.key[sheet.code]["answer"], shortcut) for sheet in exam.sheets
        )
        assert max(uses.values()) <= most, shortcut
    ranks = [described(sheet, exam.key[sheet.code]["answer"], "rank") for sheet in exam.sheets]
    for seats in range(1, 11):  # nor does a neighbour's pattern
        assert sum(map(eq, ranks, ranks[seats:])) <= most
    assert max(Counter(line["score"] for line in exam.key.values()).values()) <= most


@pytest.mark.whole_class
def test_a_draw_does_not_tell_its_token_by_its_size_alone(exams):
    """This student gives each token of a row an equal part of the line."""
    exam = exams("class-sampling")
    answered = 0
    for sheet in exam.sheets:
        tokens = [START]
        for draw in sheet.draws["A"]:
            row = sheet.p[tokens[-1]]
            tokens.append(token_at(dict.fromkeys(row, Decimal(1) / len(row)), draw))
        answered += exam.key[sheet.code]["answer"].startswith(" ".join(tokens[1:]))
    assert answered <= 0.3 * len(exam.sheets)


@pytest.mark.whole_class
@pytest.mark.parametrize("kind", ["plain", "endings", "pruning"])
def test_the_best_memorised_patterns_earn_under_half_of_the_points(exams, kind):
    """For each box, the student knows the commonest pattern of ranks, and adds up its score."""
    exam = exams(f"class-{kind}")
    boxes = zip(*(sheet.sit()[:-1] for sheet in exam.sheets), strict=True)
    earned = []
    for entries in boxes:
        pairs = zip(exam.sheets, entries, strict=True)
        earned.append(max(Counter(described(*pair, "rank") for pair in pairs).values()))
    earned.append(earned[-1])  # the score goes with the answer
    assert sum(earned) < 0.5 * len(earned) * len(exam.sheets), earned
