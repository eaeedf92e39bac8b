import errno
import os
import shutil
from pathlib import Path

import pytest
from support import beambook, contents, link, refusal, table_file, write


def build(table, *options):
    """Build one run, which is quick."""
    beambook("build", table, "--widths", 1, *options)


def test_a_rebuild_removes_its_own_stale_pages_and_nothing_else(table):
    beambook("build", table, "--widths", "1,2,3")
    others = ["CNAME", ".git/HEAD", "notes.html", "t/k2/mine.txt"]
    for name in others:
        write(f"site/{name}", name)
    build(table)
    build(table, "--out", "fresh")
    assert contents("site") == contents("fresh") | {name: name.encode() for name in others}
    assert not Path("site/t/k3").exists()


def test_a_rebuild_mends_an_edited_page(table):
    build(table)
    before = contents("site")
    write("site/index.html", "edited")
    build(table)
    assert contents("site") == before


def test_someone_else_s_folder_is_refused(table):
    write("site/thesis.tex", "years of work")
    assert "beambook did not write it" in refusal("build", table)
    assert contents("site") == {"thesis.tex": b"years of work"}


def test_a_folder_that_holds_the_input_is_refused(table):
    build(table)
    assert "contains the input" in refusal("build", "site/t/table.json")
    assert "contains the input" in refusal("build", table, "--out", ".")


def test_a_file_in_the_way_is_not_overwritten(table):
    build(table)
    write("site/t/k2/index.html", "mine")
    before = contents("site")
    assert "is in the way" in refusal("build", table, "--widths", "1,2")
    assert contents("site") == before


def test_the_list_of_files_cannot_reach_outside_the_site(table):
    build(table)
    outside = write("outside.txt", "mine")
    write(
        "site/.beambook",
        Path("site/.beambook").read_text() + f"../{outside}\n{outside.resolve()}\n",
    )
    build(table)
    assert outside.read_text() == "mine"


def test_a_full_disk_leaves_the_last_site_whole(table, monkeypatch):
    build(table)
    before = contents("site")
    write_bytes = Path.write_bytes
    room = iter(range(5))

    def fill_up(path, data):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device", str(path))
        return write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    assert "No space left" in refusal("build", table, "--widths", "1,2")
    assert contents("site") == before


def test_the_archive_may_lie_in_the_site_but_replaces_no_other_file(table):
    build(table, "--zip", "site/site.zip")
    first = Path("site/site.zip").read_bytes()
    build(table, "--zip", "site/site.zip")
    assert Path("site/site.zip").read_bytes() == first
    assert "is not a zip archive" in refusal("build", table, "--zip", table)


@pytest.mark.parametrize("out", ["content/out", "data/out", "templates/out", "link/out"])
def test_a_folder_inside_the_input_is_refused(out):
    table = table_file({"": {"a": 1}}, "data/t.json")
    write("content/site.yml", "schema_version: 2\n")
    link("link", "content")
    assert "is inside the input" in refusal("build", table, "--out", out)
    assert not Path(out).exists()


@pytest.mark.parametrize(("source", "out"), [("link", "site"), ("site", "link")])
def test_a_link_does_not_hide_that_the_folder_holds_the_input(table, source, out):
    build(table)
    link("link", "site")
    assert "contains the input" in refusal("build", f"{source}/t/table.json", "--out", out)


def test_a_file_is_no_folder(table):
    write("site", "mine")
    assert "site is a file" in refusal("build", table)
    assert Path("site").read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "stays"),
    [(".git/HEAD", True), ("CNAME", True), (".DS_Store", True), (".beambook-staging/0", False)],
)
def test_what_a_host_or_a_killed_build_leaves_is_no_obstacle(table, name, stays):
    write(f"site/{name}", "there")
    write("site/.nojekyll", "")
    build(table)
    assert Path("site", name).exists() == stays


@pytest.mark.parametrize("widths", ["1,2", "1"], ids=["to be written", "to be removed"])
def test_a_build_does_not_follow_a_linked_folder(table, widths):
    beambook("build", table, "--widths", "1,2")
    shutil.rmtree("site/t/k2")
    write("elsewhere/index.html", "mine")
    link("site/t/k2", "../../elsewhere")
    assert "k2 is in the way" in refusal("build", table, "--widths", widths)
    assert contents("elsewhere") == {"index.html": b"mine"}


def test_a_linked_page_is_replaced_and_not_written_through(table):
    build(table)
    before = contents("site")
    Path("site/index.html").unlink()
    link("site/index.html", write("mine.html", "mine").resolve())
    build(table)
    assert Path("mine.html").read_text() == "mine"
    assert contents("site") == before


def test_a_file_where_a_folder_goes_is_refused(table):
    build(table)
    write("site/t/k2", "mine")
    before = contents("site")
    assert "k2 is in the way" in refusal("build", table, "--widths", "1,2")
    assert contents("site") == before


def test_a_folder_where_a_page_was_is_refused(table):
    build(table)
    Path("site/index.html").unlink()
    write("site/index.html/notes.txt", "mine")
    before = contents("site")
    assert "index.html is in the way" in refusal("build", table, "--widths", "1,2")
    assert contents("site") == before


def test_a_build_cut_short_is_mended_by_the_next(table, monkeypatch):
    build(table, "--out", "fresh")
    beambook("build", table, "--widths", "1,2")

    replace = Path.replace
    moves = iter(range(25))

    def fail(path, target):
        if next(moves, None) is None:
            raise OSError(errno.EIO, "Input/output error", str(path))
        return replace(path, target)

    with monkeypatch.context() as patch:  # with files moved, and no way to move them back
        patch.setattr(Path, "replace", fail)
        assert "Input/output error" in refusal("build", table, "--widths", "1,3")
    build(table)
    assert contents("site") == contents("fresh")


def test_a_stale_page_that_is_gone_already_is_no_obstacle(table):
    beambook("build", table, "--widths", "1,2")
    shutil.rmtree("site/t/k2")
    build(table)
    assert "t/k2" not in Path("site/.beambook").read_text()


def test_a_page_that_is_the_same_is_not_written_again(table):
    build(table)
    os.utime("site/index.html", (0, 0))
    build(table)
    assert Path("site/index.html").stat().st_mtime == 0


def test_a_folder_inside_a_linked_input_is_refused():
    table_file({"": {"a": 1}}, "shared/t.json")
    write("content/site.yml", "schema_version: 2\n")
    link("data", "shared")
    assert "is inside the input" in refusal("build", "data/t.json", "--out", "shared/out")


def test_pages_are_not_staged_through_a_link(table):
    write("elsewhere/0", "mine")
    Path("site").mkdir()
    link("site/.beambook-staging", "../elsewhere")
    assert "staging is in the way" in refusal("build", table)
    assert contents("elsewhere") == {"0": b"mine"}
