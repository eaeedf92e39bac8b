"""Each rule for reading a sheet, with the exact numbers and messages that it gives."""

import pytest
from beambook import Mistake
from beambook.tables.load import read_table
from support import write

HEADER = "context,token,p\n"
COUNTS = "context,token,count\n"
READ_AS_COUNTS = (
    "t.csv: all the numbers are whole numbers, so they are read as counts. If they are percentages"
    " or logits, use --values percentages or --values logits."
)


def read(text, **options):
    return read_table(write("t.csv", text), **options)


def rows_of(reading):
    """The table in brief: "a b: c=1 d=2" is the row for the context "a b"."""
    rows = []
    for row in reading.table.rows:
        entries = [f"{token}={number}" for token, number in row.entries.items()]
        rows.append(f"{' '.join(row.context)}: {' '.join(entries)}".strip())
    return "; ".join(rows)


def problems(text, **options):
    with pytest.raises(Mistake) as caught:
        read(text, **options)
    return caught.value.problems


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("|context|token|p|\n|-|:-:|-|\n||X|1|\n|X|a b|1|\n", ": X=1; X: a b=1"),
        ("| |a|b|\n|-|-|-|\n|<s>|.5|.5|\n", ": a=.5 b=.5"),
        (HEADER + ",a,1\na,b,1\na  b,c,1\n", ": a=1; a: b=1; a b: c=1"),
        ("phrase,p\n<s> a,1\na b,1\na b c,.5\na b c d,1\n", ": a=1; a: b=1; a b: c=.5; a b c: d=1"),
        ("phrase,p\na,1\na sum,1\nsum of,1\n", ": a=1; a: sum=1; sum: of=1"),
        ("context,token,%\n,a,5\n,b,2.5\n", ": a=5% b=2.5%"),
        ("context;token;count\n;a;1 500\n;b;2'000\n", ": a=1500 b=2000"),
        (",a,b\n<s>,0.0,1\nb,0%,1\n", ": b=1; b: b=1"),
    ],
)
def test_a_sheet_that_needs_no_note(text, rows):
    reading = read(text)
    assert (rows_of(reading), reading.draft.notes) == (rows, [])


AS_ABOVE = (
    "from here on, an empty context is read as the same context as above. If you meant the start,"
    " write <s>."
)
AS_START = (
    "this empty context is read as the start. If you meant the same context as above, write that"
    " context here."
)


@pytest.mark.parametrize(
    ("text", "rows", "notes"),
    [
        # Two starts rule out one reading, and so does a duplicate, or a sum over 1.
        (HEADER + "<s>,a,.5\n,b,.5\n", ": a=.5 b=.5", [f"t.csv, line 3: {AS_ABOVE}"]),
        (HEADER + ",a,.2\na,b,.2\n,a,.2\n", ": a=.2; a: b=.2 a=.2", [f"t.csv, line 4: {AS_ABOVE}"]),
        (HEADER + ",a,1\na,b,.5\n,c,.5\n", ": a=1; a: b=.5 c=.5", [f"t.csv, line 4: {AS_ABOVE}"]),
        (HEADER + ",a,.5\na,b,1\n,c,.5\n", ": a=.5 c=.5; a: b=1", []),
        (HEADER + ",a,.2\na,b,.2\n,b,.2\n", ": a=.2 b=.2; a: b=.2", []),
        # Filled in, this would have no start.
        (HEADER + "a,b,.2\n,a,.2\n", "a: b=.2; : a=.2", []),
        # Where both readings work, one gap is the start, and several are a habit.
        (HEADER + ",a,.2\na,b,.2\n,c,.2\n", ": a=.2 c=.2; a: b=.2", [f"t.csv, line 4: {AS_START}"]),
        (
            HEADER + ",a,.2\na,b,.2\n,c,.2\nb,c,.2\n,d,.2\n",
            ": a=.2; a: b=.2 c=.2; b: c=.2 d=.2",
            [f"t.csv, line 4: {AS_ABOVE}"],
        ),
        (
            "x,y,n\n<s>,a,2\n,b,2\n",
            ": a=2 b=2",
            [f"t.csv, line 3: {AS_ABOVE}", READ_AS_COUNTS],
        ),
    ],
)
def test_an_empty_context_is_the_start_or_means_as_above(text, rows, notes):
    reading = read(text)
    assert (rows_of(reading), reading.draft.notes) == (rows, notes)


LEFT_OUT = "looks like totals, so it is left out."
COLUMN_LEFT_OUT = f't.csv: the column "{{}}" {LEFT_OUT} If it is a token, use --totals keep.'
ROW_LEFT_OUT = f't.csv, line {{}}: the row "{{}}" {LEFT_OUT} If it is a context, use --totals keep.'
KEPT = (
    't.csv: the column "Total" is read as a token. If it holds totals, use --totals drop or'
    " --totals divide."
)
PARTLY_SHOWN = (
    't.csv: the column "Total" is read as each row\'s total. The other numbers in the row are read'
    " as parts of that total. If the totals are only out of date, use --totals drop."
)


@pytest.mark.parametrize(
    ("text", "values", "rows", "notes"),
    [
        (",a,b,Total\n<s>,1,2,10\n", "counts", ": a=1/10 b=2/10", [PARTLY_SHOWN]),
        (",a,b,Total\n<s>,1,0,2\n", None, ": a=1/2", [PARTLY_SHOWN]),
        (",a,b,Total\n<s>,.2,.3,1\n", None, ": a=.2 b=.3", [PARTLY_SHOWN]),
        (",a,b,Total\n<s>,.1,.1,.5\n", None, ": a=.1 b=.1 Total=.5", [KEPT]),
        (",a,b,Total\n<s>,.2,.3,.5\n", None, ": a=.2 b=.3 Total=.5", [KEPT]),
        (",a,b,Total\n<s>,.1,.2,.3\n", None, ": a=.1 b=.2", [COLUMN_LEFT_OUT.format("Total")]),
        (",a,Total\n<s>,2,2\n", "counts", ": a=2", [COLUMN_LEFT_OUT.format("Total")]),
        (",a,b,all\n<s>,1,2,10\n", "counts", ": a=1 b=2 all=10", []),
        (",a,b,Total\n<s>,5,5,3\n", "counts", ": a=5 b=5 Total=3", [KEPT]),
        (",a,b,c\n<s>,1,2,3\n", "counts", ": a=1 b=2 c=3", []),
        (",a,c\n<s>,2,2\na,3,3\n", "counts", ": a=2 c=2; a: a=3 c=3", []),
        (",a,b,</s>\n<s>,1,2,3\na,2,2,4\n", "counts", ": a=1 b=2 </s>=3; a: a=2 b=2 </s>=4", []),
        (
            ",a,b,c\n<s>,1,2,3\nc,1,2,3\n",
            "counts",
            ": a=1 b=2",
            [COLUMN_LEFT_OUT.format("c"), ROW_LEFT_OUT.format(3, "c")],
        ),
        (
            ",a,b\n<s>,1,0\na,3,5\nx,4,5\n",
            "counts",
            ": a=1; a: a=3 b=5",
            [ROW_LEFT_OUT.format(4, "x")],
        ),
        (",a,b\n<s>,1,2\nx,1,2\n", "counts", ": a=1 b=2; x: a=1 b=2", []),
        (",a,b\n<s>,1,2\na,3,5\nb,4,7\n", "counts", ": a=1 b=2; a: a=3 b=5; b: a=4 b=7", []),
        (",a,b\na,1,2\nb,3,5\n<s>,4,7\n", "counts", "a: a=1 b=2; b: a=3 b=5; : a=4 b=7", []),
        (",a,b\n<s>,1,2\na,3,5\nx,0,0\n", "counts", ": a=1 b=2; a: a=3 b=5; x:", []),
        (
            COUNTS + ",a,1\n,b,2\n,c,3\na,a,2\na,b,2\na,c,4\nx,a,3\nx,b,4\nx,c,7\n",
            None,
            ": a=1 b=2 c=3; a: a=2 b=2 c=4; x: a=3 b=4 c=7",
            [],
        ),
        (
            COUNTS + ",a,1\nTotal,,1\n",
            None,
            ": a=1",
            ["t.csv, line 3: this line looks like a total, so it is left out."],
        ),
        (
            ",a,Total\n<s>,1,5\nTotal,2,7\n",
            "counts",
            ": a=1 Total=5; Total: a=2 Total=7",
            [KEPT],
        ),
    ],
)
def test_totals_are_told_from_tokens(text, values, rows, notes):
    reading = read(text, values=values)
    assert (rows_of(reading), reading.draft.notes) == (rows, notes)


@pytest.mark.parametrize(
    ("text", "columns", "title"),
    [
        ("x,y,z\na,<s>,1\n", "y,x,z", None),
        ("x,y,z\n</s>,a,1\na,<s>,1\n", "y,x,z", None),
        ("<s>,a,1\na,b,1\n", "1,2,3", None),
        ("sep=,\nWeek 7,,first\nx,y,z\n<s>,a,1\n", "x,y,z", "Week 7,first"),
        ("id,z,x,y\n1,1,<s>,a\n2,1,a,b\n", "x,y,z", None),
        ("x,y,z,p\n<s>,a,.2,1\n", "x,y,p", None),
        ("x,y,z\n,a,.5\n,b,.5\n", "x,y,z", None),
        ("x,y,z,w,p\n<s>,<s>,<s>,a,1\n<s>,<s>,a,b,1\n<s>,a,b,c,1\na,b,c,d,1\n", "x,y,z,w,p", None),
        ("x,context,token,p\n<s>,<s>,a,1\n<s>,a,b,1\na,b,c,1\n", "x,context,token,p", None),
        (HEADER + ",a,1\n", "", None),
        ("Ann,Smith,2024\nBob,Jones,2025\n" + HEADER + ",a,1\n", "", "Ann,Smith,2024"),
    ],
)
def test_which_columns_and_title_are_found(text, columns, title):
    reading = read(text)
    assert (reading.draft.columns, reading.table.title) == (columns, title)


@pytest.mark.parametrize("above", ["", "x,y,z\n", "Title\n", "A,long,title\nx,y,z\n"])
def test_columns_can_be_given_by_number_under_a_title_or_a_header(above):
    reading = read(above + "a,<s>,.5\n", columns="2,1,3")
    assert (rows_of(reading), reading.draft.columns) == (": a=.5", "")


def test_a_column_of_the_table_s_own_words_is_not_ignored_in_silence():
    assert read("context,token,p,x\n<s>,a,1,b\na,b,1,b\n").draft.notes == [
        't.csv: the column "x" is ignored. If you want to use it, use --columns to name the'
        " context, the token and the number. Now they are context,token,p."
    ]


def test_a_transposed_matrix_keeps_the_line_of_each_number():
    assert problems("Title\n,<s>,a\na,.5,.9\nb,-1,.9\n")[:2] == [
        't.csv, line 2: the probabilities after "a" sum to 1.8, which is over 1. Correct the'
        " numbers. If the numbers are logits, use --values logits.",
        't.csv, line 4: the number for "b" in cell B4 is -1, which is negative. Correct it.'
        " If the numbers are logits, use --values logits.",
    ]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (
            HEADER + ",a,1\na\n",
            "t.csv, line 3: this line has no token and no number. Fill it in, or remove it.",
        ),
        (
            "phrase,p\n<s> a,1\na b,1\n,1\n",
            "t.csv, line 4: this line has a number and no token. Add the token.",
        ),
        (
            ",a,,b\n<s>,.2,.2,.2\n",
            't.csv, line 2: cell C2 (".2") is a number in a column with no token. Write the token'
            ' at the top of that column, or "Total" if it holds totals.',
        ),
        (
            ",a,b\n<s>,.2,.2\na,.2,.2,.2\n",
            't.csv, line 3: this line has more cells than the header, such as cell D3 (".2"). Put'
            " quotes around a token or a number that contains the separator, or add a header for"
            " the extra column.",
        ),
        (HEADER, "t.csv: the table has a header and no lines. Add lines below the header."),
    ],
)
def test_a_fault_has_its_line_and_its_fix(text, problem):
    assert problems(text)[0] == problem


@pytest.mark.parametrize(
    ("text", "values", "rows"),
    [
        (",a,b\n<s>,1,0\n,,\n", "counts", ": a=1"),
        (",a,b\n<s>,0,-1\n", "ln", ": a=0 b=-1"),
        (";a;b\n<s>;1.500;2\n", "counts", ": a=1500 b=2"),
        (",a,b\n<s>,1,1,\na,1\n", "counts", ": a=1 b=1; a: a=1"),
        (",a,b,Total\n<s>,.33,.33,.67\n", None, ": a=.33 b=.33"),
        ("next,previous,n\na,<s>,1\nb,a,1\n", None, ": a=1; a: b=1"),
        ("x,a,b\n,.4,.6\n", None, ": a=.4 b=.6"),
        ("x,a\n<s>,1\n", None, ": a=1"),
        ("1,.2,.8\n2,.6,.4\n", None, "1: 0=.2 1=.8; 2: 0=.6 1=.4"),
        (",context,a,b\n0,,.4,.6\n", None, ": a=.4 b=.6"),
        ("word,id,a\n<s>,0,1\na,1,1\n", None, ": a=1; a: a=1"),
        (",from,to,count\n<s>,0,1,0\nto,0,0,1\n", None, ": to=1; to: count=1"),
        (HEADER + ",a b,1\na b,c,1\n", None, ": a b=1; a b: c=1"),
    ],
)
def test_the_rows_of_a_small_sheet(text, values, rows):
    reading = read(text, values=values)
    assert rows_of(reading) == rows
    assert "thousands" not in " ".join(reading.draft.notes)


def test_a_context_that_is_one_token_with_a_space_stays_whole():
    table = read(HEADER + ",a b,1\na b,c,1\nc  d,e,1\n").table
    assert [row.context for row in table.rows] == [(), ("a b",), ("c", "d")]


@pytest.mark.parametrize("text", ["next,previous,n\na,b,1\n", "x,y,n\n</s>,b,1\n"])
def test_with_no_start_the_token_s_column_is_told_by_its_header_or_its_end(text):
    assert read(text, prompt=["b"]).table.rows[0].context == ("b",)


@pytest.mark.parametrize(
    ("header", "values"), [("Log_Prob", "ln"), ("Count", "counts"), ("%", "probabilities")]
)
def test_a_header_says_what_the_numbers_are_however_it_is_spelled(header, values):
    number = "-1" if values == "ln" else "5"
    assert read(f"context,token,{header}\n,a,{number}\n").table.values == values


def test_one_line_with_no_number_gets_a_note():
    assert read(HEADER + "<s>,a,1\n<s>,b\n").draft.notes == [
        "t.csv, line 3: there is no number here. A token without a number is left out."
    ]


def test_the_lines_of_an_array_of_cells_are_numbered_from_1():
    text = '[["context", "token", "p"], ["", "", ""], ["<s>", "a", 1]]'
    assert "start row: line 3;" in read(text).summary()


@pytest.mark.parametrize(("tokens", "columns"), [(2, "x,context,token,count"), (300, "")])
def test_in_a_long_list_a_repeated_pair_shows_an_older_context(tokens, columns):
    # The sheet is longer than its sample, and no line of it links x to the context.
    lines = [f"old{line},new,token{line % tokens},1\n" for line in range(300)]
    lines += [f"old,new{line},token,1\n" for line in range(101)]
    text = "x,context,token,count\n" + "".join(lines) + "<s>,<s>,a,1\n"
    assert read(text).draft.columns == columns
