"""Random cases for the rest of the family, and readers that hold their pages to the oracle."""

import json
import math
import re
from random import Random

import family_oracle as oracle
import pytest
from beambook import load_table
from markup import parse
from support import random_case, table_file, text, write

PATTERNS = [r"[ab]( [a-d])*", r".* [bc]", r"[a-d]( [a-d])?( a)?", r"(a|b|c)( (a|b))+", r"[^d]*"]
NUMBER = r"−?\d+(?:\.\d+)?"


def random_table(seed):
    return load_table(table_file(random_case(seed)[0], values="counts"))


def random_option(name, table, seed):
    random = Random(f"{name} {seed}")
    tokens = [token for token in table.vocabulary if token not in table.end] or ["a"]
    if name == "require":
        lengths = random.choice([[1], [1], [2], [1, 1], [2, 1]])
        return list(dict.fromkeys(" ".join(random.choices(tokens, k=n)) for n in lengths))
    if name == "judge":
        made = [one for made, _ in oracle.steps(table, {"width": 9, "steps": 3}) for one in made]
        listed = [one for place, one in enumerate(made) if not place or random.random() < 0.7]
        return {" ".join(tokens): random.choice([0, 0.2, 0.5, 1, -3]) for tokens, _ in listed}
    if name == "words":
        return random.sample(oracle.LETTERS, 3)
    return random.choice(PATTERNS)


def as_flags(options):
    flags = []
    for name, value in options.items():
        if name == "words":
            value = write("words.txt", "\n".join(value))
        if name == "judge":
            value = write("judge.json", json.dumps(value))
        values = value if name == "require" else [value]
        flags += [f"--{name.replace('_', '-')}={one}" for one in values]
    return flags


def number(words):
    return float(words.replace("−", "-"))


def name_of(tokens):
    return " ".join(tokens)


def step_page(folder, step):
    page = parse((folder / f"step-{step}.html").read_text("utf-8"))
    return page, text(page.main).partition("Before you")[0]


def drawn_lines(page):
    """Of the step's wide figure: each line's name, the length of its bar, and its two labels."""
    figure = page.select_one("figure.tree svg.wide")
    shapes = figure.select("text, rect")
    for place, shape in enumerate(shapes):
        if shape.get("height") == "15":
            before = [text(label) for label in shapes[place - 2 : place]]
            name = before[0] if before[1] == "★" else before[1]
            yield name, float(shape["width"]), text(shapes[place + 1]), text(shapes[place + 2])


def check_rankings(page, banks):
    for shown, (ranking, room) in zip(page.select("table.ranking"), banks.values(), strict=True):
        rows = [row for row in shown.select("tr[data-fate]") if row["data-fate"] != "blocked"]
        for row in rows:
            place = int(text(row.select("td")[0]).rstrip("="))
            assert text(row.select_one(".seq")) == name_of(ranking[place - 1][0])
            assert (row["data-fate"] != "cut") == (place <= room)


def check_banks(page, said, made, banks, options):
    places = {name_of(one[0]): place for place, one in enumerate(oracle.by_score(made), 1)}
    chances = {name_of(tokens): math.exp(score) for tokens, score in made}
    kept = {
        name_of(tokens): number
        for number, (ranking, room) in banks.items()
        for tokens, _ in ranking[:room]
    }
    required = oracle.phrases(options)
    captions = [text(table.caption) for table in page.select("table.ranking")]
    assert [int(caption.split()[1]) for caption in captions] == list(banks)
    rescued = re.findall(r"candidates, (.*?) would be (\d+).*? only within bank (\d+)", said)
    assert bool(rescued) == any(places[name] > options["width"] for name in kept)
    for name, place, bank in rescued:
        assert (int(place), int(bank)) == (places[name], kept[name])
        assert int(place) > options["width"]
    falls = r"([a-z ]+) does not go on with the phrase.*? from bank (\d+) to bank (\d+)"
    for name, before, after in re.findall(falls, said):
        tokens = tuple(name.split())
        assert int(before) == oracle.bank(tokens[:-1], required)
        assert int(before) > int(after) == oracle.bank(tokens, required)
    if "so it is in the top bank" in said or "The top bank holds" in said:
        assert sum(map(len, required)) in banks
    if "No candidate of this step has" in said:
        assert sum(map(len, required)) not in banks
    lines = list(drawn_lines(page))
    unit = max(length for _, length, *_ in lines) / max(chances[name] for name, *_ in lines)
    for name, length, chance, aside in lines:
        assert number(chance) == pytest.approx(chances[name], rel=0.01)
        assert int(re.search(r"\d+", aside)[0]) == places[name]
        assert length == pytest.approx(max(2, unit * chances[name]), abs=1.5)


def check_judge(page, said, made, banks, options):
    ((ranking, room),) = banks.values()
    values = {name_of(tokens): oracle.value(tokens, options["judge"]) for tokens, _ in made}
    chances = {name_of(tokens): math.exp(score) for tokens, score in made}
    kept = [name_of(tokens) for tokens, _ in ranking[:room]]
    likeliest = [name_of(tokens) for tokens, _ in oracle.by_score(made)[:room]]
    overruled = rf"scores, (.*?) would be kept and (.*?) would be cut.*? ({NUMBER}) and ({NUMBER})"
    found = re.findall(overruled, said)
    assert bool(found) == (set(kept) != set(likeliest))
    for dropped, promoted, low, high in found:
        assert dropped in set(likeliest) - set(kept)
        assert promoted in set(kept) - set(likeliest)
        assert (number(low), number(high)) == (values[dropped], values[promoted])
    for value, first, second in re.findall(rf"gives ({NUMBER}) to both (.*?) and (.*?)\. ", said):
        assert number(value) == values[first] == values[second]
        assert (first in kept, second in kept) == (True, False)
        assert chances[first] > chances[second]
    lines = list(drawn_lines(page))
    for name, _, value, aside in lines:
        assert number(value) == values[name]
        assert float(aside.rpartition(" ")[2]) == pytest.approx(chances[name], rel=0.01)
    lengths = [length for _, length, *_ in lines]
    assert lengths == sorted(lengths, reverse=True)


def check_matrix(page, said, texts):
    """`texts` are the results without their end tokens, in the order of the method."""
    means = oracle.agreements(texts)
    figure = page.select_one("figure.whole svg.wide")
    labels = [text(label) for label in figure.select("text")]
    percents = [int(label[:-1]) for label in labels if re.fullmatch(r"\d+%", label)]
    assert percents == pytest.approx([100 * float(mean) for mean in means], abs=0.51)
    cells = [text(label) for label in figure.select("rect[opacity] + text")]
    wanted = [
        100 * float(oracle.overlap(one, other))
        for here, one in enumerate(texts)
        for there, other in enumerate(texts)
        if here != there
    ]
    assert list(map(int, cells)) == pytest.approx(wanted, abs=0.51)
    if len(texts) == 1:
        assert "nothing to compare" in said
        return
    winner = means.index(max(means))
    name = re.search(r"(?:result|sample) (\w+) agrees most", said)[1]
    assert name in (str(winner + 1), chr(ord("A") + winner))
    told = int(re.search(r"overlap with the others is (\d+)%", said)[1])
    assert told == pytest.approx(100 * float(max(means)), abs=0.51)
    rivals = [one for one, mean in zip(texts, means, strict=True) if mean == max(means)]
    assert ("exactly the same mean" in said) == (len(set(rivals)) > 1)
    if name.isdigit():
        assert ("ranked it first too" in said) == (winner == 0)


def check_calls(said, model, judge):
    told = re.search(r"made (\w+) calls? to the model, and (\d+) to the judge", said)
    assert (told[1].replace("one", "1"), int(told[2])) == (str(model), judge)


def check_search(folder, table, options):
    """`options` leave the beam as the oracle has it: shrinking, unpruned, and in one piece."""
    every_step = list(oracle.steps(table, options))
    for step, (made, banks) in enumerate(every_step, 1):
        page, said = step_page(folder, step)
        check_rankings(page, banks)
        if "require" in options:
            check_banks(page, said, made, banks, options)
        if "judge" in options:
            check_judge(page, said, made, banks, options)
        for rule, names in re.findall(r"The (pattern|list of words) blocks ([^.]*)\.", said):
            for name in re.split(", | and ", names):
                if "other" not in name:
                    only = "pattern" if rule == "pattern" else "words"
                    alone = {only: options[only], "steps": options["steps"]}
                    assert oracle.is_blocked(table, tuple(name.split()), alone)
    if "judge" in options and "no result" not in said:
        trace = json.loads((folder / "trace.json").read_text("utf-8"))
        asked = sum(step["fan_out"] + len(step["dead_ends"]) for step in trace["steps"])
        judged = sum(len(made) for made, _ in every_step)
        check_calls(said, asked + len(trace["dead_ends"]), judged)


def check_end(folder, table, options):
    """What the last page says of the answer, for any search."""
    trace = json.loads((folder / "trace.json").read_text("utf-8"))
    page, said = step_page(folder, len(trace["steps"]))
    results = [tuple(result["tokens"]) for result in trace["results"]]
    assert all(oracle.obeys(table, tokens, options) for tokens in results)
    assert ("has no result" in said) == (not results)
    if not results:
        assert "The answer is" not in said
        assert not page.select("tr.answer")
        return
    assert f"The answer is {name_of(results[0])}" in said
    if "choose" in options:
        alpha = options.get("alpha", 0)

        def order(result):
            return -round(result["score"] / len(result["tokens"]) ** alpha, 8), result["id"]

        in_order = sorted(trace["results"], key=order)
        check_matrix(page, said, [oracle.text_of(table, one["tokens"]) for one in in_order])
    if "choose" in options or "judge" in options:
        assert "★" not in said
        assert "best sequence" not in said
    elif not options.keys() & {"alpha", "blocked"}:
        complete = oracle.everything(table, options)
        is_best = complete and trace["results"][0]["score"] == pytest.approx(complete[0][1])
        if complete and "This answer ranks 1st" in said:
            assert is_best
        if complete and re.search(r"The best is|One of the best is", said):
            assert not is_best or "dead end" in said


def check_samples(folder, table, options):
    trace = json.loads((folder / "trace.json").read_text("utf-8"))
    samples = sorted(trace["samples"], key=lambda sample: sample.get("drawn", 0))
    rules = {name: options[name] for name in ("pattern", "words", "steps") if name in options}
    for sample in samples:
        for length, draw in enumerate(sample["steps"]):
            before = (tuple(sample["tokens"][:length]), 0)
            allowed = {
                one[0][-1]: math.exp(one[1]) for one in oracle.children(table, before, rules)
            }
            total = sum(allowed.values())
            assert draw["choices"] == pytest.approx({t: p / total for t, p in allowed.items()})
    page, said = step_page(folder, max(len(sample["steps"]) for sample in samples))
    samples = [one for one in samples if oracle.obeys(table, one["tokens"], rules)]
    if not samples:
        assert "The answer is" not in said
        return
    if "choose" in options:
        check_matrix(page, said, [oracle.text_of(table, one["tokens"]) for one in samples])
    if "judge" in options:
        seen = [one for one in samples if one["ending"] == "finished"] or samples
        pairs = [(tuple(one["tokens"]), one["score"]) for one in seen]
        tokens, _ = oracle.ranked(pairs, options)[0]
        assert tuple(trace["samples"][0]["tokens"]) == tokens
        value = re.search(
            rf"The answer is {re.escape(name_of(tokens))} ?, with the value ({NUMBER})", said
        )
        assert number(value[1]) == oracle.value(tokens, options["judge"])
        draws = sum(len(one["steps"]) + (one["ending"] == "dead-end") for one in samples)
        check_calls(said, draws, len(seen))


def sheet_and_key(folder):
    files = (folder / "worksheet.html", folder / "answers.html")
    return [parse(file.read_text("utf-8")) for file in files]
