import os
import re
import subprocess
import sys
import zipfile
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree

import markup
import pytest
import strict_sum
from support import BASICS, ROOT, beambook, contents, soup, text


@pytest.fixture(scope="module")
def pages(site):
    return {path: markup.parse(path.read_text("utf-8")) for path in sorted(site.rglob("*.html"))}


def test_no_script_no_form_and_nothing_from_another_host(pages):
    for page in pages.values():
        assert not list(page.iter("script", "form", "iframe", "object", "use"))
        assert not page.xpath("//@src | //@onclick | //@onload")
        assert not [link for link in page.select("link") if urlsplit(link["href"]).netloc]


def test_every_link_is_relative_and_reaches_a_file_and_its_anchor(pages):
    @cache
    def file_at(folder, address):
        assert not address.startswith("/")
        target = (folder / unquote(address)).resolve()
        assert target.is_file()
        return target

    ids = {path: set(page.xpath("//@id")) for path, page in pages.items()}
    for path, page in pages.items():
        for link in map(urlsplit, set(page.xpath("//@href"))):
            if not link.scheme:
                target = file_at(path.parent, link.path) if link.path else path
                assert not link.fragment or link.fragment in ids[target]


def test_a_claim_links_to_a_run_or_a_figure_and_never_to_prose(pages):
    chapters = [path for path in pages if path.name != "book.html"]
    claims = [(path, link) for path in chapters for link in pages[path].select("[data-claim]")]
    assert len(claims) > 100
    for path, claim in claims:
        link = urlsplit(claim["href"])
        target = (path.parent / link.path).resolve() if link.path else path
        if pages[target].select_one("article > .lead, article > h2"):
            assert link.fragment, str(claim)
            anchor = pages[target].select_one(f"[id='{link.fragment}']")
            assert anchor.tag == "table" or anchor.get("class") == "anchor", str(claim)


def test_each_page_has_a_title_a_description_and_one_heading(pages):
    for page in pages.values():
        assert len(text(page.title)) > 10
        assert len(page.select_one("meta[name=description]")["content"]) > 20
        assert len(page.select("h1")) == 1
        assert "{{" not in page.get_text()
        assert "zqph" not in str(page)


def test_the_menu_shows_where_the_reader_is_and_each_chapter_leads_on(site, pages):
    order = ["words", "the code", "basics", "wider", "endings", "pruning", "translation"]
    path, walked = site / "index.html", []
    while onward := pages[path].select_one(".onward a"):
        path = (path.parent / onward["href"]).resolve()
        walked.append(text(pages[path].select_one("header .menu [aria-current]")).lower())
    assert walked == [
        *order,
        "curse",
        "toolkits",
        "repetition",
        "sampling",
        "speech",
        "variety",
        "steering",
        "choosing",
        "reasoning, a*",
        "summary",
        "questions",
        "glossary",
    ]
    in_a_run = pages[site / "wider/k2/step-1.html"]
    assert text(in_a_run.select_one("header .here")) == "Wider"
    assert in_a_run.select_one("header a.menu")["href"] == "../../index.html"


def test_the_links_page_lists_every_address(site, pages):
    listed = {text(link) for link in pages[site / "links.html"].select(".addresses a")}
    assert listed == contents(site).keys() - {".beambook", ".nojekyll"}


def test_the_links_page_opens_with_an_index_of_its_folders(site, pages):
    page = pages[site / "links.html"]
    assert [link["href"] for link in page.select(".index a")] == [
        f"#{heading['id']}" for heading in page.select("h2")
    ]
    assert "wider/ k1/ k2/ k3/" in map(text, page.select(".index li"))


def test_a_screen_reader_gets_every_candidate_of_the_tree(pages):
    trees = 0
    for path, page in pages.items():
        is_a_step = path.name.startswith("step-") and path.name != "step-0.html"
        # The figure of a frame, of groups or of banks is no tree. Its text is in the tables.
        is_lined_up = page.select("table.sums, th.terms, .ranking caption b")
        if is_a_step and page.select(".tree") and not is_lined_up:
            trees += 1
            listed = text(page.select_one(".legend details ul"))
            drawn = {f"c{node['data-node']}" for node in page.select(".wide g")}
            rows = [row for row in page.select("tr[data-fate]") if row.get("id") in drawn]
            assert rows
            for row in rows:
                assert f"{text(row.b).lstrip('·')} ({row['data-fate']}" in listed
            assert all(svg["aria-label"] == text(page.h1) for svg in page.select(".tree svg"))
    assert trees > 300


def test_each_figure_file_stands_alone_with_no_style_sheet(site):
    for path in site.rglob("*.svg"):
        svg = ElementTree.parse(path).getroot()
        assert svg.find("{http://www.w3.org/2000/svg}title").text
        assert not re.search(r"var\(|<style|class=|style=", path.read_text("utf-8"))


def test_a_step_s_tab_and_link_preview_say_where_it_is_and_what_happens(site, pages):
    page = pages[site / "wider/k2/step-2.html"]
    assert text(page.title).startswith("Wider · Width 2, step 2: the best sequence is lost here")
    assert page.select_one("[property='og:title']")["content"] in text(page.title)
    preview = page.select_one("[property='og:description']")["content"]
    assert preview.replace("“", "").replace("”", "") == text(page.select_one(".lead"))
    assert "Greedy search keeps “birds sing”" in preview


def test_every_page_of_a_run_states_its_settings(site, pages):
    for path in site.glob("pruning/ap/*.html"):
        stated = text(pages[path].main).lower()
        assert "width 4" in stated
        assert "ap 1." in stated or "best score − 1." in stated


def test_a_row_of_the_table_leads_back_to_each_step_that_leads_to_it(site, pages):
    for path in site.glob("*/*/step-*.html"):
        data = pages[path.parent.parent / "data.html"]
        for row in {
            link["href"].split("#")[1] for link in pages[path].select(".ranking [href*='#row']")
        }:
            back = [link["href"] for link in data.select(f"#{row} a")]
            assert f"{path.parent.name}/{path.name}" in back


def test_with_no_base_url_the_missing_page_has_advice_and_no_link(site, pages):
    page = pages[site / "404.html"]
    assert page.select("[href]") == []
    assert "delete the address from its end" in text(page)


def test_the_archive_stays_under_6_mb(site):
    assert site.with_suffix(".zip").stat().st_size <= 6_000_000


def test_the_archive_holds_the_site(site):
    with zipfile.ZipFile(site.with_suffix(".zip")) as archive:
        archived = {name: archive.read(name) for name in archive.namelist()}
    assert archived == {a: data for a, data in contents(site).items() if a != ".beambook"}


def test_another_process_builds_the_same_bytes_and_sums_no_floats(site, tmp_path):
    """One build answers both questions, since a build of the course is slow."""
    command = [sys.executable, "-P", strict_sum.__file__, "build", "--out", tmp_path / "again"]
    odd = {"PYTHONHASHSEED": "7", "LC_ALL": "C", "PYTHONUTF8": "0", "TZ": "Asia/Tokyo"}
    subprocess.run(
        [*command, "--zip", tmp_path / "a.zip"], cwd=ROOT, env=os.environ | odd, check=True
    )
    assert contents(tmp_path / "again") == contents(site)
    assert (tmp_path / "a.zip").read_bytes() == site.with_suffix(".zip").read_bytes()


def test_only_404_canonical_links_and_the_sitemap_use_the_base_url():
    base = "https://example.org/course/"
    beambook("build", BASICS, "--widths", 1, "--base-url", base.rstrip("/"))
    lost = soup("site/404.html")
    assert [a["href"] for a in lost.select("[href]")] == [base + "index.html", base + "links.html"]
    assert "--paper" in lost.style.text
    address = "probability-tree-v1/k1/step-2.html"
    assert [each["href"] for each in soup(f"site/{address}").select("[href^=http]")] == [
        base + address
    ]
    assert f"<loc>{base}{address}</loc>" in Path("site/sitemap.xml").read_text("utf-8")
