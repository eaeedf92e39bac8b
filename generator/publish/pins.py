"""The pinned versions that a build needs, out of those in constraints.txt."""

import re
from collections.abc import Iterable

from ..course.project import PACKAGE
from ..mistake import Mistake

CONSTRAINTS = PACKAGE / "constraints.txt"
OTHER_EXTRA = re.compile(r"extra == .(?!slides)")


def runtime_pins(requirements: Iterable[str], constraints: str) -> list[str]:
    """The pins of the `requirements` of a build with slides, and of all that those need in turn.

    A line of `constraints` reads `NAME==VERSION  # via NAME, NAME`, as `make pins` writes it.
    """
    lines = (line.partition("# via") for line in constraints.splitlines())
    needed_by = {pin.strip(): set(map(_name, via.split(","))) for pin, _, via in lines}
    needed = {_name(each) for each in requirements if not OTHER_EXTRA.search(each)}
    if missing := needed - set(map(_name, needed_by)):
        raise Mistake(
            f"{CONSTRAINTS} has no pin for {', '.join(sorted(missing))}. In beambook's checkout,"
            " run make pins, and install it again."
        )
    while more := {_name(pin) for pin, users in needed_by.items() if users & needed} - needed:
        needed |= more
    return [pin for pin in needed_by if _name(pin) in needed]


def _name(requirement: str) -> str:
    """A package's name, in the one spelling that installers compare."""
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement.strip())[0]).lower()
