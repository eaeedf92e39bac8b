"""Named fields in a user's file, checked by pydantic and reported in plain words."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError

from ..mistake import quoted

Location = tuple[int | str, ...]  # the keys and indexes that lead to a value
Report = Callable[[Location, str], None]  # takes a problem, and where it is


class Fields(BaseModel):
    """A fixed set of named fields. Any other name is a fault."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


F = TypeVar("F", bound=Fields)


def shaped(pattern: str, in_words: str) -> AfterValidator:
    """A check that a text matches the pattern. `in_words` describes the pattern to the user."""

    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"it must be {in_words}")
        return text

    return AfterValidator(check)


def did_you_mean(word: str, known: list[str]) -> str:
    """A question with the nearest known word, to add to a message. Empty if none is near."""
    close = get_close_matches(word, known, n=1)
    return f" Did you mean {quoted(close[0])}?" if close else ""


def read_fields(kind: type[F], data: object, report: Report) -> F | None:
    """The fields in `data`, with every fault reported.

    Faulty fields are left out, so that later checks can still run. The result is None if the
    rest cannot stand without them.
    """
    if not isinstance(data, dict):
        known = ", ".join(kind.model_fields)
        report((), f"this must be a mapping from field names to values. The fields are {known}.")
        return None
    try:
        return kind.model_validate(data)
    except ValidationError as error:
        faults = error.errors(include_url=False)
    for fault in faults:
        report(fault["loc"], _in_words(fault, list(kind.model_fields)))
    faulty_names = {fault["loc"][0] for fault in faults if fault["loc"]}
    sound_data = {name: value for name, value in data.items() if name not in faulty_names}
    try:
        return kind.model_validate(sound_data)
    except ValidationError:
        return None


def _in_words(fault: Any, known: list[str]) -> str:
    """One of pydantic's errors as a message for the user. `known` are the fields' names."""
    names = [part for part in fault["loc"] if isinstance(part, str) and part != "[key]"]
    name = quoted(names[-1] if names else "")
    if fault["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        if len(fault["loc"]) > 1:
            return f"{name} is an unknown field here. Check its spelling, or remove it."
        guess = (
            did_you_mean(names[-1], known)
            or f" Remove it. The known fields are {', '.join(known)}."
        )
        return f"{name} is an unknown field.{guess}"
    if fault["type"] == "missing":
        return f"the field {name} is missing. Add it."
    reason = fault["msg"].removeprefix("Value error, ").removesuffix(".")
    return f"{name} is wrong: {reason.replace('Input should', 'it must')}."
