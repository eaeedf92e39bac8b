"""The steps and the tables that the chapters link to, for the back of the book."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from markupsafe import Markup

from ...analysis.lesson import Lesson
from ...analysis.moment import Moment
from ...course.course import Chapter
from ...figures.selection import voice_at
from ...mistake import printable
from ...story.event import told
from ...words import about
from ...words.phrase import joined
from ...words.voice import Voice
from ..data import whole_table
from ..output import Output
from ..ranking import rankings
from ..signs import render_with_signs
from .parts import Entry

MOST_ENTRIES = 200  # of a table; a larger one would fill many pages


class Evidence(NamedTuple):
    number: int  # by which the chapters refer to it
    entry: Entry


def _step(output: Output, chapter: Chapter, lesson: Lesson, moment: Moment) -> tuple[str, Markup]:
    """Its heading, and all of its page but the tree and the question."""
    run = moment.run
    method = run.method
    voice = voice_at(Voice.of(output.say, run.source), moment)
    story = method.story(moment, lesson)
    html = render_with_signs(
        output.theme,
        voice,
        "book/step.html",
        settings=method.settings_line(voice, run),
        lead=joined(told(voice, run, story.lead)),
        rankings=rankings(output.theme, voice, moment, anchors=False),
        cards=method.cards(voice, moment),
        workings=method.workings(voice, moment),
        results=method.results(voice, run) if moment.is_last else None,
    )
    number = output.course.number(output.course.owner(chapter))
    source = output.say("book-of-chapter", number=str(number))
    heading = output.say.text("step-tab", lesson=source, title=story.title(voice))
    return heading, html


def _table(output: Output, chapter: Chapter, lesson: Lesson) -> tuple[str, Markup]:
    voice = Voice.of(output.say, lesson.source)
    title = printable(lesson.source.title or chapter.fields.title)
    html = output.theme.render(
        "book/table.html", about=about.source(voice), rows=whole_table(voice)
    )
    return output.say.text("data-title", title=title), html


def _is_small(lesson: Lesson) -> bool:
    source = lesson.source
    return not source.recording and sum(len(row.entries) for row in source.rows) <= MOST_ENTRIES


def _pages(output: Output, wanted: Collection[str]) -> Iterator[tuple[str, str, Markup]]:
    """The address, the heading and the body of each, in the order of the course."""
    for chapter, lesson in output.course.lesson_chapters:
        address = f"{lesson.name}/data.html"
        if address in wanted and _is_small(lesson):
            yield address, *_table(output, chapter, lesson)
        for run in lesson.every_run:
            for number in run.paged[1:]:
                address = f"{lesson.name}/{run.name}/step-{number}.html"
                if address in wanted:
                    yield address, *_step(output, chapter, lesson, lesson.moments[run][number])


def evidence(output: Output, wanted: Collection[str]) -> dict[str, Evidence]:
    """For each of these addresses that the book can hold, its entry."""
    found = {}
    for number, (address, title, html) in enumerate(_pages(output, wanted), 1):
        anchor = f"back:{address.removesuffix('.html')}"
        heading = output.say("book-evidence-heading", number=str(number), title=title)
        found[address] = Evidence(number, Entry(anchor, heading, html))
    return found
