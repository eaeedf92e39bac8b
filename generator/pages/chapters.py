"""The page of a chapter: its prose, with every placeholder filled."""

from collections.abc import Iterator
from functools import partial

from ..addresses import relative
from ..course.course import Chapter
from ..mistake import at, printable
from .blocks import block
from .controls import Button
from .glossary import Glossary
from .links import target, unlinked
from .manuscript import Manuscript
from .output import Output
from .placeholders.offered import placeholders
from .placeholders.values import Values
from .prose import Prose


def prose_of(output: Output, chapter: Chapter) -> Prose:
    functions = placeholders(output, chapter, partial(block, output.theme))
    others = [other for other in output.course.chapters if other is not chapter]
    glossary = Glossary(others, chapter.folder)
    return Prose(output.theme, chapter, functions, Values(output.say).show, glossary)


def write_chapter(output: Output, chapter: Chapter) -> None:
    course = output.course
    prose = prose_of(output, chapter)
    output.problems += prose.problems
    output.warnings += [*prose.warnings, *loose_ends(output, chapter, prose)]
    title = printable(chapter.fields.title)
    onward = _onward(output, chapter)
    html = unlinked(prose.html, chapter.folder, course.leaves_out)
    body = output.theme.render(
        "chapter.html", title=title, prose=html, decks=_decks(chapter), onward=onward
    )
    description = prose.description or title
    output.page(
        chapter.address, chapter, title, description, body, chapter.document.path, prose.lines
    )


def loose_ends(output: Output, chapter: Chapter, prose: Manuscript) -> Iterator[str]:
    """A warning, if the chapter refers to chapters that are left out."""
    lines = {
        line
        for link, line in prose.lines.items()
        if link not in prose.evidence and output.course.leaves_out(target(chapter.folder, link)[0])
    }
    if lines:
        where = "line" if len(lines) == 1 else "lines"
        numbers = ", ".join(map(str, sorted(lines)))
        problem = f"it links to a chapter that is left out, on {where} {numbers}."
        yield at(chapter.document.path, None, f"{problem} Check that the text still makes sense.")


def _decks(chapter: Chapter) -> list[Button]:
    runs = chapter.lesson.every_run if chapter.is_lesson and chapter.lesson else []
    return [Button(printable(run.label), f"{run.name}/slides.html") for run in runs]


def _onward(output: Output, chapter: Chapter) -> Button | None:
    """The button under a chapter: on to the next, or back to the lesson that it is part of."""
    course = output.course
    if chapter.part_of:
        message = "back-to-chapter"
        target = course.owner(chapter)
    elif later := course.listed[course.listed.index(chapter) + 1 :]:
        message = "next-chapter"
        target = later[0]
    else:
        return None
    words = output.say(message, title=printable(target.fields.title))
    return Button(words, relative(chapter.folder, target.address))
