"""Isolates turned into direction marks. The tests write each invisible character as a sign."""

import pytest
from beambook.export.direction import in_stretches, with_marks

INVISIBLE = str.maketrans(
    {
        "(": "\u2068",  # begins a token
        "[": "\u2067",  # begins a sequence that runs from the right
        ")": "\u2069",
        "]": "\u2069",
        ">": "\u200e",  # the left-to-right mark
        "<": "\u200f",  # the right-to-left mark
        "{": "\u202b",  # begins an embedding that runs from the right
        "}": "\u202c",
    }
)


@pytest.mark.parametrize(
    ("text", "marked", "rtl"),
    [
        ("plain", "plain", False),
        ("a (אב) (é)", "a ><אב<> >>é>>", False),
        ("[(אב) (é)]", "<<אב<< <>é><", True),
        ("Best: [(אב)] (é)", "Best: {<<אב<<}> >>é>>", False),
        ("cut [(א", "cut א", False),
    ],
)
def test_each_token_stands_between_marks_of_its_own_direction_and_the_line_s(text, marked, rtl):
    assert with_marks(text.translate(INVISIBLE)) == (marked.translate(INVISIBLE), rtl)


@pytest.mark.parametrize(
    ("text", "stretches"),
    [
        ("a [אב] c", [("a ", False), ("אב", True), (" c", False)]),
        ("[אב][גד]", [("אב", True), ("גד", True)]),
        ("", []),
    ],
)
def test_a_text_is_cut_where_its_direction_changes(text, stretches):
    assert in_stretches(text.translate(INVISIBLE)) == stretches
