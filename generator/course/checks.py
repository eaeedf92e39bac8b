"""What can be wrong with a course whose files have all been read."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ..mistake import at, quoted
from ..tables.fields import did_you_mean
from .document import Document
from .expressions import AlreadyReported, ExpressionError
from .front_matter import SiteFields

if TYPE_CHECKING:
    from .course import Chapter


def clashes(chapters: Sequence["Chapter"]) -> Iterator[str]:
    taken = {"links.html", "404.html"}
    for chapter in chapters:
        if chapter.address in taken:
            problem = f"another page already has the address {chapter.address}. Rename this file."
            yield at(chapter.document.path, None, problem)
        taken.add(chapter.address)
        if chapter.is_lesson:
            taken.add(f"{chapter.name}/data.html")


def in_the_way_of_the_book(chapters: Sequence["Chapter"]) -> Iterator[str]:
    for chapter in chapters:
        if chapter.address == "book.html":
            problem = "this page has the book's address, so no book is made. To get one, rename it."
            yield at(chapter.document.path, None, problem)


def stray_parts(chapters: Sequence["Chapter"], unread: Sequence[str]) -> Iterator[str]:
    whole = {chapter.name for chapter in chapters if chapter.is_lesson and not chapter.part_of}
    for chapter in chapters:
        if chapter.part_of and chapter.part_of not in (*whole, *unread):
            yield chapter.document.at(
                ("part_of",),
                f"there is no lesson {quoted(chapter.part_of)} in the menu. Set part_of to the name"
                " of a file in content/lessons, without its .md, or delete this file.",
            )


def wrongly_left_out(site: Document[SiteFields], names: list[str]) -> Iterator[str]:
    for name in site.fields.leave_out:
        if name == "index":
            problem = "the front page cannot be left out. Remove index from this list."
            yield site.at(("leave_out",), problem)
        elif name not in names:
            advice = " Use the name of a file in content or content/lessons, without its .md."
            advice += " For a lecture, write lectures/NAME."
            problem = f"there is no chapter {quoted(name)} to leave out."
            yield site.at(("leave_out",), problem + (did_you_mean(name, names) or advice))


def false_claims(chapter: "Chapter") -> Iterator[str]:
    for name, claim in chapter.fields.claims.items():
        try:
            verdict = chapter.scope.evaluate(claim.holds)
        except AlreadyReported:
            continue
        except ExpressionError as error:
            problem = f"cannot be checked: {error}"
        else:
            if verdict is True:
                continue
            problem = (
                f"does not hold: {claim.holds.strip()} is false. Correct the table or the claim."
                if verdict is False
                else "is neither true nor false. Write it as a comparison."
            )
        yield chapter.document.at(("claims", name, "holds"), f"the claim {quoted(name)} {problem}")
