"""The ways from one page to the others: the menu, and the controls of a step."""

from collections.abc import Sequence
from typing import NamedTuple

from ..addresses import relative
from ..analysis.lesson import Lesson
from ..analysis.run import Run
from ..analysis.sampled import SampledRun
from ..course.course import Chapter
from ..mistake import printable
from ..words.catalogue import Catalogue
from ..words.phrase import Text
from ..words.voice import Voice

PICKER = 9  # the most steps that the picker shows
RUN_PAGES = {
    "step-0.html": "to-steps",
    "index.html": "to-run",
    "slides.html": "to-slides",
    "worksheet.html": "to-worksheet",
    "answers.html": "to-answers",
    "trace.json": "to-trace",
    "../data.html": "to-table",
    "../index.html": "to-compare",
}


class Button(NamedTuple):
    words: Text
    address: str | None  # None for a gap
    current: bool = False
    rel: str = ""


class Controls(NamedTuple):
    runs_heading: Text
    runs: list[Button]
    steps: list[Button]
    back: Button
    on: Button


def picker(step: int, last: int) -> list[int | None]:
    """The steps to offer. None stands for those that are left out."""
    if last <= PICKER:
        return list(range(last + 1))
    first = min(max(step - 2, 2), last - PICKER + 3)
    middle = range(first, first + PICKER - 4)
    return [0, None if first > 2 else 1, *middle, None if middle[-1] < last - 2 else last - 1, last]


def controls(voice: Voice, lesson: Lesson, run: Run | SampledRun, n: int) -> Controls:
    say, by_width = voice.say, lesson.by_width and not lesson.sampled
    runs = [
        Button(
            str(other.width) if by_width and isinstance(other, Run) else printable(other.label),
            voice.to.step(other.name, min(n, other.last)),
            other is run,
        )
        for other in lesson.every_run
    ]
    steps = [
        Button("…", None) if step is None else Button(str(step), f"step-{step}.html", step == n)
        for step in picker(n, run.last)
    ]
    back = Button(say("back-to-step", step=n - 1), f"step-{n - 1}.html", rel="prev")
    on = Button(say("on-to-step", step=n + 1), f"step-{n + 1}.html", rel="next")
    return Controls(
        say("control-width" if by_width else "control-run"),
        runs,
        steps,
        back if n else Button(say("back-to-lesson"), "../index.html"),
        Button(say("on-to-lesson"), "../index.html") if n == run.last else on,
    )


def run_links(say: Catalogue, *without: str) -> list[Button]:
    return [Button(say(id), to) for to, id in RUN_PAGES.items() if to not in without]


def menu(
    chapters: Sequence[Chapter], current: Chapter | None, folder: str
) -> dict[str, list[Button]]:
    """The chapters under the names of their groups."""
    groups: dict[str, list[Button]] = {}
    for each in chapters:
        button = Button(printable(each.short), relative(folder, each.address), each is current)
        groups.setdefault(printable(each.fields.group or ""), []).append(button)
    return groups
