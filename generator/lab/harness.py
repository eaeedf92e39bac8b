"""A program that calls one student's function on each case. It imports nothing of beambook.

Its arguments are a JSON file with the job, as `running.py` writes it, and a file for the replies.
For each case it writes one line of JSON there, with the fields of `running.Reply`.
"""

import __future__

import ast
import json
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

MOST_RESULTS = 300
MOST_TOKENS = 50  # in one result
MOST_MEMORY = 2 * 1024**3  # bytes
LONGEST_ERROR = 300  # characters
LONGEST_SHAPE = 200
# A line for a notebook's shell, and not for Python. Colab leaves these in the scripts it exports.
MAGIC = re.compile(r"(\s*)(?:[!%?]|pip3? install |\w+ *= *!|[\w.]+\?+\s*$)")
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)

ReplyFields = dict[str, object]


class Program:
    """A student's script or notebook, once it has been run."""

    def __init__(self, file: str, cells: list[str], function: str, only_definitions: bool) -> None:
        self.module = ModuleType("student")
        self.module.__file__ = file
        # What a traceback calls each cell. A script is one cell.
        self.places = [f"{file}#{number}" for number in range(1, len(cells) + 1)]
        self.errors: list[BaseException] = []  # in the cells that mention the function
        self.unparsed: BaseException | None = None  # of a cell that would define the function
        # Each name that is undefined because a package is missing, with that package.
        self.lacking: dict[str, str] = {}
        sys.modules["student"] = self.module
        sys.argv[:] = [file]
        sys.path.append(str(Path(file).parent))  # last, or a classmate's heapq.py would be imported
        self._flags = 0  # what `from __future__` has turned on
        for place, source in zip(self.places, cells, strict=True):
            errors = self._run_cell(source, place, only_definitions)
            if re.search(rf"\b{function}\b", source):
                self.errors += errors
            if f"def {function}" in source and errors and isinstance(errors[0], SyntaxError):
                self.unparsed = errors[0]

    def _run_cell(self, source: str, place: str, only_definitions: bool) -> list[BaseException]:
        """Return its errors. Only the function is marked, so an error does not stop the rest."""
        try:
            statements = _parsed(source, place).body
        except (SyntaxError, ValueError) as error:
            return [error]
        errors = []
        for statement in _one_import_each(statements):
            try:
                if _is_definition(statement) or not only_definitions:
                    self._run(statement, place)
            except BaseException as error:
                if package := self._package_behind(error):
                    self.lacking |= dict.fromkeys(_defined_names(statement), package)
                else:
                    errors.append(error)
        return errors

    def _run(self, statement: ast.stmt, place: str) -> None:
        code = compile(ast.Module([statement], []), place, "exec", self._flags)
        self._flags |= code.co_flags & __future__.annotations.compiler_flag
        exec(code, vars(self.module))

    def _package_behind(self, error: BaseException) -> str | None:
        """The missing package that caused the error, if one did."""
        if isinstance(error, ModuleNotFoundError):
            return error.name or str(error)
        if isinstance(error, NameError):
            return self.lacking.get(error.name or "") or self.lacking.get("*")
        return None

    def reply_without(self, function: str) -> ReplyFields:
        """The reply to every case, if the program has not defined the function."""
        if function in self.lacking:
            return {"package": self.lacking[function]}
        if self.errors:
            return self.error_reply(self.unparsed or self.errors[0])
        return {"missing": True}

    def error_reply(self, error: BaseException) -> ReplyFields:
        """The error's name and message, and the last line of the student's that led to it."""
        if package := self._package_behind(error):
            return {"package": package}
        frames = traceback.extract_tb(error.__traceback__)
        lines = [(frame.filename, frame.lineno) for frame in frames]
        message = str(error)
        if isinstance(error, SyntaxError):
            message = error.msg
            lines.append((error.filename or "", error.lineno))
        text = f"{type(error).__name__}: {message}".removesuffix(": ")
        reply: ReplyFields = {"error": text[:LONGEST_ERROR]}
        for place, line in lines:
            if place in self.places:
                reply |= {"line": line, "cell": self.places.index(place) + 1}
        return reply


class Model:
    """The `next_tokens` that a student gets. It notes a context that the table cannot make."""

    def __init__(self, bigrams: dict[str, dict[str, float]]) -> None:
        self.bigrams = bigrams
        self.impossible_context: str | None = None

    def __call__(self, tokens: Any) -> dict[str, float]:
        row = self.bigrams[""]
        for token in tokens:
            if token not in row and self.impossible_context is None:
                self.impossible_context = repr(tokens)[:LONGEST_SHAPE]
            row = self.bigrams.get(token, {})
        return dict(row)  # a copy, since the student may change it


def main(job_file: str, replies_file: str) -> None:
    _limit_memory()
    job = json.loads(Path(job_file).read_bytes())
    # Each line is written at once, so it is kept if the process is ended during a later case.
    with Path(replies_file).open("w", buffering=1) as replies:
        program = Program(job["file"], job["cells"], job["function"], job["only_definitions"])
        function = getattr(program.module, job["function"], None)
        for bigrams, arguments in job["calls"]:
            if function is None:
                reply = program.reply_without(job["function"])
            else:
                reply = _call(
                    program, function, Model(bigrams), arguments, job["returns_sequences"]
                )
            replies.write(json.dumps(reply) + "\n")


def _call(
    program: Program, function: Any, model: Model, arguments: list[Any], are_sequences: bool
) -> ReplyFields:
    try:
        reply = _results_reply(function(model, *arguments), are_sequences)
    except BaseException as error:
        reply = program.error_reply(error)
    if program.unparsed:  # so this is an older version of the function than the student meant
        reply = program.error_reply(program.unparsed) | reply
    return reply | {"context": model.impossible_context}


def _limit_memory() -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def _parsed(source: str, place: str) -> ast.Module:
    """The source, with `pass` for each line that fails because it is meant for a notebook."""
    lines = source.split("\n")
    while True:
        try:
            return ast.parse("\n".join(lines), place)
        except SyntaxError as error:
            index = min(error.lineno or 1, len(lines)) - 1
            magic = MAGIC.match(lines[index])
            if not magic:
                raise
            lines[index] = f"{magic[1]}pass"


def _defined_names(statement: ast.stmt) -> list[str]:
    """The names that the statement would have imported, defined or assigned."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return [statement.name]
    names = []
    for node in ast.walk(statement):
        if isinstance(node, ast.alias):
            names.append(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.append(node.id)
    return names


def _one_import_each(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    """In `import pandas, math`, a missing pandas must not take math with it."""
    for statement in statements:
        if isinstance(statement, ast.Import):
            yield from (
                ast.copy_location(ast.Import([name]), statement) for name in statement.names
            )
        else:
            yield statement


def _is_definition(statement: ast.stmt) -> bool:
    """Whether it only gives a name to something, and so takes no time."""
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        return not any(isinstance(node, ast.Call) for node in ast.walk(statement))
    return isinstance(statement, DEFINITIONS)


def _results_reply(returned: Any, are_sequences: bool) -> ReplyFields:
    """The results, or the text of what was returned if it is not pairs of tokens and a number."""
    with suppress(TypeError, ValueError):
        pairs = [(first, float(number)) for first, number in returned][:MOST_RESULTS]
        if not are_sequences:
            pairs = [([token], number) for token, number in pairs]
        if all(_is_tokens(tokens) for tokens, _ in pairs):
            return {"results": [(list(tokens)[:MOST_TOKENS], number) for tokens, number in pairs]}
    return {"shape": repr(returned)[:LONGEST_SHAPE]}


def _is_tokens(value: Any) -> bool:
    """A list, a tuple or an array of strings."""
    is_in_order = hasattr(value, "__getitem__") and not isinstance(value, str | dict)
    return is_in_order and all(isinstance(token, str) for token in value)


if __name__ == "__main__":
    main(*sys.argv[1:])
