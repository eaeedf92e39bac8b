"""Required phrases, patterns and lists of words."""

import json
import math
import re
import shutil
from pathlib import Path

import family_oracle as oracle
import family_pages as pages
import pytest
from beambook import Mistake, beam_search, load_table
from beambook.search import pattern
from markup import parse
from support import ROOT, beambook, public_cases, refusal, table_file, text, write

STORIES = ROOT / "data/sampling.v1.json"
DATE = r"\d+ (May|June)"


def decoded(table, *options):
    return json.loads(beambook("decode", table, "--json", *options).stdout)


@pytest.mark.parametrize("case", public_cases("methods", "require"))
def test_public_case(case):
    table = write("case.json", json.dumps(case["table"]))
    results = decoded(table, *pages.as_flags(case["options"]))["results"]
    assert [(one["tokens"], one["score"]) for one in results] == [
        (one["tokens"], pytest.approx(one["score"], abs=1e-5)) for one in case["results"]
    ]


@pytest.mark.parametrize("names", [["require"], ["pattern"], ["words"], ["require", "pattern"]])
def test_a_wide_beam_and_the_witness_agree_with_brute_force(names):
    compared = 0
    for seed in range(60):
        table = pages.random_table(seed)
        options = {name: pages.random_option(name, table, seed) for name in names} | {"steps": 3}
        complete = oracle.everything(table, options)
        if complete:
            run = beam_search(table, 64, **options)
            scores = [score for _, score in complete]
            assert [result.score for result in run.results] == pytest.approx(scores)
            assert run.truth.best.score == pytest.approx(scores[0])
            assert run.finds_best
            compared += 1
    assert compared >= 12


@pytest.mark.parametrize(
    ("tokens", "bank"), [("a a", 2), ("a a a", 2), ("a a a b", 3), ("a b", 0), ("a a b c a", 4)]
)
def test_a_phrase_that_overlaps_itself(tokens, bank):
    words = tokens.split()
    rows = {" ".join(words[:n]): {word: 1} for n, word in enumerate(words)}

    def model(before):
        return rows.get(" ".join(before)) or dict.fromkeys("abcz", 0.2)

    run = beam_search(model, 1, require=["a a b", "c"], steps=9)
    assert run.trace.steps[len(words) - 1].groups[0].label == str(bank)


def solve(sheet, required):
    """What each bank keeps, from the sheet's printed numbers alone."""
    made = []
    for row in sheet.select("table.rows tbody tr"):
        parent, _, score = text(row.th).rpartition(", score ")
        before = () if parent == "the start" else tuple(parent.split())
        for entry in row.select("li:not(.rest)"):
            total = pages.number(score) + pages.number(text(entry.small))
            made.append(((*before, text(entry.span)), total))
    for blank in sheet.select("table.blank"):
        bank, room = map(int, re.findall(r"\d+", text(blank.caption)))
        its_own = [one for one in made if oracle.bank(one[0], required) == bank]
        yield [" ".join(tokens) for tokens, _ in oracle.by_score(its_own)[:room]]


def check_run(folder, options):
    table = load_table(folder.parent / "table.json")
    options |= {"steps": table.steps}
    pages.check_search(folder, table, options)
    pages.check_end(folder, table, options)
    if "require" in options:
        sheet, key = pages.sheet_and_key(folder)
        step = re.search(r"take step (\d+)", text(sheet))[1]
        in_the_key = [
            [text(name) for name in ranking.select("tr[data-fate=kept] .seq")]
            for ranking in key.select(f"#step-{step} table.ranking")
        ]
        assert list(solve(sheet, oracle.phrases(options))) == in_the_key


@pytest.mark.parametrize(("run", "phrase"), [("my", "my"), ("phrase", "the cat")])
def test_the_course_s_pages(site, run, phrase):
    check_run(site / "steering" / run, {"width": 2, "require": [phrase]})


@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [
        ("step-2.html", "would be 4th", "would be 3rd"),
        ("step-2.html", "within bank 1", "within bank 0"),
        ("step-2.html", "overall 5th", "overall 6th"),
        ("step-2.html", "width=220 height=15", "width=120 height=15"),
        ("worksheet.html", "Bank 1 (keep 2)", "Bank 1 (keep 1)"),
    ],
)
def test_a_wrong_page_is_caught(site, file, right, wrong):
    shutil.copytree(site / "steering", "steering")
    path = Path("steering/my", file)
    assert right in path.read_text("utf-8")
    write(path, path.read_text("utf-8").replace(right, wrong))
    with pytest.raises(AssertionError):
        check_run(path.parent, {"width": 2, "require": ["my"]})


def test_a_recording_says_when_a_rank_is_unknown(site):
    first, second = (pages.step_page(site / "steering-word/banks", step)[1] for step in (1, 2))
    assert "Wagen would be 5th or lower" in first
    assert "Der Wagen would be 3rd, and" in second


def test_a_recording_serves_only_the_rules_that_it_was_made_for():
    word = ROOT / "data/steering-word.v1.json"
    assert 'required token " Fahrzeug"' in refusal(
        "decode", word, "--width=2", "--require=Fahrzeug"
    )
    said = refusal("decode", word, "--width=2", "--pattern=Ein .*")
    assert "needs more than the top 4" in said
    assert '--require "Wagen"' in said
    chosen = decoded(word, "--width=2", "--require=Wagen", "--choose=agreement")
    assert chosen["results"][0]["agreement"] == 0.75


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        (["--require=My"], 'the table has no token "My"'),
        (["--require=saw met"], 'require ("saw met") cannot be met'),
        (["--require=cat", "--steps=2"], "Within 2 steps"),
        (["--require=saw a dog", "--steps=2"], "a phrase has 3 tokens"),
        (["--require=cat", "--pattern=.* dog"], 'together with require ("cat") cannot be met'),
        (["--require=cat", "--like=transformers"], "comes from the setting like"),
        (["--pattern=a", "--pattern=b"], "more than once"),
        (["--require= "], "one phrase or more"),
        (["--pattern=(a"], "a valid regular expression (missing )"),
        (["--pattern=(a{999}){999}"], "repeats a part at most 100,000 times"),
        (["--pattern=ran .*"], "every token of the start row is blocked by pattern"),
        (["--pattern=saw a cow"], 'No search gets further than "saw a"'),
    ],
)
def test_what_cannot_be_met_is_refused(options, problem):
    assert problem in refusal("decode", STORIES, "--width=2", *options)


def test_a_slow_pattern_is_refused(monkeypatch):
    monkeypatch.setattr(pattern, "TIME_IN_HAND", 0.05)
    table = table_file({"": {"a" * 60 + "!": 1}})
    assert "takes too long" in refusal("decode", table, "--width=1", "--pattern=(a|aa)+b")


@pytest.mark.parametrize("option", ["--require=songs", "--pattern=.* songs"])
def test_a_narrow_beam_that_finds_nothing_says_so(option):
    assert decoded(STORIES, "--width=1", option)["results"] == []
    said = beambook("decode", STORIES, "--width=1", option).stdout
    assert "has no result" in said
    assert "The table has such a text" in said
    name, _, value = option[2:].partition("=")
    with pytest.raises(Mistake, match="has no result"):
        beam_search(load_table(STORIES), 1, **{name: value})


def test_a_token_with_spaces_can_be_required():
    rows = {"": {"add 3": 0.9, "double it": 0.1}}
    assert beam_search(rows, 1, require="double it").answer.tokens == ("double it",)
    rows["double it"] = {"add 3": 0.1, "stop": 0.9}
    assert beam_search(rows, 1, require="double it add 3").answer.tokens == ("double it", "add 3")


def test_a_sample_that_cannot_match_is_never_chosen():
    rows = {"": {"a": 0.8, "b": 0.2}, "a": {"x": 1}, "b": {"c": 1}}
    options = [table_file(rows), "--pattern=a z|b c", "--count=12", "--seed=1"]
    for picker in ("--choose=agreement", f"--judge={write('j.csv', 'a,1')}"):
        samples = json.loads(beambook("sample", *options, picker, "--json").stdout)["samples"]
        stuck = [sample for sample in samples if sample["tokens"] == ["a"]]
        assert samples[0]["tokens"] == ["b", "c"]
        assert len(stuck) == 10
        assert "10 samples are left out" in beambook("sample", *options, picker).stdout


def test_a_run_with_no_result_shows_no_answer():
    beambook("build", STORIES, "--widths=1", "--pattern=.* songs", "--choose=agreement")
    (page,) = Path("site").glob("*/index.html")
    said = text(parse(page.read_text("utf-8")))
    assert "no result" in said
    assert "(pattern .* songs) holds for: Width 1" in said
    assert "The answer" not in said


def test_a_sample_s_page_names_what_is_blocked_and_divides_the_rest():
    table = ROOT / "data/steering-date.v1.json"
    beambook("build", table, "--widths=1", "--count=1", f"--pattern={DATE}", "--top-p=0.6")
    (folder,) = Path("site").glob("*/sampled")
    said = text(parse((folder / "step-1.html").read_text("utf-8")))
    assert "The pattern blocks next." in said
    assert "had 0.55 together" in said
    assert f"The first p, {0.35 / 0.55:.4f}, already reaches 0.6" in said


def test_speech_takes_a_pattern():
    table = load_table(ROOT / "data/speech.v1.json")
    everything = beam_search(table, 64).truth.everything
    for wanted in ("to+t?", "o.*", "too"):
        allowed = [one for one in everything if re.fullmatch(wanted, "".join(one.tokens))]
        run = beam_search(table, 64, pattern=wanted)
        assert [one.tokens for one in run.results] == [one.tokens for one in allowed]
        assert math.isclose(run.answer.score, allowed[0].score)
        assert run.finds_best
    beambook("build", ROOT / "data/speech.v1.json", "--widths=2", "--pattern=too")
    (page,) = Path("site").glob("*/k2/step-4.html")
    assert "must now match the whole pattern" in text(parse(page.read_text("utf-8")))


def test_past_the_last_step_the_length_makes_no_new_state():
    """Or else the look for a better end would follow a table that never ends for ever."""
    table = load_table(table_file({"": {"a": 1}, "a": {"a": 0.5, "b": 0.5}, "b": {"a": 1}}))
    allowed = beam_search(table, 1, require=["b"], steps=3).truth.finite
    assert allowed.state(tuple("aba")) == allowed.state(tuple("ababa"))
    assert allowed.state(tuple("a")) != allowed.state(tuple("aa"))
