import subprocess

import pytest
from support import needs

AT_THE_TOP = "id => Math.abs(document.getElementById(id).getBoundingClientRect().top) < 1"
SETTLED = """() => new Promise(done => {
  let last = NaN, still = 0;
  const look = () => { still = scrollY === last ? still + 1 : 0; last = scrollY;
    still > 4 ? done() : requestAnimationFrame(look) };
  look();
})"""


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768)])
def test_a_clicker_moves_exactly_one_slide(open_page, site, size):
    page = open_page(*size)
    page.goto((site / "words/k2/slides.html").as_uri())
    ids = page.locator("section").evaluate_all("all => all.map(each => each.id)")
    place = 0
    for key in ["PageDown", "Space"] * 3 + ["PageDown", "PageUp", "PageUp"]:
        page.keyboard.press(key)
        place += -1 if key == "PageUp" else 1
        page.wait_for_function(AT_THE_TOP, arg=ids[place], timeout=5000)
        page.evaluate(SETTLED)
        assert page.evaluate(AT_THE_TOP, ids[place])
    assert len(ids) == 8


def test_a_slide_s_address_fills_the_screen_with_it(open_page, site):
    page = open_page(1280, 720)
    page.goto((site / "basics/k2/slides.html").as_uri() + "#step-3-keep")
    box = page.locator("#step-3-keep svg").bounding_box()
    assert box == {"x": 0, "y": 0, "width": 1280, "height": 720}


def test_printing_gives_one_slide_a_page(open_page, site):
    page = open_page(color_scheme="dark")
    page.goto((site / "basics/k2/slides.html").as_uri())
    for options in ({"prefer_css_page_size": True}, {"format": "A4", "landscape": True}):
        page.pdf(path="slides.pdf", **options)
        said = subprocess.run(
            [needs("pdftotext"), "slides.pdf", "-"], capture_output=True, text=True
        )
        pages = said.stdout.split("\f")[:-1]
        assert len(pages) == 17
        assert "Step 3: the best sequence is lost here" in pages[9]


def test_tab_goes_to_the_links_of_the_slide_in_view(open_page, site):
    page = open_page(1280, 720)
    page.goto((site / "words/k2/slides.html").as_uri())
    page.keyboard.press("PageDown")
    page.wait_for_function(AT_THE_TOP, arg="step-1-extend", timeout=5000)
    page.evaluate(SETTLED)
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.closest('section').id") == "step-1-extend"


SCREENS = [
    {"width": 1280, "height": 720},
    {"width": 375, "height": 667, "has_touch": True, "is_mobile": True},
    {"width": 667, "height": 375, "has_touch": True, "is_mobile": True},
]


@pytest.mark.parametrize("screen", SCREENS)
def test_next_stays_in_its_place_and_the_links_cover_no_row(open_page, site, screen):
    page = open_page(**screen)
    page.goto((site / "curse/k14/slides.html").as_uri())
    places = set()
    for slide in ("start", "step-1-extend", "step-1-rank", "step-1-keep"):
        page.wait_for_function(AT_THE_TOP, arg=slide, timeout=5000)
        page.evaluate(SETTLED)
        figure = page.locator(f"#{slide} g[role=img]").bounding_box()
        assert figure["y"] + figure["height"] <= page.locator(f"#{slide} p").bounding_box()["y"]
        button = page.locator(f"#{slide} .on").bounding_box()
        places.add((round(button["x"]), round(button["y"])))
        page.mouse.click(button["x"] + 20, button["y"] + 10)
    assert len(places) == 1
