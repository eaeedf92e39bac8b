"""The checker, on decoders as students write them."""

import json
import math
import subprocess
import sys
from pathlib import Path

import pytest
from lab.checking import check, check_all, linked
from lab.decoders import (
    CLASSES,
    COURSE,
    GREEDY,
    HEAP,
    LOOPS,
    RECURSIVE,
    SAVES_TWICE,
    WALKS_DOWN,
    edit,
)
from support import ROOT, beambook, refusal, soup, text, write

# Each with its convention.
RIGHT = [
    ("shrink", COURSE),
    ("stay", LOOPS),
    ("stay", RECURSIVE),
    ("refill", HEAP),
    ("refill", edit(HEAP, " and len(done) < k", "", "if len(done) < k:", "if True:")),
    ("refill", edit(HEAP, "if len(done) < k:", "if t == n:")),
    ("vacate", CLASSES),
    ("fill", WALKS_DOWN),
    ("vacate", edit(CLASSES, "complete + active", "complete or active")),
    ("collect", edit(CLASSES, "[:width]", "", '!= "</s>"]', '!= "</s>"][:width]')),
    ("stay", edit(LOOPS, "return beam", "print(beam); return [[s, round(x, 3)] for s, x in beam]")),
    (
        "stay",
        edit(LOOPS, "return beam", 'return [([w for w in s if w != "</s>"], x) for s, x in beam]'),
    ),
    ("stay", edit(LOOPS, "return beam", "return [(s, x + 0.0019) for s, x in beam]")),
    (
        "stay",
        "import numpy"
        + edit(LOOPS, "return beam", "return [(numpy.array(s), x) for s, x in beam]"),
    ),
    ("stay", edit(LOOPS, "    return beam", "    yield from beam")),
    ("stay", LOOPS + "print('x' * 10**6)\nwidth = input('Width? ')\n"),
]
CUT = "beam = pool[:width]"
STOP_IF = "\n        if any(seq[-1] == '</s>' for seq, _ in {}): break"
# Each with its slip, and the step at which it goes astray.
WRONG = [
    ("greedy", 1, GREEDY),
    ("greedy", 1, edit(LOOPS, "pool[:width]", "pool[:1]")),
    (
        "one-child-per-parent",
        2,
        edit(
            LOOPS,
            "next_tokens(seq).items()",
            "sorted(next_tokens(seq).items(), key=lambda x: -x[1])[: 1 if step else width]",
        ),
    ),
    ("last-token-only", 2, edit(LOOPS, "s + log(p)", "log(p)")),
    (
        "last-token-only",
        2,
        edit(
            CLASSES,
            "sorted(new, key=lambda h: -h.logp)",
            "sorted(new, key=lambda h: -next_tokens(h.words[:-1])[h.words[-1]])",
        ),
    ),
    ("adds-probabilities", 1, edit(LOOPS, "s + log(p)", "s + p")),
    ("adds-probabilities", 1, edit(RECURSIVE, "p * q", "p + q")),
    ("keeps-worst", 1, edit(LOOPS, ", reverse=True", "")),
    ("keeps-worst", 1, edit(HEAP, "cost - math", "cost + math")),
    ("one-step-short", 1, edit(LOOPS, "range(steps)", "range(1, steps)")),
    ("one-step-short", 1, edit(HEAP, "t < n", "t < n - 1")),
    ("one-step-long", 1, edit(HEAP, "t < n", "t <= n")),
    ("extends-finished", 3, edit(LOOPS, 'seq and seq[-1] == "</s>"', "False")),
    ("extends-finished", 2, edit(CLASSES, 'if h.words[-1] != "</s>"', "")),
    ("drops-finished", 3, edit(LOOPS, "pool.append((seq, s))", "pass")),
    ("never-cuts", 2, edit(LOOPS, "pool[:width]", "pool", "return beam", "return beam[:width]")),
    ("wrong-scores", 1, edit(RECURSIVE, "math.log(p)", "p")),
    ("wrong-scores", 1, edit(LOOPS, "import log", "import log2 as log")),
    ("wrong-scores", 1, edit(LOOPS, "return beam", "return [(s, x + 0.0021) for s, x in beam]")),
    ("wrong-order", 1, edit(LOOPS, "return beam", "return beam[::-1]")),
    ("only-the-best", 1, edit(LOOPS, "return beam", "return beam[:1]")),
    ("wrong-shape", 1, edit(LOOPS, "return beam", "return [(x, s) for s, x in beam]")),
    ("no-function", None, edit(LOOPS, "def beam_search", "def search")),
    ("crashes", None, edit(LOOPS, "def beam_search", "df beam_search")),
    ("crashes", 1, edit(LOOPS, "seq and seq", "seq")),
    ("crashes", 1, edit(LOOPS, "    beam = [([], 0)]", "    input()")),
    ("crashes", 1, edit(LOOPS, "    beam = [([], 0)]", "    import os; os._exit(0)")),
    ("not-the-sum", 2, edit(LOOPS, "s + log(p)", "s + log(p) - step * len(tok) / 3")),
    ("repeats", 3, SAVES_TWICE),
    ("repeats", 1, edit(LOOPS, "[([], 0)]", "[([], 0)] * width")),
    ("wrong-context", 3, edit(LOOPS, "next_tokens(seq)", "next_tokens(seq[-1:])")),
    ("wrong-context", 2, edit(LOOPS, "next_tokens(seq)", "next_tokens(())")),
    ("wrong-context", 1, edit(LOOPS, "[([], 0)]", "[(['<s>'], 0)]")),
    ("wrong-width", 2, edit(LOOPS, "pool[:width]", "pool[:2]")),
    (
        "scores-pile-up",
        1,
        edit(
            LOOPS,
            "pool.append((seq + [tok], s + log(p)))",
            "s += log(p); pool.append((seq + [tok], s))",
        ),
    ),
    ("stops-at-first-end", 3, edit(LOOPS, CUT, CUT + STOP_IF.format("beam"))),
    ("stops-when-best-ends", 3, edit(LOOPS, CUT, CUT + STOP_IF.format("beam[:1]"))),
    (
        "stops-at-first-end",
        3,
        edit(
            CLASSES, "        active =", "        if complete: active = []; break\n        active ="
        ),
    ),
    ("stops-early", 2, edit(LOOPS, "    return beam", "        return beam")),
    ("wrong-key", 2, edit(LOOPS, "key=lambda x: x[1], reverse=True", "")),
    ("wrong-key", 1, edit(LOOPS, "x[1]", "x[0]")),
    (
        "shared-list",
        1,
        edit(LOOPS, "pool.append((seq + [tok]", "seq.append(tok); pool.append((seq"),
    ),
    (
        "candidates-not-cleared",
        2,
        edit(
            LOOPS,
            "        pool = []\n",
            "",
            "    beam = [([], 0)]",
            "    beam = [([], 0)]; pool = []",
        ),
    ),
    ("normalises-too-early", 2, edit(LOOPS, "s + log(p)", "(s + log(p)) / (len(seq) + 1)")),
    ("normalises-too-early", 3, edit(LOOPS, "x: x[1]", "x: x[1] / len(x[0])")),
    ("wrong-order", 2, edit(COURSE, "best_first(finished + beam)", "finished + beam")),
    ("drops-finished", 3, edit(CLASSES, "complete + active", "complete[:1] + active")),
    ("untouched", 1, (ROOT / "templates/lab/beam-search/beam_search.py").read_text("utf-8")),
]


def test_every_right_decoder_passes_and_its_convention_is_named():
    status, verdicts = check_all(source for _, source in RIGHT)
    found = [(verdict["mistake"], verdict["convention"]) for verdict in verdicts]
    assert found == [(None, convention) for convention, _ in RIGHT]
    assert status == 0


def test_every_wrong_decoder_gets_its_slip_its_step_and_a_page():
    status, verdicts = check_all(source for _, _, source in WRONG)
    found = [(verdict["mistake"], verdict["step"]) for verdict in verdicts]
    assert found == [(slip, step) for slip, step, _ in WRONG]
    assert status == 1
    assert {verdict["passed"] for verdict in verdicts} == {False}
    links = {verdict["mistake"]: verdict["link"] for verdict in verdicts}
    pages = {slip: text(linked(link)) for slip, link in links.items()}
    assert "No child of" in pages["one-child-per-parent"]
    assert "Finished by step" in pages["extends-finished"]


def test_the_json_holds_the_rows_in_use_and_no_infinite_score():
    source = edit(LOOPS, "return beam", "return [(s, float('-inf')) for s, x in beam]")
    verdict = json.loads(check("--json", write("a.py", source)).stdout)
    assert verdict == {
        "file": "a.py",
        "passed": False,
        "mistake": "wrong-scores",
        "step": 1,
        "stages_passed": [],
        "convention": None,
        "width": 1,
        "table": {"": {"ice": 0.4, "apple": 0.5, "fresh": 0.1}},
        "expected": [[["apple"], math.log(0.5)]],
        "returned": [[["apple"], None]],
        "error": None,
        "line": None,
        "link": "words/k2/step-2.html",
        "student": "a",
        "points": 0,
        "arguments": {"width": 1, "steps": 1},
        "cell": None,
    }


def test_a_loop_harms_no_other_file_and_no_function_beside_it():
    loop = "import time\nwhile True: print('on'); time.sleep(0.01)"
    _, verdicts = check_all([loop, LOOPS + loop], "--seconds", 2)
    assert [verdict["mistake"] for verdict in verdicts] == ["never-returns", None]


def test_the_report_sets_the_expected_beam_beside_theirs():
    path = write("a.py", edit(LOOPS, "s + log(p)", "log(p)"))
    said = check(path, "--site", "https://example.org/c").stdout
    assert said.startswith("a.py: stage 1 of 3 fails: last-token-only")
    assert "first difference is at step 2, with width 1" in said
    assert ["apple", "pie", "-1.609", "|", "apple", "pie", "-0.916"] in map(
        str.split, said.splitlines()
    )
    assert '"apple pie" is returned with -0.916, but its tokens give -1.609' in said
    assert "https://example.org/c/words/k2/step-2.html" in said
    assert "Line 8: IndexError" in check(write("b.py", edit(LOOPS, "seq and seq", "seq"))).stdout
    assert (
        "\x1b"
        not in check(write("c.py", "def beam_search(*_): raise Exception('\\x1b[2J')")).stdout
    )
    assert "no Python file" in refusal("check", "nobody.py")


@pytest.mark.parametrize(("source", "stages"), [(None, []), (GREEDY, ["greedy"])])
def test_the_starter_runs_and_the_stages_pass_in_turn(source, stages):
    beambook("lab", "lab")
    subprocess.run([sys.executable, "lab/beam_search.py"], check=True, capture_output=True)
    if source:
        write("lab/beam_search.py", source)
        assert "never replaces a file" in refusal("lab", "lab")
        assert Path("lab/beam_search.py").read_text() == source
    assert json.loads(check("--json", "lab").stdout)["stages_passed"] == stages
    assert "Stage 3" in text(soup("lab/handout.html").main)
