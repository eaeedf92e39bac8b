"""Run as a program, in a process of its own: calls one student's function on each case.

Arguments: the student's file, a JSON file of cases, and a file to which it adds a line for each.
"""

import json
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

MOST_RESULTS, MOST_TOKENS, MOST_MEMORY = 300, 50, 2 << 30


def _crash(error: BaseException, file: str) -> dict[str, object]:
    lines = [
        each.lineno for each in traceback.extract_tb(error.__traceback__) if each.filename == file
    ]
    line = error.lineno if isinstance(error, SyntaxError) else lines[-1] if lines else None
    said = error.msg if isinstance(error, SyntaxError) else error
    return {"error": f"{type(error).__name__}: {said}".removesuffix(": ")[:300], "line": line}


def _results(returned: Any) -> dict[str, object]:
    try:
        pairs = [(tokens, float(score)) for tokens, score in returned][:MOST_RESULTS]
        if all(
            isinstance(t, list | tuple) and all(isinstance(w, str) for w in t) for t, _ in pairs
        ):
            return {"results": [(tokens[:MOST_TOKENS], score) for tokens, score in pairs]}
    except (TypeError, ValueError):
        pass
    return {"shape": repr(returned)[:200]}


def _try(function: Any, file: str, rows: Any, width: int, steps: int) -> dict[str, object]:
    def next_tokens(tokens: Any) -> dict[str, float]:
        return dict(rows.get(tokens[-1] if len(tokens) else "", {}))

    try:
        return _results(function(next_tokens, width, steps))
    except BaseException as error:
        return _crash(error, file)


def main(file: str, cases: str, out: str) -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    listed, failure = json.loads(Path(cases).read_bytes()), None
    student = sys.modules["student"] = ModuleType("student")
    student.__file__, sys.argv[:] = file, [file]
    sys.path.append(str(Path(file).parent))  # last, or a classmate's heapq.py would be imported
    with Path(out).open("w", buffering=1) as lines:
        try:
            exec(compile(Path(file).read_bytes(), file, "exec"), vars(student))
        except BaseException as error:  # a trial at the foot of the file need not count
            failure = _crash(error, file)
        function = getattr(student, "beam_search", None)
        for case in listed:
            found = _try(function, file, *case) if function else failure or {"missing": True}
            lines.write(json.dumps(found) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
