"""The claims of the later lessons, worked out from their data pages."""

import json
import math
import re

import pytest
from reader import Lesson, near, number
from stories import names
from support import ROOT, beambook, soup, text, write

RULES = ["rp", "ap", "rpl", "mc"]


@pytest.fixture(scope="module")
def pruning(site):
    return Lesson(site / "pruning")


def having(lesson, run, fate):
    return {node.tokens for step in lesson.search(run)[0] for node in step if node.fate == fate}


def fan_out(lesson, run):
    return [len({node.tokens[:-1] for node in step}) for step in lesson.search(run)[0]]


def test_width_2_ends_below_greedy_and_width_3_recovers(site):
    wider = Lesson(site / "wider")
    one, two, three = map(wider.answer, ["k1", "k2", "k3"])
    assert two.score < one.score == three.score
    lead = text(wider.page("index.html").select_one(".lead"))
    shown = [float(each) for each in re.findall(r"0\.\d+", lead)]
    assert shown == near([math.exp(one.score), math.exp(two.score)])


def test_alpha_lengthens_the_answer_and_refill_changes_it(site):
    endings = Lesson(site / "endings")
    raw, one, two, refill = map(endings.answer, ["raw", "normalised", "longer", "refill"])
    assert len(raw.tokens) < len(one.tokens) < len(two.tokens)
    assert refill.tokens != one.tokens
    shown = endings.page("index.html").select(".compare .seq")
    assert all(
        names(text(c), n.tokens) for c, n in zip(shown, (raw, one, two, refill), strict=True)
    )
    division = f"{one.score:.3f} ÷ {len(one.tokens)}".replace("-", "−")
    assert division in text(endings.page("normalised/step-5.html").select_one(".results"))


@pytest.mark.parametrize("run", ["raw", "refill"])
def test_a_step_shows_the_finished_list_and_the_width_that_is_left(site, run):
    endings = Lesson(site / "endings")
    finished = []
    for step, nodes in enumerate(endings.search(run)[0][:-1], 1):
        finished += [" ".join(node.tokens) for node in nodes if node.fate == "finished"]
        page = endings.page(f"{run}/step-{step}.html")
        assert list(map(text, page.select("section.finished li .seq"))) == finished
        if finished:
            left = int(text(page.select_one("section.finished p b")))
            assert left == (3 if run == "refill" else 3 - len(finished))
    assert finished


@pytest.mark.parametrize("rule", RULES)
def test_each_rule_drops_something_that_the_others_keep(pruning, rule):
    others = [having(pruning, run, "kept") for run in ["none", *RULES] if run != rule]
    only = having(pruning, rule, rule).intersection(*others)
    claim = pruning.page("index.html").select_one(f"[data-claim={rule}-drops]")
    assert tuple(text(claim.span).split()) in only


def test_the_thresholds_arithmetic_and_their_lines(pruning):
    given = pruning.settings("all-four")
    for step, nodes in enumerate(pruning.search("all-four")[0], 1):
        beam = [node for node in nodes if node.fate not in ("cut", "mc")]
        lines = {
            "rp": beam[0].score / given["rp"],
            "ap": beam[0].score - given["ap"],
            "rpl": given["rpl"] * math.exp(max(node.log for node in beam)),
        }
        page = pruning.page(f"all-four/step-{step}.html")
        shown = [number(text(item.select("b")[1])) for item in page.select(".rules li")[1:]]
        assert shown == near(list(lines.values()))
        drawn = dict(
            text(label).split(" threshold: ") for label in page.select(".pair text[fill*=star]")
        )
        assert {rule: number(line) for rule, line in drawn.items()} == near(lines)


def test_the_work_saved_and_the_answer_lost(pruning):
    page = pruning.page("index.html")
    work = sum(fan_out(pruning, "none"))
    changed = []
    for row in page.select(".saved tbody tr"):
        run = row.a["href"].split("/")[0]
        _, _, total, saved, answer = map(text, row.select("td"))
        assert int(total) == sum(fan_out(pruning, run))
        assert number(saved[:-1]) == near(100 * (1 - int(total) / work), 0)
        differs = pruning.answer(run).tokens != pruning.answer("none").tokens
        assert answer.startswith("changed") == differs
        changed += [run] * differs
        bars = " ".join(map(str, [text(row.a), *fan_out(pruning, run), total]))
        assert bars in " ".join(map(text, page.select("svg[aria-label^=Fan] text")))
    assert changed == ["too-hard"]
    assert len(page.select("math[display=block]")) == len(RULES)


def test_the_work_that_the_lessons_put_in_words(site, pruning):
    before, after = (sum(fan_out(pruning, run)) for run in ("none", "all-four"))
    said = text(pruning.page("index.html"))
    assert f"extends {before} sequences. With all four rules, it extends {after}." in said
    assert f"builds {pruning.nodes('none')} nodes" in said
    assert f"builds only {pruning.nodes('all-four')}." in said
    endings = Lesson(site / "endings")
    translation = Lesson(site / "translation")
    extra = endings.nodes("refill") - endings.nodes("normalised")
    assert f"builds {extra} more nodes" in text(endings.page("index.html"))
    before, after = (sum(fan_out(translation, run)) for run in ("k5", "k5-pruned"))
    assert f"fan out of {after}, down from {before}." in text(translation.page("index.html"))


def test_greedy_and_beam_search_translate_differently(site):
    lesson = Lesson(site / "translation")
    greedy, beam, pruned = map(lesson.answer, ["k1", "k5", "k5-pruned"])
    assert greedy.score < beam.score == pruned.score
    shown = [
        text(each).replace(" ", "") for each in lesson.page("index.html").select(".compare bdi")
    ]
    assert shown == [re.sub(" |</s>", "", "".join(n.tokens)) for n in (greedy, beam, pruned)]
    assert "these numbers come from a model" in text(lesson.page("index.html"))


def test_each_question_links_to_a_step(site):
    questions = soup(site / "questions.html").select("h2")
    assert len(questions) == 15
    for question in questions:
        claim = question.find_next(lambda tag: tag.name == "h2" or tag.has_attr("data-claim"))
        assert re.search(r"/step-\d+\.html", claim["href"])


def test_a_worksheet_is_the_same_whoever_survives(site):
    """These runs have one width and differ in their survivors."""
    for name in ("endings", "pruning"):
        lesson = Lesson(site / name)
        pages = [lesson.page(f"{run}/worksheet.html") for run in lesson.runs]
        assert len({(len(p.select(".rows tr")), len(p.select(".blank tr"))) for p in pages}) == 1
        assert len(pages[0].select(".rows tbody tr")) == len(lesson.rows)


def test_a_recording_s_worksheet_asks_for_one_step_and_lists_no_later_row(site):
    lesson = Lesson(site / "translation")
    page = lesson.page("k5/worksheet.html")
    step = int(re.search(r"take step (\d+)", text(page))[1])
    beam = [node for node in lesson.search("k5")[0][step - 2] if node.fate == "kept"]
    given = page.select(".rows tbody th .seq")
    assert all(names(text(each), node.tokens) for each, node in zip(given, beam, strict=True))
    for said in ("The children are still asleep", "␣ stands for", "· marks"):
        assert said in text(page)


def test_the_words_lesson_draws_every_sequence_with_its_product(site):
    words = Lesson(site / "words")
    for page in (words.page("index.html"), soup(site / "index.html")):
        labels = list(map(text, page.select(".whole svg.wide text")))
        for node in words.everything("k1"):
            first, second = (math.exp(words.row(node.tokens[:n])[node.tokens[n]]) for n in (0, 1))
            at = labels.index(f"{first:.2f} × {second:.2f} =")
            assert number(labels[at - 1]) == near(first * second)
            note = {("apple", "pie"): "Greedy search", ("ice", "cream"): "Beam search ★"}
            assert ("search" in "".join(labels[at + 1 : at + 2])) == (node.tokens in note)
            assert node.tokens not in note or labels[at + 1] == note[node.tokens]


def measured(name):
    return json.loads((ROOT / "data" / f"{name}.json").read_text())


@pytest.fixture(scope="module")
def arms():
    return measured("measurement.v2")["arms"]


def test_what_the_prose_says_of_the_measurement(site, arms):
    at5, at14 = ({arm["name"]: arm for arm in arms if arm["width"] == k} for k in (5, 14))
    costs, probabilities = at5["rp"], at5["rp-on-probabilities"]
    assert (
        f"rp = {costs['rules']['rp']} changes {costs['changed']:.0%} of the translations"
        f" when it is applied to costs. It changes {probabilities['changed']:.0%} when"
    ) in text(soup(site / "pruning/index.html"))
    said = text(soup(site / "translation/index.html"))
    assert f"at beam 5 BLEU is {at5['none']['bleu'] - probabilities['bleu']:.1f} lower" in said
    assert "pruning wins the loss back" in said
    assert at14["ap"]["bleu"] == pytest.approx(at5["none"]["bleu"], abs=0.1)
    assert "It saves more when the beam is wide" in said
    assert at14["ap"]["time_saved"] > 2 * at5["all"]["time_saved"]
    summary = soup(site / "summary.html").select("#measured tbody tr")
    (greedy,) = (arm for arm in arms if (arm["width"], arm["name"]) == (1, "none"))
    for row, arm in zip(summary, (greedy, at5["all"], at5["none"], at14["none"]), strict=True):
        _, work, bleu = row.select("td")
        assert number(text(work)) == near(arm["total_fan_out"] / greedy["total_fan_out"], 1)
        assert number(text(bleu)) == near(arm["bleu"], 1)


def time_saved(arm, arms):
    (base,) = (each for each in arms if (each["name"], each["width"]) == ("none", arm["width"]))
    pairs = enumerate(zip(arm["seconds_by_batch"], base["seconds_by_batch"], strict=True), 1)
    kept = [pair for n, pair in pairs if n not in arm["batches_set_aside"]]
    return 100 * (1 - sum(ours for ours, _ in kept) / sum(theirs for _, theirs in kept))


def test_the_measured_tables_are_the_saved_measurements(site, arms):
    page = soup(site / "translation/index.html")
    both = ["measurement.v2", "measurement-de-en.v1"]
    charted = [a for a in arms if a["total_fan_out"] and a["name"] != "int8"]
    chart = page.select_one("svg[aria-label^=Translation]")
    assert len(chart.select("circle")) == len(charted)
    assert {f"{arm['total_fan_out']:,}" for arm in charted} < set(map(text, chart.select("text")))
    rows = iter(page.select(".measured tbody tr"))
    for saved, label in zip(map(measured, both), ("Ours, English", "Ours, German"), strict=True):
        for arm, row in zip(saved["arms"], rows, strict=False):
            *_, seconds, share, bleu, chrf, _, copies, length = map(text, row.select("td"))
            assert number(seconds) == pytest.approx(sum(arm["seconds_by_batch"]), abs=0.06)
            assert (int(copies), number(length)) == (arm["copies"], near(arm["length_ratio"], 2))
            for cell, metric in ((bleu, "bleu"), (chrf, "chrf")):
                value, *interval = map(number, re.findall(r"−?[\d.]+", cell))
                assert value == arm[metric]
                assert (interval or [0, 0]) == near(arm[f"{metric}_change_interval"], 1)
            if arm["name"] != "none":
                assert number(share.split("%")[0]) == near(time_saved(arm, saved["arms"]), 0)
        (row,) = (row for row in page.select("tr") if text(row).startswith(label))
        picked = [a for a in saved["arms"] if saved["headline"].get(str(a["width"])) == a["name"]]
        shares = [time_saved(arm, saved["arms"]) for arm in picked]
        assert [number(text(cell)[:-1]) for cell in row.select("td")[1:]] == near(shares, 0)
    assert next(rows, None) is None


def test_a_measurement_with_no_intervals_of_quality_is_still_shown():
    stored = (ROOT / "tests/html/files/measurement.v1.json").read_text("utf-8")
    write("data/m.json", stored)
    write("content/site.yml", "title: T\n")
    write("content/index.md", '---\ntitle: T\n---\n{{ measurements(data("m.json")) }}\n')
    beambook("build")
    rows = soup("site/index.html").select(".measured tbody tr")
    bleus = [number(text(row.select("td")[5])) for row in rows]
    assert bleus == [arm["bleu"] for arm in json.loads(stored)["arms"]]


def test_the_tuning_tables_say_which_test_each_setting_failed(site):
    page = soup(site / "translation/index.html")
    rows = [list(map(text, row.select("td"))) for row in page.select(".tuned tbody tr")]
    trials = measured("measurement.v2")["tuning"] + measured("measurement-de-en.v1")["tuning"]
    assert [(number(row[1]), number(row[2])) for row in rows] == [
        (trial["total_fan_out"], trial["bleu"]) for trial in trials
    ]
    verdicts = {number(row[1]): row[4] for row in rows}
    assert verdicts[10547] == "fails both tests"
    assert verdicts[17484] == "fails: BLEU falls"
    assert verdicts[24911] == "fails: too many outputs change"
    assert verdicts[16659] == verdicts[32569] == "passes"  # each is exactly at one limit
    assert [work for work in verdicts if verdicts[work] == "chosen"] == [13376, 27754, 8278, 22366]
    assert "changes at most 30% of the translations" in text(page)


def test_a_branch_has_one_colour_in_the_whole_tree_and_at_the_step_that_extends_it(site):
    def colours(svg):
        groups = [group for group in svg.select("g") if group.rect]
        return {text(group.select_one("text")): group.rect.get("fill") for group in groups}

    whole = colours(soup(site / "words/index.html").select_one(".whole svg"))
    step = colours(soup(site / "words/k2/step-2.html").select_one(".tree svg"))
    assert whole["apple"] == step["apple"] != whole["ice"] == step["ice"]


def test_the_two_leaders_of_a_wide_beam_differ_in_colour(site):
    first, second, *_ = soup(site / "curse/k14/step-7.html").select("tr[data-fate]")
    assert (text(first.i), text(second.i)) == ("K", "C")  # eight places apart
    assert first["class"] != second["class"]


@pytest.mark.parametrize("name", ["words", "reasoning"])
def test_a_whole_tree_fits_a_phone_with_its_star(site, name):
    tree = soup(site / name / "index.html").select_one("svg.narrow")
    assert "★" in text(tree)
    width = float(tree["viewbox"].split()[2])
    assert 0.81 * width <= 375 - 2 * 16  # the least scale, and the page's margins
