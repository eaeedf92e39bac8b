from random import Random

import pytest
from beambook.search.candidate import START
from beambook.search.model import Choice
from beambook.words.names import Names
from beambook.words.spelling import Spelling

WORDS, PIECES = (Spelling(pieces, frozenset(["</s>"]), False) for pieces in (False, True))


def sequence(*tokens):
    made = START
    for token in tokens:
        made = made.then(Choice(token, -1))
    return made


def test_what_is_shared_is_abridged_and_what_differs_is_not():
    middle = [f"word{n}" for n in range(40)]
    group = [sequence("so", first, *middle) for first in ("today", "yesterday")]
    today, yesterday = map(Names(WORDS, group).text, group)
    assert today.startswith("so today … word")
    assert yesterday == today.replace("today", "yesterday")
    assert len(yesterday) < 100
    assert "…" not in str(Names(WORDS, group).whole(group[0].tokens))


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("spell", [WORDS, PIECES])
def test_different_sequences_never_look_the_same(seed, spell):
    random = Random(seed)
    group = [START]
    for _ in range(random.randint(2, 60)):
        grown = [c.then(Choice(t, -1)) for c in group for t in (" a", "a", " aa", "aa", " ", ".")]
        group = random.sample(grown, 6)
    names = Names(spell, group, room=random.choice([8, 40, 96]))
    assert len({names.text(each) for each in group}) == len(group)


@pytest.mark.parametrize("position", [0, 7, 20, 33, 39])
def test_long_tokens_are_clipped_and_still_differ(position):
    tokens = ["x" * position + letter + "x" * (39 - position) for letter in "abc"]
    clipped = WORDS.clipped(tokens, 12).values()
    assert len(set(clipped)) == 3
    assert max(map(len, clipped)) <= 13


def test_pieces_read_as_text_with_the_newest_marked():
    asleep = sequence(" Sie", " ", "schlaf", "en")
    before, newest = Names(PIECES, [asleep]).with_newest(asleep).parts
    assert (before, str(newest)) == ("Sie schlaf", "en")
    assert Names(PIECES, []).text(sequence(" Sie", " ")) == "Sie ␣"
    assert [PIECES.token(each) for each in ("en", " en", ".", " .")] == ["·en", "en", ".", "␣."]


@pytest.mark.parametrize(
    ("pieces", "shown"),
    [
        ((" a", " \\xe5", "\\xb1", "\\xb1", "!"), "a 山!"),
        (("<0xE5>", "<0xB1>", "<0xB1>", "<0x0A>", "b"), "山\\nb"),
        (("a", "\\xe5\\xb1"), "a⟨e5b1⟩"),
        (("\\xe5", "\\xb1\\xb1\\xe6", "\\xb0\\xb4"), "山水"),
        (("\\xb1", " a"), "⟨b1⟩ a"),
    ],
)
def test_byte_pieces_read_as_text(pieces, shown):
    assert Spelling(True, frozenset(), False).text(pieces) == shown
    assert Spelling(False, frozenset(), False).text(pieces[-1:]).lstrip("␣") == pieces[-1].strip()
