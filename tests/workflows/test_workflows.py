"""Both Pages workflows, run step by step. This repository's runs on its last commit."""

import io
import re
import tomllib
import zipfile
from html import unescape
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

import pytest
from runner import JobFailed, Workflow, git
from support import ROOT, beambook, contents, write

OURS = Workflow(ROOT)


def get(url):
    parts = urlsplit(url)
    connection = HTTPConnection(parts.netloc, timeout=30)
    connection.request("GET", parts.path)
    reply = connection.getresponse()
    return reply.status, reply.read()


def follow_links(top, first_urls):
    """Every file that links lead to, by its address. Links to other hosts are not followed."""
    files = {}
    anchors = set()
    waiting = list(first_urls)
    while waiting:
        url, anchor = urldefrag(waiting.pop())
        assert url.startswith(top), "a link leads out of the site's sub-path"
        address = unquote(url.removeprefix(top))
        if anchor:
            anchors.add((address, anchor))
        if address not in files:
            status, files[address] = get(url)
            assert status == 200, url
            if address.endswith(".html"):
                waiting += links_within_host(url, files[address])
    for address, anchor in anchors:
        assert f' id="{anchor}"'.encode() in files[address], (address, anchor)
    return files


def links_within_host(url, page):
    links = set(re.findall(r' (?:href|src)="([^"]*)"', page.decode()))
    targets = [urljoin(url, unescape(link)) for link in links]
    return [target for target in targets if urlsplit(target).netloc == urlsplit(url).netloc]


def check_published(pages):
    """A reader who arrives at a wrong address can reach every file of the site from there."""
    top = f"{pages.base_url}/"
    wrong = f"{top}basics/k9/step-1.html"
    status, missing_page = get(wrong)
    assert (status, get(top)[0]) == (404, 200)
    files = follow_links(top, links_within_host(wrong, missing_page))
    assert contents(pages.folder).keys() - files.keys() == {"site.zip"}
    assert files["basics/k2/slides.pdf"].startswith(b"%PDF")
    assert "repetition/whole/slides.pptx" in files
    assert f"<loc>{top}basics/k2/step-3.html</loc>".encode() in files["sitemap.xml"]
    with zipfile.ZipFile(io.BytesIO(get(f"{top}site.zip")[1])) as archive:
        assert archive.read("index.html") == files["index.html"]
    return files


@pytest.fixture
def stale_repository():
    """A commit that changes the course, and leaves site/ as it was."""
    git(".", "clone", "--depth=1", ROOT.as_uri(), "stale")
    glossary = Path("stale/content/glossary.md")
    write(glossary, glossary.read_text("utf-8") + "\nThis sentence is new.\n")
    git("stale", "commit", "--all", "--message", "Add a sentence")
    return "stale"


@pytest.mark.parametrize("values", OURS.matrix("fresh"), ids=str)
def test_each_python_builds_the_committed_site_and_fails_on_a_stale_one(values, stale_repository):
    OURS.run_one("fresh", values)
    with pytest.raises(JobFailed, match="site/ is stale"):
        Workflow(stale_repository).run_one("fresh", values)


def test_those_pythons_begin_with_the_oldest_that_is_supported_and_end_with_the_readme_s_newest():
    oldest, *_, newest = (values["python"] for values in OURS.matrix("fresh"))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["requires-python"] == f">={oldest}"
    assert f"Python {oldest} to {newest}" in (ROOT / "README.md").read_text("utf-8")


def test_the_lowest_versions_build_and_the_other_jobs_have_time_limits():
    OURS.run("lowest")
    assert all(job["timeout-minutes"] <= 30 for job in OURS.jobs.values())


def test_a_stale_site_does_not_stop_this_repository_from_publishing(stale_repository, pages):
    Workflow(stale_repository, pages).run("publish")
    assert b"This sentence is new." in check_published(pages)["glossary.html"]


def test_a_new_project_publishes(pages):
    beambook("new", "mine")
    write("mine/content/site.yml", "schema_version: 2\ntitle: My own course\n")
    for command in (["init"], ["add", "."], ["commit", "--message", "Begin"]):
        git("mine", *command)
    Workflow("mine", pages).run("publish")
    assert b"My own course" in check_published(pages)["index.html"]
