"""A sampled run's trace, pages, figures, slides and worksheet, held to the oracle."""

import json
import math
import re
import shutil
from itertools import accumulate
from pathlib import Path
from random import Random

import oracle
import pytest
from beambook.course.language import catalogue
from beambook.course.lessons import lesson_on
from beambook.methods.sampling.settings import SamplingSettings
from beambook.slides.deck import deck
from beambook.words.voice import Voice
from layouts import faults, random_lesson, slide_figures
from reader import Lesson, near
from stories import LETTERS, names, words
from support import beambook, random_case, refusal, soup, table_file, text, write


def check_card(card, lesson, place, draws):
    (chances, draw, token) = draws[-1]
    tokens = tuple(each[2] for each in draws)
    assert (text(card.i), names(text(card.span), tokens)) == (LETTERS[place], True)
    high = dict(zip(chances, accumulate(chances.values()), strict=True))[token]
    said = text(card.select("p")[1])
    found = re.search(
        r"The draw (\S+) falls in the range (\S+) to (\S+), which belongs to (.+)\.", said
    )
    shown, low, top = map(float, found.groups()[:3])
    places = len(found[1]) - 2
    assert [shown, low, top] == [near(x, places) for x in (draw, high - chances[token], high)]
    assert low <= shown <= top and found[4] == token
    row = lesson.row(tokens[:-1])
    assert ("rescaled" in said) == (sum(map(math.exp, row.values())) < 0.999)
    dropped = re.split(", | and ", ", ".join(re.findall(r"drops (.+?)\.", said)))
    assert set(filter(None, dropped)) == row.keys() - chances.keys()
    chosen = card.svg.select_one(f"rect[fill='var(--tone{place})']")
    room = float(card.svg["viewbox"].split()[2]) - 10
    assert (float(chosen["x"]) - 5.75) / room == near(high - chances[token], 3)
    assert (float(chosen["width"]) + 1.5) / room == pytest.approx(chances[token], abs=0.008)
    assert (float(card.svg.circle["cx"]) - 5) / room == near(draw, 3)
    listed = {text(tr.td): float(text(tr.select("td")[2])) for tr in card.select("tbody tr")}
    assert listed == {each: near(chances.get(each, 0)) for each in row}


def check_working(said, row, settings):
    """Each divisor and running sum is the oracle's, for the row as that rule meets it."""
    filters = {}
    chances = oracle.filtered(row)
    divisors = []
    for name in ("temperature", "top_k", "top_p", "min_p"):
        value = settings.get(name)
        if value is None or (name, value) == ("temperature", 1):
            continue
        filters[name] = value
        left = oracle.filtered(row, **filters)
        kept = sorted((chances[token] for token in left), reverse=True)
        if name == "temperature":
            powers = [p ** (1 / value) for p in kept]
            assert figures(r" = (\d[\d.]*\d)[,.] ", said.split("These add")[0]) == near(powers)
            divisors.append(sum(powers))
        elif len(left) < len(chances):
            divisors.append(sum(kept))
        if name == "top_p":
            sums = re.search(r"(?:sums are|first p,) (.+?)(\. The last|, already)", said)[1]
            assert figures(r"[\d.]+", sums) == near(list(accumulate(kept)))
        if name == "min_p":
            assert figures(r"× \S+ = ([\d.]+\d)", said) == near([value * kept[0]])
        chances = left
    assert figures(r"divided by ([\d.]+\d)", said) == near(divisors)


def figures(pattern, said):
    return [float(found) for found in re.findall(pattern, said)]


def solve(sheet):
    """The samples, from nothing but what the sheet prints."""
    said = text(sheet.article)
    rows = {
        text(line.th): {text(li.span): math.log(float(text(li.b))) for li in line.select("li")}
        for line in sheet.select(".rows tbody tr")
    }
    patterns = {
        "temperature": r"power 1 ÷ ([\d.]+),",
        "top_k": r"up to rank (\d+)",
        "top_p": r"sum is at least ([\d.]+)\. ",
        "min_p": r"at least ([\d.]+) × the",
    }
    filters = {n: json.loads(m[1]) for n, each in patterns.items() if (m := re.search(each, said))}
    prompt = re.search(r"The prompt .*?(\S+) goes before", said)
    start, end = prompt[1] if prompt else "the start", {*re.findall(r"(\S+) finishes a", said)}
    steps = next(n for n in range(1, 10) if f"at most {words(n)} step" in said)
    numbers = map(float, re.search(r"in order: (.+?)\. ", said)[1].split(", "))
    count = len(sheet.select(".drawn tbody tr"))
    found = oracle.sample(
        lambda t: rows.get(t[-1] if t else start), end, numbers, count, steps, **filters
    )
    return [[token for _, _, token in each] for each in found]


def check(folder):
    lesson = Lesson(folder.parent)
    run = folder.name
    trace = json.loads((folder / "trace.json").read_bytes())
    numbers = iter(Random(trace["settings"]["seed"]).random, None)
    samples = list(oracle.sample(lesson.row, lesson.end, numbers, **trace["settings"]))
    assert [
        [(s["choices"], s["draw"], s["token"]) for s in each["steps"]] for each in trace["samples"]
    ] == [[(pytest.approx(chances), *rest) for chances, *rest in each] for each in samples]
    assert solve(lesson.page(f"{run}/worksheet.html")) == [e["tokens"] for e in trace["samples"]]
    key = lesson.page(f"{run}/answers.html").select(".final tbody tr")
    for place, (line, each) in enumerate(zip(key, trace["samples"], strict=True)):
        letter, sequence = map(text, line.select("td"))
        assert (letter, sequence.split()) == (LETTERS[place], each["tokens"])
    filters = [trace["settings"].get(name) for name in ("top_k", "top_p", "min_p")]
    is_filtered = any(filters) or trace["settings"]["temperature"] != 1
    for step in range(1, max(map(len, samples)) + 1):
        page = lesson.page(f"{run}/step-{step}.html")
        going = [(place, each[:step]) for place, each in enumerate(samples) if each[step - 1 :]]
        for part in (page, lesson.page(f"{run}/answers.html").select_one(f"#step-{step}")):
            for card, (place, draws) in zip(part.select(".card"), going, strict=True):
                check_card(card, lesson, place, draws)
        parents = dict.fromkeys(tuple(token for *_, token in draws[:-1]) for _, draws in going)
        rows = [lesson.row(parent) for parent in parents if len(lesson.row(parent)) > 1]
        notes = lesson.page(f"{run}/answers.html").select(f"#step-{step} > .note")
        for note, row in zip(notes, rows if is_filtered else [], strict=True):
            check_working(text(note), row, trace["settings"])
        ways = len({tuple(token for _, _, token in each[:step]) for each in samples})
        headline = (
            "are the same"
            if ways == 1
            else "are different"
            if ways == len(samples)
            else f"give {words(ways)} different sequences"
        )
        assert text(page.h1).endswith(headline)
        assert len(page.select(".round > figure rect[fill*=tone]")) == ways
        upsets = [LETTERS[p] for p, (*_, (c, _, t)) in going if c[t] < max(c.values()) - 1e-9]
        assert re.findall(r"\b[A-H]\b", text(page.select_one(".lead")).split(" land")[0]) == upsets
        reply = text(lesson.page(f"{run}/step-{step - 1}.html").select_one(".question details"))
        assert reply.endswith(f"belongs to {going[0][1][-1][2]}.")
        asked, told = (
            lesson.page(f"{run}/slides.html").select_one(f"#step-{step}-{m} svg")
            for m in ("line", "draw")
        )
        assert "→" not in text(asked)
        points = sorted(text(label) for label in told.select("text") if "→" in text(label))
        assert [(point[0], point.split()[-1]) for point in points] == [
            (LETTERS[place], draws[-1][2]) for place, draws in going
        ]


@pytest.mark.parametrize("run", ["plain", "cold", "hot", "top-p"])
def test_the_course(site, run):
    check(site / "sampling" / run)


@pytest.mark.parametrize("seed", range(10))
def test_a_random_table(seed):
    random = Random(seed)
    (rows, _) = random_case(seed)
    filters = {"temperature": [0.5, 2], "top-k": [2], "top-p": [0.6, 0.85], "min-p": [0.45]}
    options = [
        f"--{n}={random.choice(each)}" for n, each in filters.items() if random.random() < 0.4
    ]
    tenths = {c: {t: n / 20 for t, n in row.items()} for c, row in rows.items()}
    path = table_file(rows, values="counts") if seed % 2 else table_file(tenths)
    beambook("build", path, "--widths=1", "--steps=4", "--count=3", "--seed", seed, *options)
    check(Path("site/t/sampled"))


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("two different sequences</h1>", "three different sequences</h1>"),
        ("range 0.85 to", "range 0.75 to"),
        ("B and C", "A and C"),
    ],
)
def test_a_wrong_page_is_caught(site, right, wrong):
    page = shutil.copytree(site / "sampling", Path("sampling")) / "top-p/step-1.html"
    assert right in page.read_text("utf-8")
    page.write_text(page.read_text("utf-8").replace(right, wrong), "utf-8")
    with pytest.raises(AssertionError):
        check(page.parent)


@pytest.mark.parametrize("seed", range(8))
def test_no_label_overlaps_or_is_clipped(seed):
    searched = random_lesson(seed)
    steps = min(searched.runs[0].settings.steps, 9)
    settings = SamplingSettings(count=[1, 5, 16][seed % 3], steps=steps, seed=seed, top_p=0.9)
    lesson = lesson_on(catalogue(), "t", searched.source, {"s": settings})
    (run,) = lesson.every_run
    voice = Voice.of(catalogue(), lesson.source)
    figures = slide_figures(deck(voice, lesson, run, "A"))
    draw_tree = run.method.trees(voice, lesson.moments[run])
    for moment in lesson.moments[run][1:]:
        figures.append(draw_tree("", moment.number).wide)
        figures += [card.picture for card in run.method.cards(voice, moment)]
        assert figures[-1].width <= 428
    assert [fault for figure in figures for fault in faults(figure)] == []


def test_the_bars_are_as_long_as_the_chances(site):
    panels = soup(site / "sampling/index.html").select(".bars svg.wide")
    lesson = Lesson(site / "sampling")
    for place, temperature in enumerate([0.5, 1, 2]):
        chances = list(oracle.filtered(lesson.row(()), temperature).values())
        widths = [float(r["width"]) for r in panels[0].select(f"rect[fill='var(--tone{place})']")]
        assert [each / sum(widths) for each in widths] == pytest.approx(chances, abs=0.002)
    kept = [
        [len(svg.select(f"rect[fill='var(--tone{n})']")) for n in range(3)] for svg in panels[1:]
    ]
    assert kept == [[3, 2, 1], [3, 6, 7]]


def test_the_bars_show_their_working(site):
    notes = [text(note) for note in soup(site / "sampling/index.html").select(".bars .note")]
    assert "to the power 2: 0.502 = 0.25, 0.172 = 0.0289," in notes[0]
    assert "The running sums are 0.84, 0.91. The last sum reaches 0.9, so two tokens" in notes[3]


@pytest.mark.parametrize(
    ("fields", "body", "message"),
    [
        ("s: {top-p: 2}", "", "line 5: top_p is 2.0"),
        ("s: {count: 17}", "", "at most 16"),
        ("k1: {seed: 1}", "", "already the name of a run"),
        ("s: {seed: 1}", "{{ draw(s, 9) }}", "makes no draw at step 9"),
        ("s: {seed: 1}", "{{ tree(s, 1) }}", "of a search as RUN, but it got a sampled run"),
        ("s: {seed: 1}", "{{ draw(k1, 1) }}", "draw needs a sampled run"),
        ("s: {seed: 1}", '{{ bars(odds("", top=1)) }}', '"top" is not a filter'),
    ],
)
def test_a_lesson_s_mistakes_are_named(fields, body, message):
    table_file({"": {"a": 0.6, "b": 0.4}}, "data/t.json")
    write("content/index.md", "---\ntitle: Home\n---\n")
    write(
        "content/lessons/m.md", f"---\ntitle: M\ntable: t.json\nsamples:\n  {fields}\n---\n{body}\n"
    )
    assert message in refusal("build")
