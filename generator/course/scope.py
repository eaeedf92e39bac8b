"""The names that a page's placeholders and claims can use."""

import json
import math
import struct
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

from ..addresses import anchor
from ..analysis.lesson import Lesson
from ..analysis.moment import Moment
from ..analysis.run import Run
from ..analysis.sequence import Seq
from ..arithmetic import add_up
from ..methods.beam.toolkits import spelled_out
from ..methods.registry import (
    METHODS,
    RERANKINGS,
    SEARCH_OPTIONS,
    in_folder,
    method_for,
    search_settings,
)
from ..mistake import quoted
from ..search.candidate import START, Candidate
from ..search.witnesses import greedy
from ..source import Source, letters_of
from ..tables.load import read_table
from ..text import read_text
from .expressions import ExpressionError, Functions, Names, evaluate
from .kinds import checked


def underflow(probability: float, bits: int) -> int:
    """How many factors of `probability` make a product that a float of `bits` holds as zero."""
    if not 0 < probability < 0.5:
        raise ValueError(
            "PROBABILITY must be above 0 and below 0.5, or the product may never reach zero"
        )
    if bits not in (32, 64):
        raise ValueError("BITS must be 32 or 64")
    code = {32: "f", 64: "d"}[bits]
    product = 1.0
    factors = 0
    while product:
        (product,) = struct.unpack(code, struct.pack(code, product * probability))
        factors += 1
    return factors


def text(sequence: Seq) -> str:
    source = sequence.source
    if letters := letters_of(source):
        return letters.text(sequence.tokens).strip(" ")
    if source.recording:
        return source.recording.text(sequence.tokens, source.end)
    return " ".join(token for token in sequence.tokens if token not in source.end)


def row_of(run: Run, sequence: Seq) -> str:
    """The address of the sequence's row in the ranking that made it, within the run's folder."""
    for step in run.trace.steps[sequence.length - 1 : sequence.length]:
        for candidate in step.candidates:
            if candidate.tokens == sequence.tokens:
                return f"step-{step.number}.html#{anchor(candidate, step.number)}"
    raise ValueError(f"that run never makes the candidate {quoted(text(sequence))}")


def _spelled(source: Source, tokens: list[str]) -> Candidate:
    candidate = START
    for token in tokens:
        row = {choice.token: choice for choice in source.choices(candidate.tokens)}
        if token not in row:
            before = quoted(" ".join(candidate.tokens)) if candidate.tokens else "the start"
            raise ValueError(f"in this table, {quoted(token)} cannot follow {before}")
        candidate = candidate.then(row[token])
    return candidate


def _replayed(path: Path, name: str) -> Run:
    table = read_table(path).table
    runs = table.recording.runs if table.recording else {}
    if name not in runs:
        known = ", ".join(runs) or "none"
        raise ValueError(f'that file has no recorded run "{name}". Recorded runs: {known}')
    method = method_for(runs[name])
    return Run(name, method, method.truth(table), name)


FUNCTIONS: Functions = {
    **{
        builtin.__name__: builtin
        for builtin in (abs, all, any, len, max, min, range, round, sorted)
    },
    "sum": add_up,
    "str": str,
    "zip": zip,
    "ln": math.log,
    "exp": math.exp,
    "text": checked(text),
    "row_of": checked(row_of),
    "underflow": checked(underflow),
}


class Scope:
    def __init__(self, data: Path) -> None:
        def recorded(file: str, run: str) -> Run:
            return _replayed(data / file, run)

        self.data = data
        self.recipes: dict[str, Callable[[], Any]] = {}
        self.names = Names(self.recipes)
        self.functions = dict(FUNCTIONS)
        self.functions["data"] = lambda name: json.loads(read_text(data / name))
        self.functions["recorded"] = checked(recorded)

    def define(self, name: str, recipe: Callable[[], Any]) -> None:
        self.recipes[name.replace("-", "_")] = cache(recipe)

    def set(self, name: str, value: object) -> None:
        self.define(name, lambda: value)

    def let(self, name: str, expression: str) -> None:
        self.define(name, partial(self.evaluate, expression))

    def add_lesson(self, lesson: Lesson) -> None:
        source, first = lesson.source, lesson.runs[0].settings

        def trial(**changes: Any) -> Run:
            """The first run, with `changes` to its settings."""
            known = ["width", *SEARCH_OPTIONS]
            if unknown := sorted(changes.keys() - known):
                names = ", ".join(known)
                raise ValueError(f'"{unknown[0]}" is not a setting. The settings are {names}')
            changes = in_folder(spelled_out(changes), self.data)
            settings = search_settings(first.written | changes, defaults={})
            return lesson.trial(method_for(settings))

        def moments(run: Run) -> list[Moment]:
            if run not in lesson.moments:
                raise ExpressionError("it needs one of the runs of this page's lesson.")
            return lesson.moments[run]

        def sequence(tokens: str) -> Seq:
            """The sequence that has these tokens, whether or not a run makes it."""
            return Seq.of(_spelled(source, tokens.split()), source, first.alpha)

        of_methods = [
            function
            for method in (*METHODS, *RERANKINGS)
            for function in method.lesson_values(lesson)
        ]
        functions: list[Callable[..., object]] = [trial, moments, sequence, *of_methods]
        for function in functions:
            self.functions[function.__name__] = checked(function)
        self.set("table", source)
        self.set("runs", lesson.runs)
        self.set("steps", first.steps)
        self.define("best", lambda: lesson.truth.best)
        self.define("everything", lambda: lesson.truth.everything)
        self.define("greedy", lambda: Seq.of(greedy(source, first.steps), source))
        self.define("tree_nodes", lambda: lesson.truth.optimum and lesson.truth.optimum.nodes)
        for run in lesson.every_run:
            self.set(run.name, run)

    def evaluate(self, expression: str, more: Functions | None = None) -> Any:
        return evaluate(expression, self.names, {**self.functions, **(more or {})})
