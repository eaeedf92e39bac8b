import json
from pathlib import Path

import pytest
from beambook import beam_search, load_table
from beambook.tables import ngrams
from beambook.tables.json_table import table_json
from beambook.tables.prose import sentences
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
        ("نمی\u200cدانم", [], ["نمی\u200cدانم"]),  # noqa: RUF001
        ("hy\xadphen İz", [], ["hyphen", "i̇z"]),
        ("“No,” Dr. Li said--twice...", [], ["no", "dr", "li", "said", "twice"]),
        (
            "“No,” Dr. Li said--twice!",
            ["--keep-punctuation"],
            ["“", "no", ",", "”", "dr.", "li", "said", "--", "twice", "!"],
        ),
        ("a,b.", ["--keep-punctuation", "--unit=letters"], ["a", ",", "b", "."]),
        ("We ca n't , <unk> .", [], ["we", "ca", "n't", ",", "<unk>", "."]),
        ("We left , then .", ["--no-tokenised"], ["we", "left", "then"]),
        ("un@@ done U.S.", ["--tokenised", "--split=lines"], ["un@@", "done", "u.s."]),
        ("U.S. won’t, don't", [], ["u.s.", "won't", "don't"]),
        ("we saw <unk> <eos>", [], ["we", "saw", "<unk>"]),
        ("ab c", ["--unit=letters"], ["a", "b", "_", "c"]),
    ],
)
def test_what_a_token_is(text, options, tokens):
    assert list(counts(text, *options))[1:] == tokens


def test_a_text_with_no_words_is_refused():
    assert "no words" in refusal("ngram", write("t.txt", "...\n"), "--out", "t.json")


@pytest.mark.parametrize(
    ("language", "wanted"),
    [
        ("en", ["Mrs. Lund saw Prof. Ek in St. Ives.", "Yes—Mr. Ek\nwaved."]),
        ("en", ["‘Are you cold?’ asked the hen.", "‘It’s dark!’ said the\nowl."]),  # noqa: RUF001
        ("en", ['"It is late.', 'We must go," she said.', '"Come!"', "They left."]),
        ("en", ["Oh dear! how odd it is.", "Yes?", "No."]),
        ("en", ["The cat sat.", "the dog ran!"]),
        ("de", ["Sie rief: „Warte.“", "Er kam am 3. Mai mit z. B. dem Zug."]),
        ("zh", ["他说：“好。”", "我们走吧！"]),  # noqa: RUF001
    ],
)
def test_where_a_sentence_ends(language, wanted):
    assert [found.strip() for found in sentences(" ".join(wanted), language)] == wanted


def test_tokenised_text_keeps_its_punctuation_and_its_ends():
    found = counts("<s> Snow came . It stayed . </s>\n<s> Snow came , too . </s>\n")
    assert found[""] == {"snow": 2}
    assert (found["came"], found["."]) == ({".": 1, ",": 1}, {"</s>": 2, "it": 1})


def test_a_long_text_is_refused_before_it_is_read():
    Path("t.txt").write_bytes(b"\xff" * (10 * 2**20 + 1))
    assert "limit of 10 MB" in refusal("ngram", "t.txt", "--out", "t.json")


@pytest.mark.parametrize("order", [2, 5])
def test_counting_stops_once_the_table_cannot_fit_and_no_sooner(monkeypatch, order):
    texts = [[f"wört{n * step % 37}" for step in range(1, 9)] for n in range(60)]
    size = len(table_json(ngrams.ngram_table("t", texts, order)).encode())
    monkeypatch.setattr(ngrams, "MAX_BYTES", size)
    assert ngrams.ngram_table("t", texts, order)
    monkeypatch.setattr(ngrams, "MAX_BYTES", size // 2)
    unread = iter(texts)
    assert ngrams.ngram_table("t", unread, order) is None
    assert list(unread)
