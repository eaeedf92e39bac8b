"""On paper, a heading stands on the same sheet as the figure or the text that it heads."""

import re
import subprocess

import pytest
from support import needs

# Writes a tiny, numbered word into each heading, and another into what the heading belongs to.
MARK = """() => {
  const word = (text, namespace, tag) => {
    const element = document.createElementNS(namespace, tag);
    element.textContent = ` ${text} `;
    element.setAttribute("style", "font-size: 3px; line-height: 0; letter-spacing: 0");
    element.setAttribute("y", 6);
    return element;
  };
  const html = "http://www.w3.org/1999/xhtml", svg = "http://www.w3.org/2000/svg";
  const isShown = element => element.getClientRects().length > 0;
  const headings = [...document.querySelectorAll("main :is(h1, h2, h3, h4)")].filter(isShown);
  const after = element => {
    const next = element.nextElementSibling;
    return next && (!isShown(next) || next.matches(".anchor")) ? after(next) : next;
  };
  let count = 0;
  for (const heading of headings) {
    let next = after(heading);
    if (!next) continue;
    if (next.matches("p") && after(next)?.matches("figure")) next = after(next);
    const isStep = heading.parentElement.matches(".steps > section");
    const scope = isStep ? heading.parentElement : next;
    const figure = [...scope.querySelectorAll("svg.figure")].find(isShown);
    const start = scope.querySelector("td, li, p") ?? scope;
    heading.append(word(`head${count}x`, html, "span"));
    if (figure) figure.append(word(`body${count}x`, svg, "text"));
    else start.prepend(word(`body${count}x`, html, "span"));
    count += 1;
  }
  return count;
}"""


def printed(page, paper):
    page.pdf(path="out.pdf", format=paper)
    command = [needs("pdftotext"), "-raw", "out.pdf", "-"]
    return subprocess.run(command, capture_output=True, check=True).stdout.decode().split("\f")[:-1]


def parted_headings(page, paper):
    page.emulate_media(media="print")
    count = page.evaluate(MARK)
    sheets = printed(page, paper)
    sheet_of = {
        word: number
        for number, sheet in enumerate(sheets)
        for word in re.findall(r"(?:head|body)\d+x", sheet.replace(" ", ""))
    }
    assert len(sheet_of) == 2 * count > 6
    return [n for n in range(count) if sheet_of[f"head{n}x"] != sheet_of[f"body{n}x"]]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(
    "address",
    [
        "book.html",
        "basics/index.html",
        "basics/k2/index.html",
        "basics/k4/index.html",
        "pruning/all-four/index.html",
        "curse/k14/index.html",
        "sampling/hot/index.html",
    ],
)
def test_no_heading_is_parted_from_its_figure(open_page, site, address, paper):
    page = open_page()
    page.goto((site / address).as_uri())
    assert parted_headings(page, paper) == []


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_summary_fits_one_sheet(open_page, site, paper):
    page = open_page()
    page.goto((site / "summary.html").as_uri())
    assert len(printed(page, paper)) == 1


def test_nothing_in_the_printed_book_is_wider_than_the_paper(open_page, site):
    page = open_page(width=658)  # A4, less the margins
    page.emulate_media(media="print")
    page.goto((site / "book.html").as_uri())
    overhang = page.evaluate("document.documentElement.scrollWidth") - 658
    assert overhang <= 3  # the shading of a sequence may reach into the margin


def test_that_check_can_fail(open_page, site):
    page = open_page()
    page.goto((site / "basics/k2/index.html").as_uri())
    page.add_style_tag(content="#step-2 .scene { break-before: page }")
    assert len(parted_headings(page, "A4")) == 1
