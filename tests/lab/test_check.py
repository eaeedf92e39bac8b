"""The checker, on decoders as students write them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from beambook.cli import main
from click.testing import CliRunner
from support import ROOT, beambook, refusal, soup, text, write

COURSE = (ROOT / "content/files/beam_search.py").read_text("utf-8")
LOOPS = """
from math import log
def beam_search(next_tokens, width, steps):
    beam = [([], 0)]
    for step in range(steps):
        pool = []
        for seq, s in beam:
            if seq and seq[-1] == "</s>":
                pool.append((seq, s))
                continue
            for tok, p in next_tokens(seq).items():
                pool.append((seq + [tok], s + log(p)))
        pool.sort(key=lambda x: x[1], reverse=True)
        beam = pool[:width]
    return beam
"""
HEAP = """
import heapq, math
def beam_search(model, k, n):
    alive, done, t = [(0.0, ())], [], 0
    while alive and t < n and len(done) < k:
        t += 1
        heap = [(cost - math.log(p), seq + (w,))
                for cost, seq in alive for w, p in model(seq).items()]
        heapq.heapify(heap)
        alive, rank = [], 0
        while heap and len(alive) < k:
            cost, seq = heapq.heappop(heap)
            rank += 1
            if seq[-1] != "</s>":
                alive.append((cost, seq))
            elif rank <= k:
                done.append((cost, seq))
    if len(done) < k:
        done += alive
    return [(list(seq), -cost) for cost, seq in sorted(done)[:k]]
"""
CLASSES = """
from __future__ import annotations
import math
from dataclasses import dataclass
@dataclass
class Hyp:
    words: tuple
    logp: float
def beam_search(next_tokens, width, steps):
    active, complete = [Hyp((), 0.0)], []
    for _ in range(steps):
        new = [Hyp(h.words + (w,), h.logp + math.log(p))
               for h in active for w, p in next_tokens(h.words).items()]
        best = sorted(new, key=lambda h: -h.logp)[:width]
        complete += [h for h in best if h.words[-1] == "</s>"]
        active = [h for h in best if h.words[-1] != "</s>"]
    return [(h.words, h.logp) for h in sorted(complete + active, key=lambda h: -h.logp)]
"""
RECURSIVE = """
import math
def beam_search(f, width, steps, beam={(): 1.0}):
    if steps == 0:
        return [(t, math.log(p)) for t, p in beam.items()]
    grown = {t + (w,): p * q for t, p in beam.items() if "</s>" not in t for w, q in f(t).items()}
    grown.update({t: p for t, p in beam.items() if "</s>" in t})
    best = sorted(grown, key=grown.get)[::-1][:width]
    return beam_search(f, width, steps - 1, {t: grown[t] for t in best})
"""
GREEDY = """
import math
def beam_search(next_tokens, width, steps):
    out, total = [], 0
    while len(out) < steps and out[-1:] != ["</s>"]:
        word, p = max(next_tokens(out).items(), key=lambda pair: pair[1])
        out.append(word)
        total += math.log(p)
    return [(out, total)]
"""


def edit(source, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


RIGHT = [
    ("shrink", COURSE),
    ("stay", LOOPS),
    ("stay", RECURSIVE),
    ("refill", HEAP),
    ("refill", edit(HEAP, " and len(done) < k", "", "if len(done) < k:", "if True:")),
    ("refill", edit(HEAP, "if len(done) < k:", "if t == n:")),
    ("vacate", CLASSES),
    ("vacate", edit(CLASSES, "complete + active", "complete or active")),
    ("collect", edit(CLASSES, "[:width]", "", '!= "</s>"]', '!= "</s>"][:width]')),
    ("stay", edit(LOOPS, "return beam", "print(beam); return [[s, round(x, 3)] for s, x in beam]")),
    (
        "stay",
        edit(LOOPS, "return beam", 'return [([w for w in s if w != "</s>"], x) for s, x in beam]'),
    ),
    ("stay", edit(LOOPS, "return beam", "return [(s, x + 0.0019) for s, x in beam]")),
    ("stay", edit(LOOPS, "    return beam", "    yield from beam")),
    ("stay", LOOPS + "print('x' * 10**6)\nwidth = input('Width? ')\n"),
]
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
    ("unknown", 2, edit(LOOPS, "s + log(p)", "s + log(p) - step * len(tok) / 3")),
]


def check(*arguments):
    return CliRunner().invoke(main, ["check", *map(str, arguments)], catch_exceptions=False)


def verdicts(sources, *options):
    run = check(
        "--json", *options, *(write(f"class/{n}.py", each) for n, each in enumerate(sources))
    )
    return run.exit_code, [json.loads(line) for line in run.stdout.splitlines()]


def test_every_right_decoder_passes_and_its_convention_is_named():
    status, found = verdicts(source for _, source in RIGHT)
    assert [(each["mistake"], each["convention"]) for each in found] == [
        (None, c) for c, _ in RIGHT
    ]
    assert status == 0


def test_every_wrong_decoder_gets_its_mistake_its_step_and_a_page():
    status, found = verdicts(source for *_, source in WRONG)
    assert [(each["mistake"], each["step"]) for each in found] == [each[:2] for each in WRONG]
    assert (status, {each["passed"] for each in found}) == (1, {False})
    links = {verdict["mistake"]: verdict["link"] for verdict in found}
    pages = {slip: text(soup(ROOT / "site" / link).main) for slip, link in links.items()}
    assert "No child of" in pages["one-child-per-parent"]
    assert "Finished by step" in pages["extends-finished"]


def test_a_loop_harms_no_other_file():
    loop = edit(LOOPS, "    beam = [([], 0)]", "    while True: print('on')")
    _, found = verdicts([loop, LOOPS], "--seconds", 2)
    assert [each["mistake"] for each in found] == ["never-returns", None]


def test_the_report_sets_the_expected_beam_beside_theirs():
    path = write("a.py", edit(LOOPS, "s + log(p)", "log(p)"))
    said = check(path, "--site", "https://example.org/c").stdout
    assert "first goes astray at step 2, with width 1" in said
    assert ["apple", "pie", "-1.609", "|", "apple", "pie", "-0.916"] in map(
        str.split, said.splitlines()
    )
    assert "https://example.org/c/words/k2/step-2.html" in said
    assert "Line 8: IndexError" in check(write("b.py", edit(LOOPS, "seq and seq", "seq"))).stdout
    assert "\x1b" not in check(write("c.py", "raise Exception('\\x1b[2J')")).stdout
    assert "no Python file" in refusal("check", "nobody.py")


@pytest.mark.parametrize(("source", "stages"), [(None, []), (GREEDY, ["greedy"])])
def test_the_starter_runs_and_the_stages_pass_in_turn(source, stages):
    beambook("lab", "lab")
    subprocess.run([sys.executable, "lab/beam_search.py"], check=True, capture_output=True)
    if source:
        write("lab/beam_search.py", source)
        assert "never replaced" in refusal("lab", "lab")
        assert Path("lab/beam_search.py").read_text() == source
    assert json.loads(check("--json", "lab").stdout)["stages_passed"] == stages
    assert "Stage 3" in text(soup("lab/handout.html").main)
