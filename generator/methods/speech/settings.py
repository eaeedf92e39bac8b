"""The settings of a search over frames."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Annotated, Any

from ...mistake import Mistake, quoted
from ...search.constraints import TextRules, text_rules
from ...search.pattern import PATTERN
from ...search.settings import STEPS, WIDTH, Range, Setting, check_all
from ...search.word_list import WORDS, WordList
from ...source import Source, letters_of

TOKEN = Range(str, "a token of the table", lambda value: isinstance(value, str))


@dataclass(frozen=True)
class SpeechSettings:
    width: Annotated[int, WIDTH]
    steps: Annotated[int, STEPS]  # one for each frame
    blank: Annotated[
        str,
        Setting(TOKEN, "Read the rows as frames of speech, with this token as the blank (CTC)."),
    ]
    words: Annotated[tuple[str, ...] | None, WORDS] = None
    pattern: Annotated[str | None, PATTERN] = None

    def __post_init__(self) -> None:
        check_all(self)

    @property
    def alpha(self) -> float:
        return 0

    @property
    def rules(self) -> Mapping[str, float]:
        return {}

    @property
    def written(self) -> dict[str, Any]:
        fields = asdict(self)
        if self.pattern is None:
            del fields["pattern"]
        return fields

    def text_rules(self, source: Source) -> TextRules:
        letters = letters_of(source)
        return text_rules(self.words, self.pattern, letters.of_token) if letters else ()


def check_rules(source: Source, settings: SpeechSettings) -> None:
    rules = settings.text_rules(source)
    for rule in rules:
        if isinstance(rule, WordList):
            _check_letters(source, rule)
    for token in source.rows[0].tokens:
        if token == source.blank or all(rule.may_go_on(rule.state((token,))) for rule in rules):
            return
    wanted = "one of the words" if settings.pattern is None else "an allowed text"
    raise Mistake(
        f"{source.name}: no token of the first frame begins {wanted}, so the search cannot take a"
        " step. Allow more, or give the blank a probability in that frame."
    )


def _check_letters(source: Source, words: WordList) -> None:
    unwritable = words.unwritable(source.vocabulary)
    if len(unwritable) == len(words.words):
        raise Mistake(
            f"{source.name}: its tokens can spell none of the words, such as"
            f" {quoted(unwritable[0])}. Put spaces or line breaks between the words, and check"
            " that the tokens have their letters."
        )
