"""Numbers that are not plain probabilities, and the advice that leads to their reading."""

import math
import re

import pytest
from beambook import Mistake, beam_search
from beambook.tables.load import read_table
from support import beambook, chances, refusal, write

# A tree, by the number of each last token.
TREE = {"": {"we": 0.5, "you": 0.25}, "we": {"sing": 0.6, "hum": 0.2}, "you": {"hum": 0.8}}
TOTALS = {"we": 0.5, "we sing": 0.3, "we hum": 0.1, "you": 0.25, "you hum": 0.2}
SPELLINGS = {
    "probabilities": str,
    "percentages": lambda p: f"{100 * p:g}",
    "ln": lambda p: f"{math.log(p):.6f}",
    "log10": lambda p: f"{math.log10(p):.6f}",
    "nll": lambda p: f"{-math.log(p):.6f}",
    "nll10": lambda p: f"{-math.log10(p):.6f}",
    "nll2": lambda p: f"{-math.log2(p):.6f}",
}


def read(text, **options):
    reading = read_table(write("t.txt", text), **options)
    return chances(reading.table), " ".join(reading.draft.notes)


def as_a_tree(numbers):
    lines = (f"{'  ' * s.count(' ')}{s.split()[-1]} {number}" for s, number in numbers.items())
    return "\n".join(lines)


def as_a_list(numbers):
    return "sequence,score\n" + "".join(f"{s},{number}\n" for s, number in numbers.items())


@pytest.mark.parametrize("layout", [as_a_tree, as_a_list])
@pytest.mark.parametrize("values", SPELLINGS)
def test_running_totals_get_a_warning_and_their_option_undoes_them(layout, values):
    text = layout({sequence: SPELLINGS[values](p) for sequence, p in TOTALS.items()})
    assert "use --running-totals" in read(text, values=values)[1]
    assert "running" not in read(text, values=values, running_totals=False)[1]
    rows, said = read(text, values=values, running_totals=True)
    assert rows == TREE
    assert "running" not in said


def test_a_tree_of_single_tokens_gets_no_such_warning():
    assert read("we .5\n  sing .6\n  hum .2\nyou .25\n  hum .8\n") == (TREE, "")
    assert read("we .9\n  sing .5\n  hum .5\nyou .1\n")[1] == ""


def test_a_list_of_only_whole_sequences():
    text = "we sing,.3\nwe hum,.1\nyou hum now,.2\n"
    assert "use --running-totals" in refusal("decode", write("t.csv", text), "--width=1")
    table = read_table(write("t.csv", text), running_totals=True).table
    found = [(" ".join(one.tokens), one.probability) for one in beam_search(table, 3).results]
    wanted = [("we sing", 0.3), ("you hum now", 0.2), ("we hum", 0.1)]
    assert found == [(sequence, pytest.approx(p)) for sequence, p in wanted]


def test_a_running_total_cannot_rise_and_counts_have_none():
    with pytest.raises(Mistake, match='line 2: the number for "b" makes it likelier than "a"'):
        read("a .3\n  b .4\n", running_totals=True)
    with pytest.raises(Mistake, match="needs a tree or a list of probabilities"):
        read("a 3\n  b 2\n", running_totals=True, values="counts")


def follow_the_advice(path):
    """The answer, once the first options that an error names are given."""
    said = refusal("decode", path, "--width=2")
    options = re.search(r"use (--values \w+(?: --running-totals)?)", said)[1].split()
    return beambook("decode", path, "--width=2", *options).stdout.splitlines()[-2].split()


def test_the_advice_for_a_drawn_tree_leads_to_its_own_numbers():
    text = as_a_tree({sequence: f"{math.log(p):.1f}" for sequence, p in TOTALS.items()})
    assert follow_the_advice(write("t.txt", text))[:4] == ["1", "we", "sing", "-1.200"]


@pytest.mark.parametrize(
    "spell",
    [
        *list(SPELLINGS.values())[1:3],
        SPELLINGS["nll"],
        SPELLINGS["nll2"],
        lambda p: math.log(p) + 1.5,
    ],
)
def test_the_advice_for_one_row_leads_to_its_probabilities(spell):
    lines = (
        f"<s>,{token},{spell(p)}\n" for token, p in {"a": 0.625, "b": 0.25, "c": 0.125}.items()
    )
    assert follow_the_advice(write("t.csv", "x,y,z\n" + "".join(lines)))[-1] == "0.625"


@pytest.mark.parametrize(
    ("header", "numbers", "wanted", "note"),
    [
        ("logit", "1.0986 0", [0.75, 0.25], ""),
        ("Raw logits", "2.0986 1", [0.75, 0.25], ""),
        ("NLL", ".2877 1.3863", [0.75, 0.25], ""),
        ("-log p", ".2877 1.3863", [0.75, 0.25], ""),
        ("neg_log_prob", ".2877 1.3863", [0.75, 0.25], ""),
        ("surprisal (bits)", "1 2", [0.5, 0.25], ""),
        ("-log10 p", "1 2", [0.1, 0.01], ""),
        ("log p (base 2)", "-1 -2", [0.5, 0.25], ""),
        ("surprisal", "1 2", [0.368, 0.135], "use --values nll10 or --values nll2"),
        ("cost", "1 1", [0.368, 0.368], "use --values nll2"),
        ("Frequency (%)", "50 30", [0.5, 0.3], ""),
        ("frequency", "50% 30%", [0.5, 0.3], ""),
        ("frequency", ".5 .3", [0.625, 0.375], "use --values probabilities"),
        ("%", "50% .3", [0.5, 0.003], "use --values probabilities"),
        ("weight", "1,200 300", [1.2, 300], "cell C2 is 1,200, which is read as 1.2. If"),
        ("weight", "1,200 0.5", [1200, 0.5], "use --decimal comma"),
        ("weight", "1,200 0,5", [1.2, 0.5], ""),
        ("weight", "1,200,000 1.200,5", [1200000, 1200.5], ""),
        ("count", "1,200 300", [0.8, 0.2], ""),
        ("count", "1.200 300", [0.8, 0.2], "use --decimal point"),
        ("p", "1,000 0", [1], ""),
    ],
)
def test_what_a_header_says_of_its_numbers(header, numbers, wanted, note):
    first, second = numbers.split()
    rows, said = read(f"context\ttoken\t{header}\n<s>\ta\t{first}\n<s>\tb\t{second}\n")
    assert list(rows[""].values()) == wanted
    assert note in said if note else not said


@pytest.mark.parametrize(
    ("header", "number", "options", "wanted"),
    [
        ("weight", "1,200", {"decimal": "point"}, 1200),
        ("weight", "1.200", {"decimal": "comma"}, 1200),
        ("weight", "1,200", {"decimal": "comma"}, 1.2),
        ("p (%)", "0.5", {"values": "probabilities"}, 0.5),
        ("p (%)", "50", {"values": "probabilities"}, 0.5),
        ("p (%)", "1", {"values": "percentages"}, 0.01),
    ],
)
def test_an_option_settles_the_doubt(header, number, options, wanted):
    text = f"context\ttoken\t{header}\n<s>\ta\t{number}\n"
    assert read(text, **options) == ({"": {"a": wanted}}, "")


def test_a_short_branch_of_running_totals_may_have_been_cut_off():
    text = "a .5\n  b .2\nc .4\n"
    assert 'line 3: "c" and every other short branch' in read(text, running_totals=True)[1]
    assert read(text, running_totals=True, leaves="drop")[1] == ""
    assert read(text.replace("c", "</s>"), running_totals=True)[1] == ""


@pytest.mark.parametrize(
    "text",
    [
        "step,beam,p\n1,we,.5\n1,you,.25\n2,we sing,.3\n2,we hum,.1\n2,you hum,.2\n",
        "we .5\n  we sing .3\n  we hum .1\nyou .25\n  you hum .2\n",
        "we: .5\nyou: .25\nwe sing: .3\nwe hum: .1\nyou hum: .2\n",
        "we,.5\nyou,.25\nwe → sing,.3\nwe → hum,.1\nyou → hum,.2\n",
    ],
)
def test_whole_sequences_in_the_place_of_tokens(text):
    assert read(text, running_totals=True)[0] == TREE
    assert "--running-totals" in everything_said(write("t.txt", text))


def everything_said(path):
    try:
        return " ".join(read_table(path).warnings())
    except Mistake as mistake:
        return str(mistake)


def test_steps_of_single_tokens_have_no_running_totals():
    with pytest.raises(Mistake, match="has a row for each step"):
        read("step,token,p\n1,a,.5\n2,b,.2\n", running_totals=True)


@pytest.mark.parametrize("text", ["Logits\nword,score\na,.5\nb,.2", "logit,a,b\n1,.5,.2\n2,.1,.1"])
def test_a_title_or_a_corner_that_names_a_kind_gets_a_warning(text):
    assert "use --values logits" in read(text)[1]
    assert "logits" not in read(text, values="probabilities")[1]


@pytest.mark.parametrize(
    ("lines", "options"),
    [
        (",a,inf\n,b,-inf", {}),
        (",a,1e308\n,b,1e308", {"values": "probabilities"}),
        (",a,", {"values": "ln", "running_totals": True}),
    ],
)
def test_extreme_or_missing_numbers_are_refused_in_words(lines, options):
    with pytest.raises(Mistake, match="line 2"):
        read(f"context,token,count\n{lines}", **options)
