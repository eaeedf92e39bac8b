"""Leads each link of a chapter to a place in the book, to the hosted site, or nowhere."""

from collections.abc import Iterator, Mapping, Sequence
from urllib.parse import quote

from bs4 import Tag

from ...addresses import relative
from ...words.phrase import Phrase
from ..links import ELSEWHERE, target
from ..output import Output
from .evidence import Evidence
from .markup import parsed, with_id
from .parts import Draft


def link_to(anchor: str) -> str:
    return f"#{quote(anchor, safe=':/')}"


def prefix_anchors(draft: Draft) -> None:
    """Two chapters may use the same anchor, so each gets its chapter's name before it."""
    for element in with_id(draft.part.body):
        anchor = str(element.attrs.pop("id"))
        if anchor not in draft.anchors:  # one that is there twice is reported for its own page
            draft.anchors.add(anchor)
            element["id"] = draft.in_the_book(anchor)


def _within_the_site(draft: Draft) -> Iterator[tuple[Tag, str, str]]:
    """Each link, with the address and the anchor that it leads to."""
    for link in draft.part.body.find_all("a"):
        if not ELSEWHERE.match(str(link["href"])):
            address, anchor = target(draft.chapter.folder, str(link["href"]))
            yield link, address or draft.chapter.address, anchor


def _is_authored(draft: Draft, link: Tag) -> bool:
    """A link to the glossary, or in a list of chapters, may have the same address by chance."""
    is_generated = link.has_attr("class") or link.find_parent(class_="contents")
    return link["href"] in draft.authored and not is_generated


def relied_on(drafts: Sequence[Draft]) -> set[str]:
    """The addresses that the authors of these chapters link to."""
    return {
        address
        for draft in drafts
        for link, address, _ in _within_the_site(draft)
        if _is_authored(draft, link)
    }


def _add_reference(output: Output, link: Tag, reference: Phrase) -> None:
    """On paper, a reader cannot follow the link, and needs a number to look for."""
    html = output.theme.render("book/reference.html", reference=reference)
    link.append(parsed(html.rstrip()))


def relink(output: Output, drafts: Sequence[Draft], evidence: Mapping[str, Evidence]) -> None:
    say = output.say
    chapters = {draft.chapter.address: draft for draft in drafts}
    for draft in drafts:
        for link, address, anchor in _within_the_site(draft):
            is_authored = _is_authored(draft, link)
            if other := chapters.get(address):
                link["href"] = link_to(other.in_the_book(anchor))
                chapter = output.course.number(other.chapter)
                if is_authored and chapter and other is not draft:
                    _add_reference(output, link, say("book-see-chapter", number=str(chapter)))
            elif not is_authored:
                link.unwrap()
            elif address in evidence:
                number, entry = evidence[address]
                link["href"] = link_to(entry.anchor)
                _add_reference(output, link, say("book-see-evidence", number=str(number)))
            elif output.base_url and address in output.files:
                page = output.base_url + relative("", address)
                link["href"] = page + link_to(anchor) if anchor else page
            else:
                link.unwrap()
