import subprocess
from pathlib import Path

import pytest
from support import ROOT, beambook, needs, soup, text

KINDS = [
    *(f"course/{name}.html" for name in ("index", "code", "404", "summary")),
    *(f"course/{name}/index.html" for name in ("pruning", "translation", "curse", "repetition")),
    *(
        f"course/words/k2/{name}.html"
        for name in ("step-0", "index", "answers", "worksheet", "slides")
    ),
    *(f"course/sampling/{name}.html" for name in ("index", "top-p/step-1", "hot/worksheet")),
    "course/lectures/beam-search.html",
    "course/lectures/beam-search.notes.html",
    "course/lectures/beyond.html",
    *(f"course/speech/{name}.html" for name in ("index", "k2/step-0", "k4/step-4", "k2/worksheet")),
    *(f"course/variety/{name}.html" for name in ("index", "groups/step-2", "pairs/worksheet")),
    "course/variety-story/top-p/step-2.html",
    "course/speech-cards/listed/step-71.html",
    "course/toolkits/estimate/step-4.html",
    "course/basics/data.html",
    "course/basics/k4/step-5.html",
    "course/endings/normalised/step-5.html",
    "course/pruning/all-four/step-3.html",
    "course/translation/k5-pruned/step-9.html",
    *(f"odd/odd/{name}.html" for name in ("index", "k3/step-4", "k3/worksheet")),
    "odd/links.html",
    "big/big/k6/step-15.html",
]
# Each of these holds every figure of its run.
RUNS = ["basics/k2", "basics/k4", "endings/refill", "pruning/all-four", "translation/k5-pruned"]
RUNS += ["toolkits/min-length", "sampling/hot", "curse/k14", "speech-cards/free"]
SCREENS = [(1280, 800, 14), (1024, 768, 14), (375, 667, 12)]
LABEL_FAULTS = Path(__file__).with_name("label_faults.js").read_text()
AXE = """async () => {
  const covered = document.querySelector(".controls");  // by the menu, were that open
  document.querySelectorAll(covered ? "main details" : "details").forEach(d => d.open = true);
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const {violations} = await axe.run({runOnly, resultTypes: ["violations"]});
  return violations.map(each => `${each.id}: ${each.nodes[0].html}`);
}"""


def tool(name):
    path = ROOT / ".tools" / "node_modules" / name
    return path if path.exists() else pytest.skip("axe-core and vnu are missing: run `make tools`")


def run(*command):
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (320, "dark")])
def test_axe_finds_no_violation(open_page, sites, width, scheme):
    page = open_page(width, color_scheme=scheme)
    found = {}
    page.add_init_script(path=tool("axe-core/axe.min.js"))
    for address in KINDS:
        page.goto((sites / address).as_uri())
        found[address] = page.evaluate(AXE)
    assert {address: violations for address, violations in found.items() if violations} == {}


def test_the_nu_checker_finds_no_error(sites):
    checker = [needs("java"), "-jar", tool("vnu-jar/build/dist/vnu.jar"), "--errors-only"]
    pages = [*sites.glob("course/*/index.html"), *(sites / address for address in KINDS)]
    pages.append(sites / "course/book.html")
    checker += ["--filterpattern", "CSS: .*"]  # the book holds its style, which is newer than Nu
    checked = subprocess.run([*checker, *pages], capture_output=True, text=True, check=False)
    assert (checked.stderr[:2000], checked.returncode) == ("", 0)


def test_no_page_scrolls_sideways_and_no_label_is_small_clipped_or_overlapping(open_page, sites):
    page = open_page()
    faults = {}
    paths = [sites / address for address in KINDS]
    paths += [sites / "course" / run / "index.html" for run in RUNS]
    paths += [*sites.glob("course/*/index.html"), *sites.glob("[ort]*/*/*/index.html")]
    paths.append(sites / "course/book.html")
    for path in dict.fromkeys(paths):
        page.goto(path.as_uri())
        for width, height, smallest in [*SCREENS, (320, 667, 0)]:
            page.set_viewport_size({"width": width, "height": height})
            has_slides = path.name == "slides.html" or path.parent.name == "lectures"
            if has_slides and (width < 1000 or "notes" in path.name):
                smallest = 0  # a slide is never reflowed
            faults[path.relative_to(sites).as_posix(), width] = page.evaluate(
                LABEL_FAULTS, smallest
            )[:3]
    for path in [*sites.glob("course/*/*.svg"), *sites.glob("odd/odd/k3/*[3e].svg")]:
        page.goto(path.as_uri())
        faults[path.relative_to(sites).as_posix()] = page.evaluate(LABEL_FAULTS, 14)[:3]
    wrong = [f"{address}: {found}" for address, found in faults.items() if found]
    assert not wrong, "\n".join(wrong)


def test_those_checks_can_fail(open_page, sites):
    page = open_page()
    page.goto((sites / "course/basics/k2/step-3.html").as_uri())
    page.add_style_tag(content=".figure text {font-size: 50px} p {color: #ccc; width: 2000px}")
    faults = {fault.split(":")[0] for fault in page.evaluate(LABEL_FAULTS, 60)}
    assert faults == {"small", "clipped", "overlap", "sideways"}
    page.add_script_tag(path=tool("axe-core/axe.min.js"))
    assert page.evaluate(AXE)[0].startswith("color-contrast")


@pytest.mark.parametrize(
    "address",
    [
        "basics/k4/step-5",
        "basics/work",
        "basics/k2/outline",
        "basics/k2/race",
        "basics/k2/map",
        "pruning/all-four/step-3-axis",
    ],
)
def test_a_figure_keeps_its_labels_outside_a_browser(site, address):
    path = site / f"{address}.svg"
    run(needs("rsvg-convert"), "--format=pdf", "--output=figure.pdf", path)
    drawn = "".join(run(needs("pdftotext"), "-raw", "figure.pdf", "-").split())
    labels = [text(label).replace(" ", "") for label in soup(path).select("text")]
    assert len(labels) > 10
    assert [label for label in labels if label.rstrip("★") not in drawn] == []


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(("name", "most"), [("worksheet", 2), ("answers", 2)])
def test_an_exercise_prints_whole_and_without_the_menus(open_page, site, paper, name, most):
    page = open_page(color_scheme="dark")
    page.goto((site / f"basics/k2/{name}.html").as_uri())
    page.pdf(path="sheet.pdf", format=paper)
    sheets = run(needs("pdftotext"), "-layout", "sheet.pdf", "-").split("\f")[:-1]
    assert len(sheets) <= most
    assert sum(sheet.count("Parent + ln p") for sheet in sheets) == 5  # no grid is split
    assert "Contents" not in sheets[0]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_small_puzzle_fits_one_page(open_page, paper):
    beambook("puzzle", "--seed", 7, "--out", "exam.json")
    beambook("build", "exam.json")
    page = open_page()
    for width in (1, 2, 3, 4):
        page.goto(Path(f"site/exam/k{width}/worksheet.html").resolve().as_uri())
        page.pdf(path="sheet.pdf", format=paper)
        assert run(needs("pdftotext"), "sheet.pdf", "-").count("\f") == 1
