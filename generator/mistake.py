"""A user's mistake: reported in words, never as a traceback."""

import re
from collections.abc import Iterable
from pathlib import PurePath

MOST_REPORTED = 50
LONGEST_QUOTE = 60
# Control characters, line separators, direction overrides and halves of surrogate pairs.
UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]"
)


def printable(text: str) -> str:
    """The text with an escape, such as \\x1b, for each character that would act and not show."""
    return UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def quoted(text: str) -> str:
    """The text in double quotes, cut short if it is long."""
    if len(text) > LONGEST_QUOTE:
        text = text[: LONGEST_QUOTE - len("...")] + "..."
    return f'"{text}"'


def at(file: PurePath | str, line: int | None, problem: str) -> str:
    """A message that begins with its place: the file, and the line if it is known."""
    if line:
        return f"{file}, line {line}: {problem}"
    return f"{file}: {problem}"


def in_order(problems: Iterable[str]) -> list[str]:
    """Messages from `at`, file by file and from the top of each file down."""
    files: dict[str, list[tuple[int, str]]] = {}
    for problem in problems:
        place = re.match(r"(.+?), line (\d+): ", problem)
        file, line = (place[1], int(place[2])) if place else (problem, 0)
        files.setdefault(file, []).append((line, problem))
    by_line = (sorted(found, key=lambda entry: entry[0]) for found in files.values())
    return [problem for found in by_line for _, problem in found]


class Mistake(Exception):
    """One or more problems, each naming its place, its cause and its fix."""

    def __init__(self, problems: str | Iterable[str]) -> None:
        self.problems = [problems] if isinstance(problems, str) else list(problems)
        lines = [printable(problem) for problem in self.problems[:MOST_REPORTED]]
        if len(self.problems) > MOST_REPORTED:
            lines.append(f"... and {len(self.problems) - MOST_REPORTED:,} more.")
        super().__init__("\n".join(lines))

    def __reduce__(self) -> tuple[type, tuple[list[str]]]:
        """Pickle the problems one by one, so that they come back whole from another process."""
        return type(self), (self.problems,)
