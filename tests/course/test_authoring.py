"""A teacher's project: what a lesson can say, and what it is told when it is wrong."""

import shutil
from pathlib import Path

import pytest
from support import ROOT, beambook, contents, refusal, soup, table_file, text, write

LESSON = "content/lessons/mine.md"


def project(body="", fields=""):
    """The fields begin on line 4 of the lesson."""
    table_file({"": {"a": 0.6, "*b*": 0.4}, "a": {"x": 0.5}, "*b*": {"<i>": 0.9}}, "data/t.json")
    write("content/index.md", "---\ntitle: Home\n---\n")
    write(LESSON, f"---\ntitle: Mine\ntable: t.json\n{fields}---\n{body}\n")


def built(body, fields=""):
    project(body, fields)
    beambook("build")
    return soup("site/mine/index.html").article


def claim(holds, evidence="k1/step-1.html"):
    return f"claims:\n  wins:\n    holds: {holds}\n    evidence: {evidence}\n"


def test_placeholders_are_filled_and_their_values_stay_text():
    page = built("{{ k2.answer }} at {{ probability(k2.answer) }}; {{ text(best) }}; {{ 2**10 }}")
    assert text(page.p) == "*b* <i> at 0.36; *b* <i>; 1,024"
    assert not page.select("i, em")


def test_a_claim_links_to_its_evidence():
    page = built("[Yes](claim:wins)", claim("k2.beats(k1)", "k1/step-{{ k1.lost_at }}.html#c2"))
    assert page.select_one("[data-claim=wins]")["href"] == "k1/step-1.html#c2"


def test_html_and_formulas_stay_text():
    page = built(r"<script>x</script> $\text{<b>x</b>} < y$ [a](javascript:alert(1))")
    assert not page.select("script, b, a")
    assert page.math


@pytest.mark.parametrize(
    ("body", "fields", "line", "message"),
    [
        ("[x](claim:wins)", claim("k1.beats(k2)"), 6, 'the claim "wins" does not hold'),
        ("[x](claim:wins)", claim("k1.nodes"), 6, "neither true nor false"),
        ("[x](claim:wins)", claim("k9.nodes > 1"), 6, '"k9" is unknown'),
        ("[x](claim:wins)", claim("True", "k1/step-9.html"), 7, "is no file of this site"),
        ("", claim("True"), 5, 'the claim "wins" is never made'),
        ("[x](claim:other)", "", 5, 'the claim "other" is not declared'),
        ("one\ntwo {{ bset }}", "", 6, 'Did you mean "best"?'),
        ("{{ k1.nodez }}", "", 5, '"nodez" is unknown'),
        ("{{ k1.nodes", "", 5, "not closed"),
        ("{{ 1 / 0 }}", "", 5, "division by zero"),
        ("{{ k2.lost }}", "", 5, "unknown for this table"),
        ("{{ k1.__class__ }}", "", 5, "has no value"),
        ("{{ x }}", "let: {x: x}\n", 6, "in terms of itself"),
        ("See {{ compare() }}", "", 5, "needs an empty line"),
        ("one\n[x](k1/step-1.html#c99)", "", 6, "has no such anchor"),
        ("[x](k1/)", "", 5, "is no file of this site"),
        ("![x](https://example.org/x.png)", "", 5, "on another host"),
        ("## Same\n\n## Same", "", 7, "is the id of two things"),
        (r"$\nosuchcommand$", "", 5, "formula cannot be read"),
        ("", "runs:\n  a: {width: 2, rp: 7}\n", 5, "rp is 7.0, but it must be above 0"),
        (
            "",
            "runs:\n  ../a: {width: 2}\n",
            5,
            '"../a" is wrong: it must be up to 40 small letters',
        ),
        ("", "setings: {}\n", 4, 'Did you mean "settings"?'),
        ("", "title: Again\n", 4, '"title" is a duplicate'),
        ("", "short: a: b\n", 4, "this is not YAML"),
    ],
)
def test_a_mistake_names_its_file_and_line(body, fields, line, message):
    project(body, fields)
    said = refusal("build")
    assert f"{Path(LESSON)}, line {line}: " in said
    assert message in said
    assert not Path("site").exists()


def test_a_changed_table_fails_the_claim_that_it_breaks():
    for name in ("content", "data"):
        shutil.copytree(ROOT / name, name)
    path = Path("data/probability-tree.v1.json")
    path.write_text(path.read_text().replace('"ba": 0.45, "ra": 0.35', '"ba": 0.35, "ra": 0.45'))
    assert 'the claim "width-2-misses"' in refusal("build")


def test_a_failed_build_leaves_the_last_site_whole():
    built("Fine.")
    before = contents("site")
    project("[x](nowhere.html)")
    refusal("build")
    assert contents("site") == before


def test_title_colours_pictures_and_templates_take_no_python():
    write("content/site.yml", 'title: NLP 101\naccent: "#aa0000"\n')
    write("content/files/a b.svg", "<svg/>")
    write("templates/chapter.html", "<article><h1>Ours</h1>{{ prose }}</article>")
    page = built("![A sketch](../files/a%20b.svg)")
    assert (text(page.h1), page.img["alt"]) == ("Ours", "A sketch")
    assert text(soup("site/mine/k1/step-1.html").select_one(".home")) == "NLP 101"
    for styled in ("style.css", "mine/k1/step-1.svg"):
        assert "#aa0000" in Path("site", styled).read_text("utf-8")


@pytest.mark.parametrize("slip", ["{{ nothing }}", "{% if %}"])
def test_a_slip_in_a_template_names_its_line(slip):
    project()
    write("templates/chapter.html", f"\n{slip}")
    assert "chapter.html, line 2: this template cannot be used" in refusal("build")


def test_a_colour_that_yaml_takes_for_a_comment_is_explained():
    project()
    write("content/site.yml", "title: T\naccent: #990000\n")
    assert 'line 2: "accent" is wrong: it must be a colour such as "#990000", in' in refusal(
        "build"
    )


def test_a_lesson_saved_on_windows_reads_the_same():
    plain = built("Some words.\n\n{{ compare() }}")
    write(LESSON, "\ufeff" + Path(LESSON).read_text("utf-8").replace("\n", "\r\n"))
    beambook("build")
    assert soup("site/mine/index.html").article == plain


def test_the_lesson_in_the_manual_builds():
    project()
    manual = (ROOT / "docs" / "lessons.md").read_text("utf-8")
    write(LESSON, manual.split("```markdown\n")[1].split("```")[0])
    shutil.copy(ROOT / "docs" / "my-example.csv", "data")
    beambook("build")
    assert "finds the sun shines </s>, with probability 0.259" in text(soup("site/mine/index.html"))
