"""What a book is made of."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bs4 import BeautifulSoup

from ...course.course import Chapter, Course
from ...mistake import printable
from ...words.phrase import Text


@dataclass
class Part:
    """A chapter, or a part at the back of the book."""

    anchor: str
    title: str
    body: BeautifulSoup
    is_minor: bool = False  # too short to begin a new page


@dataclass
class Draft:
    """A chapter on its way into the book."""

    chapter: Chapter
    part: Part
    authored: set[str]  # the links that its author wrote, as opposed to those of its figures
    anchors: set[str] = field(default_factory=set)  # as on its own page

    def in_the_book(self, anchor: str) -> str:
        """The id in the book for an anchor of the chapter's own page."""
        return f"{self.part.anchor}.{anchor}" if anchor in self.anchors else self.part.anchor


class Entry(NamedTuple):
    """One item of a part at the back."""

    anchor: str
    heading: Text
    html: str


def in_reading_order(course: Course) -> list[Chapter]:
    """A lesson that is part of another only holds further runs, so it becomes an appendix."""
    return [*course.listed, *(chapter for chapter in course.chapters if chapter.part_of)]


def anchor_of(course: Course, chapter: Chapter) -> str:
    shares_its_name = any(lesson.name == chapter.name for lesson in course.lessons)
    return f"{chapter.name}:page" if shares_its_name and not chapter.is_lesson else chapter.name


def title_of(course: Course, chapter: Chapter) -> str:
    title = printable(chapter.fields.title)
    if chapter.part_of:
        return course.say.text("book-appendix", title=title)
    if number := course.number(chapter):
        return course.say.text("book-chapter", number=str(number), title=title)
    is_the_title_of_the_book = chapter.fields.title == course.site.title
    return printable(chapter.short) if is_the_title_of_the_book else title
