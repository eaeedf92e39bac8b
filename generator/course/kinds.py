"""The kinds of value in a lesson's expressions. To mix them up is an error, never just false."""

import inspect
from collections.abc import Callable, Collection, Mapping
from functools import cache, wraps
from numbers import Real
from typing import Any, NewType, get_origin, get_type_hints

from ..analysis.moment import Moment
from ..analysis.run import Run
from ..analysis.sequence import Seq
from ..methods.sampling.odds import FilteredRow
from ..search.candidate import Candidate

# A function that asks for a `Run` gets only a search that grows a tree. This takes any search.
AnySearch = NewType("AnySearch", Run)
KINDS: dict[type, str] = {
    bool: "true or false",
    Real: "a number",
    str: "text",
    Seq: "a sequence",
    Candidate: "a candidate",
    Run: "a run",
    FilteredRow: "a filtered row",
    Moment: "a step",
    list: "a list",
    tuple: "a tuple",
    set: "a set",
    frozenset: "a set",
    Mapping: "a dict",
    type(None): "unknown for this table",
}
WANTED: dict[type, tuple[type, str]] = {int: (int, "a whole number"), float: (Real, "a number")}


def kind(value: object) -> str:
    if callable(value):
        return "a function that is never called"
    if isinstance(value, Run):
        return value.method.kind_of_run
    names = (name for of_class, name in KINDS.items() if isinstance(value, of_class))
    return next(names, "something else")


def check_alike(left: object, right: object) -> None:
    """Raises where two values could never be equal, whatever the table said."""
    if left is None or right is None:
        return
    kinds = kind(left), kind(right)
    if kinds[0] != kinds[1] and set(kinds) != {"true or false", "a number"}:
        hint = ""
        if set(kinds) == {"a sequence", "text"}:
            hint = " Compare text(SEQUENCE) with the text, or use SEQUENCE.tokens."
        raise ValueError(f"it compares {kinds[0]} with {kinds[1]}, which are never equal.{hint}")
    if isinstance(left, list | tuple | set) and isinstance(right, Collection):
        for pair in zip(left, right, strict=False):
            check_alike(*pair)


def check_among(item: object, items: object) -> None:
    """Raises where `item` could never be among `items`."""
    if isinstance(items, str) and isinstance(item, str):
        return
    if isinstance(items, str) or not isinstance(items, Collection):
        raise ValueError(f"it looks for {kind(item)} in {kind(items)}, which cannot contain it")
    if items:
        of_its_kind = (other for other in items if kind(other) == kind(item))
        check_alike(item, next(of_its_kind, next(iter(items))))


@cache
def _hints(function: Callable[..., Any]) -> dict[str, Any]:
    return get_type_hints(function)


def checked(function: Callable[..., Any], name: str = "") -> Callable[..., Any]:
    """`function`, saying in plain words when it is given the wrong things."""
    name = name or function.__name__

    @wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        signature = inspect.signature(function)
        try:
            given = signature.bind(*arguments, **named).arguments
        except TypeError:
            form = ", ".join(map(str.upper, signature.parameters))
            raise ValueError(f"the arguments are wrong. Write the call as {name}({form})") from None
        for parameter, value in given.items():
            hint = _hints(getattr(function, "__func__", function)).get(parameter, Any)
            many = signature.parameters[parameter].kind is inspect.Parameter.VAR_POSITIONAL
            for argument in value if many else [value]:
                _check_argument(name, parameter, get_origin(hint) or hint, argument)
        return function(*arguments, **named)

    return call


def _check_argument(name: str, parameter: str, hint: Any, value: object) -> None:
    if hint in (Run, AnySearch):
        wanted = "the run of a search" if isinstance(value, Run) else "a run"
        is_right = isinstance(value, Run) and value.method.searches
        if hint is Run and isinstance(value, Run) and is_right:
            wanted = "a run that grows a tree of sequences"
            is_right = value.method.grows_a_tree
    else:
        accepted, wanted = WANTED.get(hint) or (hint, KINDS.get(hint, ""))
        is_right = not wanted or isinstance(value, accepted)
    if not is_right:
        problem = f"{name} needs {wanted} as {parameter.upper()}, but it got {kind(value)}."
        if hint is float and isinstance(value, Seq):
            problem += " Use its .score or its .probability."
        raise ValueError(problem)
