"""Diverse beam search and its pages, against an oracle that shares no code with it."""

import json
import math
import re
import shutil
from pathlib import Path
from random import Random

import pytest
from beambook import beam_search, load_table
from beambook.analysis.moment import moments
from beambook.course.language import catalogue
from beambook.course.lessons import lesson_on
from beambook.slides.deck import deck
from beambook.words.voice import Voice
from layouts import faults, slide_figures
from markup import parse
from support import (
    ROOT,
    awkward_table,
    beambook,
    public_cases,
    random_case,
    refusal,
    table_file,
    text,
    write,
)

STORIES = ROOT / "data/sampling.v1.json"


def ranked(candidates, penalty):
    """Each is its tokens, its score and its penalty. `penalty` gives what a token loses now."""
    made = [(tokens, score, old - penalty(tokens[-1])) for tokens, score, old in candidates]
    return sorted(made, key=lambda made: -round(made[1] + made[2], 9))


def oracle(table, settings):
    """For each step and each group that takes part: its ranking, its room, and its free ranking."""
    count, diversity = settings["groups"], settings["diversity"]
    beams = {group: [((), 0, 0)] for group in range(1, count + 1)}
    rooms = dict.fromkeys(beams, settings["width"] // count)
    for number in range(1, settings["steps"] + 1):
        taken, step = [], {}
        for group, beam in beams.items():
            made = [
                ((*tokens, choice.token), score + choice.log, penalty)
                for tokens, score, penalty in beam
                for choice in table.choices(tokens)
                if choice.token not in table.end or number > settings.get("min_length", 0)
            ]
            ranking = ranked(made, lambda token, taken=taken: diversity * taken.count(token))
            survivors = ranking[: rooms[group]]
            if made:
                step[group] = ranking, rooms[group], ranked(made, lambda _: 0)
            taken += [tokens[-1] for tokens, *_ in survivors]
            beams[group] = [one for one in survivors if one[0][-1] not in table.end]
            rooms[group] -= len(survivors) - len(beams[group])
        if not step:
            return
        yield step


def random_table(seed):
    return load_table(table_file(random_case(seed)[0], values="counts"))


def random_settings(seed):
    random = Random(seed)
    groups = random.randint(2, 4)
    return {
        "width": groups * random.randint(1, 3),
        "steps": random.randint(2, 4),
        "groups": groups,
        "diversity": random.choice([0, 0.3, 1, 2.5]),
        "alpha": random.choice([0, 0, 1]),
    }


@pytest.mark.parametrize("case", public_cases("methods", "groups"))
def test_public_case(case):
    options = [f"--{name}={value}" for name, value in case["options"].items()]
    table = write("case.json", json.dumps(case["table"]))
    results = json.loads(beambook("decode", table, "--json", *options).stdout)["results"]
    assert sorted(result["tokens"] for result in results) == sorted(case["in_any_order"])


def test_every_ranking_is_the_oracle_s():
    for seed in range(200):
        table = random_table(seed)
        settings = random_settings(seed)
        if seed % 4 == 0 and any(choice.token != "</s>" for choice in table.choices(())):
            settings["min_length"] = 1
        run = beam_search(table, **settings)
        for step, expected in zip(run.trace.steps, oracle(table, settings), strict=True):
            for group, (number, (ranking, room, _)) in zip(
                step.groups, expected.items(), strict=True
            ):
                assert (group.label, group.room) == (str(number), room)
                assert [entry.candidate.tokens for entry in group.entries] == [
                    one[0] for one in ranking
                ]
                penalties = [entry.terms[1].value for entry in group.entries]
                assert penalties == pytest.approx([one[2] for one in ranking])
        finals = [result.final_score for result in run.results]
        assert finals == pytest.approx(sorted(finals, reverse=True))


def test_a_wide_first_group_finds_the_best_sequence():
    for seed in range(40):
        run = beam_search(random_table(seed), 64, groups=2, diversity=3, steps=2)
        assert run.answer.score == pytest.approx(run.truth.everything[0].score)


def numbers(words):
    return [
        float(number)
        for number in re.findall(r"-?\d+(?:\.\d+)?", words.replace("− ", "-").replace("−", "-"))
    ]


def name(table, tokens):
    return ("".join(tokens) if table.recording else " ".join(tokens)).strip()


def check_step(page, step, table):
    said = text(page.main)
    effects = []
    for shown, (group, (ranking, room, free)) in zip(
        page.select("table.ranking"), step.items(), strict=True
    ):
        assert text(shown.caption).startswith(f"Group {group} ")
        for place, row in enumerate(shown.select("tr[data-fate]"), 1):
            cells = row.select("td")
            tokens, score, penalty = ranking[place - 1]
            assert text(row.select_one(".seq")) == name(table, tokens)
            assert numbers(text(cells[5])) == pytest.approx(
                [score, penalty, score + penalty], abs=6e-4
            )
            assert (row["data-fate"] != "cut") == (place <= room)
        kept = [one[0] for one in ranking[:room]]
        if displaced := [one[0] for one in free[:room] if one[0] not in kept]:
            effects.append((str(group), [name(table, tokens) for tokens in displaced]))
            labels = list(map(text, page.select("svg.wide text")))
            assert name(table, displaced[0]) in labels
        labels = map(text, page.select("svg.wide text"))
        drawn = [numbers(label)[0] for label in labels if re.fullmatch(r"−?\d+\.\d{3}", label)]
        for _, score, penalty in ranking[:room]:
            assert pytest.approx(score + penalty, abs=6e-4) in drawn
    told = re.findall(r"Group (\d) would have kept ([^.]*)\.", said.partition("Before you")[0])
    assert [(group, re.split(", | and ", names)) for group, names in told] == effects
    if "Each group keeps what it would have kept" in said.partition("Before you")[0]:
        assert not effects


def check_penalty_sentences(page, step, table, diversity):
    said = text(page.main).partition("Before you")[0]
    kept = {str(group): ranking[:room] for group, (ranking, room, _) in step.items()}
    names = {group: [name(table, one[0]) for one in kept[group]] for group in kept}
    pays = r"taken already, so (.*?) loses ([\d.]+) in this step\. Group (\d+) still keeps it"
    for who, lost, group in re.findall(pays, said):
        token = kept[group][names[group].index(who)][0][-1]
        earlier = [one for other in kept if int(other) < int(group) for one in kept[other]]
        takers = [one for one in earlier if one[0][-1] == token]
        assert float(lost) == pytest.approx(diversity * len(takers))
    for groups, who in re.findall(r"Groups ([^.]*) now hold the same sequence, ([^.]*)\.", said):
        assert re.findall(r"\d+", groups) == [group for group in names if who in names[group]]


def check_worksheet(folder):
    """It is solved from its printed numbers, and the key has to agree."""
    sheet, key = (
        parse((folder / file).read_text("utf-8")) for file in ("worksheet.html", "answers.html")
    )
    said = text(sheet)
    step = int(re.search(r"about to take step (\d+)", said)[1])
    diversity = float(re.search(r"Subtract ([\d.]*\d)", said)[1])
    rows = sheet.select("table.rows tbody tr")
    taken = []
    for blank, ranking in zip(
        sheet.select("table.blank"), key.select(f"#step-{step} table.ranking"), strict=True
    ):
        group, room = map(int, numbers(text(blank.caption)))
        sums = []
        for row in (row for row in rows if step == 1 or text(row.th).startswith(f"Group {group}:")):
            before = sum(numbers(text(row.th).rpartition("score")[2]))
            for entry in row.select("li:not(.rest)"):
                token = text(entry.span)
                sums.append(
                    (before + numbers(text(entry.small))[0] - diversity * taken.count(token), token)
                )
        slack = re.search(r"differ by ([\d.]+) or less", said)
        in_key = [row for row in ranking.select("tr[data-fate]") if row["data-fate"] != "cut"]
        best = sorted(sums, key=lambda made: -made[0])[:room]
        wanted = [numbers(text(row.select("td")[5]))[-1] for row in in_key]
        assert [made[0] for made in best] == pytest.approx(wanted, abs=0.0021)
        if not slack:
            assert [made[1] for made in best] == [text(row.b) for row in in_key]
        taken += [text(row.b) for row in in_key]


def check_run(folder):
    table = load_table(folder.parent / "table.json")
    settings = json.loads((folder / "trace.json").read_text("utf-8"))["settings"]
    for number, step in enumerate(oracle(table, settings), 1):
        page = parse((folder / f"step-{number}.html").read_text("utf-8"))
        check_step(page, step, table)
        check_penalty_sentences(page, step, table, settings["diversity"])
    check_worksheet(folder)


@pytest.mark.parametrize(
    "run", ["variety/groups", "variety/weak", "variety/pairs", "variety-story/groups"]
)
def test_the_course_s_pages(site, run):
    check_run(site / run)


@pytest.mark.parametrize("seed", range(12))
def test_the_pages_of_a_random_table(seed):
    settings = random_settings(seed)
    width = settings.pop("width")
    options = [f"--{name}={value}" for name, value in settings.items()]
    beambook(
        "build", table_file(random_case(seed)[0], values="counts"), f"--widths={width}", *options
    )
    check_run(Path(f"site/t/k{width}"))


@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [
        ("step-1.html", "− 2.000", "− 1.000"),
        ("step-1.html", "Group 2 would have kept", "Group 1 would have kept"),
        ("step-1.html", ">−1.772</text>", ">−1.727</text>"),
        ("worksheet.html", "Subtract 2", "Subtract 0.1"),
    ],
)
def test_a_wrong_page_is_caught(site, file, right, wrong):
    shutil.copytree(site / "variety", "variety")
    path = Path("variety/groups", file)
    assert right in path.read_text("utf-8")
    write(path, path.read_text("utf-8").replace(right, wrong))
    with pytest.raises(AssertionError):
        check_run(path.parent)


@pytest.mark.parametrize(
    ("width", "groups", "language"), [(2, 2, "en"), (12, 3, "de"), (64, 16, "zh"), (40, 4, "en")]
)
def test_nothing_overlaps_in_figures_or_on_slides(width, groups, language):
    say = catalogue(ROOT, language)
    for path in (awkward_table("odd.json"), STORIES):
        run = beam_search(load_table(path), width, groups=groups, diversity=1.25, steps=3)
        with say.in_use():
            voice = Voice.of(say, run.source)
            lesson = lesson_on(say, "t", run.source, {"k": run.settings})
            figures = slide_figures(deck(voice, lesson, lesson.runs[0], "t"))[1:-1]
            draw = run.method.trees(voice, moments(run))
            figures += [figure for step in range(4) for figure in draw("", step)[:2]]
        assert [fault for figure in figures for fault in faults(figure)] == []


def test_a_bar_is_as_long_as_the_probability_and_the_penalty_takes_a_part():
    rows = {"": {"a": 0.6, "b": 0.4}}
    beambook("build", table_file(rows), "--groups=2", "--diversity=1", "--widths=2", "--steps=1")
    figure = parse(Path("site/t/k2/step-1.html").read_text("utf-8")).select_one("svg.wide")
    lengths = [float(bar["width"]) for bar in figure.select("rect")]
    first_group = [0.6, 0.4]
    second_group = [0.4, 0.6, 0.6 / math.e]  # a has its whole outline, and then what is left
    unit = lengths[0] / 0.6
    assert lengths == pytest.approx([unit * p for p in first_group + second_group], abs=1)


def test_a_sequence_that_two_groups_hold_is_named_once():
    rows = {"": {"a": 0.6, "x": 0.4}, "a": {"</s>": 1}}
    beambook("build", table_file(rows), "--groups=2", "--diversity=0", "--widths=4")
    said = text(parse(Path("site/t/k4/step-2.html").read_text("utf-8")))
    assert "one result is a repeat" in said
    assert not re.search(r"x and x|</s> and a </s> have|answer ties|−0 ", said)
    assert "smallest width" not in Path("site/t/index.html").read_text("utf-8")


def test_a_site_gets_widths_that_the_groups_can_share():
    beambook("build", STORIES, "--groups", 3)
    assert sorted(path.parent.name for path in Path("site").glob("*/*/trace.json")) == ["k3", "k6"]


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        (["--groups=3"], "width is 4, but it must be a multiple of 3"),
        (["--groups=1"], "groups is 1, but it must be a whole number, 2 or more"),
        (["--diversity=-1"], "diversity is -1.0, but it must be from 0 to 1000"),
        (["--diversity=nan"], "diversity is nan"),
        (["--groups=2", "--ap=1"], "ap is 1.0, but it must be left out with groups"),
        (["--groups=2", "--finish=refill"], "finish is 'refill', but it must be left out"),
    ],
)
def test_what_does_not_go_with_groups_is_refused_by_name(options, problem):
    assert problem in refusal("decode", STORIES, "--width=4", *options)


def test_a_recording_covers_only_its_own_groups_and_samples():
    story = ROOT / "data/variety-story.v1.json"
    said = refusal("decode", story, "--width=4", "--groups=4", "--diversity=0.1")
    assert "--groups 4 --diversity 2" in said
    assert "--top-p 0.9 --seed 1 --count 4" in refusal("sample", story, "--seed=2")
    assert "record --samples" in refusal("sample", ROOT / "data/curse.v1.json")
    four, two = (
        json.loads(beambook("sample", story, "--json", *count).stdout)
        for count in ([], ["--count=2"])
    )
    assert two["samples"] == four["samples"][:2]
    beambook("build", story)
    runs = sorted(path.parent.name for path in Path("site").glob("*/*/trace.json"))
    assert runs == ["k1", "k4", "k4-groups", "sampled"]


def test_each_recorded_draw_falls_where_its_page_says(site):
    folder = site / "variety-story/top-p"
    trace = json.loads((folder / "trace.json").read_text("utf-8"))
    random = Random(trace["settings"]["seed"])
    for place, sample in enumerate(trace["samples"]):
        for number, draw in enumerate(sample["steps"], 1):
            assert draw["draw"] == random.random()
            assert sum(draw["choices"].values()) + draw["unnamed"] == pytest.approx(1)
            card = parse((folder / f"step-{number}.html").read_text("utf-8")).select(".card")[place]
            said = text(card.select_one("svg ~ p")).replace(",", "")
            dropped, kept, _, low, high = numbers(said.partition("top-p 0.9")[2])[:5]
            assert dropped + kept == 50_257
            assert low <= draw["draw"] <= high
            assert high - low == pytest.approx(draw["choices"][draw["token"]], abs=0.011)
    sheet = parse((folder / "worksheet.html").read_text("utf-8"))
    line = [
        (text(entry).rpartition(" ")[0], float(text(entry.b)))
        for entry in sheet.select("table.rows li")
    ]
    for sample in trace["samples"]:
        left = sample["steps"][0]["draw"]
        drawn = next(token for token, chance in line if (left := left - chance) < 0)
        assert drawn.startswith(sample["tokens"][0].strip())
