import pytest
from beambook import Mistake, beam_search, load_table
from beambook.tables.json_table import table_json
from beambook.tables.load import read_table
from support import AWKWARD, table, table_file, write


def following(model, *tokens):
    return {each.token: round(each.probability, 9) for each in model.choices(tokens)}


def test_suffix_takes_the_longest_context_and_the_empty_one_is_only_the_start():
    model = table({"": {"s": 1}, "b": {"x": 1}, "a b": {"y": 1}, "<s> b": {"z": 1}})
    found = [following(model, *tokens.split()) for tokens in ("", "c b", "c a b", "b", "c")]
    assert found == [{"s": 1}, {"x": 1}, {"y": 1}, {"z": 1}, {}]


def test_prefix_takes_the_whole_sequence():
    model = table({"": {"a": 1}, "a": {"a": 1}}, match="prefix")
    assert (following(model, "a"), following(model, "a", "a")) == ({"a": 1}, {})


def test_a_prompt_counts_in_neither_score_nor_length():
    model = table({"The": {"dog": 0.5}}, prompt=["The"])
    answer = beam_search(model, 1, alpha=1).answer
    assert (answer.tokens, answer.final_score) == (("dog",), pytest.approx(-0.693147))


@pytest.mark.parametrize(
    ("values", "row", "expected", "rest"),
    [
        ("probabilities", {"a": "1/4", "b": "50%"}, {"a": 0.25, "b": 0.5}, 0.25),
        ("probabilities", {"a": 0.51, "b": 0.51}, {"a": 0.51, "b": 0.51}, 0),
        ("counts", {"a": 3, "b": 1, "c": 0}, {"a": 0.75, "b": 0.25}, 0),
        ("weights", {"a": 3, "b": 1}, {"a": 3, "b": 1}, 0),
        ("ln", {"a": 0, "b": "-inf"}, {"a": 1}, 0),
    ],
)
def test_values(values, row, expected, rest):
    model = table({"": row}, values=values)
    assert (following(model), model.rows[0].rest) == (expected, rest)


def test_end_tokens_are_guessed_only_where_none_are_given():
    row = dict.fromkeys(["</S>", "<EOS>", "<end>", "EOS", "END", "end", "eos"], 0.1)
    assert table({"": row}).end == {"</S>", "<EOS>", "<end>", "EOS", "END"}
    assert table({"": row}, end=[]).end == set()
    assert load_table(table_file({"": row}, end=["END"]), end=["end"]).end == {"end"}


def test_a_written_table_reads_back_the_same():
    rows = {(): dict.fromkeys([*AWKWARD, "\ud800"], "1/13"), ("<s>", " "): {"a": "12.5%"}}
    first = table(rows, title="T", steps=3)
    second = load_table(write("again.json", table_json(first)))
    assert table_json(second) == table_json(first)
    assert following(second) == following(first)
    assert (following(second, " "), following(second, "a", " ")) == ({"a": 0.125}, {})


def test_each_fault_has_its_line():
    source = """{"schema_version": 2,
    "titel": "x",
    "rows": [
      {"context": ["a"], "next": {"x": NaN,
         "y": 0.1, "y": 0.2}},
      {"context": ["b"], "nxt": {}},
      {"context": ["a"], "next": {"x": -1, "z": true}}]}"""
    with pytest.raises(Mistake) as caught:
        load_table(write("t.json", source))
    for wanted in (
        "t.json: there is no start row",
        "line 1: schema_version is 2, but this beambook reads only version 1",
        'line 2: "titel" is an unknown field. Did you mean "title"?',
        'line 4: the number for "x" is "NaN"',
        'line 5: "y" is a duplicate',
        'line 6: "nxt" is an unknown field',
        'line 7: the row for "a" is a duplicate of line 4',
        'line 7: the number for "x" is -1',
        'line 7: the number for "z" is "true"',
    ):
        assert wanted in str(caught.value)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('{"rows": [\n}', "line 2: this is not valid JSON"),
        ("3", "a table must be a JSON object"),
        ("[]", "an array needs a list for each step"),
        ("{}", 'needs "rows"'),
        ("[" * 100_000, "nested too deeply|not valid JSON"),
        ('{"rows": [{"context": [], "next": {"a": 0}}]}', "no token with a probability above zero"),
        ('{"steps": 201, "rows": []}', '"steps" is wrong.*200'),
    ],
    ids=range(7),
)
def test_refused(source, message):
    with pytest.raises(Mistake, match=message):
        load_table(write("t.json", source))


def test_a_row_that_nothing_reaches_gets_a_warning():
    reading = read_table(write("t.csv", "context,token,p\n,house,1\nhuose,a,1\nhouse,b,1\n"))
    assert reading.warnings() == [
        't.csv, line 3: no sequence reaches the row for "huose". Did you mean "house"?'
    ]
