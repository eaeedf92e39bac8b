"""With scripts off."""

import pytest


@pytest.fixture
def page(open_page):
    return open_page(java_script_enabled=False, reduced_motion="reduce")


def tab_to(page, words):
    for _ in range(80):
        page.keyboard.press("Tab")
        if words in page.locator(":focus").inner_text():
            return
    pytest.fail(f"The keyboard cannot reach {words!r} on {page.url}")


def follow(page, words):
    tab_to(page, words)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def outline(row):
    return row.evaluate("row => getComputedStyle(row).outlineStyle")


def test_the_keyboard_walks_from_the_first_page_to_the_last_step_of_width_2(page, course):
    loaded = []
    page.on("request", lambda request: loaded.append(request.url))
    page.goto(course + "index.html")
    tab_to(page, "Contents")
    page.keyboard.press("Enter")
    follow(page, "Basics")
    follow(page, "Walk through width 2")
    for step in range(1, 6):
        follow(page, f"Step {step} →")
    assert page.url == course + "basics/k2/step-5.html"
    assert "The answer is ba te mi ke po" in page.locator(".lead").inner_text()
    assert all(url.startswith(course) for url in loaded)


def test_the_keyboard_changes_width_and_unfolds_the_answer(page, course):
    page.goto(course + "basics/k2/step-2.html")
    follow(page, "3")
    assert page.url == course + "basics/k3/step-2.html"
    answer = page.locator(".question details p")
    assert not answer.is_visible()
    tab_to(page, "Show the answer")
    page.keyboard.press("Enter")
    assert answer.is_visible()


def test_a_candidate_s_link_highlights_it_and_its_probability_leads_to_its_row(page, course):
    page.goto(course + "basics/k2/step-3.html#c17")
    row = page.locator("#c17")
    assert (outline(row), outline(page.locator("#c18"))) == ("solid", "none")
    assert 0 <= row.bounding_box()["y"] < 800
    assert "ra su nu" in row.inner_text()
    with page.expect_navigation():
        row.locator("a").last.click()
    target = page.locator("tr:target")
    assert (target.locator("th").inner_text(), outline(target)) == ("su", "solid")


@pytest.mark.parametrize("width", [375, 1280])
def test_the_controls_and_the_nodes_stay_in_place(open_page, sites, width):
    page = open_page(width)
    places = []
    for step in range(6):
        page.goto((sites / f"course/basics/k4/step-{step}.html").as_uri())
        parts = [".controls .main"]
        if width > 1000:
            parts.append("svg.wide g >> nth=0")
        boxes = [page.locator(part).bounding_box() for part in parts]
        places.append([box[side] for box in boxes for side in "xy"])
    assert all(place == pytest.approx(places[0], abs=1.5) for place in places)


LEFTS = """(holder, words) => words.map(word => {
  const range = new Range(), at = holder.textContent.indexOf(word);
  range.setStart(holder.firstChild, at);
  range.setEnd(holder.firstChild, at + word.length);
  return range.getBoundingClientRect().left;
})"""


def test_right_to_left_tokens_keep_their_order_among_others(open_page, sites):
    page = open_page()
    page.goto((sites / "odd/odd/k1/step-4.html").as_uri())
    first, second = page.locator(".results .seq").evaluate(LEFTS, ["שלום", "مرحبا"])
    assert first < second


def test_arabic_runs_from_the_right_in_text_and_in_the_tree(open_page, sites):
    page = open_page()
    words = ["قرأ", "الطالب", "الكتاب", "</s>"]
    page.goto((sites / "rtl/rtl/k2/step-4.html").as_uri())
    in_text = page.locator(".results .seq").first.evaluate(LEFTS, words)
    in_tree = [page.locator("svg.wide text", has_text=w).last.bounding_box()["x"] for w in words]
    assert all(lefts == sorted(lefts, reverse=True) for lefts in (in_text, in_tree))


def test_a_link_to_a_folded_candidate_shows_it(page, sites):
    address = (sites / "course/translation/k5/step-8.html").as_uri()
    page.goto(address)
    last = page.locator("tr[data-fate]").last
    assert not last.is_visible()
    page.goto(f"{address}#{last.get_attribute('id')}")
    assert 0 < last.bounding_box()["y"] < 780
    page.locator(".fold summary").click()
    assert page.locator("tr[data-fate]:visible").count() == 25


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_stepping_glides_unless_the_reader_asks_for_less_motion(open_page, site, motion):
    page = open_page(reduced_motion=motion)
    page.route(
        "http://course.test/**", lambda r: r.fulfill(path=site / r.request.url.split("/", 3)[3])
    )
    page.add_init_script("onpageswap = e => sessionStorage.glides = Boolean(e.viewTransition)")
    page.goto("http://course.test/basics/k2/step-1.html")
    page.locator(".controls .main").click()
    page.wait_for_url("**/step-2.html")
    assert page.evaluate("sessionStorage.glides") == str(motion != "reduce").lower()
