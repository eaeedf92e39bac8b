"""Working out an author's expression, and saying in plain words why one has no value."""

import ast
import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Any, get_args

import simpleeval

from ..methods.registry import FATES, SEARCH_SETTINGS
from ..mistake import Mistake, quoted
from ..search.trace import Stop
from ..source import Match, Values
from ..tables.fields import did_you_mean
from .kinds import check_alike, check_among, kind

Functions = Mapping[str, Callable[..., Any]]
# The attributes that are always one of a few words.
SETTING_WORDS = {name: get_args(setting.range.kind) for name, setting in SEARCH_SETTINGS.items()}
WORDS: dict[str, tuple[str, ...]] = SETTING_WORDS | {
    "stop": get_args(Stop),
    "match": get_args(Match),
    "values": get_args(Values),
    "fate": FATES,
}


class ExpressionError(Exception):
    """Why an expression has no value. Whoever asked for it knows the file and line."""


class AlreadyReported(ExpressionError):
    """The expression needs a lesson that could not be read. That has a message of its own."""


class Names:
    """Values that are worked out when first asked for. `basics.k2` looks `k2` up in one."""

    def __init__(self, recipes: Mapping[str, Callable[[], Any]]) -> None:
        self._recipes = recipes

    def __getitem__(self, name: str) -> Any:
        return self._recipes[name]()


def _after(check: Callable[[Any, Any], None], compare: Callable[[Any, Any], Any]) -> Any:
    def checked(left: Any, right: Any) -> Any:
        check(left, right)
        return compare(left, right)

    return checked


def _in_words(operation: Callable[..., Any]) -> Any:
    def explained(*operands: Any) -> Any:
        try:
            return operation(*operands)
        except TypeError:
            kinds = " and ".join(map(kind, operands))
            raise ValueError(f"this operator does not work on {kinds}") from None

    return explained


OPERATORS = {
    **{sign: _in_words(operation) for sign, operation in simpleeval.DEFAULT_OPERATORS.items()},
    ast.Eq: _after(check_alike, operator.eq),
    ast.NotEq: _after(check_alike, operator.ne),
    ast.In: _after(check_among, lambda item, items: item in items),
    ast.NotIn: _after(check_among, lambda item, items: item not in items),
}


def _words_of(attribute: ast.Attribute) -> tuple[str, ...] | None:
    """A trace's `stop` says why it stopped, and the setting of that name says by what rule."""
    of_settings = getattr(attribute.value, "attr", None) == "settings"
    return (SETTING_WORDS if of_settings else WORDS).get(attribute.attr)


def _check_words(expression: str) -> None:
    """`stop != "finsihed"` would hold of every run."""
    for node in ast.walk(ast.parse(expression)):
        if isinstance(node, ast.Compare):
            sides = [node.left, *node.comparators]
            allowed = _allowed_words(sides)
            for word in _words_among(sides):
                if allowed and word not in allowed:
                    raise ValueError(f"{quoted(word)} is not one of {', '.join(allowed)}")


def _allowed_words(sides: list[ast.expr]) -> tuple[str, ...] | None:
    """By the first side that is an attribute, or the call of one."""
    for side in sides:
        named = side.func if isinstance(side, ast.Call) else side
        if isinstance(named, ast.Attribute):
            return _words_of(named)
    return None


def _words_among(sides: list[ast.expr]) -> Iterator[str]:
    for side in sides:
        items = side.elts if isinstance(side, ast.List | ast.Tuple | ast.Set) else [side]
        for item in items:
            if isinstance(item, ast.Constant) and isinstance(item.value, str):
                yield item.value


def evaluate(expression: str, names: Names, functions: Functions) -> Any:
    expression = f"({expression.strip()}\n)"
    try:
        _check_words(expression)
        evaluator = simpleeval.EvalWithCompoundTypes(OPERATORS, dict(functions), names)
        return evaluator.eval(expression)
    except (Mistake, ExpressionError):
        raise
    except simpleeval.NameNotDefined as error:
        raise _unknown(error.name, list(names._recipes)) from error
    except simpleeval.FunctionNotDefined as error:
        raise _unknown(error.func_name, list(functions)) from error
    except simpleeval.AttributeDoesNotExist as error:
        raise _unknown(error.attr, []) from error
    except Exception as error:  # the expression is the author's, and can fail in any way
        raise ExpressionError(_cause(error).rstrip(".") + ".") from error


def _cause(error: Exception) -> str:
    match error:
        case RecursionError():
            return "it is defined in terms of itself"
        case SyntaxError():
            return f"it is not a valid Python expression ({error.msg})"
        case ZeroDivisionError():
            return "it contains a division by zero"
        case IndexError():
            return "it asks for an item past the end of a list"
        case KeyError():
            return f"there is no entry {quoted(str(error.args[0]))}"
        case TypeError():
            return f"it uses a value of the wrong kind ({error})"
    return str(error)


def _unknown(name: str, known: list[str]) -> ExpressionError:
    return ExpressionError(f"{quoted(name)} is unknown.{did_you_mean(name, known)}")
