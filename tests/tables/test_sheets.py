from pathlib import Path

import pytest
from beambook import Mistake, beam_search, load_table
from beambook.tables.load import read_table
from support import write

FILES = Path(__file__).with_name("files")
CLEAN = {"": {"a": 0.75, "b c": 0.25}, "a": {"a": 0.5}}


def probabilities(table):
    return {
        " ".join(row.context): {each.token: round(each.probability, 12) for each in row.choices}
        for row in table.rows
    }


def read(text, **options):
    return load_table(write("t.csv", text), **options)


@pytest.mark.parametrize(
    "name", ["clean.csv", "excel-german.csv", "fractions.csv", "matrix-percent.tsv"]
)
def test_one_table_however_it_was_saved(name):
    run = beam_search(load_table(FILES / name), 2, steps=2)
    assert [(each.tokens, each.probability) for each in run.results] == [
        (("a", "dog"), pytest.approx(0.36)),
        (("the", "café"), pytest.approx(0.24)),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "context,token,probability\r\n,a,.75\r\n,b c,.25\r\na,a,.5",
        "context,token,probability\r,a,.75\r,b c,.25\ra,a,.5\r",
        "\ufeffCONTEXT , Token ,Probability\n\n<s>, a ,75 %\n<s>,b c,25%\n,,\na,a,1/2\n",
        ",context,token,probability\n0,,a,0.75\n1,,b c,0.25\n2,a,a,0.5\n",
        "probability,note,token,context\n0.75,x,a,\n0.25,,b c,\n0.5,,a,a\n",
        'context,token,probability\n,a,"0,75"\n,"b c","0,25"\na,a,"0,5"\n',
        "sep=;\nFrom;To;Probability (%)\nSTART;a;75\nSTART;b c;25\na;a;50\n",
        "Week 7, my table\n\ncontext\ttoken\tp\n\ta\t7.5E-1\n\tb c\t0.25\na\ta\t0.5\n",
        ",a,b c\n<bos>,0.75,0.25\na,0.5,\n",
        "A title;;\n;;\nfrom \\ to;a;b c\n<start>;3/4;0,25\na;50%;0\n",
        ",a,b c,Total\n<s>,0.75,0.25,1\na,0.5,0,0.5\nTotal,1.25,0.25,1.5\n",
        ",a,b c\n<s>,0.75,0.25\na,0.5,0\nSum,1.25,0.25\n",
        ",context,a,b c\n0,<s>,0.75,0.25\n1,a,0.5,-\n",
    ],
)
@pytest.mark.filterwarnings("ignore:.*looks like totals, so it is left out")
def test_a_habit_of_saving_changes_nothing(text):
    assert probabilities(read(text)) == CLEAN


def test_tokens_are_what_they_say():
    tokens = ["NA", "null", "007", "7", "True", "true", "1e3", " "]
    table = read("context,token,count\n" + "".join(f",{token},1\n" for token in tokens))
    assert probabilities(table) == {"": dict.fromkeys(tokens, 0.125)}


def test_totals_are_left_out_with_a_warning_and_the_word_total_is_not():
    margins = write("t.csv", ",a,b,Total\n<s>,3,1,4\nTotal,3,1,4\n")
    reading = read_table(margins, values="counts")
    assert probabilities(reading.table) == {"": {"a": 0.75, "b": 0.25}}
    assert ["looks like totals" in warning for warning in reading.warnings()] == [True, True]
    with pytest.warns(UserWarning, match='"total" is read as a token'):
        words = read(",a,total\n<s>,3,1\ntotal,1,1\n", values="counts")
    assert probabilities(words) == {
        "": {"a": 0.75, "total": 0.25},
        "total": {"a": 0.5, "total": 0.5},
    }


def test_a_mistyped_end_token_gets_a_warning_and_an_end_token_s_empty_row_none():
    reading = read_table(write("t.csv", ",a,</s>,<\\s>\n<s>,.5,.5,0\na,0,0,1\n</s>,0,0,0\n"))
    assert reading.warnings() == [
        r't.csv, line 3: "<\s>" has no row and is not an end token, so it is a dead end. Did you'
        ' mean "</s>"?'
    ]


def test_spaces_part_the_tokens_of_a_context():
    table = read("context,token,p\n,a,1\na,b,1\nb,x,1\na  b,y,1\n")
    assert beam_search(table, 1).answer.tokens == ("a", "b", "y")


def test_counts_may_have_thousands_separators():
    table = read('context,token,count\n,a,"3,000"\n,b,1000\n')
    assert probabilities(table) == {"": {"a": 0.75, "b": 0.25}}


def test_between_semicolons_a_comma_is_decimal_and_a_point_parts_thousands():
    decimal = read("context;token;count\n;a;1,500\n;b;0,5\n")
    assert probabilities(decimal) == {"": {"a": 0.75, "b": 0.25}}
    thousands = read("context;token;count\n;a;1.500\n;b;500\n")
    assert probabilities(thousands) == {"": {"a": 0.75, "b": 0.25}}


def test_a_count_that_is_only_near_the_sum_of_the_others_is_no_total():
    table = read(",a,b,c\n<s>,60,40,101\na,150,50,199\n", values="counts")
    assert [dict(row.entries) for row in table.rows] == [
        {"a": "60", "b": "40", "c": "101"},
        {"a": "150", "b": "50", "c": "199"},
    ]


def test_a_column_that_is_a_tenth_off_the_sum_of_fractions_is_no_total():
    table = read(",a,b,c\n<s>,1.5,1,2.75\na,2.5,2.5,5.5\n", values="weights")
    assert table.vocabulary == ["a", "b", "c"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_has_to_be_named(encoding):
    path = Path("t.csv")
    path.write_text("context,token,p\n,café,1\n", encoding)
    with pytest.raises(Mistake, match=r"t\.csv.*not UTF-8 text.*--encoding"):
        load_table(path)
    assert probabilities(load_table(path, encoding=encoding)) == {"": {"café": 1}}


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("refused-duplicate.csv", r'line 5: "dog" after "the" is a duplicate of line 4\. Keep'),
        ("refused-no-start.csv", r"no start row\. Add"),
        ("refused-sum.csv", r"line 2: .* sum to 1\.3.*counts.*weights"),
    ],
)
def test_refused_file(name, message):
    with pytest.raises(Mistake, match=f"{name}.*{message}"):
        load_table(FILES / name)


def test_all_faults_come_in_one_go():
    with pytest.raises(Mistake) as caught:
        read("context,token,p\na,x,-0.1\na,y,NaN\n\na,x,0.2\nb,x,0,5\nb,,0.5\nb,y,1/0\n")
    wanted = [
        "t.csv: there is no start row",
        't.csv, line 2: the number for "x" in cell C2 is -0.1, which is negative',
        't.csv, line 3: the number for "y" in cell C3 is "NaN"',
        't.csv, line 5: "x" after "a" is a duplicate of line 2',
        "t.csv, line 6: this line has more cells than the header",
        "t.csv, line 7: this line has a number and no token",
        't.csv, line 8: the number for "y" in cell C8 is "1/0"',
        "t.csv, line 6: if 0,5 in cell C6 is one number",
        "t.csv, line 6: the comma in 0,5",
    ]
    assert [p[: len(w)] for p, w in zip(caught.value.problems, wanted, strict=True)] == wanted


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no table was found"),
        ("context,token,p\n<s>,a,.5\n<s>,c,.2\n,b,.2\n", "An empty context means the start"),
        ("context,token,p\n<s>,a,60\n<s>,b,40\n", "If they are percentages, put % after each"),
        ("just some words\n", "no table was found"),
        ('context,token,p\n,"a,1\n', "line 2: a cell is quoted wrongly"),
        (",a,a\n<s>,0.5,0.5\n", 'line 1: the column "a" is a duplicate'),
        (",a\n<s>,1\na,1\na,1\n", 'line 4: the row for "a" is a duplicate of line 3'),
    ],
)
def test_refused_text(text, message):
    with pytest.raises(Mistake, match=message):
        read(text)
