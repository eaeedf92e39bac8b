"""The pinned versions that a build needs, out of those in constraints.txt."""

from collections.abc import Iterable
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from ..course.project import PACKAGE
from ..mistake import Mistake

CONSTRAINTS = PACKAGE / "constraints.txt"


class Pin(NamedTuple):
    """One line of constraints.txt. Its names are in the spelling that installers compare."""

    text: str  # without the comment
    package: str
    needed_by: set[str]


def _read_pin(line: str) -> Pin:
    """Read `NAME==VERSION  # via NAME, NAME`, as `make pins` writes it."""
    text, _, via = line.partition("# via")
    package = canonicalize_name(Requirement(text).name)
    return Pin(text.strip(), package, {canonicalize_name(user.strip()) for user in via.split(",")})


def _is_for_a_build(requirement: Requirement) -> bool:
    """Whether it belongs to no extra, or to the slides extra.

    The marker is not evaluated, since the pins must serve every system and not only this one.
    """
    marker = str(requirement.marker)
    return "extra ==" not in marker or 'extra == "slides"' in marker


def runtime_pins(requirements: Iterable[str], constraints: str) -> list[str]:
    """The pins of the `requirements` of a build with slides, and of all that those need in turn."""
    pins = [_read_pin(line) for line in constraints.splitlines() if line.strip()]
    needed: set[str] = {
        canonicalize_name(requirement.name)
        for requirement in map(Requirement, requirements)
        if _is_for_a_build(requirement)
    }
    missing = needed - {pin.package for pin in pins}
    if missing:
        raise Mistake(
            f"{CONSTRAINTS} has no pinned version for {', '.join(sorted(missing))}. In beambook's"
            " checkout, run make pins, and then install beambook again."
        )
    while True:
        dependencies = {pin.package for pin in pins if pin.needed_by & needed}
        if dependencies <= needed:
            return [pin.text for pin in pins if pin.package in needed]
        needed |= dependencies
