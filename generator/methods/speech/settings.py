"""The settings of a search over frames."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Any

from ...mistake import Mistake, at, quoted
from ...search.letters import BETWEEN_WORDS, WordList
from ...search.settings import STEPS, WIDTH, Range, Setting, check_all
from ...source import Source, letters_of
from ...text import read_text

MAX_WORDS_BYTES = 5 * 2**20
TOKEN = Range(str, "a token of the table", lambda value: isinstance(value, str))
WORDS = Range(str, "one word or more", bool)


def read_words(path: Path) -> tuple[str, ...]:
    if path.is_file() and path.stat().st_size > MAX_WORDS_BYTES:
        problem = f"a list of words can be at most {MAX_WORDS_BYTES >> 20} MB. Shorten it."
        raise Mistake(at(path, None, problem))
    words = read_text(path).split()
    if not words:
        raise Mistake(at(path, None, "this file has no words. Write one on each line."))
    return tuple(words)


@dataclass(frozen=True)
class SpeechSettings:
    width: Annotated[int, WIDTH]
    steps: Annotated[int, STEPS]  # one for each frame
    blank: Annotated[
        str,
        Setting(TOKEN, "Read the rows as frames of speech, with this token as the blank (CTC)."),
    ]
    words: Annotated[
        tuple[str, ...] | None,
        Setting(WORDS, "With --blank: allow only the words in this file.", read_words),
    ] = None

    def __post_init__(self) -> None:
        if self.words is not None:
            words = " ".join(self.words).split()
            object.__setattr__(self, "words", tuple(dict.fromkeys(words)))
        check_all(self)

    @property
    def alpha(self) -> float:
        return 0

    @property
    def rules(self) -> Mapping[str, float]:
        return {}

    @property
    def written(self) -> dict[str, Any]:
        return asdict(self)


def word_list(source: Source, words: tuple[str, ...] | None) -> WordList | None:
    letters = letters_of(source)
    return WordList(words, letters) if words and letters else None


def check_words(source: Source, settings: SpeechSettings) -> None:
    words = word_list(source, settings.words)
    if words is None:
        return
    unwritable = words.unwritable()
    if len(unwritable) == len(words.words):
        raise Mistake(
            f"{source.name}: its tokens can spell none of the words, such as"
            f" {quoted(unwritable[0])}. Put spaces or line breaks between the words, and check"
            " that the tokens have their letters."
        )
    first_tokens = source.rows[0].tokens
    if not any(
        token == source.blank or words.after(BETWEEN_WORDS, token) for token in first_tokens
    ):
        raise Mistake(
            f"{source.name}: no token of the first frame begins one of the words, so the search"
            " cannot take a step. Add a word, or give the blank a probability in that frame."
        )
