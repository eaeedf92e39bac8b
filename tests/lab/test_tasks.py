"""The two tasks whose solutions are not in the course."""

import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest
from beambook.lab.slips import LabSlip
from lab.checking import check, check_all, linked
from lab.decoders import LOOPS, PRUNED, SAMPLER, edit
from support import ROOT, beambook, soup, text, write

# Each with its mistake and its points.
PRUNING = [
    (None, 3, PRUNED),
    ("no-division", 0, edit(PRUNED, "s / len(t) ** alpha", "s")),
    ("length-without-end", 0, edit(PRUNED, "len(t) **", "(len(t) - t.count('</s>')) **")),
    ("not-the-sum", 0, edit(PRUNED, "len(t) ** alpha", "len(t) * alpha")),
    (
        "normalises-too-early",
        0,
        edit(
            PRUNED,
            "s + math.log(p))",
            "(s + math.log(p)) / step**alpha)",
            "s / len(t) ** alpha",
            "s",
        ),
    ),
    ("wrong-order", 0, edit(PRUNED, "sorted(results, key=lambda h: -h[1])", "results")),
    ("wrong-beam", 0, edit(PRUNED, "width - len(done)", "width")),
    ("no-pruning", 1, edit(PRUNED, "- ap", "- 1000")),
    ("prunes-too-much", 1, edit(PRUNED, "- ap", "- ap / 2")),
    ("prunes-too-little", 1, edit(PRUNED, "- ap]", "- ap or h[0][-1] == '</s>']")),
    ("prunes-too-little", 2, edit(PRUNED, "- ap", "- ap * step**alpha")),
    ("no-function", 0, LOOPS),
]
TOP_P = [
    (None, 3, SAMPLER),
    ("never-draws", 0, edit(SAMPLER, "[t for t in hot if t in kept]", "kept[:1]")),
    ("wrong-token", 2, edit(SAMPLER, "[t for t in hot if t in kept]", "kept")),
    ("wrong-context", 0, edit(SAMPLER, "in drawn])", "in drawn[-1:]])")),
    ("extends-finished", 0, edit(SAMPLER, 't == "</s>"', "False")),
    (
        "wrong-length",
        0,
        edit(SAMPLER, "return drawn", "return [d for d in drawn if d[0] != '</s>']"),
    ),
    ("no-temperature", 1, edit(SAMPLER, " ** (1 / temperature)", "")),
    ("wrong-chances", 1, edit(SAMPLER, "(1 / temperature)", "temperature")),
    ("no-top-p", 2, edit(SAMPLER, "total < top_p", "True")),
    (
        "top-p-short",
        2,
        edit(
            SAMPLER,
            "total < top_p:",
            "total + hot[t] <= top_p + 1e-9 or not kept:",
            "total += hot[t]",
            "total += hot[t]\n            else: break",
        ),
    ),
    ("top-p-first", 2, edit(SAMPLER, "total < top_p", "sum(row[k] for k in kept) < top_p")),
    ("wrong-chances", 2, edit(SAMPLER, "hot[t] / total", "hot[t]")),
    ("wrong-shape", 0, edit(SAMPLER, "return drawn", "return [t for t, _ in drawn]")),
]


@pytest.mark.parametrize(("task", "solutions"), [("pruning", PRUNING), ("top-p", TOP_P)])
def test_each_solution_gets_its_mistake_its_points_and_a_page(task, solutions):
    _, verdicts = check_all((source for _, _, source in solutions), "--task", task)
    found = [(verdict["mistake"], verdict["points"]) for verdict in verdicts]
    assert found == [(mistake, points) for mistake, points, _ in solutions]
    assert all(linked(verdict["link"]) for verdict in verdicts[1:])


def test_the_report_names_the_function_and_its_arguments():
    said = check("--task", "top-p", write("a.py", LOOPS)).stdout
    assert "no function sample(next_tokens, draws, temperature, top_p)" in said
    assert "Add --task beam-search" in said
    said = check("--task", "pruning", write("b.py", edit(PRUNED, "- ap", "- 1000"))).stdout
    assert "stage 2 of 3 fails" in said
    assert "with width=2, steps=1, alpha=0, ap=0.5" in said


@pytest.mark.parametrize(
    ("task", "solution", "numbers"),
    [("beam-search", LOOPS, 2), ("pruning", PRUNED, 2), ("top-p", SAMPLER, 6)],
)
def test_a_solution_in_the_starter_prints_what_the_handout_promises(task, solution, numbers):
    beambook("lab", "lab", "--task", task)
    (starter,) = Path("lab").glob("*.py")
    assert "untouched" in check("--task", task, starter).stdout
    starter.write_text(edit(starter.read_text(), "TABLE = {", f"{solution}\nTABLE = {{"))
    run = subprocess.run([sys.executable, starter], check=True, capture_output=True, text=True)
    handout = text(soup("lab/handout.html").main).replace("−", "-")
    who = r"(?:get|then|1,) ([a-z</> ]+?)[ ,]*(?:first,|wins,)?"
    promised = re.findall(who + r" \(?(?:with )?(?:score |chance )?(-?\d\.\d{3})", handout)
    assert len(promised) == numbers
    for tokens, number in promised:
        assert re.search(rf"  {tokens}: [a-z ]+ {number}", run.stdout)


def test_the_manual_lists_every_mistake():
    listed = (ROOT / "docs/lab.md").read_text("utf-8").partition("| About |")[2].partition("##")[0]
    assert sorted(re.findall(r"`([\w-]+)`", listed)) == sorted(get_args(LabSlip))
