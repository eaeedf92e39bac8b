"""A network's output, in the forms in which people save it."""

import json
import math
import sys
from pathlib import Path

import numpy
import pytest
from beambook import beam_search
from support import ROOT, beambook, refusal, soup, text, write

TOKENS = ["t", " ", "_", "o"]
FRAMES = [[0.8, 0.1, 0.05, 0.05], [0.2, 0.05, 0.15, 0.6], [0.1, 0.05, 0.5, 0.35]]
LOGS = numpy.log(FRAMES)
LOGITS = LOGS + numpy.array([[7], [-3], [1000]])
DOWN = "frames down the side, tokens across the top"
ACROSS = "frames across the top, tokens down the side"
GIVEN = ["--tokens", ",".join(TOKENS)]


def lines(rows, separator=","):
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


def numbered(rows, label="{}", first=0):
    return [[label.format(n), *row] for n, row in enumerate(rows, first)]


def turned(rows):
    return list(zip(*rows, strict=True))


def check(path, way_round, *options):
    result = beambook("decode", path, "--width", 3, "--blank", "_", "--json", *options)
    assert f"3 frames of 4 tokens; {way_round}" in result.stderr
    assert "nothing shows" not in result.stderr
    results = json.loads(result.stdout)["results"]
    expected = beam_search(dict_of_frames(), 3, blank="_").results
    assert [tuple(found["tokens"]) for found in results] == [one.tokens for one in expected]
    assert [found["score"] for found in results] == pytest.approx(
        [one.score for one in expected], abs=1e-4
    )
    return result.stderr


def dict_of_frames():
    return [dict(zip(TOKENS, frame, strict=True)) for frame in FRAMES]


@pytest.mark.parametrize(
    ("content", "way_round", "options"),
    [
        (lines([TOKENS, *FRAMES]), DOWN, []),
        (lines([TOKENS, *FRAMES], "\t"), DOWN, []),
        (lines([TOKENS, *FRAMES], ";").replace(".", ","), DOWN, []),
        (lines([TOKENS, *FRAMES], ", "), DOWN, []),
        (lines([TOKENS, *FRAMES]).replace("\n", ",,\r\n"), DOWN, []),
        ("# " + lines([TOKENS, *FRAMES]), DOWN, []),
        ("My clip\n" + lines([TOKENS, *FRAMES]), DOWN, []),
        (lines([["", *TOKENS], *numbered(FRAMES)]), DOWN, []),
        (lines([TOKENS, *numbered(FRAMES, first=1)]), DOWN, []),
        (lines([["time", *TOKENS], *numbered(FRAMES, "0.0{}")]), DOWN, []),
        (lines([["Frame", *TOKENS], *numbered(FRAMES, "t={}")]), DOWN, []),
        (lines(turned([TOKENS, *FRAMES])), ACROSS, []),
        (lines(turned([["", *TOKENS], *numbered(FRAMES)])), ACROSS, []),
        (lines(turned([["token", *TOKENS], *numbered(FRAMES, "frame {}", 1)])), ACROSS, []),
        (lines(FRAMES), DOWN, GIVEN),
        (lines(turned(FRAMES), " "), ACROSS, GIVEN),
        (lines([["", 0, 1, 2, 3], *numbered(FRAMES)]), DOWN, GIVEN),
        (lines([TOKENS, *LOGS]), DOWN, ["--values", "ln"]),
        (lines([TOKENS, *LOGS / math.log(10)]), DOWN, ["--values", "log10"]),
        (lines(turned([TOKENS, *LOGITS])), ACROSS, ["--values", "logits"]),
    ],
)
def test_a_sheet_is_read_either_way_round(content, way_round, options):
    assert "Warning" not in check(write("m.csv", content), way_round, *options)


def test_a_list_of_frames_and_tokens_is_read_too():
    rows = [[n, token, p] for n, frame in enumerate(dict_of_frames()) for token, p in frame.items()]
    check(write("m.csv", lines([["frame", "token", "p"], *rows])), "values")


@pytest.mark.parametrize(
    ("array", "way_round", "options"),
    [
        (numpy.array(FRAMES), DOWN, []),
        (numpy.array(FRAMES, "float32").T, ACROSS, []),
        (LOGS[None], DOWN, []),
        (LOGS[:, None], DOWN, ["--values", "ln"]),
        (LOGITS.T, ACROSS, ["--values", "logits"]),
    ],
)
def test_an_array_is_read_either_way_round(array, way_round, options):
    numpy.save("m.npy", array)
    check("m.npy", way_round, *GIVEN, *options)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("tokens.txt", "t\r\n \r\n_\r\no\r\n"),
        ("tokens.txt", "t\n \n_\no\n\n"),
        ("tokens.txt", "_ 2\nt 0\n  1\no 3\n"),
        ("tokens.json", json.dumps(TOKENS)),
        ("vocab.json", json.dumps({"o": 3, "_": 2, "t": 0, " ": 1})),
    ],
)
def test_tokens_come_from_a_file(name, content):
    check(write("m.csv", lines(FRAMES)), DOWN, "--tokens", write(name, content))


def test_python_takes_an_array_with_its_tokens():
    run = beam_search(LOGITS.T, 2, tokens=TOKENS, blank="_", values="logits")
    assert run.answer.tokens == ("t", "o")
    assert beam_search([TOKENS, *FRAMES], 2, blank="_").results == run.results


@pytest.mark.parametrize("batch", [LOGITS[None], LOGITS[:, None]])
def test_python_takes_a_batch_of_one(batch):
    assert beam_search(batch, 2, tokens=TOKENS, blank="_", values="logits").answer.tokens == (
        "t",
        "o",
    )


@pytest.mark.parametrize(
    ("content", "answer", "warning"),
    [
        ("# a b _\n5 0 0\n0 0 5\n", "a", ""),
        ("frame,time,a,_\n0,0.0,-1,-9\n1,0.5,-9,-1\n2,1.0,-9,-1\n", "a", '"time" is left out'),
        ("a,_,frame\n2,0,1\n0,1,2\n0,2,3\n", "a", '"frame" is left out'),
        ("t,a,_\n1,0.9,-2\n2,-3,1\n", "a", ""),
        ("time,no,_\n9,0,0\n0,9,0\n", "time no", ""),
        ("0,0,0\n1,9,0\n_,0,9\n", "1", ""),
        ("a,<space>,_\n9,0,0\n0,9,0\n9,0,0\n", "a a", ""),
        ("a,_\n0.9,0.1\n", "a", "If they are probabilities"),
    ],
)
def test_labels_are_told_from_logits(content, answer, warning):
    result = beambook(
        "decode", write("m.csv", content), "--width=3", "--blank=_", "--values=logits"
    )
    assert f"The answer is “{answer}”" in result.stdout
    assert warning in result.stderr
    assert ("Warning" in result.stderr) == bool(warning)


def test_likely_slips_get_a_warning_or_advice():
    def said(path, *options):
        return beambook("decode", path, "--width=1", *options).stderr

    table = write("m.csv", "frame,a,<pad>\n1,0.2,0.08\n2,0.5,0.5\n")
    assert "line 2: frame 1 sums to only 0.28" in said(table, "--blank=<pad>")
    assert 'use --blank "<pad>"' in said(table)
    assert 'own blank, "_", is read as a letter' in said(ROOT / "data/speech.v1.json", "--blank=o")
    assert "Give its name" in refusal("decode", table, "--width=1", "--blank=-1")
    assert "record --audio" in refusal("decode", write("a.wav", "RIFF"), "--width=1")
    table = write("m.csv", "a,_\n0.9,0.9\n")
    assert "of frame 1 sum to 1.8" in refusal("decode", table, "--width=1", "--blank=_")


def test_unnamed_tokens_are_numbers_and_a_square_is_told_by_its_sums():
    numpy.save("m.npy", numpy.array([[0.2, 0.3], [0.8, 0.7]]))
    result = beambook("decode", "m.npy", "--width", 1, "--blank", 0)
    assert ACROSS in result.stderr
    assert "The answer is “1”" in result.stdout
    numpy.save("m.npy", numpy.array([[2, -3], [8, 7]]))
    said = beambook("decode", "m.npy", "--width", 1, "--blank", 0, "--values", "logits").stderr
    assert "nothing shows which way round this matrix is" in said


def test_certain_frames_are_not_taken_for_labels():
    table = write("m.csv", "t,o,_\n0,1,0\n1,0,0\n")
    assert "The answer is “ot”" in beambook("decode", table, "--width=1", "--blank=_").stdout
    table = write("m.csv", "0,0,1\n0,1,0\n1,0,0\n")
    said = beambook("decode", table, "--width=1", "--blank=_", "--tokens=t,o,_")
    assert "3 frames of 3 tokens" in said.stderr


def test_digits_and_an_empty_name_can_be_tokens():
    table = write("m.csv", ",0,1\n0.1,0.8,0.1\n0.8,0.1,0.1\n0.1,0.2,0.7\n")
    assert "The answer is “01”" in beambook("decode", table, "--width=2", "--blank=").stdout


@pytest.mark.parametrize(
    ("content", "options", "problem"),
    [
        (lines([TOKENS, *(LOGS + 1)]), [], "use --values logits"),
        (lines([TOKENS, *LOGITS]), ["--values", "ln"], "is at most 0"),
        ("a,_\n0.5,-0.5\n0.5,0.5\n", [], 'line 2: the number for "_" is -0.5, which is negative'),
        ("a,_\n1,nan\n", ["--values", "logits"], '"nan", which is not a number'),
        ("a,_\n1,inf\n", ["--values", "logits"], 'the number for "_" is inf'),
        ("a,_\n0.5,0.5\n0.5\n", [], "line 3: this line has 1 cells"),
        ("a,_\n0.5,0.5\n0,0\n", [], "no token of frame 2"),
        ("a,a,_\n0.2,0.3,0.5\n", [], 'the token "a" stands 2 times'),
        (lines(FRAMES), ["--tokens", "a,_"], "there are 2 tokens, but the matrix is 3 by 4"),
        (lines([TOKENS, *FRAMES]), GIVEN, "this file names its own tokens"),
        (lines(FRAMES), [], 'the blank "_" is not a token of this table. The tokens are "0", "1"'),
        (lines([["<pad>", "a"], [0.5, 0.5]]), [], 'The tokens are "<pad>", "a"'),
    ],
)
def test_a_wrong_matrix_is_refused(content, options, problem):
    assert problem in refusal("decode", write("m.csv", content), "--width=1", "--blank=_", *options)


def test_a_wrong_array_is_refused(monkeypatch):
    def refused():
        return refusal("decode", "m.npy", "--width=1", "--blank=0")

    numpy.save("m.npy", numpy.zeros((2, 3, 4)))
    assert "this array has the shape (2, 3, 4)" in refused()
    numpy.save("m.npy", numpy.array([[{"a": 1}]]), allow_pickle=True)
    assert "this is not an array of numbers" in refused()
    write("m.npy", "")
    assert "this is not an array of numbers" in refused()
    monkeypatch.setitem(sys.modules, "numpy", None)
    assert "pip install numpy" in refused()


def test_a_lesson_finds_its_files_in_data_and_its_table_reads_back():
    Path("data").mkdir()
    numpy.save("data/m.npy", LOGITS)
    write("data/tokens.json", json.dumps(TOKENS))
    write("data/words.txt", "t")
    write("content/index.md", "---\ntitle: Home\n---\n")
    fields = "table: m.npy\ntokens: tokens.json\nvalues: logits\nsettings: {blank: _}\n"
    fields += "runs: {free: {width: 2}, listed: {width: 9, words: words.txt}}\n"
    body = (
        "{{ free.answer }}, {{ listed.answer }}, {{ trial(width=1).answer }}. {{ whole('t o') }}."
    )
    write("content/lessons/mine.md", f"---\ntitle: Mine\n{fields}---\n{body}\n")
    beambook("build")
    assert "to, t, to. t o." in text(soup("site/mine/index.html"))
    check("site/mine/table.json", "values")
