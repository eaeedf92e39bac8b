"""Totals, turned matrices, trigrams and bare rows, and the cells that none of them uses."""

import pytest
from beambook import beam_search
from beambook.tables.load import read_table
from support import beambook, chances, write

COUNTED = {"": {"x": 0.7, "y": 0.3}, "x": {"x": 0.25, "y": 0.75}, "y": {"x": 0.9, "y": 0.1}}
STEPS = {"1": {"x": 0.7, "y": 0.3}, "2": {"x": 0.25, "y": 0.75}, "3": {"x": 0.9, "y": 0.1}}


def read(lines, **options):
    reading = read_table(write("t.csv", lines.replace(" / ", "\n")), **options)
    return chances(reading.table), " ".join(reading.draft.notes)


@pytest.mark.parametrize(
    "lines",
    [
        ",x,y,Total / <s>,7,3,10 / x,2,6, / y,9,1,10",  # incomplete
        ",x,y,Total / <s>,7,3,10 / x,2,6,7 / y,9,1,10",  # out of date
        ",x,y,Total / <s>,7,3,=B2+C2 / x,2,6,=B3+C3 / y,9,1,=B4+C4",
        ",x,Row sum,y / <s>,7,10,3 / x,2,8,6 / y,9,10,1",  # not last
        ",x,y, / <s>,7,3,10 / x,2,6,8 / y,9,1,10",  # unlabelled
        ",x,y / <s>,7,3 / x,2,6 / y,9,1 / ,18,10",
        ",x,y / Total:,18,10 / <s>,7,3 / x,2,6 / y,9,1",
        ",x,y,Total / <s>,7,3,10 / x,2,6,8 / y,9,1,10 / Total,18,9,28",
        "a,b,c / <s>,Total,10 / <s>,x,7 / <s>,y,3 / x,x,2 / x,y,6 / y,x,9 / y,y,1 / y,Total,10",
    ],
)
def test_totals_never_become_a_token_or_a_row(lines):
    rows, said = read(lines, values="counts")
    assert rows == COUNTED
    assert "looks like totals, so it is left out" in said


def test_unlabelled_totals_do_not_become_the_start():
    rows, said = read(",x,y / x,2,6 / y,9,1 / ,11,7", prompt=["x"])
    assert list(rows) == ["x", "y"]
    assert "line 4: the row with no label looks like totals" in said
    rows, said = read(",x,y / ,11,7 / x,2,6 / y,9,1")
    assert list(rows) == ["", "x", "y"]
    assert "line 2: the row with no label is read as the start. If it holds totals" in said


@pytest.mark.parametrize(
    ("totals", "start"),
    [
        ("drop", {"x": 0.75, "y": 0.25}),
        ("divide", {"x": 0.5, "y": 0.167}),
        ("keep", {"x": 0.3, "y": 0.1, "Total": 0.6}),
    ],
)
def test_the_option_says_what_totals_are(totals, start):
    assert read(",x,y,Total / <s>,3,1,6", values="counts", totals=totals) == ({"": start}, "")


@pytest.mark.parametrize(
    "lines",
    [
        ",step,x,y / 0,1,7,3 / 1,2,2,6 / 2,3,9,1",
        ",t,x,y / 0,3,9,1 / 1,1,7,3 / 2,2,2,6",
        "id,x,y,Position / 1,7,3,1 / 2,2,6,2 / 3,9,1,3",
    ],
)
def test_a_column_of_steps_beside_an_index_is_no_token(lines):
    assert read(lines)[0] == STEPS


def test_a_column_that_counts_up_under_an_unknown_name_gets_a_warning():
    assert '"Zeit" counts up' in read(",Zeit,x,y / 0,1,7,3 / 1,2,2,6 / 2,3,9,1")[1]


@pytest.mark.parametrize(
    ("corner", "options", "after_x", "note"),
    [
        ("next \\ previous", {}, {"x": 0.1, "y": 0.5}, "use --contexts side"),
        ("to/from", {"contexts": "side"}, {"x": 0.1, "y": 0.3}, ""),
        ("from\\to", {}, {"x": 0.1, "y": 0.3}, ""),
        ("", {"contexts": "top"}, {"x": 0.1, "y": 0.5}, ""),
    ],
)
def test_the_corner_says_which_way_round_a_matrix_is(corner, options, after_x, note):
    rows, said = read(f"{corner},x,y / x,.1,.3 / y,.5,.4", prompt=["x"], **options)
    assert rows["x"] == after_x
    assert note in said if note else not said


def test_a_square_matrix_is_turned_if_only_the_start_s_column_has_numbers():
    rows, _ = read(",<s>,x,y / <s>,0,0,0 / x,.7,.25,.9 / y,.3,.75,.1")
    assert rows == COUNTED


def test_columns_that_sum_to_1_get_a_warning():
    _, said = read(",x,y / x,.1,.6 / y,.9,.4", prompt=["x"], values="weights")
    assert "use --contexts top" in said


@pytest.mark.parametrize("header", ["previous,current,next", "prev word,word,next word"])
def test_a_list_of_trigrams(header):
    rows, said = read(f"{header},p / <s>,<s>,x,1 / <s>,x,y,1 / x,y,</s>,1")
    assert (rows, said) == ({"": {"x": 1}, "x": {"y": 1}, "x y": {"</s>": 1}}, "")


@pytest.mark.parametrize(
    "text",
    [
        "token,probability\ntea,.5\nmilk,.3\nrum,.2",
        "Wort;Anteil\ntea;0,5\nmilk;0,3\nrum;0,2",
        "tea,50%\nmilk,30%\nrum,20%",
        "- tea: 0,5\n- milk: 0,3\n- rum: 0,2",
        "token,rank,probability\ntea,1,.5\nmilk,2,.3\nrum,3,.2",
        "token,tea,milk,rum\nlogit,0,-.5,-.9\nprobability,.5,.3,.2",
        '{"tea": 0.5, "milk": 0.3, "rum": 0.2}',
    ],
)
def test_one_bare_row_is_a_table_of_one_step(text):
    reading = read_table(write("t.txt", text))
    assert chances(reading.table) == {"": {"tea": 0.5, "milk": 0.3, "rum": 0.2}}
    assert (reading.table.steps, reading.warnings()) == (1, [])


def test_a_bare_row_can_have_a_prompt_or_digits_or_come_from_python():
    assert read("token,p / tea,1", prompt=["I", "like"])[0] == {"I like": {"tea": 1}}
    assert read("token,p / 1,.5 / 2,.5")[0] == {"": {"1": 0.5, "2": 0.5}}
    assert beam_search({"tea": 0.4, "milk": 0.6}, 1).answer.tokens == ("milk",)


def test_the_summary_names_all_that_is_not_in_the_table():
    text = "Week 3\nby Kim\n,from,to,p,note\n0,<s>,x,1,\n1,x,y,1,rare\n"
    said = beambook("decode", write("t.csv", text), "--width=1", "--steps=2").stderr
    assert said.endswith(
        'Not in the table: above the table, cell A1 ("Week 3"); above the table, cell A2 ("by'
        ' Kim"); the column A, from cell A4 ("0") on; the column "note", from cell E5 ("rare")'
        " on.\n"
    )


def test_totals_under_other_names():
    assert read("token,count / x,7 / y,3 / Total words,10")[0] == {"": COUNTED[""]}
    assert '"N" is read as a token' in read("token,count / x,6 / y,3 / z,1 / N,10")[1]
    partly_shown = ",x,y,N / <s>,7,3,20 / x,2,6,10 / y,9,1,40"
    assert "--totals divide" in read(partly_shown)[1]
    assert read(partly_shown, totals="divide")[0]["x"] == {"x": 0.2, "y": 0.6}


def test_a_list_s_column_of_totals_divides_on_request():
    lines = "context,token,count,total / <s>,x,7,20 / <s>,y,3,20 / x,y,1,4"
    assert "use --totals divide" in read(lines)[1]
    assert read(lines, totals="divide")[0] == {"": {"x": 0.35, "y": 0.15}, "x": {"y": 0.25}}


def test_a_footnote_is_named():
    assert '"* made up" has no token' in read("context,token,p / <s>,x,1 / * made up")[1]
    reading = read_table(write("t.csv", ",x\n<s>,1\nx,\n* made up\n"))
    assert reading.draft.left_out == ['line 4 ("* made up"), which has no numbers']


def test_digits_across_the_top_are_tokens():
    rows, _ = read(",</s>,1,t / <s>,6,4, / 1,1,3, / t,2,2,4")
    assert rows[""] == {"</s>": 0.6, "1": 0.4}


@pytest.mark.parametrize(
    "text",
    [
        "  from  to    p\n0  <s> the  0.6\n1  <s>   a  0.4\n2  the   a  1.0",
        " from  to p\n1   <s>  the 0.6\n2   <s>    a 0.4\n3   the    a 1",
        "context token  prob\n    <s>   the   0.6\n    <s>     a   0.4\n    the     a   1.0\n",
        '"context" "token" "prob"\n"1" "<s>" "the" 0.6\n"2" "<s>" "a" 0.4\n"3" "the" "a" 1\n',
        "0,1,2\n<s>,the,0.6\n<s>,a,0.4\nthe,a,1\n",
        "<s> the 0,6\n<s> a 0,4\nthe a 1\n",
        "Level 1,Level 2,Probability\nthe,,0.6\n,a,1\na,,0.4\n",
    ],
)
def test_what_pandas_and_r_print_and_people_type(text):
    assert read(text) == ({"": {"the": 0.6, "a": 0.4}, "the": {"a": 1}}, "")


@pytest.mark.parametrize(
    "text",
    [
        ',0\nthe,.6\n",",.4',
        'id,token,p\n9, the,.6\n4,",",.4',
    ],
)
def test_one_row_as_programs_write_it(text):
    rows, said = read(text)
    assert (list(rows.values()), said) == ([{"the": 0.6, ",": 0.4}], "")


@pytest.mark.parametrize("start", ["<s>", ""])
@pytest.mark.parametrize("last", [",Total,20", ",,20", ",,=SUM(C2:C4)"])
def test_the_sum_under_a_whole_list_is_left_out(start, last):
    rows, said = read(f"from,to,count / {start},x,7 / {start},y,3 / x,y,10 / {last}")
    assert rows == {"": COUNTED[""], "x": {"y": 1}}
    assert "line 5: this line looks like a total" in said
    assert read("word,count / x,7 / y,3 / ,10")[0] == {"": COUNTED[""]}


def test_further_tokens_or_steps_in_a_line_get_a_warning():
    assert 'cell F1 ("p") are not read' in read("step,token,p,step,token,p / 1,x,1,2,y,1")[1]
    assert "numbers of steps" in read("context,step,x,y / <s>,1,7,3 / x,2,2,6 / y,2,9,1")[1]


def test_punctuation_in_a_tree():
    rows, _ = read('he .5 /   , .4 /   : .2 /   " .1 /   - .2 /   + .1')
    assert rows["he"] == {",": 0.4, ":": 0.2, '"': 0.1, "-": 0.2, "+": 0.1}
