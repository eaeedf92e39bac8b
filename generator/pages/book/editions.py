"""Writes both editions of the book into the site."""

from ..files import Links
from ..output import Output
from .assembly import assemble
from .epub import epub
from .page import book_page
from .pictures import Slots


def write_book(output: Output) -> None:
    """An author's pictures can be any file of the site, so this comes after all of them."""
    slots = Slots()
    parts = assemble(output, slots)
    page = book_page(output, parts, slots)
    output.file("book.epub", epub(output, parts, slots), "file-book-epub")
    output.file("book.html", page.encode(), "file-book-page")
    links = Links.of(str(page))._replace(loaded="")  # its pictures are inside it
    output.files["book.html"] = output.files["book.html"]._replace(links=links)
