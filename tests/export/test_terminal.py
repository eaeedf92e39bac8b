"""What the terminal shows, letter for letter."""

from beambook.course.language import catalogue
from beambook.export.terminal import measurement_text
from support import beambook, table_file

ROWS = {"": {"a": 0.5, "</s>": 0.3, "b": 0.2}, "a": {"a": 0.9, "</s>": 0.05}}


def printed(command, options, rows=ROWS, **fields):
    return beambook(command, table_file(rows, **fields), *options.split()).stdout.splitlines()


def test_a_search_with_a_dead_end_a_threshold_and_a_sequence_that_stays():
    assert printed("decode", "--width 3 --steps 2 --finish stay --ap 2 --alpha 1") == [
        "Step 1",
        "  rank  candidate     p  parent + ln p   score  status",
        "     1  a          0.50  0.000 - 0.693  -0.693  kept",
        "     2  </s>       0.30  0.000 - 1.204  -1.204  finished",
        "     3  b          0.20  0.000 - 1.609  -1.609  kept",
        "  ap threshold: -2.693",
        "",
        "Step 2",
        "  dead end: b",
        "  rank  candidate     p   parent + ln p   score  status",
        "     1  a a        0.90  -0.693 - 0.105  -0.799  kept",
        "     2  </s>                             -1.204  stays",
        "     3  a </s>     0.05  -0.693 - 2.996  -3.689  ap",
        "  ap threshold: -2.799",
        "",
        "Results: six nodes built; stopped because the last step is reached",
        "  rank  sequence   score  final score  probability",
        "     1  a a       -0.799       -0.399         0.45",
        "     2  </s>      -1.204       -1.204         0.30",
    ]


def test_a_blocked_token_has_no_rank():
    lines = printed("decode", "--width 1 --min-length 1")
    assert lines[3:5] == [
        "     -  </s>       0.30  0.000 - 1.204  -1.204  blocked",
        "     2  b          0.20  0.000 - 1.609  -1.609  cut",
    ]


def test_a_stopping_rule_shows_its_comparison():
    lines = printed("decode", "--width 2 --steps 3 --finish refill --stop bound")
    (said,) = [
        line for line in lines if line.startswith("  The best unfinished sequence is “a a”.")
    ]
    assert "-0.799 ÷ 2^0 = -0.799. That is better than -3.689, the final score" in said
    assert "of the 2nd best finished sequence, “a </s>”." in said


def test_a_long_ranking_counts_what_it_leaves_out():
    row = {f"w{count}": count for count in range(1, 41)}
    lines = printed("decode", "--width 2", {"": row}, values="counts")
    assert [line.split()[1] for line in lines[2:10]] == [f"w{40 - rank}" for rank in range(8)]
    assert lines[2].split()[2] == "0.04878"  # 40 of 820
    assert lines[10].startswith("  ") and "32" in lines[10]


def test_samples():
    assert printed("sample", "--seed 1 --count 2 --steps 2") == [
        "Two samples, at most two steps, temperature 1, seed 1.",
        "  sample  sequence  probability  draws",
        "       1  a a              0.45  0.134 0.847",
        "       2  </s>             0.30  0.764",
        "Some rows do not add up to 1. They were rescaled before the draw.",
    ]


def test_a_measurement():
    ours = {
        "width": 5,
        "name": "ap",
        "rules": {"ap": 1.5},
        "mean_fan_out": 3.5,
        "total_fan_out": 70,
    }
    ours |= {"seconds": 1.2, "time_saved": 0.25, "bleu": 20.5, "chrf": 50.125, "changed": 0.1}
    theirs = ours | {"name": "generate", "mean_fan_out": None, "total_fan_out": None}
    text = measurement_text(catalogue(), [ours | {"copies": 2}, theirs | {"copies": 0}])
    heading, first, second = text.splitlines()
    assert heading.split() == [
        *("beam", "search", "mean", "fan", "out", "total", "seconds", "time", "saved"),
        *("BLEU", "chrF", "changed", "copies"),
    ]
    assert first.split() == [
        "5",
        "ap",
        "1.5",
        "3.5",
        "70",
        "1.2",
        "25%",
        "20.50",
        "50.12",
        "10%",
        "2",
    ]
    assert second.split()[-8:-6] == ["-", "-"]
    assert first.index("ap") == heading.index("search")
