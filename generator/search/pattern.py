"""The rule that a text matches a regular expression."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from time import process_time

import regex

from ..mistake import Mistake, quoted
from .settings import Range, Setting, SettingError
from .text_rule import TextRule, Written, as_a_piece

MAX_LENGTH = 5000
MAX_COPIES = 100_000  # to compile x{n}, the regex package makes n copies of x
# Seconds of work. An ordinary match takes far less than its share, and saves up the rest.
TIME_IN_HAND = 2.0
TIME_PER_MATCH = 0.0005


def _most_copies(pattern: str) -> int:
    """An upper bound. A repeated group may hold any of the other repeats."""
    of_groups = regex.findall(r"[)}]\s*\{\s*(\d+)", pattern)
    of_others = regex.findall(r"(?<![)}])\{\s*(\d+)", pattern)
    nested = math.prod(max(1, int(count[:9])) for count in of_groups)
    return nested * max([1, *(int(count[:9]) for count in of_others)])


def checked(pattern: object) -> str:
    if not isinstance(pattern, str) or not 0 < len(pattern) <= MAX_LENGTH:
        allowed = f"a regular expression of 1 to {MAX_LENGTH:,} characters"
        raise SettingError("pattern", str(pattern)[:60], allowed)
    if _most_copies(pattern) > MAX_COPIES:
        allowed = f"a regular expression that repeats a part at most {MAX_COPIES:,} times"
        raise SettingError("pattern", pattern, allowed)
    try:
        regex.compile(pattern)
    except (regex.error, RecursionError, ValueError, KeyError) as error:
        raise SettingError("pattern", pattern, f"a valid regular expression ({error})") from None
    return pattern


PATTERN = Setting(
    Range(str, "a regular expression", lambda value: isinstance(value, str)),
    "Allow only a text that matches this regular expression as a whole.",
    tidy=checked,
)


class _Matcher:
    """It gives up when the matches take too long, one of them or many together."""

    def __init__(self, pattern: str) -> None:
        self.compiled = regex.compile(pattern)
        self.time_left = TIME_IN_HAND

    def matches(self, text: str, partial: bool) -> bool:
        start = process_time()
        try:
            found = self.compiled.fullmatch(text, partial=partial, timeout=self.time_left)
        except (TimeoutError, MemoryError):
            raise self._too_slow(text) from None
        self.time_left = min(TIME_IN_HAND, self.time_left + TIME_PER_MATCH - process_time() + start)
        if self.time_left <= 0:
            raise self._too_slow(text)
        return found is not None

    def _too_slow(self, text: str) -> Mistake:
        self.time_left = TIME_IN_HAND
        return Mistake(
            f"The pattern {quoted(self.compiled.pattern)} takes too long on the text"
            f" {quoted(text)}. A pattern is slow if it can match the same text in many ways, as"
            " (a|aa)+ can. Write it so that there is only one way."
        )


@dataclass(frozen=True)
class Pattern(TextRule[str]):
    """Its state is the text. A space before the first word, or after the last, does not count."""

    pattern: str
    written: Written

    name = "pattern"
    start = ""
    remembers_everything = True

    @property
    def given(self) -> Sequence[str]:
        return [self.pattern]

    @cached_property
    def _matcher(self) -> _Matcher:
        return _Matcher(self.pattern)

    def after(self, state: str, token: str) -> str:
        return state + self.written(token)

    def may_go_on(self, state: str) -> bool:
        if self._matcher.matches(state.removeprefix(" "), partial=True):
            return True
        return state.endswith(" ") and self.may_end(state)

    def may_end(self, state: str) -> bool:
        # A real model writes a space at the end only by spending a token on it.
        text = state if self.written is as_a_piece else state.removesuffix(" ")
        return self._matcher.matches(text.removeprefix(" "), partial=False)
