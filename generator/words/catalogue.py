"""The catalogue: every word that a generated page holds, as Fluent messages.

A message may mark its text as **strong**, `code`, ^(a power) or [a link]({ $address }). Values go
in after the marks are read, so no token is ever taken for one.
"""

import re
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol, get_group_symbol
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

from ..mistake import Mistake, at, quoted
from ..text import read_text
from . import numbers
from .phrase import Link, Phrase, Style, Text, joined
from .spelling import END_ISOLATE, RIGHT_TO_LEFT

ENGLISH = "en"
SLOT = "\ue000"  # stands on both sides of the name of a value that has yet to go in
MARKS = re.compile(
    rf"{SLOT}(?P<slot>\w+){SLOT}|\*\*(?P<strong>.+?)\*\*|`(?P<code>.+?)`|\^\((?P<power>.+?)\)"
    rf"|\[(?P<words>[^\]]+)\]\({SLOT}(?P<target>\w+){SLOT}\)"
)
SPELLED_OUT = 10  # counts below this are written as words
Value = int | Text | Link


class _Slot(str):
    """The name of a value that has yet to go in."""


def _read_marks(text: str) -> tuple[Text, ...]:
    """A message's text as parts: plain text, marked phrases, and slots for values."""
    parts: list[Text] = []
    position = 0
    for found in MARKS.finditer(text):
        parts.append(text[position : found.start()])
        position = found.end()
        if found["slot"]:
            parts.append(_Slot(found["slot"]))
        elif found["words"]:
            parts.append(Phrase(_read_marks(found["words"]), link=Link(found["target"])))
        else:
            style: Any = found.lastgroup
            parts.append(Phrase(_read_marks(found[style]), style))
    parts.append(text[position:])
    return tuple(part for part in parts if part)


def _filled(pattern: Phrase, values: dict[str, Any]) -> Phrase:
    """The pattern with a value in each of its slots."""
    parts: list[Text] = []
    for part in pattern.parts:
        if isinstance(part, _Slot):
            parts.append(values[part])
        elif isinstance(part, str):
            parts.append(part)
        else:
            parts.append(_filled(part, values))
    link = values[pattern.link.address] if pattern.link else None
    if isinstance(link, str):
        link = Link(link)
    return Phrase(tuple(parts), pattern.style, link)


@cache
def _parsed(text: str) -> ast.Resource:
    return FluentParser(with_spans=False).parse(text)


class Catalogue:
    """Call it with a message's id and values. A whole number chooses among plural forms."""

    def __init__(self, language: str, files: Sequence[Path]) -> None:
        """The first file has every message, and each later one replaces some."""
        self.language = language
        try:
            self.locale = Locale.parse(language, sep="-")
        except (ValueError, UnknownLocaleError) as error:
            problem = (
                f"{quoted(language)} is not a language code. Use a name like fr.ftl or pt-BR.ftl."
            )
            raise Mistake(at(files[-1], None, problem)) from error
        functions: dict[str, Any] = {
            "WORDS": lambda count: self.words(int(count)),
            "OPENING": lambda count: self.words(int(count)).capitalize(),
            "ORDINAL": lambda place: self.ordinal(int(place)),
        }
        self._bundle = FluentBundle([language], functions=functions, use_isolating=False)
        self._files: dict[str, Path] = {}
        self._patterns: dict[tuple[object, ...], Phrase] = {}
        for path in files:
            self._add(path)

    @property
    def untranslated(self) -> list[str]:
        """The messages that are still in English."""
        english = (id for id, path in self._files.items() if path.stem != self.language)
        return [id for id in english if not id.startswith("ordinal-")]

    def in_use(self) -> AbstractContextManager[None]:
        """Within this, numbers are written as the language writes them."""
        return numbers.marked(get_decimal_symbol(self.locale), get_group_symbol(self.locale))

    def _add(self, path: Path) -> None:
        text = read_text(path)
        resource = _parsed(text)
        known = set(self._files)
        problems = []
        for entry in resource.body:
            if isinstance(entry, ast.Junk):
                line = text.count("\n", 0, text.find(entry.content or "")) + 1
                cause = entry.annotations[0].message
                problems.append(at(path, line, f"this is not a Fluent message ({cause})."))
            elif isinstance(entry, ast.Message):
                id = entry.id.name
                self._files[id] = path
                # A language may have forms of ordinals that English does not have.
                is_allowed = not known or id in known or id.startswith("ordinal-")
                if not is_allowed or entry.value is None:
                    problems.append(self._located(id, "is unknown or empty. Check its name."))
        if problems:
            raise Mistake(problems)
        self._bundle.add_resource(resource, allow_overrides=True)

    def _located(self, id: str, problem: str) -> str:
        """The problem with a message, with the file and the line where the message stands."""
        text = read_text(self._files[id])
        found = re.search(rf"^{id} *=", text, re.MULTILINE)
        line = text.count("\n", 0, found.start()) + 1 if found else None
        return at(self._files[id], line, f"the message {quoted(id)} {problem}")

    def __call__(self, id: str, /, **values: Value) -> Phrase:
        counts = [value for value in values.values() if isinstance(value, int)]
        key = (id, *counts)
        if key not in self._patterns:
            self._patterns[key] = self._pattern(id, values)
        return _filled(self._patterns[key], values) if values else self._patterns[key]

    def _pattern(self, id: str, values: dict[str, Value]) -> Phrase:
        """The message with its whole numbers filled in, and a slot for each other value."""
        given = {
            name: value if isinstance(value, int) else f"{SLOT}{name}{SLOT}"
            for name, value in values.items()
        }
        pattern: Any = self._bundle.get_message(id).value
        text, errors = self._bundle.format_pattern(pattern, given)
        if errors:
            names = ", ".join(f"${name}" for name in values) or "no values"
            raise Mistake(self._located(id, f"cannot be used ({errors[0]}). It is given {names}."))
        return Phrase(_read_marks(str(text).replace("\n", " ")))

    def text(self, id: str, /, **values: Value) -> str:
        return self.plain(self(id, **values))

    def plain(self, text: Text) -> str:
        """`text` for a place that shows no marks. Quotes stand in for those of a sequence."""
        if isinstance(text, str):
            return text
        inner = "".join(map(self.plain, text.parts))
        in_quotes: tuple[Style, ...] = ("quote", "sequence", "sequence-rtl")
        if text.style == "sequence-rtl":
            inner = RIGHT_TO_LEFT + inner + END_ISOLATE
        if text.style in in_quotes:
            return str(self("quoted", text=inner))
        return f"^{inner}" if text.style == "power" else inner

    def words(self, count: int) -> str:
        """A small count as a word, and any other in digits."""
        return str(self("count", n=count)) if 0 <= count < SPELLED_OUT else self.large(count)

    def large(self, count: int) -> str:
        """A count in digits, or roughly, as a power of ten, if it is huge."""
        if count < 10**15:
            return numbers.number(count)
        return str(self("about", number=numbers.magnitude(count)))

    def ordinal(self, place: int) -> str:
        id = f"ordinal-{self.locale.ordinal_form(place)}"
        is_translated = id in self._files and self._files[id].stem == self.language
        return str(self(id if is_translated else "ordinal-other", n=place))

    def commas(self, items: Iterable[Text]) -> Phrase:
        return joined(items, self("comma"))

    def series(self, items: Sequence[Text], either: bool = False) -> Text:
        """The items as "a, b and c", or as "a, b or c"."""
        if len(items) < 2:
            return items[0] if items else ""
        return self(
            "list-or" if either else "list-and", most=self.commas(items[:-1]), last=items[-1]
        )

    def clauses(self, items: Sequence[Text]) -> Text:
        """Like `series`, for items that have verbs. Chinese joins those in another way."""
        if len(items) < 2:
            return items[0] if items else ""
        most = joined(items[:-1], self("between-clauses"))
        return self("clauses-and", most=most, last=items[-1])
