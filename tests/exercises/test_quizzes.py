"""An exam's quizzes, tested by marking answers with them. A question is worth two points."""

import json
from decimal import Decimal
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from exercises.markers import canvas_questions, canvas_quiz, moodle_questions
from support import text

FEEDBACK = {
    "greedy": "That is greedy search",
    "one-child-per-parent": "Each parent kept its own best child",
    "last-token-only": "by their last token alone",
    "no-division": "not divided by length",
    "no-pruning": "The pruning rule was not applied",
}
THOUSANDTH = Decimal("0.001")

on_both_platforms = pytest.mark.parametrize("read", [moodle_questions, canvas_questions])
on_several_exams = pytest.mark.parametrize("name", ["plain", "endings", "pruning", "odd-tokens"])


def with_key(read, exam):
    """Each question of the quiz, with its line of key.csv."""
    questions = read(exam.folder)
    assert [question.code for question in questions] == list(exam.key)
    return zip(questions, exam.key.values(), strict=True)


@on_both_platforms
@on_several_exams
def test_each_right_blank_earns_one_point(exams, read, name):
    for question, line in with_key(read, exams(name)):
        assert question.mark(line["answer"], line["score"]) == (2, "")
        assert question.mark(line["answer"], "-99").points == 1
        assert question.mark("no idea", line["score"]).points == 1
        assert question.mark("no idea", "-99").points == 0


@on_both_platforms
@on_several_exams
def test_a_usual_slip_earns_nothing_and_is_explained(exams, read, name):
    for question, line in with_key(read, exams(name)):
        for slip in FEEDBACK.keys() & line.keys():
            marked = question.mark(line[slip], line[f"{slip}-score"])
            assert marked.points == 0
            assert FEEDBACK[slip] in marked.feedback


def test_moodle_explains_only_the_slips_that_lead_to_what_was_typed(exams):
    for question, line in with_key(moodle_questions, exams("endings")):
        slips = FEEDBACK.keys() & line.keys()
        for typed in (line[slip] for slip in slips):
            feedback = question.mark(typed, line["score"]).feedback
            explained = {slip for slip in slips if FEEDBACK[slip] in feedback}
            assert explained == {slip for slip in slips if line[slip] == typed}


@on_both_platforms
@pytest.mark.parametrize(("name", "thousandths"), [("plain", 2), ("endings", 3)])
def test_a_score_counts_up_to_the_tolerance_and_no_further(exams, read, name, thousandths):
    for question, line in with_key(read, exams(name)):
        assert Decimal(line["tolerance"]) == thousandths * THOUSANDTH
        for error in range(-5, 6):
            typed = str(Decimal(line["score"]) + error * THOUSANDTH)
            expected = 2 if abs(error) <= thousandths else 1
            assert question.mark(line["answer"], typed).points == expected


@on_both_platforms
def test_the_end_token_may_be_left_off_and_no_other_token(exams, read):
    for question, line in with_key(read, exams("endings")):
        *tokens, last = line["answer"].split()
        assert last == "</s>"
        assert question.mark(" ".join(tokens), line["score"]).points == 2
        assert question.mark(" ".join(tokens[:-1]), line["score"]).points == 1


def test_canvas_takes_a_score_however_it_is_typed(exams):
    question = canvas_questions(exams("plain").folder)[0]
    for typed in ("-1.926", "-1,926", "−1.926", "−1,926"):
        assert question.mark("ba fi do", typed).points == 2
    assert question.mark("ba fi do", "1.926").points == 1


def test_a_star_in_a_token_is_no_wildcard_for_moodle(exams):
    starred = 0
    for question, line in with_key(moodle_questions, exams("odd-tokens")):
        if "*" in line["answer"]:
            starred += 1
            assert question.mark(line["answer"].replace("*", "x"), line["score"]).points == 1
    assert starred > 0


def test_moodle_ignores_capitals_unless_they_tell_two_answers_apart(exams):
    for question, line in with_key(moodle_questions, exams("plain")):
        assert question.mark(line["answer"].upper(), line["score"]).points == 2
    alike = 0
    for question, line in with_key(moodle_questions, exams("capitals")):
        for slip in FEEDBACK.keys() & line.keys():
            if line[slip].lower() == line["answer"].lower():
                alike += 1
                assert question.mark(line[slip], line["score"]).points == 1
    assert alike > 0


@on_both_platforms
def test_a_question_shows_its_table_and_its_solution_with_tokens_as_text(exams, read):
    exam = exams("odd-tokens")
    for question, line in with_key(read, exam):
        table = json.loads((exam.folder / f"tables/{question.code}.json").read_bytes())
        expected = {
            " ".join(row["context"]) or "the start": list(row["next"]) for row in table["rows"]
        }
        shown = {}
        for row in BeautifulSoup(question.text, "html.parser").select("tbody tr"):
            shown[text(row.th)] = [text(token) for token in row.select("code")]
        assert shown == expected
        assert line["answer"] in text(BeautifulSoup(question.solution, "html.parser").p)


def test_a_quiz_has_the_title_and_draws_one_question(exams):
    folder = exams("odd-tokens").folder
    category = ElementTree.parse(folder / "moodle.xml").find("question[@type='category']")
    assert category.findtext("category/text") == "$course$/top/A//B <i>"
    quiz = canvas_quiz(folder)
    assert quiz.find("{*}assessment").get("title") == "A/B <i>"
    assert quiz.findtext(".//{*}selection_number") == "1"
    assert quiz.findtext(".//{*}points_per_item") == "2"
