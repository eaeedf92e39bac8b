"""A user's mistake: reported in words, never as a traceback."""

import re
from collections.abc import Iterable
from pathlib import PurePath

MOST_REPORTED = 50
# Control characters, line separators, direction overrides and halves of surrogate pairs.
UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]"
)


def printable(text: str) -> str:
    """`text` with whatever would act on a terminal or a page written out as an escape."""
    return UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def at(file: PurePath | str, line: int | None, problem: str) -> str:
    return f"{file}: {problem}" if not line else f"{file}, line {line}: {problem}"


class Mistake(Exception):
    """One or more problems, each naming its place, its cause and its mend."""

    def __init__(self, problems: str | Iterable[str]) -> None:
        self.problems = [problems] if isinstance(problems, str) else list(problems)
        lines = [printable(problem) for problem in self.problems[:MOST_REPORTED]]
        if len(self.problems) > MOST_REPORTED:
            lines.append(f"... and {len(self.problems) - MOST_REPORTED:,} more.")
        super().__init__("\n".join(lines))

    def __reduce__(self) -> tuple[type, tuple[list[str]]]:
        return type(self), (self.problems,)
