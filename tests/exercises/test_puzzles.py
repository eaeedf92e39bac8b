import json
from hashlib import sha256
from math import log
from pathlib import Path

import oracle
import pytest
from support import beambook, refusal


def puzzle(seed, *options):
    """The rows, and the answers of widths 1 to 3 and the best, by the oracle."""
    beambook("puzzle", "--seed", seed, "--out", "p.json", "--force", *options)
    made = json.loads(Path("p.json").read_text())
    rows = {tuple(row["context"]): row["next"] for row in made["rows"]}

    def row(tokens):
        return {token: log(p) for token, p in rows[tokens[-1:]].items()}

    answers = []
    for width in (1, 2, 3):
        steps, results = oracle.search(row, (), width, made["steps"])
        assert all(s[width - 1].score > s[width].score + 0.005 for s in steps if len(s) > width)
        answers.append(results[0])
    return rows, *answers, oracle.every_sequence(row, (), made["steps"])[0]


def test_width_2_misses_what_width_3_finds_and_each_seed_has_its_own_table():
    seen = set()
    for seed in range(4):
        rows, _, two, three, best = puzzle(seed)
        assert two.score < best.score
        assert three.tokens == best.tokens
        assert len(rows) <= 7
        assert all(sum(row.values()) == pytest.approx(1) for row in rows.values())
        seen.add(str(rows))
    assert len(seen) == 4


def test_other_properties_and_sizes():
    for seed in range(4):
        _, one, two, _, _ = puzzle(seed, "--property", "wider-is-worse")
        assert two.score < one.score
    rows, one, _, _, best = puzzle(1, "--property", "greedy-fails", "--branches", 4, "--steps", 4)
    assert one.score < best.score
    assert (len(best.tokens), {len(row) for row in rows.values()}) == (4, {4})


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
        (["--tokens", 3], "Raise --tokens"),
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
    names = "wider-is-worse", "width-2-misses", "greedy-fails"
    _, one, two, three, best = puzzle(1, *(f"--property={name}" for name in names))
    assert two.score < one.score < three.score == best.score
    assert digest_of_rows() == "666585b0d1a4"  # only climbing finds this one
