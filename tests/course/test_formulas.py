"""The LaTeX that lecture notes use."""

import zipfile
from xml.etree import ElementTree

import pytest
from beambook.pages.mathml import FormulaError, Formulas
from markup import parse
from support import beambook, refusal, soup, write


def formula(latex, display=True):
    return parse(Formulas().mathml(latex, display))


def read(element):
    return "".join(element.get_text().split())


@pytest.mark.parametrize(
    "latex",
    [
        r"\arg\max_y",
        r"\arg \, \max_{y}",
        r"\argmax_y",
        r"\operatorname*{argmax}_y",
        r"\operatorname*{arg\,max}_y",
        r"\underset{y}{\arg\max}",
        r"\mathop{\mathrm{argmax}}\limits_{y}",
        r"\DeclareMathOperator*{\best}{arg\,max} \best_y",
    ],
)
def test_argmax_is_one_operator_with_its_variable_below(latex):
    page = formula(latex)
    operator, variable = page.select_one("munder")
    assert (read(page), read(operator), read(variable)) == ("argmaxy", "argmax", "y")
    assert not page.select("mo *")


def test_within_a_line_the_variable_stands_beside_the_operator():
    assert read(formula(r"\arg\min_y", display=False).select_one("msub")) == "argminy"


@pytest.mark.parametrize(
    ("latex", "shown"),
    [
        (r"\arg z", "argz"),
        (r"\softmax(z)", "softmax(z)"),
        (r"\nicefrac{1}{2}", "1/2"),
        (r"\textsc{eos}", "eos"),
        (r"a \tag{3.1}", "a(3.1)"),
        (r"\begin{gather} a \notag \end{gather}", "a"),
        (r"\mathbbm{1}", "\N{MATHEMATICAL DOUBLE-STRUCK DIGIT ONE}"),
        (r"\bigl\{ x \bigr\}", "{x}"),
        (r"\begin{equation} a = b \label{eq:a} \end{equation}", "a=b"),
        (r"\renewcommand{\softmax}{s} \softmax", "s"),
    ],
)
def test_what_a_command_shows(latex, shown):
    assert read(formula(latex)) == shown


@pytest.mark.parametrize("name", ["aligned", "align*", "split", "eqnarray*", "gather", "gathered"])
def test_each_line_of_an_environment_is_a_row(name):
    page = formula(rf"\begin{{{name}}} a &= b \\ c &= d \end{{{name}}}")
    assert [read(row) for row in page.select("mtr")] == ["a=b", "c=d"]


def test_a_function_s_name_has_room_after_it():
    assert formula(r"\log p").select_one("mo[rspace]").text == "log"


def test_a_command_lasts_for_its_page_and_an_environment_needs_no_dollars():
    body = "$$\\newcommand{\\len}{T}$$\n\n$\\len$\n\n\\begin{align}\na &= \\len\n\\end{align}\n"
    write("content/site.yml", "title: T\n")
    write("content/index.md", f"---\ntitle: T\n---\n{body}")
    beambook("build")
    assert list(map(read, soup("site/index.html").select("math"))) == ["T", "a=T(1)"]
    with pytest.raises(FormulaError, match="len is not a command that beambook knows"):
        formula(r"\len")


def test_two_braces_of_latex_get_advice_and_no_sign_of_the_machinery():
    write("content/site.yml", "title: T\n")
    write("content/index.md", "---\ntitle: T\n---\n$\\frac{{a}}{b}$\n")
    message = refusal("build")
    assert "line 4" in message and "put a space between them: { {." in message
    assert "zqph" not in message


def chapter(body):
    """The page, and the build's warnings."""
    write("content/site.yml", "title: T\n")
    write("content/index.md", f"---\ntitle: T\n---\n{body}\n")
    warnings = [line for line in beambook("build").stderr.splitlines() if "Warning" in line]
    return soup("site/index.html").article, warnings


@pytest.mark.parametrize(
    "body",
    [
        "We have:\n$$\ns = a\n+ b\n$$\nand so on.",
        "We have:\n$$s = a + b$$\nand so on.",
        "We have: $$s = a + b$$ and so on.",
        "- We have:\n  $$\n  s = a\n  + b\n  $$\n  and so on.",
    ],
)
def test_a_displayed_formula_needs_no_empty_lines(body):
    page, warnings = chapter(body)
    assert [read(math) for math in page.select("math[display=block]")] == ["s=a+b"]
    assert "$" not in page.text and "and so on." in page.text
    assert (page.select("p div"), warnings) == ([], [])


@pytest.mark.parametrize(
    "body",
    [
        r"\(x^2\)",
        r"\[ x^2 \]",
        "$ x^2 $",
        r"See \eqref{a}.",
        r"$\text{for all $t$}$",
        "\\begin{align}\na\n\\end{aligned}",
        "| a | b |\n|---|---|\n| $p(y|x)$ | c |",
        "::: solution\nx\n:::",
    ],
)
def test_markup_that_would_be_shown_as_text_gets_a_warning(body):
    _, warnings = chapter(body)
    assert warnings and all("index.md, line" in one and "shown as text" in one for one in warnings)


def test_ordinary_text_gets_none():
    assert chapter(r"It costs $5 or $10, see \[1\] and `\frac` or `\(x\)`.")[1] == []


def test_a_tag_takes_the_place_of_a_line_s_number():
    page = formula(r"\begin{align} a &= b \tag{7} \\ c &= d \end{align}")
    assert [read(row) for row in page.select("mtr")] == ["a=b(7)", "c=d(1)"]
    assert page.select_one("mtr mspace")


def test_a_formula_in_a_wide_table_s_heading_labels_its_cells():
    words = "many words " * 7
    page, _ = chapter(f"| A & B | $p^2$ | C |\n|---|---|---|\n| {words} | 1 | 2 |")
    assert [cell["data-label"] for cell in page.select("td")] == ["A & B", "p2", "C"]
    with zipfile.ZipFile("site/book.epub") as archive:
        part = ElementTree.fromstring(archive.read("book/part-1.xhtml"))
    labels = part.iterfind(".//*[@class='label']")
    assert ["".join(label.itertext()) for label in labels] == ["A & B:", "p2:", "C:"]
