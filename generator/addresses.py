"""The addresses within a lesson's folder."""

from dataclasses import dataclass

from .search.candidate import Candidate


def anchor(candidate: Candidate, step: int) -> str:
    """Of its row in that step's ranking. A finished one that stays has a row at later steps too."""
    return f"c{candidate.id}" + f"-at-{step}" * (step > candidate.step)


@dataclass(frozen=True)
class Addresses:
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
