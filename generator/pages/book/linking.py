"""Leads each link of a chapter to a place in the book, to the hosted site, or nowhere."""

from collections.abc import Iterator, Mapping, Sequence
from urllib.parse import quote

from bs4 import Tag

from ...addresses import relative
from ..links import ELSEWHERE, target
from ..output import Output
from .evidence import Evidence
from .markup import parsed
from .parts import Draft


def link_to(anchor: str) -> str:
    return f"#{quote(anchor, safe=':/')}"


def prefix_anchors(draft: Draft) -> None:
    """Two chapters may use the same anchor, so each gets its chapter's name before it."""
    for element in draft.part.body.select("[id]"):
        anchor = str(element.attrs.pop("id"))
        if anchor not in draft.anchors:  # one that is there twice is reported for its own page
            draft.anchors.add(anchor)
            element["id"] = draft.in_the_book(anchor)


def _within_the_site(draft: Draft) -> Iterator[tuple[Tag, str, str]]:
    """Each link, with the address and the anchor that it leads to."""
    for link in draft.part.body.select("a[href]"):
        if not ELSEWHERE.match(str(link["href"])):
            address, anchor = target(draft.chapter.folder, str(link["href"]))
            yield link, address or draft.chapter.address, anchor


def relied_on(drafts: Sequence[Draft]) -> set[str]:
    """The addresses that the authors of these chapters link to."""
    return {
        address
        for draft in drafts
        for link, address, _ in _within_the_site(draft)
        if link["href"] in draft.authored
    }


def relink(output: Output, drafts: Sequence[Draft], evidence: Mapping[str, Evidence]) -> None:
    chapters = {draft.chapter.address: draft for draft in drafts}
    for draft in drafts:
        for link, address, anchor in _within_the_site(draft):
            if address in chapters:
                link["href"] = link_to(chapters[address].in_the_book(anchor))
            elif link["href"] not in draft.authored:
                link.unwrap()
            elif address in evidence:
                number, entry = evidence[address]
                link["href"] = link_to(entry.anchor)
                # On paper, a reader finds the entry by its number.
                link.append(
                    parsed(output.theme.render("book/reference.html", number=number).strip())
                )
            elif output.base_url and address in output.files:
                page = output.base_url + relative("", address)
                link["href"] = page + link_to(anchor) if anchor else page
            else:
                link.unwrap()
