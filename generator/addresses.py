"""The addresses within a lesson's folder."""

from dataclasses import dataclass

from .search.trace import Candidate


@dataclass(frozen=True)
class Addresses:
    base: str = "../"  # the way from the page that links to the lesson's folder

    def file(self, run: str, name: str) -> str:
        return f"{self.base}{run}/{name}"

    def step(self, run: str, number: int) -> str:
        return self.file(run, f"step-{number}.html")

    def candidate(self, run: str, candidate: Candidate) -> str:
        return f"{self.step(run, len(candidate.tokens))}#c{candidate.id}"

    def row(self, number: int) -> str:
        return f"{self.base}data.html#row-{number}"
