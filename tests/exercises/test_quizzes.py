"""What the quizzes accept, beyond the entries as the key has them."""

import json
from decimal import Decimal
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from exercises.markers import canvas_questions, canvas_quiz, moodle_questions
from support import text

THOUSANDTH = Decimal("0.001")

on_both_platforms = pytest.mark.parametrize("read", [moodle_questions, canvas_questions])


def with_key(read, exam):
    """Each question of the quiz, with its line of key.csv."""
    questions = read(exam.folder)
    assert [question.code for question in questions] == list(exam.key)
    return zip(questions, exam.key.values(), strict=True)


def right_entries(line):
    """Of a search of four steps, which is worth six points."""
    return [line[box] for box in ("step-1", "step-2", "step-3", "step-4", "answer", "score")]


@on_both_platforms
def test_each_right_blank_earns_one_point(exams, read):
    for question, line in with_key(read, exams("plain")):
        for place, entry in enumerate(right_entries(line)):
            typed = ["-99"] * 6
            typed[place] = entry
            assert question.mark(*typed).points == 1


@on_both_platforms
def test_a_beam_may_come_in_any_order_but_must_be_whole(exams, read):
    for question, line in with_key(read, exams("wide-plain")):
        first, second, third = line["step-2"].split(", ")
        typed = right_entries(line)
        for beam, points in [
            (f"{second},{third},{first}", 6),
            (f" {third}, {first}, {second.upper()} ", 6),
            (f"{first}, {second}", 5),
            (f"{first}, {second}, {third}, {first}", 5),
        ]:
            typed[1] = beam
            assert question.mark(*typed).points == points


def test_moodle_explains_only_the_slips_that_lead_to_what_was_typed(exams):
    for question, line in with_key(moodle_questions, exams("endings")):
        typed = right_entries(line)
        typed[0] = line["greedy-step-1"]
        assert question.mark(*typed).feedback.endswith("That is greedy search.")
        assert "parent" not in question.mark(*typed).feedback
    for question, line in with_key(moodle_questions, exams("first-endings")):
        assert line["greedy"] == line["one-child-per-parent"]
        assert "greedy search. Or: Each" in question.mark(line["greedy"], line["score"]).feedback


@on_both_platforms
@pytest.mark.parametrize(("name", "thousandths"), [("first", 2), ("first-endings", 3)])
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
        assert "</s>" in line["step-3"]
        typed = [entry.replace(" </s>", "") for entry in right_entries(line)]
        assert question.mark(*typed).points == 6
        typed[4] = typed[4].rpartition(" ")[0]
        assert question.mark(*typed).points == 5


def test_moodle_gets_the_end_token_with_named_entities(exams):
    for question in moodle_questions(exams("endings").folder):
        assert "&lt;/s&gt;" in question.text.partition("{1:")[2]
        assert "</s>" not in question.text


def test_canvas_takes_a_score_however_it_is_typed(exams):
    question = canvas_questions(exams("first").folder)[0]
    for typed in ("-1.926", "-1,926", "−1.926", "−1,926"):
        assert question.mark("ba fi do", typed).points == 2
    assert question.mark("ba fi do", "1.926").points == 1


def test_moodle_takes_a_score_only_in_the_form_that_the_question_shows(exams):
    question = moodle_questions(exams("first").folder)[0]
    assert "in the form <code>-1.234</code>" in question.text
    points = [question.mark("ba fi do", typed).points for typed in ("-1.926", "-1,926", "−1.926")]
    assert points == [2, 1, 1]


def test_a_star_in_a_token_is_no_wildcard_for_moodle(exams):
    starred = 0
    for question, line in with_key(moodle_questions, exams("odd-tokens")):
        typed = right_entries(line)
        with_a_star = sum("*" in entry for entry in typed)
        starred += with_a_star
        assert (
            question.mark(*(entry.replace("*", "x") for entry in typed)).points == 6 - with_a_star
        )
    assert starred > 0


def test_moodle_heeds_capitals_where_they_tell_two_answers_of_the_first_edition_apart(exams):
    alike = 0
    for question, line in with_key(moodle_questions, exams("first-capitals")):
        for slip in ("greedy", "one-child-per-parent", "last-token-only"):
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
    assert quiz.findtext(".//{*}points_per_item") == "6"
