"""A Markdown file with YAML front matter, in which every field knows its line."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Generic

import yaml

from ..mistake import Mistake, at, quoted
from ..tables.fields import F, Location, read_fields
from ..text import read_text

FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
COMMENT = re.compile(r"[ \t]*#")
SHOWN_AS_TYPED = ("title", "short", "description", "label", "group")
QUOTE_IT = "Put quotes around a value that contains : or #, or that begins with { or [."


@dataclass(frozen=True, eq=False)
class Document(Generic[F]):
    path: Path
    fields: F
    lines: dict[Location, int]
    warnings: list[str]
    body: str = ""  # after blank lines in place of the front matter, so that its lines count true

    def at(self, location: Location, problem: str) -> str:
        return at(self.path, _line(self.lines, location), problem)


def _line(lines: dict[Location, int], location: Location) -> int:
    """Of that field, or else of the nearest one that holds it."""
    nearest = (location[:length] for length in range(len(location), 0, -1))
    return next((lines[place] for place in nearest if place in lines), 1)


def read_document(path: Path, kind: type[F]) -> Document[F]:
    text = read_text(path)
    front = FRONT_MATTER.match(text)
    if not front:
        problem = "the file must begin with its fields (front matter), between two lines of ---."
        raise Mistake(at(path, 1, problem))
    body = "\n" * front[0].count("\n") + text[front.end() :]
    return Document(path, *_fields(path, "\n" + front[1], kind), body)


def read_yaml(path: Path, kind: type[F]) -> Document[F]:
    return Document(path, *_fields(path, read_text(path), kind))


@lru_cache(maxsize=256)
def _composed(text: str) -> yaml.Node | None:
    """Remembered, since `serve` reads every file again after an edit of one."""
    root: yaml.Node | None = yaml.compose(text, yaml.BaseLoader)
    return root


def _fields(path: Path, text: str, kind: type[F]) -> tuple[F, dict[Location, int], list[str]]:
    lines: dict[Location, int] = {}
    problems: list[str] = []
    warnings: list[str] = []
    seen: set[int] = set()

    def report(location: Location, problem: str) -> None:
        problems.append(at(path, _line(lines, location), problem))

    def plain(node: yaml.Node, location: Location) -> object:
        """Every value stays text, so that `no` and `007` are what they say."""
        if isinstance(node, yaml.ScalarNode):
            cut = not node.style and COMMENT.match(text, node.end_mark.index)
            if cut and location and location[-1] in SHOWN_AS_TYPED:
                problem = f"# begins a comment, so the {location[-1]} is only {quoted(node.value)}."
                warnings.append(at(path, _line(lines, location), f"{problem} {QUOTE_IT}"))
            return node.value
        if id(node) in seen:
            problem = "YAML aliases (*name) are not supported. Write the value out in full."
            raise Mistake(at(path, _line(lines, location), problem))
        seen.add(id(node))
        if isinstance(node, yaml.SequenceNode):
            return [plain(item, (*location, index)) for index, item in enumerate(node.value)]
        members = {}
        for key, value in node.value:
            lines[*location, str(key.value)] = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                problem = f"a field's name cannot be a list or a mapping. {QUOTE_IT}"
                raise Mistake(at(path, key.start_mark.line + 1, problem))
            if key.value in members:
                report((*location, key.value), f"{quoted(key.value)} is a duplicate. Keep one.")
            members[key.value] = plain(value, (*location, key.value))
        return members

    try:
        root = _composed(text)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        problem = f"this is not valid YAML ({error.problem}). {QUOTE_IT}"
        raise Mistake(at(path, line, problem)) from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise Mistake(at(path, line, "there is a control character here. Remove it.")) from error
    fields = read_fields(kind, plain(root, ()) if root else {}, report)
    if problems or fields is None:
        raise Mistake(problems)
    return fields, lines, warnings
