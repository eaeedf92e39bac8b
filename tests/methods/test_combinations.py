"""Every combination of the options either works, or is refused by name."""

import os
from itertools import combinations
from pathlib import Path
from random import Random

import family_pages as pages
import pytest
from beambook import load_table
from beambook.cli import main
from beambook.course.language import catalogue
from beambook.course.lessons import lesson_on
from beambook.methods.registry import search_settings
from beambook.mistake import Mistake
from beambook.search.settings import SettingError
from beambook.slides.deck import deck
from beambook.tables.runs import settings_for
from beambook.words.voice import Voice
from click.testing import CliRunner
from layouts import faults, slide_figures
from support import AWKWARD, ROOT, awkward_table, refusal

NEW = {
    "groups": 2,
    "require": ["a"],
    "pattern": "a.*",
    "words": ["a", "b"],
    "choose": "agreement",
    "judge": {"a": 1},
}
OLD = {
    "min_length": 1,
    "no_repeat_ngram": 2,
    "blocked": "rescale",
    "alpha": 1,
    "finish": "refill",
    "ap": 1,
}
METHODS = {"groups", "require", "judge"}
CONFLICTS = [
    *map(set, combinations(METHODS, 2)),
    *({method, option} for method in METHODS for option in ("finish", "ap")),
    {"require", "blocked"},
    {"judge", "alpha"},
    {"judge", "choose"},
]
ROUNDS = int(os.environ.get("BEAMBOOK_ROUNDS", 2))


def subsets(names):
    return [set(chosen) for size in range(len(names) + 1) for chosen in combinations(names, size)]


def is_allowed(names):
    has_blocks = names & {"min_length", "no_repeat_ngram", "pattern", "words"}
    if "blocked" in names and not has_blocks:
        return False
    return not any(conflict <= names for conflict in CONFLICTS)


def test_each_combination_is_taken_or_refused_by_name():
    for names in subsets([*NEW, *OLD]):
        options = {name: (NEW | OLD)[name] for name in names}
        if is_allowed(names):
            assert search_settings(options, {"width": 2}).written.keys() >= names
            continue
        with pytest.raises((SettingError, Mistake)) as refused:
            search_settings(options, {"width": 2})
        assert any(name in str(refused.value) for name in names)


ALLOWED = [sorted(names) for names in subsets(NEW) if names and is_allowed(names)]


@pytest.mark.parametrize("round", range(ROUNDS))
@pytest.mark.parametrize("names", ALLOWED, ids="+".join)
def test_a_random_table_builds_with_no_false_sentence(names, round):
    seed = 100 * round + ALLOWED.index(names)
    random = Random(seed)
    table = pages.random_table(seed)
    options = {name: NEW[name] for name in names}
    for name in {"require", "pattern", "words", "judge"}.intersection(names):
        options[name] = pages.random_option(name, table, seed)
    for name, value in OLD.items():
        if random.random() < 0.2 and is_allowed({*options, name}):
            options[name] = value
    options["steps"] = random.randint(2, 4)
    width = random.choice([2, 4] if "groups" in names else [1, 2, 3])
    language = f"--language={random.choice(['de', 'zh'])}"
    command = ["build", "t.json", f"--widths={width}", "--count=3", *pages.as_flags(options)]
    built = CliRunner().invoke(main, command, catch_exceptions=False)
    if built.exit_code:
        assert "cannot be met" in built.stderr or "is blocked by" in built.stderr
        assert pages.oracle.everything(table, options) == []
        return
    options["width"] = width
    folder = Path(f"site/t/k{width}")
    if not options.keys() & {"groups", "finish", "ap", "blocked"}:
        pages.check_search(folder, table, options)
    pages.check_end(folder, table, options)
    pages.check_samples(Path("site/t/sampled"), table, options)
    if round % 2 and seed % 3 == 0:
        assert CliRunner().invoke(main, [*command, language], catch_exceptions=False).exit_code == 0


@pytest.mark.parametrize("option", ["--require=t", "--choose=agreement", "--groups=2"])
def test_speech_refuses_the_others_by_name(option):
    said = refusal("decode", ROOT / "data/speech.v1.json", "--width=2", option)
    assert f"{option[2:].partition('=')[0]} has no meaning with a blank" in said


def test_a_sample_is_chosen_in_one_way():
    table = ROOT / "data/reasoning.v1.json"
    judge = f"--judge={ROOT / 'data/reasoning-judge.v1.csv'}"
    assert "choose is 'agreement'" in refusal("sample", table, judge, "--choose=agreement")
    assert "at most 1000" in refusal("sample", table, "--count=1001", "--choose=agreement")


@pytest.mark.parametrize(("width", "language"), [(1, "en"), (5, "de"), (30, "zh")])
@pytest.mark.parametrize("name", ["require", "choose", "judge"])
def test_nothing_overlaps_in_figures_or_on_slides(name, width, language):
    say = catalogue(ROOT, language)
    odd = load_table(awkward_table("odd.json"))
    value = {
        "require": [AWKWARD[0], AWKWARD[1]],
        "choose": "agreement",
        "judge": lambda tokens: -1234.5 * len(tokens[-1]),
    }[name]
    with say.in_use():
        lesson = lesson_on(say, "t", odd, {"k": settings_for(odd, width, {name: value})})
        (run,) = lesson.runs
        voice = Voice.of(say, odd)
        slides = slide_figures(deck(voice, lesson, run, "t"))
        figures = slides[-1:]
        if name != "choose":
            draw = run.method.trees(voice, lesson.moments[run])
            figures += [figure for step in range(run.last + 1) for figure in draw("", step)[:2]]
            figures += slides[1:-1]
        if closing := run.method.closing_picture(voice, run):
            figures += closing.picture
    assert [fault for figure in figures for fault in faults(figure)] == []
