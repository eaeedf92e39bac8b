"""Puzzles, solved by the oracle."""

import json
from hashlib import sha256
from math import log
from pathlib import Path
from typing import NamedTuple

import oracle
import pytest
from support import beambook, refusal


class Solved(NamedTuple):
    rows: dict
    answers: dict  # by width
    best: oracle.Node


def solve_puzzle(seed, *options):
    """Make a puzzle, solve it at widths 1 to 3, and check that no cut is close."""
    beambook("puzzle", "--seed", seed, "--out", "p.json", "--force", *options)
    table = json.loads(Path("p.json").read_text())
    rows = {tuple(row["context"]): row["next"] for row in table["rows"]}

    def logs(tokens):
        return {token: log(probability) for token, probability in rows[tokens[-1:]].items()}

    answers = {}
    for width in (1, 2, 3):
        rankings, results = oracle.search(logs, (), width, table["steps"])
        for ranking in rankings:
            if len(ranking) > width:
                assert ranking[width - 1].score - ranking[width].score >= 0.01
        assert rankings[-1][0].score - rankings[-1][1].score >= 0.01
        answers[width] = results[0]
    best, second_best, *_ = oracle.every_sequence(logs, (), table["steps"])
    assert not oracle.ties(best.score, second_best.score)
    return Solved(rows, answers, best)


def test_width_2_misses_what_width_3_finds_and_each_seed_has_its_own_table():
    tables = set()
    for seed in range(4):
        rows, answers, best = solve_puzzle(seed)
        assert answers[2].score < best.score
        assert answers[3].tokens == best.tokens
        assert len(rows) <= 7
        assert all(sum(row.values()) == pytest.approx(1) for row in rows.values())
        tables.add(str(rows))
    assert len(tables) == 4


def test_wider_is_worse():
    for seed in range(4):
        answers = solve_puzzle(seed, "--property", "wider-is-worse").answers
        assert answers[2].score < answers[1].score


def test_greedy_fails_on_a_table_of_the_size_asked_for():
    rows, answers, best = solve_puzzle(1, "--property=greedy-fails", "--branches=4", "--steps=4")
    assert answers[1].score < best.score
    assert len(best.tokens) == 4
    assert {len(row) for row in rows.values()} == {4}


def digest_of_rows():
    rows = json.loads(Path("p.json").read_bytes())["rows"]
    return sha256(json.dumps(rows).encode()).hexdigest()[:12]


@pytest.mark.parametrize(
    ("options", "digest"),
    [
        ("--property width-2-misses", "dd84548527ce"),
        ("--property greedy-fails", "66db448b7113"),
        ("--property wider-is-worse", "5aa28d81e3ba"),
        ("--property wider-is-worse --tokens 12 --branches 4 --steps 4", "d07a571da9a6"),
    ],
)
def test_a_seed_gives_the_same_table_in_every_release(options, digest):
    beambook("puzzle", "--seed", 1, "--out", "p.json", *options.split())
    assert digest_of_rows() == digest


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--steps", 1], "Use --steps 2 or more"),
        (
            ["--tokens", 3],
            "at least 4 tokens, because a token never follows itself. Use more --tokens",
        ),
        (["--steps", 2, "--branches", 2], "Try more --steps"),
    ],
)
def test_what_cannot_be_met_is_refused(options, message, monkeypatch):
    monkeypatch.setattr("beambook.exercises.puzzle_tables.EFFORT", 500)  # to give up sooner
    monkeypatch.setattr("beambook.exercises.puzzle_tables.TRIES", 10)
    assert message in refusal("puzzle", "--seed", 1, "--out", "p.json", *options)
    assert not Path("p.json").exists()


def test_another_file_is_not_overwritten():
    Path("p.json").write_text("mine")
    assert "--force" in refusal("puzzle", "--seed", 1, "--out", "p.json")
    assert Path("p.json").read_text() == "mine"


def test_several_properties_at_once():
    names = ["wider-is-worse", "width-2-misses", "greedy-fails"]
    _, answers, best = solve_puzzle(1, *(f"--property={name}" for name in names))
    assert answers[2].score < answers[1].score < answers[3].score == best.score
    assert digest_of_rows() == "666585b0d1a4"  # only climbing finds this one
