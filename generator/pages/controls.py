"""The ways from one page to the others: the menu, and the controls of a step."""

from collections.abc import Sequence
from typing import NamedTuple

from ..addresses import relative
from ..analysis.lesson import Lesson
from ..analysis.run import Run
from ..course.course import Chapter, Course
from ..mistake import printable
from ..words.catalogue import Catalogue
from ..words.phrase import Text
from ..words.voice import Voice

PICKER = 9  # places for steps and gaps
PICKER_ON_A_PHONE = 7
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
    steps: dict[str, list[Button]]  # for each kind of screen
    back: Button
    on: Button


def picker(step: int, last: int, places: int) -> list[int | None]:
    """The steps to offer. None stands for those that are left out."""
    if last < places:
        return list(range(last + 1))
    in_the_middle = places - 4
    first = min(max(step - in_the_middle // 2, 2), last - 1 - in_the_middle)
    middle = range(first, first + in_the_middle)
    before = None if first > 2 else 1
    after = None if middle[-1] < last - 2 else last - 1
    return [0, before, *middle, after, last]


def _step_buttons(current: int, paged: Sequence[int], places: int) -> list[Button]:
    def button(step: int) -> Button:
        return Button(str(step), f"step-{step}.html", current=step == current)

    offered = picker(paged.index(current), len(paged) - 1, places)
    return [GAP if place is None else button(paged[place]) for place in offered]


def controls(voice: Voice, lesson: Lesson, run: Run, number: int) -> Controls:
    say = voice.say
    by_width = lesson.by_width and lesson.runs == lesson.every_run
    runs = [
        Button(
            words=str(other.width) if by_width else printable(other.label),
            address=voice.to.step(other.name, other.page_for(number)),
            current=other is run,
        )
        for other in lesson.every_run
    ]
    wide = _step_buttons(number, run.paged, PICKER)
    narrow = _step_buttons(number, run.paged, PICKER_ON_A_PHONE)
    steps = {"any": wide} if wide == narrow else {"wide": wide, "narrow": narrow}
    if number == 0:
        back = Button(say("back-to-lesson"), "../index.html")
    else:
        earlier = run.page_for(number - 1)
        back = Button(say("back-to-step", step=earlier), f"step-{earlier}.html", rel="prev")
    if number == run.last:
        on = Button(say("on-to-lesson"), "../index.html")
    else:
        later = run.paged[run.paged.index(number) + 1]
        on = Button(say("on-to-step", step=later), f"step-{later}.html", rel="next")
    return Controls(say("control-width" if by_width else "control-run"), runs, steps, back, on)


def run_links(say: Catalogue, *without: str) -> list[Button]:
    return [Button(say(words), link) for link, words in RUN_PAGES.items() if link not in without]


def menu(course: Course, current: Chapter | None, folder: str) -> dict[str, list[Button]]:
    """The chapters under the names of their groups, and then the lectures."""
    groups: dict[str, list[Button]] = {}
    for chapter in [*course.listed, *course.lectures]:
        link = relative(folder, chapter.address)
        button = Button(printable(chapter.short), link, current=chapter is current)
        usual_group = course.say.text("lectures") if chapter.is_lecture else ""
        groups.setdefault(printable(chapter.fields.group or usual_group), []).append(button)
    return groups
