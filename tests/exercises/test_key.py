"""The working in an exam's key, and its tables, held to a search of the tests' own."""

import csv
import json
import math
from decimal import Decimal
from itertools import pairwise

import oracle
import pytest
from exercises.sitting import START, rescaled
from sheets import decimal
from support import soup, text

END = "</s>"
ROUNDING = Decimal("0.003")
SETTINGS = {
    "plain": {"width": 2, "steps": 4},
    "endings": {"width": 2, "steps": 4, "alpha": 1},
    "pruning": {"width": 2, "steps": 5, "ap": 0.5},
    "wide-plain": {"width": 3, "steps": 4},
    "first": {"width": 2, "steps": 3},
}


def read_logs(exam, code):
    """A function from a sequence to the ln p of each token that may follow it."""
    table = json.loads((exam.folder / f"tables/{code}.json").read_bytes())
    logs = {}
    for row in table["rows"]:
        logs[tuple(row["context"])] = {token: math.log(p) for token, p in row["next"].items()}
    return lambda tokens: logs[tokens[-1:]]


@pytest.mark.parametrize("name", SETTINGS)
def test_the_tables_decode_to_the_answers_and_the_working_of_the_key(exams, name):
    exam = exams(name)
    page = soup(exam.folder / "key.html")
    for sheet, line in zip(exam.sheets, exam.key.values(), strict=True):
        rankings, results = oracle.search(read_logs(exam, sheet.code), {END}, **SETTINGS[name])
        final_score = oracle.final(results[0], SETTINGS[name].get("alpha", 0))
        assert line["answer"] == " ".join(results[0].tokens)
        assert float(line["score"]) == round(final_score, 3)
        worked = page.find(id=sheet.code).select(".worked tbody")
        assert len(worked) == len(sheet.grid_lines)
        for ranking, grid, lines in zip(rankings, worked, sheet.grid_lines, strict=False):
            printed = [text(row.span) for row in grid.select("tr")]
            assert printed == [" ".join(node.tokens) for node in ranking]
            assert len(ranking) <= lines


@pytest.mark.parametrize("name", ["plain", "endings", "pruning", "wide-endings"])
def test_each_worked_line_has_the_score_and_the_status_that_the_sheet_gives(exams, name):
    exam = exams(name)
    page = soup(exam.folder / "key.html")
    for sheet in exam.sheets:
        grids = page.find(id=sheet.code).select(".worked tbody")
        places = sheet.find(r"Use width (\d)", int)
        for grid, beam in zip(grids[: sheet.steps], sheet.sit(), strict=False):
            statuses = []
            for place, row in enumerate(grid.select("tr"), 1):
                rank, sequence, addition, score, status = map(text, row.select("td"))
                pairs = pairwise([START, *sequence.split()])
                *earlier, last = [decimal(sheet.logs[before][token]) for before, token in pairs]
                parent, _, added = addition.rpartition(" − ")
                assert (int(rank), -decimal(added)) == (place, last)
                assert abs(decimal(parent) - sum(earlier)) <= ROUNDING
                assert abs(decimal(score) - sum(earlier) - last) <= ROUNDING
                if sequence in beam.split(", "):
                    assert status == ("finished" if sequence.endswith(END) else "kept")
                else:
                    assert status == ("ap" if place <= places else "cut")
                statuses.append(status)
            places -= statuses.count("finished")


def test_the_key_of_a_sampling_exam_works_out_the_first_row(exams):
    exam = exams("sampling")
    page = soup(exam.folder / "key.html")
    for sheet, line in zip(exam.sheets, exam.key.values(), strict=True):
        squared = rescaled({token: p * p for token, p in sheet.p[START].items()})
        rows = page.find(id=sheet.code).select_one(".worked tbody").select("tr")
        cells = {text(row.td): [text(cell) for cell in row.select("td")[1:]] for row in rows}
        assert {token: Decimal(row[0]) for token, row in cells.items()} == squared
        assert [token for token, row in cells.items() if row[1] != "–"] == line["step-1"].split(
            ", "
        )
        kept = [row for row in cells.values() if row[1] != "–"]
        total = sum(Decimal(row[0]) for row in kept)
        border = 0
        for new_p, chance, span, _ in kept:
            low, high = map(Decimal, span.split(" to "))
            assert abs(Decimal(chance) - Decimal(new_p) / total) <= ROUNDING
            assert low == border
            assert abs(high - low - Decimal(chance)) <= ROUNDING
            border = high
        assert border == 1
        for draws, sample in zip(sheet.draws.values(), line["answer"].split(", "), strict=True):
            assert str(draws[0]) in cells[sample.split()[0]][-1]


def test_the_key_of_an_exam_with_endings_calls_the_divided_score_final(exams):
    exam = exams("endings")
    for code, line in exam.key.items():
        variant = soup(exam.folder / "key.html").find(id=code)
        shown = f"{float(line['score']):.3f}".replace("-", "−")
        assert f"with final score {shown}" in text(variant.select_one(".verdict"))
        assert "Its score" not in text(variant)


def test_a_spreadsheet_takes_no_answer_for_a_formula(exams):
    content = (exams("odd-tokens").folder / "key.csv").read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    cells = [cell for line in csv.reader(content.decode().splitlines()) for cell in line]
    assert any(cell.startswith("'=1+1") for cell in cells)
    assert not any(cell.startswith("=") for cell in cells)
