"""The names that a page's placeholders and claims can use, and their evaluation."""

import json
import math
import struct
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any

import simpleeval

from ..analysis.lesson import Lesson
from ..analysis.truth import Seq
from ..mistake import Mistake, quoted
from ..search.sampling import sample
from ..search.witnesses import greedy
from ..tables.fields import did_you_mean
from ..tables.text import read_text

Functions = Mapping[str, Callable[..., Any]]


class ExpressionError(Exception):
    """Why an expression has no value. Whoever asked for it knows the file and line."""


def underflow(probability: float, bits: int) -> int:
    """How many factors of `probability` make a product that a float of `bits` holds as zero."""
    if not 0 < probability < 0.5:
        raise ValueError("a product is only sure to reach zero with factors below 0.5")
    code = {32: "f", 64: "d"}[bits]
    product, factors = 1.0, 0
    while product:
        (product,) = struct.unpack(code, struct.pack(code, product * probability))
        factors += 1
    return factors


FUNCTIONS: Functions = {
    **{each.__name__: each for each in (abs, all, any, len, max, min, range, round, sorted, sum)},
    "str": str,
    "zip": zip,
    "ln": math.log,
    "exp": math.exp,
    "underflow": underflow,
}


class Names:
    """Values that are worked out when first asked for. `basics.k2` looks `k2` up in one."""

    def __init__(self, recipes: Mapping[str, Callable[[], Any]]) -> None:
        self._recipes = recipes

    def __getitem__(self, name: str) -> Any:
        return self._recipes[name]()


class Scope:
    def __init__(self, data: Path) -> None:
        self.recipes: dict[str, Callable[[], Any]] = {}
        self.names = Names(self.recipes)
        self.functions = dict(FUNCTIONS)
        self.functions["data"] = lambda name: json.loads(read_text(data / name))

    def define(self, name: str, recipe: Callable[[], Any]) -> None:
        self.recipes[name.replace("-", "_")] = cache(recipe)

    def set(self, name: str, value: object) -> None:
        self.define(name, lambda: value)

    def let(self, name: str, expression: str) -> None:
        self.define(name, partial(self.evaluate, expression))

    def add_lesson(self, lesson: Lesson) -> None:
        table, steps = lesson.table, lesson.runs[0].settings.steps

        def samples(count: int, seed: int) -> list[Seq]:
            random = Random(seed)
            return [Seq.of(sample(table, steps, random), table) for _ in range(count)]

        self.functions |= {"trial": lesson.trial, "samples": samples}
        for name, value in (("table", table), ("runs", lesson.runs), ("steps", steps)):
            self.set(name, value)
        self.define("best", lambda: lesson.truth.best)
        self.define("everything", lambda: lesson.truth.everything)
        self.define("greedy", lambda: Seq.of(greedy(table, steps), table))
        for run in lesson.runs:
            self.set(run.name, run)
        self.functions["moments"] = lambda run: lesson.moments[run]

    def evaluate(self, expression: str, more: Functions | None = None) -> Any:
        functions = {**self.functions, **(more or {})}
        try:
            evaluator = simpleeval.EvalWithCompoundTypes(functions=functions, names=self.names)
            return evaluator.eval(f"({expression.strip()}\n)")
        except (Mistake, ExpressionError):
            raise
        except simpleeval.NameNotDefined as error:
            raise _unknown(error.name, list(self.recipes)) from error
        except simpleeval.FunctionNotDefined as error:
            raise _unknown(error.func_name, list(functions)) from error
        except simpleeval.AttributeDoesNotExist as error:
            raise _unknown(error.attr, []) from error
        except RecursionError as error:
            raise ExpressionError("it is defined in terms of itself.") from error
        except Exception as error:  # the expression is the author's, and can fail in any way
            cause = error.msg if isinstance(error, SyntaxError) else str(error).rstrip(".")
            raise ExpressionError(f"{cause} ({type(error).__name__}).") from error


def _unknown(name: str, known: list[str]) -> ExpressionError:
    return ExpressionError(f"{quoted(name)} is unknown.{did_you_mean(name, known)}")
