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
    ids, place = page.locator("section").evaluate_all("all => all.map(each => each.id)"), 0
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
