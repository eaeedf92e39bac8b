"""A measurement's work, saved batch by batch, so that it can go on after an interruption."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from time import perf_counter
from typing import Any

from ..mistake import Mistake
from ..text import read_text
from .arms import Arm, Work
from .corpus import Sentence


class Journal:
    """A file of JSON lines. The first has the method, and each other one arm's turn at a batch."""

    def __init__(self, path: Path, method: Mapping[str, object], force: bool) -> None:
        self.path = path
        # What follows the last line break was cut off as it was written.
        lines = read_text(path).split("\n")[:-1] if path.exists() else []
        if lines[:1] != [heading := json.dumps(method)]:
            if path.exists() and not force:
                raise Mistake(
                    f"{path} holds part of a measurement with other options, files or versions."
                    " Give the same ones to go on with it, or add --force to start again."
                )
            lines = [heading]
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", newline="") as file:
            file.truncate(sum(len(line) + 1 for line in lines) if lines[1:] else 0)
            file.write("" if lines[1:] else heading + "\n")
        self.done: dict[str, Any] = dict(map(json.loads, lines[1:]))

    def run(self, arm: Arm, sentences: Sequence[Sentence]) -> None:
        """Have `arm` translate one batch. The clock covers everything from text in to text out."""
        key = json.dumps([arm.name, arm.settings.written, [each.line for each in sentences]])
        if key not in self.done:
            start = perf_counter()
            work = arm.engine(arm.settings, [each.source for each in sentences])
            self.done[key] = work, perf_counter() - start
            with self.path.open("a", newline="") as file:
                file.write(json.dumps([key, self.done[key]]) + "\n")
        saved, seconds = self.done[key]
        arm.add(Work(*saved), seconds)
