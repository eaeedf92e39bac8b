"""Files that are easy to misread: each gives the right result, or says what it did."""

import json
import math
import re
import subprocess
import zipfile
from pathlib import Path

import openpyxl
import pytest
from beambook import Mistake, beam_search
from beambook.tables.json_table import table_json
from beambook.tables.load import read_table
from support import ROOT, beambook, needs, refusal, write

FILES = Path(__file__).with_name("reading")
EXPECTED = json.loads((FILES / "expected.json").read_bytes())


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file(name):
    case = EXPECTED[name]
    options = [f"--{option}={value}" for option, value in case.get("options", {}).items()]
    run = beambook("decode", FILES / name, "--width=2", "--json", *options)
    found = [
        (" ".join(result["tokens"]), math.exp(result["score"]))
        for result in json.loads(run.stdout)["results"]
    ]
    if "results" in case:
        leading = [(tokens, pytest.approx(value, abs=1e-4)) for tokens, value in case["results"]]
        assert found[: len(leading)] == leading
    else:
        assert re.search(f"Warning.*{case['warns']}", run.stderr)


def test_an_arpa_file_is_refused_by_name():
    assert "is an ARPA file" in refusal("decode", FILES / "backoff.arpa", "--width=2")


def read(text, name="t.csv", **options):
    reading = read_table(write(name, text), **options)
    rows = {
        " ".join(row.context): {each.token: round(each.probability, 4) for each in row.choices}
        for row in reading.table.rows
        if row.choices
    }
    return rows, " ".join(reading.draft.notes)


PETS = {"": {"a": 0.6, "b": 0.4}, "a": {"b": 0.25, "c": 0.75}, "b": {"c": 1}}
LINES = "<s>,a,.6\n<s>,b,.4\na,b,.25\na,c,.75\nb,c,1\n"


def each_line(pattern):
    return "".join(
        pattern.format(*line.split(","), n=n) + "\n" for n, line in enumerate(LINES.split())
    )


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (LINES, ""),
        ("My table, week 7\n" + LINES, ""),
        ("上文,词,概率\n" + LINES, ""),
        (each_line("{} {} {}"), ""),
        (each_line("{} {}\t{}"), ""),
        ("bigram,p\n" + each_line("{} {},{}"), ""),
        ("Wort;Vorgänger;W\n" + each_line("{1};{0};{2}").replace(".", ","), ""),
        ("p,von,nach\n" + each_line("{2},{0},{1}"), ""),
        ('"","w1","w2","pr"\n' + each_line('"{n}","{}","{}",{}'), ""),
        ("Nr,von,nach,W,Bemerkung\n" + each_line("{n},{},{},{},siehe Folie {n}"), ""),
        ("Kapitel,von,nach,W\n" + each_line("sieben,{},{},{}"), ""),
        ("von,nach,W,Prozent\n" + each_line("{},{},{},50"), '"Prozent" is ignored'),
        ("context,token,p,x,y,z,w\n" + each_line("{},{},{},1,2,3,4"), ""),
        ("| context | token | p |\n|---|:--|--:|\n" + each_line("| {} | {} | {} |"), ""),
        ("context,token,p\n" + LINES + "a,a,NA\nb,a,\n", "no number here or on 1 more"),
        ("context,token,p\n" + LINES.replace("<s>", "NA"), ""),
        ("context,token,p\n" + LINES.replace("<s>", "[BOS]"), ""),
        ("context,token,p\n<s>,a,.6\n,b,.4\na,b,.25\n,c,.75\nb,c,1\n", "as above"),
        ("context,token,p\n,a,.6\na,b,.25\n,b,.4\na,c,.75\nb,c,1\n", ""),
        ("context,token,%\n" + LINES, "read as fractions"),
        ("context,token,%\n<s>,a,60\n<s>,b,40\na,b,25\na,c,75\nb,c,100\n", ""),
        ("w1,w2,n\n<s>,a,6\n<s>,b,4\na,b,1\na,c,3\nb,c,2\n", "read as counts"),
        (
            "context,token,count\n<s>,a,1.200\n<s>,b,800\na,b,1\na,c,3\nb,c,2.000.000\n",
            "read as 1200",
        ),
        (
            "context,token,count\n<s>,a,6\n<s>,b,4\n<s>,Total,10\na,b,1\na,c,3\na,Total,4\n"
            "b,c,2\nb,Total,2\nGrand total,,16\n",
            "looks like totals, so it is left out",
        ),
        ("context,token,logp\n<s>,a,-.737\n<s>,b,-1.3219\na,b,-2\na,c,-.415\nb,c,0\n", "as log2"),
        (
            "context,token,log10\n<s>,a,-.22185\n<s>,b,-.39794\na,b,-.60206\na,c,-.12494\nb,c,0\n",
            "",
        ),
        (
            ";a;b;c;Summe\n<s>;6;4;0;10\na;0;1;3;4\nb;0;0;2;2\nSumme;6;5;5;16\n",
            "looks like totals, so it is left out",
        ),
        (
            ",a,b,c,Yhteensä\n<s>,6,4,0,10\na,0,1,3,4\nb,0,0,2,2\n",
            '"Yhteensä" looks like totals, so it is left out',
        ),
        (
            ",n,a,b,c\n<s>,10,6,4,0\na,4,0,1,3\nb,2,0,0,2\n",
            '"n" looks like totals, so it is left out',
        ),
        (",word,a,b,c\n0,<s>,.6,.4,0\n1,a,0,.25,.75\n2,b,0,0,1\n", ""),
        ("word,id,a,b,c\n<s>,1,.6,.4,0\na,2,0,.25,.75\nb,3,0,0,1\n", "holds line numbers"),
        ('"a" "b" "c"\n"<s>" .6 .4 NA\n"a" NA .25 .75\n"b" NaN NA 1\n', ""),
        (
            "       a     b     c\n<s>  0.6  0.40  0.00\n"
            "a    0.0  0.25  0.75\nb    0.0  0.00  1.00\n",
            "",
        ),
        ("```csv\n" + LINES + "```\n", ""),
        (" " + each_line("{} {}\t{}").replace("a b", "a\N{NO-BREAK SPACE}b"), ""),
        (each_line("{} {}\t{}") + "Total\t3\n", "looks like a total, so it is left out"),
        (
            ",a,b,c,why\nc,NA,NA,NA,ok\n<s>,.6,.4,,ok\na,,.25,.75,\nb,,,1,ok\n",
            '"why" is left out, because it holds text',
        ),
        ("c,b,a,\n0,.4,.6,<s>\n.75,.25,0,a\n1,0,0,b\n", ""),
        (",a,b,c\n<s>,6E+00,4,0\na,0,1E+01,30\nb,0,0,2.0\n", "read as counts"),
        (",a,b,c,All\n<s>,6,4,0,10\na,0,1,3,4\nb,0,0,2,2\nAll,6,5,5,16\nSum,12,10,10,32", "totals"),
        (",<s>,a,b\na,.6,0,0\nb,.4,.25,0\nc,0,.75,1\n", "contexts are read across the top"),
        (
            '{"<s>": {"a": 0.6, "b": 0.4}, "a": {"b": "1/4", "c": 0.75}, "b": {"c": 1, "a": null}}',
            "",
        ),
        (
            json.dumps([dict(zip("xyz", each.split(","), strict=True)) for each in LINES.split()]),
            "",
        ),
        (json.dumps([{"context": c.split(), "next": row} for c, row in PETS.items()]), ""),
    ],
)
def test_one_table_in_many_shapes(text, note):
    rows, said = read(text)
    assert rows == PETS
    assert note in said if note else not said


@pytest.mark.parametrize(
    "text",
    [
        ",x,y\n1,.2,.8\n2,.6,.4\n3,.9,.1\n",
        "step,x,y\n0,.2,.8\n1,.6,.4\n2,.9,.1\n",
        ",x,y\nt=1,.2,.8\nt=2,.6,.4\nt=3,.9,.1\n",
        "x,y\n.2,.8\n.6,.4\n.9,.1\n",
        "token,1,2,3\nx,.2,.6,.9\ny,.8,.4,.1\n",
        ",Step 0,Step 1,Step 2\nx,.2,.6,.9\ny,.8,.4,.1\n",
        "t,wort,w\n1,x,.2\n1,y,.8\n2,x,.6\n2,y,.4\n3,x,.9\n3,y,.1\n",
        "0.2,0.8\n0.6,0.4\n0.9,0.1\n",
        "0.2 0.6 0.9\n0.8 0.4 0.1\n",
        "1,.2,.8\n2,.6,.4\n3,.9,.1\n",
        "0,1\n.2,.8\n.6,.4\n.9,.1\n",
        '[{"x": 0.2, "y": 0.8}, {"x": 0.6, "y": 0.4}, {"x": 0.9, "y": 0.1}]',
    ],
)
@pytest.mark.parametrize("match", ["position", None])
def test_steps_down_or_across_from_0_or_1_with_or_without_headers(text, match):
    rows = read(
        text.replace("x", "0").replace("y", "1") if text[:2] == "0,1" else text, match=match
    )[0]
    assert {step: list(row.values()) for step, row in rows.items()} == {
        "1": [0.2, 0.8],
        "2": [0.6, 0.4],
        "3": [0.9, 0.1],
    }
    assert list(rows["1"]) == (["x", "y"] if "x" in text else ["0", "1"])


@pytest.mark.parametrize(
    ("text", "start"),
    [
        (",the,all\n<s>,.5,.5\nthe,.5,.5\n", {"the": 0.5, "all": 0.5}),
        (",a,b,c\n<s>,.25,.25,.5\na,.25,.25,.5\n", {"a": 0.25, "b": 0.25, "c": 0.5}),
        (",a,b,c\n<s>,1,1,2\na,2,2,4\nc,1,2,3\n", {"a": 0.25, "b": 0.25, "c": 0.5}),
        (",from,to,count,a,b,c\n<s>,.5,.5,0,0,0,0\nto,0,0,1,0,0,0\n", {"from": 0.5, "to": 0.5}),
        (",a,id\n<s>,.5,.5\nid,1,0\n", {"a": 0.5, "id": 0.5}),
        ("context,token,count\n,a,1.500\n,b,0.5\n", {"a": 0.75, "b": 0.25}),
        ("context,token,p\n,1,.5\n,2,.5\n1,2,1\n2,1,1\n", {"1": 0.5, "2": 0.5}),
        ("context,token,p,lemma\n,is,.5,be\n,be,.5,be\nis,be,1,be\n", {"is": 0.5, "be": 0.5}),
    ],
)
def test_what_only_looks_like_a_habit_is_left_alone(text, start):
    assert read(text)[0][""] == start


@pytest.mark.parametrize(
    ("text", "options", "note"),
    [
        (
            "context,token,logprob\n,a,-1\n,b,-2\n",
            {},
            "read as natural logarithms. If they have another base, use --values",
        ),
        ("context,token,p\n,a,-.30103\n,b,-.30103\n", {"values": "ln"}, "use --values log10"),
        ("context,token,p (%)\n,a,.3\n,b,.2\n", {}, "in no row do they sum to more than 1%"),
        (
            "context,token,count\n,a,1\na,b,1\n,c,1\n",
            {},
            "If you meant the same context as above, write that context here",
        ),
        ("prev2,prev,next,p\nq,<s>,a,1\n", {}, '"prev2" is ignored'),
        (",a,b,c,d,e,f,g,h\n<s>" + ",13%" * 8, {}, "may be rounding"),
    ],
)
def test_what_the_numbers_do_not_settle_gets_a_warning(text, options, note):
    assert note in read(text, **options)[1]


def test_two_columns_of_context_in_either_order_and_by_name():
    lines = [("<s>", "<s>", "a"), ("<s>", "a", "b"), ("a", "b", "a"), ("b", "a", "c")]
    wanted = {"": {"a": 1}, "a": {"b": 1}, "a b": {"a": 1}, "b a": {"c": 1}}
    for header, pattern in (("w1,w2,w3", "{0},{1},{2}"), ("prev,prev2,next", "{1},{0},{2}")):
        text = f"{header},p\n" + "".join(pattern.format(*each) + ",1\n" for each in lines)
        assert read(text)[0] == wanted
    assert read(text, columns="prev2,PREV,3,p")[0] == wanted
    with pytest.raises(Mistake, match='no line has the headers "a", "b", "c"'):
        read(text, columns="a,b,c")


@pytest.mark.parametrize("token", ["STOP", "<|endoftext|>", "[EOS]"])
def test_other_end_tokens_count_unless_they_have_a_row(token):
    text = f"context,token,p\n,{token},1\n"
    assert read_table(write("t.csv", text)).table.end == {token}
    assert not read_table(write("t.csv", f"{text}{token},on,1\n")).table.end


def test_a_token_that_may_be_an_end_gets_a_warning():
    said = beambook(
        "decode", write("t.csv", "context,token,p\n,a,1\na,stop,1\n"), "--width=1"
    ).stderr
    assert "name it with --end" in said


TREE = {"The": {"nice": 0.5, "dog": 0.4}, "The nice": {"woman": 0.4}, "The dog": {"has": 0.9}}


@pytest.mark.parametrize(
    "text",
    [
        "The\n  nice 0.5\n    woman 0.4\n  dog 0.4\n    has 0.9\n",
        "Slide 7\n\nThe\n\tnice\t50%\n\t\twoman\t40%\n\tdog\t40%\n\t\thas\t90%\n",
        "The\n├── nice (0.5)\n│   └── woman (0.4)\n└── dog (0.4)\n    └── has (0.9)\n",
        "- The\n  - nice: 0,5\n    - woman: 0,4\n  - dog: 2/5\n    - has: 0,9\n",
        "The\n  nice - 0.5\n    woman → 0.4 (cut)\n  dog (prob 0.4)\n    has (p = 0.9) <- best\n",
        "The\n  1. nice 0.5\n  1.1 woman 0.4\n  2. dog 0.4\n  2.1 has 0.9\n",
        "The\n o\tnice 0.5\n\t\uf0a7\twoman 0.4\n o\tdog 0.4\n\t\uf0a7\thas 0.9\n",
        "The\n  0.5 nice\n    0.4 woman\n  0.4 dog\n    0.9 has\n",
        "The,,,\n,nice,,0.5\n,,woman,0.4\n,dog,,0.4\n,,has,0.9\n",
    ],
)
def test_an_indented_tree(text):
    assert read(text, "t.txt")[0] == TREE


def test_a_tree_s_leaves_finish_unless_they_are_to_drop():
    path = write("t.txt", "a 0.6\n  b 0.5\n    c 0.1\nb 0.4\n")
    for leaves, answer in ((None, ("b",)), ("drop", ("a", "b", "c"))):
        table = read_table(path, leaves=leaves).table
        for each in (table, read_table(write("t.json", table_json(table))).table):
            run = beam_search(each, 2)
            assert (run.answer.tokens, run.truth.best.tokens) == (answer, answer)
    assert beam_search(read_table(path).table, 2, min_length=1).answer.tokens == ("a", "b", "c")
    assert "Warning" not in beambook("build", path, "--no-running-totals").stderr
    assert "counts as an end token" in Path("site/t/k2/worksheet.html").read_text("utf-8")


def test_a_tree_s_faults_have_their_lines():
    with pytest.raises(
        Mistake, match=r'(?s)line 3: .*does not match the lines above.*line 4: "d" has no number'
    ):
        read("a .5\n    b .5\n  c .5\nd\ne .5\n", "t.txt")


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("t.xlsx")
    return Path("t.xlsx")


def test_a_workbook_s_table_is_found_on_any_sheet():
    first = [[], [None, "context", "token", "p"], [None, "<s>", 7, 0.75], [None, "<s>", "NA", 0.25]]
    path = workbook(Notes=[["Read me"]], First=first, Second=[[None, "x"], ["<s>", 1]])
    reading = read_table(path)
    assert dict(reading.table.rows[0].entries) == {"7": "0.75", "NA": "0.25"}
    assert (
        'only the sheet "First" is read. If you want another ("Second"), use --sheet'
        in reading.draft.notes[0]
    )
    assert read_table(path, sheet="second").table.vocabulary == ["x"]
    assert 'has these sheets: "Notes", "First", "Second"' in refusal(
        "decode", path, "--width=1", "--sheet=x"
    )


def test_a_broken_or_swollen_workbook_is_refused():
    assert "cannot be read" in refusal("decode", write("t.xlsx", "context,token,p"), "--width=1")
    with zipfile.ZipFile("t.ods", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("content.xml", bytes(201 << 20))
    assert "limit of 200 MB" in refusal("decode", "t.ods", "--width=1")


@pytest.mark.programs
def test_what_libreoffice_saves_reads_as_the_csv_does():
    source = ROOT / "docs/my-example.csv"
    profile = f"-env:UserInstallation={Path('profile').resolve().as_uri()}"
    command = [needs("localc"), profile, "--headless", "--convert-to", "ods", source]
    subprocess.run(command, check=True, capture_output=True)
    assert table_json(read_table(Path("my-example.ods")).table) == table_json(
        read_table(source).table
    )


def test_totals_that_do_not_add_up_are_not_passed_over_in_silence():
    assert "--totals" in read(",a,b,All\n<s>,,4,10\na,3,7,10\nAll,9,11,20\n")[1]


def test_a_slip_in_the_first_line_of_an_array_does_not_make_it_a_header():
    assert "not a number" in refusal(
        "decode", write("t.json", '[["x", 0.5], [0.5, 0.5]]'), "--width=1"
    )


def test_a_line_of_a_tree_has_one_number():
    with pytest.raises(Mistake, match=r'line 2: .* a second number, in "\(0.2\)"'):
        read("a 0.5\n  b 0.4 (0.2)\nc 0.5\n", "t.txt")
