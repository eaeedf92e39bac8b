"""An exam's key, held to a search that uses none of beambook's code."""

import csv
import json
import math
from typing import NamedTuple

import oracle
import pytest
from support import soup, text

END = "</s>"
SLIPS = ["greedy", "one-child-per-parent", "last-token-only"]
SETTINGS = {
    "plain": {"width": 2, "steps": 3},
    "endings": {"width": 2, "steps": 4, "alpha": 1},
    "pruning": {"width": 2, "steps": 4, "ap": 0.5},
    "wide": {"width": 3, "steps": 3},
}
OWN_SLIPS = {"endings": ["no-division"], "pruning": ["no-pruning"]}


class Sequence(NamedTuple):
    tokens: tuple
    score: float
    last_log: float


def read_logs(exam, code):
    """A function from a sequence to the ln p of each token that may follow it."""
    table = json.loads((exam.folder / f"tables/{code}.json").read_bytes())
    logs = {}
    for row in table["rows"]:
        logs[tuple(row["context"])] = {token: math.log(p) for token, p in row["next"].items()}
    return lambda tokens: logs[tokens[-1:]]


def answer_with(slip, logs, width, steps, alpha=0, ap=math.inf):
    """The sequence and the final score that a student who makes this slip hands in."""
    if slip == "greedy":
        width = 1
    if slip == "no-division":
        alpha = 0
    if slip == "no-pruning":
        ap = math.inf

    def merit(sequence):
        return sequence.last_log if slip == "last-token-only" else sequence.score

    live = [Sequence((), 0, 0)]
    finished = []
    for step in range(steps):
        candidates = []
        for parent in live:
            children = [
                Sequence((*parent.tokens, token), parent.score + log, log)
                for token, log in logs(parent.tokens).items()
            ]
            if slip == "one-child-per-parent" and step > 0:
                children = [max(children, key=merit)]
            candidates += children
        beam = sorted(candidates, key=merit, reverse=True)[: width - len(finished)]
        beam = [sequence for sequence in beam if sequence.score > beam[0].score - ap]
        finished += [sequence for sequence in beam if sequence.tokens[-1] == END]
        live = [sequence for sequence in beam if sequence.tokens[-1] != END]
    best = max(finished + live, key=lambda entry: merit(entry) / len(entry.tokens) ** alpha)
    return " ".join(best.tokens), round(best.score / len(best.tokens) ** alpha, 3)


@pytest.mark.parametrize("name", SETTINGS)
def test_the_tables_decode_to_the_right_answers(exams, name):
    exam = exams(name)
    for code, line in exam.key.items():
        _, results = oracle.search(read_logs(exam, code), {END}, **SETTINGS[name])
        final_score = oracle.final(results[0], SETTINGS[name].get("alpha", 0))
        assert line["answer"] == " ".join(results[0].tokens)
        assert float(line["score"]) == round(final_score, 3)


@pytest.mark.parametrize("name", SETTINGS)
def test_each_slip_leads_to_the_wrong_answer_and_score_that_the_key_gives(exams, name):
    exam = exams(name)
    page = soup(exam.folder / "key.html")
    slips = SLIPS + OWN_SLIPS.get(name, [])
    for code, line in exam.key.items():
        assert list(line)[4::2] == slips
        printed = page.find(id=code).table.select("tbody tr")
        for slip, row in zip(slips, printed, strict=True):
            answer, score = answer_with(slip, read_logs(exam, code), **SETTINGS[name])
            assert answer != line["answer"]
            assert (line[slip], float(line[f"{slip}-score"])) == (answer, score)
            cells = [text(cell) for cell in row.select("th, td")]
            assert cells[1:] == [answer, f"{score:.3f}".replace("-", "−")]


def test_a_spreadsheet_takes_no_answer_for_a_formula(exams):
    content = (exams("odd-tokens").folder / "key.csv").read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    cells = [cell for line in csv.reader(content.decode().splitlines()) for cell in line]
    assert any(cell.startswith("'=1+1") for cell in cells)
    assert not any(cell.startswith("=") for cell in cells)
