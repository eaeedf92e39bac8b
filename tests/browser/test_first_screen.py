"""What a step page shows before anyone scrolls."""

import pytest

EDGES = """selectors => selectors.map(selector => {
  const {top, bottom} = document.querySelector(selector).getBoundingClientRect();
  return [top, bottom];
})"""


def test_the_point_of_each_step_is_in_view(open_page, sites):
    """On a laptop, all down to the cut line. On a phone, the beam within a screen and a half."""
    page = open_page()
    out_of_view = {}
    runs = (
        "words/k1",
        "basics/k4",
        "endings/refill",
        "pruning/all-four",
        "translation/k5*",
        "toolkits/stay",
    )
    paths = [path for run in runs for path in sites.glob(f"course/{run}/step-[1-9]*.html")]
    for path in [*paths, sites / "tale/tale/k8/step-11.html", sites / "big/big/k6/step-15.html"]:
        page.goto(path.as_uri())
        for width, height, room in ((1280, 800, 800), (375, 667, 1000)):
            page.set_viewport_size({"width": width, "height": height})
            # Eight long sentences cannot fit a phone, but their tree and their leader can.
            survivor = "tr:nth-last-child(1 of [data-fate=kept], [data-fate=finished])"
            last = "tr.line" if width > 1000 else survivor if path in paths else "tr[data-fate]"
            *_, (top, bottom) = edges = page.evaluate(EDGES, ["h1", ".lead", ".tree", last])
            if (
                max(edge for _, edge in edges[:3]) > room
                or (bottom if width > 1000 else top) > room
            ):
                out_of_view[path.relative_to(sites).as_posix(), width] = top
    assert len(paths) > 30
    assert out_of_view == {}


@pytest.mark.parametrize(
    "address",
    ["basics/k2/step-3.html#c17", "basics/k4/step-5.html#c53", "translation/k5/step-8.html#c156"],
)
def test_a_link_to_a_candidate_keeps_the_heading_and_the_tree_in_view(open_page, sites, address):
    page = open_page()
    page.goto((sites / "course").as_uri() + "/" + address)
    edges = page.evaluate(EDGES, ["h1", ".tree", "tr.line", ":target"])
    assert all(top >= 0 and bottom <= 800 for top, bottom in edges)


def test_on_a_phone_a_real_step_is_short_and_leads_on_from_its_foot(open_page, sites):
    page = open_page(375, 667)
    page.goto((sites / "course/translation/k5/step-6.html").as_uri())
    height = page.evaluate("document.documentElement.scrollHeight")
    assert height < 2600
    assert page.locator("a[rel=next]").last.bounding_box()["y"] > height - 400


def test_the_menu_fits_a_phone_s_width_and_shows_the_main_path_at_once(open_page, sites):
    page = open_page(375, 667)
    page.goto((sites / "course/basics/index.html").as_uri())
    page.locator(".menu summary").click()
    assert page.locator(".menu a:visible").count() >= 20
    box = page.locator(".menu nav").bounding_box()
    assert 0 <= box["x"] <= 375 - box["width"]
    main_path = page.locator(".menu nav div").first.bounding_box()
    assert main_path["y"] + main_path["height"] <= 667


def test_on_a_phone_a_link_to_a_candidate_keeps_its_sentence_in_view(open_page, sites):
    page = open_page(375, 667)
    page.goto((sites / "course/basics/k2/step-3.html").as_uri() + "#c17")
    (lead_top, lead_bottom), (row_top, row_bottom) = page.evaluate(EDGES, [".lead", ":target"])
    assert 0 <= lead_top < lead_bottom <= row_top < row_bottom <= 667
    line = page.locator(":target a").first.evaluate("a => getComputedStyle(a).textDecorationLine")
    assert line == "underline"


@pytest.mark.parametrize("address", ["basics/k2/step-3", "curse/k14/step-7", "endings/raw/step-1"])
def test_on_a_phone_the_buttons_fit_a_finger_and_the_steps_fit_one_line(open_page, sites, address):
    page = open_page(375, 667)
    page.goto((sites / f"course/{address}.html").as_uri())
    boxes = [button.bounding_box() for button in page.locator(".button:visible").all()]
    assert min(box["width"] for box in boxes) >= 40
    assert min(box["height"] for box in boxes) >= 44
    assert page.locator("nav[aria-label=Step]:visible").bounding_box()["height"] < 50


def test_on_a_phone_a_table_of_many_words_becomes_a_list(open_page, sites):
    page = open_page(375, 667)
    page.goto((sites / "course/toolkits/index.html").as_uri() + "#others")
    cell = page.locator("tr:has-text('fairseq') td").nth(2)
    assert cell.bounding_box()["width"] > 300
    assert cell.get_attribute("data-label") == cell.evaluate(
        "td => td.closest('table').rows[0].cells[2].textContent"
    )


@pytest.mark.parametrize(("width", "height"), [(1280, 800), (375, 667)])
def test_the_front_page_shows_the_way_into_the_course_at_once(open_page, sites, width, height):
    page = open_page(width, height)
    page.goto((sites / "course/index.html").as_uri())
    (_, ways_bottom), (figure_top, _) = page.evaluate(EDGES, [".ways", "figure"])
    assert ways_bottom <= figure_top < height - 100
