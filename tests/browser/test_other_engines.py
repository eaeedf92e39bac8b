"""A step's link, a run's page and a deck, in Firefox and in WebKit, the engine of Safari."""

import os
import subprocess

import pytest
from support import needs

webdriver = pytest.importorskip("selenium.webdriver", reason="Selenium is not installed")
waiting = pytest.importorskip("selenium.webdriver.support.wait")
errors = pytest.importorskip("selenium.common.exceptions")

IN_VIEW = """const box = document.querySelector(arguments[0]).getBoundingClientRect();
return box.height > 0 && box.top > -1 && box.bottom < innerHeight + 1"""
TOO_WIDE = "return document.documentElement.scrollWidth > innerWidth"
TREES_SHOWN = """return [...document.querySelectorAll(".tree svg.figure")]
.filter(tree => tree.getBoundingClientRect().height > 0).length"""
LOADED = "return location.href === arguments[0] && document.readyState === 'complete'"
SCROLL = "return scrollY"


def firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = needs("firefox-esr")
    service = webdriver.FirefoxService(needs("geckodriver"), env=environment)
    return webdriver.Firefox(options, service)


def webkit(environment):
    service = webdriver.WebKitGTKService(needs("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(scope="module")
def display():
    """A screen in memory. Xvfb picks a free number, and prints it once it is ready."""
    command = [needs("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request, display):
    with request.param(os.environ | {"DISPLAY": display}) as browser:
        browser.set_window_size(1280, 800)
        yield browser


def find(driver, selector):
    return driver.find_element("css selector", selector)


def wait_until(driver, condition):
    """A script fails if its page is left while it runs. It is then tried on the next page."""
    page_left = errors.NoSuchFrameException, errors.JavascriptException
    wait = waiting.WebDriverWait(driver, 30, poll_frequency=0.2, ignored_exceptions=page_left)
    wait.until(lambda _: condition())


def wait_for_page(driver, url):
    wait_until(driver, lambda: driver.execute_script(LOADED, url))


def visit(driver, url):
    driver.get(url)
    wait_for_page(driver, url)


def wait_until_still(driver):
    places = []

    def is_still():
        places.append(driver.execute_script(SCROLL))
        return places[-3:] == [places[-1]] * 3

    wait_until(driver, is_still)


def test_a_step_s_link_shows_its_candidate_and_leads_on(driver, course):
    visit(driver, course + "basics/k2/step-3.html#c17")
    wait_until(driver, lambda: driver.execute_script(IN_VIEW, "#c17"))
    assert "ra su nu" in find(driver, "#c17").text
    assert find(driver, "#c17").value_of_css_property("outline-style") == "solid"
    assert find(driver, ".tree svg.wide").size["width"] > 400
    assert not driver.execute_script(TOO_WIDE)
    find(driver, ".question summary").click()
    assert find(driver, ".question details p").is_displayed()
    find(driver, ".foot .main").click()
    wait_for_page(driver, course + "basics/k2/step-4.html")


def test_a_run_s_page_shows_each_step_with_one_tree(driver, course):
    visit(driver, course + "basics/k2/index.html#step-3")
    wait_until(driver, lambda: driver.execute_script(IN_VIEW, "#step-3 h2"))
    assert "the best sequence is lost here" in find(driver, "#step-3 h2").text
    assert driver.execute_script(TREES_SHOWN) == 6
    assert not driver.execute_script(TOO_WIDE)


def test_a_clicker_moves_through_a_deck_one_slide_at_a_time(driver, course):
    visit(driver, course + "basics/k2/slides.html#step-3-extend")
    wait_until(driver, lambda: driver.execute_script(IN_VIEW, "#step-3-extend"))
    down, up = webdriver.Keys.PAGE_DOWN, webdriver.Keys.PAGE_UP
    for key, slide in ((down, "step-3-rank"), (down, "step-3-keep"), (up, "step-3-rank")):
        webdriver.ActionChains(driver).send_keys(key).perform()
        wait_until_still(driver)
        assert driver.execute_script(IN_VIEW, f"#{slide}")
