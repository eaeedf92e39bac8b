"""`beambook build TABLE`: the sentences have to be true of any table."""

import json
import math
from html import unescape
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import markup
import pytest
from beambook.analysis import truth
from beambook.course.course import course_for
from beambook.course.language import catalogue
from beambook.course.lessons import lesson_on
from beambook.course.project import BUNDLED
from beambook.methods.beam.settings import BeamSettings
from beambook.pages.site import render_site
from beambook.publish.folder import write_site
from beambook.search.model import Choice
from reader import Lesson
from support import (
    ROOT,
    awkward_table,
    beambook,
    contents,
    public_cases,
    soup,
    square_rows,
    table_file,
    text,
    write,
)


def findings(path, *options):
    beambook("build", path, *options)
    return text(soup("site/index.html").select_one(".findings"))


def story(run, step):
    return " ".join(map(text, soup(f"site/t/{run}/step-{step}.html").select(".lead, .events li")))


def test_the_sample_sheet_becomes_a_site_whose_sums_are_right():
    said = beambook("build", ROOT / "docs" / "my-example.csv").stderr
    assert 'rows of probabilities; match: suffix; start row: line 2; end tokens: "</s>"' in said
    assert "Warning" not in said
    lesson = Lesson(Path("site/my-example"))
    assert lesson.runs == ["k1", "k2", "k3", "k4"]
    for run in lesson.runs:
        lesson.check_run(run)


def test_findings_where_a_wider_beam_does_worse():
    said = findings(ROOT / "data" / "wider.v1.json")
    assert "the best is birds sing loudly, with probability 0.135" in said
    assert "Width 1 is enough" in said
    assert "Width 2 loses the best sequence at step 2" in said
    assert "width 2 finds a worse answer than width 1" in said


def test_the_first_width_that_finds_the_best_may_have_no_pages():
    said = findings(ROOT / "data" / "probability-tree.v1.json", "--widths", "1,8")
    assert (
        "Width 3 is the smallest width that finds a best sequence. This site has no pages" in said
    )
    assert "never does worse" in said


def test_the_best_of_a_position_table_uses_each_step_s_own_row():
    rows = {"1": {"a": 3, "b": 1}, "2": {"a": 1, "b": 3}, "3": {"a": 3, "b": 1}}
    said = findings(table_file(rows, match="position", values="weights"))
    assert "8 possible answers. Of these, the best is a b a, with product of weights 27" in said


def test_the_best_is_found_among_too_many_to_list():
    rows = {"": {"a": 0.6, "b": 0.4}, "a": {"a": 0.5, "b": 0.5}, "b": {"b": 0.9, "a": 0.1}}
    said = findings(table_file(rows, steps=40), "--widths", "1,2")
    assert f"{2**40:,} possible answers. Of these, the best is {' '.join('b' * 40)}," in said
    assert "Width 2 is the smallest" in said


def test_a_best_that_is_out_of_reach_is_called_unknown(monkeypatch):
    monkeypatch.setattr(truth, "optimum", lambda *_: None)
    assert "unknown" in findings(table_file({"": {"a": 0.6, "b": 0.4}}))
    assert "unknown" in story("k1", 1)
    assert "★" not in text(soup("site/t/k2/step-1.html"))


def headline(run, step):
    return text(soup(f"site/t/{run}/step-{step}.html").h1)


def reply(run, step):
    return text(soup(f"site/t/{run}/step-{step}.html").select_one(".question details"))


UNEVEN = {"": {"we": 1}, "we": {"won": 0.7, "went": 0.3}, "went": {"home": 1}}


def test_branches_that_end_unevenly_get_a_warning_and_pages_that_say_what_counts():
    said = beambook("build", table_file(UNEVEN)).stderr
    assert 'the branches end at different lengths. Nothing follows "we won"' in said
    assert 'add an end token such as </s> with probability 1 after "won"' in said
    assert "Only the longest sequences count, and they have three tokens" in story("k1", 2)
    assert "Only the longest sequences count, and they have three tokens" in story("k2", 3)
    assert "we won, is a dead end" in text(soup("site/index.html"))
    mended = UNEVEN | {"won": {"</s>": 1}, "home": {"</s>": 1}}
    assert "Warning" not in beambook("build", table_file(mended)).stderr
    assert "The answer is we won </s>" in story("k1", 3)


def test_a_best_sentence_that_the_default_steps_cut_off_gets_a_warning_with_the_steps_it_needs():
    words = ["", *(f"w{n}" for n in range(12)), "</s>"]
    rows = {word: {following: 0.9} for word, following in pairwise(words)}
    rows["w10"]["</s>"] = 0.01  # a nearer end, and an unlikely one
    path = table_file(rows)
    assert "Use --steps 13. The best sequence is then complete" in beambook("build", path).stderr
    assert headline("k1", 10).endswith("the answer is the best so far, but is unfinished")
    assert "This answer is unfinished, because the run is limited to 10 steps" in story("k1", 10)
    assert "Warning" not in beambook("build", path, "--steps", 13).stderr
    assert "unfinished" not in story("k1", 13)
    assert "Warning" not in beambook("build", table_file({"": {"a": 1}, "a": {"a": 1}})).stderr


def test_a_step_at_which_mc_drops_something_claims_no_room_for_all():
    findings(table_file({"": {"x": 0.2, "y": 0.8}}), "--mc", 1, "--widths", 1)
    assert "mc drops only candidates that would have been cut anyway" in story("k1", 1)
    assert "room" not in story("k1", 1) + reply("k1", 0)


def test_a_best_sequence_left_in_the_last_beam_is_not_said_to_be_out_of_reach():
    rows = {"": {"</s>": 0.5, "x": 0.45, "y": 0.05}, "x": {"y": 1}, "y": {"</s>": 1}}
    findings(table_file(rows), "--steps", 3, "--finish", "refill", "--alpha", 2, "--widths", 2)
    assert "begins with x y, which was still in the beam when the search stopped" in story("k2", 2)


def test_of_several_best_sequences_the_one_named_is_the_one_lost_at_that_step():
    rows = {"": {"a": 0.5, "b": 0.3, "c": 0.2}, "a": {"p": 0.4, "q": 0.35, "r": 0.25}}
    rows |= {"b": {"s": 0.5}, "c": {"s": 0.75}, "s": {"z": 1}, "p": {"z": 0.1}, "q": {"z": 0.1}}
    findings(table_file(rows, steps=3), "--widths", 2)
    assert (
        "One of the best is b s z, with probability 0.15. That sequence was lost at step 2"
        in story("k2", 3)
    )
    assert headline("k2", 2).endswith("the last of the best sequences is lost here")


def test_a_tie_below_the_cut_is_no_headline():
    findings(
        table_file({"": {"a": 0.5, "b": 0.3, "c": 0.1, "d": 0.1}, "a": {"x": 1}, "b": {"x": 1}})
    )
    assert headline("k2", 1).endswith("the first cut")
    assert headline("k3", 1).endswith("a tie for the last place")


def test_pages_take_a_model_that_is_no_table():
    class Counting:
        end = frozenset(["."])

        def choices(self, tokens):
            stop = min(0.9, 0.3 * len(tokens) + 0.1)
            return [Choice(str(len(tokens)), math.log(1 - stop)), Choice(".", math.log(stop))]

    lesson = lesson_on(catalogue(), "t", Counting(), {"k2": BeamSettings(2), "k3": BeamSettings(3)})
    write_site(Path("site"), render_site(course_for(BUNDLED, lesson)))
    assert "The answer is 0 1 ., with probability 0.378" in story("k2", 3)
    assert "unknown, because only some rows were recorded" in story("k2", 3)
    again = beambook("decode", "site/t/table.json", "--width", 2, "--json").stdout
    assert again == Path("site/t/k2/trace.json").read_text()


def test_a_dead_end_and_an_unlisted_rest_are_told():
    findings(table_file({"": {"a": 0.6, "b": 0.3}, "b": {"</s>": 1}}))
    assert "nothing to follow a. That sequence is a dead end" in story("k2", 2)
    assert "This answer is a dead end: the table has nothing to follow it" in story("k1", 1)
    assert "not listed: 0.1" in text(soup("site/t/data.html").select_one("#row-1"))


def test_a_lost_sequence_that_is_complete_is_the_best_and_does_not_lead_to_it():
    findings(table_file({"": {"a": 0.6, "</s>": 0.4}, "a": {"</s>": 0.5}}))
    assert "</s> is the best sequence of all" in story("k1", 1)


@pytest.mark.parametrize("case", public_cases("public") + public_cases("toolkits")[::3])
def test_public_table_builds_and_shows_its_answer(case):
    width = case["options"].pop("width")
    options = [f"--{name}={value}" for name, value in case["options"].items()]
    findings(write("t.json", json.dumps(case["table"])), "--widths", width, *options)
    shown = soup(f"site/t/k{width}/index.html").select_one(".results .seq")
    assert text(shown) == " ".join(case["results"][0]["tokens"])


def test_awkward_tokens_titles_and_file_names_stay_text():
    said = beambook("build", awkward_table("a #1 & b%.json"), "--ap", 1).stderr
    assert "\x1b" not in said
    for path in Path("site").rglob("*.html"):
        source = path.read_text("utf-8")
        assert not markup.parse(source).select("script, h1 b, [href=x]")
        assert "\x1b" not in unescape(source)
        assert "\\u206" not in unescape(source)
    for path in Path("site").rglob("*.svg"):
        assert not [each for each in ElementTree.parse(path).iter() if "script" in each.tag]
    data = soup("site/a-1-b/data.html")
    assert text(data.h1) == "The table: <b>Odd</b> & {{ x }}"
    shown = {text(each) for each in data.select(".entries .seq")}
    assert {"<script>alert(1)</script>", "{{␣7*7␣}}", "**b**", "␣", "∅", r"\x1b[31m"} <= shown


def test_a_crowd_shows_the_survivors_and_the_nearest_misses_and_counts_the_rest():
    findings(table_file(square_rows(100), values="counts"), "--widths", 3, "--steps", 2)
    page = soup("site/t/k3/step-2.html")
    trace = json.loads(Path("site/t/k3/trace.json").read_text())
    shown = [row["id"] for row in page.select("tr[data-fate]")]
    assert shown[:9] == [f"c{each['id']}" for each in trace["steps"][1]["candidates"][:9]]
    assert len(shown) <= 10
    assert f"{300 - len(shown)} more candidates" in text(page.select_one(".unlisted"))


def test_ten_times_the_steps_is_at_most_fifteen_times_the_bytes():
    path = table_file(square_rows(3), values="counts")
    sizes = []
    for steps in (20, 200):
        beambook("build", path, "--widths", 2, "--steps", steps)
        sizes.append(sum(map(len, contents("site").values())))
    assert sizes[1] <= 15 * sizes[0]


def test_a_long_build_shows_progress():
    row = {f"w{n}": n for n in range(1, 1001)}
    path = table_file({"1": row, "2": row}, match="position", values="counts")
    assert "Building" in beambook("build", path, "--widths", 16).stderr  # 17,000 candidates
    assert "Building" not in beambook("build", path, "--widths", 1).stderr
