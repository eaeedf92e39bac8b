"""A teacher's edition: chapters that are left out, and all of a project's mistakes at once."""

import shutil
from pathlib import Path

import pytest
from support import ROOT, beambook, contents, refusal, soup, table_file, text, write

CLAIM = "claims:\n  wins:\n    holds: {}\n    evidence: {}\n"


def lesson(name, body="", fields=""):
    write(f"content/lessons/{name}.md", f"---\ntitle: {name}\ntable: t.json\n{fields}---\n{body}\n")


@pytest.fixture(autouse=True)
def _project(_in_an_empty_folder):
    table_file({"": {"a": 0.6, "b": 0.4}, "a": {"x": 0.5}, "b": {"y": 0.9}}, "data/t.json")
    write("content/index.md", "---\ntitle: Home\n---\n{{ contents() }}\n")


def test_a_chapter_that_is_left_out_has_no_files_but_its_names_still_compute():
    write("content/site.yml", "leave_out: [gone, notes]\n")
    write("content/notes.md", "---\ntitle: Notes\n---\n")
    lesson("gone", "{{ nonsense }}", "let: {twice: 2 * k2.nodes}\n")
    lesson("gone-too", fields="part_of: gone\n")
    body = "[See *it*](../gone/index.html#x), [a note](../notes.html),"
    body += " [{{ gone.twice }}](claim:wins),"
    body += " [ours](data.html).\n\n{{ outlines(gone.k2) }}\n\n{{ ranking(gone.k2, 1) }}"
    lesson("mine", body, CLAIM.format("gone.k2.beats(gone.k1)", "../gone/k2/step-2.html"))
    beambook("build")
    page = soup("site/mine/index.html").article
    assert text(page.p) == "See it, a note, 10, ours."
    assert [link["href"] for link in page.select("a")] == ["data.html"]
    assert page.select(".ranking") and page.select("svg")
    assert "Figure as SVG" not in text(page)
    for address, content in contents("site").items():
        assert "gone" not in address and "notes" not in address
        assert b"gone/" not in content and b"notes.html" not in content


def test_a_claim_about_a_chapter_that_is_left_out_is_still_checked():
    write("content/site.yml", "leave_out: [gone]\n")
    lesson("gone")
    lesson("mine", "[x](claim:wins)", CLAIM.format("gone.k1.beats(gone.k2)", "../gone/data.html"))
    assert 'the claim "wins" does not hold' in refusal("build")


@pytest.mark.parametrize(
    ("name", "message"),
    [("mien", 'no chapter "mien" to leave out. Did you mean "mine"?'), ("index", "front page")],
)
def test_only_a_chapter_can_be_left_out(name, message):
    write("content/site.yml", f"title: T\nleave_out: [{name}]\n")
    lesson("mine")
    said = refusal("build")
    assert "site.yml, line 2: " in said
    assert message in said


def test_the_course_builds_without_most_of_its_lessons():
    for name in ("content", "data"):
        shutil.copytree(ROOT / name, name, dirs_exist_ok=True)
    names = sorted(path.stem for path in Path("content/lessons").glob("*.md"))
    unwanted = [name for name in names if name != "wider" and "-" not in name]
    write("content/site.yml", f"leave_out: [{', '.join(unwanted)}]\n")
    beambook("build")
    folders = {path.name for path in Path("site").iterdir() if path.is_dir()}
    assert folders == {"files", "lectures", "wider"}


def test_every_kind_of_mistake_is_reported_in_one_build_and_only_once():
    lesson("unread", fields="setings: {}\n")
    lesson("part", fields="part_of: unread\n")
    write("content/about.md", "---\ntitle: About\nlesson: unread\n---\n{{ k2.answer }}\n")
    follows = "{{ unread.k2.answer }} [x](../unread/k2/step-1.html) [y](../about.html)"
    lesson("follows", f"{follows} [z](claim:wins)", CLAIM.format("unread.steps > 1", "data.html"))
    body = "[x](claim:wins) [y](k2/step-{{ bset }}.html)\n"
    body += "$\\nope$\n[z](k2/step-9.html)\n[w](claim:new)"
    lesson("mine", body, CLAIM.format("k1.beats(k2)", "data.html"))
    said = refusal("build").splitlines()
    wanted = [
        'unread.md, line 4: "setings" is an unknown field',
        'mine.md, line 6: the claim "wins" does not hold',
        "mine.md, line 9: the placeholder {{ bset }} has no value",
        "mine.md, line 10: this formula cannot be read",
        'mine.md, line 11: "k2/step-9.html" is not a file of this site',
        'mine.md, line 12: the claim "new" is not declared',
    ]
    assert len(said) == len(wanted)
    assert all(part in line for part, line in zip(wanted, said, strict=True))


def test_a_front_page_that_cannot_be_read_does_not_hide_the_other_mistakes():
    write("content/index.md", "---\ntitel: Home\n---\n")
    lesson("mine", "[z](k2/step-9.html)")
    first, second = refusal("build").splitlines()
    assert "index.md, line 2" in first
    assert "mine.md, line 5" in second


def test_slides_are_not_made_from_a_project_with_a_false_claim():
    pytest.importorskip("pptx", reason="the slides extra is not installed")
    lesson("mine", "[x](claim:wins)", CLAIM.format("k1.beats(k2)", "data.html"))
    assert 'the claim "wins" does not hold' in refusal("slides", "mine/k2", "--out", "deck.pdf")
    assert not Path("deck.pdf").exists()


def test_the_build_says_where_the_text_refers_to_a_chapter_that_is_left_out():
    write("content/site.yml", "leave_out: [gone]\n")
    lesson("gone")
    buttons = "{.ways}\n[Start](../gone/index.html) [Data](data.html)"
    lesson("mine", f"{buttons}\n\nAs [we saw](../gone/index.html#x).")
    assert (
        "mine.md: it links to a chapter that is left out, on lines 6, 8."
        in beambook("build").stderr
    )
    assert text(soup("site/mine/index.html").select_one(".ways")) == "Data"


def test_mistakes_are_listed_from_the_top_of_a_file_down_with_the_link_that_was_meant():
    write("content/files/a.png", "")
    lesson("mine", "![a](files/a.png)\n\n{{ nonsense }}\n\n[b](other.md)\n\n::: answer\nOpen.")
    lesson("other", fields="order: 2.5\n")
    first, second, third, fourth = refusal("build").strip().splitlines()
    assert "line 5" in first and 'Did you mean "../files/a.png"?' in first
    assert "line 7" in second
    assert "line 9" in third and 'Did you mean "../other/index.html"?' in third
    assert "line 11: this fold is not closed" in fourth
