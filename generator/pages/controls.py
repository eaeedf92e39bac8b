"""The ways from one page to the others: the menu, and the controls of a step."""

from collections.abc import Sequence
from typing import NamedTuple

from ..addresses import relative
from ..analysis.lesson import Lesson
from ..analysis.run import Run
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


GAP = Button("…", None)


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
    before = None if first > 2 else 1
    after = None if middle[-1] < last - 2 else last - 1
    return [0, before, *middle, after, last]


def controls(voice: Voice, lesson: Lesson, run: Run, number: int) -> Controls:
    say = voice.say
    by_width = lesson.by_width and lesson.runs == lesson.every_run
    runs = [
        Button(
            words=str(other.width) if by_width else printable(other.label),
            address=voice.to.step(other.name, min(number, other.last)),
            current=other is run,
        )
        for other in lesson.every_run
    ]
    steps = [
        GAP if step is None else Button(str(step), f"step-{step}.html", current=step == number)
        for step in picker(number, run.last)
    ]
    if number == 0:
        back = Button(say("back-to-lesson"), "../index.html")
    else:
        back = Button(say("back-to-step", step=number - 1), f"step-{number - 1}.html", rel="prev")
    if number == run.last:
        on = Button(say("on-to-lesson"), "../index.html")
    else:
        on = Button(say("on-to-step", step=number + 1), f"step-{number + 1}.html", rel="next")
    return Controls(say("control-width" if by_width else "control-run"), runs, steps, back, on)


def run_links(say: Catalogue, *without: str) -> list[Button]:
    return [Button(say(words), link) for link, words in RUN_PAGES.items() if link not in without]


def menu(
    chapters: Sequence[Chapter], current: Chapter | None, folder: str
) -> dict[str, list[Button]]:
    """The chapters under the names of their groups."""
    groups: dict[str, list[Button]] = {}
    for chapter in chapters:
        link = relative(folder, chapter.address)
        button = Button(printable(chapter.short), link, current=chapter is current)
        groups.setdefault(printable(chapter.fields.group or ""), []).append(button)
    return groups
