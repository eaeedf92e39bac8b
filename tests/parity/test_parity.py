"""On seeded random tables, `like` gives the real toolkit's results and scores."""

import json
import runpy
from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from beambook import beam_search
from support import ROOT, table
from toolkits import END, by_ctranslate2, by_transformers

CASES, FEWEST_COMPARED = 400, 300
CLOSE = 1e-4  # the toolkits work in 32 bits, so they cannot tell scores this near apart


def draw(seed):
    """Each row has more tokens than a beam and its constraints can use up."""
    random = Random(seed)
    tokens = [*"abcdefghijkl", END]

    def row():
        weights = [random.random() ** 5 + 0.001 for _ in tokens]
        weights[-1] *= random.choice([0.2, 1, 4, 8])
        return {t: weight / sum(weights) for t, weight in zip(tokens, weights, strict=True)}

    options = {"width": random.randint(2, 5), "steps": random.choice([1, 2, 3, 4, 4, 6, 9, 9, 12])}
    choices = {
        "alpha": [0.0, 0.0, 0.6, 1.0, 2.0, -0.5, -1.0],
        "min_length": [n for n in (1, 2, 4) if n <= options["steps"]],
        "no_repeat_ngram": [2, 2, 3, 1] if options["steps"] < 5 else [2, 2, 3],
    }
    shares = {"alpha": 0.75, "min_length": 0.3, "no_repeat_ngram": 0.35}
    options |= {
        n: random.choice(each) for n, each in choices.items() if random.random() < shares[n]
    }
    return random, {last: row() for last in ["", *tokens[:-1]]}, options


def a_tie_decides(trace):
    """A loop's tokens in another order make the same product, so exact ties are common."""
    rankings = [step.candidates[: len(step.beam) + 1] for step in trace.steps]
    rankings += [[each.final for each in trace.pool[: trace.settings.width + 1]]]
    rankings += [[s.outlook.hope, s.outlook.results[-1]] for s in trace.steps if s.outlook]
    pairs = (pair for ranking in rankings for pair in pairwise(ranking))
    return any(abs(a.score - b.score) < CLOSE * min(1, abs(a.score)) for a, b in pairs)


def compare(trace, theirs, seen, case):
    if a_tie_decides(trace):
        return
    assert [each.tokens for each in trace.results] == [tokens for tokens, _ in theirs], case
    finals = [each.final_score for each in trace.results]
    assert finals == pytest.approx([score for _, score in theirs], rel=1e-4), case
    full = sum(each.finished for each in trace.pool) >= trace.settings.width
    seen.update(["compared", trace.ending, trace.settings.stop])
    seen.update(entry.reason for step in trace.steps for entry in step.blocked[:1])
    seen["full at the limit"] += full and trace.ending == "limit"
    seen["negative alpha"] += trace.settings.alpha < 0


def check_coverage(seen, *kinds):
    print(dict(seen))
    assert seen["compared"] >= FEWEST_COMPARED
    common = "limit", "enough-finished", "full at the limit", "negative alpha"
    for kind in (*kinds, *common, "min-length", "no-repeat-ngram"):
        assert seen[kind] >= 10, kind


def test_transformers():
    seen = Counter()
    for seed in range(CASES):
        random, rows, options = draw(seed)
        if stop := random.choice([None, None, "count", "estimate", "bound"]):
            options["stop"] = stop
        prompt = random.choices("abc", k=random.choice([0, 0, 3]))
        ours = beam_search(table(rows, prompt=prompt), like="transformers", **options)
        compare(ours.trace, by_transformers(rows, prompt, **options), seen, (seed, options))
    check_coverage(seen, "count", "estimate", "bound", "no-hope")


def test_ctranslate2(tmp_path):
    seen = Counter()
    for seed in range(CASES, 2 * CASES):
        _, rows, options = draw(seed)
        ours = beam_search(table(rows), like="ctranslate2", **options)
        compare(ours.trace, by_ctranslate2(rows, tmp_path, **options), seen, (seed, options))
    check_coverage(seen, "count", "top")


def test_another_stopping_rule_is_caught():
    with pytest.raises(AssertionError):
        for seed in range(40):
            _, rows, options = draw(seed)
            ours = beam_search(table(rows), like="transformers", stop="count", **options)
            compare(ours.trace, by_transformers(rows, [], **options), Counter(), seed)


@pytest.mark.parametrize("run", ["count", "estimate", "bound", "min-length"])
def test_the_lesson_s_runs_are_what_transformers_gives(run):
    listed = json.loads((ROOT / "data/toolkits.v1.json").read_bytes())["rows"]
    tokens = {token: 1e-30 for row in listed for token in row["next"]}
    rows = {row["context"][0].replace("Tea?", ""): tokens | row["next"] for row in listed}
    trace = json.loads((ROOT / f"site/toolkits/{run}/trace.json").read_bytes())
    given = {n: v for n, v in trace["settings"].items() if v and n != "finish"}
    theirs = by_transformers(rows, [], **{"stop": "count"} | given)
    assert [tokens for tokens, _ in theirs] == [tuple(r["tokens"]) for r in trace["results"]]


def test_the_lesson_s_program_runs(capsys):
    runpy.run_path(str(ROOT / "content/files/generate.py"))
    first, second = capsys.readouterr().out.splitlines()
    assert first.startswith("Die Kinder schlafen noch") and second != first
