"""Every sum on the pages of a search over frames, against the oracle."""

import json
import math
import re
import shutil
from pathlib import Path
from random import Random

import pytest
import speech_oracle as oracle
from beambook import beam_search
from beambook.analysis.moment import moments
from beambook.course.language import catalogue
from beambook.course.lessons import lesson_on
from beambook.figures.shapes import PHONE_WIDTH
from beambook.methods.speech import grid
from beambook.methods.speech.witnesses import likeliest_path
from beambook.slides.deck import deck
from beambook.words.voice import Voice
from layouts import faults, slide_figures
from markup import parse
from speech_oracle import frames_file, random_frames
from support import AWKWARD, ROOT, beambook, refusal, soup, text, write

NUMBER = r"\d+(?:\.\d+)?(?: × 10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)?"
POWERS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")


def page(path):
    return parse(path.read_text("utf-8"))


def numbers(words):
    found = re.findall(NUMBER, words.replace("\xa0", " "))
    return [float(number.replace(" × 10", "e").translate(POWERS)) for number in found]


def close(value, digits=4):
    """What `value` may have been rounded to."""
    last_digit = 10 ** (math.floor(math.log10(value)) + 1 - digits) if value else 0
    return pytest.approx(float(value), rel=0, abs=0.501 * last_digit)


def as_text(name):
    return () if name in ("(empty)", "the empty text") else tuple(name.replace("␣", " "))


def name_of(tokens):
    return re.sub(r"(?<!\S) | (?!\S)", "␣", "".join(tokens)) or "the empty text"


def read_frames(folder):
    table = json.loads((folder / "table.json").read_text("utf-8"))
    read = math.exp if table["values"] == "ln" else lambda p: oracle.Fraction(str(p))
    return [{token: read(p) for token, p in row["next"].items()} for row in table["rows"]]


def check_arithmetic(cell, expected, beam, frame):
    """Each product is a sum of the beam times a number of the frame, and they add up."""
    *factors, result = numbers(text(cell))
    assert result == close(expected)
    held = [amount for sums in beam.values() for amount in (*sums, sum(sums))]
    pairs = list(zip(factors[::2], factors[1::2], strict=True))
    for first, second in pairs:
        assert any(first == close(amount) for amount in held)
        assert any(second == close(p) for p in frame.values())
    assert sum(first * second for first, second in pairs) == pytest.approx(expected, rel=0.002)


def check_sums(section, made, kept, beam, frame):
    rows = [row.select("td") for row in section.select("table.sums tbody tr")]
    for name, in_blank, in_token, total, fate in rows:
        tokens = as_text(text(name))
        check_arithmetic(in_blank, made[tokens][0], beam, frame)
        check_arithmetic(in_token, made[tokens][1], beam, frame)
        assert numbers(text(total)) == [close(sum(made[tokens]))]
        assert (text(fate) == "kept") == (tokens in kept)
    assert [as_text(text(row[0])) for row in rows if text(row[4]) == "kept"] == list(kept)
    unlisted = re.search(r"(\w+) more candidates? (?:is|are) not kept", text(section))
    assert bool(unlisted) == (len(rows) < len(made))
    if unlisted and unlisted[1].isdigit():
        assert int(unlisted[1]) == len(made) - len(rows)
    return [sum(made[as_text(text(row[0]))]) for row in rows]


def check_figure(svg, totals):
    """After each name stand the blocks of its bar, and then its total."""
    bars = []
    length = 0
    for shape in svg.select("rect, text"):
        if shape.tag == "rect" and float(shape["height"]) in (14, 16):
            length += float(shape["width"]) + (3 if shape["height"] == "14" else 1)
        elif length:
            bars.append((length, numbers(text(shape))[0]))
            length = 0
    shown = totals[:6]
    unit = bars[0][0] / float(shown[0])
    for (length, label), total in zip(bars[: len(shown)], shown, strict=True):
        assert label == close(total, 3)
        assert length == pytest.approx(unit * float(total), abs=11)


def check_ways(svg):
    for label in map(text, svg.select("text")):
        if " = " in label:
            held, p, product = numbers(label)
            assert held * p == pytest.approx(product, rel=0.015)


def check_sentences(step, made, kept, beam):
    said = text(step.main)
    best = next(iter(kept))
    earlier = next(iter(beam))
    if found := re.search(f"add up: (.*?) = ({NUMBER})", said):
        (total,) = numbers(found[2])
        assert sum(numbers(found[1])) == pytest.approx(total, rel=0.01)
        assert any(total == close(sum(sums), 3) for sums in kept.values())
        assert ["Two", "Three"][found[1].count("+") - 1] + " ways lead to" in said
    if best == earlier:
        assert f"The best text is still {name_of(best)}, and" in said
    else:
        assert f"After this frame, {name_of(best)} has the largest total" in said
        assert f"Before it, the best text was {name_of(earlier)}." in said
    double = r"The text (\S+) has (\S+) twice in a row\. To get there from (\S+), a path"
    for who, token, parent in re.findall(double, said):
        assert who == parent + token
        assert parent.endswith(token)
    loser = [tokens for tokens in made if tokens not in kept][:1]
    if "There is a tie" in said and "list of words" not in said:
        assert sum(made[loser[0]]) == sum(list(kept.values())[-1])


def check_results(step, kept, frames, blank, words):
    rows = [row.select("td") for row in step.select("table.results tbody tr")]
    for (_, name, total, _, whole), (tokens, sums) in zip(rows, kept.items(), strict=True):
        assert as_text(text(name)) == tokens
        assert numbers(text(total)) == [close(sum(sums), 3)]
        assert numbers(text(whole)) == [close(oracle.whole(frames, tokens, blank), 3)]
    said = text(step.select_one(".lead"))
    answer = next(iter(kept))
    path = oracle.spell([max(frame, key=frame.get) for frame in frames], blank)
    spells = "the answer too" if path == answer else name_of(path)
    assert said.startswith(f"The answer is {name_of(answer)}, with")
    assert said.endswith(f"The likeliest path spells {spells}.")
    if len(frames) < 6 and oracle.is_allowed(answer, words, True):
        texts = oracle.brute_force(frames, blank)
        highest = max(p for tokens, p in texts.items() if oracle.is_allowed(tokens, words, True))
        assert ("No text is likelier" in said or "No allowed" in said) == (texts[answer] == highest)


def printed_frames(sheet, blank):
    frames = []
    for row in sheet.select("table.rows tbody tr"):
        entries = {text(entry.span): text(entry.b) for entry in row.select("li")}
        frames.append({name.replace("␣", " "): numbers(p)[0] for name, p in entries.items()})
    assert f"The token {blank} is the blank" in text(sheet)
    return [{token: oracle.Fraction(str(p)) for token, p in frame.items()} for frame in frames]


def check_worksheet(folder, blank):
    """It is solved from its printed numbers and rules, and the key has to agree."""
    sheet = page(folder / "worksheet.html")
    key = page(folder / "answers.html")
    frames = printed_frames(sheet, blank)
    said = text(sheet)
    if width := re.search(r"beam of width (\d+)", said):
        words = re.search(r"Only these words are allowed: (.*?)\.", said)
        steps = oracle.search(frames, int(width[1]), blank, words and words[1].split(", "))
        solved = {number: kept for number, (_, kept) in enumerate(steps, 1)}
        assert len(sheet.select("table.blank")) == len(solved)
    else:
        given = [list(map(text, row.select("td"))) for row in sheet.select(".sums-given tbody tr")]
        beam = {as_text(name): numbers(f"{first} {second}") for name, first, second, _ in given}
        after = oracle.extend(beam, frames[0], blank)
        asked = [as_text(text(row.td)) for row in sheet.select(".two-sums tbody tr")]
        number = int(re.search(r"after frame (\d+)", said)[1])
        solved = {number: {tokens: after[tokens] for tokens in asked}}
    for number, answers in solved.items():
        rows = [row.select("td") for row in key.select(f"#step-{number} table.sums tbody tr")]
        in_key = {
            as_text(text(row[0])): [numbers(text(cell))[-1] for cell in row[1:3]] for row in rows
        }
        for tokens, sums in answers.items():
            assert in_key[tokens] == pytest.approx(sums, rel=0.002)
        if width:
            assert [as_text(text(row[0])) for row in rows if text(row[4]) == "kept"] == list(
                answers
            )


def check_run(folder):
    settings = json.loads((folder / "trace.json").read_text("utf-8"))["settings"]
    frames = read_frames(folder.parent)
    blank = settings["blank"]
    words = settings["words"]
    beam = {(): (1, 0)}
    steps = oracle.search(frames, settings["width"], blank, words)
    for number, (made, kept) in enumerate(steps, 1):
        path = folder / f"step-{number}.html"
        has_a_new_best = next(iter(kept)) != next(iter(beam))
        assert path.exists() == (len(frames) <= 30 or has_a_new_best or number == len(frames))
        if path.exists():
            step = page(path)
            totals = check_sums(step, made, kept, beam, frames[number - 1])
            check_figure(step.select_one("svg.wide"), totals)
            check_ways(step.select_one("svg.wide"))
            check_sentences(step, made, kept, beam)
            if number == len(frames):
                check_results(step, kept, frames, blank, words)
        beam = kept
    check_worksheet(folder, blank)


def check(lesson):
    runs = [path.parent for path in lesson.glob("*/trace.json")]
    assert runs
    for run in runs:
        check_run(run)


@pytest.mark.parametrize("name", ["speech", "speech-two", "speech-cards"])
def test_the_course_s_pages(site, name):
    check(site / name)


@pytest.mark.parametrize("seed", range(14))
def test_the_pages_of_a_random_table(seed):
    frames = random_frames(seed)
    words = ["--words", write("w.txt", "a ab bb")] if seed % 3 == 2 and "a" in frames[0] else []
    beambook("build", frames_file(frames), "--blank", "_", "--widths", "1,3", *words)
    check(Path("site/t"))


@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [
        ("step-3.html", "=\xa00.368", "=\xa00.386"),
        ("step-3.html", "0.38\xa0×\xa00.40", "0.20\xa0×\xa00.40"),
        ("step-3.html", ">0.638</text>", ">0.683</text>"),
        ("step-3.html", "0.27 + 0.152", "0.27 + 0.252"),
        ("step-3.html", "0.40 = 0.216</text>", "0.40 = 0.261</text>"),
        ("step-3.html", ">cut<", ">kept<"),
        ("step-4.html", ">0.603<", ">0.602<"),
        ("step-4.html", "No text is likelier.", ""),
        ("worksheet.html", "<b>0.50</b>", "<b>0.45</b>"),
    ],
)
def test_a_wrong_page_is_caught(site, file, right, wrong):
    shutil.copytree(site / "speech", "speech")
    path = Path("speech/k2", file)
    assert right in path.read_text("utf-8")
    write(path, path.read_text("utf-8").replace(right, wrong))
    with pytest.raises(AssertionError):
        check_run(path.parent)


def test_the_lesson_s_decoder_runs_and_is_the_search(site, capsys):
    lesson = soup(site / "speech/index.html")
    code = lesson.select_one("pre").get_text()
    names = {}
    exec(code, names)
    assert capsys.readouterr().out == "{'to': 0.602, 'too': 0.162}\n"
    assert "texts to and too, with the totals 0.602 and 0.162" in text(lesson)
    assert names["frames"] == json.loads(json.dumps(read_frames(site / "speech"), default=float))
    assert len(code.partition("\nframes =")[0].strip().splitlines()) <= 25
    random = Random(0)
    for width in range(1, 6):
        frames = [{token: random.random() / 3 for token in "ab_"} for _ in range(3)]
        results = beam_search(frames, width, blank="_").results
        wanted = {"".join(one.tokens): round(one.probability, 4) for one in results}
        assert names["ctc_search"](frames, width) == wanted


def test_the_grid_and_the_bars_show_the_table(site):
    lesson = page(site / "speech/index.html")
    two_grid, two_bars, four_grid, four_bars, *_ = lesson.select("svg.wide")
    assert [text(label) for label in two_bars.select("text")] == [
        *("a", "a _", "_ a", "a a", "0.64"),
        *("(empty)", "_ _", "0.36"),
    ]
    assert len(two_grid.select("rect")) == 2 * 2 + 2
    blocks = [float(block["width"]) + 1.5 for block in four_bars.select("rect")[:3]]
    assert [block / blocks[0] for block in blocks] == pytest.approx(
        [1, 0.108 / 0.1296, 0.0864 / 0.1296], abs=0.01
    )
    labels = {(label["x"], label["y"]): text(label) for label in four_grid.select("text")}
    columns = {name: x for (x, _), name in labels.items() if name in "1234"}
    rows = {name: y for (_, y), name in labels.items() if name in ("t", "o", "blank")}
    for number, frame in enumerate(read_frames(site / "speech"), 1):
        for token, p in frame.items():
            assert float(labels[columns[str(number)], rows[token.replace("_", "blank")]]) == float(
                p
            )


@pytest.mark.parametrize("seed", range(6))
def test_nothing_overlaps_in_figures_or_on_slides(seed):
    random = Random(seed)
    tokens = [["a", "b"], list("ETAOINSHRDLUW "), AWKWARD, list("你好世界")][seed % 4] + ["<pad>"]
    sharpness = [1, 8, 30][seed % 3]
    logits = [[random.gauss(0, sharpness) for _ in tokens] for _ in range([4, 45][seed % 2])]
    run = beam_search(logits, [2, 9, 64][seed % 3], tokens=tokens, blank="<pad>", values="logits")
    say = catalogue(ROOT, ["en", "de", "zh"][seed // 2])
    with say.in_use():
        voice = Voice.of(say, run.source)
        lesson = lesson_on(say, "t", run.source, {"k": run.settings})
        figures = slide_figures(
            deck(voice, lesson, lesson.runs[0], "t", range(run.last - 1, run.last + 1))
        )
        draw = run.method.trees(voice, moments(run))
        for number in run.paged[:: 1 + run.last // 8]:
            tree = draw("", number)
            figures += [tree.wide, tree.narrow]
        columns = grid.columns_of(voice, likeliest_path(run.source).tokens, range(1, run.last + 1))
        figures.append(grid.grid(voice, columns, PHONE_WIDTH))
    assert [fault for figure in figures for fault in faults(figure)] == []


def test_a_repeated_token_starts_at_the_sum_that_it_is_multiplied_by():
    frames = [{"a": 0.5, "_": 0.5}, {"a": 0.6, "_": 0.4}, {"a": 0.7, "_": 0.3}]
    beambook("build", frames_file(frames), "--blank", "_", "--widths", "2")
    figure = page(Path("site/t/k2/step-3.html")).select_one("svg.wide")
    curves = [line["d"] for line in figure.select("path") if "c" in line["d"]]
    starts = [numbers(curve)[:2] for curve in curves]
    beam = [label for label in figure.select("text") if float(label["x"]) < starts[0][0]]
    beside = [text(min(beam, key=lambda label: abs(float(label["y"]) - y))) for _, y in starts]
    # The text a holds 0.60 that ends in its token, and 0.20 that ends in a blank.
    to_a = ["0.60", "a", "(empty)"]
    to_aa = ["0.20"]
    assert beside == [*to_a, *to_aa, "(empty)"]


def test_tokens_stay_text():
    frames = [dict.fromkeys(AWKWARD, 0.08)] * 2
    beambook("build", frames_file(frames), "--blank", "", "--widths", 12)
    for path in Path("site").rglob("*.html"):
        assert not page(path).select("script")
        assert "\x1b" not in path.read_text("utf-8")
    assert "<script>alert(1)</script>" in text(page(Path("site/t/k12/step-1.html")))


@pytest.mark.parametrize(
    "call",
    [
        *(
            "product(k2.answer)",
            "chances(k2.answer)",
            "products([k2.answer])",
            "k2.answer.prefix(1)",
        ),
        *(
            "ranks(k2, 1)",
            "whole_tree()",
            "answers()",
            "race(k2)",
            "thresholds(k2, 1)",
            "k2.places",
        ),
    ],
)
def test_what_needs_a_tree_is_refused_and_not_made_up(call):
    shutil.copytree(ROOT / "data", "data", ignore=shutil.ignore_patterns("[!s]*"))
    write("content/index.md", "---\ntitle: Home\n---\n")
    write(
        "content/lessons/mine.md",
        f"---\ntitle: M\ntable: speech-two.v1.json\n---\n{{{{ {call} }}}}\n",
    )
    assert re.search("a sum over many paths|grows a tree", refusal("build"))
