import json
from pathlib import Path

import pytest
from beambook import beam_search, load_table
from support import beambook, refusal, write


def counts(text, *options):
    beambook("ngram", write("t.txt", text), "--out", "t.json", "--force", *options)
    return {
        " ".join(r["context"]): r["next"] for r in json.loads(Path("t.json").read_bytes())["rows"]
    }


@pytest.mark.parametrize(
    "text",
    [
        "I see. I see\nyou, too!",
        "i see\r\nI see you too\r\n",
        "<s> I see </s>\n<s> I see you too </s>",
    ],
)
def test_pairs_are_counted_within_sentences_or_lines(text):
    assert counts(text) == {
        "": {"i": 2},
        "i": {"see": 2},
        "see": {"</s>": 1, "you": 1},
        "you": {"too": 1},
        "too": {"</s>": 1},
    }


def test_triples_know_the_start_and_can_be_searched():
    found = counts("a b c. b a c. a b c.", "--order", 3)
    assert (found["<s> a"], found["b a"]) == ({"b": 2}, {"c": 1})
    answer = beam_search(load_table("t.json"), 2).answer
    assert (answer.tokens, answer.probability) == (("a", "b", "c", "</s>"), pytest.approx(2 / 3))


@pytest.mark.parametrize(
    ("text", "options", "tokens"),
    [
        ("It's well-known: 3.5 Äpfel", ["--keep-case"], ["It's", "well-known", "3.5", "Äpfel"]),
        ("हिन्दी किताब।", [], ["हिन्दी", "किताब"]),
        ("我爱你。", [], ["我", "爱", "你"]),
        ("ab c", ["--unit=letters"], ["a", "b", "_", "c"]),
    ],
)
def test_what_a_token_is(text, options, tokens):
    assert list(counts(text, *options))[1:] == tokens


def test_a_text_with_no_words_is_refused():
    assert "no words" in refusal("ngram", write("t.txt", "...\n"), "--out", "t.json")
