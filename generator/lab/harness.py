"""A program that calls one student's function on each case. It imports nothing of beambook.

Its arguments are the student's file, a JSON file of cases, and a file for the replies. For each
case it writes one line of JSON there, with the fields of `running.Reply`.
"""

import json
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

ReplyFields = dict[str, object]


def main(student_file: str, cases_file: str, replies_file: str) -> None:
    _limit_memory()
    cases = json.loads(Path(cases_file).read_bytes())
    # Each line is written at once, so it is kept if the process is ended during a later case.
    with Path(replies_file).open("w", buffering=1) as replies:
        function, failure = _load(student_file)
        for bigrams, width, steps in cases:
            reply = _call(function, student_file, bigrams, width, steps) if function else failure
            replies.write(json.dumps(reply) + "\n")


def _limit_memory() -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def _load(file: str) -> tuple[Any, ReplyFields]:
    """Run the file. Return its `beam_search` or None, and the reply to give if it is None."""
    module = ModuleType("student")
    module.__file__ = file
    sys.modules["student"] = module
    sys.argv[:] = [file]
    sys.path.append(str(Path(file).parent))  # last, or a classmate's heapq.py would be imported
    failure: ReplyFields = {"missing": True}
    try:
        exec(compile(Path(file).read_bytes(), file, "exec"), vars(module))
    except BaseException as error:  # it does no harm if the function was defined before it
        failure = _error_reply(error, file)
    return getattr(module, "beam_search", None), failure


def _call(function: Any, file: str, bigrams: Any, width: int, steps: int) -> ReplyFields:
    def next_tokens(tokens: Any) -> dict[str, float]:
        context = tokens[-1] if len(tokens) > 0 else ""
        return dict(bigrams.get(context, {}))  # a copy, since the student may change it

    try:
        return _results_reply(function(next_tokens, width, steps))
    except BaseException as error:
        return _error_reply(error, file)


def _results_reply(returned: Any) -> ReplyFields:
    """The results, or the text of what was returned if it is not pairs of tokens and a score."""
    with suppress(TypeError, ValueError):
        pairs = [(tokens, float(score)) for tokens, score in returned][:MOST_RESULTS]
        if all(_is_tokens(tokens) for tokens, _ in pairs):
            return {"results": [(tokens[:MOST_TOKENS], score) for tokens, score in pairs]}
    return {"shape": repr(returned)[:LONGEST_SHAPE]}


def _is_tokens(value: object) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(token, str) for token in value)


def _error_reply(error: BaseException, file: str) -> ReplyFields:
    """The error's name and message, and the last line of the student's file that led to it."""
    if isinstance(error, SyntaxError):
        message = error.msg
        line = error.lineno
    else:
        message = str(error)
        line = None
        for frame in traceback.extract_tb(error.__traceback__):
            if frame.filename == file:
                line = frame.lineno
    text = f"{type(error).__name__}: {message}".removesuffix(": ")
    return {"error": text[:LONGEST_ERROR], "line": line}


if __name__ == "__main__":
    main(*sys.argv[1:])
