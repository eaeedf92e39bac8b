"""What a teacher's Markdown becomes, and how a mistake in it is reported."""

import re
import textwrap
from pathlib import Path

import pytest
from support import ROOT, beambook, soup, text, write

SQUARE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'
)


def lines(slide):
    """Those under the title and above the foot."""
    return list(map(text, slide.select("svg > text")[1:-2]))


def line(slide, words):
    return next(found for found in slide.select("text") if words in text(found))


def test_each_heading_starts_a_slide_with_an_anchor_of_its_own(project):
    slides = project.slides("# One\na\n\n---\n\n### One\nb\n\n{#one}\n## Mine\nc\n\n## Start\n")
    assert [(slide["id"], text(slide.h2), lines(slide)) for slide in slides] == [
        ("one-2", "One", ["a"]),
        ("one-3", "One", ["b"]),
        ("one", "Mine", ["c"]),
        ("start-2", "Start", []),
    ]
    sizes = [slide.select_one("text")["font-size"] for slide in slides]
    assert sizes == ["38", "38", "38", "64"]


def test_the_title_slide_has_the_text_above_the_first_heading_or_else_the_description(project):
    for body, subtitle in (("", "In 2 steps"), ("Monday", "Monday")):
        project.slides(body, "description: In {{ steps }} steps\n")
        cover = soup("site/lectures/talk.html").section
        assert list(map(text, cover.select("text"))) == ["A talk", subtitle]


def test_lists_are_numbered_and_indented(project):
    (slide,) = project.slides("## L\n3. a\n   - b\n4. c\n")
    assert lines(slide) == ["3.", "a", "–", "b", "4.", "c"]
    a, b, c = (float(found["x"]) for found in slide.select("text") if text(found) in "abc")
    assert a == c < b


def test_marks_and_values_keep_their_styles_and_html_stays_text(project):
    (slide,) = project.slides(
        "## T\n**b {{ k2.answer }}** *i* `<c>` <script>x</script> {{ '*' }}\n"
    )
    assert lines(slide) == ["b “ice cream” i <c> <script>x</script> *"]
    assert text(slide.select("tspan[class*=y]")[1]) == "b “ice cream”"
    assert text(slide.select_one("[font-style=italic]")) == "i"
    assert text(slide.select_one("[font-family]")) == "<c>"
    assert not slide.select("script")


def test_columns_stand_side_by_side(project):
    (slide,) = project.slides("## T\n::: column\nleft\n:::\n\n::: column\nright\n:::\n\nunder\n")
    left, right, under = (line(slide, words) for words in ("left", "right", "under"))
    assert left["y"] == right["y"]
    assert (left["x"], right["x"], under["x"]) == ("40", "662", "40")
    assert float(under["y"]) > float(left["y"])


def test_an_answer_appears_on_the_next_slide_and_nothing_moves(project):
    answer = ":::: answer\nBecause.\n\n::: notes\nlater\n:::\n::::\n"
    body = f"## Q\nWhy?\n\n{answer}\n::: notes\nfirst\n:::\n"
    asked, answered = project.slides(body)
    assert (lines(asked), lines(answered)) == (["Why?"], ["Why?", "Because."])
    assert line(asked, "Why?").attrib == line(answered, "Why?").attrib
    notes = project.notes()
    assert [text(notes.select(f"#{id} p")[-1]) for id in ("q", "q-answer")] == ["first", "later"]


def test_notes_are_timed_and_stay_off_the_slides(project):
    body = (
        '{part="A"}\n## a\nx\n\n::: notes 2 min\nsecret\n:::\n\n## b\nx\n\n::: notes 1.5\n:::\n\n'
        '{part="B"}\n{#c}\n## c\nx\n\n::: notes 4 minutes\n:::\n'
    )
    slides = project.slides(body)
    assert "secret" not in Path("site/lectures/talk.html").read_text("utf-8")
    assert [text(slide.select("text")[-2]) for slide in slides] == ["A", "A", "B"]
    notes = project.notes()
    assert "add up to 7.5 minutes." in text(notes.article)
    assert text(notes.select_one("#c .note")) == "Slide 4 · minute 3.5 to 7.5"
    plan = [list(map(text, row.select("td"))) for row in notes.select(".plan tbody tr")]
    assert plan == [["A talk", "1", "0"], ["A", "2–3", "3.5"], ["B", "4", "4"]]


def test_a_picture_fills_the_room_that_the_text_leaves(project):
    write("content/files/a b.svg", SQUARE)
    (slide,) = project.slides("## P\nAbove\n\n![A {{ 2 * 2 }} square](<../files/a b.svg>)\n")
    (picture,) = slide.select("g[role=img]")
    image = picture.select_one("image")
    assert (picture["aria-label"], image["href"]) == ("A 4 square", "../files/a%20b.svg")
    assert float(image["y"]) > float(line(slide, "Above")["y"])
    assert float(image["height"]) > 500


def test_a_claim_is_checked_and_leads_to_its_evidence(project):
    claim = "claims:\n  wins: {{holds: '{}', evidence: ../dessert/k2/step-2.html}}\n"
    body = "## T\n[It wins](claim:wins)\n"
    (slide,) = project.slides(body, claim.format("k2.beats(k1)"))
    assert slide.select_one("[data-claim=wins]")["href"] == "../dessert/k2/step-2.html"
    said = project.refusal(body, claim.format("k1.beats(k2)"))
    assert 'talk.md, line 5: the claim "wins" does not hold' in said


def test_type_gets_smaller_down_to_24_and_below_that_only_if_it_is_allowed(project):
    def items(count):
        return "## T\n" + "- item\n" * count

    def size(body):
        return float(line(project.slides(body)[0], "item")["font-size"])

    assert (size(items(3)), size(items(13))) == (36, 24)
    said = project.refusal(items(15))
    assert "talk.md, line 19: the slide is full before this text, even in type of 24 px" in said
    assert "write {.small} above its heading" in said
    assert size("{.small}\n" + items(15)) == 22
    assert "{.small}" not in project.refusal(items(30))


@pytest.mark.parametrize(
    ("body", "at_line", "problem"),
    [
        ("## " + "word " * 30 + "\ntext", 5, "this title is too long"),
        ("## T\n\n```\n" + "x" * 90 + "\n```", 7, "this code is too large for a slide"),
        ("## T\n\n$$" + "x + " * 90 + "x$$", 7, "this formula is too large for a slide"),
        ("## T\n\n|a|\n|-|\n" + "|b|\n" * 30, 7, "this table is too large for a slide"),
        ("{{ rows() }}", 5, "the title slide holds only text"),
        ("## T\n\n::: column\na\n:::", 7, "two columns side by side, and here there are 1"),
        ("## T\n\n::: notes\na\n\n## U", 7, "this ::: is not closed"),
        ("## T\n\n![a](../files/a.png){width=50%}", 7, "not even a width"),
        ("## T\n\n{{ rows(0) }}", 7, "COUNT must be 1 or more"),
        ("## T\n\n::: notes Say this\n:::", 7, "only a time can follow ::: notes"),
        ("## T\n\n::: notes\n{{ rows() }}\n:::", 8, "notes hold only text and lists"),
        ("## T\na\n\n---\n\nb", 8, "a line of --- does not start a slide"),
        ("## T\n\n![a](../files/gone.png)", 7, "there is no picture"),
        ("## T\n\n![a](../../data/t.json)", 7, "there is no picture"),
        ("## T\n\nSee {{ rows() }}", 7, "needs an empty line above it"),
        ("## T\n\n[a](gone.html)", 7, "is not a file of this site"),
        ("## T\n\n{{ nonsense }}", 7, '"nonsense" is unknown'),
        ("## T\n\n$\\begin{matrix}a\\\\b\\end{matrix}$", 7, "too tall for a line of text"),
        ("## T\n\n$$\\text{分数}$$", 7, 'the font for formulas has no "分"'),
        ("{{ moves(k2, 1) }}\n\nMore", 7, "so this needs a heading"),
        ("## T\n\n- {{ moves(k2, 1) }}", 7, "this makes whole slides"),
        ("{{ moves(k2, 7) }}", 5, "there is no step 7"),
        ("{{ moves(k2, 1, only='cut') }}", 5, "only= takes extend, rank, keep"),
        ("{{ ask(drawn, 1) }}", 5, "ask needs the run of a search"),
        ("## T\n\n{{ ranking(k2, 0) }}", 7, "step 0 has no ranking"),
    ],
)
def test_a_mistake_names_its_file_and_line(project, body, at_line, problem):
    said = project.refusal(body + "\n")
    assert re.search(f"talk.md, line {at_line}: .*{re.escape(problem)}", said), said


@pytest.mark.parametrize(
    "rest", ["## U\n::: notes\nb\n:::", "::: answer\nb\n:::", "::: column\nb\n:::"]
)
def test_a_forgotten_end_is_named_even_if_a_later_block_has_one(project, rest):
    (said,) = project.refusal(f"## T\n::: notes\na\n\n{rest}\n").splitlines()
    assert "talk.md, line 6: this ::: is not closed before the next one begins" in said


@pytest.mark.parametrize(
    ("body", "doubt"),
    [
        ("<!-- say this -->", "the room will see this comment"),
        ("a<br>b", "<br> is shown as text"),
        (". . .", "these dots do not make a pause"),
        ("Beam[^1]\n\n[^1]: Lowerre 1976", "a slide has no footnotes"),
        ("## U {.smaller}", "these braces are shown as text"),
        ("::: {.notes}", "this is shown as text"),
        ("```python\nx = 1\n\n## U", "this code block is not closed"),
    ],
)
def test_a_habit_from_another_program_gets_a_warning(project, body, doubt):
    project.slides(f"## T\n\n{body}\n")
    assert f"talk.md, line 7: {doubt}" in project.warnings


def test_code_gets_no_warning(project):
    project.slides("## T\n`<br>` and `a[^1]`\n\n```\n<!-- a -->\n```\n\n```\n```")
    assert "Warning" not in project.warnings


def test_spare_notes_go_to_the_last_slide_in_their_order(project):
    notes = "".join(f"::: notes\n{word}\n:::\n\n" for word in ("one", "two", "three"))
    project.slides('{{ ask(k2, 2, only="question") }}\n\n' + notes)
    said = list(map(text, project.notes().select("section")[1].select("p")))
    assert said[1:4] == ["one", "two", "three"]
    assert said[4].endswith(
        "“ice cream” (0.40 × 0.90 = 0.36) and “apple pie” (0.50 × 0.40 = 0.20)."
    )


def test_rows_can_show_the_first_few(project):
    (slide,) = project.slides("## T\n{{ rows(2) }}\n")
    assert "tart" in text(slide)
    assert "cream" not in text(slide)


def test_a_lecture_is_in_the_menu_unless_it_is_left_out(project):
    project.slides("## T\n{{ moves(k2, 1) }}\n")
    assert soup("site/index.html").select("header [href='lectures/talk.html']")
    write("content/site.yml", "leave_out: [dessert]\n")
    beambook("build")
    assert "dessert/" not in Path("site/lectures/talk.html").read_text("utf-8")
    write("content/site.yml", "leave_out: [lectures/talk]\n")
    beambook("build")
    assert not Path("site/lectures").exists()
    assert "talk" not in Path("site/index.html").read_text("utf-8")


def test_the_manual_s_example_gives_five_slides():
    manual = (ROOT / "docs/lectures.md").read_text("utf-8")
    for name, source in re.findall(
        r"Save this as `(.+?)`.*?```markdown\n(.*?)   ```", manual, re.S
    ):
        write(name, textwrap.dedent(source))
    write("content/index.md", "---\ntitle: Home\n---\n")
    write("data/my-example.csv", (ROOT / "docs/my-example.csv").read_text("utf-8"))
    assert "Warning" not in beambook("build").stderr
    titles = list(map(text, soup("site/lectures/weather.html").select("h2")))
    assert titles == [
        "Rain or shine",
        "The model",
        "Which two survive?",
        "“the sun” and “it rains” survive",
        "What each search finds",
    ]
