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
MAGIC = re.compile(r"(\s*)(?:[!%]|pip3? install |\w+ *= *!)")

ReplyFields = dict[str, object]


class Program:
    """A student's script or notebook, once it has been run."""

    def __init__(self, file: str, cells: list[str]) -> None:
        self.module = ModuleType("student")
        self.module.__file__ = file
        # What a traceback calls each cell. A script is one cell.
        self.places = [f"{file}#{number}" for number in range(1, len(cells) + 1)]
        self.errors: list[BaseException] = []
        # Each name that is undefined because a package is missing, with that package.
        self.lacking: dict[str, str] = {}
        sys.modules["student"] = self.module
        sys.argv[:] = [file]
        sys.path.append(str(Path(file).parent))  # last, or a classmate's heapq.py would be imported
        self._flags = 0  # what `from __future__` has turned on
        for place, source in zip(self.places, cells, strict=True):
            try:
                statements = _parsed(source, place).body
            except (SyntaxError, ValueError) as error:
                self.errors.insert(0, error)  # the likeliest cause, if the function is missing
                continue
            for statement in statements:
                self._run(statement, place)

    def _run(self, statement: ast.stmt, place: str) -> None:
        """Only the function is marked, so an error elsewhere does not stop the rest."""
        try:
            code = compile(ast.Module([statement], []), place, "exec", self._flags)
            self._flags |= code.co_flags & __future__.annotations.compiler_flag
            exec(code, vars(self.module))
        except BaseException as error:
            if package := self._package_behind(error):
                self.lacking |= dict.fromkeys(_defined_names(statement), package)
            else:
                self.errors.append(error)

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
        return self.error_reply(self.errors[0]) if self.errors else {"missing": True}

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


def main(job_file: str, replies_file: str) -> None:
    _limit_memory()
    job = json.loads(Path(job_file).read_bytes())
    # Each line is written at once, so it is kept if the process is ended during a later case.
    with Path(replies_file).open("w", buffering=1) as replies:
        program = Program(job["file"], job["cells"])
        function = getattr(program.module, job["function"], None)
        for bigrams, arguments in job["calls"]:
            if function is None:
                reply = program.reply_without(job["function"])
            else:
                try:
                    returned = function(_model(bigrams), *arguments)
                    reply = _results_reply(returned, job["returns_sequences"])
                except BaseException as error:
                    reply = program.error_reply(error)
            replies.write(json.dumps(reply) + "\n")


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


def _model(bigrams: Any) -> Any:
    def next_tokens(tokens: Any) -> dict[str, float]:
        context = tokens[-1] if len(tokens) > 0 else ""
        return dict(bigrams.get(context, {}))  # a copy, since the student may change it

    return next_tokens


def _results_reply(returned: Any, are_sequences: bool) -> ReplyFields:
    """The results, or the text of what was returned if it is not pairs of tokens and a number."""
    with suppress(TypeError, ValueError):
        pairs = [(first, float(number)) for first, number in returned][:MOST_RESULTS]
        if not are_sequences:
            pairs = [([token], number) for token, number in pairs]
        if all(_is_tokens(tokens) for tokens, _ in pairs):
            return {"results": [(tokens[:MOST_TOKENS], number) for tokens, number in pairs]}
    return {"shape": repr(returned)[:LONGEST_SHAPE]}


def _is_tokens(value: object) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(token, str) for token in value)


if __name__ == "__main__":
    main(*sys.argv[1:])
