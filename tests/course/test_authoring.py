"""A teacher's project: what a lesson can say, and what it is told when it is wrong."""

import shutil
from pathlib import Path
from textwrap import indent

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
        ("[x](claim:wins)", claim("True", "k1/step-9.html"), 7, "is not a file of this site"),
        ("[x](claim:wins)", claim('len(k1.having("cutt")) == 0'), 6, '"cutt" is not a fate'),
        ("[x](claim:wins)", claim('len(k1.having("cut", 0)) == 0'), 6, "there is no step 0"),
        ("[x](claim:wins)", claim('k2.answer != "a x"'), 6, "compares a sequence with text"),
        ("[x](claim:wins)", claim('k2.answer.tokens != ["a"]'), 6, "a tuple with a list"),
        ("[x](claim:wins)", claim('k2.results != ["a x"]'), 6, "a sequence with text"),
        ("[x](claim:wins)", claim('k2.answer not in ["a x"]'), 6, "a sequence with text"),
        ("[x](claim:wins)", claim("k2 not in k2.results"), 6, "a run with a sequence"),
        ("[x](claim:wins)", claim("k2.answer.prefix != best"), 6, "never called"),
        ("[x](claim:wins)", claim("k2.answer > best"), 6, "does not work on a sequence and"),
        ("[x](claim:wins)", claim("best.prefix(k2.lost_at) == best"), 6, "a whole number"),
        ("[x](claim:wins)", claim('k2.trace.stop != "step"'), 6, "is not one of finished,"),
        ("[x](claim:wins)", claim('k2.settings.finish not in ["refil"]'), 6, "shrink, refill"),
        ("[x](claim:wins)", claim("trial(widht=2).nodes > 0"), 6, '"widht" is not a setting'),
        ('{{ tree(k2, 99, "x") }}', "", 5, "there is no step 99. That run has steps 0 to 2"),
        ("{{ tree(k2) }}", "", 5, "Write the call as tree(RUN, STEP, CAPTION)"),
        ("{{ outlines(k2.answer) }}", "", 5, "needs a run as RUNS, but it got a sequence"),
        ("{{ score(k2.answer) }}", "", 5, "needs a number as VALUE, but it got a sequence"),
        ("{{ probability(0.5) }}", "", 5, "needs a sequence"),
        ("{{ k2.results[9] }}", "", 5, "past the end of a list"),
        ('{{ source("Beam.jump") }}', "", 5, 'no part "Beam.jump"'),
        ('{{ code("none.py") }}', "", 5, 'no file "none.py"'),
        (r"$\frac{1$", "", 5, "a { is never closed"),
        (r"$\frac{1}$", "", 5, "lacks a part"),
        (r"$x^$", "", 5, "lacks a part"),
        (r"$\href{javascript:alert(1)}{x}$", "", 5, "a link may lead only"),
        (r"$\href{JAVA&#115;CRIPT:x/y}{x}$", "", 5, "a link may lead only"),
        ("", claim("True"), 5, 'the claim "wins" is not used'),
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
        ("[x](k1/)", "", 5, "is not a file of this site"),
        ("![x](https://example.org/x.png)", "", 5, "on another host"),
        ("## Same\n\n## Same", "", 7, "is used twice"),
        (r"$\nosuchcommand$", "", 5, "formula cannot be read"),
        ("", "runs:\n  a: {width: 2, rp: 7}\n", 5, "rp is 7.0, but it must be above 0"),
        (
            "",
            "runs:\n  ../a: {width: 2}\n",
            5,
            '"../a" is wrong: it must be up to 40 lower-case letters',
        ),
        ("", "setings: {}\n", 4, 'Did you mean "settings"?'),
        ("", "title: Again\n", 4, '"title" is a duplicate'),
        ("", "short: a: b\n", 4, "this is not valid YAML"),
    ],
)
def test_a_mistake_names_its_file_and_line(body, fields, line, message):
    project(body, fields)
    said = refusal("build")
    assert f"{Path(LESSON)}, line {line}: " in said
    assert message in said
    assert "Error)" not in said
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


def test_title_colours_pictures_and_style_take_no_python():
    write("content/site.yml", 'title: NLP 101\naccent: "#aa0000"\n')
    write("content/files/a b.svg", "<svg/>")
    write("content/style.css", "h1 { color: teal }")
    page = built("![A sketch](../files/a%20b.svg)")
    assert page.img["alt"] == "A sketch"
    assert Path("site/style.css").read_text("utf-8").endswith("h1 { color: teal }")
    assert text(soup("site/mine/k1/step-1.html").select_one(".home")) == "NLP 101"
    for styled in ("style.css", "mine/k1/step-1.svg"):
        assert "#aa0000" in Path("site", styled).read_text("utf-8")


def test_the_site_s_title_is_the_front_page_s():
    project()
    write("content/site.yml", "title: NLP 101\n")
    for front_matter, shown in (("short: Home", "NLP 101"), ("title: Hello", "Hello")):
        write("content/index.md", f"---\n{front_matter}\n---\n")
        beambook("build")
        assert text(soup("site/index.html").h1) == shown


def test_a_title_that_yaml_cuts_at_a_hash_is_warned_of():
    project(fields='short: "Lab #3"\ndescription: Lab #3 of five\norder: 2  # second\n')
    (warning,) = [line for line in beambook("build").stderr.splitlines() if "# begins" in line]
    assert 'line 5: # begins a comment, so the description is only "Lab"' in warning


def test_a_project_can_reword_any_sentence():
    write("content/words/en.ftl", "tally-cut = { $n } <b>gone</b>\n")
    built("")
    assert "kept and 1 <b>gone</b>." in text(soup("site/mine/k1/step-1.html").caption)


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        ("tally-cutt = x", 'the message "tally-cutt" is unknown'),
        ("tally-cut = { $count }", "It is given $n"),
        ("tally-cut = { $n", "not a Fluent message"),
    ],
)
def test_a_slip_in_a_rewording_names_its_line(slip, message):
    project()
    write("content/words/en.ftl", f"\n{slip}\n")
    said = refusal("build")
    assert "en.ftl, line 2: " in said
    assert message in said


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


def test_the_folds_and_formulas_in_the_manual_build():
    manual = (ROOT / "docs" / "lessons.md").read_text("utf-8")
    folds = manual.split("```markdown\n")[2].split("```")[0]
    formulas = manual.split("```latex\n")[1].split("```")[0]
    project()
    write(LESSON, f"---\ntitle: Mine\ntable: my-example.csv\n---\n{folds}\n{formulas}")
    shutil.copy(ROOT / "docs" / "my-example.csv", "data")
    beambook("build")
    page = soup("site/mine/index.html").article
    assert text(page.select_one(".worked-answer p")) == "It is 0.20."
    assert page.select_one(".notes .compare")
    assert len(page.select("math mtr")) == 2


def test_a_figure_and_a_table_can_have_an_anchor():
    page = built("{#runs}\n{{ compare() }}\n\n{#mine}\n| a |\n|---|\n| b |\n\nAfter.")
    assert page.select_one("#runs + .scroll > .compare")
    assert page.select_one(".scroll > table#mine")
    assert text(page.find_all("p", recursive=False)[-1]) == "After."


def test_a_claim_can_link_to_a_sequence_s_row_in_any_run_that_makes_it():
    page = built("[x](claim:wins)", claim("True", "k1/{{ row_of(k1, best.prefix(1)) }}"))
    assert page.select_one("[data-claim]")["href"] == "k1/step-1.html#c2"
    project("[x](claim:wins)", claim("True", "k1/{{ row_of(k1, best) }}"))
    assert 'that run never makes the candidate "*b* <i>"' in refusal("build")


def test_a_lesson_that_is_part_of_another_has_pages_but_no_place_in_the_menu():
    write("content/lessons/more.md", "---\ntitle: More\ntable: t.json\npart_of: mine\n---\n")
    page = built("{{ contents() }} \n\n{{ more.k2.answer }}")
    assert [text(link) for link in page.select("a")] == ["Home"]
    step = soup("site/more/k2/step-1.html")
    assert [text(link) for link in step.select(".menu a")] == ["Home", "Mine"]
    assert text(step.select_one(".menu [aria-current]")) == "Mine"
    assert soup("site/more/index.html").select_one(".onward a")["href"] == "../mine/index.html"
    Path(LESSON).unlink()
    assert 'more.md, line 4: there is no lesson "mine"' in refusal("build")


def test_an_answer_is_folded_and_can_hold_a_claim_and_a_figure():
    answer = "::: answer\n[It is {{ k2.answer }}](claim:wins).\n\n{{ ranking(k2, 1) }}\n:::"
    page = built(f"1. Which?\n\n{indent(answer, '   ')}\n\n2. Why?", claim("k2.beats(k1)"))
    first, second = page.select("ol > li")
    assert text(first.details.summary) == "Show the answer"
    assert not first.details.has_attr("open")
    assert first.details.select_one("[data-claim]") and first.details.select_one(".ranking")
    assert text(second) == "Why?"


def test_a_note_is_folded_under_its_label_and_keeps_its_anchors():
    note = "::: fold All {{ len(runs) }} <b>runs</b>\n{#runs}\n{{ compare() }}\n:::"
    page = built(f"{note}\n\nAfter.")
    assert text(page.select_one(".notes summary")) == "All 4 <b>runs</b>"
    assert page.select_one(".notes > #runs + .scroll .compare")
    assert text(page.select_one(".notes + p")) == "After."


def test_any_sequence_of_the_table_can_be_named():
    page = built('{{ product(sequence("a x")) }} = {{ probability(sequence("a x")) }}')
    assert text(page.p) == "0.60 × 0.50 = 0.30"
    project('{{ sequence("a <i>") }}')
    assert '"<i>" cannot follow "a"' in refusal("build")
