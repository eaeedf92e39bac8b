"""A measurement's work, saved batch by batch, so that it can go on after an interruption."""

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from time import perf_counter
from typing import Any

from ..mistake import Mistake
from ..text import read_text
from .arms import Arm, Work
from .corpus import Sentence


class Journal:
    """A file of JSON lines: the measurement's conditions, and then each batch that is done."""

    def __init__(self, path: Path, conditions: Mapping[str, object], force: bool) -> None:
        self.path = path
        heading = json.dumps(conditions)
        # What follows the last line break was cut off as it was written.
        lines = read_text(path).split("\n")[:-1] if path.exists() else []
        if lines and lines[0] == heading:
            # JSON is written in ASCII, so a character is a byte.
            os.truncate(path, sum(len(line) + 1 for line in lines))
        elif path.exists() and not force:
            raise Mistake(
                f"{path} holds an unfinished measurement with other options, files or versions. To"
                " continue it, use the same ones as before. To start again, add --force."
            )
        else:
            lines = [heading]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(heading + "\n", newline="")
        self.done: dict[str, Any] = dict(json.loads(line) for line in lines[1:])

    def run(self, arm: Arm, sentences: Sequence[Sentence]) -> None:
        """Have `arm` translate one batch, unless the journal holds the result already.

        The clock covers everything from text in to text out.
        """
        line_numbers = [sentence.line for sentence in sentences]
        key = json.dumps([arm.name, arm.settings.written, line_numbers])
        if key not in self.done:
            start = perf_counter()
            work = arm.engine(arm.settings, [sentence.source for sentence in sentences])
            self.done[key] = work, perf_counter() - start
            with self.path.open("a", newline="") as file:
                file.write(json.dumps([key, self.done[key]]) + "\n")
        saved, seconds = self.done[key]
        arm.add(Work(*saved), seconds)
