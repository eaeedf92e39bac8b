"""The addresses within a site, and the links between them."""

import posixpath
from dataclasses import dataclass
from functools import cache
from urllib.parse import quote

from .search.candidate import Candidate


@cache
def relative(folder: str, address: str) -> str:
    """The link to `address` from a page in `folder`."""
    here = [part for part in folder.split("/") if part]
    there = address.split("/")
    shared = len(posixpath.commonprefix([here, there[:-1]]))
    return "../" * (len(here) - shared) + quote("/".join(there[shared:]))


def anchor(candidate: Candidate, step: int) -> str:
    """Of its line in that step's ranking. A finished one that stays has lines at later steps."""
    if step > candidate.step:
        return f"c{candidate.id}-at-{step}"
    return f"c{candidate.id}"


@dataclass(frozen=True)
class Addresses:
    """Links into one lesson's folder."""

    base: str = "../"  # the way from the page that links to the lesson's folder

    def file(self, run: str, name: str) -> str:
        return f"{self.base}{run}/{name}"

    def step(self, run: str, number: int) -> str:
        return self.file(run, f"step-{number}.html")

    def candidate(self, run: str, candidate: Candidate, step: int | None = None) -> str:
        step = step or candidate.step
        return f"{self.step(run, step)}#{anchor(candidate, step)}"

    def row(self, number: int) -> str:
        return f"{self.base}data.html#row-{number}"
