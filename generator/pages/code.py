"""Python source for a page: picked out by name, and highlighted."""

import ast
import inspect
from collections.abc import Sequence
from functools import reduce
from textwrap import dedent
from typing import Any

from markupsafe import Markup

from ..methods.beam import decoder
from ..mistake import quoted


def highlighted(source: str) -> Markup:
    # Imported here, since they are slow to load and most sites show no code.
    from pygments import highlight
    from pygments.formatters.html import HtmlFormatter
    from pygments.lexers.python import PythonLexer

    return Markup(highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)))


def of_the_decoder(names: Sequence[str]) -> str:
    parts: list[Any] = []
    for name in names:
        try:
            part: Any = reduce(getattr, name.split("."), decoder)
            parts.append(dedent(inspect.getsource(getattr(part, "fget", part))))
        except (AttributeError, TypeError):
            raise ValueError(f"the decoder has no part {quoted(name)}") from None
    return "\n".join(parts)


def _defined_by(statement: ast.stmt) -> str | None:
    match statement:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return name
        case ast.Assign([ast.Name(name), *_]):
            return name
    return None


def of_a_file(source: str, names: Sequence[str]) -> str:
    """The functions, classes and assignments that have these names, or else all of `source`."""
    if not names:
        return source
    lines = source.splitlines(keepends=True)
    found = {}
    for node in ast.parse(source).body:
        if name := _defined_by(node):
            found[name] = "".join(lines[node.lineno - 1 : node.end_lineno])
    if missing := [name for name in names if name not in found]:
        raise ValueError(f"that file defines no {quoted(missing[0])}")
    return "\n".join(found[name] for name in names)
